import { useEffect } from "preact/hooks";
import { onOwnMachine } from "../../app/arrival";
import { links } from "../../app/route";
import { useAction } from "../../app/useAction";
import { Failure } from "../../ui/Failure";
import { people } from "./api";
import { chosenUrl, linkTo, outsideUrl, reach } from "./reach";
import { ShareLink } from "./ShareLink";

function OpenNetwork({ urls, onClose }: { urls: readonly string[]; onClose: () => void }) {
  return (
    <p class="network-note">
      {urls.length > 1 && (
        <label>
          If the link does not open, try another address:{" "}
          <select
            value={outsideUrl.value}
            onChange={(event) => {
              chosenUrl.value = event.currentTarget.value;
            }}
          >
            {urls.map((url) => (
              <option key={url} value={url}>
                {new URL(url).hostname}
              </option>
            ))}
          </select>
        </label>
      )}
      {!reach.value?.fixed && (
        <span>
          Open to your local network.{" "}
          <button type="button" class="link" onClick={onClose}>
            Close it
          </button>
        </span>
      )}
    </p>
  );
}

interface Props {
  invitation: string;
  /** The fragment that friends are sent to, if it is not a table's join page. */
  link?: string;
}

/** The host's link for friends, and the switch that lets their devices reach the server. */
export function Invitation({ invitation, link = links.invitation(invitation) }: Props) {
  const { run, busy, error } = useAction();
  const learn = (ask: typeof people.reach) =>
    run(async () => {
      reach.value = await ask();
    });
  useEffect(() => void learn(people.reach), []);
  const known = reach.value;
  const reachable = Boolean(outsideUrl.value);
  return (
    <section class="invitation" aria-label="Invitation">
      <ShareLink label="Invitation link" link={linkTo(link)} scannable={reachable}>
        {reachable ? (
          <p>
            Friends scan the code or open the link. They need no account, and nothing to install.
          </p>
        ) : (
          <>
            {known && !known.fixed && (
              <button
                type="button"
                class="button primary large"
                disabled={busy}
                onClick={() => learn(() => people.setOpen(true))}
              >
                Invite friends
              </button>
            )}
            <p>
              {known?.fixed
                ? "This computer seems to be on no local network."
                : "That opens Manaquest to phones and laptops on your network."}{" "}
              For now, the link works only on this computer.
            </p>
          </>
        )}
      </ShareLink>
      {known && reachable && onOwnMachine() && (
        <OpenNetwork urls={known.urls} onClose={() => learn(() => people.setOpen(false))} />
      )}
      <Failure text={error} />
    </section>
  );
}
