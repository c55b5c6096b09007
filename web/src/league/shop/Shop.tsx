import compass from "icon:compass";
import { useAction } from "../../app/useAction";
import type { ShopOffer } from "../../protocol";
import { confirmFirst } from "../../ui/ConfirmDialog";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/words";
import { leagues } from "../api";
import type { Part } from "../dialogs";
import { Gold, ShownCard } from "../pieces";
import { Queue } from "./Queue";
import "./shop.css";

const wordsFor = ({ name, size }: ShopOffer) =>
  name || (size === 1 ? "The top card" : count(size, "card"));

export function Shop({ season, open }: Part) {
  const { shop } = season;
  const { run, busy, error } = useAction();
  const [task] = season.tasksTo("shop");
  const gold = task ? season.player(task.seat).gold : 0;
  const own = task?.seat ?? season.holdings[0]?.seat;
  const of = (...kinds: ShopOffer["kind"][]) => shop.offers.filter((e) => kinds.includes(e.kind));

  async function send(offer: ShopOffer | null, warned = false) {
    if (!task) throw new Error("Wait for your turn.");
    const turn = season.ledger.length;
    const { ledger } = await season.deeds.shop(task.seat, { turn, offer, warned });
    const cards = ledger[turn]?.cards ?? [];
    if (offer?.kind === "bundle") open({ kind: "bundle", seat: task.seat, cards });
  }
  function buy(offer: ShopOffer) {
    const short = offer.kind === "bundle" && offer.size > shop.stack;
    if (!short || offer.price > gold) return run(() => send(offer));
    confirmFirst({
      title: "The stack is short",
      text: `It has only ${count(shop.stack, "card")} left, and the bundle still costs ${offer.price} gold.`,
      verb: "Buy what is left",
      act: () => send(offer, true),
    });
  }
  const price = (offer: ShopOffer) => {
    const able = Boolean(task) && offer.price <= gold;
    return (
      <button
        type="button"
        class="button price"
        aria-disabled={!able}
        onClick={() => busy || buy(offer)}
      >
        <span class="spoken">Buy </span>
        <span class={offer.name ? "spoken" : "bundle-size"}>{wordsFor(offer)}</span>
        <span class="spoken"> for </span>
        <Gold amount={offer.price} />
      </button>
    );
  };
  const forSale = (offer: ShopOffer) => (
    <li key={offer.kind === "shop" ? offer.price : offer.name}>
      <ShownCard key={offer.name} season={season} name={offer.name} />
      {price(offer)}
    </li>
  );

  return (
    <>
      <Queue season={season} />
      <div class="counter">
        <div class="the-stack" data-empty={shop.stack === 0}>
          <div class="stack-back">
            <Icon of={compass} />
            <strong>{shop.stack}</strong> in the stack
          </div>
          <div class="bundles">{of("bundle").map(price)}</div>
        </div>
        <ul class="shop-row" aria-label="The shop">
          {of("shop").toReversed().map(forSale)}
        </ul>
      </div>
      <Failure text={error} />
      <div class="button-row">
        {own !== undefined && (
          <a class="button" href={leagues.deckPage(season.id, own)}>
            See {season.isYou(own) ? "your" : `${season.nameOf(own)}'s`} cards
          </a>
        )}
        <button
          type="button"
          class="button primary"
          aria-disabled={!task}
          onClick={() => busy || run(() => send(null))}
        >
          Pass
        </button>
      </div>
      {of("hero", "emblem").length > 0 && (
        <details>
          <summary>Heroes and emblems</summary>
          <p class="muted">
            They start each game in play, and are never anted. You may own two heroes and one
            emblem.
          </p>
          <ul class="wares">
            {["hero" as const, "emblem" as const]
              .flatMap((kind) => of(kind).sort((a, b) => a.price - b.price))
              .map(forSale)}
          </ul>
        </details>
      )}
    </>
  );
}
