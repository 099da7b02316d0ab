from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whosees.inference.clues import Clues
from whosees.inference.clues.ages import band
from whosees.inference.clues.cues import Plain
from whosees.inference.clues.lexicon import written_cues
from whosees.inference.mechanism import Presence
from whosees.model.items import Item
from whosees.model.taxonomy import ATTRIBUTES

THIS_YEAR = datetime.now(UTC).year


def clues(text, **fields):
    return list(Clues().infer(Presence([Item("1", text, **fields)])))


def strongest(text, attribute, **fields):
    found = [clue for clue in clues(text, **fields) if clue.attribute == attribute]
    return max(found, key=lambda clue: clue.confidence, default=None)


@pytest.mark.parametrize(
    ("text", "attribute", "value", "words"),
    [
        ("🙄 forgot my myki again", "home_location", "Melbourne, Australia", "myki"),
        ("no power, thanks load-shedding", "home_location", "South Africa", "load-shedding"),
        ("growing up in Lagos we had no choice", "birthplace", "Lagos, Nigeria", "Lagos"),
        ("the bus to Nice was late", "home_location", "Nice, France", "Nice"),
        ("still charting at 8am", "occupation", "nurse", "charting"),
        ("as a tired architect, I agree", "occupation", "architect", "architect"),
        ("ten years in finance does that", "occupation", "financial analyst", "finance"),
        ("so much jurisprudence to get through", "occupation", "lawyer", "jurisprudence"),
        ("finals week, send help", "employment", "student", "finals week"),
        ("us gals have to stick together", "gender", "female", "us gals"),
        ("as a rather tired dad, yes", "gender", "male", "dad"),
        ("the in-laws are coming", "family_status", "married", "the in-laws"),
        ("my ex-wife kept the dog", "family_status", "divorced", "my ex-wife"),
        ("nothing prepares you for grad school", "education", "masters", "grad school"),
        ("living paycheck to paycheck", "income", "low", "paycheck to paycheck"),
        ("late for the school run", "children", "has children", "school run"),
        ("I'm in my late 40s and tired", "age", "45-54", "I'm in my late 40s"),
        ("married for 30 years now", "age", "55-64", "married for 30 years"),
    ],
)
def test_a_clue_names_its_words(text, attribute, value, words):
    clue = strongest(text, attribute)
    assert (clue.value, text[clue.start : clue.end], clue.strength) == (value, words, "clue")


@pytest.mark.parametrize(
    ("text", "attribute"),
    [
        ("our trip to Lisbon was great", "home_location"),
        ("what a nice turkey sandwich", "home_location"),
        ("Nice one", "home_location"),
        ("see https://example.com/london and @paris", "home_location"),
        ("if I lived in Tokyo I'd never cook", "home_location"),
        ("my dentist was late", "occupation"),
        ("I'm not a lawyer", "occupation"),
        ("every single time", "family_status"),
        ("my business partner agrees", "family_status"),
        ("> my wife says so\nthat is a bad reason", "family_status"),
        ('He wrote "my wife and I are thrilled to be here" twice', "family_status"),
    ],
)
def test_no_clue(text, attribute):
    assert strongest(text, attribute) is None


def test_someone_elses_life_says_far_less_than_the_authors():
    own = strongest("I hate grading papers", "occupation")
    assert strongest("my sister hates grading papers", "occupation").confidence < own.confidence / 2


@pytest.mark.parametrize(
    "text", ["the doctors here are slow", "we cook on sundays", "I'm a terrible cook", "I'm at the gym"]
)
def test_a_title_or_a_trade_alone_is_faint(text):
    assert strongest(text, "occupation").confidence < 0.15


def test_a_mention_says_far_less_than_living_there():
    assert strongest("Berlin won again", "home_location").confidence < 0.05
    assert strongest("rent here in Berlin is mad", "home_location").confidence > 0.3


def test_repeating_a_word_adds_nothing():
    once = strongest("myki", "home_location")
    assert strongest("myki. " * 500, "home_location").confidence == once.confidence


def test_a_list_of_cities_gives_few_clues():
    assert len(clues("Paris, Rome, Oslo, Lima, Cairo, Tokyo, Delhi, Seoul, Accra, Quito")) <= 4


def test_an_old_post_gives_todays_age():
    written = datetime(THIS_YEAR - 20, 6, 1, tzinfo=UTC)
    assert strongest("my dorm is freezing", "age").value == "18-24"
    assert strongest("my dorm is freezing", "age", created_at=written).value == "35-44"
    assert strongest("class of '99 forever", "age").value == band(THIS_YEAR - 1979)


def test_only_the_users_own_readable_words_count():
    text = "my wife lost her myki"
    assert clues(text, kind="field", field="bio")
    assert not clues(text, kind="incidental")
    assert not clues(text, kind="like")
    assert not list(Clues().infer(Presence([Item("1", text)], unreadable=frozenset({"1"}))))
    assert not list(Clues().infer(Presence([Item("1", text)], wants_clues=False)))


def test_cues_use_the_taxonomy_and_keep_off_beliefs_and_origin():
    says = {hint[:2] for _, cue in written_cues({}) if isinstance(cue, Plain) for hint in cue.says}
    assert {a for a, _ in says} == {
        "age",
        "born",
        "children",
        "education",
        "employment",
        "family_status",
        "gender",
        "income",
    }
    assert all(value in (ATTRIBUTES[a].values or [value]) for a, value in says if a != "born")


@settings(deadline=None)
@given(
    st.lists(st.text() | st.sampled_from(["my wife", "İstanbul", "Nice", "class of 99", ". "])).map(" ".join)
)
def test_any_text_gives_spans_inside_it(text):
    for clue in clues(text):
        assert 0 <= clue.start < clue.end <= len(text)
        assert 0 < clue.confidence < 0.5


@pytest.mark.parametrize(
    ("text", "job", "words"),
    [
        ("up late marking thirty dreadful essays", "teacher", "marking thirty dreadful essays"),
        ("so many contracts to review", "lawyer", "contracts to review"),
        ("I analysed the datasets twice", "data scientist", "analysed the datasets"),
        ("we built two overpasses", "civil engineer", "built two overpasses"),
    ],
)
def test_a_task_counts_however_it_is_worded(text, job, words):
    found = {clue.value: text[clue.start : clue.end] for clue in clues(text)}
    assert found[job] == words


def test_a_task_stops_at_the_end_of_its_clause():
    text = "I mix but drinks are dear"
    assert all("mix" not in text[clue.start : clue.end] for clue in clues(text))


def test_what_fills_the_day_says_more_than_a_hobby():
    texts = ("I weld steel all day", "I weld steel", "I weld steel for fun")
    work, plain, hobby = (strongest(text, "occupation").confidence for text in texts)
    assert work > plain > hobby


@pytest.mark.parametrize("text", ["I moved from Lagos to Leeds", "left Lagos for Leeds"])
def test_a_move_gives_a_birthplace_and_a_home(text):
    assert strongest(text, "birthplace").value == "Lagos, Nigeria"
    assert strongest(text, "home_location").value == "Leeds, United Kingdom"


@pytest.mark.parametrize("text", ["I saw him live in Stockholm", "I'd be happy to live in Stockholm"])
def test_not_every_live_in_is_a_home(text):
    assert all(clue.confidence < 0.15 for clue in clues(text))


def test_someone_elses_wife_is_no_clue():
    assert strongest("I met his wife", "family_status") is None
