import hand from "icon:pointing";
import { Icon } from "../../ui/Icon";
import { names, pointers } from "../state/company";

/** The name of whoever is pointing at these cards or seats. */
export function Pointed({ ids }: { ids: readonly number[] }) {
  const pointing = pointers.value.filter(({ target }) => ids.includes(target));
  const distinct = [...new Map(pointing.map((pointer) => [pointer.name, pointer])).values()];
  if (distinct.length === 0) return null;
  return (
    <span class="pointed" role="status">
      <Icon of={hand} /> {names(distinct)}
      <span class="spoken"> points at this</span>
    </span>
  );
}
