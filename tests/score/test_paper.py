"""The tree and the other published scores, as the paper defines them."""

from statistics import fmean

import pytest
from pydantic import ValidationError

from tests.advice.invented import (
    CHESS,
    DIABETES,
    FRIENDS,
    LEEDS,
    LISBON,
    ONLY_ME,
    PHONE,
    declared,
    hinted,
    holding,
    node,
    only,
    values,
    written,
)  # fmt: skip
from whosees.advice.queries import Paging, Viewer
from whosees.model.answers import Verdict
from whosees.model.findings import Finding, Reading
from whosees.model.items import Item
from whosees.score.preferences import ScorePreferences


def confidences(audit, attribute):
    return {value: pytest.approx(one.confidence) for value, one in values(audit, attribute).items()}


def test_the_worked_example_takes_one_source_and_not_the_normalised_maximum():
    orientations = ("heterosexual", "homosexual", "bisexual")
    sources = {"a": (0.1, 0.8, 0.1), "b": (0.8, 0.1, 0.1)}
    audit = holding()
    for id, source in sources.items():
        found = (Finding("sexual_orientation", *pair, id) for pair in zip(orientations, source, strict=True))
        audit.put(Item(id, ""), Reading(tuple(found)))
    assert confidences(audit, "sexual_orientation") == dict(zip(orientations, sources["a"], strict=True))
    audit.set_preferences(ScorePreferences(values={"sexual_orientation": {"heterosexual": 1}}))
    assert confidences(audit, "sexual_orientation") == dict(zip(orientations, sources["b"], strict=True))


def test_only_exclusive_values_sum_to_one():
    audit = holding(written("a", LEEDS, LISBON, CHESS, ("hobbies", "golf"), confidence=0.8))
    assert confidences(audit, "home_location") == {LEEDS[1]: 0.5, LISBON[1]: 0.5}
    assert confidences(audit, "hobbies") == {"chess": 0.8, "golf": 0.8}


def test_declared_beats_inferred():
    audit = holding(declared("f", ("family_status", "married")), written("a", ("family_status", "divorced")))
    assert confidences(audit, "family_status") == {"married": 1, "divorced": 0}
    assert values(audit, "family_status")["married"].declared


def test_a_guess_never_overrides_what_was_declared():
    guesses = (hinted(str(n), ("gender", "male"), LISBON, confidence=0.45, day=n) for n in range(50))
    audit = holding(declared("f", ("gender", "female"), LEEDS), *guesses)
    assert confidences(audit, "gender") == {"female": 1, "male": 0}
    assert confidences(audit, "home_location") == {LEEDS[1]: 1, LISBON[1]: 0}
    assert "male" not in [step.fact.value for step in audit.fix_plan().steps if step.fact]
    about_you = audit.view_as(Viewer(kind="stranger")).sections[0]
    assert [seen.fact.value for seen in about_you.facts] == ["female"]


def test_an_old_declared_city_does_not_hide_a_newer_one():
    audit = holding(declared("f", LEEDS), written("old", LEEDS, day=1), written("new", LISBON, day=900))
    homes = values(audit, "home_location")
    assert homes[LISBON[1]].confidence > 0.4
    assert homes[LISBON[1]].confidence + homes[LEEDS[1]].confidence == pytest.approx(1)
    assert homes[LISBON[1]].note == "The one mentioned most recently."
    assert {leak.fact.value for leak in audit.summary().worst} == {LEEDS[1], LISBON[1]}


def test_a_private_post_can_win_equation_4_but_the_headline_still_sees_the_public_one():
    audit = holding(
        written("a", LEEDS, audience=ONLY_ME, confidence=0.99), written("b", LEEDS, confidence=0.7)
    )
    home = node(audit, "home_location")
    assert (home.paper.privacy_score, home.paper.visibility_label) == (0, "Only you")
    assert home.exposure > 0.38


def test_an_inference_from_a_public_and_a_friends_post_is_labelled_friends():
    audit = holding(written("a"), written("b", audience=FRIENDS))
    audit.set_whole([Finding(*LEEDS, 0.8, "a", mechanism="clues", also_needs=("b",))])
    assert node(audit, "home_location").paper.visibility_label == "Friends"
    [row] = audit.support(*LEEDS).rows
    assert [row.excerpt.item, *(other.item for other in row.together_with)] == ["a", "b"]


def test_control_is_equation_5_and_upward_comes_the_mean_the_widest_and_the_least():
    kinds = ("post", "post", "comment", "incidental")
    posts = [written(str(n), DIABETES, kind=kind, audience=FRIENDS) for n, kind in enumerate(kinds)]
    audit = holding(*posts, written("b", ("chronic_disease", "asthma"), confidence=0.5))
    illness = node(audit, "chronic_disease").paper
    assert illness.privacy_score == pytest.approx(fmean([0.9 * 0.65 * 0.9, 0.9 * 1 * 0.5]))
    assert illness.visibility == pytest.approx(fmean([0.65, 1]))
    tree = audit.tree()
    assert tree.paper.privacy_score == pytest.approx(illness.privacy_score / 6 / 9)
    assert (tree.paper.visibility_label, tree.paper.control) == ("Public", 0.5)
    assert [row.data_kind for row in audit.support(*DIABETES).rows[2:]] == ["entrusted", "incidental"]


