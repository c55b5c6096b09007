import dice from "icon:rolling-dices";
import { useId, useState } from "preact/hooks";
import { Symbols } from "../../cards/Symbols";
import type { ClassInfo, StoryInfo } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { CardList } from "../cards";
import { Portrait } from "./Portrait";
import "./hero-form.css";

const NAME_LETTERS = 40;
const NAMES = `Wren Osric Tamsin Bram Isolde Corwin Maud Perrin Sabeth Hob Elowen Garrick Nessa Fenn
  Odile Tobit Ysolt Dunstan Linnet Rafe Avice Jory Merrin Hale Petra Quill Senna Ulric`.split(
  /\s+/,
);

function freeName(taken: readonly string[]): string {
  const free = NAMES.filter((name) => !taken.includes(name));
  return free[Math.floor(Math.random() * free.length)] ?? "";
}

/** A character in the making. It starts with a name, and a class that the party lacks. */
export function useHero(story: StoryInfo, party: readonly { name: string; class_id: string }[]) {
  const taken = party.map(({ name }) => name);
  const [name, setName] = useState(() => freeName(taken));
  const [classId, setClass] = useState("");
  const chosen = (story.classes.find(({ id }) => id === classId) ??
    story.classes.find(({ id }) => !party.some((each) => each.class_id === id)) ??
    story.classes[0]) as ClassInfo;
  return { name, chosen, setName, setClass, reroll: () => setName(freeName([...taken, name])) };
}

export function HeroForm({ story, hero }: { story: StoryInfo; hero: ReturnType<typeof useHero> }) {
  const group = useId();
  const { chosen } = hero;
  return (
    <div class="hero-form">
      <div class="hero-name">
        <label class="name-field">
          Character's name
          <input
            required
            maxLength={NAME_LETTERS}
            autocomplete="off"
            value={hero.name}
            onInput={(event) => hero.setName(event.currentTarget.value)}
          />
        </label>
        <button type="button" class="button" aria-label="Another name" onClick={hero.reroll}>
          <Icon of={dice} />
        </button>
      </div>
      <div class="classes" role="radiogroup" aria-label="Class">
        {story.classes.map((each) => (
          <label key={each.id}>
            <input
              type="radio"
              name={group}
              aria-label={each.title}
              checked={each === chosen}
              onChange={() => hero.setClass(each.id)}
            />
            <Portrait story={story} of={each} />
            <strong>{each.title}</strong>
            <span>
              <Symbols text={each.colors.replace(/./g, "{$&}")} />
            </span>
          </label>
        ))}
      </div>
      <div class="class-preview">
        <p class="tale">{chosen.blurb}</p>
        <CardList story={story} cards={chosen.deck} />
      </div>
    </div>
  );
}
