import type { CampaignView } from "../protocol";
import { Segments } from "../ui/Segments";

export type Level = CampaignView["level"];

const TITLES = {
  easy: "Easy",
  normal: "Normal",
  hard: "Hard",
  brutal: "Brutal",
  nightmare: "Nightmare",
};

const EFFECTS = {
  easy: "Twice the life.",
  normal: "The campaign as it was written.",
  hard: "Less life, and more traps.",
  brutal: "Less life, more traps, larger rooms and tougher monsters.",
  nightmare: "As brutal, and the monsters come back from the dead.",
};

export function Levels({ value, onChange }: { value: Level; onChange: (level: Level) => void }) {
  return (
    <div class="levels">
      <Segments label="Difficulty" options={TITLES} value={value} onChange={onChange} />
      <p class="muted">{EFFECTS[value]}</p>
    </div>
  );
}
