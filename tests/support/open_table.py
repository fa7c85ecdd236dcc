"""A table of the browser edition that phones can reach, on the internet of `small_internet.py`."""

from contextlib import closing
from urllib.parse import parse_qsl, urlencode

from browser_edition import CampaignInTab, ServerInTab
from browsing import actions_of
from phone_player import PlayerAt
from playwright.sync_api import expect
from small_internet import BROKER, PATIENCE, STUN, TURN


def fragment_of(link):
    return dict(parse_qsl(link.partition("#")[2]))


def altered(link, **changes):
    """The same link, with other values in its fragment. None takes one out."""
    values = {name: value for name, value in (fragment_of(link) | changes).items() if value is not None}
    return f"{link.partition('#')[0]}#{urlencode(values)}"


def eventually(locator):
    """An `expect` for what takes a new connection, or a new start of Python."""
    return _Patient(expect(locator))


def says(page, reason):
    """Wait until a phone gives this reason for having no table."""
    eventually(page.locator("body")).to_have_attribute("data-reason", reason)


def is_playing(page):
    """Wait until a phone has its page, and gives no reason to doubt it."""
    eventually(page.locator("body:is(.player, .screen):not(.stale, [inert], [data-reason])")).to_be_visible()


class _Patient:
    def __init__(self, assertions):
        self.assertions = assertions

    def __getattr__(self, name):
        return lambda *values, **options: getattr(self.assertions, name)(*values, timeout=PATIENCE, **options)


class OpenTable:
    """A campaign's file, brought into a tab and shown there. Its services are the tests' own from the start."""

    def __init__(self, tab, path):
        self.tab, self.path, self.folder = tab, tab.bring_in(path), path.parent
        self.set_services()
        tab.show(self.path)

    @property
    def gm(self):
        return self.tab.frame

    def send(self, path, body=None):
        return ServerInTab(self.tab, self.path).send("POST", path, body or {})

    def apply(self, line):
        self.send("api/commands", {"command": line})

    def actions(self):
        """The names of the actions that the campaign has stored."""
        with closing(CampaignInTab(self.tab, self.path, self.folder)) as campaign:
            return [step["action"] for step in actions_of(campaign)]

    def set_services(self, broker=BROKER, ice=(STUN, TURN)):
        self.send("phones/services", {"broker": broker, "ice": list(ice)})

    def let_phones_in(self):
        self.send("phones/in")
        self.shows("ready")

    def link(self, who):
        """A player's link, or the shared screen's."""
        return next(each["link"] for each in self.send("api/links", {"who": who})["links"] if each["who"] == who)

    def seat(self, who, device):
        """Open a player's link on a device, and wait for their page."""
        page = device.visit(self.link(who))
        is_playing(page)
        return PlayerAt(page)

    def shows(self, state):
        """Wait until the GM's screen says that the door stands so."""
        eventually(self.gm.locator("#presence button")).to_have_attribute("data-state", state)
