/** More notches than this would be a blur. */
const MOST_NOTCHES = 20;

interface Props {
  name: string;
  left: number;
  most: number;
  /** The bar has a notch for each raider's share. */
  share: number;
  /** The power of the creatures that are attacking. */
  incoming?: number;
}

export function HitPoints({ name, left, most, share, incoming = 0 }: Props) {
  const part = (amount: number) => `${(100 * Math.max(0, amount)) / Math.max(1, most)}%`;
  return (
    <div
      class="hit-points"
      style={{
        "--left": part(left),
        "--after": part(left - incoming),
        "--notch": part(most / share <= MOST_NOTCHES ? share : most),
      }}
    >
      <meter class="spoken" aria-label={`Hit points of ${name}`} value={left} max={most} />
      <span class="hit-points-lost" />
      <span class="hit-points-threatened" />
      <span class="hit-points-left" />
      <p>
        <strong>{left}</strong> / {most} HP
        {incoming > 0 && <small>{incoming} attacking</small>}
      </p>
    </div>
  );
}
