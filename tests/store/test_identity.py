from datetime import UTC, datetime, timedelta

import pytest

from whosees.model.answers import Answer
from whosees.model.jobs import JobKind, JobProgress
from whosees.model.records import AccountKey, Audience, Observation, Person, Post, ProfileField

NOON = datetime(2024, 5, 1, 12, tzinfo=UTC)
FRIENDS = Audience(scope="friends")


def see(account, *, imported=False, **fields):
    post = Post(**{"created_at": NOON, "text": "Off to Lisbon!", **fields})
    return account.observe(Observation(posts=[post]), imported=imported)


def records(account):
    return [item.record for item in account.items.all()]


def meet(account, *people, job=None):
    return account.observe(Observation(people=people), job=job)


def test_seeing_a_post_twice_changes_nothing(account):
    assert len(see(account, id="7").items) == 1
    assert see(account, id="7").items == []


@pytest.mark.parametrize("export_first", [True, False])
def test_an_export_without_ids_matches_by_time_and_words(account, export_first):
    sightings = [
        {"text": "off to  Lisbon", "audience": Audience(scope="public", assumed=True), "imported": True},
        {"id": "7", "audience": FRIENDS, "created_at": NOON + timedelta(milliseconds=400)},
    ]
    for sighting in sightings if export_first else reversed(sightings):
        see(account, **sighting)
    [post] = records(account)
    assert (post.id, post.audience, post.text) == ("7", FRIENDS, "Off to Lisbon!")


def test_twin_posts_with_their_own_ids_stay_apart(account):
    see(account, id="7")
    see(account, id="8")
    assert [post.id for post in records(account)] == ["7", "8"]


def test_an_old_copy_does_not_undo_an_edit(account):
    see(account, id="7")
    see(account, id="7", text="Off somewhere", edited_at=NOON + timedelta(hours=1))
    see(account, id="7")
    see(account, imported=True)
    assert [post.text for post in records(account)] == ["Off somewhere"]


def test_a_newly_observed_audience_wins_and_an_unknown_one_does_not(account):
    see(account, id="7", audience=Audience(scope="public"))
    see(account, id="7", audience=FRIENDS)
    see(account, id="7")
    assert records(account)[0].audience == FRIENDS


def test_a_deleted_post_cannot_be_revived(account):
    see(account, id="7")
    account.observe(Observation(deleted_posts=["7", "never seen"]))
    see(account, imported=True)
    see(account, id="7")
    see(account, id="never seen", text="Another")
    assert records(account) == []


def test_a_post_restored_on_the_site_is_checked_again(account, monkeypatch):
    monkeypatch.setattr("whosees.store.items.STALE_REPLY_SECONDS", -1)
    see(account, id="7")
    account.observe(Observation(deleted_posts=["7"]))
    assert see(account, id="7", imported=True).items == []
    assert len(see(account, id="7").items) == 1


def test_a_post_set_aside_returns_only_when_the_site_shows_it(account):
    [item] = see(account, id="7").items
    account.items.set_aside(item.id)
    assert see(account, id="7", imported=True).items == records(account) == []
    assert [again.id for again in see(account, id="7").items] == [item.id]


def test_accounts_share_nothing(store, account):
    other = store.account(AccountKey(site="mastodon", id="example.org/2"))
    [item] = see(account, id="7").items
    other.items.set_aside(item.id)
    other.observe(Observation(deleted_posts=["7"]))
    assert (len(records(account)), records(other)) == (1, [])


def test_a_profile_replaces_the_one_before(account):
    jobs = [ProfileField(kind="work", label="Work", text=text) for text in ("Nurse", "Baker")]
    account.observe(Observation(fields=jobs))
    assert records(account) == jobs
    assert len(account.observe(Observation(fields=jobs[:1])).removed) == 1
    account.observe(Observation())
    assert records(account) == jobs[:1]


def test_people_are_never_merged_by_name(account):
    meet(account, Person(id="1", name="Sam", follows_me=True), Person(id="2", name="Sam", follows_me=True))
    assert len(account.people.current()) == 2


def test_what_a_sighting_leaves_out_is_kept(account):
    meet(account, Person(id="1", name="Sam", follows_me=True, connections="hidden"))
    meet(account, Person(id="1", name="Sam B", followed_by_me=True))
    [sam] = account.people.current().values()
    assert (sam.name, sam.follows_me, sam.followed_by_me, sam.connections) == ("Sam B", True, True, "hidden")


def test_only_a_finished_mapping_shows_who_has_left(account):
    sam, kim = (Person(id=name, name=name, follows_me=True) for name in ("Sam", "Kim"))
    meet(account, sam, kim)
    meet(account, sam, job=JobProgress(kind=JobKind.CIRCLES, bookmark="more", done=1, total=2))
    assert len(account.people.current()) == 2
    meet(account, job=JobProgress(kind=JobKind.CIRCLES, bookmark=None, done=2, total=2))
    assert [person.name for person in account.people.current().values()] == ["Sam"]


def test_newcomers_are_those_who_came_after_an_answer(account):
    meet(account, Person(id="1", name="Sam", follows_me=True))
    account.add_answer(Answer(topic="health", stance="friends"))
    meet(account, Person(id="1", name="Sam", follows_me=True), Person(id="2", name="Kim", follows_me=True))
    assert account.people.newcomers() == {str(account.people.id_of("2")): 1}
    account.undo_answer()
    assert (account.answers(), account.people.newcomers()) == ([], {})


def test_a_mapping_goes_on_after_a_restore_without_losing_anyone(store, account):
    sam, kim = (Person(id=name, name=name, follows_me=True) for name in ("Sam", "Kim"))
    meet(account, sam, job=JobProgress(kind=JobKind.CIRCLES, bookmark="more", done=1, total=2))
    saved = store.export()
    store.erase(None)
    store.restore(saved)
    meet(account, kim, job=JobProgress(kind=JobKind.CIRCLES, bookmark=None, done=2, total=2))
    assert len(account.people.current()) == 2
