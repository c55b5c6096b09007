import type { ComponentChildren } from "preact";
import { links } from "../app/route";

interface Props {
  class: string;
  format?: string;
  children: ComponentChildren;
}

/** A page in a format's mood, with the way back home. */
export function Page({ class: extra, format, children }: Props) {
  return (
    <div class={`page ${extra}`} data-format={format}>
      <nav>
        <a class="button quiet" href={links.home}>
          ‹ Manaquest
        </a>
      </nav>
      <main>{children}</main>
    </div>
  );
}
