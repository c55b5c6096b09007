import { useEffect, useState } from "preact/hooks";
import { api, messageOf } from "../../app/api";
import { ownName } from "../../app/keys";
import { go } from "../../app/route";
import { useAction } from "../../app/useAction";
import { useRequest } from "../../app/useRequest";
import { PrintButton } from "../../print/PrintButton";
import type { FormatInfo, LeagueForecast, Setting } from "../../protocol";
import { BotSkill } from "../../setup/BotSkill";
import { HouseRules } from "../../setup/HouseRules";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { FORMAT, leagues, type Wanted } from "../api";
import { CardsField, NO_SOURCE } from "./CardsField";
import { LeaguePoster } from "./LeaguePoster";
import { EVENING, LengthField } from "./LengthField";
import { firstSeats, SeatsField } from "./SeatsField";
import "./start.css";

export type Rules = Record<string, Setting>;

const PAUSE_MS = 150;
/** The form has fields of its own for these house rules. */
const IN_THE_OPEN = ["max_rounds", "repeat", "assisted"];

/** What the league would be. The last answer stays until the next has come. */
function useForecast(wanted: Wanted, ready: boolean) {
  const [seen, setSeen] = useState<{ forecast?: LeagueForecast; error?: string }>({});
  useEffect(() => {
    if (!ready) return setSeen({});
    let current = true;
    const ask = () =>
      leagues.forecast(wanted).then(
        (forecast) => current && setSeen({ forecast }),
        (error) => current && setSeen({ error: messageOf(error) }),
      );
    const timer = setTimeout(ask, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [wanted.seats.length, wanted.source, JSON.stringify(wanted.house_rules), ready]);
  return seen;
}

interface Props {
  format: FormatInfo;
  bots: readonly string[];
  cubeId: string;
}

function LeagueForm({ format, bots, cubeId }: Props) {
  const first =
    format.adventures.find(({ id }) => encodeURIComponent(id) === cubeId) ?? format.adventures[0];
  const [seats, setSeats] = useState(firstSeats);
  const [bot, setBot] = useState("");
  const [source, setSource] = useState(first ? { ...NO_SOURCE, cube: first.id } : NO_SOURCE);
  const [open, setOpen] = useState<Rules>({ max_rounds: EVENING });
  const [rules, setRules] = useState<Rules>({});
  const [title, setTitle] = useState("");
  const { run, busy, error } = useAction();
  const wanted = { seats, bot, source, title, house_rules: { ...rules, ...open } };
  const chosen = Boolean(source.cube || source.deck || source.deck_list || source.sets.length);
  const { forecast, error: objection } = useForecast(wanted, chosen);
  const cube = format.adventures.find(({ id }) => id === source.cube);
  const fields = (cube ?? format.adventures[0])?.house_rules ?? [];

  async function begin() {
    if (!chosen) throw new Error("Choose where the cards come from.");
    const own = seats.find(({ played_by }) => played_by === "you");
    if (own?.name) ownName.set(own.name);
    go(leagues.page((await leagues.create(wanted)).id));
  }
  function submit(event: Event) {
    event.preventDefault();
    run(begin);
  }

  return (
    <form class="setup-form" onSubmit={submit}>
      <LeaguePoster
        title={title.trim() || forecast?.title || cube?.title || "A new league"}
        actions={
          cube && (
            <PrintButton
              kind="cube"
              id={cube.id}
              players={seats.length}
              houseRules={wanted.house_rules}
            />
          )
        }
      >
        {cube?.description}
      </LeaguePoster>
      <div class="setup-choices">
        <LengthField forecast={forecast} rules={open} onChange={setOpen} />
        <SeatsField format={format} seats={seats} onChange={setSeats}>
          {seats.some(({ played_by }) => played_by === "bot") && (
            <BotSkill label="Bots' skill" bots={bots} value={bot} onChange={setBot} />
          )}
        </SeatsField>
        <CardsField
          cubes={format.adventures}
          source={source}
          forecast={forecast}
          rules={open}
          error={objection}
          onSource={setSource}
          onRule={(rule) => setOpen({ ...open, ...rule })}
        />
        <HouseRules
          fields={fields.filter(({ key }) => !IN_THE_OPEN.includes(key))}
          changed={rules}
          onChange={setRules}
        />
        <label class="panel choice-line league-title">
          The league's name
          <input
            maxLength={24}
            placeholder={forecast?.title}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        <div class="setup-start">
          <Failure text={error} />
          <button type="submit" class="button primary large" disabled={busy}>
            Deal the pools
          </button>
        </div>
      </div>
    </form>
  );
}

export function NewLeaguePage({ cube }: { cube: string }) {
  const { value: catalog, error, reload } = useRequest(api.catalog);
  const format = catalog?.formats.find(({ id }) => id === FORMAT);
  return (
    <Page class="setup" format={FORMAT}>
      <Failure text={error} retry={reload} />
      {catalog && format && <LeagueForm format={format} bots={catalog.bots} cubeId={cube} />}
    </Page>
  );
}
