// The friend graph, by circle or by one topic's settings.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { FriendDot, FriendMap } from "../../../../link/protocol";
import { useCall } from "../../../hooks";
import { nameMatches } from "../../../question-kinds";
import { Card, Glyph, Ready } from "../../layout";
import { countOf } from "../../wording";
import { Search } from "../controls";
import { useEditor } from "../editor";
import { Friend, type OpenTopic, Person } from "../friends";
import { watchGestures, ZOOM_STEP } from "./gestures";
import { circleMark, MAY_NOT, MAY_SEE, type Mark, NO_CIRCLE } from "./marks";
import { Painter } from "./painter";
import type { Viewport } from "./viewport";

const MATCHES_SHOWN = 6;
const CIRCLES_IN_LEGEND = 16;
const CONTROLS: [label: string, icon: string, move: (view: Viewport) => void][] = [
  ["Zoom in", "M12 5v14M5 12h14", (view) => view.zoomBy(ZOOM_STEP)],
  ["Zoom out", "M5 12h14", (view) => view.zoomBy(1 / ZOOM_STEP)],
  ["Show everyone", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", (view) => view.reset()],
];

function Key({ mark, name, size }: { mark: Mark; name: string; size: number }) {
  return (
    <>
      <svg class="mark" width="12" height="12" viewBox="-1.25 -1.25 2.5 2.5" aria-hidden="true">
        <path d={mark.shape} fill={mark.colour} />
      </svg>
      <bdi class="clip">{name}</bdi>
      <span class="soft">{size.toLocaleString()}</span>
    </>
  );
}

interface LegendProps {
  map: FriendMap;
  bySetting: boolean;
  circle: number | null;
  single(circle: number | null): void;
}

function Legend({ map: { nodes, circles }, bySetting, circle, single }: LegendProps) {
  const plain = (mark: Mark, name: string, holds: (node: FriendDot) => boolean) =>
    nodes.some(holds) && (
      <li class="row">
        <Key mark={mark} name={name} size={nodes.filter(holds).length} />
      </li>
    );
  return (
    <ul class="map-legend small" aria-label="Legend">
      {bySetting ? (
        <>
          {plain(MAY_SEE, "May see", ({ allow }) => !!allow)}
          {plain(MAY_NOT, "May not", ({ allow }) => !allow)}
        </>
      ) : (
        <>
          {circles.slice(0, CIRCLES_IN_LEGEND).map(({ id, name, members }, place) => (
            <li key={id}>
              <button
                type="button"
                class="row"
                aria-pressed={circle === place}
                onClick={() => single(circle === place ? null : place)}
              >
                <Key mark={circleMark(place)} name={name} size={members.length} />
              </button>
            </li>
          ))}
          {circles.length > CIRCLES_IN_LEGEND && (
            <li class="row soft">and {countOf(circles.length - CIRCLES_IN_LEGEND, "smaller circle")}</li>
          )}
          {plain(NO_CIRCLE, "In no circle", ({ circle }) => circle === null)}
        </>
      )}
    </ul>
  );
}

function Picture({ map, topic, bySetting }: { map: FriendMap; topic?: OpenTopic; bySetting: boolean }) {
  const [selectedId, select] = useState<string>();
  const [circle, single] = useState<number | null>(null);
  const [search, setSearch] = useState("");
  const [painter, setPainter] = useState<Painter>();
  const lines = useRef<HTMLCanvasElement>(null);
  const dots = useRef<HTMLCanvasElement>(null);
  const nodes = useRef(map.nodes);
  nodes.current = map.nodes;

  useEffect(() => {
    if (!lines.current || !dots.current) return;
    const stop = new AbortController();
    const painter = new Painter(lines.current, dots.current, stop.signal);
    watchGestures(dots.current, painter, (place) => select(nodes.current[place]?.id), stop.signal);
    setPainter(painter);
    return () => stop.abort();
  }, []);

  const marks = useMemo(
    () => map.nodes.map((node) => (bySetting ? (node.allow ? MAY_SEE : MAY_NOT) : circleMark(node.circle))),
    [map, bySetting],
  );
  const selected = map.nodes.findIndex(({ id }) => id === selectedId);
  useEffect(
    () => painter?.show({ map, marks, selected, circle: bySetting ? null : circle }),
    [painter, map, marks, selected, circle, bySetting],
  );

  function goTo(node: FriendDot): void {
    select(node.id);
    setSearch("");
    dots.current?.focus();
    painter?.move((view) => Object.assign(view, { zoom: Math.max(view.zoom, 2), centre: node }));
  }

  const matches = search ? map.nodes.filter(({ name }) => nameMatches({ name, handle: null }, search)) : [];
  const node = map.nodes[selected];
  const friend = node && topic?.byId.get(node.id);
  return (
    <>
      <div class="row wrap">
        <Search label="Find a friend on the map" value={search} change={setSearch} />
        {matches.slice(0, MATCHES_SHOWN).map((match) => (
          <button type="button" key={match.id} onClick={() => goTo(match)}>
            <bdi>{match.name}</bdi>
          </button>
        ))}
        {search && !matches.length && <p class="soft">Nobody by that name.</p>}
      </div>
      <div class="friend-map">
        <canvas ref={lines} class="lines" />
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes its own keys */}
        <canvas
          ref={dots}
          role="application"
          tabIndex={0}
          aria-label={`Map of ${countOf(map.nodes.length, "friend")}. Arrow keys move it, plus and minus zoom, and Enter picks the friend in the middle.`}
        />
        <div class="map-controls stack tight">
          {CONTROLS.map(([label, icon, move]) => (
            <button
              type="button"
              key={label}
              aria-label={label}
              title={label}
              onClick={() => painter?.move(move)}
            >
              <Glyph path={icon} size={16} />
            </button>
          ))}
        </div>
        <section class="map-pick" aria-label="Chosen friend" aria-live="polite">
          {topic && friend ? (
            <Friend topic={topic} friend={friend} />
          ) : (
            node && (
              <Person
                person={{ name: node.name, handle: null }}
                about={map.circles[node.circle ?? -1]?.name ?? "In no circle"}
              />
            )
          )}
        </section>
      </div>
      <Legend map={map} bySetting={bySetting} circle={circle} single={single} />
      {map.edges.length < map.connections && (
        <p class="soft small">
          {map.edges.length.toLocaleString()} of {countOf(map.connections, "connection")} are drawn.
        </p>
      )}
    </>
  );
}

export function FriendMapCard({ topic }: { topic?: OpenTopic }) {
  const { account } = useEditor();
  const map = useCall({ type: "friend_map", account, topic: topic?.summary.id });
  const [bySetting, setBySetting] = useState(!!topic);
  return (
    <Card
      title="Map of your friends"
      lead={`Friends who know each other sit close together. Drag to move, scroll to zoom${topic ? ", and click a friend to set them" : ""}.`}
      action={
        topic && (
          <fieldset class="stance-picker" aria-label="Colour the map">
            {[true, false].map((choice) => (
              <button
                type="button"
                key={choice}
                aria-pressed={bySetting === choice}
                onClick={() => setBySetting(choice)}
              >
                {choice ? "By setting" : "By circle"}
              </button>
            ))}
          </fieldset>
        )
      }
    >
      <Ready of={map}>{(map) => <Picture map={map} topic={topic} bySetting={bySetting} />}</Ready>
    </Card>
  );
}
