// The score over time.
import type { AccountKey, DailyScore } from "../../../link/protocol";
import { useCall } from "../../hooks";
import { points } from "../../levels";
import { Card, Disclosure, Ready } from "../layout";
import { dateOf } from "../wording";

export function History({ account, title }: { account: AccountKey; title: string }) {
  const history = useCall({ type: "history", account });
  return (
    <Card title={title}>
      <Ready of={history}>
        {({ days }) => {
          const [first, last] = [days[0], days.at(-1)];
          if (first && last && first !== last) return <Chart days={days} first={first} last={last} />;
          return (
            <p class="soft">
              {first && `${points(first.exposure)} of 100 on ${dateOf(first.day)}. `}A chart appears here once
              your score has changed from one day to another.
            </p>
          );
        }}
      </Ready>
    </Card>
  );
}

function Chart({ days, first, last }: { days: DailyScore[]; first: DailyScore; last: DailyScore }) {
  const start = Date.parse(first.day);
  const span = Date.parse(last.day) - start;
  const line = days
    .map(({ day, exposure }) => `${(100 * (Date.parse(day) - start)) / span},${100 - 100 * exposure}`)
    .join(" ");
  const [from, to] = [points(first.exposure), points(last.exposure)];
  const change = from === to ? `Still ${to}` : `${to < from ? "Down" : "Up"} from ${from} to ${to}`;
  return (
    <>
      <p>
        <strong>{change}</strong> since {dateOf(first.day)}. Reading more of your posts can raise it.
      </p>
      <div class="chart soft small" aria-hidden="true">
        <div class="scale">
          <span>100</span>
          <span>50</span>
          <span>0</span>
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
          <polygon points={`0,100 ${line} 100,100`} />
          <polyline points={line} />
          <path class="dot" d={`M100 ${100 - 100 * last.exposure}h0`} />
        </svg>
        <div class="dates">
          <span>{dateOf(first.day)}</span>
          <span>{dateOf(last.day)}</span>
        </div>
      </div>
      <Disclosure summary="Show it as a list">
        <ul class="rows small" style="--gap: 4px">
          {days.toReversed().map(({ day, exposure }) => (
            <li key={day} class="row">
              <span class="grow">{dateOf(day)}</span>
              {points(exposure)} of 100
            </li>
          ))}
        </ul>
      </Disclosure>
    </>
  );
}
