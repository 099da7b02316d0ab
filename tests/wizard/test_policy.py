import pytest

from whosees.model.answers import Answer, Wish
from whosees.model.errors import BadInput
from whosees.model.records import Person
from whosees.model.taxonomy import TOPICS
from whosees.wizard.policy import Policy

NOBODY = Answer(never=())


@pytest.fixture
def policy(people, clubs):
    return Policy(people, clubs.edges)


def some(topic):
    return Answer(topic=topic, stance="some")


def interview(policy, log, topic, allowed, cards=False):
    """Answers until the wizard moves on. Gives the questions, and adds the answers to `log`."""
    log.append(some(topic))
    questions = []
    policy.set_answers(log)
    while (question := policy.next_question(cards=cards)).topic == topic:
        questions.append(question)
        ids = {face.id for face in question.people}
        allow = {id for id in ids if id.startswith(allowed)}
        log.append(Answer(topic=topic, allow=allow, deny=ids - allow))
        policy.set_answers(log)
    return questions


def outside(people, allowed):
    return {id for id in people if not id.startswith(allowed)}


def summary(policy, topic):
    return policy.topic_view(topic).summary


def test_a_stance_comes_first_then_the_never_list_then_friends(policy):
    first = policy.next_question()
    assert (first.kind, first.topic_label) == ("stance", "home address")
    assert first.stances == ("anyone", "friends", "some", "no_one")
    policy.set_answers([some(first.topic)])
    assert (policy.next_question().kind, len(policy.next_question().people)) == ("never", 100)
    for passed in (NOBODY, Answer(skip_topic=True)):
        policy.set_answers([some(first.topic), passed])
        assert (policy.next_question().kind, len(policy.next_question().people)) == ("friend", 1)


def test_blanket_stances(policy, people):
    stances = {"photos": "anyone", "health": "no_one", "politics": "friends"}
    policy.set_answers([Answer(topic=topic, stance=stance) for topic, stance in stances.items()])
    assert policy.wishes() == {
        "photos": Wish(True, frozenset()),
        "health": Wish(False, frozenset(people), denies_unseen=True),
        "politics": Wish(False, frozenset()),
    }


def test_it_stops_when_sure_and_says_so(policy, people):
    questions = interview(policy, [NOBODY], "health", "chess")
    assert 5 <= len(questions) <= 20
    assert policy.wishes()["health"].denied == outside(people, "chess")
    assert summary(policy, "health").progress.endswith("unsure. You can stop here.")
    assert policy.next_question("health").enough


def test_wishes_that_follow_no_circle_do_not_take_a_question_for_every_friend():
    people = {str(n): Person(id=str(n), name="A") for n in range(1000)}
    odd = tuple(str(n) for n in range(100, 1000) if n * n % 7 < 2)
    policy = Policy(people, [])
    assert len(interview(policy, [NOBODY], "health", odd, cards=True)) < 60
    assert summary(policy, "health").accuracy < 0.85


def test_a_card_is_from_one_circle_and_ticked_as_proposed(policy, people):
    log = [NOBODY]
    cards = interview(policy, log, "health", ("chess", "choir"), cards=True)
    assert len(cards) <= 5
    assert policy.wishes()["health"].denied == outside(people, ("chess", "choir"))
    for card in [*cards, last := policy.next_question("health", cards=True)]:
        assert len(card.people) == 8
        assert all(face.id.startswith(card.circle.lower()) for face in card.people)
    assert [face.ticked for face in last.people] == [face.id.startswith("ch") for face in last.people]


def test_a_similar_topic_starts_from_the_earlier_one_and_an_unrelated_one_is_not_misled(policy, people):
    log = [NOBODY]
    first = interview(policy, log, "health", "chess")
    policy.set_answers([*log, some("religion")])
    assert policy.wishes()["religion"].denied == outside(people, "chess")
    assert len(interview(policy, log, "religion", "chess")) < len(first)
    interview(policy, log, "politics", ("rowing", "choir"))
    assert policy.wishes()["politics"].denied == outside(people, ("rowing", "choir"))


