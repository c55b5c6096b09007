import jaws from "icon:wolf-trap";
import type { TrapView } from "../../protocol";
import { Icon } from "../../ui/Icon";

interface Props {
  traps: readonly TrapView[];
  onOpen: () => void;
}

export function Traps({ traps, onOpen }: Props) {
  if (traps.length === 0) return <p class="no-traps">No traps in this room</p>;
  const lastingFirst = traps.toSorted((a, b) => Number(b.lasting) - Number(a.lasting));
  return lastingFirst.map((trap, at) => (
    <button
      key={at}
      type="button"
      class="trap"
      data-lasting={trap.lasting}
      title={trap.text}
      onClick={onOpen}
    >
      <Icon of={jaws} />
      <span>
        <strong>{trap.name}</strong>
        <small>{trap.lasting ? trap.text : "Sprung"}</small>
      </span>
    </button>
  ));
}
