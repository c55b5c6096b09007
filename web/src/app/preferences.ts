import { signal } from "@preact/signals";

/** How long the table dwells on each beat, as a multiple of the usual time. */
export const PACES = { normal: 1, fast: 0.4, instant: 0 } as const;
export type Pace = keyof typeof PACES;

export interface Preferences {
  readonly pace: Pace;
  readonly fullControl: boolean;
  readonly pictures: boolean;
  readonly ownStops: readonly string[];
  readonly otherStops: readonly string[];
  readonly hintsRead: readonly string[];
}

const KEY = "manaquest.preferences.1";
const DEFAULTS: Preferences = {
  pace: "normal",
  fullControl: false,
  pictures: false,
  ownStops: [],
  otherStops: [],
  hintsRead: [],
};

function stored(): Preferences {
  try {
    return { ...DEFAULTS, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return DEFAULTS;
  }
}

export const preferences = signal(stored());

export function prefer(change: Partial<Preferences>) {
  preferences.value = { ...preferences.value, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences.value));
  } catch {
    // A browser that refuses storage keeps the preferences until the page is closed.
  }
}