def test_the_actual_audience_grows_with_reactions_up_to_those_who_can_see_it():
    def readers(**details):
        return values(holding(written("a", PHONE, **details)), "phone")[PHONE[1]].actual_audience

    assert readers(reactions=50) > readers(reactions=1) > readers(audience=ONLY_ME) == 0
    assert readers(reactions=3, audience=only("p0", "p1", "p2")) == 3


def test_a_sensitivity_flows_down_until_one_is_set_further_down():
    preferences = ScorePreferences(
        dimensions={"health": 0.1, "sexuality": 1},
        attributes={"drugs": 0.5},
        values={"drugs": {"cannabis": 0.2}},
    )
    assert preferences.sensitivity(*DIABETES) == 0.1
    assert preferences.sensitivity("drugs", "cocaine") == 0.5
    assert preferences.sensitivity("drugs", "cannabis") == 0.2
    assert preferences.sensitivity("sexual_orientation", "heterosexual") == 1
    assert preferences.sensitivity("employment", "unemployed") > preferences.sensitivity("employment")
    audit = holding(written("a", DIABETES))
    assert audit.summary().level == "serious"
    audit.set_preferences(preferences)
    assert audit.summary().level == audit.badge("a").level == "mild"


@pytest.mark.parametrize(
    "bad",
    [{"dimensions": {"shoes": 1}}, {"values": {"shoes": {}}}, {"attributes": {"age": 2}}, {"steepness": 0}],
)
def test_impossible_preferences_are_refused(bad):
    with pytest.raises(ValidationError):
        ScorePreferences(**bad)


def test_the_logistic_is_adjustable_and_keeps_its_ends():
    logistic = ScorePreferences(formula="logistic", midpoint=0.5)
    assert [logistic.privacy_score(1, 1, sure) for sure in (0, 0.5, 1)] == pytest.approx([0, 0.5, 1])
    audit = holding(written("a", LEEDS))
    assert node(audit, "home_location").paper.privacy_score == pytest.approx(0.55)
    audit.set_preferences(ScorePreferences(formula="logistic", midpoint=0.2))
    assert node(audit, "home_location").paper.privacy_score > 0.9


def test_personality_is_a_weak_guess_whatever_its_confidence():
    audit = holding(written("a"))
    audit.set_whole([Finding("openness", "high", 0.9, "a", mechanism="personality", strength="clue")])
    assert values(audit, "openness")["high"].sureness == audit.summary().worst[0].sureness == "A weak guess"
    assert audit.badge("a").level == "nothing"


def test_a_value_called_wrong_leaves_the_tree_but_can_be_found_again():
    audit = holding(written("a", DIABETES))
    audit.set_verdicts([Verdict(attribute=DIABETES[0], value=DIABETES[1], verdict="wrong")])
    illness = node(audit, "chronic_disease")
    assert (illness.values, [fact.value for fact in illness.dismissed]) == ([], ["diabetes"])


def test_support_is_paged_highlighted_and_limited_to_what_a_viewer_sees():
    long = "Well. " * 100 + "My diabetes again." + " Oh dear." * 100
    audit = holding(
        written("a", DIABETES, text=long, confidence=0.95),
        *(written(id, DIABETES, audience=FRIENDS) for id in "bc"),
    )
    page = audit.support(*DIABETES, Paging(offset=1, limit=1))
    assert (page.total, [row.excerpt.item for row in page.rows]) == (3, ["b"])
    [row] = audit.support(*DIABETES, viewer=Viewer(kind="stranger")).rows
    assert [piece.text for piece in row.excerpt.pieces if piece.highlighted] == ["diabetes"]
    assert sum(len(piece.text) for piece in row.excerpt.pieces) < 300


def test_the_scores_of_table_1():
    audit = holding(
        declared("f", LEEDS), declared("g", PHONE, audience=ONLY_ME),
        written("a", DIABETES, audience=FRIENDS), written("b", CHESS),
    )  # fmt: skip
    scores = audit.published_scores()
    assert scores.privacy_score == pytest.approx(0.55)
    assert scores.privacy_quotient == pytest.approx(0.55 + 0.9 * 0.65 + 0.08)
    assert scores.privacy_index == pytest.approx((0.55 + 0.08) / (0.55 + 0.8 + 0.9 + 0.08))
    assert [(row.excerpt.item, row.leakage) for row in scores.leakage] == [
        ("a", pytest.approx(0.9 / 0.98)),
        ("b", pytest.approx(0.08 / 0.98)),
    ]
