import type { AttributeNode, DimensionNode, ScorePreferences, ScoreTree } from "../../../link/protocol";
import { useAction, useCall } from "../../hooks";
import { points } from "../../levels";
import { Trouble } from "../../parts";
import { Card, Choice, Disclosure, Figures, PageHeading, Ready } from "../layout";
import type { PageProps } from "../routes";
import { editSettings } from "../settings";
import { useUndoable } from "../undo";
import { countOf } from "../wording";
import { editScore, Sensitivity, Slider } from "./sensitivity";

export function SensitivityPage({ account }: PageProps) {
  const tree = useCall({ type: "tree", account: account.key });
  return (
    <>
      <PageHeading
        title="What matters to you"
        lead="Say how private each area is to you, from 0 (anyone may know) to 100 (very private). A setting covers everything under it that has none of its own, on all your accounts."
      />
      <Ready of={tree}>
        {(tree) => (
          <>
            <Card
              title="Areas of life"
              lead={`With these settings, this account's exposure is ${points(tree.exposure)} of 100.`}
              action={<ResetAll preferences={tree.preferences} />}
            >
              <ul class="rows">
                {tree.dimensions.map((dimension) => (
                  <Dimension key={dimension.id} dimension={dimension} />
                ))}
              </ul>
            </Card>
            <div class="card">
              <Disclosure summary="For the curious: the formula">
                <Formula tree={tree} />
              </Disclosure>
            </div>
          </>
        )}
      </Ready>
    </>
  );
}

function ResetAll({ preferences }: { preferences: ScorePreferences }) {
  const perform = useUndoable();
  const use = (score: ScorePreferences) => () => editSettings(() => ({ score }));
  return (
    <button
      type="button"
      onClick={() =>
        perform({ done: "All are back at their defaults.", run: use({}), undo: use(preferences) })
      }
    >
      Reset all
    </button>
  );
}

function Dimension({ dimension }: { dimension: DimensionNode }) {
  const { id, label, harm, attributes } = dimension;
  const own = attributes
    .flatMap((one) => [one, ...one.values])
    .filter((one) => one.sensitivity_is_set).length;
  return (
    <li class="stack" style="--gap: 4px">
      <Sensitivity label={label} reason={harm} path={[id]} node={dimension} />
      <Disclosure summary={`${countOf(attributes.length, "detail")}${own ? `, ${own} set by you` : ""}`}>
        <ul class="stack nested" style="--gap: 12px">
          {attributes.map((attribute) => (
            <Attribute key={attribute.id} path={[id, attribute.id]} attribute={attribute} />
          ))}
        </ul>
      </Disclosure>
    </li>
  );
}

function Attribute({ path, attribute }: { path: string[]; attribute: AttributeNode }) {
  const { label, reason, default_sensitivity, values } = attribute;
  return (
    <li class="stack" style="--gap: 4px">
      <Sensitivity
        label={label}
        reason={`${reason} Usually ${points(default_sensitivity)}.`}
        path={path}
        node={attribute}
      />
      {values.length > 0 && (
        <Disclosure summary={countOf(values.length, "finding")}>
          <div class="stack nested">
            {values.map((value) => (
              <Sensitivity
                key={value.fact.value}
                label={value.fact.value_label}
                path={[...path, value.fact.value]}
                node={value}
              />
            ))}
          </div>
        </Disclosure>
      )}
    </li>
  );
}

function Formula({ tree }: { tree: ScoreTree }) {
  const { formula = "product", midpoint = 0, steepness = 1 } = tree.preferences;
  const { act, error } = useAction();
  return (
    <>
      <p class="soft">
        The PScore paper multiplies sensitivity, visibility and confidence. A logistic curve then plays down
        small results and plays up large ones. This changes the paper's privacy score, not your exposure.
      </p>
      <Choice
        label="Formula"
        options={{ product: "Product", logistic: "Logistic" }}
        chosen={formula}
        choose={(formula) => act(() => editScore((score) => Object.assign(score, { formula })))}
      />
      {formula === "logistic" && (
        <>
          <Slider
            label="Midpoint"
            hint="Where the curve rises fastest."
            value={points(midpoint)}
            write={(score, value = 0) => Object.assign(score, { midpoint: value / 100 })}
          />
          <Slider
            label="Steepness"
            hint="How sharply it rises."
            value={steepness}
            range={{ min: 1, max: 50, step: 1 }}
            write={(score, steepness) => Object.assign(score, { steepness })}
          />
        </>
      )}
      <Figures of={{ "The paper's privacy score, from 0 to 1": tree.paper.privacy_score.toFixed(3) }} />
      <Trouble message={error} />
    </>
  );
}
