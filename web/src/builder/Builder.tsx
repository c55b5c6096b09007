import wand from "icon:fairy-wand";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useRequest } from "../app/useRequest";
import type { Decklist } from "../protocol";
import { Failure } from "../ui/Failure";
import { Icon } from "../ui/Icon";
import { Segments } from "../ui/Segments";
import { decksApi } from "./api";
import { BuildDialog } from "./BuildDialog";
import { DeckPanel } from "./deck/DeckPanel";
import { ExportDialog } from "./files/ExportDialog";
import { ImportInto } from "./files/ImportInto";
import { useDrop } from "./files/useDrop";
import { Heading } from "./Heading";
import { Insight } from "./insight/Insight";
import { Search } from "./search/Search";
import { benchFor, type Collection, ownedIn, respell } from "./state/bench";
import { Draft } from "./state/draft";
import { linesOf, sizeOf } from "./state/lists";
import { useReview } from "./state/useReview";
import { type Save, useSaving } from "./state/useSaving";
import { useShortcuts } from "./state/useShortcuts";
import "./builder.css";

const SAID_MS = 3500;

export interface BuilderProps {
  /** The deck as it was last saved. It is read once: give a new `key` to start afresh. */
  deck: Decklist;
  /** Names this deck among those whose unsaved changes the browser keeps. */
  draftKey: string;
  /** Rejects with the reason to show. Without it, the deck stays in this browser. */
  onSave?: Save;
  /** The words of a button that saves. Without them, every change is saved as it is made. */
  saveLabel?: string;
  /** Another way to save, offered when `onSave` has failed. */
  onSaveCopy?: Save;
  collection?: Collection;
  /** The fewest cards that the deck may have, in place of its format's number. */
  least?: number;
  /** Whether the deck's title and format are settled. */
  fixed?: boolean;
  /** The way out, at the start of the bar. */
  back?: ComponentChildren;
  /** More buttons for the bar. */
  children?: ComponentChildren;
}

/** The same collection for as long as its contents are, so that a caller need not keep it. */
function useSteady(collection?: Collection) {
  return useMemo(() => collection, [JSON.stringify(collection)]);
}

export function Builder(props: BuilderProps) {
  const { draftKey, onSave, saveLabel, onSaveCopy, least, fixed = false } = props;
  const collection = useSteady(props.collection);
  const draft = useMemo(() => new Draft(draftKey, props.deck), []);
  const deck = draft.deck.value;
  const owned = useMemo(() => collection && ownedIn(collection), [collection]);
  const formats = useRequest(decksApi.formats).value?.formats ?? [];
  const { error, retry, ...reviewed } = useReview(deck, { collection: collection?.cards, least });
  const saving = useSaving(draft, onSave, !saveLabel);
  const [said, say] = useState("");
  const [view, setView] = useState(collection?.fresh?.length ? "find" : "deck");
  const [dialog, setDialog] = useState<"build" | "export" | { source: File | string } | null>(null);
  const root = useRef<HTMLDivElement>(null);

  const format = formats.find(({ id }) => id === deck.format);
  const goal = least ?? format?.size ?? 0;
  const bench = benchFor({ ...reviewed, draft, deck, format, goal, collection, owned, say });
  const close = () => setDialog(null);

  useEffect(() => respell(bench), [bench.review]);
  useEffect(() => void (draft.key !== draftKey && draft.moveTo(draftKey)), [draftKey]);
  useEffect(() => {
    const timer = setTimeout(() => say(""), SAID_MS);
    return () => clearTimeout(timer);
  }, [said]);
  useShortcuts(root, draft);

  const tool = (label: string, act: () => void, enabled = true) => (
    <button type="button" class="button" disabled={!enabled} onClick={act}>
      {label}
    </button>
  );
  const kept = onSave ? (saveLabel ? "Not saved yet" : "Saving…") : "Kept in this browser";
  const status = draft.unsaved.value ? (saving.error ? "Not saved" : kept) : "Saved";
  const touched = draft.past.value.length + draft.future.value.length > 0;
  const problems = reviewed.review?.problems.length && linesOf(deck).length ? " ✗" : "";

  return (
    <div
      ref={root}
      class="builder"
      data-view={view}
      {...useDrop((source) => setDialog({ source }))}
    >
      <div class="builder-bar">
        {props.back}
        <Heading bench={bench} formats={formats} fixed={fixed} />
        <div class="builder-tools">
          <span class="builder-status">{touched && status}</span>
          {tool("Undo", () => draft.undo(), draft.past.value.length > 0)}
          {tool("Redo", () => draft.redo(), draft.future.value.length > 0)}
          {tool("Import", () => setDialog({ source: "" }))}
          {tool("Export", () => setDialog("export"), linesOf(deck).length > 0)}
          <button type="button" class="button" onClick={() => setDialog("build")}>
            <Icon of={wand} /> Build it for me
          </button>
          {props.children}
        </div>
        {saveLabel && (
          <button
            type="button"
            class="button primary"
            disabled={saving.busy}
            onClick={() => saving.save()}
          >
            {saveLabel}
          </button>
        )}
      </div>
      {draft.stranded.value && (
        <p class="builder-notice panel">
          This deck has changed since you left unsaved work on it here.
          {tool("Restore my work", () => draft.settleStranded(true))}
          {tool("Discard it", () => draft.settleStranded(false))}
        </p>
      )}
      <Failure text={saving.error} retry={saveLabel ? undefined : () => saving.save()} />
      {saving.error && onSaveCopy && tool("Save as a new deck", () => saving.save(onSaveCopy))}
      <Failure text={saving.error ? "" : error} retry={retry} />
      <div class="builder-panes">
        <Search bench={bench} />
        <DeckPanel bench={bench} onFind={() => setView("find")} />
        <Insight bench={bench} />
      </div>
      <div class="builder-views">
        <Segments
          label="Show"
          options={{ find: "Cards", deck: `Deck (${sizeOf(deck)})`, about: `Stats${problems}` }}
          value={view}
          onChange={setView}
        />
      </div>
      <p class="builder-said" role="status">
        {said}
      </p>
      {dialog === "build" && <BuildDialog bench={bench} onClose={close} />}
      {dialog === "export" && <ExportDialog deck={deck} onClose={close} />}
      {dialog && typeof dialog === "object" && (
        <ImportInto bench={bench} fixed={fixed} source={dialog.source} onClose={close} />
      )}
    </div>
  );
}
