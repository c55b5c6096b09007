import { useEffect, useState } from "preact/hooks";
import { links } from "../../app/route";
import type { ContentRemark, StudioKind } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { Segments } from "../../ui/Segments";
import { FormContext, Slot } from "../form/slot";
import { kindLook } from "../looks";
import { Trials } from "../trial/Trials";
import { Conflict } from "./Conflict";
import { Outline } from "./Outline";
import { PartForm } from "./PartForm";
import { partAt, partsOf } from "./parts";
import { Remarks } from "./Remarks";
import { TomlView } from "./TomlView";
import { Toolbar } from "./Toolbar";
import { type Path, samePath } from "./values";
import type { Workpiece } from "./workpiece";
import "../shelf/shelf.css";
import "./editor.css";

type View = "form" | "toml" | "test";
const STANDINGS = {
  saved: "Saved",
  draft: "Draft kept",
  outdated: "Draft kept",
  deleted: "Deleted",
};

function Travel({ piece, way }: { piece: Workpiece; way: "undo" | "redo" }) {
  const steps = piece.history[way === "undo" ? "past" : "future"].value;
  // A failure shows as the workpiece's error.
  const go = () => steps.length && piece.travel(way).catch(() => undefined);
  return (
    <button type="button" class="button quiet" aria-disabled={steps.length === 0} onClick={go}>
      {way === "undo" ? "Undo" : "Redo"}
    </button>
  );
}

export function Editor({ kinds, piece }: { kinds: readonly StudioKind[]; piece: Workpiece }) {
  const { file, remarks, lines } = piece.known.value;
  const kind = kinds.find((each) => each.kind === file.kind);
  const document = piece.document.value;
  const root = kind && document ? new Slot(kind.form, document, [], (e) => piece.edit(e)) : null;
  const parts = root ? partsOf(root) : [];
  const [chosenView, setView] = useState<View>(root ? "form" : "toml");
  const [place, setPlace] = useState({
    path: parts.find(({ path }) => path[0] === file.kind)?.path ?? [],
    visits: 0,
  });
  const [cursor, setCursor] = useState({ line: 0, withFocus: false });
  const [players, setPlayers] = useState(kind?.usual_players || 1);
  const part = partAt(parts, place.path);
  const view = chosenView === "form" && !root ? "toml" : chosenView;

  // Coming back to the window is when an outside edit is looked for.
  useEffect(() => {
    const sync = () => void piece.sync();
    addEventListener("focus", sync);
    return () => removeEventListener("focus", sync);
  }, []);

  function show(path: Path, withFocus = true) {
    setPlace(({ visits }) => ({ path, visits: visits + Number(withFocus) }));
  }

  function turnTo(next: View) {
    const start = part?.list && lines.find(({ path }) => samePath(path, part.path));
    setCursor({ line: start?.line ?? 0, withFocus: false });
    setPlace({ ...place, visits: 0 });
    setView(next);
    if (piece.unsent.value) piece.sync();
  }

  function showRemark({ line, path }: ContentRemark) {
    if (view === "test") setView("form");
    setCursor({ line, withFocus: true });
    show(path);
  }

  const look = kindLook(file.kind);
  const views = { form: "Form", toml: "TOML", ...(kind?.players.length && { test: "Test" }) };
  const cards = root?.fields.find(({ field }) => field.key === "cards");
  return (
    <div class="page studio-editor" data-format={kind?.format || undefined}>
      <header class="studio-head">
        <a class="button quiet" href={links.studio}>
          ‹ Studio
        </a>
        <div class="studio-title">
          <Icon of={look.icon} />
          <h1>{file.title}</h1>
          <p class="muted">
            {file.name} ·{" "}
            <span class="studio-standing">
              {piece.unsent.value ? "Keeping…" : STANDINGS[file.standing]}
            </span>
          </p>
        </div>
        <Toolbar piece={piece} kind={kind} players={players} />
      </header>
      <main class="studio-stack">
        <Conflict piece={piece} />
        <div class="studio-views">
          <Segments
            label="View"
            options={views as Record<View, string>}
            value={view}
            onChange={turnTo}
          />
          <Travel piece={piece} way="undo" />
          <Travel piece={piece} way="redo" />
        </div>
        <FormContext.Provider value={{ kinds, cards, show }}>
          {view === "form" && root && part && (
            <div class="studio-columns">
              <Outline file={root} parts={parts} shown={part} remarks={remarks} />
              <PartForm part={part} visits={place.visits} />
            </div>
          )}
          {view === "toml" && (
            <TomlView
              piece={piece}
              wanted={cursor}
              table={part?.slot}
              onCursor={(path) => show(path, false)}
            />
          )}
        </FormContext.Provider>
        {view === "test" && kind && (
          <Trials piece={piece} kind={kind} players={players} onPlayers={setPlayers} />
        )}
        <Remarks remarks={remarks} onShow={showRemark} />
      </main>
    </div>
  );
}
