"""The browser edition on a plain file host, and what the tests of the server's pages need to run against it too."""

import base64
import json
import re
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from veilleur import Campaign

SUB_PATH = "jeux de rôle/veilleur"
START_MILLISECONDS = 120_000

_ASK = """async ([site, method, path, body]) => {
  const { askTable } = await import(`${site}client.js`);
  const bytes = method === "GET" ? undefined : Uint8Array.fromBase64(body);
  const response = await askTable(`${site}table/${path}`, { method, body: bytes });
  return [response.status, new Uint8Array(await response.arrayBuffer()).toBase64()];
}"""


class _QuietHost(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class _PlainHost(_QuietHost):
    def guess_type(self, path):
        """It knows only the types that every host does."""
        known = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
        return known.get(Path(path).suffix, "application/octet-stream")


@contextmanager
def hosting(site, port=0, *, knows_types=False):
    """Serve a built site on loopback, under a sub-path and with no special header, and give its address."""
    with TemporaryDirectory() as folder:
        place = Path(folder, SUB_PATH)
        place.parent.mkdir()
        place.symlink_to(Path(site).resolve())
        with ThreadingHTTPServer(
            ("127.0.0.1", port), partial(_QuietHost if knows_types else _PlainHost, directory=folder)
        ) as host:
            Thread(target=host.serve_forever, daemon=True).start()
            try:
                yield f"http://127.0.0.1:{host.server_port}/jeux%20de%20r%C3%B4le/veilleur/"
            finally:
                host.shutdown()


def publish_next_version(folder):
    """Make a copy of the site pass for a later version, whose cache is named "next"."""
    worker = folder / "service_worker.js"
    worker.write_text(re.sub(r'VERSION = "\w+"', 'VERSION = "next"', worker.read_text("utf-8")), "utf-8")


class Tab:
    """A tab on the site's own page. The table's pages are in its `frame`."""

    def __init__(self, page, site, at=""):
        self.page, self.site = page, site
        page.goto(f"{site}#{at}" if at else site)
        self.wait()

    def wait(self):
        self.page.wait_for_selector("iframe:visible", timeout=START_MILLISECONDS)

    @property
    def frame(self):
        return self.page.frames[1]

    def show(self, path):
        with self.frame.expect_navigation():
            self.page.evaluate("(path) => (location.hash = path)", path)

    def ask(self, method, path, body=b""):
        """Send a request to the table, and return the body of its reply."""
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        status, reply = self.page.evaluate(_ASK, [self.site, method, path, base64.b64encode(data).decode()])
        assert status == 200, base64.b64decode(reply)
        return base64.b64decode(reply)

    def bring_in(self, path):
        """Import a campaign's file, and return the path of its table."""
        return f"c/{json.loads(self.ask('POST', 'api/campaigns/import', Path(path).read_bytes()))['id']}/"


class CampaignInTab:
    """Stands for a `Campaign`. It is read from a fresh export each time, and changed through the table."""

    def __init__(self, tab, table, folder):
        self.tab, self.table, self.folder, self.copies = tab, table, folder, []

    def apply(self, line):
        self.tab.ask("POST", f"{self.table}api/commands", {"command": line})

    def configure(self, **settings):
        self.tab.ask("PATCH", f"{self.table}api/settings", settings)

    def close(self):
        for copy in self.copies:
            copy.close()

    def __getattr__(self, name):
        path = self.folder / f"copy-{len(self.copies)}.veilleur"
        path.write_bytes(self.tab.ask("GET", f"{self.table}api/export/campaign?format=veilleur"))
        self.copies.append(Campaign.open(path, lang="fr"))
        return getattr(self.copies[-1], name)


class ServerInTab:
    """Stands for a `Server`. Its phones are windows of the same browser."""

    def __init__(self, tab, table):
        self.tab, self.table = tab, table
        self.address = f"{tab.site}table"
        self.link = f"{self.address}/{table}"

    def send(self, method, path, body):
        return json.loads(self.tab.ask(method, f"{self.table}{path}", body))

    def seat(self, who):
        links = self.send("POST", "api/links", {"who": who})["links"]
        return next(link["key"] for link in links if link["who"] == who)
