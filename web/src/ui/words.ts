export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

const SPANS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function timeAgo(seconds: number): string {
  const passed = Date.now() / 1000 - seconds;
  const span = SPANS.find(([, length]) => passed >= length);
  return span ? `${count(Math.floor(passed / span[1]), span[0])} ago` : "just now";
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function possessive(name: string): string {
  return /[^s]s$/.test(name) ? `${name}'` : `${name}'s`;
}
