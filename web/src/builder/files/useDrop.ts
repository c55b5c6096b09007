import { useState } from "preact/hooks";

/** Props that let an element take a dropped file, and mark it while one is held over it. */
export function useDrop(onFile: (file: File) => void) {
  const [over, setOver] = useState(false);
  const claim = (event: DragEvent) => {
    const isFile = !!event.dataTransfer?.types.includes("Files");
    if (isFile) event.preventDefault();
    if (isFile) event.stopPropagation();
    return isFile;
  };
  return {
    "data-dropping": over,
    onDragOver: (event: DragEvent) => setOver(claim(event)),
    onDragLeave: () => setOver(false),
    onDrop(event: DragEvent) {
      setOver(false);
      const file = claim(event) && event.dataTransfer?.files[0];
      if (file) onFile(file);
    },
  };
}
