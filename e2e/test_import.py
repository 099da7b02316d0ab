import base64

import pytest
from playwright.sync_api import expect

from e2e.harness import serious_accessibility_faults
from tests.archives import exports as make
from tests.archives.exports import write, write_zip

DROP = """data => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], "export.zip"));
  document.querySelector(".drop-zone").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture
def dashboard(companion, browser):
    browser.pair(companion.printed_code())
    page = browser.dashboard("import")
    expect(page.get_by_text("Drop your export here")).to_be_visible()
    return page


def choose(page, button, paths):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).click()
    chooser.value.set_files(paths)


def confirm(page, sentence):
    page.get_by_role("button", name="This is my own export").click()
    expect(page.get_by_role("heading", name=sentence)).to_be_visible()


def test_an_export_is_added_once_however_it_is_given(dashboard, browser, tmp_path):
    page, files = dashboard, make.facebook()
    page.get_by_text("Facebook", exact=True).click()
    expect(page.get_by_role("link", name="Open Facebook’s export page")).to_be_visible()
    assert serious_accessibility_faults(page) == []

    page.evaluate(DROP, base64.b64encode(make.zipped(files)[:-30]).decode())
    expect(page.get_by_role("alert")).to_contain_text("incomplete zip")

    page.evaluate(DROP, base64.b64encode(make.zipped(files)).decode())
    expect(page.get_by_role("heading", name="Facebook export of Alma Ré")).to_be_visible()
    assert serious_accessibility_faults(page) == []
    assert browser.call("home")["accounts"] == []
    page.get_by_label("Friends", exact=True).check()
    confirm(page, "Added or updated 3 posts")

    parts = [write_zip(tmp_path, dict(list(files.items())[start::2]), f"{start}.zip") for start in (0, 1)]
    for button, paths in (("Choose files", parts), ("Choose a folder", write(tmp_path / "folder", files))):
        page.get_by_role("button", name="Add another export").click()
        choose(page, button, paths)
        expect(page.get_by_label("Friends", exact=True)).to_be_checked()
        confirm(page, "already had every post")

    page.get_by_role("button", name="See what they reveal").click()
    expect(page.get_by_text("+44 20 7946 0958").first).to_be_visible()
