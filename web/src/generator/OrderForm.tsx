import { useState } from "preact/hooks";
import type { DeckChoice, EncounterOrder } from "../protocol";
import { Failure } from "../ui/Failure";
import { Segments } from "../ui/Segments";
import { Stepper } from "../ui/Stepper";
import { DeckSource } from "./DeckSource";
import { ThemeSource } from "./ThemeSource";

const SOURCES = { theme: "A theme", deck: "A deck" } as const;
const DIFFICULTIES = { easy: "Easy", normal: "Normal", hard: "Hard" } as const;
const AIMS = {
  easy: "about four games in five",
  normal: "a little over half of their games",
  hard: "about three games in ten",
} as const;
const LARGEST_SEED = 999_999_999;
const FIRST_ORDER: EncounterOrder = {
  theme: "",
  deck: null,
  boss: "",
  difficulty: "normal",
  players: 2,
  seed: 0,
  games: null,
};

interface Props {
  last?: EncounterOrder;
  busy: boolean;
  error?: string;
  onOrder: (order: EncounterOrder) => void;
}

export function OrderForm({ last = FIRST_ORDER, busy, error, onOrder }: Props) {
  const [order, setOrder] = useState(last);
  const [source, setSource] = useState<keyof typeof SOURCES>(last.deck ? "deck" : "theme");
  const [deck, setDeck] = useState<DeckChoice>(last.deck ?? { deck: "", deck_list: "" });
  const [seed, setSeed] = useState("");
  const change = (to: Partial<EncounterOrder>) => setOrder((now) => ({ ...now, ...to }));

  function send(event: Event) {
    event.preventDefault();
    if (busy) return;
    onOrder({
      ...order,
      ...(source === "deck" ? { theme: "", deck } : { deck: null, boss: "" }),
      seed: seed ? Number(seed) : Math.floor(Math.random() * 100_000),
    });
  }

  return (
    <form class="generator-form" onSubmit={send}>
      <div class="panel">
        <div class="generator-row">
          <h2>Make it from</h2>
          <Segments label="Make it from" options={SOURCES} value={source} onChange={setSource} />
        </div>
        {source === "theme" ? (
          <ThemeSource theme={order.theme} onChange={(theme) => change({ theme })} />
        ) : (
          <DeckSource
            deck={deck}
            boss={order.boss}
            onDeck={setDeck}
            onBoss={(boss) => change({ boss })}
          />
        )}
      </div>
      <div class="panel">
        <div class="generator-row">
          <h2>Difficulty</h2>
          <Segments
            label="Difficulty"
            options={DIFFICULTIES}
            value={order.difficulty}
            onChange={(difficulty) => change({ difficulty })}
          />
        </div>
        <p class="generator-hint">Bots with the class decks will win {AIMS[order.difficulty]}.</p>
        <div class="generator-row">
          <h2>Players</h2>
          <Stepper
            label="Players"
            value={order.players}
            low={1}
            high={6}
            onChange={(players) => change({ players })}
          />
        </div>
        <label class="generator-row">
          <span class="generator-hint">Seed, to get the same encounter again</span>
          <input
            type="number"
            min={0}
            max={LARGEST_SEED}
            placeholder="Any"
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
      </div>
      <Failure text={error} />
      <button type="submit" class="button primary large" aria-disabled={busy}>
        Make the encounter
      </button>
    </form>
  );
}
