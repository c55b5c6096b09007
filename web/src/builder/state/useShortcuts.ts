import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import type { Draft } from "./draft";

function isTyping(event: KeyboardEvent): boolean {
  const field = event.target as Element;
  return field.matches("textarea, input:not([type=radio], [type=checkbox])");
}

/** Undo works from the search box too, since that is where cards are added by key. */
export function useShortcuts(root: RefObject<HTMLElement | null>, draft: Draft) {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const box = root.current?.querySelector<HTMLInputElement>(".finder input");
      if (document.querySelector(".builder dialog[open]")) return;
      if (isTyping(event) && (event.target !== box || event.key === "/")) return;
      const key = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase();
      if (key === "/") box?.select();
      else if (key === "ctrl+z" && !event.shiftKey) draft.undo();
      else if (key === "ctrl+z" || key === "ctrl+y") draft.redo();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
