import { CardNames, Gold, PlayerName } from "../pieces";
import type { Season } from "../season";

export function Standings({ season }: { season: Season }) {
  const anyDraw = season.players.some(({ draws }) => draws > 0);
  return (
    <section class="panel standings" aria-labelledby="standings">
      <h2 id="standings">Standings</h2>
      <table class="league-table">
        <thead>
          <tr>
            <th scope="col">
              <span class="spoken">Place</span>
            </th>
            <th scope="col">Player</th>
            <th scope="col">{anyDraw ? "W–L–D" : "W–L"}</th>
            <th scope="col">Gold</th>
            <th scope="col">Cards</th>
          </tr>
        </thead>
        <tbody>
          {season.ranked.map((player) => (
            <tr key={player.id}>
              <td class="muted">{player.place}</td>
              <th scope="row">
                <PlayerName player={player} />
                <small class="muted">{player.doing}</small>
                <small>
                  <CardNames season={season} names={player.wares} />
                </small>
              </th>
              <td>{[player.wins, player.losses, ...(anyDraw ? [player.draws] : [])].join("–")}</td>
              <td>
                <Gold amount={player.gold} />
              </td>
              <td>{player.pool_size}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
