"""The main paths in Firefox and in WebKit, which the players' phones and many GMs use. They go through WebDriver."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from browsing import actions_of
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from veilleur import Campaign

pytestmark = pytest.mark.slow


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not on PATH")
    return path


def firefox(stack):
    # Firefox calls home in many ways, so all but loopback goes to a port of ours on which nothing listens.
    nowhere = stack.enter_context(socket.socket())
    nowhere.bind(("127.0.0.1", 0))
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    preferences = {"network.proxy.type": 1, "network.dns.disabled": True, "network.trr.mode": 5}
    preferences |= {"network.proxy.failover_direct": False, "network.proxy.allow_bypass": False}
    for scheme in ("http", "ssl"):
        preferences[f"network.proxy.{scheme}"], preferences[f"network.proxy.{scheme}_port"] = nowhere.getsockname()
    for name, value in preferences.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(stack):
    driver = program("WebKitWebDriver")
    screen = subprocess.Popen(
        [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    stack.enter_context(screen)
    stack.callback(screen.terminate)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    environment = os.environ | {
        "DISPLAY": f":{screen.stdout.readline().strip()}",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=environment))


class Page:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        return WebDriverWait(self.driver, 20, 0.05, [WebDriverException]).until(lambda _: condition())

    def open(self, link):
        self.driver.get(link)
        self.loaded("body")

    def loaded(self, selector):
        self.find(selector)
        self.until(lambda: self.driver.execute_script("return document.readyState") == "complete")

    def find(self, selector):
        return self.until(lambda: next(filter(lambda each: each.is_displayed(), self.all(selector)), None))

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def shows(self, selector, text):
        self.until(lambda: any(text in each.get_attribute("textContent") for each in self.all(selector)))

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def double_click(self, selector):
        ActionChains(self.driver).move_to_element(self.find(selector)).click().pause(0.15).click().perform()
        time.sleep(0.6)


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def page(request):
    with ExitStack() as stack:
        driver = request.param(stack)
        stack.callback(driver.quit)
        driver.set_window_size(1366, 900)
        yield Page(driver)


def test_a_gm_creates_adds_hits_waits_looks_at_odds_and_undoes(page, serve):
    server = serve(None, "--lang", "fr", "serve")
    page.open(server.link)
    page.find("[name=ruleset][value=vitality]").click()
    page.find("[data-send=create] [name=title]").send_keys("Jeudi", Keys.ENTER)
    page.loaded(".empty-camp")
    page.find("nav [data-form=add]").click()
    for name, value in {"name": "Ada", "level": "5", "max_vitality": "40", "con": "14", "fortitude": "6"}.items():
        page.find(f"dialog [data-name={name}]").send_keys(value)
    page.double_click("dialog .primary")
    page.find(".card .gauge").click()
    page.type("12", Keys.ENTER)
    page.shows(".card", "28/40")
    page.double_click("[data-key=hour] button")
    page.shows("#clock", "09:00")
    page.find("#command").send_keys("modifier ada state=dying", Keys.ENTER)
    page.find(".card button.risk").click()
    page.shows("figure", "Ada")
    page.find("dialog [data-do=close]").click()
    page.double_click("[data-do=undo]")
    page.shows(".card", "33/40")
    (path,) = Path(server.home, "campaigns").glob("*.veilleur")
    with Campaign.open(path) as campaign:
        assert [step["action"] for step in actions_of(campaign)] == ["add", "damage", "wait"]


def test_the_browser_edition_starts_plays_and_keeps_a_campaign_in_firefox(site):
    with ExitStack() as stack:
        driver = firefox(stack)
        stack.callback(driver.quit)
        driver.set_window_size(1366, 900)
        page = Page(driver)

        def enter_frame():
            WebDriverWait(driver, 120).until(lambda _: driver.find_element(By.TAG_NAME, "iframe").is_displayed())
            driver.switch_to.frame(0)

        driver.get(f"{site}#campaigns")
        enter_frame()
        page.find("[name=ruleset][value=vitality]").click()
        page.find("[data-send=create] [name=title]").send_keys("Jeudi", Keys.ENTER)
        page.loaded(".empty-camp")
        page.find("#command").send_keys("add Ada con=14 state=dying", Keys.ENTER)
        page.shows(".card button.risk", "%")
        driver.switch_to.default_content()
        driver.refresh()
        enter_frame()
        page.shows(".card", "Ada")


def test_a_player_is_asked_answers_and_follows_across_a_restart(page, serve, maelle):
    maelle.apply("damage maelle 54 --rolls 12")
    server = serve(maelle.path)
    page.open(f"{server.address}/?key={server.seat('Maëlle')}")
    maelle.wait("9h", dice="table")
    page.find(".question [name=roll]").send_keys("9")
    page.double_click(".question .primary")
    assert "10:00" in maelle.question.when
    server.stop(kill=True)
    page.until(lambda: page.all("body.stale"))
    server.start()
    page.until(lambda: not page.all("body.stale"))
    page.find(".question [name=roll]").send_keys("20", Keys.ENTER)
    page.until(lambda: maelle.status()["characters"]["Maëlle"]["state"] == "stable")
    page.until(lambda: not page.all(".question"))
