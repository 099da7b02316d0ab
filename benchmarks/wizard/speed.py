"""CPU time and memory of the wizard on invented networks of 1,000 to 5,000 friends."""

import time
import tracemalloc
from collections.abc import Callable
from functools import partial

import numpy as np

from benchmarks.wizard.egos import print_table
from benchmarks.wizard.tools import TOOLS, Tool
from whosees.circles.graph import friend_graph, number_friends
from whosees.model.answers import Answer
from whosees.model.records import Person
from whosees.wizard.policy import Policy

CIRCLE_SIZE = 100
# The largest real network in the graded data has 1,045 friends, with 51 connections each.
CONNECTIONS_EACH = 50
QUESTIONS = 60
START = [Answer(topic="health", stance="some"), Answer(never=())]


def network(size: int) -> tuple[dict[str, Person], list[tuple[str, str]]]:
    random = np.random.default_rng(0)
    people = {
        str(n): Person(
            id=str(n),
            name=f"Friend Surname{random.integers(size)}",
            bio=" ".join("".join(random.choice(list("aeknorst"), 4)) for _ in range(12)),
            fields={"work": (f"Firm {n // 40}",), "home": (f"Town {random.integers(20)}",)},
        )
        for n in range(size)
    }
    ends = random.integers(size, size=(size * CONNECTIONS_EACH // 2, 2))
    inside = random.random(len(ends)) < 0.9
    ends[inside, 1] = ends[inside, 0] // CIRCLE_SIZE * CIRCLE_SIZE + ends[inside, 1] % CIRCLE_SIZE
    return people, [(str(a), str(b)) for a, b in ends]


def first_question(people: dict[str, Person], edges: list[tuple[str, str]]) -> Policy:
    policy = Policy(people, edges)
    policy.set_answers(START)
    policy.next_question()
    return policy


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def step_times(policy: Policy, topic: str, log: list[Answer], count: int, cards: bool) -> list[float]:
    def step() -> None:
        policy.set_answers(log)
        question = policy.next_question(topic, cards=cards)
        assert question
        ids = {face.id for face in question.people}
        allow = {id for id in ids if int(id) // CIRCLE_SIZE % 3}
        log.append(Answer(topic=topic, allow=tuple(allow), deny=tuple(ids - allow)))

    return [seconds(step) for _ in range(count)]


def milliseconds(times: list[float]) -> str:
    return f"{1000 * np.median(times):.0f} ms, {1000 * np.percentile(times, 95):.0f} ms"


def measure(size: int) -> dict[str, object]:
    people, edges = network(size)
    build = seconds(partial(first_question, people, edges))
    policy, log = first_question(people, edges), list(START)
    questions = step_times(policy, "health", log, QUESTIONS, cards=False)
    log.append(Answer(topic="politics", stance="some"))
    second = step_times(policy, "politics", log, 20, cards=False)
    cards = step_times(policy, "health", list(START), 8, cards=True)
    tree, layout = seconds(partial(policy.topic_view, "health")), seconds(policy.graph_view)
    tracemalloc.start()
    policy = first_question(people, edges)
    step_times(policy, "health", list(START), 20, cards=True)
    policy.topic_view("health")
    policy.graph_view()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return {
        "build": f"{build:.2f} s",
        "question (median, p95)": milliseconds(questions),
        "on a second topic": milliseconds(second),
        "card": milliseconds(cards),
        "tree": f"{tree:.2f} s",
        "layout": f"{layout:.2f} s",
        "peak memory": f"{peak / 1e6:.0f} MB",
    }


def beside_the_paper(tool: type[Tool], size: int) -> dict[str, object]:
    edges = [(int(a), int(b)) for a, b in network(size)[1]]
    graph = friend_graph(number_friends(range(size)), edges, [[]] * size, ())
    build, wizard, answers = seconds(partial(tool, graph)), tool(graph), dict[int, bool]()

    def step() -> None:
        open = np.random.default_rng(0).permutation(np.setdiff1d(np.arange(size), list(answers)))
        [friend] = wizard.ask(answers, open, 1)
        answers[int(friend)] = bool(friend // CIRCLE_SIZE % 3)
        wizard.predict(answers, False)

    return {
        "build": f"{build:.2f} s",
        "question (median, p95)": milliseconds([seconds(step) for _ in range(QUESTIONS)]),
    }


if __name__ == "__main__":
    print_table("Friends", {f"{size:,}": measure(size) for size in (1_000, 2_000, 5_000)})
    pairs = [(name, size) for size in (1_000, 5_000) for name in ("WhoSees", "DTree-Active")]
    print_table(
        "Model alone", {f"{name}, {size:,}": beside_the_paper(TOOLS[name], size) for name, size in pairs}
    )
