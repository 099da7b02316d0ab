"""Badges, reports, violations and view-as."""

import pytest

from tests.advice.invented import (
    CHESS,
    DIABETES,
    FOLLOWERS,
    FRIENDS,
    LEEDS,
    LISBON,
    ONLY_ME,
    PHONE,
    PUBLIC,
    friend_ids,
    hinted,
    holding,
    no_one_for,
    not_for,
    only,
    seen_by,
    values,
    written,
)  # fmt: skip
from whosees.advice.queries import Paging, Viewer
from whosees.model.answers import Verdict, Wish
from whosees.model.errors import BadInput
from whosees.model.findings import Finding, Reading
from whosees.model.records import Audience

STRANGER = Viewer(kind="stranger")


def people(*ids):
    return Viewer(kind="people", people=ids)


@pytest.mark.parametrize(
    ("post", "level", "label"),
    [
        ((written("a")[0], None), "pending", "Waiting to be checked"),
        (written("other"), "pending", "Waiting to be checked"),
        (
            (written("a")[0], Reading((), False)),
            "not_checked",
            "Not checked: WhoSees cannot read this language",
        ),
        (written("a", text="", pictures=1), "not_checked", "Not checked: WhoSees does not look at pictures"),
        (written("a"), "nothing", "Nothing found in the text"),
        (hinted("a", DIABETES, confidence=0.6), "nothing", "Nothing found in the text"),
        (written("a", DIABETES, audience=ONLY_ME), "nothing", "Only you can see what this reveals"),
        (written("a", CHESS, LEEDS), "mild", "Shows where you live and your hobbies"),
        (written("a", CHESS, LEEDS, PHONE), "serious", "Shows your phone number, where you live, and 1 more"),
    ],
)
def test_badges(post, level, label):
    badge = holding(post).badge("a")
    assert (badge.level, badge.label, badge.breaks_wish) == (level, label, False)


@pytest.mark.parametrize(
    ("audience", "sentence"),
    [
        (FRIENDS, "Shows your health to 41 people you would not tell"),
        (Audience(scope="friends", deny=friend_ids(39)), "Shows your health to 2 people you would not tell"),
        (only("p7", "p200"), "Shows your health to Friend 7, whom you would not tell"),
        (PUBLIC, "Shows your health to anyone, even people you blocked"),
        (
            Audience(scope="public", deny=friend_ids(41)),
            "Shows your health to anyone, even people you blocked",
        ),
        (FOLLOWERS, "Shows your health to anyone who chooses to follow you"),
    ],
)
def test_a_violation_says_who(audience, sentence):
    audit = holding(written("a", DIABETES, audience=audience))
    audit.set_wishes({"health": not_for(*friend_ids(41))})
    badge = audit.badge("a")
    assert (badge.level, badge.breaks_wish, badge.label) == ("serious", True, sentence)
    assert audit.violations().violations[0].breach.sentence == sentence


def test_a_town_is_not_called_a_home_address():
    audit = holding(written("a", LEEDS))
    audit.set_wishes({"home_address": not_for()})
    assert audit.badge("a").label == "Shows where you live to anyone, even people you blocked"


def test_a_wish_about_photos_is_noted_on_a_post_that_has_one():
    audit = holding(written("a", audience=FRIENDS, pictures=1), written("b", audience=FRIENDS))
    audit.set_wishes({"photos": not_for("p0", "p1")})
    assert "Shows your photos to 2 people you would not tell." in audit.report("a").notes
    assert audit.report("b").notes == []


def test_a_report_names_the_people_and_the_harm():
    audit = holding(written("a", DIABETES, audience=FRIENDS))
    audit.set_wishes({"health": not_for(*friend_ids(41))})
    [finding] = audit.report("a").findings
    assert finding.violation.including == "Friend 0, Friend 1, Friend 2 and 38 others"
    assert finding.fact.harm == "Insurers and employers may treat you differently."


def test_no_violation_when_the_audience_fits_or_the_topic_was_not_asked():
    audit = holding(written("a", DIABETES, audience=only("p100")), written("b", LEEDS), written("c", CHESS))
    audit.set_wishes({"health": not_for("p0"), "consumer": Wish(public=True, denied=frozenset())})
    page = audit.violations()
    assert (page.total, page.unasked_topics) == (0, ["home address"])


def test_people_who_must_never_see_anything_count_for_every_topic():
    audit = holding(written("a", CHESS, audience=FRIENDS))
    audit.set_wishes({}, never=frozenset({"p3"}))
    assert audit.report("a").findings[0].violation.names == ["Friend 3"]


def test_violations_are_paged_gravest_first_and_list_only_the_offending_posts():
    audit = holding(
        written("a", CHESS),
        written("b", DIABETES, audience=FRIENDS),
        written("c", DIABETES, audience=only("p9")),
    )
    audit.set_wishes({"health": not_for("p0"), "consumer": not_for()})
    page = audit.violations(Paging(limit=1))
    assert page.total == audit.summary().violations == 2
    assert [[item.item for item in row.items] for row in page.violations] == [["b"]]


def test_highlights_keep_their_place_after_emoji_and_when_they_overlap():
    text = "👩‍👩‍👧 <b>my diabetes pump</b> 🎉"
    audit = holding(written("a", DIABETES, ("devices", "diabetes pump"), text=text))
    pieces = audit.report("a").pieces
    assert "".join(piece.text for piece in pieces) == text
    assert [piece.text for piece in pieces if piece.highlighted] == ["diabetes pump"]


