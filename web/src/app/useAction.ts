import { useState } from "preact/hooks";
import { messageOf } from "./api";

/** Runs what a click asks for, and says whether it is under way and why it failed. */
export function useAction() {
  const [state, setState] = useState({ busy: false, error: "" });
  async function run(action: () => unknown) {
    setState({ busy: true, error: "" });
    try {
      await action();
      setState({ busy: false, error: "" });
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
    }
  }
  return { ...state, run };
}
