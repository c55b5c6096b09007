import anvil from "icon:anvil";
import cards from "icon:card-pick";
import swords from "icon:crossed-swords";
import hydra from "icon:hydra";
import puzzle from "icon:puzzle";
import quill from "icon:quill-ink";
import { links } from "../app/route";
import { CHALLENGE, DUEL, isBuiltIn } from "../formats";
import { LibraryPanel } from "../library/LibraryPanel";
import type { FormatInfo } from "../protocol";
import { type Drawing, Icon } from "../ui/Icon";

interface WayProps {
  href: string;
  icon: Drawing;
  title: string;
  children: string;
}

function Way({ href, icon, title, children }: WayProps) {
  return (
    <a class="panel way-on" href={href}>
      <Icon of={icon} />
      <span>
        <strong>{title}</strong> {children}
      </span>
    </a>
  );
}

/** All that the host can do besides the five adventures and a campaign. */
export function Ways({ formats }: { formats: readonly FormatInfo[] }) {
  const added = formats.filter(({ id }) => !isBuiltIn(id));
  return (
    <div class="ways">
      <Way href={links.decks} icon={cards} title="My decks">
        Build a deck, or bring one that you have.
      </Way>
      <Way href={links.studio} icon={quill} title="Studio">
        Write your own cards, bosses and adventures.
      </Way>
      <Way href={links.generator} icon={anvil} title="Make an encounter">
        From a theme or a deck, tuned to your party.
      </Way>
      <Way href={links.setup(DUEL.id)} icon={swords} title={DUEL.title}>
        {DUEL.sentence}
      </Way>
      <Way href={links.setup(CHALLENGE.id)} icon={hydra} title={CHALLENGE.title}>
        {CHALLENGE.sentence}
      </Way>
      {added.map(({ id, title, blurb }) => (
        <Way key={id} href={links.setup(id)} icon={puzzle} title={title}>
          {blurb}
        </Way>
      ))}
      <LibraryPanel />
    </div>
  );
}