def test_a_report_says_what_it_could_not_check():
    report = holding(written("a", audience=Audience(scope="unknown"), pictures=1)).report("a")
    assert report.audience == "Its audience is unknown, so it counts as public."
    assert report.notes == ["Pictures are not checked."]
    partly = holding(written("a", PHONE, audience=FRIENDS), people=10, follower_count=50).report("a")
    assert partly.audience == "Your friends can see it (50)."
    assert "40 people whom WhoSees has not seen yet can also see it." in partly.notes


@pytest.mark.parametrize(("word", "still_seen"), [("fine", {DIABETES}), ("wrong", set())])
def test_a_verdict_clears_the_badge_and_stays_in_the_report(word, still_seen):
    audit = holding(written("a", DIABETES))
    audit.set_wishes({"health": not_for()})
    audit.set_verdicts([Verdict(attribute=DIABETES[0], value=DIABETES[1], verdict=word)])
    report = audit.report("a")
    assert (report.badge.level, report.badge.breaks_wish, audit.violations().total) == ("nothing", False, 0)
    assert (report.findings[0].verdict, report.findings[0].verdict_everywhere) == (word, True)
    assert seen_by(audit, STRANGER) == still_seen


def test_each_viewer_gets_their_own_profile():
    audit = holding(
        written("a", CHESS), written("b", LEEDS, audience=FRIENDS),
        written("c", DIABETES, audience=only("p1")), written("d", PHONE, audience=ONLY_ME),
    )  # fmt: skip
    assert seen_by(audit, STRANGER) == {CHESS}
    assert seen_by(audit, people("p0")) == {CHESS, LEEDS}
    assert seen_by(audit, people("p0", "p1")) == {CHESS, LEEDS, DIABETES}
    assert seen_by(audit, Viewer(kind="operator")) == {CHESS, LEEDS, DIABETES, PHONE}
    audit.set_wishes({"health": not_for("p1")})
    profile = audit.view_as(people("p1"))
    assert (profile.sentence, profile.visible_items) == ("Friend 1 could learn 3 things about you.", 3)
    assert [seen.fact.value for one in profile.sections for seen in one.facts if seen.unwanted] == [
        "diabetes"
    ]


def test_a_circle_learns_what_none_of_its_members_could_alone():
    audit = holding(written("a", audience=only("p0")), written("b", audience=only("p1")))
    audit.set_whole([Finding(*LEEDS, 0.8, "a", also_needs=("b",))])
    assert seen_by(audit, people("p0")) == seen_by(audit, people("p1")) == set()
    assert seen_by(audit, people("p0", "p1")) == {LEEDS}


def test_asking_about_what_is_not_there_is_refused():
    audit = holding()
    for ask in (
        lambda: audit.report("a"),
        lambda: audit.view_as(people("who")),
        lambda: audit.support("x", "y"),
    ):
        with pytest.raises(BadInput):
            ask()


@pytest.mark.parametrize(
    ("posts", "level"),
    [([], "pending"), ([(written("a")[0], Reading((), False))], "not_checked"), ([written("a")], "nothing")],
)
def test_no_area_reads_as_clear_before_anything_is_checked(posts, level):
    audit = holding(*posts)
    summary = audit.summary()
    assert {summary.level, audit.tree().level, *(area.level for area in summary.dimensions)} == {level}


@pytest.mark.parametrize(("hints", "homes"), [(3, [LEEDS[1]]), (5, [LEEDS[1], LISBON[1]])])
def test_only_a_likely_guess_stands_beside_a_stated_home(hints, homes):
    clues = [hinted(f"hint {number}", LISBON, confidence=0.06 * hints + 0.01) for number in range(hints + 1)]
    audit = holding(written("said", LEEDS), *clues)
    [places] = audit.view_as(STRANGER).sections
    assert [seen.fact.value for seen in places.facts] == homes
    assert [leak.fact.value for leak in audit.summary().worst] == homes
    assert holding(*clues).view_as(STRANGER).sections


@pytest.mark.parametrize(
    ("seen", "count", "whom", "including"),
    [
        (1, 200, "200 people you would not tell", "Friend 0 and 199 others"),
        (0, 200, "200 people you would not tell", ""),
        (0, 1, "1 person you would not tell", ""),
        (0, None, "people you would not tell", ""),
    ],
)
def test_no_one_covers_followers_who_were_not_seen_yet(seen, count, whom, including):
    post = written("a", DIABETES, audience=FOLLOWERS)
    audit = holding(post, site="x", people=seen, follower_count=count, locked=True)
    audit.set_wishes(no_one_for("health", seen))
    assert audit.badge("a").label == f"Shows your health to {whom}"
    assert audit.violations().violations[0].breach.including == including


def test_a_grave_fact_that_reaches_one_wrong_person_is_serious_everywhere():
    audit = holding(written("a", DIABETES, audience=FRIENDS))
    assert audit.summary().worst[0].level == "mild"
    audit.set_wishes({"health": not_for("p0")})
    summary, value = audit.summary(), values(audit, DIABETES[0])[DIABETES[1]]
    assert {audit.badge("a").level, summary.level, summary.worst[0].level, value.level} == {"serious"}
