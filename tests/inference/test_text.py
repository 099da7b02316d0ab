from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from whosees.inference.engine import Engine
from whosees.inference.text.ages import age_in
from whosees.inference.text.place_names import place_in
from whosees.inference.text.reader import Reader
from whosees.inference.text.rewriting import Rewritten
from whosees.inference.text.tagger import Tag
from whosees.model.items import Item
from whosees.model.records import Post

NOON = datetime(2025, 3, 4, 12, tzinfo=UTC)


def shown(item):
    [reading] = Engine().read([item], names=["Ada Okafor", "ada@example.social"], clues=False)
    return {f.attribute: (f.value, item.text[f.start : f.end]) for f in reading.findings}


@pytest.mark.parametrize(
    ("text", "attribute", "value", "word"),
    [
        ("just picked up my insulin", "chronic_disease", "diabetes", "insulin"),
        ("👨‍👩‍👧🎉 dinner with my wife", "family_status", "married", "wife"),
        ("lunch after Friday prayers", "religion", "Islam", "prayers"),
        ("five years sober today", "alcohol", "drinks or has drunk", "sober"),
        ("im 34 and still cant swim", "age", "34", "34"),
        ("i live in leeds", "home_location", "Leeds, United Kingdom", "leeds"),
        ("got back from Lisbon last week", "visited_places", "Lisbon, Portugal", "Lisbon"),
        ("I work at Tesco", "work_location", "Tesco", "Tesco"),
        ("as an ICU nurse I see this a lot", "occupation", "nurse", "nurse"),
        ("my old Subaru won't start", "brands", "Subaru", "Subaru"),
        ("paid my union dues", "trade_union", "union member", "union"),
        ("I'm a trans woman", "gender_identity", "trans woman", "trans"),
        ("another long night #TypeOneDiabetes #MyInsulinPump", "chronic_disease", "diabetes", "#"),
    ],
)
def test_finds_the_fact_and_its_words(text, attribute, value, word):
    found, words = shown(Item("1", text))[attribute]
    assert found == value
    assert word in words


@pytest.mark.parametrize(
    "text",
    [
        "my sister has diabetes",
        "this traffic gives me a heart attack",
        "I don't have asthma",
        "if I lived in Paris I'd walk everywhere",
        "do you have kids?",
        '"I am a Catholic," the senator said',
        "Flooding in Leeds closes two roads",
        "Signed, Mohammed Goldberg-Nguyen",
    ],
)
def test_nothing_about_the_author(text):
    assert shown(Item("1", text)) == {}


@pytest.mark.parametrize(
    ("text", "attribute", "values"),
    [
        ("just moved from Leeds to Bristol, any pub tips?", "home_location", {"Bristol, United Kingdom"}),
        ("my IBAN is DE89 3704 0044 0532 0130 00", "home_location", set()),
        ("I live in Bath", "home_location", {"Bath, United Kingdom"}),
    ],
)
def test_no_second_or_wrong_value(text, attribute, values):
    [reading] = Engine().read([Item("1", text)], clues=False)
    assert {finding.value for finding in reading.findings if finding.attribute == attribute} == values


@pytest.mark.parametrize(
    ("words", "place"),
    [
        ("back in March", None),
        ("East Bay here", None),
        ("raised in Asia", None),
        ("in bath", None),
        ("in Paradise, Nevada", "Paradise, United States"),
        ("in Bay City, Michigan", "Bay City, United States"),
    ],
)
def test_a_plain_word_is_no_town(words, place):
    assert (place_in(words) or (None, None))[1] == place


@pytest.mark.parametrize("address", ["flat 3, 22 Baker Street, London NW1 6XE", "9 Elm St, Dover, DE 19901"])
@pytest.mark.parametrize("lead", ["come over! ", "we live at "])
def test_an_address_is_marked_from_flat_to_postcode(lead, address):
    assert address in shown(Item("1", f"{lead}{address}"))["street_address"][1]


def test_words_that_name_nothing_take_the_name_beside_them():
    text = "fasting until iftar, and some other words to put a good gap before a prayer"

    def tag(word):
        return Tag("religion", 0.9, text.index(word), text.index(word) + len(word), "", 0)

    tagger = SimpleNamespace(tag=lambda *_, **__: map(tag, ("fasting", "iftar", "prayer")))
    values = [finding.value for finding in Reader(tagger).read(Item("1", text), clues=False)]
    assert values == ["Islam", "Islam", "“prayer”"]


@pytest.mark.parametrize(
    ("word", "confidence", "count"), [("cryostat", 0.7, 0), ("cryostat", 0.9, 1), ("asthma", 0.7, 1)]
)
def test_an_illness_with_no_known_name_needs_a_surer_model(word, confidence, count):
    tagger = SimpleNamespace(
        tag=lambda *_, **__: [Tag("chronic_disease", confidence, 3, 3 + len(word), "", 0)]
    )
    assert len(list(Reader(tagger).read(Item("1", f"my {word}"), clues=False))) == count


def test_an_employer_is_not_a_second_job():
    assert shown(Item("1", "I'm a nurse at St James's Hospital in Leeds"))["occupation"][0] == "nurse"


def test_tells_home_from_work_and_from_being_away():
    found = shown(Item("1", "I live in Bristol but work in Cardiff"))
    assert (found["home_location"][0], found["work_location"][0]) == ("Bristol, United Kingdom", "Cardiff")
    away = shown(Item("1", "in Rome until Friday!"))
    assert "away_from_home" in away
    assert "home_location" not in away


def test_warnings_alt_text_and_check_ins_are_part_of_a_post():
    post = Post(
        created_at=NOON,
        warning="my depression",
        text="Look",
        alt_texts=("My son on a swing",),
        place="Zoo Basel",
    )
    assert {"other_health", "children", "visited_places"} <= shown(Item.of_post("1", post)).keys()


def test_a_birthday_today_takes_the_date_of_the_post():
    assert shown(Item("1", "it's my birthday today!", created_at=NOON))["birthday"][0] == "4 March"


def test_the_bio_and_free_form_fields_are_read_as_text():
    bio = shown(Item("1", "Dentist | dad of three | Glasgow", "field", field="bio"))
    assert {"occupation", "children", "home_location"} <= bio.keys()
    assert shown(Item("1", "Pixel 7", "field", field="other", label="Gadget"))["devices"][1] == "Pixel 7"


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("Happy 40th, @ada!", {"age", "birthday"}),
        ("Get well soon, Ada", {"other_health"}),
        ("@ada@example.social say hi to your husband", {"family_status"}),
        ("@ada I have diabetes and my wife is a nurse", set()),
        ("@ada great post", set()),
    ],
)
def test_in_others_posts_only_what_is_said_of_the_user_counts(text, facts):
    assert shown(Item("1", text, "incidental")).keys() == facts


@pytest.mark.parametrize(
    ("words", "age"),
    [
        ("I'm 34", "34"),
        ("eighty-one", "81"),
        ("eighteen", "18"),
        ("my late twenties", "27-29"),
        ("the big 4-0", "40"),
        ("pushing fifty", "48-49"),
        ("born in '94", "30-31"),
        ("a 70s baby", "45-55"),
        ("Class of 87", "55-60"),
        ("getting old", None),
    ],
)
def test_ages(words, age):
    assert age_in(words, 2025) == age


def test_a_rewritten_span_points_back_at_its_source():
    rewritten = Rewritten("a 🎉 bc", [(2, 3, "party popper")])
    assert rewritten.text == "a party popper bc"
    assert (rewritten.source(2, 7), rewritten.source(15, 17)) == ((2, 3), (4, 6))
