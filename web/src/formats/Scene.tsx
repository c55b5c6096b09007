import type { ComponentChildren } from "preact";
import type { Drawing } from "../ui/Icon";
import "./scene.css";

/** A picture 400 wide and 240 high, in the mood of the nearest `data-format`. */
export function Scene({ children }: { children: ComponentChildren }) {
  return (
    <svg
      class="scene"
      viewBox="0 0 400 240"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

interface FigureProps {
  of: Drawing;
  x: number;
  y: number;
  size: number;
  tone: "shadow" | "far" | "lit" | "glow";
  flipped?: boolean;
}

/** A drawing with its centre at (x, y). */
export function Figure({ of, x, y, size, tone, flipped }: FigureProps) {
  const scale = size / 512;
  const transform = `translate(${x} ${y}) scale(${flipped ? -scale : scale} ${scale}) translate(-256 -256)`;
  return <path class={tone} transform={transform} d={of.paths.join(" ")} />;
}
