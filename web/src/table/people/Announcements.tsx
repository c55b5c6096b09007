import back from "icon:anticlockwise-rotation";
import warning from "icon:hazard-sign";
import quill from "icon:quill-ink";
import type { ComponentChildren } from "preact";
import { api, messageOf } from "../../app/api";
import { type Drawing, Icon } from "../../ui/Icon";
import { openTools } from "../state/commands";
import { company, proclaimed } from "../state/company";
import { post } from "../state/connection";
import { tell } from "../state/game";

interface Props {
  kind: string;
  icon: Drawing;
  text: string;
  children: ComponentChildren;
}

function Strip({ kind, icon, text, children }: Props) {
  return (
    <div class="hint announcement" role="alert" data-kind={kind}>
      <Icon of={icon} />
      <p>{text}</p>
      {children}
    </div>
  );
}

function Reply({ label, run }: { label: string; run: () => unknown }) {
  return (
    <button type="button" class="button" onClick={run}>
      {label}
    </button>
  );
}

export function saveReport(table: string) {
  api.report(table).catch((error) => tell(messageOf(error)));
}

/** What everyone should read before playing on: narration, an engine error, a wish to undo. */
export function Announcements({ table }: { table: string }) {
  const line = proclaimed.value;
  const request = company.value?.request;
  const fault = line?.kind === "fault";
  const consent = (agree: boolean) => () => post({ kind: "consent", agree });
  return (
    <>
      {line && (
        <Strip kind={line.kind} icon={fault ? warning : quill} text={line.text}>
          {fault && <Reply label="Manual tools" run={openTools} />}
          {fault && company.value?.has_report && (
            <Reply label="Save a bug report" run={() => saveReport(table)} />
          )}
          <Reply label="Close" run={() => (proclaimed.value = null)} />
        </Strip>
      )}
      {request && (
        <Strip kind="request" icon={back} text={request.text}>
          {request.asks_you && <Reply label="Allow" run={consent(true)} />}
          {request.asks_you && !request.yours && <Reply label="Refuse" run={consent(false)} />}
          {request.yours && <Reply label="Never mind" run={consent(false)} />}
        </Strip>
      )}
    </>
  );
}
