import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../app/api";
import type { Decklist, ExportRequest } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Segments } from "../../ui/Segments";
import { decksApi } from "../api";
import "./files.css";

type Kind = ExportRequest["kind"];

const KINDS: Record<Kind, string> = {
  arena: "Arena",
  mtgo: "MTGO",
  cockatrice: "Cockatrice",
  csv: "CSV",
};

interface Written {
  readonly text: string;
  readonly name: string;
  readonly address: string;
}

async function write(deck: Decklist, kind: Kind): Promise<Written> {
  const response = await decksApi.export({ deck, kind });
  const name = response.headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? "deck";
  const file = await response.blob();
  const text = await file.text();
  return { text, name: decodeURIComponent(name), address: URL.createObjectURL(file) };
}

export function ExportDialog({ deck, onClose }: { deck: Decklist; onClose: () => void }) {
  const [kind, setKind] = useState<Kind>("arena");
  const [{ file, error }, setState] = useState<{ file?: Written; error?: string }>({});
  const [copied, setCopied] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    let wanted = true;
    setState({});
    setCopied("");
    write(deck, kind).then(
      (file) => wanted && setState({ file }),
      (failure) => wanted && setState({ error: messageOf(failure) }),
    );
    return () => {
      wanted = false;
    };
  }, [kind]);
  useEffect(() => () => file && URL.revokeObjectURL(file.address), [file]);

  /** A page on the local network is no secure context, so it has only the older way to copy. */
  async function copy() {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(file?.text ?? "");
      setCopied("Copied.");
    } catch {
      setCopied(document.execCommand("copy") ? "Copied." : "It is selected: copy it by hand.");
    }
  }

  return (
    <Dialog title="Export" class="export-dialog" onClose={onClose}>
      <Segments label="Export for" options={KINDS} value={kind} onChange={setKind} />
      <Failure text={error} />
      <textarea ref={box} aria-label="Exported deck" readOnly rows={12} value={file?.text ?? ""} />
      <div class="button-row">
        <p role="status">{copied}</p>
        <button type="button" class="button" disabled={!file} onClick={copy}>
          Copy
        </button>
        <a class="button primary" href={file?.address} download={file?.name} aria-disabled={!file}>
          Download
        </a>
      </div>
    </Dialog>
  );
}
