"""What stands before every route: the Host and Origin checks, and the headers that bind the browser."""

from html import escape

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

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


class OriginGuard:
    """Refuses a request that was not meant for this server, or that comes from another site's page."""

    def __init__(self, app: ASGIApp, state: AppState) -> None:
        self.app = app
        self.state = state

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                sent = MutableHeaders(scope=message)
                for name, value in SAFETY_HEADERS.items():
                    sent.setdefault(name, value)
                if scope["path"].startswith("/static/"):
                    sent["Cache-Control"] = "no-cache"
                else:
                    sent["Cache-Control"] = "no-store"
            await send(message)

        refusal = self._refusal(Headers(scope=scope))
        await (refusal or self.app)(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> Response | None:
        host = headers.get("host", "").lower()
        if not self.state.network.is_own_host(host):  # somebody's name has been pointed at us
            return self._refuse("bad_host", 400, headers)
        origin = headers.get("origin")
        if origin is not None and origin != f"http://{host}":
            return self._refuse("bad_origin", 403, headers)
        return None

    def _refuse(self, code: str, status: int, headers: Headers) -> Response:
        lang = browser_language(headers.get("accept-language", "")) or self.state.lang
        message = Translator(lang, None, None, *WORDS)(f"error.{code}")
        if "text/html" not in headers.get("accept", ""):
            return json_response({"error": message, "code": code}, status)
        head = '<meta name="viewport" content="width=device-width"><title>Veilleur</title>'
        return HTMLResponse(f'<!doctype html><html lang="{lang}">{head}<p>{escape(message)}</p>', status)
