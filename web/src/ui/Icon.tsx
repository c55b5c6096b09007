export interface Drawing {
  readonly box: string;
  readonly paths: readonly string[];
}

/** A drawing in the current text colour. It is decoration: the words beside it carry the meaning. */
export function Icon({ of, class: extra = "" }: { of: Drawing; class?: string }) {
  return (
    <svg class={`icon ${extra}`} viewBox={of.box} aria-hidden="true">
      {of.paths.map((path) => (
        <path key={path} d={path} />
      ))}
    </svg>
  );
}
