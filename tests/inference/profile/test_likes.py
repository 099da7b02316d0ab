import pytest

from whosees.inference.likes import Likes
from whosees.inference.likes.signs import signs
from whosees.inference.mechanism import Presence
from whosees.inference.occupations import occupations
from whosees.inference.places import resolve_place
from whosees.model.items import Item
from whosees.model.taxonomy import ATTRIBUTES


def found(text, kind="like", **fields):
    findings = Likes().infer(Presence([Item("1", text, kind, **fields)]))
    return [(f.attribute, f.value, text[f.start : f.end], f.strength) for f in findings]


@pytest.mark.parametrize(
    ("name", "category", "finding"),
    [
        ("Type 1 Diabetes Support", "Group", ("chronic_disease", "diabetes", "Diabetes", "stated")),
        ("Catholic Herald", None, ("religion", "Catholicism", "Catholic", "clue")),
        ("Ex-Muslims of Britain", None, ("religion", "atheism", "Ex-Muslims", "clue")),
        ("#ActuallyAutistic", "hashtag", ("disability", "autism", "Autistic", "clue")),
        ("r/knitting", None, ("hobbies", "knitting", "knitting", "stated")),
        ("Leeds Buy and Sell", None, ("home_location", "Leeds, United Kingdom", "Leeds", "clue")),
        ("Night Nurses Network", None, ("occupation", "nurse", "Nurses", "clue")),
        ("Patagonia", "Clothing (Brand)", ("brands", "Patagonia", "Patagonia", "stated")),
        ("Café Olé", "Coffee shop", ("favourite_places", "Café Olé", "Café Olé", "stated")),
    ],
)
def test_pages(name, category, finding):
    assert finding in found(name, label=category)


@pytest.mark.parametrize(
    ("name", "category"),
    [
        ("Christian Bale", "Actor"),
        ("Christian Dior", None),
        ("Charlotte Church", "Musician/Band"),
        ("Doctor Who", None),
        ("Veterans Against Donald Trump", None),
        ("Parents of Autistic Children", "Group"),
        ("LGBT Allies", None),
        ("Visit Lisbon", None),
        ("", None),
    ],
)
def test_pages_that_say_nothing_of_the_user(name, category):
    assert found(name, label=category) == []


def test_links():
    assert found("done! https://www.Ravelry.com/x", "post") == [
        ("hobbies", "knitting", "www.Ravelry.com", "clue")
    ]
    assert found("read this", "post", links=("https://nos.nl/a",)) == [
        ("home_location", "Netherlands", "", "clue")
    ]
    assert found("https://youtu.be/x https://t.co/y https://ravelry.com.example.org", "post") == []
    assert found("https://ravelry.com", "incidental") == []


def test_links_never_speak_of_origin_orientation_or_religion():
    attributes = {hint.attribute for _, hint in signs("domains")}
    assert attributes.isdisjoint({"racial_origin", "ethnicity", "sexual_orientation", "religion"})


def test_signs_use_the_values_that_other_mechanisms_do():
    for _, (attribute, value, _) in (*signs("names"), *signs("domains")):
        assert value in (ATTRIBUTES[attribute].values or [value])
        assert attribute != "occupation" or value in occupations()
        assert attribute != "home_location" or resolve_place(value) == value
