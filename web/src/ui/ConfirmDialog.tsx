import { signal } from "@preact/signals";
import { messageOf } from "../app/api";
import { Dialog } from "./Dialog";
import { Failure } from "./Failure";

interface Question {
  title: string;
  text: string;
  verb: string;
  act: () => unknown;
  error?: string;
}

const question = signal<Question | null>(null);

/** Asks before something that cannot be undone, and shows why if it then fails. */
export function confirmFirst(asked: Question) {
  question.value = asked;
}

function close() {
  question.value = null;
}

export function ConfirmDialog() {
  const asked = question.value;
  if (!asked) return null;
  const agree = async () => {
    try {
      await asked.act();
      close();
    } catch (error) {
      question.value = { ...asked, error: messageOf(error) };
    }
  };
  return (
    <Dialog title={asked.title} onClose={close}>
      <p>{asked.text}</p>
      <Failure text={asked.error} />
      <div class="button-row">
        <button type="button" class="button" onClick={close}>
          Never mind
        </button>
        <button type="button" class="button danger" onClick={agree}>
          {asked.verb}
        </button>
      </div>
    </Dialog>
  );
}
