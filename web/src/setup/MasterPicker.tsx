import type { NewTable } from "../protocol";
import { Segments } from "../ui/Segments";

type Master = NewTable["master"];

const NOTES: Readonly<Partial<Record<Master, string>>> = {
  friend: "They join by the invitation, and make the dungeon's choices.",
  you: "You make the dungeon's choices, with the autopilot's offered as the default.",
};

interface Props {
  title: string;
  value: Master;
  onChange: (value: Master) => void;
}

export function MasterPicker({ title, value, onChange }: Props) {
  return (
    <section class="panel seat-picker" aria-label={title}>
      <div class="seat-picker-head">
        <h2>{title}</h2>
        <Segments
          label="Played by"
          options={{ bot: "Autopilot", friend: "A friend", you: "Me" }}
          value={value === "friend" || value === "you" ? value : "bot"}
          onChange={onChange}
        />
      </div>
      {NOTES[value] && <p>{NOTES[value]}</p>}
    </section>
  );
}
