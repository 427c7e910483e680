import { render } from "preact";
import { App } from "./App";
import "./style/page.css";
import "./style/controls.css";
import "./style/views.css";

render(<App />, document.getElementById("app") as HTMLElement);
