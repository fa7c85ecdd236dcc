"""Try to lose an evening in the browser edition: kill Chromium at random moments, while actions are being played.

python scripts/browser_trials.py SITE [KILLS]
"""

import os
import random
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "benchmarks"))
sys.path.insert(0, str(Path(__file__).parents[1] / "tests/support"))
from browser_edition import CampaignInTab, Tab, hosting
from browsing import OFFLINE, find_chromium
from harness import scratch

from veilleur import Campaign

# Each confirmed action is reported at once, by the number that it has left in a counter.
PLAY = """async (address) => {
  const { askTable } = await import("./client.js");
  const body = JSON.stringify({ action: "count", name: "actions", by: 1 });
  (async () => {
    for (;;) {
      const status = await (await askTable(address, { method: "POST", body })).json();
      console.log(`confirmed ${status.world.counters.actions}`);
    }
  })();
}"""


@contextmanager
def doomed_browser(playwright: Playwright, profile: Path) -> Iterator[Page]:
    """Give a page of a Chromium whose processes are all killed on leaving the block."""
    port_file = profile / "DevToolsActivePort"
    port_file.unlink(missing_ok=True)
    flags = ["--headless", "--no-first-run", "--remote-debugging-port=0", f"--user-data-dir={profile}", *OFFLINE]
    flags += ["--no-sandbox"] if os.geteuid() == 0 else []
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([find_chromium(), *flags, "about:blank"], start_new_session=True, **quiet) as process:
        try:
            while not (port_file.exists() and port_file.read_text()):
                assert process.poll() is None, "Chromium has not started"
                time.sleep(0.05)
            browser = playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port_file.read_text().split()[0]}")
            yield browser.contexts[0].pages[0]
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def main(site: Path, kills: int) -> None:
    chance = random.Random(1)
    confirmed = [0]
    with scratch() as folder, hosting(site) as address, sync_playwright() as playwright:
        with Campaign.create("vitality", folder / "trial.veilleur") as campaign:
            campaign.do("count", name="actions", to=0)
        table = ""
        for kill in range(kills + 1):
            with doomed_browser(playwright, folder / "profile") as page:
                tab = Tab(page, address, table)
                table = table or tab.bring_in(folder / "trial.veilleur")
                with closing(CampaignInTab(tab, table, folder)) as stored:
                    count = stored.status()["world"]["counters"]["actions"]
                    assert count >= confirmed[-1], f"kill {kill} has lost confirmed actions"
                    assert stored.check() == count + 1, f"kill {kill} has left an action half there"
                if kill < kills:
                    page.on("console", lambda said: note_confirmed(said.text, confirmed))
                    with page.expect_console_message(lambda said: said.text.startswith("confirmed")):
                        page.evaluate(PLAY, f"table/{table}api/actions")
                    page.wait_for_timeout(chance.uniform(0, 500))
    print(f"{kills} kills: all {len(confirmed) - 1} confirmed actions were there, and the campaign was sound.")


def note_confirmed(text: str, confirmed: list[int]) -> None:
    if text.startswith("confirmed "):
        confirmed.append(int(text.removeprefix("confirmed ")))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 100)
