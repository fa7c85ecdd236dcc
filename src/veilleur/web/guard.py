"""What stands before every route: the Host and Origin checks, and the headers that bind the browser."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from html import escape

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from veilleur.web.arrival import Arrival, arrival_of, names_public_url
from veilleur.web.context import browser_language, json_response
from veilleur.web.state import WORDS, AppState
from veilleur.wording.translator import Translator

SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}


def _add_headers(sent: MutableHeaders, path: str) -> None:
    for name, value in SAFETY_HEADERS.items():
        sent.setdefault(name, value)
    sent["Cache-Control"] = "no-cache" if path.startswith("/static/") else "no-store"


def _secure_cookies(sent: MutableHeaders) -> None:
    cookies = sent.getlist("set-cookie")
    del sent["set-cookie"]
    for cookie in cookies:
        sent.append("set-cookie", f"{cookie}; Secure")


class OriginGuard:
    """Refuses a request that was not meant for this server, or that comes from another site's page."""

    def __init__(self, app: ASGIApp, state: AppState) -> None:
        self.app = app
        self.state = state

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        headers = Headers(scope=scope)
        is_proxied = arrival_of(scope, self.state.network) is Arrival.PROXY

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                sent = MutableHeaders(scope=message)
                _add_headers(sent, scope["path"])
                if "location" in sent:  # Starlette's name our own scheme and host, which a proxy's client cannot use
                    sent["Location"] = sent["location"].removeprefix(f"http://{headers.get('host')}")
                if is_proxied:
                    _secure_cookies(sent)
            await send(message)

        refusal = self._refusal_through_proxy(headers) if is_proxied else self._refusal(headers)
        with self._noted_as_proxied(scope) if is_proxied else nullcontext():
            await (refusal or self.app)(scope, receive, send_with_headers)

    @contextmanager
    def _noted_as_proxied(self, scope: Scope) -> Iterator[None]:
        self.state.proxied_peers.append(scope["client"])
        try:
            yield
        finally:
            self.state.proxied_peers.remove(scope["client"])

    def _refusal(self, headers: Headers) -> Response | None:
        host = headers.get("host", "").lower()
        if not self.state.network.is_own_host(host):  # somebody's name has been pointed at us
            return self._refuse("bad_host", 400, headers)
        return self._refusal_of_origin(headers, f"http://{host}")

    def _refusal_through_proxy(self, headers: Headers) -> Response | None:
        if not names_public_url(headers, self.state.network):
            return self._refuse("not_public", 400, headers)
        return self._refusal_of_origin(headers, self.state.network.origin())

    def _refusal_of_origin(self, headers: Headers, own: str) -> Response | None:
        return None if headers.get("origin", own) == own else self._refuse("bad_origin", 403, headers)

    def _refuse(self, code: str, status: int, headers: Headers) -> Response:
        lang = browser_language(headers.get("accept-language", "")) or self.state.lang
        message = Translator(lang, None, None, *WORDS)(f"error.{code}")
        if "text/html" not in headers.get("accept", ""):
            return json_response({"error": message, "code": code}, status)
        head = '<meta name="viewport" content="width=device-width"><title>Veilleur</title>'
        return HTMLResponse(f'<!doctype html><html lang="{lang}">{head}<p>{escape(message)}</p>', status)
