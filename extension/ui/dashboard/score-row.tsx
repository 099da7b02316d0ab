import type { ComponentChildren } from "preact";
import { type Level, points } from "../levels";
import { LevelIcon, Meter } from "../parts";
import { Glyph } from "./layout";

interface Props {
  label: string;
  note?: ComponentChildren;
  exposure: number;
  level: Level;
  /** With this, the row is a button. */
  open?(): void;
}

export function ScoreRow({ label, note, exposure, level, open }: Props) {
  const content = (
    <>
      <LevelIcon level={level} />
      <span class="grow">
        <bdi>{label}</bdi> {note && <span class="soft small note">{note}</span>}
      </span>
      <Meter share={exposure} />
      <strong>
        {points(exposure)}
        <span class="unseen"> of 100</span>
      </strong>
    </>
  );
  return (
    <li class={level}>
      {open ? (
        <button type="button" class="score-row" onClick={open}>
          {content}
          <Glyph path="M9 6l6 6l-6 6" size={16} />
        </button>
      ) : (
        <div class="score-row">{content}</div>
      )}
    </li>
  );
}
