import type { SiteSetting } from "../../../link/protocol";
import { usePicks } from "../../picks";
import { State, Unsure } from "../../planned-list";
import { Disclosure } from "../layout";
import type { Proposal } from "./confirm";

interface Props {
  setting: SiteSetting;
  propose(proposal: Proposal): void;
}

export function Setting({ setting, propose }: Props) {
  const { label, exposed_posts: exposed, mention } = setting;
  return (
    <li class="stack" style="--gap: 6px">
      <div class="row wrap">
        <h3 class="grow roomy">
          Your {label}: {setting.wanted}
        </h3>
        {setting.state === "impossible" ? (
          <span class="pill not_checked">Wanted, but not possible here</span>
        ) : (
          <State confirmed={setting.state === "confirmed"} />
        )}
      </div>
      <p>{setting.how}</p>
      <p class="soft small">
        {exposed ? (
          <a href="#fixes">
            {exposed} old {exposed === 1 ? "post stays" : "posts stay"} exposed
          </a>
        ) : (
          "No old post was found to give it away."
        )}
      </p>
      {mention && (
        <Disclosure summary="Tell them in a private mention">
          <Unsure names={setting.unsure} />
          <p>
            Start a post with these names, and choose “Private mention” as its audience. They will see each
            other, and the server's admins can read it.
          </p>
          <p class="quote">{mention}</p>
          <div>
            <button type="button" onClick={() => navigator.clipboard.writeText(mention)}>
              Copy the names
            </button>
          </div>
        </Disclosure>
      )}
      {setting.followers_to_remove.length > 0 && (
        <Disclosure summary="Remove some of those followers">
          <Removal setting={setting} propose={propose} />
        </Disclosure>
      )}
    </li>
  );
}

function Removal({ setting, propose }: Props) {
  const { picked, box } = usePicks(setting.followers_to_remove);
  const preview = (
    <>
      <p>
        <bdi>{picked.map(({ name, handle }) => `${name} (${handle})`).join(", ")}</bdi>
      </p>
      <Unsure names={setting.unsure.filter((name) => picked.some((person) => person.name === name))} />
      <p class="callout serious">
        <strong>This cannot be undone.</strong> Only they can choose to follow you again. They can still read
        your public posts.
      </p>
    </>
  );
  const actions = picked.map(({ id }) => ({ kind: "remove_follower", target: id }) as const);
  return (
    <>
      <Unsure names={setting.unsure} />
      <ul class="pick-list">
        {setting.followers_to_remove.map((person) => (
          <li key={person.id}>
            <label class="row">
              <input {...box(person)} />
              <span class="clip">
                <bdi>{person.name}</bdi> <span class="soft small">{person.handle}</span>
              </span>
            </label>
          </li>
        ))}
      </ul>
      <div>
        <button
          type="button"
          disabled={!picked.length}
          onClick={() =>
            propose({
              title: "Remove these followers?",
              preview,
              actions,
              verb: "Remove them",
              cannotBeUndone: true,
            })
          }
        >
          Preview removal
        </button>
      </div>
    </>
  );
}
