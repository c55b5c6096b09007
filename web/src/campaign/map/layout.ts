import type { StageInfo } from "../../protocol";

/** A place on the map, in hundredths of its width and height. */
export interface Spot {
  readonly stage: StageInfo;
  readonly x: number;
  readonly y: number;
}

/** Stages of one depth share a column. A lone one sits a little high or low, so the way winds. */
export function layOut(stages: readonly StageInfo[]) {
  const columns = Math.max(...stages.map(({ depth }) => depth)) + 1;
  const column = (depth: number) => stages.filter((each) => each.depth === depth);
  const rows = Math.max(2, ...stages.map(({ depth }) => column(depth).length));
  const spots = stages.map((stage): Spot => {
    const fellows = column(stage.depth);
    const wind = fellows.length > 1 ? 0 : stage.depth % 2 ? -8 : 8;
    const y = ((fellows.indexOf(stage) + 0.5) / fellows.length) * 92 + wind;
    return { stage, x: 1.5 + ((stage.depth + 0.5) / columns) * 97, y };
  });
  return { spots, columns, rows };
}

export function trail(from: Spot, to: Spot): string {
  const middle = (from.x + to.x) / 2;
  return `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
}

/** Where a stage's trees and hills are drawn: in its column, clear of the stages and the way. */
export function scenerySpots({ stage, x, y }: Spot, spots: readonly Spot[], columns: number) {
  const shared = spots.some((each) => each.stage !== stage && each.x === x);
  const width = 97 / columns;
  const around = shared
    ? [
        [-0.58, y < 46 ? -14 : 24],
        [0.52, y < 46 ? -12 : 24],
      ]
    : [
        [-0.2, -29],
        [0.14, -24],
        [-0.16, 37],
        [0.12, 31],
      ];
  return around.map(([across = 0, down = 0]) => ({ x: x + across * width, y: y + down }));
}
