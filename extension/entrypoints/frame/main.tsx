import { worker } from "../../link/messages";
import { DraftFrame } from "../../ui/frame/draft";
import { ListsFrame } from "../../ui/frame/lists";
import { PostFrame } from "../../ui/frame/post";
import { PromptFrame } from "../../ui/frame/prompt";
import { start } from "../../ui/start";

const parameters = new URLSearchParams(location.search);

// The worker refuses a frame that does not hold its tab's nonce, which then stays blank.
worker.ownAccount().then(
  (account) => {
    const view = parameters.get("view");
    if (view === "post") start(<PostFrame account={account} post={parameters.get("post") ?? ""} />);
    else if (view === "draft") start(<DraftFrame account={account} />);
    else if (view === "lists") start(<ListsFrame account={account} />);
    else start(<PromptFrame account={account} />);
  },
  () => {},
);
