"""An internet of our own: the site, a broker and a relay on one hub, and devices that each run a Chromium.

    with small_internet(site_folder) as internet:
        laptop, phone = internet.device("home"), internet.device("walled")
        tab = Tab(laptop.page(LAPTOP), internet.site, "campaigns")

A device is in one of three places:
- "home" is one Wi-Fi, whose devices find each other with no help;
- "away" is another network, which home can reach once STUN has told each its address;
- "walled" reaches only the hub, so it needs the relay.
"""

import base64
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from browsing import LAPTOP, OFFLINE, PHONE, find_chromium
from namespaces import Namespace, lacking, need_namespaces, without_proxies
from playwright.sync_api import sync_playwright

SUPPORT = Path(__file__).parent
NODE_MODULES = SUPPORT.parents[1] / "node_modules"

HUB = "198.51.100.1"  # kept for documentation, so that it is nobody's
SUBNETS = {"home": "192.168.10", "away": "192.168.20", "walled": "192.168.30"}
SITE_PORT, BROKER_PORT, RELAY_PORT = 443, 9000, 3478
BROKER = f"https://{HUB}:{BROKER_PORT}/"
STUN = {"urls": f"stun:{HUB}:{RELAY_PORT}"}
TURN = {"urls": f"turn:{HUB}:{RELAY_PORT}", "username": "table", "credential": "relay-password"}

PATIENCE = 90_000
"""In milliseconds. It is only ever used up by a test that fails."""

_IN_FRENCH = {"locale": "fr", "color_scheme": "dark"}
_KEEP_CONNECTIONS = """
window.peerConnections = [];
window.RTCPeerConnection &&= new Proxy(RTCPeerConnection, {
  construct(type, values) {
    const connection = new type(...values);
    connection.addEventListener("datachannel", ({ channel }) => (connection.channel = channel));
    peerConnections.push(connection);
    return connection;
  },
});"""
_SET_HIDDEN = """(isHidden) => {
  Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
  Object.defineProperty(document, "visibilityState", { value: isHidden ? "hidden" : "visible", configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_ROUTE = """async () => {
  const stats = await peerConnections.findLast((each) => each.connectionState === "connected").getStats();
  const pair = stats.get([...stats.values()].find((each) => each.type === "transport").selectedCandidatePairId);
  return [pair.localCandidateId, pair.remoteCandidateId].map((id) => stats.get(id).candidateType);
}"""


def wait_until(condition, complaint):
    deadline = time.monotonic() + PATIENCE / 1_000
    while not condition():
        assert time.monotonic() < deadline, complaint
        time.sleep(0.05)


def is_relayed(page):
    """Whether the browser itself says that this page's connection goes through a TURN server."""
    return "relay" in page.evaluate(_ROUTE)


def connections(page):
    """How many WebRTC connections of this page are up."""
    return page.evaluate("peerConnections.filter((each) => each.connectionState === 'connected').length")


def _signal(processes, number):
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process, number)


