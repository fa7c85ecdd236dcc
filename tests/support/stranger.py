"""A page that runs `stranger.js`, and so speaks to tables and phones without the product's scripts."""

from pathlib import Path

from open_table import fragment_of
from small_internet import BROKER_PORT, HUB, STUN


def services(port=BROKER_PORT):
    return {"host": HUB, "port": port, "ice": [STUN]}


class Stranger:
    def __init__(self, device):
        site, self.page = device.internet.site, device.page()
        self.page.goto(f"{site}licences/")
        self.page.add_script_tag(url=f"{site}channel/peerjs.js", type="module")
        self.page.add_script_tag(path=Path(__file__).with_suffix(".js"))
        self.page.wait_for_function("window.peerjs")
        self.version = self.page.evaluate(
            "(url) => import(url).then((each) => each.VERSION)", f"{site}channel/version.js"
        )

    def run(self, script, values=None):
        """Unlike a page's own `evaluate`, it gives up on a promise that is never settled."""
        deadline = "new Promise((_, fail) => setTimeout(() => fail(new Error('Nothing came.')), 90_000))"
        return self.page.evaluate(f"(values) => Promise.race([({script})(values), {deadline}])", values)

    def call(self, link):
        """Open a channel to a link's table, as `end`."""
        script = "async ([id, services]) => void (window.end = await stranger.call(id, services))"
        self.run(script, [fragment_of(link)["id"], services()])

    def prove(self, secret):
        return self.run("(values) => end.prove(...values)", [secret, self.version])

    def sit(self, link):
        self.call(link)
        assert self.prove(fragment_of(link)["key"]) == "proof"

    def ask(self, method, path, body="", **headers):
        request = {"method": method, "path": path, "body": body, "headers": headers}
        return tuple(self.run("(request) => end.ask(request)", request))

    def pose_as_table(self, link, **how):
        self.run("stranger.poseAsTable", {"id": fragment_of(link)["id"], "services": services(), **how})

    def kinds_heard(self, ends):
        """The kinds of all the frames that these ends have heard."""
        return set(self.page.evaluate(f"{ends}.flatMap((end) => end.heard.map((frame) => frame.kind))"))
