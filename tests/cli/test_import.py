from datetime import UTC, datetime, timedelta

import pytest

from tests.archives import exports as make
from tests.archives.exports import NOON, PHONE, read, write_zip
from tests.cli.test_audit import run
from whosees.daemon.importing import preview, start_import
from whosees.model.answers import Answer
from whosees.model.errors import BadInput
from whosees.model.records import (
    PUBLIC,
    Account,
    AccountKey,
    Audience,
    Like,
    Observation,
    Person,
    Post,
    ProfileField,
)
from whosees.store.store import open_store

FACEBOOK = AccountKey(site="facebook", id="42")
MASTODON = AccountKey(site="mastodon", id="7@social.example")
ALMA = Account(name="Alma Ré", handle="alma.re")
THEN = datetime.fromtimestamp(NOON, UTC)


@pytest.fixture
def store(home):
    with open_store(home) as store:
        yield store


@pytest.fixture
def add(tmp_path):
    def run_import(files, *options, input=None):
        return run("import", write_zip(tmp_path, files), *options, *["--yes"] * (input is None), input=input)

    return run_import


def only_account(store):
    [key] = store.accounts()
    return store.account(key)


def posts(account):
    return {item.record.text: item.record for item in account.items.all() if isinstance(item.record, Post)}


def everything(store):
    account = only_account(store)
    return list(account.items.all()), account.people.current(), account.profile()


def names(account):
    return sorted(person.name for person in account.people.current().values())


@pytest.mark.parametrize("site", make.ALL)
def test_importing_twice_changes_nothing(add, store, site):
    assert "Added or updated" in add(make.ALL[site]())
    first = everything(store)
    assert "already had every post" in add(make.ALL[site]())
    assert everything(store) == first
    assert any(PHONE in text for text in posts(only_account(store)))


def test_it_asks_whose_export_it_is(add, store):
    assert "Facebook export of Alma Ré (alma.re)" in add(make.facebook(), input="n\n")
    with pytest.raises(BadInput, match="--yes"):
        add(make.facebook(), input="")
    assert store.accounts() == []


def test_it_offers_the_stored_accounts_when_the_export_does_not_say(add, store):
    for id, handle in (("1", "@one"), ("2", "@two")):
        store.account(AccountKey(site="x", id=id)).observe(
            Observation(account=Account(name="A", handle=handle))
        )
    files = {"tweets.js": make.x()["data/tweets.js"]}
    assert "2. A (@two)" in add(files, input="y\n2\n\n")
    add(files, "--account", "new")
    assert [len(posts(store.account(key))) for key in store.accounts()] == [0, 1, 1]
    with pytest.raises(BadInput, match="cannot be added"):
        add(make.x(), "--account", "one")


def test_the_usual_audience_is_asked_once(add, store):
    add(make.facebook(), input="y\n\n")
    assert posts(only_account(store))[PHONE].audience.scope == "unknown"
    assert "Who usually could?" in add(make.facebook(), input="y\n3\n")
    assert "Who usually could?" not in add(
        make.facebook([make.facebook_post("Later", NOON + 99)]), input="y\n"
    )
    held = posts(only_account(store))
    assert held[PHONE].audience == held["Later"].audience == Audience(scope="friends", assumed=True)
    assert held["Well done"].audience.scope == "unknown"
    add(make.facebook(), "--audience", "public")
    assert posts(only_account(store))[PHONE].audience == Audience(scope="public", assumed=True)


@pytest.mark.parametrize("export_first", [True, False])
@pytest.mark.parametrize("layout", ["json", "html", "html on an unknown clock"])
def test_a_browsed_post_is_not_doubled_and_keeps_its_audience(add, store, layout, export_first):
    files = make.facebook() if layout == "json" else make.facebook_pages()
    if "unknown" in layout:
        del files["start_here.html"]
    account = store.account(FACEBOOK)
    account.observe(Observation(account=ALMA))
    seen = Observation(posts=[Post(id="9", created_at=THEN, text="Café day 🦊", audience=PUBLIC)])
    steps = [lambda: add(files, "--audience", "friends"), lambda: account.observe(seen)]
    for step in steps if export_first else reversed(steps):
        step()
    [post] = [item.record for item in only_account(store).items.all() if "Café" in item.as_item(None).text]
    assert (post.id, post.audience, post.created_at) == ("9", PUBLIC, THEN)


def test_the_same_words_at_another_time_are_another_post(add, store):
    store.account(FACEBOOK).observe(
        Observation(
            account=ALMA, posts=[Post(id="9", created_at=THEN + timedelta(hours=1), text="Café day 🦊")]
        )
    )
    add(make.facebook())
    assert sum("Café" in item.as_item(None).text for item in only_account(store).items.all()) == 2


def test_one_profile_file_leaves_the_other_details_alone(add, store):
    files = make.linkedin()
    add(files)
    before = set(only_account(store).items.fields())
    [key] = store.accounts()
    positions = {"Positions.csv": "Company Name,Title,Started On,Finished On\nAcme,Clerk,Jan 2024,\n"}
    add(positions, "--account", only_account(store).profile().name)
    after = set(store.account(key).items.fields())
    assert {field.text for field in after if field.kind == "work"} == {"Clerk at Acme"}
    assert after >= {field for field in before if field.kind != "work"} != set()


def test_namesakes_stay_apart_and_no_friend_is_counted_twice(add, store):
    account = store.account(FACEBOOK)
    sam = Person(id="5", name="Sam Lee", follows_me=True, followed_by_me=True)
    account.observe(Observation(account=ALMA, people=[sam]))
    for files in (make.facebook(), make.facebook(), make.facebook_pages()):
        add(files)
        assert names(only_account(store)) == ["Sam Lee", "Sam Lee", "Zoë Park"]
    assert sam in account.people.as_on_site().values()


