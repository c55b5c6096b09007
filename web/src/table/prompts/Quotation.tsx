import { Symbols } from "../../cards/Symbols";
import type { Prompt } from "../../protocol";

/** The rules text that a question comes from. */
export function Quotation({ asked }: { asked: Prompt }) {
  if (!asked.quotation) return null;
  return (
    <q class="quotation">
      <Symbols text={asked.quotation} />
    </q>
  );
}
