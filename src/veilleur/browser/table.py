"""Answers a page's requests within the browser, by handing them to the same application that the server runs."""

import secrets
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import ParamSpec, Protocol, TypeVar
from urllib.parse import unquote, urlsplit

from jinja2 import ModuleLoader
from msgspec import json
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route
from starlette.types import Message, Scope

from veilleur.browser.door import BrowserDoor
from veilleur.browser.door_routes import door_routes
from veilleur.browser.odds import JsBytes, OddsWorkers, WorkerRunner
from veilleur.campaign.home import kept_campaigns, last_used
from veilleur.session.library.demo import lay_out_demo
from veilleur.session.library.links import links_of, set_link
from veilleur.views.html import environment
from veilleur.web.context import RequestContext, browser_language, endpoint
from veilleur.web.guard import SAFETY_HEADERS
from veilleur.web.network import Network
from veilleur.web.registry import slug_of
from veilleur.web.routes import unguarded_application
from veilleur.web.state import AppState

T = TypeVar("T")
P = ParamSpec("P")

_SAMPLES = Path("/samples")
"""It is outside the data folder, so nothing of it is stored."""


class Reply(Protocol):
    """What `static/table_worker.js` gives with each request, to send the answer back."""

    def start(self, status: int, headers: str) -> None:
        """Send the status, and the headers as JSON."""

    def write(self, chunk: bytes) -> None:
        """Send a part of the body."""

    def left(self) -> Awaitable[None]:
        """Wait until the page no longer listens."""


async def _run_at_once(func: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Pyodide has no threads. A change and its reply thus come in one go, which the worker's storage relies on."""
    return func(*args, **kwargs)


class BrowserTable:
    """The whole table of one browser. `static/table_worker.js` makes one, and calls `respond` for each request."""

    def __init__(self, root: str, languages: str, templates: str, workers: OddsWorkers) -> None:
        """`root` is the path of the pages, `languages` are the browser's, and `templates` holds the compiled ones."""
        environment().loader = ModuleLoader(templates)
        last = last_used()
        self._state = AppState(
            last if last in kept_campaigns() else None,
            (),
            Network(0, lan=False),
            key=secrets.token_hex(),
            lang=browser_language(languages) or "en",
            lang_was_chosen=False,
            runner=WorkerRunner(workers),
            run_blocking=_run_at_once,
            root=root,
            in_browser=True,
        )
        self._door = self._state.door = BrowserDoor(self._state.registry, site_path=root.rpartition("/")[0])
        screen = Route("/c/{slug}/screen", endpoint(_open_shared_screen, page=True))
        self._application = unguarded_application(self._state, [screen, *door_routes(self._door)])

    async def respond(self, method: str, url: str, headers: str, body: JsBytes, reply: Reply) -> None:
        """Answer one request, whose headers are JSON."""
        unread = [body.to_bytes()]

        async def receive() -> Message:
            if unread:
                return {"type": "http.request", "body": unread.pop()}
            await reply.left()
            return {"type": "http.disconnect"}

        async def send(message: Message) -> None:
            if message["type"] == "http.response.start":
                reply.start(message["status"], json.encode(_reply_headers(message)).decode())
            elif message.get("body"):
                reply.write(bytes(message["body"]))

        given = {name.lower(): value for name, value in json.decode(headers, type=dict[str, str]).items()}
        scope = self._scope(method, url, given)
        is_from_a_phone = "authorization" in given
        if not is_from_a_phone:
            self._lay_out_samples_for(scope["path"].removeprefix(scope["root_path"]))
        try:
            await self._application(scope, receive, send)
        finally:
            if method != "GET" and not is_from_a_phone:
                self._door.look_again()

    def _scope(self, method: str, url: str, headers: dict[str, str]) -> Scope:
        address = urlsplit(url)
        headers = headers | {"host": address.netloc}
        # Whoever has this browser is the GM. A phone's request always comes with its own key, and keeps it on any path.
        if not address.path.startswith(f"{self._state.root}/p/"):
            headers.setdefault("authorization", f"Bearer {self._state.key}")
        return {
            "type": "http",
            "method": method,
            "scheme": address.scheme,
            "root_path": unquote(self._state.root),
            "path": unquote(address.path),
            "query_string": address.query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }

    def _lay_out_samples_for(self, path: str) -> None:
        """Make the samples if a request needs them. They are always in one place, so that a reload finds them again."""
        registry = self._state.registry
        if registry.samples:
            return
        kept = kept_campaigns()
        is_own = any(path.startswith((f"/c/{slug_of(each)}/", f"/p/{slug_of(each)}.")) for each in kept)
        is_first_page = path == "/" and not kept
        if is_first_page or (path.startswith(("/samples", "/c/", "/p/")) and not is_own):
            _SAMPLES.mkdir(exist_ok=True)
            registry.samples = lay_out_demo(_SAMPLES, self._state.lang)
        if is_first_page:
            registry.served = registry.samples[0]


def _reply_headers(start: Message) -> dict[str, str]:
    headers = {name.lower(): value for name, value in SAFETY_HEADERS.items()}
    headers |= {name.decode(): value.decode() for name, value in start["headers"]}
    # The pages are shown in a frame of the site's own page, which keeps Python running between them.
    policy = headers["content-security-policy"]
    headers["content-security-policy"] = policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
    return headers


async def _open_shared_screen(context: RequestContext) -> Response:
    session = context.session
    if not links_of(session).get(None):
        set_link(session, None, revoke=False, guard=context.guard())
    return RedirectResponse(f"{context.state.root}/p/{context.slug}.{links_of(session)[None]}/", 303)
