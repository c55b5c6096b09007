import swords from "icon:crossed-swords";
import { Icon } from "../../ui/Icon";
import "./duel.css";

export function DuelCentre() {
  return (
    <div class="duel-line ruled">
      <Icon of={swords} />
    </div>
  );
}
