"""The main journey in a real Firefox."""

import json
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from e2e.harness import BADGE, EXTENSION, PATIENCE_MS
from scripts.ensure_browser import find_firefox
from whosees.model.paths import FIREFOX_EXTENSION

BUILT = EXTENSION.with_name(FIREFOX_EXTENSION.name)


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        waiting = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.1, ignored_exceptions=[WebDriverException])
        return waiting.until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def sees(self, words):
        self.until(lambda: words in self.driver.find_element(By.TAG_NAME, "body").text)

    def press(self, name):
        path = f'//button[normalize-space(.)="{name}" or @aria-label="{name}"]'
        self.until(lambda: self.driver.find_element(By.XPATH, path).click() or True)

    @contextmanager
    def frame(self, view):
        self.driver.switch_to.frame(
            self.find(f"[data-whosees={view}]").shadow_root.find_element(By.CSS_SELECTOR, "iframe")
        )
        yield
        self.driver.switch_to.default_content()


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = find_firefox()
    options.add_argument("--headless")
    # Stands in for "Allow" in the browser's own dialog.
    options.set_preference("extensions.webextOptionalPermissionPrompts", False)
    service = webdriver.FirefoxService(
        str(Path(sys.prefix) / "gecko/bin/geckodriver"), service_args=["--allow-system-access"]
    )
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1400, 1000)
        driver.install_addon(str(BUILT), temporary=True)
        yield Firefox(driver)


def test_the_main_journey(firefox, companion, site):
    driver = firefox.driver

    def dashboard_opened():
        driver.switch_to.window(driver.window_handles[-1])
        return "dashboard.html" in driver.current_url

    firefox.until(dashboard_opened)
    dashboard, address = driver.current_window_handle, driver.current_url.split("#")[0]
    firefox.find("form input").send_keys(companion.printed_code())
    firefox.press("Pair")
    firefox.find("input[inputmode=url]").send_keys(site)
    firefox.press("Switch on")
    firefox.sees("Open the site")

    driver.switch_to.new_window("tab")
    feed = driver.current_window_handle
    driver.get(site)
    firefox.find(BADGE).click()
    with firefox.frame("post"):
        firefox.sees("Street address: 418 Alder Hollow Lane")
        firefox.press("Close")
    assert not driver.execute_script("return window.find('Street address:', true, false, true, false, true)")

    driver.switch_to.window(dashboard)
    driver.execute_script("location.hash = 'sites'")
    firefox.press("Start: Map my circles")
    firefox.sees("Circles mapped")

    driver.switch_to.window(feed)
    with firefox.frame("prompt"):
        firefox.press("Some friends")
        firefox.press("No, nobody")
        firefox.sees("Would you share your HOME ADDRESS with")
        asked = firefox.find("h2").text
        firefox.press("Yes Y")
        firefox.until(lambda: firefox.find("h2").text != asked)

    firefox.find("textarea").send_keys("Ring me on +44 20 7946 0958")
    with firefox.frame("draft"):
        firefox.sees("Phone number")
        firefox.press("Use vaguer wording")
    firefox.until(lambda: "7946" not in firefox.find("textarea").get_property("value"))

    driver.switch_to.window(dashboard)
    driver.execute_script(f"location.href = {json.dumps(address.replace('dashboard', 'popup'))}")
    for words in ("Connected", "Serious exposure", "418 Alder Hollow Lane"):
        firefox.sees(words)
    companion.stop()
    firefox.sees("The companion is not running")
