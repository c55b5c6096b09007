import "./styles/fonts.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { arrive } from "./app/arrival";

arrive();
render(<App />, document.getElementById("app") as HTMLElement);
