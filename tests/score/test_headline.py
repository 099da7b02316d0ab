from datetime import UTC, datetime

import pytest

from tests.advice.invented import (
    CHESS,
    DIABETES,
    FIRST_DAY,
    FOLLOWERS,
    FRIENDS,
    LEEDS,
    PHONE,
    account,
    exposure,
    friends,
    hinted,
    holding,
    only,
    written,
)  # fmt: skip
from whosees.advice.audit import Audit, combine
from whosees.model.answers import Verdict
from whosees.model.errors import BadInput
from whosees.model.findings import Finding, Reading
from whosees.model.records import Audience, Person


def verdict(fact, word, item=None):
    return Verdict(attribute=fact[0], value=fact[1], item=item, verdict=word)


def test_one_public_leak_scores_its_sensitivity_times_its_confidence():
    assert exposure(written("a", DIABETES, confidence=0.8)) == pytest.approx(0.9 * 0.8)


@pytest.mark.parametrize("known", [300, 10, 0])
def test_three_friends_in_three_hundred_is_a_small_audience(known):
    post = written("a", DIABETES, audience=only("p0", "p1", "p2"))
    assert 0 < exposure(post, people=known, follower_count=300) < 0.01


def test_a_custom_list_whose_members_are_unknown_counts_as_all_friends():
    assert exposure(written("a", PHONE, audience=only())) == exposure(written("a", PHONE, audience=FRIENDS))


def test_followers_are_a_closed_group_only_on_an_account_known_to_be_locked():
    post = written("a", DIABETES, audience=FOLLOWERS)
    assert exposure(post, locked=None) == exposure(post, locked=False) > exposure(post, locked=True)


def test_someone_who_is_only_followed_is_not_among_the_followers():
    audit = holding(written("a", PHONE, audience=FOLLOWERS), locked=True)
    audit.set_people(friends(2) | {"star": Person(id="star", name="Star", followed_by_me=True)})
    assert audit.report("a").audience == "Your followers can see it (2)."


def test_an_unknown_audience_counts_as_public():
    assert exposure(written("a", PHONE, audience=Audience(scope="unknown"))) == exposure(written("a", PHONE))


def test_an_assumed_audience_narrows_a_mild_finding_but_never_clears_a_serious_one():
    assumed = Audience(scope="only_me", assumed=True)
    assert exposure(written("a", CHESS, audience=assumed)) == 0
    audit = holding(written("a", DIABETES, audience=assumed))
    assert audit.summary().exposure == exposure(written("a", DIABETES))
    assert audit.badge("a").level == "serious"
    assert audit.report("a").audience.startswith("Assumed")
    assert audit.summary().worst[0].example.audience == "Only you (assumed)"


def test_a_crowd_of_mild_findings_leaves_room_for_a_grave_one():
    facts = [(kind, f"{kind} {n}") for kind in ("hobbies", "brands", "visited_places") for n in range(500)]
    facts += [("age", "34"), ("occupation", "nurse"), ("family_status", "married"), ("gender", "female")]
    audit = holding(*(written(str(n), fact) for n, fact in enumerate(facts)))
    before = audit.summary()
    assert before.level == "mild"
    assert before.exposure < 0.4
    audit.put(*written("grave", DIABETES))
    assert audit.summary().exposure > 0.8


def test_clues_add_up_but_thousands_of_faint_ones_make_no_guess():
    assert exposure(hinted("a", LEEDS)) == 0
    assert 0 < exposure(*(hinted(str(n), LEEDS) for n in range(4))) < exposure(written("a", LEEDS))
    assert exposure(*(hinted(str(n), DIABETES, confidence=0.1) for n in range(3_000))) == 0


def test_saying_it_twice_in_one_post_counts_once():
    assert exposure(written("a", LEEDS, LEEDS)) == exposure(written("a", LEEDS))


@pytest.mark.parametrize("word", ["wrong", "fine"])
def test_a_verdict_changes_the_score_until_it_is_taken_back(word):
    audit = holding(written("a", DIABETES), written("b", DIABETES))
    both = audit.summary().exposure
    audit.set_verdicts([verdict(DIABETES, word, "a")])
    assert audit.summary().exposure == exposure(written("b", DIABETES)) < both
    audit.set_verdicts([verdict(DIABETES, word)])
    audit.put(*written("c", DIABETES))
    assert audit.summary().exposure == 0
    audit.remove("c")
    audit.set_verdicts([verdict(DIABETES, word, "a"), verdict(DIABETES, word), verdict(DIABETES, None)])
    assert audit.summary().exposure == both


def test_an_absence_long_past_is_no_longer_serious():
    away, today = ("away_from_home", "until Friday"), (datetime.now(UTC) - FIRST_DAY).days
    audit = holding(written("old", away), written("new", away, day=today))
    assert (audit.badge("old").level, audit.badge("new").level) == ("mild", "serious")


def test_accounts_combine_with_each_fact_counted_once():
    first = holding(written("a", DIABETES, audience=FRIENDS), written("b", LEEDS))
    second = holding(written("a", DIABETES), site="bluesky")
    both = combine([first, second])
    assert both.summary.exposure == pytest.approx(exposure(written("a", DIABETES), written("b", LEEDS)))
    assert [(leak.site, leak.fact.value) for leak in both.summary.worst] == [
        ("bluesky", "diabetes"),
        ("facebook", LEEDS[1]),
    ]
    assert both.total_privacy_score == pytest.approx(0.9 * 0.65 + 0.55 + 0.9)
    assert both.summary.coverage.posts == 3


def test_nothing_seen_is_not_reported_as_nothing_found():
    assert Audit("x").summary().verdict == combine([]).summary.verdict == "Nothing seen yet"
    item, _ = written("a", pictures=2)
    audit = holding((item, None), post_count=40)
    assert audit.summary().level == "pending"
    audit.put(item, Reading((), readable=False))
    summary = audit.summary()
    assert summary.level == "not_checked"
    assert summary.coverage.sentence == "Seen 1 of your 40 posts."
    assert (summary.coverage.unreadable, summary.coverage.pictures) == (1, 2)


@pytest.mark.parametrize("finding", [Finding("shoe_size", "9", 0.9, "a"), Finding(*CHESS, float("nan"), "a")])
def test_a_malformed_finding_is_refused_and_changes_nothing(finding):
    audit = account()
    item, reading = written("a", PHONE)
    audit.put(item, reading)
    with pytest.raises(BadInput):
        audit.put(item, Reading((finding,)))
    assert audit.badge("a").level == "serious"
