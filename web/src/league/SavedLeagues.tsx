import { useRequest } from "../app/useRequest";
import { CubeQuestCover } from "../formats/cube-quest/Cover";
import { SavedTile } from "../home/SavedTile";
import { confirmFirst } from "../ui/ConfirmDialog";
import { FORMAT, leagues } from "./api";

export function askToDelete(id: string, title: string, afterwards: () => void) {
  confirmFirst({
    title: "Delete this league?",
    text: `${title} will be gone for good, with its pools and its games.`,
    verb: "Delete",
    act: () => leagues.delete(id).then(afterwards),
  });
}

/** For the home page. */
export function SavedLeagues() {
  const { value, reload } = useRequest(leagues.list);
  if (!value?.length) return null;
  return (
    <section class="saved-games" aria-label="Your leagues">
      <h2>Your leagues</h2>
      <ul>
        {value.map((league) => (
          <SavedTile
            key={league.id}
            saved={league}
            players={league.players}
            href={leagues.page(league.id)}
            format={FORMAT}
            onDelete={() => askToDelete(league.id, league.title, reload)}
          >
            <CubeQuestCover />
          </SavedTile>
        ))}
      </ul>
    </section>
  );
}
