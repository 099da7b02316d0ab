"""The rules that the headline obeys, whatever the account holds."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.advice.invented import (
    ADDRESS,
    CHESS,
    DIABETES,
    FOLLOWERS,
    FRIENDS,
    LEEDS,
    LISBON,
    ONLY_ME,
    PUBLIC,
    account,
    exposure,
    friend_ids,
    holding,
    only,
    seen_by,
    written,
)  # fmt: skip
from whosees.advice.queries import Viewer, WhatIf
from whosees.model.answers import Verdict
from whosees.model.findings import Finding, Reading
from whosees.model.items import Item
from whosees.model.records import Audience
from whosees.model.taxonomy import ATTRIBUTES

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=120)
ROUNDING = 1e-9
PEOPLE = friend_ids(6)
FACTS = [
    DIABETES,
    ADDRESS,
    LEEDS,
    LISBON,
    CHESS,
    ("hobbies", "golf"),
    ("gender", "male"),
    ("gender", "nonbinary"),
]

some_people = st.lists(st.sampled_from([*PEOPLE, "unseen"]), min_size=1, unique=True).map(tuple)
audiences = st.one_of(
    st.builds(
        Audience,
        scope=st.sampled_from(["public", "unknown", "followers", "friends_of_friends", "friends", "only_me"]),
        deny=st.just(()) | some_people,
        assumed=st.booleans(),
    ),
    st.builds(Audience, scope=st.just("custom"), allow=some_people),
)
findings = st.builds(
    lambda fact, confidence, strength, needs: Finding(
        *fact, confidence, None, strength=strength, also_needs=needs
    ),
    st.sampled_from(FACTS),
    st.floats(0.01, 1),
    st.sampled_from(["clue", "clue", "stated", "declared"]),
    st.sampled_from([(), (), (), ("0",), ("1", "2")]),
)
posts = st.tuples(audiences, st.lists(findings, max_size=4))
histories = st.lists(posts, min_size=1, max_size=12)
any_fact = st.tuples(st.sampled_from(list(ATTRIBUTES)), st.just("a value"))


def post(id, audience, found):
    return Item(str(id), "", audience=audience), Reading(tuple(replace(one, item=str(id)) for one in found))


def audit_of(history, locked=False):
    return holding(*(post(id, *one) for id, one in enumerate(history)), people=len(PEOPLE), locked=locked)


def exposures(audit):
    summary = audit.summary()
    return [summary.exposure, *(dimension.exposure for dimension in summary.dimensions)]


def never_less(after, before):
    return all(new >= old - ROUNDING for new, old in zip(after, before, strict=True))


@seeded
@given(histories, posts, st.booleans())
def test_a_new_leak_never_lowers_exposure(history, new, locked):
    audit = audit_of(history, locked)
    before = exposures(audit)
    audit.put(*post("new", *new))
    assert never_less(exposures(audit), before)


@seeded
@given(histories, st.data())
def test_deleting_a_post_never_raises_exposure(history, data):
    audit = audit_of(history)
    before = exposures(audit)
    audit.remove(str(data.draw(st.integers(0, len(history) - 1))))
    assert never_less(before, exposures(audit))


@seeded
@given(histories, st.data(), st.booleans())
def test_a_wider_audience_never_lowers_exposure(history, data, locked):
    audit = audit_of(history, locked)
    index = data.draw(st.integers(0, len(history) - 1))
    but_one = Audience(scope="friends", deny=("p5",))
    scores = []
    for audience in (ONLY_ME, only("p0"), only("p0", "p1"), but_one, FRIENDS, FOLLOWERS, PUBLIC):
        audit.put(*post(index, audience, history[index][1]))
        scores.append(exposures(audit))
    assert all(map(never_less, scores[1:], scores))


@seeded
@given(any_fact, st.floats(0.05, 1), st.integers(4, 400))
def test_audiences_stand_in_strict_order(fact, confidence, people):
    public, followers, friends, few, only_me = (
        exposure(written("a", fact, audience=audience, confidence=confidence), people=people)
        for audience in (PUBLIC, FOLLOWERS, FRIENDS, only("p0", "p1", "p2"), ONLY_ME)
    )
    assert public > followers > friends > few > only_me == 0


@seeded
@given(
    st.sampled_from([ADDRESS, DIABETES, ("other_health", "depression")]),
    st.floats(0.4, 1),
    st.integers(0, 30),
)
def test_a_public_address_or_diagnosis_is_serious_however_much_else_is_mild(fact, confidence, hobbies):
    mild = (written(f"h{n}", ("hobbies", f"hobby {n}")) for n in range(hobbies))
    audit = holding(written("a", fact, confidence=confidence), *mild, people=5)
    assert audit.summary().level == audit.badge("a").level == "serious"
    assert audit.summary().worst[0].fact.value == fact[1]


@seeded
@given(st.lists(st.sets(st.sampled_from(PEOPLE), min_size=1), min_size=2, max_size=4))
def test_an_inference_from_several_posts_reaches_only_those_who_see_them_all(readers):
    audit = holding(*(written(str(n), audience=only(*who)) for n, who in enumerate(readers)), people=6)
    others = tuple(str(n) for n in range(1, len(readers)))
    audit.set_whole([Finding(*LEEDS, 0.8, "0", also_needs=others)])
    reached = {id for id in PEOPLE if seen_by(audit, Viewer(kind="people", people=(id,)))}
    assert reached == set.intersection(*readers)
    assert (audit.summary().exposure > 0) == bool(reached)
    audit.remove("1")
    assert not seen_by(audit, Viewer(kind="operator"))


@seeded
@given(
    st.lists(st.tuples(some_people, st.floats(0.01, 0.9), st.sampled_from(["clue", "stated"])), max_size=14)
)
def test_exposure_is_the_weighted_sum_of_what_each_friend_learns(pieces):
    audit = account(people=6)
    for n, (who, confidence, strength) in enumerate(pieces):
        known = [id for id in who if id in PEOPLE] or ["p0"]
        audit.put(*written(str(n), DIABETES, audience=only(*known), confidence=confidence, strength=strength))
    each = [audit.view_as(Viewer(kind="people", people=(id,))).exposure for id in PEOPLE]
    # Friends weigh 0.65 together, shared with one place for whoever is accepted next.
    assert audit.summary().exposure == pytest.approx(0.65 / 7 * sum(each))


@seeded
@given(histories, histories, st.sampled_from(FACTS), st.sampled_from(["wrong", "fine"]))
def test_updates_end_where_a_fresh_start_would(old, new, fact, verdict):
    audit = audit_of(old)
    audit.tree()
    audit.set_verdicts([Verdict(attribute=fact[0], value=fact[1], verdict=verdict)])
    audit.set_whole([Finding(*LEEDS, 0.7, "0", also_needs=("1",)), Finding(*CHESS, 0.6, None)])
    audit.summary()
    for id in range(len(new), len(old)):
        audit.remove(str(id))
    for id, one in enumerate(new):
        audit.put(*post(id, *one))
    audit.set_whole([])
    audit.set_verdicts([])
    fresh = audit_of(new)
    assert exposures(audit) == pytest.approx(exposures(fresh))
    assert audit.tree().paper.privacy_score == pytest.approx(fresh.tree().paper.privacy_score)
    assert audit.summary().coverage == fresh.summary().coverage


@seeded
@given(histories, posts)
def test_trying_things_out_changes_nothing_and_tells_the_truth(history, draft):
    audit, untouched = audit_of(history), audit_of(history)
    checked = audit.check_draft(*post("draft", *draft))
    steps = tuple(step.id for step in audit.fix_plan().steps)
    audit.what_if(WhatIf(steps=steps, audiences={"1": PUBLIC}))
    tried = audit.what_if(WhatIf(remove=("0",)))
    # Read back from the shelves, not from what was already worked out.
    for one in (audit, untouched):
        one.put(*post("every fact", ONLY_ME, [Finding(*fact, 0.5, None) for fact in FACTS]))
        one.remove("every fact")
    assert audit.tree() == untouched.tree()
    assert audit.summary() == untouched.summary()
    untouched.put(*post("draft", *draft))
    assert checked.exposure_after == pytest.approx(untouched.summary().exposure)
    audit.remove("0")
    assert tried.after.exposure == pytest.approx(audit.summary().exposure)
