import { useState } from "preact/hooks";
import { useRequest } from "../../app/useRequest";
import { decksApi } from "../../builder/api";
import { type Brought, ListInput, NOTHING_BROUGHT } from "../../builder/files/ListInput";
import type { Adventure, CardSource, LeagueForecast } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { Segments } from "../../ui/Segments";
import { count } from "../../ui/words";
import type { Rules } from "./NewLeaguePage";

export const NO_SOURCE: CardSource = { cube: "", deck: "", deck_list: "", sets: [] };

const CUBE_FILE = /^\s*kind\s*=\s*["']cube["']/m;
const MOST_BYTES = 4_000_000;
const KINDS = { cube: "A cube", list: "A file or list", packs: "Packs" };

interface Props {
  cubes: readonly Adventure[];
  source: CardSource;
  forecast?: LeagueForecast;
  rules: Rules;
  error?: string;
  onSource: (source: CardSource) => void;
  onRule: (rule: Rules) => void;
}

function Tally({ forecast, source, rules, onRule }: Props & { forecast: LeagueForecast }) {
  const { size, assisted, needed, missing } = forecast;
  const leaveOut = !(rules.assisted ?? forecast.with_assisted);
  const repeat = Boolean(rules.repeat ?? forecast.repeat);
  return (
    <>
      <p role="status">
        {count(size, "card")}, {assisted ? `of which ${assisted} are assisted` : "all automated"}.
        The league takes {needed}
        {source.sets.length > 0 && " from packs of them"}
        {missing > 0 ? `, so ${missing} are missing.` : "."}
      </p>
      {assisted > 0 && (
        <label class="check-line">
          <input
            type="checkbox"
            checked={leaveOut}
            onChange={() => onRule({ assisted: leaveOut })}
          />
          Leave out the assisted cards, which are partly played by hand
        </label>
      )}
      {missing > 0 && (
        <label class="check-line">
          <input type="checkbox" checked={repeat} onChange={() => onRule({ repeat: !repeat })} />
          Repeat cards to make up the number
        </label>
      )}
    </>
  );
}

export function CardsField(props: Props) {
  const { cubes, source, forecast, error, onSource } = props;
  const stored = useRequest(decksApi.shelf).value?.stored.filter(({ fault }) => !fault) ?? [];
  const [kind, setKind] = useState<keyof typeof KINDS>("cube");
  const [choices, setChoices] = useState({
    cube: `cube ${source.cube}`,
    list: NOTHING_BROUGHT,
    file: "",
    packs: "",
  });

  function choose(now: typeof kind, changed: Partial<typeof choices> = {}) {
    const { cube, list, file, packs } = { ...choices, ...changed };
    const [, shelf = "", id] = /^(\w+) (.*)/.exec(cube) ?? [];
    const sources = {
      cube: { [shelf]: id },
      list: { deck_list: file || (list.deck ?? "") },
      packs: { sets: packs.split(/[\s,;]+/).filter(Boolean) },
    };
    setKind(now);
    setChoices({ cube, list, file, packs });
    onSource({ ...NO_SOURCE, ...sources[now] });
  }

  /** A cube's own file holds more than a list, so it goes to the server as it is. */
  async function bring(list: Brought) {
    choose("list", { list });
    if (list.deck) return;
    const { source } = list;
    const text = source instanceof File ? await source.slice(0, MOST_BYTES).text() : source;
    if (CUBE_FILE.test(text)) choose("list", { list: NOTHING_BROUGHT, file: text });
  }

  return (
    <section class="panel seat-picker" aria-label="Cards">
      <div class="seat-picker-head">
        <h2>Cards</h2>
        <Segments label="Cards from" options={KINDS} value={kind} onChange={choose} />
      </div>
      {kind === "cube" && (
        <select
          aria-label="Cube"
          value={choices.cube}
          onChange={(event) => choose(kind, { cube: event.currentTarget.value })}
        >
          {cubes.map(({ id, title }) => (
            <option key={id} value={`cube ${id}`}>
              {title}
            </option>
          ))}
          {stored.map(({ id, title, size }) => (
            <option key={id} value={`deck ${id}`}>
              {title} ({count(size, "card")}, from My decks)
            </option>
          ))}
        </select>
      )}
      {kind === "list" && choices.file && (
        <p class="choice-line">
          {forecast?.title ?? "A cube's file"}
          <button type="button" class="button" onClick={() => choose(kind, { file: "" })}>
            Choose another
          </button>
        </p>
      )}
      {kind === "list" && !choices.file && (
        <ListInput required value={choices.list} onChange={bring} />
      )}
      {kind === "packs" && (
        <label class="choice-line">
          Codes of real sets
          <input
            required
            placeholder="such as M10, AKH"
            value={choices.packs}
            onInput={(event) => choose(kind, { packs: event.currentTarget.value })}
          />
        </label>
      )}
      {forecast && <Tally {...props} forecast={forecast} />}
      <Failure text={error} />
    </section>
  );
}
