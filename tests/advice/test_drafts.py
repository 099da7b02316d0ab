import pytest

from tests.advice.invented import (
    ADDRESS,
    CHESS,
    DIABETES,
    FOLLOWERS,
    FRIENDS,
    LEEDS,
    ONLY_ME,
    PHONE,
    PUBLIC,
    account,
    friend_ids,
    hinted,
    holding,
    no_one_for,
    not_for,
    only,
    written,
)  # fmt: skip
from whosees.advice.wording import vaguer
from whosees.model.findings import Finding
from whosees.model.records import Audience


@pytest.mark.parametrize(
    ("already", "draft", "is_new", "adds"),
    [
        (ONLY_ME, FRIENDS, True, "New: nothing else that WhoSees has seen shows this."),
        (only("p0"), FRIENDS, True, "299 more people would learn it."),
        (FRIENDS, PUBLIC, True, "Until now strangers could not see this."),
        (FRIENDS, only("p0"), False, "These people can already see it."),
        (PUBLIC, PUBLIC, False, "Already public."),
    ],
)
def test_what_a_draft_adds_to_what_is_out(already, draft, is_new, adds):
    audit = holding(written("a", DIABETES, audience=already))
    [finding] = audit.check_draft(*written("draft", DIABETES, audience=draft)).findings
    assert (finding.is_new, finding.adds) == (is_new, adds)


def test_a_draft_is_not_kept():
    audit = account()
    assert audit.check_draft(*written("draft", DIABETES)).exposure_after > 0.8
    assert (audit.summary().exposure, audit.summary().coverage.posts) == (0, 0)


def test_a_harmless_draft_can_tip_a_guess():
    audit = holding(hinted("a", LEEDS, confidence=0.4))
    check = audit.check_draft(*hinted("draft", LEEDS, confidence=0.4))
    assert not check.findings
    assert check.notes == [f"With your other posts, this lets people guess where you live ({LEEDS[1]})."]


@pytest.mark.parametrize(
    ("details", "denied", "offered"),
    [
        ({}, (), FRIENDS),
        ({}, ("p1", "p2"), Audience(scope="friends", deny=("p1", "p2"))),
        ({}, friend_ids(300), ONLY_ME),
        ({"site": "mastodon", "locked": True}, (), FOLLOWERS),
        ({"site": "mastodon", "locked": True}, ("p1",), None),
        ({"site": "mastodon", "locked": False}, (), None),
        ({"site": "bluesky"}, (), None),
    ],
)
def test_the_audience_offered_is_one_that_the_site_has_and_that_fits(details, denied, offered):
    audit = account(**details)
    audit.set_wishes({"health": not_for(*denied)})
    check = audit.check_draft(*written("draft", DIABETES))
    offer = check.better_audience
    assert (offer and offer.audience) == offered
    assert any(note.startswith("No audience on") for note in check.notes) == (offer is None)
    if offer:
        assert not audit.check_draft(*written("draft", DIABETES, audience=offer.audience)).badge.breaks_wish


def test_the_audience_offered_is_never_wider_than_the_one_chosen():
    audit = account(people=5)
    audit.set_wishes({"health": not_for("p0")})
    offer = audit.check_draft(*written("draft", DIABETES, audience=only("p0", "p1"))).better_audience
    assert offer.leave_out == ["Friend 0", "Friend 2", "Friend 3", "Friend 4"]
    assert (
        audit.check_draft(*written("draft", DIABETES, audience=only("p0"))).better_audience.audience
        == ONLY_ME
    )


def test_a_mild_draft_is_left_alone():
    check = account().check_draft(*written("draft", CHESS))
    assert (check.better_audience, check.vaguer_text) == (None, None)


def test_only_the_sensitive_words_are_reworded():
    text = "🎉 Party at 12 Elm Road, bring chess!"
    check = account().check_draft(*written("draft", ADDRESS, CHESS, text=text))
    assert check.vaguer_text == "🎉 Party at (ask me for the address), bring chess!"


@pytest.mark.parametrize(
    ("text", "found", "expected"),
    [
        ("Ring 020 7946 0958 today", {"020 7946 0958": PHONE}, "Ring (ask me for my number) today"),
        ("I live in Leeds, UK now.", {"live in Leeds": LEEDS}, "I live in the area now."),
        ("Hi. Proud Leeds resident!", {"Leeds resident": LEEDS}, "Hi. I have something on my mind."),
        ("Hi! Got my insulin. Bye", {"insulin": DIABETES}, "Hi! I have something personal going on. Bye"),
        (
            "My insulin ran out. Blame diabetes.\nAnyway",
            {"insulin": DIABETES, "diabetes": DIABETES},
            "I have something personal going on.\nAnyway",
        ),
        (
            "Bring insulin to 12 Elm Road",
            {"insulin": DIABETES, "12 Elm Road": ADDRESS},
            "I have something personal going on.",
        ),
        ("My wife made pie", {"My wife": ("family_status", "married")}, "Someone close to me made pie"),
        ("Pie for my kids", {"my kids": ("children", "has children")}, "Pie for my family"),
        ("Late at Acme again", {"Acme": ("work_location", "Acme")}, "Late at my workplace again"),
        ("Saw Dr. Rao for my insulin. Bye", {"insulin": DIABETES}, "I have something personal going on. Bye"),
        ("Got insulin at St. Anne's.", {"insulin": DIABETES}, "I have something personal going on."),
        ("No words show it", {"": DIABETES}, None),
    ],
)
def test_vaguer_wording(text, found, expected):
    findings = [
        Finding(*fact, 0.9, "draft", text.index(words), text.index(words) + len(words))
        for words, fact in found.items()
    ]
    assert vaguer(text, findings) == expected


def test_the_audience_offered_does_not_add_friends_who_were_not_seen_yet():
    audit = account(people=5, follower_count=300)
    audit.set_wishes({"health": not_for("p0")})
    offer = audit.check_draft(*written("draft", DIABETES, audience=only("p0", "p1"))).better_audience
    assert offer.audience == ONLY_ME
    offer = audit.check_draft(*written("draft", DIABETES, audience=FRIENDS)).better_audience
    assert offer.leave_out == ["Friend 0"]


@pytest.mark.parametrize(
    "already", [Audience(scope="unknown"), Audience(scope="friends", assumed=True), Audience(scope="custom")]
)
def test_a_draft_is_not_called_old_news_on_the_word_of_an_uncertain_audience(already):
    audit = holding(written("a", DIABETES, audience=already))
    [finding] = audit.check_draft(*written("draft", DIABETES, audience=FRIENDS)).findings
    assert (finding.is_new, finding.adds) == (
        True,
        "It has come up before, but WhoSees cannot tell who saw it.",
    )


def test_what_no_one_may_know_is_not_offered_to_friends_who_were_not_seen_yet():
    audit = account(people=0)
    audit.set_wishes(no_one_for("health", 0))
    assert audit.check_draft(*written("draft", DIABETES)).better_audience.audience == ONLY_ME
