"""The browser edition: its download, its start against a bare Pyodide's, and a hit against the server edition's.

python benchmarks/browser.py SITE
"""

import shutil
import sys
from pathlib import Path
from statistics import median

from harness import SHEET, missed, report, scratch, serving, side_by_side
from playwright.sync_api import BrowserContext, sync_playwright

from veilleur import Campaign

sys.path.insert(0, str(Path(__file__).parents[1] / "scripts"))
sys.path.insert(0, str(Path(__file__).parents[1] / "tests/support"))
from browser_edition import Tab, hosting
from browsing import LAPTOP, OFFLINE, find_chromium
from build_site import PYODIDE, fetch_from_npm

BARE_WORKER = 'import { loadPyodide } from "./pyodide.js"; await loadPyodide(); postMessage("ready");'
START_BARE = 'new Promise((done) => (new Worker("worker.js", { type: "module" }).onmessage = () => done()))'

# From the gesture to the frame that follows the journal's change.
TIME_A_HIT = """async () => {
  const $ = (selector) => document.querySelector(selector);
  $(".card [name=target]").click();
  $(".hit form [data-name=amount]").value = "1";
  await new Promise((done) => setTimeout(done, 60));
  const changed = new Promise((done) => {
    document.addEventListener("shown", ({ detail }) => detail.isNewState && done());
  });
  const began = performance.now();
  $(".hit form").requestSubmit();
  await changed;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}"""


def bare_pyodide(folder: Path) -> Path:
    """Return a site that holds Pyodide as npm has it."""
    fetch_from_npm("pyodide", PYODIDE, folder)
    site = folder / "package"
    shutil.copy(site / "pyodide.mjs", site / "pyodide.js")
    (site / "worker.js").write_text(BARE_WORKER)
    (site / "index.html").write_text("<!doctype html><title>Bare</title>")
    return site


def starts(context: BrowserContext, site: str, bare: str, table: str, sample: str) -> None:
    def start_bare() -> None:
        with context.new_page() as page:
            page.goto(bare)
            page.evaluate(START_BARE)

    def visit(at: str) -> None:
        with context.new_page() as page:
            Tab(page, site, at).frame.wait_for_selector("body:not([inert])")

    times = side_by_side(start_bare, lambda: visit(table), lambda: visit(sample), rounds=5)
    report(f"a second visit, to the GM's campaign, against a bare Pyodide ({times[0]:.1f} s)", times[1] / times[0], 2)
    report("the same, to a sample, which is played anew", times[2] / times[0], 2)


def hits(context: BrowserContext, site: str, table: str, path: Path) -> None:
    with serving(path) as (_, address, key):
        tab = Tab(context.new_page(), site, table)
        with context.expect_page() as opened:  # in a window of its own: a tab behind another is drawn once a second
            tab.page.evaluate("window.open('about:blank', '', 'popup,noopener')")
        served = opened.value
        served.goto(f"{address}/?key={key}")
        served.wait_for_timeout(8_000)  # the odds' worker and process have started by then
        pairs = [(served.evaluate(TIME_A_HIT), tab.frame.evaluate(TIME_A_HIT)) for _ in range(25)]
    on_server, in_browser = map(median, zip(*pairs, strict=True))
    report(f"a hit, drawn, against the server edition's ({on_server:.0f} ms)", in_browser / on_server, 3)


built = Path(sys.argv[1])
report("the first download", sum(path.stat().st_size for path in built.rglob("*") if path.is_file()) / 1e6, 10, "MB")
with scratch() as folder, hosting(built) as site, hosting(bare_pyodide(folder), knows_types=True) as bare:
    with Campaign.create("vitality", folder / "party.veilleur", seed=1, dice="auto") as campaign:
        campaign.add("Hero", count=6, foe=False, **SHEET)
    with sync_playwright() as playwright:
        # A profile on disk, since a private one would keep its storage in memory.
        context = playwright.chromium.launch_persistent_context(
            folder / "profile", executable_path=find_chromium(), args=OFFLINE, viewport=LAPTOP
        )
        with context.new_page() as first:
            table = Tab(first, site).bring_in(folder / "party.veilleur")
            sample = first.url.partition("#")[2]
        starts(context, site, bare, table, sample)
        hits(context, site, table, folder / "party.veilleur")
        context.close()
sys.exit(bool(missed))
