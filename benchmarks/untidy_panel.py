"""The odds panel as the page asks for it, timed on the page's own stream. It works on `BASELINE` too."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import inf
from pathlib import Path

import httpx
from harness import serving
from untidy_tables import PATIENT

from veilleur import Campaign


@dataclass
class PanelTimes:
    """Seconds from the click. What had not come by the cap, or came as an error, is infinite."""

    first_figure: float = inf
    """Of either part."""
    first_ranking: float = inf
    first_curve: float = inf
    """It is the part that spells the interval out."""
    final_ranking: float = inf
    error: str = ""


@contextmanager
def running_table(folder: Path) -> Iterator[httpx.Client]:
    """The GM's client of a server whose odds process has started, as it has once a page has shown its marks."""
    path = folder / "idle.veilleur"
    with Campaign.create("vitality", path, seed=1, dice="auto") as campaign:
        campaign.add(PATIENT, con=12)
        campaign.apply(f"edit {PATIENT} --state dying")
    with serving(path) as (_, address, key):
        headers = {"Authorization": f"Bearer {key}"}
        with httpx.Client(base_url=address, headers=headers, trust_env=False, timeout=120) as gm:
            time_panel(gm, bring_in(gm, path), cap=60)
            yield gm


def bring_in(gm: httpx.Client, path: Path) -> str:
    """Give the server a campaign's file, and return the path of its table."""
    made = gm.post("/api/campaigns/import", content=path.read_bytes()).raise_for_status().json()
    return f"/c/{made['id']}"


def time_panel(gm: httpx.Client, table: str, *, cap: float) -> PanelTimes:
    """Open the patient's panel for 7 days, and close it once it has a curve and its final ranking, or at the cap."""
    question = {"who": PATIENT, "for": "7d", "parts": ["remedies", "curves"]}
    times, began = PanelTimes(), time.perf_counter()
    with suppress(httpx.ReadTimeout), gm.stream("POST", f"{table}/odds-stream", json=question, timeout=cap) as reply:
        for line in reply.raise_for_status().iter_lines():
            seconds = time.perf_counter() - began
            message = json.loads(line.removeprefix("data:")) if line.startswith("data:") else {}
            times.error = message.get("error", "")
            if seconds > cap or times.error:
                break
            if "html" not in message:
                continue
            times.first_figure = min(times.first_figure, seconds)
            if message["part"] == "curves":
                times.first_curve = min(times.first_curve, seconds)
            else:
                times.first_ranking = min(times.first_ranking, seconds)
                if message["isFinal"]:
                    times.final_ranking = seconds
            if max(times.first_curve, times.final_ranking) < inf:
                break
    return times
