import { useEffect, useState } from "preact/hooks";

const FRAME_MS = 5000;

/** A tablet on the home network has plain HTTP, and so no wake lock. It stays on for a video. */
function playBlankVideo(): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const video = Object.assign(document.createElement("video"), {
    className: "vigil",
    ariaHidden: "true",
    muted: true,
    playsInline: true,
    srcObject: canvas.captureStream(),
  });
  const goOn = () => {
    canvas.getContext("2d")?.fillRect(0, 0, canvas.width, canvas.height);
    video.play().catch(() => {});
  };
  const timer = setInterval(goOn, FRAME_MS);
  document.body.append(video);
  addEventListener("click", goOn);
  goOn();
  return () => {
    clearInterval(timer);
    removeEventListener("click", goOn);
    video.remove();
  };
}

/** Keeps the screen on while the page is shown, and says whether that is in doubt. */
export function useWakeLock(): boolean {
  const [refused, setRefused] = useState(false);
  useEffect(() => (refused ? playBlankVideo() : undefined), [refused]);
  useEffect(() => {
    let held: Promise<WakeLockSentinel | undefined> | undefined;

    // A lock ends whenever the page is hidden.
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
