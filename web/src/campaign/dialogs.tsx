import { recall } from "../builder/state/kept";
import { Dialog } from "../ui/Dialog";
import { Chronicle } from "./Chronicle";
import { GiftDialog } from "./loot/GiftDialog";
import { LootDialog } from "./loot/LootDialog";
import { prologueRead, TaleDialog } from "./map/TaleDialog";
import { PeopleDialog } from "./PeopleDialog";
import { NewHeroDialog } from "./party/NewHeroDialog";
import { SettingOutDialog } from "./party/SettingOutDialog";
import { Sheet } from "./party/Sheet";
import { SettingsDialog } from "./SettingsDialog";
import type { Saga } from "./saga";

export type Opened =
  | { kind: "chronicle" | "people" | "settings" | "new-hero" | "prologue" }
  | { kind: "sheet" | "loot" | "gift"; hero: number }
  | { kind: "set-out" | "victory"; stage: string };

/** Opens a dialog in place of the one that is open, or with null closes that. */
export type Open = (dialog: Opened | null) => void;

/** What greets someone who comes to the map. */
export function firstDialog(saga: Saga, fromTable: boolean): Opened | null {
  const { last } = saga;
  if (fromTable && last?.result === "won") return { kind: "victory", stage: last.stage };
  if (fromTable && last?.result === "lost" && saga.leads) {
    return { kind: "set-out", stage: last.stage };
  }
  const unread = saga.story.prologue && !recall(prologueRead(saga));
  return unread && !saga.attempts.length ? { kind: "prologue" } : null;
}

export function CampDialog({ saga, opened, open }: { saga: Saga; opened: Opened; open: Open }) {
  const onClose = () => open(null);
  if ("hero" in opened) {
    const hero = saga.characters[opened.hero];
    const Shown = { sheet: Sheet, loot: LootDialog, gift: GiftDialog }[opened.kind];
    return hero ? <Shown key={hero.id} saga={saga} hero={hero} open={open} /> : null;
  }
  switch (opened.kind) {
    case "set-out":
      return <SettingOutDialog saga={saga} stage={saga.stage(opened.stage)} onClose={onClose} />;
    case "victory":
      return <TaleDialog saga={saga} won={saga.stage(opened.stage)} open={open} />;
    case "prologue":
      return <TaleDialog saga={saga} open={open} />;
    case "people":
      return <PeopleDialog saga={saga} onClose={onClose} />;
    case "settings":
      return <SettingsDialog saga={saga} onClose={onClose} />;
    case "new-hero":
      return <NewHeroDialog saga={saga} onClose={onClose} />;
    case "chronicle":
      return (
        <Dialog title="The story so far" class="wide" onClose={onClose}>
          <Chronicle saga={saga} />
        </Dialog>
      );
  }
}
