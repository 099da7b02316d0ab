// How each kind of question is drawn.
import { useState } from "preact/hooks";
import type { Answer, Question, WizardFace } from "../link/protocol";
import { Face } from "./parts";
import { usePicks } from "./picks";

interface Props {
  question: Question;
  answer(answer: Answer): void;
}

export const STANCES = {
  anyone: "Anyone",
  friends: "All my friends",
  some: "Some friends",
  no_one: "No one",
};
const NAMES_SHOWN = 30;

function Topic({ question }: Pick<Props, "question">) {
  return <span class="topic">{question.topic_label?.toUpperCase()}</span>;
}

function StanceQuestion({ question, answer }: Props) {
  return (
    <>
      <h2>
        Who may see your <Topic question={question} />?
      </h2>
      <div class="stances">
        {question.stances.map((stance, place) => (
          <button
            type="button"
            key={stance}
            aria-keyshortcuts={String(place + 1)}
            title={`Key: ${place + 1}`}
            onClick={() => answer({ stance })}
          >
            {STANCES[stance]}
          </button>
        ))}
      </div>
    </>
  );
}

function FriendQuestion({ question, answer }: Props) {
  const [person] = question.people;
  if (!person) return null;
  const about = [question.new_friends && "New friend", person.handle, question.circle];
  return (
    <>
      <div class="row" style="gap: 14px">
        <Face name={person.name} avatar={person.avatar} size={64} />
        <div class="stack tight grow">
          <h2>
            Would you share your <Topic question={question} /> with{" "}
            <strong>
              <bdi>{person.name}</bdi>
            </strong>
            ?
          </h2>
          <p class="soft small clip">{about.filter(Boolean).join(" · ")}</p>
        </div>
      </div>
      <div class="choices">
        <button type="button" aria-keyshortcuts="Y" onClick={() => answer({ allow: [person.id] })}>
          Yes <kbd>Y</kbd>
        </button>
        <button type="button" aria-keyshortcuts="N" onClick={() => answer({ deny: [person.id] })}>
          No <kbd>N</kbd>
        </button>
      </div>
    </>
  );
}

function useTicks(people: WizardFace[]) {
  return usePicks(
    people,
    people.filter((person) => person.ticked),
  );
}

function CardQuestion({ question, answer }: Props) {
  const { ticked, setTicked, box } = useTicks(question.people);
  const everyone = new Set(question.people.map(({ id }) => id));
  return (
    <>
      <h2>
        Would you share your <Topic question={question} /> with these people?
      </h2>
      <p class="soft">
        {question.new_friends ? "They are new friends. " : question.circle && `From “${question.circle}”. `}
        Tick everyone you would tell.
      </p>
      <div class="faces">
        {question.people.map((person) => (
          <label key={person.id} title={person.handle ?? undefined}>
            <Face name={person.name} avatar={person.avatar} size={52} />
            <bdi class="small">{person.name}</bdi>
            <input {...box(person)} />
          </label>
        ))}
      </div>
      <div class="choices">
        <button type="button" onClick={() => setTicked(everyone)}>
          Tick all
        </button>
        <button type="button" onClick={() => setTicked(new Set())}>
          Tick none
        </button>
        <button
          type="button"
          class="primary"
          onClick={() => answer({ allow: [...ticked], deny: [...everyone.difference(ticked)] })}
        >
          That's right
        </button>
      </div>
    </>
  );
}

function NeverQuestion({ question, answer }: Props) {
  const { ticked, box } = useTicks(question.people);
  const [search, setSearch] = useState("");
  const shown = question.people.filter((person) =>
    search ? nameMatches(person, search) : ticked.has(person.id),
  );
  return (
    <>
      <h2>Is there anyone who must never see this, or anything else private?</h2>
      <input
        type="search"
        placeholder="Search by name"
        aria-label="Search by name"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {(search || shown.length > 0) && (
        <ul class="names stack tight">
          {shown.slice(0, search ? NAMES_SHOWN : undefined).map((person) => (
            <li key={person.id}>
              <label class="row">
                <input {...box(person)} />
                <span class="clip">
                  <bdi>{person.name}</bdi> <span class="soft small">{person.handle}</span>
                </span>
              </label>
            </li>
          ))}
          {!shown.length && <li class="soft">Nobody by that name has been seen yet.</li>}
        </ul>
      )}
      <button
        type="button"
        class={ticked.size ? "primary" : ""}
        onClick={() => answer({ topic: null, never: [...ticked] })}
      >
        {ticked.size
          ? `Keep everything from ${ticked.size === 1 ? "this person" : `these ${ticked.size} people`}`
          : "No, nobody"}
      </button>
    </>
  );
}

/** Whatever the case or accents. */
export function nameMatches({ name, handle }: Pick<WizardFace, "name" | "handle">, search: string): boolean {
  const fold = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return fold(`${name} ${handle ?? ""}`).includes(fold(search.trim()));
}

export const KINDS = {
  stance: StanceQuestion,
  friend: FriendQuestion,
  card: CardQuestion,
  never: NeverQuestion,
};
