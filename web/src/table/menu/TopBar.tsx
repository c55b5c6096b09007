import back from "icon:anticlockwise-rotation";
import bubble from "icon:chat-bubble";
import hammer from "icon:claw-hammer";
import ball from "icon:crystal-ball";
import forward from "icon:fast-forward-button";
import menu from "icon:hamburger-menu";
import bulb from "icon:light-bulb";
import book from "icon:open-book";
import scroll from "icon:scroll-unfurled";
import { useState } from "preact/hooks";
import { prefer, preferences } from "../../app/preferences";
import { DUEL, lookOf } from "../../formats";
import type { TableInfo, View } from "../../protocol";
import { openRules } from "../../rules/RulesDialog";
import { Dialog } from "../../ui/Dialog";
import { type Drawing, Icon } from "../../ui/Icon";
import { possessive } from "../../ui/words";
import { Talk } from "../people/Talk";
import { hint, openTools, undo } from "../state/commands";
import { inCompany, me, unreadChat } from "../state/company";
import { advice } from "../state/game";
import { Log } from "../story/Log";
import { Ahead } from "./Ahead";
import { Menu } from "./Menu";
import { PHASES, type Phase, STEPS } from "./steps";
import "./menu.css";

interface ToolProps {
  name: string;
  icon: Drawing;
  run: () => void;
  pressed?: boolean;
  badge?: number;
}

function Tool({ name, icon, run, pressed, badge }: ToolProps) {
  return (
    <button
      type="button"
      class="button quiet tool"
      data-tool={name}
      aria-label={name}
      title={name}
      aria-pressed={pressed}
      onClick={run}
    >
      <Icon of={icon} />
      <span>{name}</span>
      {Boolean(badge) && <b class="copies">{badge}</b>}
    </button>
  );
}

function Turn({ view, phases = PHASES }: { view: View; phases?: readonly Phase[] }) {
  const active = view.sides.find((side) => side.active);
  if (!active || view.turn === 0) return <p class="turn">Getting ready</p>;
  const moving = active.players.filter((player) => player.active);
  const yours = moving.some(({ played_by, lost }) => played_by === "you" && !lost);
  const alone = moving.length === 1 ? moving[0] : undefined;
  const oneOfYours = alone && active.players.filter((one) => one.played_by === "you").length > 1;
  return (
    <div class="turn" data-near={active.near}>
      <strong>
        {yours && !oneOfYours ? "Your turn" : `${possessive((alone ?? active).name)} turn`}
      </strong>
      <ol aria-label={`Step: ${STEPS[view.step] ?? view.step}`}>
        {phases.map(({ name, steps }) => (
          <li key={name} aria-current={steps.includes(view.step) ? "step" : undefined}>
            {name}
          </li>
        ))}
      </ol>
      {view.daylight && <small>It is {view.daylight}</small>}
    </div>
  );
}

export function TopBar({ table, view }: { table: TableInfo; view: View }) {
  const [open, setOpen] = useState<"menu" | "log" | "chat" | "ahead" | null>(null);
  const close = () => setOpen(null);
  const seated = Boolean(me.value?.seats.length);
  const stands = table.finished && Boolean(table.series || table.competition);
  const hurried = preferences.value.pace !== "normal";
  return (
    <div class="top-bar">
      <div class="top-bar-start">
        <Tool name="Menu" icon={menu} run={() => setOpen("menu")} />
        <h1>{table.title}</h1>
      </div>
      <Turn view={view} phases={lookOf(table.format).phases} />
      <div class="top-bar-end">
        {view.ahead.length > 0 && (
          <Tool name="Look ahead" icon={ball} run={() => setOpen("ahead")} />
        )}
        {seated && !table.finished && (
          <Tool name="Hint" icon={bulb} run={() => advice.value || hint()} />
        )}
        {seated && !stands && <Tool name="Undo" icon={back} run={undo} />}
        {seated && !table.finished && <Tool name="Tools" icon={hammer} run={openTools} />}
        <Tool
          name="Faster"
          icon={forward}
          pressed={hurried}
          run={() => prefer({ pace: hurried ? "normal" : "fast" })}
        />
        {table.format !== DUEL.id && (
          <Tool name="Rules" icon={book} run={() => openRules(table.format)} />
        )}
        <Tool name="Log" icon={scroll} run={() => setOpen("log")} />
        {inCompany.value && (
          <Tool name="Chat" icon={bubble} badge={unreadChat.value} run={() => setOpen("chat")} />
        )}
      </div>
      {open === "menu" && <Menu table={table} onClose={close} />}
      {open === "ahead" && <Ahead cards={view.ahead} onClose={close} />}
      {open === "chat" && (
        <Dialog title="At the table" onClose={close}>
          <Talk onPoint={close} />
        </Dialog>
      )}
      {open === "log" && (
        <Dialog title="Log" class="log-dialog" onClose={close}>
          <Log format={table.format} />
        </Dialog>
      )}
    </div>
  );
}
