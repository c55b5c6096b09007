import { Segments } from "../ui/Segments";

/** The weakest first. */
const SKILLS: Readonly<Record<string, { name: string; note: string }>> = {
  random: { name: "Beginner", note: "plays at random" },
  steady: { name: "Steady", note: "quick and sensible" },
  deep: { name: "Expert", note: "thinks ahead" },
};

interface Props {
  label?: string;
  /** The catalogue's, which has the usual one first. */
  bots: readonly string[];
  /** Empty for the usual one. */
  value: string;
  onChange: (bot: string) => void;
}

/** The kinds of bot, as levels of difficulty. */
export function BotSkill({ label = "Skill", bots, value, onChange }: Props) {
  const chosen = value || bots[0] || "";
  const ranked = Object.keys(SKILLS);
  const offered = bots.toSorted((a, b) => ranked.indexOf(a) - ranked.indexOf(b));
  return (
    <div class="seat-picker-head bot-skill">
      <p>
        {label} <small>{SKILLS[chosen]?.note}</small>
      </p>
      <Segments
        label={label}
        options={Object.fromEntries(offered.map((bot) => [bot, SKILLS[bot]?.name ?? bot]))}
        value={chosen}
        onChange={onChange}
      />
    </div>
  );
}
