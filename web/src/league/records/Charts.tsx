import type { LeaguePlayer } from "../../protocol";
import type { Season } from "../season";

const WIDTH = 440;
const MARGIN = { left: 30, right: 104, top: 12, bottom: 38 };
const LABEL_HEIGHT = 14;
const LABEL_LETTERS = 11;
/** Neighbouring seats get hues that are far apart, however many there are. */
const GOLDEN_ANGLE = 137.5;

/** About five round numbers, from `low` to at least `high`. */
function ticks(low: number, high: number): number[] {
  const step = [1, 2, 5, 10, 20, 50].find((each) => (high - low) / each <= 6) ?? 100;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, at) => (first + at) * step);
}

/** Moves heights apart, in their order, so that labels at them neither overlap nor pass `floor`. */
function spread(heights: readonly number[], floor: number): number[] {
  let last = Number.NEGATIVE_INFINITY;
  return heights.map((height, at) => {
    const room = floor - (heights.length - 1 - at) * LABEL_HEIGHT;
    last = Math.min(Math.max(height, last + LABEL_HEIGHT), room);
    return last;
  });
}

interface Props {
  title: string;
  players: readonly LeaguePlayer[];
  of: "gold_by_round" | "wins_by_round";
}

function Chart({ title, players, of }: Props) {
  const height = Math.max(240, players.length * LABEL_HEIGHT + MARGIN.top + MARGIN.bottom);
  const [right, floor] = [WIDTH - MARGIN.right, height - MARGIN.bottom];
  const all = players.flatMap((player) => player[of]);
  const rounds = (players[0]?.[of].length ?? 1) - 1;
  const levels = ticks(Math.min(0, ...all), Math.max(1, ...all));
  const [low = 0, high = 1] = [levels[0], levels.at(-1)];
  const x = (round: number) => MARGIN.left + ((right - MARGIN.left) * round) / rounds;
  const y = (value: number) => floor - ((floor - MARGIN.top) * (value - low)) / (high - low);
  const last = (player: LeaguePlayer) => player[of].at(-1) ?? 0;
  const ranked = players.toSorted((a, b) => last(b) - last(a));
  const labels = spread(ranked.map(last).map(y), floor);
  const spoken = ranked.map((player) => `${player.name}: ${player[of].slice(1).join(", ")}.`);
  return (
    <figure class="round-chart">
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${height}`} role="img" aria-label={spoken.join(" ")}>
        {levels.map((level) => (
          <g key={level} class="chart-level">
            <path d={`M${MARGIN.left} ${y(level)}H${right}`} />
            <text x={MARGIN.left - 8} y={y(level)}>
              {level}
            </text>
          </g>
        ))}
        {ticks(0, rounds)
          .filter((round) => round <= rounds)
          .map((round) => (
            <text key={round} class="chart-round" x={x(round)} y={floor + 16}>
              {round || "Start"}
            </text>
          ))}
        <text class="chart-round" x={x(rounds / 2)} y={height - 8}>
          Round
        </text>
        {ranked.map((player, at) => (
          <g
            key={player.id}
            class="chart-line"
            data-you={player.played_by === "you"}
            style={{ "--hue": 85 + player.id * GOLDEN_ANGLE }}
          >
            <polyline
              points={player[of].map((value, round) => `${x(round)},${y(value)}`).join(" ")}
            />
            {player[of].map((value, round) => (
              <circle key={round} cx={x(round)} cy={y(value)} r={2.5} />
            ))}
            <path d={`M${right} ${y(last(player))}L${right + 14} ${labels[at]}`} />
            <text x={right + 17} y={labels[at]}>
              {[...player.name].slice(0, LABEL_LETTERS).join("")}: {last(player)}
            </text>
          </g>
        ))}
      </svg>
    </figure>
  );
}

export function Charts({ season: { players } }: { season: Season }) {
  if ((players[0]?.wins_by_round.length ?? 0) < 2) {
    return <p class="muted">The chart begins when the first round's battles are over.</p>;
  }
  return (
    <div class="charts">
      <Chart title="Wins so far" players={players} of="wins_by_round" />
      <Chart title="Gold as each shop opened" players={players} of="gold_by_round" />
    </div>
  );
}
