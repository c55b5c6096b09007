import { batch, computed, signal } from "@preact/signals";
import type { ChatLine, Company, Pointer, Update } from "../../protocol";
import { tell } from "./game";

const POINTING_MS = 2600;
const LINES_KEPT = 200;

/** The people at the table. Unlike the game, what they do is shown as soon as it arrives. */
export const company = signal<Company | null>(null);
export const chat = signal<readonly ChatLine[]>([]);
export const unreadChat = signal(0);
export const pointers = signal<readonly Pointer[]>([]);
/** True while the next click on a card points at it. */
export const pointing = signal(false);
/** The latest narration or fault, which stays across the table until it is put away. */
export const proclaimed = signal<ChatLine | null>(null);

export const people = computed(() => company.value?.people ?? []);
export const me = computed(() => people.value.find(({ you }) => you));
export const inCompany = computed(() => people.value.length > 1);

export function hear(update: Update) {
  const { chat: lines, pointers: pointed } = update;
  batch(() => {
    company.value = update.company;
    if (update.fresh) chat.value = update.earlier_chat;
    if (lines.length + pointed.length === 0) return;
    const news = lines.findLast(({ kind }) => kind === "notice");
    if (news) tell(news.text, "news");
    chat.value = [...chat.value, ...lines].slice(-LINES_KEPT);
    unreadChat.value += lines.filter(({ kind }) => kind === "chat").length;
    proclaimed.value =
      lines.findLast(({ kind }) => kind === "narration" || kind === "fault") ?? proclaimed.value;
    pointers.value = [...pointers.value, ...pointed];
    setTimeout(() => {
      pointers.value = pointers.value.filter((pointer) => !pointed.includes(pointer));
    }, POINTING_MS);
  });
}

export function clearCompany() {
  company.value = proclaimed.value = null;
  chat.value = pointers.value = [];
  unreadChat.value = 0;
  pointing.value = false;
}

export function names(all: readonly { name: string }[]): string {
  return new Intl.ListFormat("en-GB").format(all.map(({ name }) => name));
}
