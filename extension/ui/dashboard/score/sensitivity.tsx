// The user's say in how sensitive something is, at any level of the tree.
import { useId, useState } from "preact/hooks";
import type { ScorePreferences } from "../../../link/protocol";
import { useAction } from "../../hooks";
import { points } from "../../levels";
import { Trouble } from "../../parts";
import { editSettings } from "../settings";

interface SliderProps {
  label: string;
  hint?: string;
  value: number;
  range?: { min: number; max: number; step: number };
  /** Changes the preferences in place. No value means the default. */
  write(score: ScorePreferences, value?: number): void;
  resettable?: boolean;
}

export function editScore(edit: (score: ScorePreferences) => void): Promise<unknown> {
  return editSettings(({ score = {} }) => {
    edit(score);
    return { score };
  });
}

export function Slider({ label, hint, value, range, write, resettable }: SliderProps) {
  // Held while the slider has the keyboard, so that a slow reply does not pull it back.
  const [moved, setMoved] = useState<number>();
  const { act, error } = useAction();
  const id = useId();
  const save = (value?: number) => act(() => editScore((score) => write(score, value)));
  return (
    <div class="slider">
      <div class="about">
        <label for={id}>{label}</label>
        {hint && (
          <p class="soft small" id={`${id}-hint`}>
            {hint}
          </p>
        )}
        <Trouble message={error} />
      </div>
      <div class="row">
        <input
          id={id}
          type="range"
          {...(range ?? { min: 0, max: 100, step: 5 })}
          value={moved ?? value}
          aria-describedby={hint ? `${id}-hint` : undefined}
          onInput={(event) => setMoved(event.currentTarget.valueAsNumber)}
          onChange={(event) => save(event.currentTarget.valueAsNumber)}
          onBlur={() => setMoved(undefined)}
        />
        <strong aria-hidden="true">{moved ?? value}</strong>
        <span class="reset">
          {resettable && (
            <button type="button" class="quiet" aria-label={`Reset: ${label}`} onClick={() => save()}>
              Reset
            </button>
          )}
        </span>
      </div>
    </div>
  );
}

/** The table of settings that holds a node's own, and the node's name in it. */
function placeOf(
  score: ScorePreferences,
  [dimension = "", attribute, value]: string[],
): [Record<string, number>, string] {
  if (attribute === undefined) return [score.dimensions ?? {}, dimension];
  if (value === undefined) return [score.attributes ?? {}, attribute];
  const table = { ...score.values?.[attribute] };
  score.values = { ...score.values, [attribute]: table };
  return [table, value];
}

interface Props {
  label: string;
  reason?: string;
  path: string[];
  node: { sensitivity: number; sensitivity_is_set: boolean };
}

export function Sensitivity({ label, reason, path, node }: Props) {
  function write(score: ScorePreferences, value?: number): void {
    const [table, name] = placeOf(score, path);
    if (value === undefined) delete table[name];
    else table[name] = value / 100;
  }
  return (
    <Slider
      label={label}
      hint={reason}
      value={points(node.sensitivity)}
      write={write}
      resettable={node.sensitivity_is_set}
    />
  );
}
