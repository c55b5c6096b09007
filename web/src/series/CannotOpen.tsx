import { isHost } from "../app/keys";
import { links } from "../app/route";
import { HostKey } from "../home/HostKey";
import { Failure } from "../ui/Failure";
import { Page } from "../ui/Page";
import type { Kind } from "./api";
import "./series.css";

interface Props {
  kind: Kind;
  error?: string;
  refused?: number;
}

export function CannotOpen({ kind, error, refused }: Props) {
  return (
    <Page class="notice-page">
      <h1>{refused ? `This ${kind} cannot be opened` : `Looking for the ${kind}…`}</h1>
      <Failure text={error} />
      {refused === 403 && !isHost.value && <HostKey open={false} />}
      <a class="button" href={links.home}>
        Back to the home page
      </a>
    </Page>
  );
}
