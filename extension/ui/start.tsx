import { type ComponentChild, options, render } from "preact";
import "./theme.css";

export function start(view: ComponentChild): void {
  // Effects load the data, and by default they would wait a frame, or 35 ms in a hidden tab.
  options.requestAnimationFrame = (run) => queueMicrotask(run);
  render(view, document.body);
}
