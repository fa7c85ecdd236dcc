"""The main paths in Firefox and in WebKit, which the players' phones and many GMs use. They go through WebDriver."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from browser_edition import hosting, publish_next_version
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
    return stack.enter_context(webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))))


def webkit(stack, page_load_strategy="normal"):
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
    options.page_load_strategy = page_load_strategy
    environment = os.environ | {
        "DISPLAY": f":{screen.stdout.readline().strip()}",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }
    service = webdriver.WebKitGTKService(driver, env=environment, popen_kw={"start_new_session": True})
    browser = webdriver.WebKitGTK(options, service)
    # A frozen page answers nothing, not even a request to quit, so the driver is ended with all that it has started.
    browser.command_executor.client_config.timeout = 60
    stack.callback(service.process.wait)
    stack.callback(os.killpg, service.process.pid, signal.SIGKILL)
    return browser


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
        driver.set_window_size(1366, 900)
        yield Page(driver)


def test_a_gm_creates_adds_hits_waits_looks_at_odds_and_undoes(page, serve):
    server = serve(None, "--lang", "fr", "serve")
    page.open(server.link)
    page.find("[data-send=create] [name=title]").send_keys("Jeudi")
    page.find("[name=ruleset][value=vitality]").click()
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
        driver.set_window_size(1366, 900)
        page = Page(driver)

        def enter_frame():
            WebDriverWait(driver, 120).until(lambda _: driver.find_element(By.TAG_NAME, "iframe").is_displayed())
            driver.switch_to.frame(0)

        driver.get(f"{site}#campaigns")
        enter_frame()
        page.find("[data-send=create] [name=title]").send_keys("Jeudi")
        page.find("[name=ruleset][value=vitality]").click()
        page.loaded(".empty-camp")
        page.find("#command").send_keys("add Ada con=14 state=dying", Keys.ENTER)
        page.shows(".card button.risk", "%")
        driver.switch_to.default_content()
        driver.refresh()
        enter_frame()
        page.shows(".card", "Ada")


class FramedTable:
    """The browser edition, driven from the site's own page: WebKit's driver loses a frame that has navigated."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, script, *arguments):
        """Run a script, in which `$` looks in the frame, until it returns something."""
        start = "const $ = (selector) => document.querySelector('iframe').contentDocument.querySelector(selector);"
        wait = WebDriverWait(self.driver, 120, 0.2, [WebDriverException])
        return wait.until(lambda _: self.driver.execute_script(start + script, *arguments), script)

    def shows(self, selector, text):
        self.until("return !window.isLeft && $(arguments[0]).textContent.includes(arguments[1])", selector, text)

    def submit(self, selector, text):
        script = "const field = $(arguments[0]); field.value = arguments[1]; field.form.requestSubmit(); return true"
        self.until(f"if (!$('body:not([inert])')) return false; {script}", selector, text)

    def leave(self, script):
        """Run a script that loads the site again. Until then, what the old page shows does not count."""
        self.driver.execute_script(f"window.isLeft = true; setTimeout(() => {script})")


def test_the_browser_edition_plays_reloads_and_updates_in_webkit(built_site, tmp_path):
    folder = shutil.copytree(built_site, tmp_path / "site")
    with ExitStack() as stack:
        site = stack.enter_context(hosting(folder))
        driver = webkit(stack, page_load_strategy="none")
        table = FramedTable(driver)
        driver.get(f"{site}#campaigns")
        table.until("$('body:not([inert]) [name=ruleset][value=vitality]').click(); return true")
        table.submit("#command", "add Ada con=14 max_vitality=40")
        table.shows(".card", "40/40")

        table.leave("location.reload()")
        table.shows(".card", "40/40")
        table.submit("#command", "damage Ada 3")
        table.shows(".card", "37/40")

        publish_next_version(folder)
        driver.execute_script("navigator.serviceWorker.ready.then((each) => each.update())")
        table.until("return !document.querySelector('#update').hidden")
        table.leave("document.querySelector('[data-text=update_now]').click()")
        table.shows(".card", "37/40")
        assert [name.split()[-1] for name in table.until("return caches.keys()")] == ["next"]
        table.submit("#command", "edit Ada state=dying")
        table.shows(".card button.risk", "%")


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
