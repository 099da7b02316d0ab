import type { AccountView } from "../../../link/protocol";
import { useCall } from "../../hooks";
import { usePicks } from "../../picks";
import { saveFile } from "../../save";
import { Quote } from "../evidence";
import { Card } from "../layout";
import { Pager, usePages } from "../pager";
import type { Proposal } from "./confirm";

export function Deletion({ account, propose }: { account: AccountView; propose(proposal: Proposal): void }) {
  const pages = usePages(20);
  const { value } = useCall({ type: "posts_to_delete", account: account.key, page: pages.page });
  const { picked, box } = usePicks(value?.posts ?? []);
  const copy = picked.map(({ text, excerpt }) => ({ text, written: excerpt.created_at, url: excerpt.url }));
  const proposal: Proposal = {
    title: "Delete these posts?",
    preview: (
      <>
        {picked.map(({ id, text }) => (
          <p key={id} class="quote" dir="auto">
            {text}
          </p>
        ))}
        <p class="callout serious">
          <strong>This cannot be undone.</strong> Save a copy first. It holds the words but not the pictures,
          and is not encrypted. Copies that others have made stay.
        </p>
      </>
    ),
    actions: picked.map(({ id }) => ({ kind: "delete_post", target: id })),
    first: { label: "Save a copy", run: () => saveFile("deleted-posts.json", JSON.stringify(copy, null, 1)) },
    verb: "Delete them",
    cannotBeUndone: true,
  };
  return (
    <Card
      title="Delete old posts"
      lead={
        value?.total
          ? "These give away something serious, or something you would not tell everyone."
          : "No post was found that needs deleting."
      }
    >
      <ul class="stack">
        {value?.posts.map((post) => (
          <li key={post.id}>
            <Quote excerpt={post.excerpt}>
              <label class="row">
                <input {...box(post)} />
                Delete this post
              </label>
            </Quote>
          </li>
        ))}
      </ul>
      <Pager pages={pages} total={value?.total ?? 0} />
      {!!value?.total && (
        <div>
          <button type="button" disabled={!picked.length} onClick={() => propose(proposal)}>
            Preview deletion
          </button>
        </div>
      )}
    </Card>
  );
}
