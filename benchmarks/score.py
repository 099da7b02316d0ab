"""CPU time of each update and the question that follows it, on a large invented account.

python benchmarks/score.py [--posts 20000] [--friends 2000] [--clues 4]
"""

import argparse
import gc
import random
import statistics
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from itertools import count

from whosees.advice.audit import Audit
from whosees.advice.queries import FixFilter, Viewer, WhatIf
from whosees.model.answers import Verdict, Wish
from whosees.model.findings import Finding, Reading
from whosees.model.items import Item
from whosees.model.records import Account, Audience, Person
from whosees.model.taxonomy import ATTRIBUTES, TOPICS
from whosees.score.preferences import ScorePreferences

TEXT = "Another long day, and then a walk by the river with the dog before dinner. " * 2
START = datetime(2015, 1, 1, tzinfo=UTC)
SHARE_WITH_FINDINGS = 0.3
CUSTOM_AUDIENCES = 30
REPEATS = 15


class Inventor:
    def __init__(self, friends: int, clues: int) -> None:
        self.random = random.Random(0)
        self.clues = clues
        self.numbers = count()
        self.people = {f"p{n}": self.person(f"p{n}") for n in range(friends)}
        self.usual = [Audience(scope="public"), Audience(scope="friends"), Audience(scope="only_me")]
        self.custom = [
            Audience(scope="custom", allow=self.some(friends // 10)) for _ in range(CUSTOM_AUDIENCES)
        ]

    def person(self, id: str) -> Person:
        return Person(id=id, name=f"Friend {id}", follows_me=True, followed_by_me=True)

    def some(self, size: int) -> tuple[str, ...]:
        return tuple(self.random.sample(list(self.people), size))

    def wishes(self) -> dict[str, Wish]:
        return {topic: Wish(False, frozenset(self.some(len(self.people) // 3))) for topic in TOPICS}

    def fact(self) -> tuple[str, str]:
        """A few values recur all the time, and most are rare."""
        attribute = self.random.choice(list(ATTRIBUTES.values()))
        if attribute.values:
            return attribute.id, self.random.choice(list(attribute.values))
        return attribute.id, f"value {int(self.random.paretovariate(0.5)) % 500}"

    def post(self, findings: int | None = None) -> tuple[Item, Reading]:
        number, draw = next(self.numbers), self.random
        if findings is None:
            findings = draw.randint(1, 2) if draw.random() < SHARE_WITH_FINDINGS else 0
        audience = (
            draw.choice(self.custom) if draw.random() < 0.05 else draw.choices(self.usual, (4, 5, 1))[0]
        )
        item = Item(f"i{number}", TEXT, audience=audience, created_at=START + timedelta(hours=4 * number))
        stated = [Finding(*self.fact(), draw.uniform(0.5, 1), item.id, 8, 16) for _ in range(findings)]
        clues = [
            Finding(*self.fact(), draw.uniform(0.02, 0.3), item.id, strength="clue")
            for _ in range(self.clues)
        ]
        return item, Reading((*stated, *clues))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--posts", type=int, default=20_000)
    parser.add_argument("--friends", type=int, default=2_000)
    parser.add_argument("--clues", type=int, default=4, help="weak clues in every post")
    options = parser.parse_args()
    invent = Inventor(options.friends, options.clues)
    posts = [invent.post() for _ in range(options.posts)]
    wishes = [invent.wishes(), invent.wishes()]

    started = time.process_time()
    audit = Audit("facebook")
    audit.set_account(Account(name="Sam", handle="sam"))
    audit.set_people(invent.people)
    audit.set_wishes(wishes[0])
    for post in posts:
        audit.put(*post)
    facts = sum(dimension.facts for dimension in audit.summary().dimensions)
    print(f"Loaded {options.posts:,} posts with {facts:,} facts in {time.process_time() - started:.2f} s")
    gc.collect()

    def add_friend() -> None:
        id = f"new{next(invent.numbers)}"
        invent.people[id] = invent.person(id)
        audit.set_people(invent.people)

    def answer() -> None:
        wishes.reverse()
        audit.set_wishes(wishes[0])

    def rule() -> None:
        attribute, value = invent.fact()
        audit.set_verdicts([Verdict(attribute=attribute, value=value, verdict="wrong")])

    updates: dict[str, Callable[[], object]] = {
        "new post": lambda: audit.put(*invent.post(2)),
        "sensitivity": lambda: audit.set_preferences(
            ScorePreferences(dimensions={"location": invent.random.random()})
        ),
        "wizard answer": answer,
        "verdict": rule,
        "new friend": add_friend,
    }
    questions: dict[str, Callable[[], object]] = {
        "summary": audit.summary,
        "view as": lambda: audit.view_as(Viewer(kind="people", people=invent.some(1))),
        "draft": lambda: audit.check_draft(*invent.post(2)),
        "tree": audit.tree,
        "violations": audit.violations,
    }
    print(f"\nMedian (worst) CPU ms of {REPEATS}\n{'':14}" + "".join(f"{name:>14}" for name in questions))
    for name, update in updates.items():
        print(f"{name:14}" + "".join(f"{measure(question, update):>14}" for question in questions.values()))
    step = audit.fix_plan().steps[-1].id
    others: dict[str, Callable[[], object]] = {
        "badge": lambda: audit.badge("i7"),
        "plan, again": audit.fix_plan,
        "plan search": lambda: audit.fix_plan(FixFilter(search="health river")),
        "what if": lambda: audit.what_if(WhatIf(steps=(step,))),
        "other scores": audit.published_scores,
    }
    for name, question in others.items():
        print(f"{name:14}{measure(question, lambda: None):>14}")
    print(f"{'plan, afresh':14}{measure(audit.fix_plan, updates['new post']):>14}")


def measure(question: Callable[[], object], update: Callable[[], object]) -> str:
    question()
    times = []
    for _ in range(REPEATS):
        started = time.process_time()
        update()
        question()
        times.append(1000 * (time.process_time() - started))
    return f"{statistics.median(times):.1f} ({max(times):.0f})"


if __name__ == "__main__":
    main()
