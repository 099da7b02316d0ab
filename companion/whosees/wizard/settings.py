"""One topic's setting for every friend, and how sure of it the wizard is."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from whosees.circles.graph import Bools, Floats, Ints
from whosees.model.answers import Stance
from whosees.wizard.belief import Belief

UNSURE_BELOW = 0.7
ENOUGH_ACCURACY = 0.93
# So few answers can all agree by chance, however sure they make the model.
_FEWEST_ANSWERS = 5
# A whole circle may be the exception, so it is too soon to stop with this share of friends untouched.
_UNEXPLORED = 0.1
# Some wishes follow no circle, and would never be settled. So past some effort, less accuracy is enough.
_PATIENCE = 25
_EASING = 0.002


@dataclass(frozen=True)
class Settings:
    stance: Stance | None
    belief: Belief | None
    """Only "some" needs one."""
    given: dict[int, bool]
    effort: int
    """What the answers cost the user, in yes-or-no questions."""
    never: Bools
    newcomers: Bools
    """Friends who came after a guarded topic was set."""

    @cached_property
    def answered(self) -> Bools:
        answered = self.never.copy()
        answered[list(self.given)] = True
        return answered

    @cached_property
    def proposed(self) -> Bools:
        """The settings before new friends are held back."""
        blanket = self.stance in ("anyone", "friends")
        allow = self.belief.allow.copy() if self.belief else np.full(len(self.never), blanket)
        allow[list(self.given)] = list(self.given.values())
        return allow & ~self.never

    @cached_property
    def waiting(self) -> Bools:
        return self.newcomers & self.proposed & ~self.answered

    @cached_property
    def allow(self) -> Bools:
        return self.proposed & ~self.waiting

    @cached_property
    def sureness(self) -> Floats:
        chance = self.belief.chance if self.belief else self.proposed.astype(float)
        return np.where(self.answered, 1.0, np.where(self.proposed, chance, 1 - chance))

    @cached_property
    def doubtful_first(self) -> Ints:
        """The unanswered friends, most uncertain first."""
        order = np.argsort(self.sureness, kind="stable")
        return order[~self.answered[order]]

    @property
    def unsure(self) -> Bools:
        return self.sureness < UNSURE_BELOW

    @property
    def accuracy(self) -> float:
        return float(self.sureness.mean()) if len(self.never) else 1.0

    @property
    def enough(self) -> bool:
        if self.belief is None:
            return self.stance is not None
        overtime = self.effort + self.belief.inherited - _PATIENCE
        explored = len(self.given) >= _FEWEST_ANSWERS and (
            overtime >= 0 or self.belief.unexplored < _UNEXPLORED
        )
        sure = self.accuracy >= ENOUGH_ACCURACY - _EASING * max(overtime, 0)
        return (explored and sure) or bool(self.answered.all())
