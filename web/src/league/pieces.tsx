import quill from "icon:quill-ink";
import coins from "icon:two-coins";
import robot from "icon:vintage-robot";
import { Fragment } from "preact";
import { Mention } from "../cards/Mention";
import { WholeCard } from "../cards/WholeCard";
import type { LeaguePlayer } from "../protocol";
import { Icon } from "../ui/Icon";
import type { Season } from "./season";

export function Gold({ amount }: { amount: number }) {
  return (
    <span class="gold">
      <Icon of={coins} /> {amount}
      <span class="spoken"> gold</span>
    </span>
  );
}

const MARKS = { bot: robot, paper: quill, you: undefined, friend: undefined };

export function PlayerName({ player }: { player: LeaguePlayer }) {
  const mark = MARKS[player.played_by];
  return (
    <span class="player-name" data-you={player.played_by === "you"}>
      {player.name}
      {mark && <Icon of={mark} />}
      {player.played_by !== "friend" && <span class="spoken"> ({player.played_by})</span>}
    </span>
  );
}

export function ShownCard({ season, name }: { season: Season; name: string }) {
  const { card } = season.card(name);
  return (
    <Mention card={card} class="piece">
      <WholeCard card={card} />
    </Mention>
  );
}

export function CardNames({ season, names }: { season: Season; names: readonly string[] }) {
  return names.map((name, at) => (
    <Fragment key={at}>
      {at > 0 && " · "}
      <Mention card={season.card(name).card} />
    </Fragment>
  ));
}
