import { useRequest } from "../app/useRequest";
import { Failure } from "../ui/Failure";
import { Page } from "../ui/Page";
import { studioApi } from "./api";
import { Editor } from "./editor/Editor";
import { Workpiece } from "./editor/workpiece";
import { Shelf } from "./shelf/Shelf";

function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** With no `name`, the list of files. */
export function StudioPage({ name }: { name: string }) {
  const { value, error, reload } = useRequest(async () => {
    const opening = name ? Workpiece.open(decoded(name)) : undefined;
    const [kinds, piece] = await Promise.all([studioApi.kinds(), opening]);
    return { kinds, piece };
  });
  if (value?.piece) return <Editor kinds={value.kinds} piece={value.piece} />;
  return (
    <Page class="studio">
      <Failure text={error} retry={reload} />
      {value && <Shelf kinds={value.kinds} />}
    </Page>
  );
}
