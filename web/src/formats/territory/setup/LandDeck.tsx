import type { Setting } from "../../../protocol";
import type { TableDraft } from "../../../setup/useTableDraft";
import { Segments } from "../../../ui/Segments";
import { Stepper } from "../../../ui/Stepper";
import { LandList } from "./LandList";
import "./setup.css";

/** The house rules that this panel sets. */
export const LAND_RULES = ["nonbasics", "land_list", "swaps", "wilds"];

const SOURCES = { map: "The map's", agreed: "Agreed", pile: "Drawn" };
const SWAPS = { suggested: "Suggested", ask: "Chosen", none: "None" };
const USUAL_WILDS = 20;

const NOTES: Readonly<Record<string, string>> = {
  map: "The 14 that come with the map.",
  agreed: "Exactly these 14 are shuffled in with the 50 basic lands.",
  pile: "14 are drawn from the lands in the players' sideboards, and any that you add here. The map's lands make up for a small pile.",
  suggested: "Each player swaps five basic lands for ones of their commander's colours.",
  ask: "As the game starts, each player chooses up to five swaps.",
  none: "There are ten of each basic land.",
};

/** What the 64 lands are (T1, T2), and whether wilds lie on them (T18). */
export function LandDeck({ draft: { adventure, rules, setRules } }: { draft: TableDraft }) {
  const usual = (key: string) => adventure?.house_rules.find((rule) => rule.key === key)?.default;
  const now = (key: string) => rules[key] ?? usual(key) ?? "";
  function set(changes: Record<string, Setting>) {
    const all = Object.entries({ ...rules, ...changes });
    setRules(Object.fromEntries(all.filter(([key, value]) => value !== usual(key))));
  }
  const [source, swaps, wilds] = [`${now("nonbasics")}`, `${now("swaps")}`, Number(now("wilds"))];
  const changes = LAND_RULES.filter((key) => key in rules).length;
  return (
    <details class="panel house-rules land-deck">
      <summary>Lands and wilds {changes > 0 && <small>{changes} changed</small>}</summary>
      <h3>Nonbasic lands</h3>
      <Segments<string>
        label="Nonbasic lands"
        options={SOURCES}
        value={source}
        onChange={(nonbasics) => set({ nonbasics, ...(nonbasics === "map" && { land_list: "" }) })}
      />
      <p>{NOTES[source]}</p>
      {source !== "map" && (
        <LandList
          value={String(now("land_list"))}
          exact={source === "agreed"}
          onChange={(land_list) => set({ land_list })}
        />
      )}
      <h3>Swaps of basic lands</h3>
      <Segments<string>
        label="Swaps of basic lands"
        options={SWAPS}
        value={swaps}
        onChange={(to) => set({ swaps: to })}
      />
      <p>{NOTES[swaps]}</p>
      <h3>Wilds</h3>
      <label class="wilds-switch">
        <input
          type="checkbox"
          checked={wilds > 0}
          onChange={() => set({ wilds: wilds > 0 ? 0 : Number(usual("wilds")) || USUAL_WILDS })}
        />
        Neutral creatures guard some of the lands
      </label>
      {wilds > 0 && (
        <div class="wilds-switch">
          <Stepper
            label="Percentage of lands with a wild"
            value={wilds}
            low={1}
            high={100}
            onChange={(to) => set({ wilds: to })}
          />
          % of the lands outside the starting rows
        </div>
      )}
    </details>
  );
}
