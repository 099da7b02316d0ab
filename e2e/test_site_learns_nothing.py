"""A site's own script looks for findings, answers and scores in every way that it has."""

from playwright.sync_api import expect

from e2e.harness import BADGE
from e2e.sample import answer_until_asked_about_a_friend, composer, open_badge, post_with

# Runs before anything of ours, as a site's script could.
LISTEN = """
window.overheard = [];
window.roots = [];
addEventListener('message', event => overheard.push(JSON.stringify(event.data)), true);
document.addEventListener('whosees:reply', event => overheard.push(event.detail), true);
const attach = Element.prototype.attachShadow;
Element.prototype.attachShadow = function (init) {
  const root = attach.call(this, init);
  roots.push(root);
  return root;
};
"""
SEARCH = """words => {
  const everything = [
    document.documentElement.getHTML({serializableShadowRoots: true}),
    document.documentElement.innerText,
    ...overheard,
    JSON.stringify([{...localStorage}, {...sessionStorage}, document.cookie]),
    ...performance.getEntries().map(entry => entry.name),
  ].join(' ');
  return words.filter(word => {
    getSelection().removeAllRanges();
    return everything.includes(word) || window.find(word, true, false, true, false, true);
  });
}"""
MEASURE = """selector => [...document.querySelectorAll(selector)].map(host => {
  host.scrollIntoView({block: 'center'});
  const box = host.getBoundingClientRect(), style = getComputedStyle(host);
  const hits = [];
  for (let x = -6; x < Math.min(box.width, 30) + 4; x += 4)
    for (let y = 2; y < Math.min(box.height, 30); y += 4)
      hits.push(+(document.elementFromPoint(box.x + x, box.y + y) === host));
  scrollTo(0, 0);
  return JSON.stringify([host.outerHTML, host.shadowRoot, host.innerText, box.width, box.height,
    host.scrollWidth, host.scrollHeight, style.color, style.backgroundColor, style.cursor, hits.join('')]);
})"""
STRETCH = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`[data-whosees=badge] {
    width: auto !important; height: auto !important; contain: none !important; }`);
  document.adoptedStyleSheets = [sheet];
}"""


def test_a_site_finds_nothing(browser, page, site):
    browser.run_job(page, "Map my circles")
    page.add_init_script(LISTEN)
    page.set_viewport_size({"width": 1500, "height": 1400})
    page.reload()
    labels = browser.settled_badges(page)
    assert len(set(labels)) > 2
    prompt = browser.frame(page, "prompt")
    first_prompt = page.evaluate(MEASURE, "[data-whosees=prompt]")
    answer_until_asked_about_a_friend(browser, page)
    prompt.get_by_role("button", name="No N").click()
    assert page.evaluate(MEASURE, "[data-whosees=prompt]") == first_prompt

    for _ in ("as drawn", "stretched by the site"):
        assert len(set(page.evaluate(MEASURE, BADGE)[:6])) == 1
        page.evaluate(STRETCH)

    drafts = []
    for text, heading in (("Lovely day", "Nothing found"), ("Ring me on +44 20 7946 0958", "Phone number:")):
        composer(page).fill(text)
        expect(browser.frame(page, "draft").get_by_role("heading", name=heading)).to_be_visible()
        drafts.append(page.evaluate(MEASURE, "[data-whosees=draft]"))
    assert drafts[0] == drafts[1]

    sizes = []
    for words, heading in (("new sofa", "Nothing found"), ("Housewarming", "Street address:")):
        page.keyboard.press("Escape")
        panel = open_badge(browser, page, words)
        expect(panel.get_by_role("heading", name=heading)).to_be_visible()
        box = page.locator("[data-whosees=post]").bounding_box()
        sizes.append((box["width"], box["height"]))
    assert sizes[0] == sizes[1]

    ours = [*labels, "Street address", "street_address", "Phone number", "HOME ADDRESS", "Would you share"]
    ours += ["exposure", "WhoSees:", "chrome-extension", browser.id]
    # The site's own words show that the search does find what is there.
    assert page.evaluate(SEARCH, [*ours, "Housewarming"]) == ["Housewarming"]
    assert page.evaluate("[roots.length, frames.length]") == [0, 0]

    probe = "url => fetch(url).then(() => 'found', () => 'refused')"
    unguarded = browser.open(f"{site}/avatars/none.svg")
    assert unguarded.evaluate(probe, f"{browser.url}/frame.html") == "refused"


def test_a_frame_without_the_nonce_stays_blank(browser, page):
    address = open_badge(browser, page, "Housewarming").url
    forged = browser.open(address.replace("nonce=", "nonce=0"))
    answer = forged.evaluate("chrome.runtime.sendMessage({kind: 'call', request: {type: 'home'}})")
    assert answer["code"] == "forbidden"
    assert forged.locator("body").inner_text() == ""


def test_a_content_script_can_ask_only_about_its_own_site(browser, page):
    [account] = browser.call("home")["accounts"]
    own, other = account["key"], {"site": "mastodon", "id": "1@other.example"}
    from_content_script = """async ([url, request]) => {
      const [tab] = await chrome.tabs.query({url});
      const [{result}] = await chrome.scripting.executeScript({target: {tabId: tab.id}, args: [request],
        func: request => chrome.runtime.sendMessage({kind: 'call', request})});
      return result.code ?? 'answered';
    }"""
    requests = [
        {"type": "badges", "account": own, "posts": []},
        {"type": "badges", "account": other, "posts": []},
        {"type": "summary", "account": own},
        {"type": "export"},
    ]
    outcomes = [browser.worker.evaluate(from_content_script, [page.url, request]) for request in requests]
    assert outcomes == ["answered", "forbidden", "forbidden", "forbidden"]


def test_a_click_on_a_faded_frame_is_ignored(browser, page):
    expect(post_with(page, "Housewarming").locator(BADGE)).to_have_count(1)
    panel = open_badge(browser, page, "Housewarming")
    page.evaluate("document.querySelector('[data-whosees=post]').style.opacity = 0.05")
    expect(panel.locator("html")).to_have_attribute("data-covered", "true")
    panel.get_by_role("button", name="I'm fine sharing this").first.click()
    expect(panel.get_by_role("alert")).to_contain_text("covering WhoSees")
    assert '"verdict"' not in browser.call("export")["document"]
