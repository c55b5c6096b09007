import skull from "icon:broken-skull";
import swords from "icon:crossed-swords";
import land from "icon:peaks";
import poison from "icon:poison-bottle";
import { hasType } from "../../../cards/looks";
import { SPOKEN_MARKS } from "../../../table/field/Piece";
import { Pointed } from "../../../table/people/Pointed";
import { click, markOf } from "../../../table/state/clicks";
import { people, pointing } from "../../../table/state/company";
import { cardsOf } from "../../../table/state/game";
import { Floats } from "../../../table/story/Floats";
import { Icon } from "../../../ui/Icon";
import { count } from "../../../ui/words";
import type { Raider } from "./raiders";
import "./frames.css";

const FULL_LIFE = 20;
const LOW_LIFE = 5;

function Forces({ raider: { player } }: { raider: Raider }) {
  const cards = cardsOf(player.battlefield);
  const creatures = cards.filter((card) => hasType(card, "Creature"));
  const lands = cards.filter((card) => hasType(card, "Land")).length;
  const power = creatures.reduce((sum, card) => sum + (card.power ?? 0), 0);
  const mana = player.on_paper ? "" : `, ${count(lands, "land")}`;
  const label = `${count(creatures.length, "creature")} with ${power} power${mana}`;
  return (
    <span class="frame-forces" role="img" aria-label={label} title={label}>
      <Icon of={swords} />
      {power}
      {mana && <Icon of={land} />}
      {mana && lands}
    </span>
  );
}

interface FrameProps {
  raider: Raider;
  isOpen: boolean;
  /** Whether it is this raider's turn and no other's (R3). */
  hasTurn: boolean;
  lives: number;
  onOpen: (seat: number) => void;
}

/** The name opens the raider's board. The life total is the raider, as a target. */
function Frame({ raider, isOpen, hasTurn, lives, onOpen }: FrameProps) {
  const { player, seat, eliminations, gone } = raider;
  const { name, lost, hand, battlefield } = player;
  const life = lost ? 0 : (player.life ?? 0);
  const mark = markOf(seat);
  const beckons = isOpen ? undefined : [...hand, ...battlefield].map(markOf).find(Boolean);
  const awaited = people.value.some(
    (one) => one.waited_for && !one.you && one.seats.includes(seat),
  );
  const falls = `Eliminated ${count(eliminations, "time")} of ${lives}`;
  return (
    <li
      class="frame"
      data-lost={lost}
      data-you={player.played_by === "you"}
      data-low={life <= LOW_LIFE}
      data-ids={[seat, ...battlefield].join(" ")}
      style={{ "--life": `${Math.min(100, (100 * life) / FULL_LIFE)}%` }}
    >
      <button
        type="button"
        class="frame-name"
        title={name}
        aria-pressed={isOpen}
        data-mark={beckons}
        onClick={() => onOpen(seat)}
      >
        <span class="seat-number" data-number={seat + 1}>
          {seat + 1}
        </span>
        <bdi>{name}</bdi>
        <span class="frame-notes">
          {player.played_by === "you" && <b>you</b>}
          {hasTurn && <b>turn</b>}
          {awaited && <b>deciding</b>}
          {!lost && <Forces raider={raider} />}
          {player.poison > 0 && (
            <span class="frame-poison" role="img" aria-label={`${player.poison} poison`}>
              <Icon of={poison} />
              {player.poison}
            </span>
          )}
          {eliminations > 0 && (
            <span class="frame-falls" role="img" aria-label={falls} title={falls}>
              {Array.from({ length: eliminations }, (_, at) => (
                <Icon key={at} of={skull} />
              ))}
            </span>
          )}
        </span>
      </button>
      <button
        type="button"
        class="frame-life"
        data-mark={mark}
        onClick={() => (mark || pointing.value ? click(seat) : onOpen(seat))}
      >
        <span class="spoken">{name}: </span>
        {lost ? <small>{gone ? "gone" : "out"}</small> : life}
        <span class="spoken">
          {!lost && " life"}
          {mark && `, ${SPOKEN_MARKS[mark]}`}
        </span>
        <Floats ids={[seat]} />
        <Pointed ids={[seat]} />
      </button>
    </li>
  );
}

interface Props extends Omit<FrameProps, "raider" | "isOpen" | "hasTurn"> {
  raiders: readonly Raider[];
  open: Raider;
}

function crowdOf(raiders: number): string {
  if (raiders <= 10) return "party";
  return raiders <= 24 ? "band" : "army";
}

/** The viewer's own frames come first, so that they are found among forty. */
export function Frames({ raiders, open, ...shared }: Props) {
  const own = ({ player }: Raider) => Number(player.played_by === "you");
  const active = raiders.filter(({ player }) => player.active);
  const standing = raiders.filter(({ player }) => !player.lost).length;
  return (
    <section class="frames" aria-label="The raid party" data-crowd={crowdOf(raiders.length)}>
      <h2>
        {standing} of {raiders.length} standing
      </h2>
      <ul>
        {raiders
          .toSorted((a, b) => own(b) - own(a))
          .map((raider) => (
            <Frame
              key={raider.seat}
              raider={raider}
              isOpen={raider === open}
              hasTurn={standing > 1 && active.length === 1 && active[0] === raider}
              {...shared}
            />
          ))}
      </ul>
    </section>
  );
}
