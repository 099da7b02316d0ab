from datetime import UTC, datetime

import pytest

from whosees.inference.declared import Declared
from whosees.inference.mechanism import Presence
from whosees.model.items import Item


def declared(field, text, label=""):
    findings = list(Declared().infer(Presence([Item("1", text, "field", field=field, label=label)])))
    assert all((f.confidence, f.strength) == (1, "declared") for f in findings)
    return {f.attribute: f.value for f in findings}


@pytest.mark.parametrize(
    ("field", "text", "facts"),
    [
        ("home", "Lives in Leeds", {"home_location": "Leeds, United Kingdom"}),
        ("home", "the internet", {}),
        ("hometown", "Little Snoring", {"birthplace": "Little Snoring"}),
        ("gender", "FEMALE", {"gender": "female"}),
        ("gender", "Trans man", {"gender": "male", "gender_identity": "trans man"}),
        ("gender", "Prefer not to say", {}),
        ("pronouns", "he/him", {"gender": "male"}),
        ("pronouns", "she/they", {}),
        ("relationship", "In a relationship", {"family_status": "in_relationship"}),
        ("relationship", "Engaged to Sam", {"family_status": "engaged"}),
        ("religion", "Muslim", {"religion": "Islam"}),
        ("politics", "Liberal Democrat", {"party": "Liberal Democrat"}),
        ("politics", "Very liberal", {"ideology": "liberal"}),
        (
            "work",
            "Nurse at Mercy",
            {"employment": "employed", "occupation": "nurse", "work_location": "Mercy"},
        ),
        ("work", "Worked at Acme", {"work_location": "Acme"}),
        ("work", "Baker Hughes", {"employment": "employed", "work_location": "Baker Hughes"}),
        ("work", "Retired", {"employment": "retired"}),
        ("education", "MSc Physics at Durham", {"education": "masters", "work_location": "Durham"}),
        ("birthday", "3 March", {"birthday": "3 March"}),
        ("phone", "+442079460958", {"phone": "+44 20 7946 0958"}),
        ("bio", "Leeds", {}),
        ("website", "https://example.org", {}),
    ],
)
def test_fields(field, text, facts):
    assert declared(field, text) == facts


def test_a_date_of_birth_gives_the_age():
    age = str(datetime.now(UTC).year - 1990)
    assert declared("birthday", "1990-01-01") == {"birthday": "1 January 1990", "age": age}


def test_a_free_form_field_goes_by_its_label():
    assert declared("other", "Leeds", "Location:") == {"home_location": "Leeds, United Kingdom"}
    assert declared("other", "Leeds", "Team") == {}