class Device:
    """A laptop or a phone, in a namespace of its own."""

    def __init__(self, internet, place, number):
        self.internet, self.cable, self.address = internet, f"cable{number}", f"{SUBNETS[place]}.{number}"
        self.place, self.contexts, self.is_idle = place, [], False
        self.namespace = Namespace(internet.stack, beside=internet.hub)
        internet.hub.ip(
            f"link add name {self.cable} type veth peer name wifi netns {self.namespace.pid}",
            f"link set {self.cable} master {place} up",
        )
        self.namespace.run("sh", "-c", "echo 1 >/proc/sys/net/ipv6/conf/wifi/disable_ipv6 || true")
        self.namespace.ip(
            f"address add {self.address}/24 dev wifi", "link set wifi up", f"route add default via {SUBNETS[place]}.1"
        )
        self.launch_options = {
            "executable_path": self.namespace.launcher(find_chromium(), internet.folder / f"chromium-{number}"),
            "env": without_proxies(),
            "args": [
                *OFFLINE,
                f"--ignore-certificate-errors-spki-list={internet.key_hash}",
                f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HUB}, EXCLUDE *.local, EXCLUDE 192.168.*, EXCLUDE 127.*",
            ],
        }
        self._browser = None

    @property
    def browser(self):
        if self._browser is None:
            self._browser = self.internet.playwright.chromium.launch(**self.launch_options)
            self.internet.stack.callback(self._browser.close)
        return self._browser

    def page(self, size=PHONE, **options):
        """A page in a new private profile, in French."""
        return self._watched(self.browser.new_context(viewport=size, **(_IN_FRENCH | options))).new_page()

    def visit(self, link, size=PHONE, **options):
        page = self.page(size, **options)
        page.goto(link)
        return page

    def profile(self, folder):
        """Start a browser whose storage is on disk, and return its context."""
        launch = self.internet.playwright.chromium.launch_persistent_context
        return self._watched(launch(folder, viewport=LAPTOP, **_IN_FRENCH, **self.launch_options))

    def _watched(self, context):
        context.set_default_timeout(PATIENCE)
        context.add_init_script(_KEEP_CONNECTIONS)
        context.on("weberror", lambda fault: self.internet.faults.append(fault.error))
        self.contexts.append(context)
        return context

    def put_away(self):
        """Close every page, and leave the device ready for another test."""
        self.mend()
        while self.contexts:
            self.contexts.pop().close()
        self.is_idle = True

    def cut(self):
        """Lose every packet, both ways. The device is told nothing."""
        self.internet.hub.ip(f"link set {self.cable} nomaster")

    def mend(self):
        self.internet.hub.ip(f"link set {self.cable} master {self.place}")

    @contextmanager
    def asleep(self, page):
        """As a locked phone does: the page is hidden, then the radio and the whole browser stop."""
        page.evaluate(_SET_HIDDEN, True)
        tools = self.browser.new_browser_cdp_session()
        processes = [each["id"] for each in tools.send("SystemInfo.getProcessInfo")["processInfo"]]
        self.cut()
        _signal(processes, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal(processes, signal.SIGCONT)
            self.mend()
        page.evaluate(_SET_HIDDEN, False)

    def log_packets(self):
        """Return a function that gives every destination of what the device has sent from now on."""
        log = self.internet.folder / f"{self.cable}.log"
        with log.open("w") as output:
            self.namespace.start(sys.executable, SUPPORT / "packet_log.py", stdout=output)
        wait_until(log.read_text, "the packets' log has not started")
        return lambda: set(log.read_text().split("\n")[1:-1])


class Internet:
    def __init__(self, stack, site_folder, playwright):
        self.stack, self.playwright, self.devices = stack, playwright, []
        self.faults = []
        """What scripts have thrown, on any device."""
        self.folder = Path(stack.enter_context(TemporaryDirectory()))
        self.key, self.certificate = self.folder / "key.pem", self.folder / "certificate.pem"
        self.key_hash = _certify(self.key, self.certificate)
        self.hub = Namespace(stack)
        self._lay_networks()
        self.site = f"https://{HUB}/jeux%20de%20r%C3%B4le/veilleur/"
        host = (SUPPORT / "secure_host.py", site_folder, HUB, str(SITE_PORT), self.certificate, self.key)
        self.hub.start(sys.executable, *host)
        self._start_relay()
        self.broker = self.start_broker()
        self.wait_for(SITE_PORT)
        self.wait_for(RELAY_PORT)

    def _lay_networks(self):
        self.hub.ip(f"address add {HUB}/32 dev lo")
        for place, subnet in SUBNETS.items():
            self.hub.ip(
                f"link add name {place} address 02:00:00:00:00:01 type bridge mcast_snooping 0",
                f"address add {subnet}.1/24 dev {place}",
                f"link set {place} up",
            )
        self.hub.run("sh", "-c", "echo 1 >/proc/sys/net/ipv4/ip_forward")
        self.hub.ip("rule add iif walled blackhole")
        self.hub.ip(*(f"rule add iif {place} to {SUBNETS['walled']}.0/24 blackhole" for place in ("home", "away")))

    def _start_relay(self):
        self.hub.start(
            *("turnserver", "-n", "--no-cli", "--no-tls", "--no-dtls", "--relay-threads=1", "--fingerprint"),
            *(f"--listening-ip={HUB}", f"--relay-ip={HUB}", f"--listening-port={RELAY_PORT}"),
            *("--lt-cred-mech", "--realm=tests", f"--user={TURN['username']}:{TURN['credential']}"),
            *(f"--userdb={self.folder}/turn.db", f"--pidfile={self.folder}/turn.pid", "--log-file=stdout"),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    def start_broker(self, port=BROKER_PORT):
        broker = self.hub.start(
            *("node", NODE_MODULES / "peer/dist/bin/peerjs.js", "--host", HUB, "--port", str(port)),
            *("--sslkey", self.key, "--sslcert", self.certificate),
            stdout=subprocess.DEVNULL,
        )
        self.wait_for(port)
        return broker

    @contextmanager
    def broker_down(self):
        self.broker.kill()
        self.broker.wait()
        try:
            yield
        finally:
            self.broker = self.start_broker()

    def wait_for(self, port):
        wait_until(lambda: self.hub.run("ss", "-Hltn", f"sport = {port}"), f"nothing listens on the hub's port {port}")

    def device(self, place):
        self.devices.append(Device(self, place, len(self.devices) + 2))
        return self.devices[-1]

    def idle_device(self, place):
        """Take one that has been put away, if there is one, since its browser is already running."""
        device = next((each for each in self.devices if each.is_idle and each.place == place), None) or self.device(
            place
        )
        device.is_idle = False
        return device


def _certify(key, certificate):
    """Make the hub's certificate, and return the hash by which Chromium is told to trust it."""
    request = (
        f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=hub -addext subjectAltName=IP:{HUB}"
    )
    subprocess.run(["openssl", *request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    public = subprocess.check_output(["openssl", "pkey", "-in", key, "-pubout", "-outform", "DER"])
    return base64.b64encode(hashlib.sha256(public).digest()).decode()


@contextmanager
def small_internet(site_folder, playwright=None):
    """Give `playwright` if this thread has already started one."""
    need_namespaces()
    if not all(map(shutil.which, ("turnserver", "openssl", "node"))) or not (NODE_MODULES / "peer").exists():
        lacking("needs coturn, openssl, Node.js and `npm ci`")
    with ExitStack() as stack:
        yield Internet(stack, Path(site_folder).resolve(), playwright or stack.enter_context(sync_playwright()))
