// The readable tree: how the answers split a topic's friends, and where more answers would help.
import { useEffect, useRef, useState } from "preact/hooks";
import type { RuleNode } from "../../../link/protocol";
import { Card, Glyph } from "../layout";
import { countOf } from "../wording";
import { Rename } from "./circles";
import { CROSS, TICK } from "./controls";
import { FriendList, type OpenTopic } from "./friends";

/** Each answer can regrow the tree and renumber it, so a choice keeps the node as it was. */
interface Choice {
  node: RuleNode;
  /** The conditions that lead to the node, and which way each was taken. */
  path: { condition: RuleNode; side: number }[];
}

/** Area follows the share answered; shade, the share of those answers that were yes. */
function Disc({ rate, yes }: { rate: number; yes: number | null }) {
  const size = Math.sqrt(10 ** 2 + rate * (38 ** 2 - 10 ** 2));
  return (
    <span class="disc" aria-hidden="true">
      <span
        class={yes === null ? "unanswered" : ""}
        style={{ width: size, "--yes": `${100 * (yes ?? 0)}%` }}
      />
    </span>
  );
}

function answersOf(node: RuleNode): string {
  const [yes, no] = [node.answered_allow, node.answered_deny];
  if (!yes && !no) return "none answered";
  const share = Math.max(1, Math.round(100 * node.representative_rate));
  return `${share}% answered: ${yes.toLocaleString()} yes, ${no.toLocaleString()} no`;
}

interface BranchProps extends Choice {
  tree: RuleNode[];
  chosen?: RuleNode;
  choose(choice: Choice): void;
}

function Branch({ node, path, ...rest }: BranchProps) {
  const children = node.children.flatMap((id) => rest.tree[id] ?? []);
  const facts = [
    countOf(node.friends, "friend"),
    answersOf(node),
    !children.length && node.exceptions.length > 0 && countOf(node.exceptions.length, "exception"),
  ];
  return (
    <li>
      <button
        type="button"
        class="rule"
        aria-current={node === rest.chosen}
        onClick={() => rest.choose({ node, path })}
      >
        <Disc rate={node.representative_rate} yes={node.allow_share} />
        <span class="stack grow" style="--gap: 0">
          <bdi>{node.name}</bdi>
          <span class="facts soft small">{facts.map((fact) => fact && <span>{fact} </span>)}</span>
        </span>
        {!children.length && (
          <span class={`chip ${node.allow ? "nothing" : "mild"}`}>
            <Glyph path={node.allow ? TICK : CROSS} size={14} />
            {node.allow ? "May see" : "May not"}
          </span>
        )}
      </button>
      {children.length > 0 && (
        <ul>
          {children.map((child, side) => (
            <Branch key={child.id} node={child} path={[...path, { condition: child, side }]} {...rest} />
          ))}
        </ul>
      )}
    </li>
  );
}

function Legend() {
  return (
    <div class="rule-legend soft small">
      <p class="row">
        <Disc rate={0.3} yes={0} />
        <Disc rate={0.3} yes={0.5} />
        <Disc rate={0.3} yes={1} />
        Stronger colour: more of your answers were yes
      </p>
      <p class="row">
        <Disc rate={0} yes={null} />
        <Disc rate={0.25} yes={0} />
        <Disc rate={0.8} yes={0} />
        Larger: you answered for more of the group
      </p>
    </div>
  );
}

/** The same group in today's tree, even if its circle has been renamed. */
function find(tree: RuleNode[], path: Choice["path"]): RuleNode | undefined {
  const about = (node: RuleNode) => node.circle ?? node.name;
  return path.reduce((node, { condition, side }) => {
    const child = tree[node?.children[side] ?? -1];
    return child && about(child) === about(condition) ? child : undefined;
  }, tree[0]);
}

function Group({ topic, choice: { node, path } }: { topic: OpenTopic; choice: Choice }) {
  const circle = node.circle === null ? undefined : topic.circles.get(node.circle);
  const names = path.map(
    ({ condition }, depth) => (find(topic.tree, path.slice(0, depth + 1)) ?? condition).name,
  );
  return (
    <Card
      title={names.at(-1) ?? node.name}
      lead={names.length > 1 && names.slice(0, -1).join(" › ")}
      action={circle && <Rename circle={circle} />}
    >
      {node.exceptions.length > 0 && (
        <details>
          <summary>{countOf(node.exceptions.length, "exception")}, set differently from the rule</summary>
          <div class="stack">
            <FriendList topic={topic} ids={node.exceptions} />
          </div>
        </details>
      )}
      {node.unanswered.length > 0 && <p class="soft small">Not answered yet, the least sure first</p>}
      <FriendList topic={topic} ids={node.unanswered} empty="You have answered for everyone here." />
    </Card>
  );
}

export function Rules({ topic }: { topic: OpenTopic }) {
  const { tree } = topic;
  const [root] = tree;
  const [choice, setChoice] = useState(root && { node: root, path: [] as Choice["path"], turn: 0 });
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (choice?.turn) group.current?.focus();
  }, [choice]);
  if (!root || !choice) return null;
  return (
    <div class="rules">
      <Card
        title="Your answers as rules"
        lead={
          root.children.length
            ? "Choose a group to answer for the friends in it."
            : "No pattern yet. The rules branch once your answers differ between groups."
        }
      >
        <ul class="rule-tree" aria-label="Rules">
          <Branch
            tree={tree}
            node={root}
            path={[]}
            chosen={find(tree, choice.path)}
            choose={(next) => setChoice({ ...next, turn: choice.turn + 1 })}
          />
        </ul>
        <Legend />
      </Card>
      <section class="rule-group" ref={group} tabIndex={-1} aria-label="Chosen group">
        <Group key={choice.turn} topic={topic} choice={choice} />{" "}
      </section>
    </div>
  );
}
