"""Fills the dashboard, and moves about in it."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from e2e.invented_friends import change, network
from tests.companion_process import until
from whosees.daemon.live_account import DailyScore
from whosees.model.records import AccountKey
from whosees.store.store import open_store

FACEBOOK = {"site": "facebook", "id": "robin"}
EMAIL = "robin.vale@example.org"
PHONE = "(608) 555-0142"


def post(id, day, text, **fields):
    return {
        "id": id,
        "created_at": f"{day}T12:00:00Z",
        "text": text,
        "audience": {"scope": "public"},
        **fields,
    }


POSTS = [
    post("ring", "2024-03-05", f"🙂 Call me on {PHONE} tonight", url="https://social.example/ring"),
    post("again", "2024-04-05", f"<b>Yes</b>, my number is still {PHONE}"),
    post("mail", "2025-06-01", f"Email me at {EMAIL}", audience={"scope": "custom", "allow": ["friend-0"]}),
    post("tag", "2025-07-01", "Lovely light over #Quillhaven", kind="incidental", author="Ben Abara"),
]


def ask(page, type, **fields):
    answer = page.evaluate(
        "request => chrome.runtime.sendMessage({kind: 'call', request})", {"type": type, **fields}
    )
    return answer["value"]


def add_facebook(page):
    """A small account whose findings rest on no trained model."""
    change(page, "observed", FACEBOOK, observation=network(40) | {"posts": POSTS})
    checked(page, FACEBOOK)


def checked(page, account):
    until(lambda: not ask(page, "summary", account=account)["coverage"]["pending"])


def add_earlier_scores(companion, account, exposures):
    """One a week, up to last week. The companion must be stopped, and is started again."""
    with open_store(companion.home, use_keychain=False) as store:
        for weeks, exposure in enumerate(exposures, -len(exposures)):
            day = datetime.now().astimezone().date() + timedelta(weeks=weeks)
            score = DailyScore(day=day, exposure=exposure)
            store.account(AccountKey(**account)).keep("score", day.isoformat(), score)
    companion.start()


def visit(page, name):
    page.get_by_role("navigation", name="Pages").get_by_role("link", name=name, exact=True).click()
    expect(page).to_have_title(f"{name} · WhoSees")
    loaded(page)


def loaded(page):
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def button(within, name):
    return within.get_by_role("button", name=name)
