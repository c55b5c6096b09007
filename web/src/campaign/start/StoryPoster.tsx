import type { ComponentChildren } from "preact";
import type { StoryInfo } from "../../protocol";
import { Landscape } from "../map/Landscape";
import "./start.css";

interface Props {
  story: StoryInfo;
  children: ComponentChildren;
}

export function StoryPoster({ story, children }: Props) {
  return (
    <div class="panel story-poster">
      <Landscape place={story.stages.at(-1)?.place ?? ""} />
      <div class="stacked">
        <h1>{story.title}</h1>
        <p class="tale">{story.blurb}</p>
        {children}
      </div>
    </div>
  );
}
