"""Steps on the sample network that several tests take."""

from playwright.sync_api import expect

from e2e.harness import BADGE


def post_with(page, words):
    return page.locator(".status").filter(has_text=words).first


def composer(page):
    return page.get_by_label("What's on your mind?")


def open_badge(browser, page, words):
    post_with(page, words).locator(BADGE).click()
    return browser.frame(page, "post")


def answer_until_asked_about_a_friend(browser, page):
    prompt = browser.frame(page, "prompt")
    opening = prompt.get_by_role("button", name="No, nobody").or_(
        prompt.get_by_role("button", name="Some friends")
    )
    for _ in range(2):
        name = opening.inner_text()
        opening.click()
        expect(prompt.get_by_role("button", name=name)).to_have_count(0)
    expect(prompt.get_by_role("button", name="Yes")).to_be_visible()
    return prompt
