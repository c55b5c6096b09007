import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

export const JSON_FILES = ".json,application/json";

interface Props {
  onFile(file: File): void;
  accept?: string;
  class?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

/** Opens the browser's file chooser. The same file can be chosen twice in a row. */
export function FileButton({ onFile, accept, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          currentTarget.value = "";
          if (file) onFile(file);
        }}
      />
    </>
  );
}
