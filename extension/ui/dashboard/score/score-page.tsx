// The score tree, from the whole person down to the words.
import { useRef } from "preact/hooks";
import type { AccountKey, FactLabel, ScoreTree, ValueNode } from "../../../link/protocol";
import { useCall } from "../../hooks";
import { points } from "../../levels";
import { LevelIcon } from "../../parts";
import { Evidence, useVerdict, Verdicts } from "../evidence";
import { fixesFor, treePath } from "../handover";
import { Disclosure, PageHeading, Ready } from "../layout";
import type { PageProps } from "../routes";
import { ScoreRow } from "../score-row";
import { countOf, dateOf, factKey } from "../wording";
import { type Branch, branchesOf, trailTo } from "./branches";
import { PaperNumbers, PublishedScores } from "./published";
import { Sensitivity } from "./sensitivity";
import { Sunburst } from "./sunburst";
import "./score.css";

export function ScorePage({ account }: PageProps) {
  const tree = useCall({ type: "tree", account: account.key });
  return (
    <>
      <PageHeading
        title="What you reveal"
        lead="Choose an area, and keep going to reach the very words that give it away."
      />
      <Ready of={tree}>{(tree) => <Explorer account={account.key} tree={tree} />}</Ready>
      <div class="card">
        <Disclosure summary="For the curious: other published scores">
          <PublishedScores account={account.key} />
        </Disclosure>
      </div>
    </>
  );
}

function Explorer({ account, tree }: { account: AccountKey; tree: ScoreTree }) {
  const [path, setPath] = treePath.useState();
  const heading = useRef<HTMLHeadingElement>(null);
  const root = branchesOf(tree);
  const trail = trailTo(root, path);
  const here = trail.at(-1) ?? root;
  // An attribute fills the picture only when its values need the room.
  const hub = trail.findLast((branch, depth) => depth < 2 || branch.children.length > 4) ?? root;
  function open(path: string[]): void {
    setPath(path);
    // The pressed row is about to go, and would take the keyboard with it.
    heading.current?.focus();
  }
  return (
    <div class="explorer">
      <figure class="card stack">
        <Sunburst hub={hub} chosen={here} open={open} />
        <figcaption class="legend soft small">
          <span class="serious">Serious</span>
          <span class="mild">Worth a look</span>
          <span class="nothing">Nothing exposed</span>
          Wider means more exposed.
        </figcaption>
      </figure>
      <section class="card stack" aria-label="Details">
        {trail.length > 1 && (
          <nav class="trail row wrap" aria-label="Levels above">
            {trail.slice(0, -1).map(({ path, label }) => (
              <button type="button" class="quiet" key={path.length} onClick={() => open(path)}>
                {label}
              </button>
            ))}
          </nav>
        )}
        <div class="row finding-title">
          <LevelIcon level={here.level} size={26} />
          <h2 class="grow" ref={heading} tabIndex={-1}>
            <bdi>{here === root ? "All areas" : here.label}</bdi>
          </h2>
          <span class={`chip ${here.level}`}>{points(here.exposure)} of 100</span>
        </div>
        <Details key={here.path.join()} account={account} tree={tree} here={here} open={open} />
      </section>
    </div>
  );
}

interface DetailsProps {
  account: AccountKey;
  tree: ScoreTree;
  here: Branch;
  open(path: string[]): void;
}

function Details({ account, tree, here, open }: DetailsProps) {
  const { path, children } = here;
  const dimension = tree.dimensions.find(({ id }) => id === path[0]);
  const attribute = dimension?.attributes.find(({ id }) => id === path[1]);
  const value = attribute?.values.find(({ fact }) => fact.value === path[2]);
  const node = value ?? attribute ?? dimension;
  const unfound = attribute ? [] : (dimension?.attributes ?? []).filter(({ values }) => !values.length);
  return (
    <>
      {dimension && <p class="soft">{attribute?.values[0]?.fact.harm ?? dimension.harm}</p>}
      {children.length > 0 && (
        <ul class="score-rows">
          {children.map((child) => (
            <ScoreRow key={child.path.at(-1)} {...child} open={() => open(child.path)} />
          ))}
        </ul>
      )}
      {unfound.length > 0 && (
        <p class="soft small">
          Nothing found in the text about: {unfound.map(({ label }) => label).join("; ")}.
        </p>
      )}
      {value ? (
        <Value account={account} value={value} />
      ) : (
        <>
          {!!attribute?.more_values && <p class="soft small">And {attribute.more_values} lesser ones.</p>}
          {attribute?.dismissed.map((fact) => (
            <Dismissed key={factKey(fact)} account={account} fact={fact} />
          ))}
        </>
      )}
      {node && (
        <div class="callout">
          <Sensitivity
            label="How private is this to you?"
            reason={attribute?.reason}
            path={path}
            node={node}
          />
        </div>
      )}
      <PaperNumbers paper={(node ?? tree).paper} value={value} />
    </>
  );
}

function Value({ account, value }: { account: AccountKey; value: ValueNode }) {
  const { fact, support, last_seen } = value;
  const about = [
    value.sureness,
    support > 0 &&
      `Found in ${countOf(support, "place")}${last_seen ? `, last on ${dateOf(last_seen)}` : ""}`,
    value.accepted && "You are fine sharing this",
  ];
  return (
    <>
      <p>
        {about.filter(Boolean).join(". ")}. {value.note}
      </p>
      <Evidence account={account} fact={fact} />
      <div class="row wrap">
        {value.exposure > 0 && support > 0 && (
          <button type="button" class="primary" onClick={() => fixesFor(fact)}>
            How to fix it
          </button>
        )}
        <Verdicts account={account} fact={fact} accepted={value.accepted} />
      </div>
    </>
  );
}

function Dismissed(about: { account: AccountKey; fact: FactLabel }) {
  const give = useVerdict(about);
  return (
    <div class="row small">
      <span class="grow soft">
        You said that “<bdi>{about.fact.value_label}</bdi>” is wrong.
      </span>
      <button type="button" class="quiet" onClick={give(null, "wrong")}>
        Count it again
      </button>
    </div>
  );
}
