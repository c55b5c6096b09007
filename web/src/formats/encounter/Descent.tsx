import skull from "icon:crowned-skull";
import { Art } from "../../cards/Art";
import { Mention } from "../../cards/Mention";
import type { BossView, EncounterBoard } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/words";

function whereabouts(boss: BossView): string {
  if (boss.state === "beaten") return "beaten";
  if (boss.state === "present") return boss.shielded ? "here, indestructible" : "here";
  if (boss.distance === null) return "somewhere below";
  return boss.distance ? `${count(boss.distance, "card")} away` : "next";
}

function Boss({ boss }: { boss: BossView }) {
  return (
    <span class="boss" data-state={boss.state}>
      {boss.card ? (
        <Mention card={boss.card} class="boss-portrait">
          <Art card={boss.card} />
        </Mention>
      ) : (
        <Icon of={skull} />
      )}
    </span>
  );
}

/** The way down: a mark for each room that has been seen, and for each that the deck still holds. */
export function Descent({ board }: { board: EncounterBoard }) {
  const rooms = board.room + Math.ceil(board.cards_left / Math.max(1, board.room_size));
  const marks = Array.from({ length: rooms }, (_, at) => at + 1);
  return (
    <div class="descent">
      <div class="descent-way">
        <div class="descent-rooms" role="img" aria-label={`Room ${board.room} of about ${rooms}`}>
          {marks.map((room) => (
            <span key={room} data-passed={room < board.room} data-here={room === board.room} />
          ))}
        </div>
        <p>
          <span>{count(board.cards_left, "card")} left</span>
          {board.boss && (
            <span>
              Boss{board.boss.card && <span class="boss-name"> {board.boss.card.name}</span>}:{" "}
              {whereabouts(board.boss)}
            </span>
          )}
        </p>
      </div>
      {board.boss && <Boss boss={board.boss} />}
    </div>
  );
}
