"""What the browser tests do to a page."""

import os
import shutil
import time

import pytest
from axe_playwright_python.sync_playwright import Axe
from inside import session_of
from playwright.sync_api import expect

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 375, "height": 740}
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_FEATURES_OFF = (
    # Each window would load the address bar's two menus, which takes longer than our own page does.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # This list replaces Playwright's, so it repeats the features that call home, and those that disturb its work.
    "AimEnabled",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "PaintHolding",
    "SuppressFullscreenFromUnfocusedView",
    "TcpPortRandomizationWin",
    "ThirdPartyStoragePartitioning",
)
OFFLINE.append(f"--disable-features={','.join(_FEATURES_OFF)}")
expect.set_options(timeout=20_000)


def find_chromium():
    names = (os.environ.get("VEILLEUR_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is neither on PATH nor in VEILLEUR_CHROMIUM")
    return path


def accessible(page):
    # Listing every node that passes would take most of the time.
    options = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
    for _ in range(3):  # odds that sharpen meanwhile take away nodes which axe is still looking at
        before = page.content()
        violations = Axe().run(page, options=options).response["violations"]
        if not violations or page.content() == before:
            break
    found = [(each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"]) for each in violations]
    assert not found, found


def card(page, name):
    return page.locator(".card, .row").filter(has=page.get_by_role("heading", name=name, exact=True))


def cut_names(page):
    """The names in the GM's list of which some letter is out of its heading."""
    is_cut = """(name) => {
        const text = document.createRange(), room = name.closest("h3").getBoundingClientRect();
        text.selectNodeContents(name);
        return text.getBoundingClientRect().right > room.right + 1;
    }"""
    return page.locator("#party h3 span").evaluate_all(f"all => all.filter({is_cut}).map((name) => name.textContent)")


def command(page, line):
    page.fill("#command", line)
    page.press("#command", "Enter")
    expect(page.locator("#command")).to_have_value("")


def field(page, name):
    return page.locator(f"dialog [data-name={name}]").first


def from_menu(page, name):
    """Choose an item of the header's menu, by the name of the panel, the form or the switch that it stands for."""
    page.click("#menu summary")
    page.click(f"#menu :is([data-panel={name}], [data-form={name}], [data-do={name}])")


def open_form(page, action):
    page.click(".bar [data-panel=actions]")
    page.fill("dialog [name=search]", action)
    if action in ("rest", "sleep", "night"):  # their names find camp, whose panel offers them
        page.click("dialog [data-panel=camp]")
        pause(page)
    page.click(f"dialog [data-form={action}]")
    expect(page.locator(f"dialog form[data-action={action}]")).to_be_visible()


def apply(page):
    page.click("dialog .primary")
    expect(page.locator("dialog")).to_be_hidden()


def roll(page, face):
    asked = page.get_attribute(".question", "data-key")
    page.fill(".question [name=roll]", str(face))
    page.press(".question [name=roll]", "Enter")
    expect(page.locator(f".question[data-key='{asked}']")).to_have_count(0)


def pause(page):
    """Wait as long as someone does who means a second click on the same spot."""
    page.wait_for_timeout(550)


def slow_double_click(page, locator):
    """Click twice, 200 ms apart, on one spot: the second click lands on whatever is there by then."""
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.mouse.move(**spot)
    # The clicks carry their own times, so that a busy machine cannot make two gestures of them.
    mouse, began = page.context.new_cdp_session(page), time.time()
    for delay in (0, 0.2):
        page.wait_for_timeout(delay * 1_000)
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": began + delay}
            mouse.send("Input.dispatchMouseEvent", event | spot)
    pause(page)


def actions_of(campaign):
    """The stored steps of a campaign's journal."""
    service = session_of(campaign).service
    head = service.snapshot().head
    with service.store.transaction():
        return [service.store.entry(number).step for number in range(1, head + 1)]
