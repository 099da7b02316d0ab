// Words are shown only in frames of the extension's origin, each at a size that depends on its view alone.
import { browser } from "wxt/browser";
import type { FrameView } from "../link/messages";

const SIZES: Record<FrameView, [number, number]> = {
  post: [400, 480],
  prompt: [380, 300],
  draft: [380, 400],
  lists: [360, 460],
};
const MARGIN = 12;

const open = new Set<Frame>();

export class Frame {
  private readonly host = document.createElement("div");
  private readonly iframe = document.createElement("iframe");
  private readonly size: [number, number];

  constructor(
    private readonly view: FrameView,
    parameters: Record<string, string>,
  ) {
    this.size = SIZES[view];
    this.iframe.src = `${browser.runtime.getURL("/frame.html")}?${new URLSearchParams({ view, ...parameters })}`;
    this.iframe.title = "WhoSees";
    this.iframe.style.cssText = "display:block;width:100%;height:100%;border:0";
    this.host.attachShadow({ mode: "closed" }).append(this.iframe);
    this.host.dataset.whosees = view;
    // The top layer is above the site's own dialogs, and outside its transforms and filters.
    this.host.popover = "manual";
    this.place();
    document.documentElement.append(this.host);
    this.host.showPopover();
    open.add(this);
    Frame.makeWay();
  }

  /** Beside the box, on a side with room, or else in the bottom corner. */
  place(beside?: DOMRect): void {
    const { clientWidth, clientHeight } = document.documentElement;
    const width = Math.min(this.size[0], clientWidth - 2 * MARGIN);
    const height = Math.min(this.size[1], clientHeight - 2 * MARGIN);
    const sides = beside ? [beside.right + MARGIN, beside.left - MARGIN - width] : [];
    const left = sides.find((x) => x >= MARGIN && x + width <= clientWidth - MARGIN);
    const position =
      beside && left !== undefined
        ? `left:${left}px;top:${Math.max(MARGIN, Math.min(beside.top, clientHeight - MARGIN - height))}px`
        : `inset-inline-end:${MARGIN}px;bottom:${MARGIN}px`;
    this.host.style.cssText = `all:initial;display:block;position:fixed;${position};width:${width}px;height:${height}px;
      overflow:hidden;border-radius:14px;box-shadow:0 0 0 1px #8885,0 12px 40px #0005`;
    Frame.makeWay();
  }

  /** The question can wait, so it steps aside for any other frame. */
  private static makeWay(): void {
    for (const frame of open)
      if (frame.view === "prompt") frame.host.style.display = open.size > 1 ? "none" : "block";
  }

  focus(): void {
    this.iframe.focus();
    // Loading moves the frame to another process, which can lose the keyboard on the way.
    this.iframe.onload = () => {
      if (document.activeElement !== this.host) return;
      // Focusing what seems to have the focus already does nothing.
      window.focus();
      this.iframe.blur();
      this.iframe.focus();
    };
  }

  remove(): void {
    this.host.remove();
    open.delete(this);
    Frame.makeWay();
  }
}
