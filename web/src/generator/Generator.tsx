import { useEffect, useRef } from "preact/hooks";
import { useAction } from "../app/useAction";
import { useJob } from "../app/useJob";
import { lookOf } from "../formats";
import type { EncounterOrder } from "../protocol";
import { Failure } from "../ui/Failure";
import { Page } from "../ui/Page";
import { generatorApi } from "./api";
import { OrderForm } from "./OrderForm";
import { Preview } from "./Preview";
import { Progress } from "./Progress";
import "./generator.css";

export function Generator() {
  const {
    job: commission,
    working,
    error: lost,
    show,
  } = useJob(generatorApi.latest, ({ made, error }) => !made && !error);
  const { run, busy, error } = useAction();
  const outcome = useRef<HTMLElement>(null);
  const { Cover } = lookOf("encounter");

  const order = (wanted: EncounterOrder) => run(async () => show(await generatorApi.start(wanted)));

  const cancel = (id: string) => run(() => generatorApi.cancel(id).then(() => show(null)));

  // On a phone the outcome lies below the form.
  useEffect(() => {
    if (working) outcome.current?.scrollIntoView({ block: "nearest" });
    if (commission?.made) outcome.current?.querySelector("h2")?.focus();
  }, [commission?.id, working]);

  return (
    <Page class="generator" format="encounter">
      <h1>An encounter made to order</h1>
      <Failure text={lost} />
      {commission !== undefined && (
        <div class="generator-columns">
          <OrderForm
            last={commission?.order}
            busy={busy || working}
            error={error || commission?.error}
            onOrder={order}
          />
          <section class="panel generator-outcome" aria-label="The encounter" ref={outcome}>
            {commission?.made ? (
              <Preview key={commission.id} commission={commission} made={commission.made} />
            ) : (
              <>
                <Cover />
                {commission && working ? (
                  <Progress commission={commission} onCancel={() => cancel(commission.id)} />
                ) : (
                  <p class="generator-pitch">
                    Name a theme, or bring any deck. Manaquest finds it a boss and leaves out what a
                    dungeon cannot use. Then bots play it a few hundred times, until it is as hard
                    as you asked.
                  </p>
                )}
              </>
            )}
          </section>
        </div>
      )}
    </Page>
  );
}
