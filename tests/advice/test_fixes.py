from datetime import timedelta
from typing import get_args

import pytest

from tests.advice.invented import (
    ADDRESS,
    CHESS,
    DIABETES,
    FIRST_DAY,
    FOLLOWERS,
    FRIENDS,
    LEEDS,
    ONLY_ME,
    PHONE,
    declared,
    exposure,
    hinted,
    holding,
    not_for,
    written,
)  # fmt: skip
from whosees.advice.queries import FixFilter, Paging, WhatIf
from whosees.advice.sites import SITES
from whosees.model.findings import Finding
from whosees.model.records import Site


def changed(step):
    return {change.excerpt.item for change in step.changes}


def plan_of(audit, **only):
    return [step.fact.value for step in audit.fix_plan(FixFilter(**only)).steps]


@pytest.fixture
def leaky():
    return holding(
        *(written(f"d{n}", DIABETES, day=n * 100, text=f"Clinic visit {n}: diabetes") for n in range(3)),
        written("address", ADDRESS, day=10, url="https://example.org/1"),
        written("city", LEEDS, day=20),
        written("private", DIABETES, audience=ONLY_ME),
        site="bluesky",
    )


def test_every_site_is_in_the_table():
    assert set(SITES) == set(get_args(Site))


def test_a_fact_in_three_posts_needs_all_three_and_each_gain_is_real(leaky):
    steps = leaky.fix_plan().steps
    assert [changed(step) for step in steps] == [{"address"}, {"d0", "d1", "d2"}, {"city"}]
    for step in steps:
        before = leaky.summary().exposure
        for id in changed(step):
            leaky.remove(id)
        assert step.exposure_after == pytest.approx(leaky.summary().exposure)
        assert step.gain == pytest.approx(before - step.exposure_after)
    assert leaky.summary().exposure == 0


def test_of_two_equal_leaks_the_one_that_takes_less_work_comes_first():
    many = (written(str(n), PHONE, confidence=1) for n in range(5))
    assert plan_of(holding(*many, written("a", ("phone", "2"), confidence=1), site="reddit")) == [
        "2",
        PHONE[1],
    ]


def test_one_post_with_two_facts_is_one_step_that_search_finds_by_either():
    audit = holding(written("a", DIABETES, LEEDS), site="reddit")
    [step] = audit.fix_plan().steps
    assert "where you live" in step.detail
    assert plan_of(audit, search="places") == [LEEDS[1]]


def test_a_guess_needs_only_as_many_changes_as_bring_it_down():
    audit = holding(
        *(hinted(str(n), LEEDS, confidence=sure) for n, sure in enumerate((0.1, 0.4, 0.1))), site="reddit"
    )
    [step] = audit.fix_plan().steps
    assert (changed(step), step.exposure_after) == ({"1"}, 0)


def test_an_inference_from_several_posts_needs_one_change():
    audit = holding(written("a"), written("b"), site="reddit")
    audit.set_whole([Finding(*LEEDS, 0.8, "a", also_needs=("b",))])
    [step] = audit.fix_plan().steps
    assert (step.change_count, step.exposure_after) == (1, 0)


def test_a_mild_fact_enters_the_plan_when_it_breaks_a_wish():
    audit = holding(written("a", CHESS), site="reddit")
    assert plan_of(audit) == []
    audit.set_wishes({"consumer": not_for()})
    assert plan_of(audit) == ["chess"]


def test_search_and_dates(leaky):
    assert plan_of(leaky, search="CLINIC health") == ["diabetes"]
    assert plan_of(leaky, search="zebra") == []
    assert plan_of(leaky, since=FIRST_DAY + timedelta(15), until=FIRST_DAY + timedelta(30)) == [LEEDS[1]]
    [step] = leaky.fix_plan(FixFilter(until=FIRST_DAY)).steps
    assert (step.changes[0].excerpt.item, step.change_count) == ("d0", 3)


def test_pages_join_up_to_the_whole_plan():
    audit = holding(written("a", DIABETES), written("b", PHONE), written("c", LEEDS))
    pages = [
        step for offset in range(5) for step in audit.fix_plan(page=Paging(offset=offset, limit=1)).steps
    ]
    assert pages == audit.fix_plan().steps
    assert len(pages) == 4


def test_the_queue_resumes_and_a_step_comes_back_when_the_fact_is_posted_again(leaky):
    before = leaky.summary().exposure
    leaky.set_done(frozenset({leaky.fix_plan().steps[1].id}))
    assert (plan_of(leaky), leaky.fix_plan().done) == ([ADDRESS[1], LEEDS[1]], 1)
    assert leaky.fix_plan(FixFilter(include_done=True)).steps[1].done
    assert leaky.summary().exposure == before
    leaky.put(*written("again", DIABETES, day=999))
    assert "diabetes" in plan_of(leaky)


def test_account_wide_steps_come_first_and_only_where_they_help():
    post = written("a", DIABETES, audience=FOLLOWERS)
    step = holding(post, site="mastodon", url="https://social.example/@sam").fix_plan().steps[0]
    assert (step.kind, step.url) == ("account", "https://social.example/settings/privacy")
    assert step.exposure_after == pytest.approx(exposure(post, locked=True))
    for audit in (
        holding(post, site="mastodon", locked=True),
        holding(written("a", DIABETES), site="mastodon"),
    ):
        assert [step.kind for step in audit.fix_plan().steps] == ["fact"]


def test_limiting_past_posts_leaves_the_profile_as_it_is():
    audit = holding(written("a", DIABETES), declared("f", LEEDS))
    result = audit.what_if(WhatIf(steps=(audit.fix_plan().steps[0].id,)))
    expected = exposure(written("a", DIABETES, audience=FRIENDS), declared("f", LEEDS))
    assert result.after.exposure == pytest.approx(expected)
    assert result.sentence == "Your exposure would fall from 81 to 60 out of 100."


@pytest.mark.parametrize(
    ("site", "kind", "action"),
    [
        ("facebook", "post", "narrow"),
        ("facebook", "incidental", "untag"),
        ("mastodon", "incidental", "ask_removal"),
        ("mastodon", "post", "delete"),
        ("reddit", "comment", "edit"),
        ("x", "field", "edit_profile"),
        ("x", "like", "unlike"),
    ],
)
def test_each_change_is_one_that_the_site_allows(site, kind, action):
    [change] = holding(written("a", DIABETES, kind=kind), site=site).fix_plan().steps[-1].changes
    assert change.action == action
    assert bool(change.message) == (kind == "incidental")


def test_a_post_with_no_link_comes_with_words_to_search_for(leaky):
    linked, unlinked, _ = (step.changes[0] for step in leaky.fix_plan().steps)
    assert unlinked.search_words == "Clinic visit 2: diabetes"
    assert (linked.excerpt.url, linked.search_words) == ("https://example.org/1", None)


def test_protecting_an_account_on_x_hides_its_replies_too():
    step = holding(written("a", DIABETES, kind="comment"), site="x").fix_plan().steps[0]
    protected = exposure(written("a", DIABETES, audience=FOLLOWERS), locked=True)
    assert (step.kind, step.exposure_after) == ("account", pytest.approx(protected))


def test_a_weak_guess_puts_no_post_up_for_deletion():
    assert holding(hinted("a", DIABETES, confidence=0.35), site="bluesky").troubling_posts() == []
    assert holding(hinted("a", DIABETES, confidence=0.6), site="bluesky").troubling_posts() == ["a"]
