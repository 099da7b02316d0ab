// The small pieces that views are drawn from.
import type { TextPiece } from "../link/protocol";
import { LEVELS, type Level, points } from "./levels";

const LEVEL_WORDS: Record<Level, string> = {
  pending: "Checking",
  not_checked: "Not checked",
  nothing: "Nothing found",
  mild: "Worth a look",
  serious: "Serious",
};

export function LevelIcon({ level, size = 20 }: { level: Level; size?: number }) {
  return (
    <svg
      class="icon"
      width={size}
      height={size}
      viewBox="0 0 24 24"
      role="img"
      aria-label={LEVEL_WORDS[level]}
    >
      <circle cx="12" cy="12" r="12" fill={LEVELS[level].colour} stroke="none" />
      <path d={LEVELS[level].path} />
    </svg>
  );
}

export function Logo({ size = 22 }: { size?: number }) {
  return (
    <svg class="icon" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <rect width="24" height="24" rx="6" fill="#3b4fd1" stroke="none" />
      <path d="M4 12q8-10 16 0q-8 10-16 0" stroke-width="1.8" />
      <circle cx="12" cy="12" r="2.5" fill="#fff" stroke="none" />
    </svg>
  );
}

/** Pass `avatar` only in questions: loading the pictures of a sorted list would show the site how it was sorted. */
export function Face({ name, avatar, size = 32 }: { name: string; avatar?: string | null; size?: number }) {
  const initials = (name.match(/(?<!\S)\p{L}/gu) ?? []).slice(0, 2).join("").toUpperCase();
  return (
    <span class="face" style={{ width: size, height: size, fontSize: size * 0.38 }} aria-hidden="true">
      <span>{initials}</span>
      {avatar && (
        <img
          key={avatar}
          src={avatar}
          alt=""
          referrerpolicy="no-referrer"
          onError={(event) => {
            event.currentTarget.hidden = true;
          }}
        />
      )}
    </span>
  );
}

export function Highlighted({ pieces }: { pieces: TextPiece[] }) {
  return (
    <span dir="auto">
      {pieces.map(({ text, highlighted }) => (highlighted ? <mark>{text}</mark> : text))}
    </span>
  );
}

export function Meter({ share }: { share: number }) {
  return (
    <div class="meter" aria-hidden="true">
      <div style={{ width: `${points(share)}%` }} />
    </div>
  );
}

export function Dial({ exposure, level, size = 104 }: { exposure: number; level: Level; size?: number }) {
  const arc = { cx: 50, cy: 50, r: 44, pathLength: 100, transform: "rotate(135 50 50)" };
  return (
    <svg
      class={`dial ${level}`}
      width={size}
      height={size}
      viewBox="0 0 100 100"
      role="img"
      aria-label={`Exposure ${points(exposure)} of 100. Lower is better.`}
    >
      <circle {...arc} stroke-dasharray="75 100" />
      {exposure > 0 && <circle {...arc} class="filled" stroke-dasharray={`${75 * exposure} 100`} />}
      <text x="50" y="57">
        {points(exposure)}
      </text>
      <text x="50" y="73" class="scale">
        of 100
      </text>
    </svg>
  );
}

export function Trouble({ message }: { message?: string | null }) {
  return message ? (
    <p class="callout mild" role="alert">
      {message}
    </p>
  ) : null;
}

export function Notes({ notes }: { notes: string[] }) {
  return notes.length ? (
    <ul class="stack tight soft small">
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  ) : null;
}
