import { useState } from "preact/hooks";
import { arrival, knock, onOwnMachine, tryHostKey } from "../app/arrival";
import { useAction } from "../app/useAction";
import { Failure } from "../ui/Failure";

/** What a browser that is not the host's sees in place of starting a game. */
export function HostKey({ open }: { open: boolean }) {
  const [typed, setTyped] = useState("");
  const { run, error } = useAction();
  const door = onOwnMachine() && arrival.value.visit?.door;
  const claim = (event: Event) => {
    event.preventDefault();
    run(async () => {
      const key = typed.trim().split("/").at(-1) ?? "";
      const visit = await (door && !key ? knock(door) : tryHostKey(key));
      if (!visit.host) throw new Error("That is not the host's link for this server.");
    });
  };
  return (
    <section class="panel host-key" aria-labelledby="host-key">
      <h2 id="host-key">You are a guest here</h2>
      <p>The host starts the games. To join one, open the invitation that they send you.</p>
      <details open={open}>
        <summary>I am the host</summary>
        <p>
          Manaquest prints your link in the terminal as it starts. Open that, or paste it here. Its
          key is also in the file <code>host.key</code> in Manaquest's data folder.
        </p>
        <form onSubmit={claim}>
          <input
            aria-label="The host's link"
            placeholder="http://…/#/host/…"
            autocomplete="off"
            required={!door}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button type="submit" class="button">
            {door && !typed ? "This is my computer" : "Be the host"}
          </button>
        </form>
        <Failure text={error} />
      </details>
    </section>
  );
}
