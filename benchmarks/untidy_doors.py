"""The five ways into a table. Each does one `Feature` and returns once its user has the answer."""

import shlex
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

import httpx
from harness import VEILLEUR, serving
from playwright.sync_api import BrowserContext, Frame, sync_playwright
from playwright.sync_api import TimeoutError as PageTimeout
from untidy_tables import PATIENT

from veilleur import Campaign, VeilleurError

sys.path.insert(0, str(Path(__file__).parents[1] / "tests/support"))
from browser_edition import Tab, hosting
from browsing import LAPTOP, OFFLINE, find_chromium


@dataclass(frozen=True)
class Feature:
    """One thing that a GM asks for."""

    name: str
    kind: Literal["open", "change", "read", "preview", "export", "first", "curves", "remedies"]
    line: str = ""
    """As it is typed."""
    route: str = ""
    """The JSON API's method and path, where it is not the one for typed actions."""
    body: dict[str, object] | None = None


class Failed(Exception):
    """The feature was refused, or gave an error."""


Door = Callable[[Feature], None]
"""It raises `Failed`, or `TimeoutError` at the cap."""


@contextmanager
def library(path: Path, cap: float) -> Iterator[Door]:
    def cut_off(*_: object) -> None:
        raise TimeoutError

    def do(feature: Feature) -> None:
        signal.setitimer(signal.ITIMER_REAL, cap)
        try:
            if feature.kind == "open":
                with Campaign.open(path) as again:
                    again.status()
            elif feature.kind == "preview":
                campaign.preview(feature.line)
            elif feature.kind == "export":
                campaign.export(path.with_suffix(".json"), overwrite=True)
            else:
                campaign.command(feature.line)
        except VeilleurError as error:
            raise Failed(error) from None
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)

    signal.signal(signal.SIGALRM, cut_off)
    with Campaign.open(path) as campaign:
        yield do


@contextmanager
def command_line(path: Path, cap: float) -> Iterator[Door]:
    def do(feature: Feature) -> None:
        words = {
            "open": ["status"],
            "preview": [*shlex.split(feature.line), "--dry-run"],
            "export": ["export", str(path.with_suffix(".json"))],
        }.get(feature.kind, shlex.split(feature.line))
        try:
            command = [*VEILLEUR, "--campaign", str(path), *words]
            done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=cap)
        except subprocess.TimeoutExpired:
            raise TimeoutError from None
        if done.returncode:
            raise Failed(done.stderr.strip())

    yield do


@contextmanager
def json_api(path: Path, cap: float) -> Iterator[Door]:
    def do(feature: Feature) -> None:
        method, route = (feature.route or "POST /api/commands").split()
        try:
            reply = gm.request(method, route, json=feature.body if feature.route else {"command": feature.line})
        except httpx.TimeoutException:
            raise TimeoutError from None
        if reply.is_error:
            raise Failed(reply.json()["error"])

    with serving(path) as (_, address, key):
        headers = {"Authorization": f"Bearer {key}"}
        with httpx.Client(base_url=address, headers=headers, trust_env=False, timeout=cap) as gm:
            gm.get("/api/openapi.json", timeout=60)  # the server has started
            yield do


_TYPE = """([line, isSent]) => {
  const $ = (selector) => document.querySelector(selector);
  $("dialog[open]")?.close();
  window.hasNewState = false;
  document.addEventListener("shown", ({ detail }) => (window.hasNewState ||= detail.isNewState));
  $("#command").value = line;
  if (isSent) $("#command").form.requestSubmit();
  else $("#command").dispatchEvent(new Event("input"));
}"""
_IS_SHOWN = {
    "change": "window.hasNewState",
    "read": "document.querySelector('dialog[open]')",
    "preview": "document.querySelector('#reading').textContent",
    "first": "document.querySelector('dialog[open] [data-part] :is(.remedy, figure)')",
    "curves": "document.querySelector('dialog[open] [data-part=curves]')?.isFinal",
    "remedies": "document.querySelector('dialog[open] [data-part=remedies]')?.isFinal",
}
_CLEAR = """async () => {
  document.querySelector("dialog[open]")?.close();
  document.querySelector("#command").value = "";
  document.querySelector("#command").dispatchEvent(new Event("input"));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""


def _on_the_page(frame: Frame, cap: float, export: Callable[[], object], feature: Feature) -> None:
    """Type in the command bar, and wait until the answer is drawn. A refusal is never drawn, so it is cut off."""
    try:
        if feature.kind == "export":
            export()
        elif feature.kind == "open":
            frame.goto(frame.url, timeout=cap * 1e3)
            frame.wait_for_selector(f"#party :text-is('{PATIENT}')", timeout=cap * 1e3)
        else:
            frame.evaluate(_TYPE, [feature.line, feature.kind != "preview"])
            frame.wait_for_function(f"() => {_IS_SHOWN[feature.kind]}", timeout=cap * 1e3)
    except PageTimeout:
        raise TimeoutError from None
    finally:
        frame.evaluate(_CLEAR)


@contextmanager
def _chromium(folder: Path) -> Iterator[BrowserContext]:
    """Its profile is on disk, since a private one would keep its storage in memory."""
    with sync_playwright() as playwright:
        settings = {"executable_path": find_chromium(), "args": OFFLINE, "viewport": LAPTOP}
        with playwright.chromium.launch_persistent_context(folder / "profile", **settings) as context:
            yield context


@contextmanager
def page(path: Path, cap: float) -> Iterator[Door]:
    with serving(path) as (_, address, key), _chromium(path.parent) as context:
        tab = context.new_page()
        tab.goto(f"{address}/?key={key}")
        export = partial(context.request.get, f"{address}/api/export/campaign", fail_on_status_code=True)
        yield partial(_on_the_page, tab.main_frame, cap, export)


@contextmanager
def browser_edition(site: Path, path: Path, cap: float) -> Iterator[Door]:
    with hosting(site) as address, _chromium(path.parent) as context:
        tab = Tab(context.new_page(), address)
        table = tab.bring_in(path)
        tab.show(table)
        yield partial(_on_the_page, tab.frame, cap, partial(tab.ask, "GET", f"{table}api/export/campaign"))
