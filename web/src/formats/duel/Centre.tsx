import swords from "icon:crossed-swords";
import { Icon } from "../../ui/Icon";
import "./duel.css";

export function DuelCentre() {
  return (
    <div class="duel-line">
      <Icon of={swords} />
    </div>
  );
}
