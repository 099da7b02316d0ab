import type { ComponentChildren } from "preact";
import type { Leak } from "../../../link/protocol";
import { LevelIcon } from "../../parts";
import { Breach } from "../../report";
import { FactName, Quote } from "../evidence";
import { countOf } from "../wording";

export function WorstLeak({ leak, children }: { leak: Leak; children?: ComponentChildren }) {
  const about = [leak.sureness, leak.item_count > 1 && `in ${countOf(leak.item_count, "place")}`];
  return (
    <div class="stack" style="--gap: 8px">
      <div class="row finding-title">
        <LevelIcon level={leak.level} size={26} />
        <div class="grow">
          <h3>
            <FactName fact={leak.fact} />
          </h3>
          <p class="soft small">
            {leak.fact.harm} {about.filter(Boolean).join(", ")}.
          </p>
        </div>
        {children}
      </div>
      {leak.example && <Quote excerpt={leak.example} />}
      {leak.violation ? (
        <Breach breach={leak.violation} />
      ) : (
        <p class="soft small">Who can see it: {leak.audience}</p>
      )}
    </div>
  );
}
