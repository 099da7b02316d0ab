import { type Browser, browser } from "wxt/browser";
import { LinkError, messageOf } from "../link/errors";
import type { Link } from "../link/link";
import type { Answer, Message } from "../link/messages";
import { setTabState } from "../link/tabs";
import type { Listeners } from "./listeners";
import { identify, permits, type Sender } from "./senders";

export function route(link: Link, listeners: Listeners): void {
  async function act(message: Message, sender: Sender): Promise<unknown> {
    switch (message.kind) {
      case "status":
        return link.status();
      case "pair":
        return link.pair(message.code);
      case "call":
        return link.call(message.request);
      case "change":
        return link.change(message.change);
      case "announce":
        return sender.role === "content" && setTabState(sender.tabId, message.tab);
      case "own_account":
        return sender.role === "frame" && sender.account;
      case "open_dashboard":
        return void (await browser.tabs.create({
          url: `${browser.runtime.getURL("/dashboard.html")}#${message.page}`,
        }));
      case "relay": {
        const tabId = sender.role === "own_page" ? message.tabId : sender.tabId;
        const role = sender.role === "content" ? "frame" : "content";
        return listeners.tell(message.notice, (other) => other.role === role && other.tabId === tabId);
      }
    }
  }

  async function answer(message: Message, from: Browser.runtime.MessageSender): Promise<Answer> {
    try {
      const sender = await identify(from);
      if (!sender || !permits(sender, message))
        throw new LinkError("forbidden", "That is not allowed from here.");
      return { value: (await act(message, sender)) ?? null };
    } catch (error) {
      return { code: error instanceof LinkError ? error.code : "internal", message: messageOf(error) };
    }
  }

  browser.runtime.onMessage.addListener((message, from, respond) => {
    void answer(message, from).then(respond);
    return true;
  });
}