def test_the_never_list_wins_over_everything(policy):
    never = Answer(never=("chess1", "gone"))
    log = [never, Answer(topic="photos", stance="anyone"), Answer(topic="religion", allow=("chess1",))]
    cards = interview(policy, log, "health", "chess", cards=True)
    assert all({"chess1", "gone"} <= wish.denied for wish in policy.wishes().values())
    assert "chess2" not in policy.wishes()["health"].denied
    assert "chess1" not in {face.id for card in cards for face in card.people}
    overview = policy.overview()
    assert ([face.id for face in overview.never], overview.never_gone) == (["chess1"], ("gone",))


def test_undo_and_a_fresh_start_reach_the_same_state(policy, people, clubs):
    log = [NOBODY]
    interview(policy, log, "health", "chess")
    interview(policy, log, "religion", "choir")
    for length in (len(log) - 1, 4):
        fresh = Policy(dict(reversed(people.items())), reversed(list(clubs.edges)))
        for each in (policy, fresh):
            each.set_answers(log[:length])
        assert policy.next_question() == fresh.next_question()
        assert policy.overview() == fresh.overview()


def test_skipping_a_friend_or_a_topic(policy):
    log = [NOBODY, some("health")]
    policy.set_answers(log)
    skipped = policy.next_question().people[0].id
    policy.set_answers([*log, Answer(topic="health", skip=(skipped,))])
    assert policy.next_question().people[0].id != skipped
    policy.set_answers([*log, Answer(topic="health", skip_topic=True)])
    assert policy.next_question().topic != "health"
    assert policy.next_question("health").kind == "friend"


def test_a_blanket_stance_sets_answers_aside_without_losing_them(policy):
    log = [Answer(topic="health", allow=("chess1",)), Answer(topic="health", stance="no_one")]
    policy.set_answers([*log, Answer(topic="health", allow=("choir1",))])
    assert summary(policy, "health").progress == "No one may know, except 1."
    assert "chess1" in policy.wishes()["health"].denied
    policy.set_answers([*log, some("health")])
    assert "chess1" not in policy.wishes()["health"].denied


def test_a_new_friend_is_set_at_once_but_waits_for_guarded_topics(policy, people, clubs):
    log = [NOBODY, Answer(topic="identifiers", stance="friends")]
    interview(policy, log, "health", "chess")
    interview(policy, log, "home_address", "chess")
    edges = [*clubs.edges, *(("new", f"chess{n}") for n in range(10))]
    later, came = Policy(people | {"new": Person(id="new", name="New")}, edges), {"new": len(log)}
    later.set_answers(log, came)
    denied = {topic for topic, wish in later.wishes().items() if "new" in wish.denied}
    assert denied == {"home_address", "identifiers"}
    question = later.next_question("home_address")
    assert (question.new_friends, question.people[0].id) == (True, "new")
    later.set_answers([*log, Answer(topic="home_address", allow=("new",))], came)
    assert "new" not in later.wishes()["home_address"].denied
    assert summary(later, "identifiers").waiting == 1


def test_a_friend_who_vanishes_mid_question(policy, people, clubs):
    log = [NOBODY, some("health")]
    policy.set_answers(log)
    gone = policy.next_question().people[0].id
    log.append(Answer(topic="health", deny=(gone,)))
    without = Policy({id: person for id, person in people.items() if id != gone}, clubs.edges)
    without.set_answers(log)
    assert without.next_question().people[0].id != gone
    assert gone in without.wishes()["health"].denied
    policy.set_answers(log)
    assert summary(policy, "health").answered == 1


def test_the_tree_names_circles_and_shows_exceptions(policy):
    chess = tuple(f"chess{n}" for n in range(1, 11))
    others = tuple(f"{club}{n}" for club in ("choir", "rowing", "hiking") for n in range(3))
    policy.set_answers([Answer(topic="health", allow=chess, deny=("chess0", *others))])
    view = policy.topic_view("health")
    root, inside, rest = view.tree
    assert root.children == (inside.id, rest.id)
    assert (inside.name, inside.allow, rest.name, rest.allow) == ("In Chess", True, "Not in Chess", False)
    assert (inside.allow_share, inside.representative_rate) == (10 / 11, 11 / 25)
    assert inside.exceptions == ("chess0",)
    assert [friend.person.id for friend in view.friends if friend.exception] == ["chess0"]
    sureness = {friend.person.id: friend.sureness for friend in view.friends}
    listed = [sureness[id] for id in inside.unanswered]
    assert (len(listed), listed) == (14, sorted(listed))


