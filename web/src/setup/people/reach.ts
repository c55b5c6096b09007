import { computed, signal } from "@preact/signals";
import { onOwnMachine } from "../../app/arrival";
import type { Reach } from "../../protocol";

/** Where friends find the server. Only the host is told. */
export const reach = signal<Reach | null>(null);
/** The host's choice, on a machine with several addresses. */
export const chosenUrl = signal("");

const here = () => location.origin + location.pathname;

/** What links for other devices start with; empty while no other device can reach the server. */
export const outsideUrl = computed(() => {
  if (!onOwnMachine()) return here();
  const urls = reach.value?.urls ?? [];
  return urls.includes(chosenUrl.value) ? chosenUrl.value : (urls[0] ?? "");
});

export const linkTo = (fragment: string) => (outsideUrl.value || here()) + fragment;
