import { links } from "../../app/route";
import type { Attendance } from "../../protocol";
import { linkTo, outsideUrl } from "./reach";
import { ShareLink } from "./ShareLink";

export function OtherDevice({ attendance, open }: { attendance: Attendance; open?: boolean }) {
  const link = linkTo(links.seat(attendance.table.id, attendance.key));
  const reachable = Boolean(outsideUrl.value);
  return (
    <details class="other-device" open={open}>
      <summary>Play on another device</summary>
      <ShareLink label="Your own link" link={link} scannable={reachable}>
        <p>
          This link is your seat: whoever opens it sees your hand and plays for you.
          {!reachable &&
            attendance.invitation &&
            " For a phone to reach it, first press Invite friends."}
        </p>
      </ShareLink>
    </details>
  );
}