def test_imported_friends_give_way_to_browsed_ones_and_pass_on_only_denials(add, store):
    add(make.facebook())
    account = only_account(store)
    sam, _, zoe = sorted(account.people.current(), key=lambda id: account.people.current()[id].name)
    account.add_answer(Answer(never=(sam,)))
    account.add_answer(Answer(topic="health", deny=(zoe,)))
    account.add_answer(Answer(topic="photos", allow=(zoe,)))

    def browse(id, name):
        account.observe(Observation(people=[Person(id=id, name=name, follows_me=True, followed_by_me=True)]))
        return str(account.people.id_of(id))

    browsed = []
    for friend in (("5", "Sam Lee"), ("5", "Sam Lee"), ("6", "Zoë Park"), ("7", "Sam Lee")):
        browsed.append(browse(*friend))
        add(make.facebook())
        assert names(account) == ["Sam Lee", "Sam Lee", "Zoë Park"]
    assert set(account.people.current()) == set(browsed)
    third_sam = browse("8", "Sam Lee")
    never, health, photos = account.answers()
    assert set(never.never) == {browsed[0], browsed[3]}
    assert browsed[2] in health.deny
    assert browsed[2] not in photos.allow
    assert set(account.people.newcomers()) == {third_sam}


@pytest.mark.parametrize("export_first", [True, False])
def test_mastodon_s_people_match_by_handle(add, store, export_first):
    account = store.account(MASTODON)
    account.observe(Observation(account=Account(name="Alma", handle="@alma@social.example")))
    people = [
        Person(id="1", name="Sam Lee", handle="@Sam", follows_me=True),
        Person(id="2", name="Kim Park", handle="@kim@other.example", follows_me=True),
    ]
    steps = [lambda: add(make.mastodon()), lambda: account.observe(Observation(people=people))]
    for step in steps if export_first else reversed(steps):
        step()
    add(make.mastodon())
    assert names(only_account(store)) == ["Kim Park", "Sam Lee"]
    assert posts(account)["For followers"].audience.allow == (str(account.people.id_of("1")),)


def test_what_the_site_showed_beats_the_export(add, store):
    account = store.account(FACEBOOK)
    york = ProfileField(kind="home", label="Lives in", text="York", audience=PUBLIC)
    account.observe(Observation(account=Account(name="Alma Park", handle="alma.re"), fields=[york]))
    add(make.facebook())
    add(make.facebook())
    assert account.profile().name == "Alma Park"
    assert {field.text for field in account.items.fields()} == {"York", "1990-03-07", "Nurse at City Clinic"}


def test_a_later_export_updates_an_earlier_one(add, store):
    add(make.linkedin())
    add(
        {
            name: text.replace("Leeds", "York").replace(PHONE, "Hello")
            for name, text in make.linkedin().items()
        }
    )
    account = only_account(store)
    assert {field.text for field in account.items.fields()} == {"Baker", "York"}
    assert set(posts(account)) == {"New job\n\nHello", 'A "fine" idea, Sam'}


def test_an_import_does_not_revive_a_deleted_post(add, store):
    store.account(AccountKey(site="x", id="77")).observe(Observation(deleted_posts=["3"]))
    add(make.x())
    assert [post.id for post in posts(only_account(store)).values()] == ["1"]


def test_an_interrupted_import_keeps_the_newest_and_can_be_run_again(add, store, tmp_path):
    files = make.facebook([make.facebook_post(f"Post {age}", NOON - age * 999) for age in range(35)])
    archive = read(write_zip(tmp_path, files))
    steps = start_import(store, archive, preview(store, archive).destinations[0].key, None).steps(0)
    for _ in range(3):
        next(steps)
    steps.close()
    held = posts(only_account(store))
    assert ("Post 0" in held, "Post 34" in held) == (True, False)
    assert f"already had the other {len(held)}" in add(files)
    assert len(posts(only_account(store))) == 36


@pytest.mark.parametrize("export_first", [True, False])
def test_a_browsed_like_is_not_doubled(add, store, export_first):
    account = store.account(FACEBOOK)
    account.observe(Observation(account=ALMA))
    likes = [Like(id=id, name="Bell Ringers", audience=PUBLIC) for id in "89"]
    steps = [lambda: add(make.facebook()), lambda: account.observe(Observation(likes=likes))]
    for step in steps if export_first else reversed(steps):
        step()
    add(make.facebook())
    assert [item.record for item in account.items.all() if isinstance(item.record, Like)] == likes


def test_what_was_marked_as_changed_is_checked_again_once_an_export_has_new_words(add, store):
    add(make.linkedin())
    items = only_account(store).items
    for item in items.all():
        items.set_aside(item.id)
    add({name: text.replace("New job", "New job!") for name, text in make.linkedin().items()})
    assert list(items.all()) == []
    add({name: text.replace("Leeds", "York").replace(PHONE, "Hi") for name, text in make.linkedin().items()})
    assert {item.record.text for item in items.all()} == {"York", "New job\n\nHi"}


def test_a_part_that_names_nobody_is_joined_by_the_rest(add, store):
    for ending in (".csv", ".json"):
        add({name: text for name, text in make.mastodon().items() if name.endswith(ending)})
    account = only_account(store)
    assert (account.profile().name, names(account), len(posts(account))) == ("Alma Ré", ["kim", "sam"], 3)
