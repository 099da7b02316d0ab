"""What the user has chosen for all their accounts."""

from typing import Annotated

from pydantic import Field, StringConstraints

from whosees.model.base import Record
from whosees.score.preferences import ScorePreferences
from whosees.store.store import Store

SecretWords = Annotated[
    tuple[Annotated[str, StringConstraints(strip_whitespace=True, min_length=2, max_length=200)], ...],
    Field(max_length=200),
]
_NAME = "user.settings"


class Settings(Record):
    score: ScorePreferences = ScorePreferences()
    secrets: SecretWords = ()


def load_settings(store: Store) -> Settings:
    return Settings.model_validate_json(store.setting(_NAME) or "{}")


def save_settings(store: Store, settings: Settings) -> None:
    store.set_setting(_NAME, settings.model_dump_json())
