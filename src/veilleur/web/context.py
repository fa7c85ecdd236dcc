"""One request: who makes it, for which campaign, and how it is answered."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from hashlib import sha256
from typing import Any, TypeVar

from msgspec import DecodeError, json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response

from veilleur.base import limits
from veilleur.base.errors import Conflict, InvalidInput, NotAllowed, Refused, StorageError, Unanswerable, VeilleurError
from veilleur.base.text import fraction_text
from veilleur.session.advice.outlook import Outlook
from veilleur.session.session import Guard, IdempotencyKey, Session
from veilleur.session.viewer import GM, SCREEN, Viewer
from veilleur.views.html import render
from veilleur.web.arrival import Arrival, arrival_of
from veilleur.web.broadcaster import Broadcaster
from veilleur.web.jobs import RunBlocking, Work
from veilleur.web.registry import slug_of
from veilleur.web.state import WORDS, AppState
from veilleur.wording.translator import LANGUAGES, Translator

T = TypeVar("T")

LINK_COOKIE = "veilleur-seat"
_STATUS = {Refused: 409, Conflict: 409, NotAllowed: 403, Unanswerable: 422, StorageError: 503}
_LONGEST_KEY = 200
_DEEPEST_JSON = 20


class HttpError(VeilleurError):
    """An error of the request itself, with its own status."""

    def __init__(self, status: int, code: str, /, **values: object) -> None:
        super().__init__(code, **values)
        self.status = status


def browser_language(header: str) -> str | None:
    """Return the first of our languages in an `Accept-Language` header."""
    listed = (part.strip()[:2].lower() for part in header.split(","))
    return next((lang for lang in listed if lang in LANGUAGES), None)


class RequestContext:
    """What a route's handler gets."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.state: AppState = request.app.state.shared
        self.run: RunBlocking = self.state.run_blocking
        """Await this for whatever reads a file, so that other requests do not wait."""
        self.is_players_path = "link" in request.path_params
        self.viewer = SCREEN  # the least, until a key says more
        self.key = ""
        self.slug = ""
        self.lang = self._language()
        self._broadcaster: Broadcaster | None = None
        self._session: Session | None = None

    def _language(self) -> str:
        request = self.request
        chosen = request.query_params.get("lang") or request.cookies.get("veilleur-lang")
        if chosen in LANGUAGES:
            return str(chosen)
        spoken = browser_language(request.headers.get("accept-language", ""))
        if spoken and self.is_players_path:
            return spoken
        # Many French users have a system in English, and hardly any the other way round.
        if spoken == "fr" and not self.state.lang_was_chosen:
            return "fr"
        return self.state.lang

    def _given_key(self) -> str:
        request = self.request
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return token.strip()
        if not self.is_players_path:
            return request.cookies.get(self.state.cookie, "")
        link: str = request.path_params["link"]
        if "." in link:
            return link
        return request.cookies.get(LINK_COOKIE, "")

    @property
    def arrival(self) -> Arrival:
        return arrival_of(self.request.scope, self.state.network)

    async def opened_by(self, key: str) -> tuple[str, Viewer]:
        """Return the campaign's slug and the viewer that a player's key opens, or refuse it.

        Where strangers can reach the table, a refusal is slow. With a public name, that is everywhere.
        """
        state = self.state
        may_be_stranger = not state.in_browser and (state.network.public or self.arrival is not Arrival.LOCAL)
        if may_be_stranger:
            opened = await state.doorkeeper.viewer_with_key(key)
        else:
            opened = await self.run(state.registry.viewer_with_key, key)
        if opened:
            return opened
        if may_be_stranger and key and not await state.doorkeeper.wait_for_refusal():
            raise HttpError(429, "too_many_wrong_keys")
        raise HttpError(401, "no_key")

    async def admit(self, *, players: bool, campaign: bool) -> None:
        """Find out who asks, and open their session. What they may then do is for the session to say."""
        registry, named = self.state.registry, self.request.path_params.get("slug")
        self.key = self._given_key()
        if self.state.is_gm_key(self.key) and not self.is_players_path:
            self.viewer = GM
            self.slug = named or (slug_of(registry.served) if registry.served else "")
        else:
            self.slug, self.viewer = await self.opened_by(self.key)
            if not players or named not in (None, self.slug):
                raise NotAllowed("gm_only")
        if campaign:
            gm_session = await self.run(registry.session, self.slug)
            if gm_session is None:
                raise HttpError(404, "no_such_campaign")
            self._broadcaster = self.state.broadcaster(self.slug, gm_session)
            self._session = gm_session.for_viewer(self.viewer, self.lang)

    @property
    def session(self) -> Session:
        assert self._session is not None
        return self._session

    @property
    def broadcaster(self) -> Broadcaster:
        assert self._broadcaster is not None
        return self._broadcaster

    def say(self) -> Translator:
        """Return what words things for this request. It reads the file, so call it in a thread."""
        if self._session:
            return self._session.translator()
        return Translator(self.lang, None, None, *WORDS)

    async def chunks(self, most: int) -> AsyncIterator[bytes]:
        """Yield the body, and refuse one of more than so many bytes."""
        too_big = HttpError(413, "request_too_big", most=most // 1_000)
        declared = self.request.headers.get("content-length", "0")
        if declared.isdecimal() and int(declared) > most:
            raise too_big
        size = 0
        async for chunk in self.request.stream():
            size += len(chunk)
            if size > most:
                raise too_big
            yield chunk

    async def json(self, *keys: str) -> dict[str, Any]:
        """Return the body, which must be a JSON object. With `keys`, it may have no others."""
        data = b"".join([chunk async for chunk in self.chunks(limits.REQUEST_BYTES)])
        try:
            body = json.decode(data.strip() or b"{}", type=dict[str, Any])
        except (DecodeError, RecursionError, UnicodeError):
            raise InvalidInput("bad_request") from None
        if _is_deeper(body, _DEEPEST_JSON):
            raise InvalidInput("bad_request")
        if keys:
            check_keys(body, keys)
        return body

    def guard(self, content: object = None) -> Guard:
        """Return the request's `Idempotency-Key` with a digest of its content, and the revision that it saw."""
        key, revision = self.request.headers.get("idempotency-key"), self.request.headers.get("veilleur-seen")
        if not key:
            return Guard(None, revision)
        if len(key) > _LONGEST_KEY:
            raise InvalidInput("too_long", most=_LONGEST_KEY)
        what = self.request.method, self.request.url.path.rpartition("/api/")[2], content
        owner = None if self.viewer.is_gm else min(self.viewer.character_ids, default=0)
        return Guard(IdempotencyKey(f"{owner}/{key}", sha256(json.encode(what, order="sorted")).hexdigest()), revision)

    async def change(self, work: Callable[[], T]) -> T:
        """Do something off the event loop, then have every screen look again."""
        try:
            return await self.run(work)
        finally:
            self.broadcaster.notify()

    def odds_work(self, ask: Callable[[Outlook], T]) -> Work[T]:
        """Return the work of a question about odds."""
        return Work(self.session.runner, lambda progress: ask(Outlook(self.session, progress, in_a_hurry=True)))

    async def odds(self, ask: Callable[[Outlook], T]) -> T:
        """Return the answer to a question about odds. It is given up if the caller leaves."""
        with self.odds_work(ask) as work:
            async for _ in work.progress():
                if await self.request.is_disconnected():
                    raise ClientDisconnect
            return await work.result()

    async def page(self, template: str, status: int = 200, /, **values: object) -> Response:
        """Return a rendered template."""
        theme = self.request.cookies.get("veilleur-theme", "")
        values |= {"theme": theme, "root": self.state.root, "in_browser": self.state.in_browser}
        html = await self.run(lambda: render(template, self.say(), **values))
        return HTMLResponse(html, status)

    async def failure(self, error: VeilleurError, *, as_page: bool) -> Response:
        """Return the response for an error, as a page for a person or as JSON."""
        error = self.viewer.safe_error(error)
        if error.code == "not_seated" and not as_page:
            error = HttpError(401, "no_key")
        rules = self._session.rules if self._session else None
        if rules is None and isinstance(error, StorageError):
            error.message = None  # the registry has worded it in the server's language
        message = Translator(self.lang, rules, None, *WORDS).explain(error)
        if isinstance(error, HttpError):
            status = error.status
        else:
            status = _STATUS.get(type(error), 400)
        if as_page:
            self._session = None
            may_return = self.is_players_path or "slug" in self.request.path_params
            return await self.page("trouble.html", status, message=message, gm=self.viewer.is_gm, may_return=may_return)
        response = json_response({"error": message, "code": error.code}, status)
        if status == 401:
            response.headers["WWW-Authenticate"] = "Bearer"
        return response


def _is_deeper(value: object, most: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return any(most == 0 or _is_deeper(item, most - 1) for item in inner)


def check_keys(given: Collection[str], allowed: Collection[str]) -> None:
    """Refuse a key that is not allowed: it may be a misspelt `dry_run`."""
    for key in given:
        if key not in allowed:
            raise InvalidInput("unknown_key", text=key, choices=list(allowed))


def text_of(body: Mapping[str, object], key: str, default: str | None = None) -> str:
    """Return a text of a request's body, which must be there unless it has a default."""
    text = body.get(key, default)
    if not isinstance(text, str):
        raise InvalidInput("missing", label=key, key=key)
    return text


def json_response(value: object, status: int = 200) -> Response:
    """Return a value as JSON, with each fraction as a text."""
    return Response(json.encode(value, enc_hook=fraction_text), status, media_type="application/json")


Handler = Callable[[RequestContext], Awaitable[object]]
"""It returns a `Response`, or a value to be sent as JSON."""


def endpoint(
    handler: Handler,
    *,
    players: bool = False,
    campaign: bool = True,
    page: bool = False,
    query: Collection[str] | None = None,
) -> Callable[[Request], Awaitable[Response]]:
    """Return a route's function, for the GM alone unless `players`. With `query`, no other parameter is taken."""

    async def respond(request: Request) -> Response:
        context = RequestContext(request)
        try:
            await context.admit(players=players, campaign=campaign)
            if query is not None:
                check_keys(request.query_params.keys(), (*query, "lang"))
            result = await handler(context)
        except VeilleurError as error:
            return await context.failure(error, as_page=page)
        except ClientDisconnect:
            return Response(status_code=400)
        if isinstance(result, Response):
            return result
        return json_response(result)

    return respond
