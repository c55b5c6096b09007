import { Icon } from "../ui/Icon";
import { SYMBOLS } from "./glyphs";
import "./symbols.css";

function Pip({ code }: { code: string }) {
  const parts = code.split("/");
  const halves = parts.filter((part) => part !== "P");
  const shown = parts.includes("P") ? ["P"] : parts;
  return (
    <span
      class="pip"
      role="img"
      aria-label={parts.map((part) => SYMBOLS[part]?.[1] ?? part).join(" or ")}
      data-first={halves[0]}
      data-second={halves.at(-1)}
      data-split={shown.length > 1}
    >
      {shown.map((part) => {
        const drawing = SYMBOLS[part]?.[0];
        return drawing ? <Icon key={part} of={drawing} /> : <b key={part}>{part}</b>;
      })}
    </span>
  );
}

/** Text in which each `{R}` or `{T}` is drawn as its symbol. */
export function Symbols({ text }: { text: string }) {
  const pieces = text.split(/\{([\w/]{1,5})\}/);
  return <>{pieces.map((piece, at) => (at % 2 ? <Pip key={at} code={piece} /> : piece))}</>;
}
