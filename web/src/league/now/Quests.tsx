import { useState } from "preact/hooks";
import { useAction } from "../../app/useAction";
import type { QuestChoice } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { Segments } from "../../ui/Segments";
import { count } from "../../ui/words";
import type { Part } from "../dialogs";

const REWARDS = { gold: "For gold", cards: "For cards from the stack" };

export function Quests({ season }: Part) {
  const [reward, setReward] = useState<QuestChoice["reward"]>("gold");
  const { run, busy, error } = useAction();
  const [task] = season.tasksTo("quest");
  if (!task) {
    const deciding = season.bouts.every(({ status }) => status === "over");
    return deciding ? <p class="waiting">The others are deciding.</p> : null;
  }
  const { seat } = task;
  const choose = (challenge: string) =>
    busy || run(() => season.deeds.quest(seat, { challenge, reward }));
  return (
    <>
      <h2>{season.isYou(seat) ? "Do you" : `Does ${season.nameOf(seat)}`} take a quest?</h2>
      <Segments label="Reward" options={REWARDS} value={reward} onChange={setReward} />
      <ul class="chores">
        {season.quests.map((quest) => (
          <li key={quest.id} class="chore">
            <p>
              <strong>{quest.title}</strong>
              <span class="muted">{quest.blurb}</span>
              <span>
                Stake {season.quest_stake}, to win{" "}
                {reward === "gold" ? `${quest.reward} gold` : count(quest.reward, "card")}.
              </span>
            </p>
            <button type="button" class="button" onClick={() => choose(quest.id)}>
              Take it<span class="spoken">: {quest.title}</span>
            </button>
          </li>
        ))}
      </ul>
      <Failure text={error} />
      <div class="button-row">
        <button type="button" class="button primary" onClick={() => choose("")}>
          No quest this round
        </button>
      </div>
    </>
  );
}
