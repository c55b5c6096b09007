import chest from "icon:locked-chest";
import present from "icon:present";
import coins from "icon:two-coins";
import { useEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../../app/useAction";
import type { CharacterInfo } from "../../protocol";
import { Prize } from "../../series/Prize";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { toggled } from "../../ui/toggled";
import { campaignLinks } from "../api";
import { cardIn } from "../cards";
import type { Open } from "../dialogs";
import { type Saga, unopened } from "../saga";
import "./loot.css";

const WRAPPERS = { pack: chest, cards: coins, gift: present, choice: coins, equipment: coins };

const firstUnopened = (hero: CharacterInfo) => hero.rewards.findIndex(({ opened }) => !opened);

interface Props {
  saga: Saga;
  hero: CharacterInfo;
  open: Open;
}

/** After a reward is seen: the next one, another character's loot, or the builder. */
function Onward({ saga, hero, open, onNext }: Props & { onNext: () => void }) {
  const other = saga.mine.find((each) => unopened(each).length);
  if (unopened(hero).length) {
    return (
      <button type="button" class="button primary large" onClick={onNext}>
        More loot
      </button>
    );
  }
  return (
    <>
      <button
        type="button"
        class="button large"
        onClick={() => open(other ? { kind: "loot", hero: other.id } : null)}
      >
        {other ? `${other.name}'s loot` : "To the map"}
      </button>
      {saga.ahead.length > 0 && (
        <a class="button primary large" href={campaignLinks.deck(saga.id, hero.id)}>
          Rebuild the deck
        </a>
      )}
    </>
  );
}

function Reward({ place, onNext, ...props }: Props & { place: number; onNext: () => void }) {
  const { saga, hero } = props;
  const [turned, setTurned] = useState<readonly number[]>([]);
  const [picked, pick] = useState("");
  const { run, busy, error } = useAction();
  const root = useRef<HTMLDivElement>(null);
  const reward = hero.rewards[place];
  const isChoice = reward?.kind === "choice";
  const hidden = !isChoice && turned.length < (reward?.cards.length ?? 0);

  // Each step takes away the button that led to it, so the keyboard is brought to the next.
  useEffect(() => {
    root.current?.querySelector<HTMLElement>(".wrapper, .loot-onward > :last-child")?.focus();
  }, [reward?.opened, hidden]);

  if (!reward) return null;
  const { kind, title, opened, cards } = reward;
  const take = () => run(() => saga.deeds.open(hero.id, place, picked));
  return (
    <div ref={root} class="reward">
      <h3>{isChoice && opened ? "Yours to keep" : title}</h3>
      {!opened && !isChoice ? (
        <button type="button" class="wrapper" data-kind={kind} aria-busy={busy} onClick={take}>
          <Icon of={WRAPPERS[kind]} />
          <span>Open</span>
        </button>
      ) : (
        <ul class="prizes" style={{ "--prizes": cards.length }}>
          {cards.map((name, at) => (
            <Prize
              key={`${name} ${at}`}
              loot={cardIn(saga.story, name)}
              place={at}
              faceDown={!isChoice && !turned.includes(at)}
              picked={opened ? undefined : picked === name}
              onPress={() => (opened ? setTurned(toggled(turned, at)) : pick(name))}
            />
          ))}
        </ul>
      )}
      <Failure text={error} />
      <div class="loot-onward">
        {isChoice && !opened && (
          <button
            type="button"
            class="button primary large"
            aria-disabled={!picked || busy}
            onClick={() => picked && take()}
          >
            {picked ? `Take ${picked}` : "Choose a card"}
          </button>
        )}
        {opened && hidden && (
          <button type="button" class="button large" onClick={() => setTurned([...cards.keys()])}>
            Turn them all
          </button>
        )}
        {opened && !hidden && <Onward {...props} onNext={onNext} />}
      </div>
    </div>
  );
}

export function LootDialog(props: Props) {
  const { hero, open } = props;
  const [place, setPlace] = useState(() => firstUnopened(hero));
  return (
    <Dialog title={`Loot for ${hero.name}`} class="loot" onClose={() => open(null)}>
      <Reward key={place} {...props} place={place} onNext={() => setPlace(firstUnopened(hero))} />
    </Dialog>
  );
}
