// The open pages, frames and popups that wait for notices.
import type { Browser } from "wxt/browser";
import type { Notice } from "../link/messages";
import { forgetTab } from "../link/tabs";
import { identify, type Sender } from "./senders";

export class Listeners {
  // A port counts from the moment it opens, so that no notice is lost while its sender is looked up.
  private readonly ports = new Map<Browser.runtime.Port, Promise<Sender | null>>();

  get any(): boolean {
    return this.ports.size > 0;
  }

  add(port: Browser.runtime.Port): void {
    this.ports.set(port, identify(port.sender ?? {}));
    port.onDisconnect.addListener(async () => {
      this.ports.delete(port);
      const tabId = port.sender?.tab?.id;
      // A content script names its port by its nonce.
      if (tabId !== undefined) await forgetTab(tabId, port.name);
    });
  }

  tell(notice: Notice, wanted: (sender: Sender) => boolean | Promise<boolean> = () => true): void {
    for (const [port, identified] of this.ports) {
      // Each message costs the page some time, and named ports draw nothing.
      if (notice.kind === "changed" && port.name) continue;
      void identified.then(async (sender) => {
        if (sender && (await wanted(sender)) && this.ports.has(port)) port.postMessage(notice);
      });
    }
  }
}
