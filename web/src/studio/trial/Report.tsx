import { go, links } from "../../app/route";
import { useAction } from "../../app/useAction";
import type { ReportSection, TrialReport } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { capitalised } from "../../ui/words";
import { studioApi } from "../api";

function Figures({ section }: { section: ReportSection }) {
  return (
    <table>
      <thead>
        <tr>
          <td />
          {section.columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {section.rows.map(({ label, cells, bar }) => (
          <tr key={label}>
            <th scope="row" style={{ "--share": bar ?? 0 }}>
              {capitalised(label)}
            </th>
            {cells.map((cell, at) => (
              <td key={at}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Report({ name, report }: { name: string; report: TrialReport }) {
  const { run, busy, error } = useAction();
  const watch = (seed: number) =>
    run(async () => go(links.table((await studioApi.watch(name, seed)).id)));
  const results = [...new Set(report.games.map(({ result }) => result))];
  return (
    <>
      <h2>{report.heading}</h2>
      <div class="studio-report">
        {report.sections.map((section) => (
          <section key={section.title}>
            <h3>{section.title}</h3>
            {section.columns.length > 0 ? (
              <Figures section={section} />
            ) : (
              section.rows.map(({ label }) => <p key={label}>{label}</p>)
            )}
            {section.note && <small class="muted">{section.note}</small>}
          </section>
        ))}
        {results.length > 0 && (
          <section>
            <h3>Watch a game</h3>
            {results.map((result) => (
              <div key={result} class="studio-adders">
                <span>{result}:</span>
                {report.games
                  .filter((game) => game.result === result)
                  .map(({ seed, turns }) => (
                    <button
                      key={seed}
                      type="button"
                      class="button"
                      disabled={busy}
                      onClick={() => watch(seed)}
                    >
                      Game {seed}, {turns} turns
                    </button>
                  ))}
              </div>
            ))}
            <p role="status">{busy && "Playing it again…"}</p>
            <Failure text={error} />
          </section>
        )}
      </div>
    </>
  );
}
