const STOP = "[data-stop]";

export function stopsIn(box: Element | null): HTMLElement[] {
  return [...(box?.querySelectorAll<HTMLElement>(STOP) ?? [])];
}

/** Arrow keys walk a list or a grid of `data-stop` elements, which is one stop for Tab. */
export function walk(event: KeyboardEvent, pastTheTop?: () => void) {
  const stops = stopsIn(event.currentTarget as Element);
  const at = stops.indexOf(event.target as HTMLElement);
  if (at < 0 || event.altKey) return;
  const top = (stop?: HTMLElement) => stop?.getBoundingClientRect().top ?? 0;
  const columns = stops.filter((stop) => Math.abs(top(stop) - top(stops[0])) < 12).length;
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -at,
    End: stops.length,
  };
  const step = steps[event.key];
  if (step === undefined) return;
  event.preventDefault();
  if (at + step < 0) pastTheTop?.();
  else stops[Math.min(at + step, stops.length - 1)]?.focus();
}

/** A handler that runs the action of a plain key, named in lower case. */
export function onKeys(actions: Record<string, false | undefined | (() => void)>) {
  return (event: KeyboardEvent) => {
    const action = actions[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  };
}
