import pytest

from whosees.inference.occupations import occupations, resolve_occupation
from whosees.inference.phrases import PhraseBook, folded, listed
from whosees.inference.places import gazetteer, local_knowledge, resolve_place
from whosees.model.taxonomy import ATTRIBUTES


@pytest.mark.parametrize(
    ("words", "place"),
    [
        ("nyc", "New York, United States"),
        ("München", "Munich, Germany"),
        ("downtown toronto", "Toronto, Canada"),
        ("London", "London, United Kingdom"),
        ("London, Ontario", "London, Canada"),
        ("Paris Texas", "Paris, United States"),
        ("Perth, Scotland", "Perth, United Kingdom"),
        ("Tromsø", "Tromsø, Norway"),
        ("the UK", "United Kingdom"),
        ("Washington state", "United States"),
        ("Tinyville, Ohio", "United States"),
        ("Best Buy", None),
        ("the north", None),
        ("", None),
        ("," * 5_000, None),
    ],
)
def test_places(words, place):
    assert resolve_place(words) == place


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ("senior ICU nurse", "nurse"),
        ("Software Developers", "software engineer"),
        ("student nurse", "nurse"),
        ("Product manager at Chef", "product manager"),
        ("finance", "financial analyst"),
        ("morning person", None),
        ("", None),
    ],
)
def test_occupations(words, title):
    assert resolve_occupation(words) == title


def test_every_described_city_is_in_the_gazetteer():
    cities = gazetteer().cities
    assert [
        key for key in local_knowledge()["cities"] if not cities[folded(key.split(",")[0])][0].population
    ] == []


def test_jobs_use_the_taxonomys_values():
    for job in occupations().values():
        assert job.education in ATTRIBUTES["education"].values
        assert job.income in ATTRIBUTES["income"].values


def test_a_list_spells_out_its_choices():
    assert list(listed("my (old |)job,\n(a|b) (c|d),")) == [
        "my old job",
        "my job",
        "a c",
        "a d",
        "b c",
        "b d",
    ]


def test_the_longest_phrase_wins_and_plurals_match_one_way():
    book = PhraseBook()
    for phrase in ("night", "night shift", "scrubs"):
        book.add(phrase, phrase)
    assert list(book.find(folded("Night shifts, a scrub, night"))) == [(0, 2, "night shift"), (4, 5, "night")]