def test_unsure_friends_are_listed_for_review(policy):
    policy.set_answers([Answer(topic="health", allow=("chess1", "chess2"), deny=("choir1", "choir2"))])
    view = policy.topic_view("health")
    assert len(view.unsure) == view.summary.unsure
    assert {"rowing1", "hiking1"} <= set(view.unsure)
    assert "chess3" not in view.unsure


def test_a_circle_keeps_its_new_name_when_friends_go(policy, people, clubs):
    chess = next(circle for circle in policy.circles().circles if circle.name == "Chess")
    smaller = Policy({id: person for id, person in people.items() if id[-1] != "3"}, clubs.edges)
    rename = Answer(circle=chess.members, circle_name="Tuesday club")
    smaller.set_answers([rename])
    (renamed,) = (circle for circle in smaller.circles().circles if circle.renamed)
    assert (renamed.name, len(renamed.members)) == ("Tuesday club", 22)
    smaller.set_answers([rename, Answer(circle=chess.members, circle_name="")])
    assert "Chess" in {circle.name for circle in smaller.circles().circles}


def test_the_map_carries_circles_and_settings(policy, clubs):
    interview(policy, [NOBODY], "health", "chess")
    drawn = policy.graph_view("health")
    assert {frozenset(drawn.nodes[end].id for end in edge) for edge in drawn.edges} == set(
        map(frozenset, clubs.edges)
    )
    assert {drawn.circles[node.circle].name for node in drawn.nodes if node.allow} == {"Chess"}
    assert {node.allow for node in policy.graph_view().nodes} == {None}


def test_with_no_connections_it_uses_profiles_or_posts_and_says_so(people):
    bare = {id: Person(id=id, name=id) for id in people}
    posts = [
        [f"{id.rstrip('0123456789')}{(n + step) % 25}" for step in (0, 1, 5)]
        for n, id in enumerate(sorted(people))
    ]
    for policy, source in (
        (Policy(people, []), "profiles"),
        (Policy(bare, [], together=posts), "your posts"),
    ):
        interview(policy, [NOBODY], "health", "chess")
        assert policy.wishes()["health"].denied == outside(people, "chess")
        assert policy.overview().basis.startswith("No connections seen")
        assert source in policy.overview().basis


def test_only_lists_that_can_be_opened_are_suggested():
    url = "https://example.com/mutual"
    people = [
        Person(id="opened", name="A", mutual_url=url, connections="mapped"),
        Person(id="hidden", name="B", mutual_url=url, connections="hidden"),
        Person(id="no page", name="C"),
        Person(id="worth it", name="D", mutual_url=url),
    ]
    overview = Policy({person.id: person for person in people}, []).overview()
    assert [(face.id, face.url) for face in overview.worth_opening] == [("worth it", url)]
    assert overview.lists_opened == 2


def test_a_site_without_single_audiences_asks_only_for_stances(people, clubs):
    policy, log = Policy(people, clubs.edges, per_friend=False), []
    while question := policy.next_question():
        assert question.stances == ("anyone", "friends", "no_one")
        log.append(Answer(topic=question.topic, stance="friends"))
        policy.set_answers(log)
    assert len(log) == len(TOPICS)


@pytest.mark.parametrize("size", [0, 1, 2])
def test_tiny_networks(size):
    people = {f"f{n}": Person(id=f"f{n}", name="A") for n in range(size)}
    policy = Policy(people, [("f0", "f1")])
    assert len(interview(policy, [NOBODY], "health", "f0", cards=True)) == min(size, 1)
    assert policy.wishes()["health"].denied == set(people) - {"f0"}
    assert len(policy.topic_view("health").friends) == len(policy.graph_view("health").nodes) == size
    assert policy.overview().friends == size


def test_an_unknown_topic_is_refused(policy):
    for call in (policy.next_question, policy.topic_view, policy.graph_view):
        with pytest.raises(BadInput, match="no topic called 'pets'"):
            call("pets")
    with pytest.raises(BadInput):
        policy.set_answers([some("pets")])
