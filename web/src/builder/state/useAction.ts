import { useState } from "preact/hooks";
import { messageOf } from "../../app/api";

/** Runs what a button starts, and holds why it failed, if it did. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  async function run(action: () => Promise<unknown>) {
    setBusy(true);
    setError("");
    await action().catch((failure) => setError(messageOf(failure)));
    setBusy(false);
  }
  return { busy, error, run };
}
