import { api } from "../app/api";
import { ownName } from "../app/keys";
import { go, links } from "../app/route";
import { useAction } from "../app/useAction";
import { lookOf } from "../formats";
import { PrintButton } from "../print/PrintButton";
import type { FormatInfo } from "../protocol";
import { Failure } from "../ui/Failure";
import { Difficulty, HouseRules } from "./HouseRules";
import { NameField } from "./NameField";
import { Poster } from "./Poster";
import { Seats } from "./Seats";
import { useTableDraft, type Wanted } from "./useTableDraft";

interface Props {
  format: FormatInfo;
  bots: readonly string[];
  wanted: Wanted;
}

export function SetupForm({ format, bots, wanted }: Props) {
  const { SetupSeats = Seats, SetupFields, ownRules, usualSeats = 0 } = lookOf(format.id);
  const draft = useTableDraft(format, bots, { ...wanted, players: wanted.players || usualSeats });
  const { table, adventure, setAdventure, rules, setRules, withFriends, name, setName } = draft;
  const { run, busy, error } = useAction();
  const fields = adventure?.house_rules.filter(({ key }) => !ownRules?.includes(key)) ?? [];

  function start(event: Event) {
    event.preventDefault();
    if (withFriends) ownName.set(name);
    run(async () => go(links.table((await api.create(table)).id)));
  }

  return (
    <form class="setup-form" onSubmit={start}>
      <Poster format={format} adventure={adventure} onChoose={setAdventure}>
        <PrintButton
          format={format.id}
          id={adventure?.id}
          players={table.seats.length}
          houseRules={table.house_rules}
        />
      </Poster>
      <div class="setup-choices">
        <SetupSeats draft={draft} />
        {SetupFields && <SetupFields draft={draft} />}
        <Difficulty fields={fields} changed={table.house_rules} onChange={setRules} />
        {withFriends && (
          <div class="panel seat-picker">
            <NameField value={name} onChange={setName} />
          </div>
        )}
        <HouseRules fields={fields} changed={rules} onChange={setRules} />
        <div class="setup-start">
          <Failure text={error} />
          <button type="submit" class="button primary large" disabled={busy}>
            {withFriends ? "Set the table" : "Start the game"}
          </button>
        </div>
      </div>
    </form>
  );
}
