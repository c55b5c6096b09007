import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { encode } from "uqr";

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3, ecc: "M" });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code">
      <path d={squares.join("")} />
    </svg>
  );
}

interface Props {
  label: string;
  link: string;
  /** Whether another device can follow the link. */
  scannable: boolean;
  children: ComponentChildren;
}

export function ShareLink({ label, link, scannable, children }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => setCopied(false), [link]);
  function copy() {
    field.current?.select();
    // The clipboard's own interface is withheld from plain HTTP, as on a home network.
    setCopied(document.execCommand("copy"));
  }
  return (
    <div class="share-link">
      {scannable && <QrCode text={link} />}
      <div>
        {children}
        <div class="share-link-field">
          <input
            ref={field}
            aria-label={label}
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <button type="button" class="button" aria-live="polite" onClick={copy}>
            {copied ? "Copied" : "Copy"}
          </button>
        </div>
      </div>
    </div>
  );
}
