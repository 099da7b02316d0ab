"""Finds a job's daily tasks however they are worded: "grading endless essays", "essays to grade"."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from whosees.inference.clues.cues import Cue
from whosees.inference.phrases import singular

_IRREGULAR = {
    "build": "built", "draw": "drew", "drive": "drove", "fly": "flew", "give": "gave", "keep": "kept",
    "lead": "led", "make": "made", "run": "ran", "sell": "sold", "shoot": "shot", "teach": "taught",
    "write": "wrote",
}  # fmt: skip
_REACH = 4
_ENDS_A_TASK = frozenset({"but", "so", "because", "when", "while", "is", "was", "are", "than", "that", "i"})


class TaskBook:
    def __init__(self) -> None:
        self._by_verb: dict[str, dict[str, list[Cue]]] = {}
        self._by_form: dict[str, dict[str, list[Cue]]] = {}

    def add(self, verb: str, thing: str, cue: Cue) -> None:
        if verb not in self._by_verb:
            self._by_verb[verb] = defaultdict(list)
            self._by_form |= dict.fromkeys(_forms(verb), self._by_verb[verb])
        self._by_verb[verb][singular(thing)].append(cue)

    def find(self, words: Sequence[str]) -> Iterator[tuple[int, int, list[Cue]]]:
        """Word offsets and cues of each verb with a thing that some job does it to."""
        for at, word in enumerate(words):
            if things := self._by_form.get(word):
                for other in _places_for_thing(words, at):
                    if cues := things.get(singular(words[other])):
                        yield min(at, other), max(at, other) + 1, cues
                        break


def _places_for_thing(words: Sequence[str], verb: int) -> Iterator[int]:
    for at in range(verb + 1, min(verb + 1 + _REACH, len(words))):
        if words[at] in _ENDS_A_TASK:
            break
        yield at
    if verb >= 2 and words[verb - 1] == "to":
        yield verb - 2
    elif verb >= 1 and words[verb].endswith("ing"):
        yield verb - 1


def _forms(verb: str) -> set[str]:
    """Some are not English, and so never match. British spellings and a dropped g are among them."""
    stems = {verb, verb.removesuffix("e"), verb + verb[-1], verb.removesuffix("y") + "i"}
    forms = {verb, _IRREGULAR.get(verb, verb), *(stem + end for stem in stems for end in ("ing", "in", "ed"))}
    return forms | {form.replace("iz", "is").replace("yz", "ys") for form in forms}
