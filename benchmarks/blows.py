"""What one blow costs, in a campaign's file and on the way to the GM's page."""

from contextlib import ExitStack
from pathlib import Path
from statistics import median

import httpx
from harness import serving

from veilleur import Campaign

BLOWS = 200
BLOW = {"action": "damage", "amount": 1}


def bytes_stored_for_a_blow(path: Path, who: str) -> float:
    """Return how much the file grows with each blow."""
    before = path.stat().st_size
    with Campaign.open(path) as campaign:
        for _ in range(BLOWS):
            campaign.apply(BLOW | {"who": who})
    return (path.stat().st_size - before) / BLOWS


def bytes_sent_for_a_blow(path: Path, who: str, then_fetched: str | None = None) -> float:
    """Return the size of the reply to the page's request, of its stream's update, and of what it then fetches."""
    with ExitStack() as stack:
        _, address, key = stack.enter_context(serving(path))
        gm = stack.enter_context(httpx.Client(base_url=address, trust_env=False, follow_redirects=True, timeout=30))
        page = gm.get("/", params={"key": key}).url.path
        lines = stack.enter_context(gm.stream("GET", f"{page}stream")).iter_lines()
        next(line for line in lines if '"journal"' in line)  # a stream begins with the whole screen
        sizes = []
        for _ in range(9):
            size = len(
                gm.post(f"{page}api/actions", json=BLOW | {"who": who}, headers={"Prefer": "return=minimal"}).content
            )
            for line in lines:
                size += len(line.encode())
                if '"journal"' in line:
                    break
            if then_fetched:
                size += len(gm.get(page + then_fetched).raise_for_status().content)
            sizes.append(size)
        return median(sizes)
