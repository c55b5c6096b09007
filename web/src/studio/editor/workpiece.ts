import { batch, computed, signal } from "@preact/signals";
import { ApiError, messageOf } from "../../app/api";
import { keep, recall } from "../../builder/state/kept";
import type { DraftChange, FormEdit, OpenFile } from "../../protocol";
import { studioApi } from "../api";
import { History } from "./history";
import { afterEdit, samePath } from "./values";

const PAUSE_MS = 300;
const RETRY_MS = 3000;

const keptAs = (name: string) => `studio.${name}`;
const isSetting = (edit?: FormEdit) => edit?.value != null;

/**
 * An open file. The server keeps each change as a draft, and until it has, the browser keeps it.
 * `change` is what the server has still to hear: a text, and the form's edits to it.
 */
export class Workpiece {
  readonly known;
  readonly change;
  readonly error = signal("");
  readonly history = new History();
  readonly document;
  readonly unsent;
  private underWay: readonly FormEdit[] = [];
  private queue = Promise.resolve();
  private timer = 0;

  static async open(name: string): Promise<Workpiece> {
    const left = recall<DraftChange>(keptAs(name));
    const known = await (left ? studioApi.change(name, left) : studioApi.open(name)).catch(() =>
      left ? studioApi.change(name, { ...left, edits: [] }) : studioApi.open(name),
    );
    keep(keptAs(name), null);
    return new Workpiece(name, known);
  }

  private constructor(
    readonly name: string,
    known: OpenFile,
  ) {
    this.known = signal(known);
    this.change = signal(unchanged(known));
    this.document = computed(() => {
      const { document } = this.known.value;
      return document && this.change.value.edits.reduce(afterEdit, document);
    });
    this.unsent = computed(() => {
      const { text, edits } = this.change.value;
      return edits.length > 0 || text !== this.known.value.text;
    });
  }

  edit(edit: FormEdit) {
    const { edits } = this.change.value;
    const last = edits.at(-1);
    const goesOn = last && isSetting(last) && isSetting(edit) && samePath(last.path, edit.path);
    const earlier = goesOn && !this.underWay.includes(last) ? edits.slice(0, -1) : edits;
    this.history.note(this.known.value.text, typeof edit.value === "string" && edit.path.join());
    this.set({ edits: [...earlier, edit] });
  }

  type(text: string) {
    this.history.note(this.change.value.text, "the text");
    this.set({ text });
  }

  /** Puts a whole text in its place, as one step that can be undone. */
  async replace(text: string) {
    await this.settle();
    this.history.note(this.known.value.text, false);
    await this.put(text);
  }

  async travel(way: "undo" | "redo") {
    await this.settle();
    await this.put(this.history[way](this.known.value.text));
  }

  /** With nothing to send, this fetches what has changed outside. It never fails: see `error`. */
  sync(): Promise<void> {
    clearTimeout(this.timer);
    this.queue = this.queue.then(() => this.send());
    return this.queue;
  }

  async settle() {
    await this.sync();
    if (this.unsent.value && !this.error.value) await this.sync();
    if (this.unsent.value) throw new Error(this.error.value);
  }

  /** `over` is the outside text that the user has chosen to replace. */
  async save(over: string | null = null) {
    await this.settle();
    const sent = this.change.value;
    if (this.known.value.file.standing === "saved") return;
    const saving = this.queue.then(async () => {
      this.take(await studioApi.save(this.name, { seen: sent.seen, over }), sent);
    });
    this.queue = saving.catch(() => undefined);
    await saving;
  }

  async discard() {
    await this.settle();
    this.history.note(this.known.value.text, false);
    await studioApi.discard(this.name);
    await this.sync();
  }

  private async put(text: string) {
    this.set({ text });
    await this.settle();
  }

  private set(changed: Partial<DraftChange>) {
    this.change.value = { ...this.change.value, ...changed };
    keep(keptAs(this.name), this.unsent.value ? this.change.value : null);
    clearTimeout(this.timer);
    if (this.unsent.value) this.timer = setTimeout(() => this.sync(), PAUSE_MS);
  }

  private async send() {
    const sent = this.change.value;
    this.underWay = sent.edits;
    try {
      this.take(await studioApi.change(this.name, sent), sent);
      this.error.value = "";
    } catch (error) {
      this.error.value = messageOf(error);
      const refused = error instanceof ApiError && error.status >= 400 && error.status < 500;
      if (!refused) this.timer = setTimeout(() => this.sync(), RETRY_MS);
      else if (sent.edits.length) this.set({ edits: [] });
    }
    this.underWay = [];
  }

  /** Whatever was typed meanwhile stays. */
  private take(reply: OpenFile, sent: DraftChange) {
    const now = this.change.value;
    const typedOn = now.text !== sent.text;
    if (typedOn && reply.text !== sent.text) return;
    batch(() => {
      this.known.value = reply;
      const edits = now.edits.slice(sent.edits.length);
      this.set({ ...unchanged(reply), edits, ...(typedOn && { text: now.text }) });
    });
  }
}

function unchanged({ text, base, seen }: OpenFile): DraftChange {
  return { text, base, seen, edits: [] };
}
