import type { ScoreTable } from "../../../protocol";
import { me } from "../../../table/state/company";
import "./scores.css";

export function Scores({ competition }: { competition: ScoreTable }) {
  return (
    <table class="raid-scores">
      <caption>A win is a point. Ties go to more bosses beaten, then to fewer lost as DM.</caption>
      <thead>
        <tr>
          <th scope="col">Place</th>
          <th scope="col">Player</th>
          <th scope="col">Points</th>
          <th scope="col">Bosses beaten</th>
          <th scope="col">Lost as DM</th>
        </tr>
      </thead>
      <tbody>
        {competition.scores.map(({ rank, name, seat, turn, points, gained, conceded }) => (
          <tr key={turn}>
            <td>{rank}</td>
            <th scope="row">
              <bdi>{name}</bdi> {me.value?.seats.includes(seat) && <small>(you)</small>}
            </th>
            <td>{points}</td>
            <td>{gained}</td>
            <td>{turn > competition.game ? <small>DM in raid {turn}</small> : conceded}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
