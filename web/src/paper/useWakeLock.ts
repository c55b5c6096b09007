import { useEffect, useState } from "preact/hooks";

/** Keeps the screen on while the page is shown, and says whether the browser refuses to. */
export function useWakeLock(): boolean {
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    let held: Promise<WakeLockSentinel | undefined> | undefined;

    // A lock ends whenever the page is hidden. Browsers offer none over plain HTTP.
    function hold() {
      if (document.hidden) return;
      held = Promise.resolve(navigator.wakeLock?.request("screen")).catch(() => undefined);
      held.then((lock) => setRefused(!lock));
    }

    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      held?.then((lock) => lock?.release());
    };
  }, []);
  return refused;
}
