"""The JSON API of housekeeping: campaigns, settings, the players' links, imports and exports."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from datetime import datetime
from functools import partial
from hashlib import sha256
from pathlib import Path
from tempfile import SpooledTemporaryFile, gettempdir
from typing import IO
from urllib.parse import quote

from msgspec import Struct
from starlette.responses import StreamingResponse

from veilleur.base import limits
from veilleur.base.errors import Conflict, InvalidInput, StorageError
from veilleur.campaign.home import free_path
from veilleur.campaign.store import title_and_last_play
from veilleur.session.library.backups import EVERYTHING, write_everything
from veilleur.session.library.files import Export, Files, Joining, Request, is_archive, writing
from veilleur.session.library.links import link_prefix, links_of, set_link
from veilleur.session.session import Guard, IdempotencyKey, Session
from veilleur.session.viewer import GM
from veilleur.values.scalars import read_flag, read_number
from veilleur.views.cards import Advice
from veilleur.web.context import HttpError, RequestContext, text_of
from veilleur.web.registry import slug_of

_IN_MEMORY_BYTES = 1_000_000
_MEDIA = {
    "json": "application/json",
    "veilleur": "application/octet-stream",
    "csv": "text/csv",
    "md": "text/markdown",
    "toml": "application/toml",
    "html": "text/html",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
# The printed sheets are a page that stands alone, with its style inside and no script.
_SHEETS_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


class Listed(Struct, kw_only=True, omit_defaults=True):
    """A campaign in the list. One that cannot be opened has an `error`, and not the fields after it."""

    id: str
    title: str
    sample: bool
    modified: str
    """When it was last played, in local time, as ISO 8601."""
    error: str | None = None
    ruleset: str | None = None
    game: str | None = None
    time: str | None = None
    """On the game's clock."""
    characters: list[str] | None = None


class PlayerLink(Struct):
    """A character's link, or with no name the shared screen's. Both texts are null until a link is made."""

    who: str | None
    key: str | None
    link: str | None


def describe_campaign(context: RequestContext, slug: str, path: Path, open_it: Callable[[], Session | None]) -> Listed:
    """Return a campaign as the list shows it, with its error if it cannot be opened."""
    say = context.say()
    title, played = title_and_last_play(path)
    listed = Listed(
        id=slug,
        title=say.render(title or path.stem),
        sample=path in context.state.registry.samples,
        modified=datetime.fromtimestamp(played).isoformat(timespec="seconds") if played else "",
    )
    try:
        session = open_it()
        if session:
            view = session.for_viewer(GM, context.lang).view()
            listed.ruleset, listed.game = session.rules.name, view.game
            listed.time = f"{view.clock.date}, {view.clock.time}"
            listed.characters = [card.name for card in view.cards if not card.foe]
    except StorageError as error:
        error.message = None  # it was worded in the server's language
        listed.error = say.explain(error)
    return listed


def list_campaigns(context: RequestContext) -> list[Listed]:
    """Return the campaigns that can be opened."""
    registry = context.state.registry
    return [
        describe_campaign(context, slug, path, partial(registry.session, slug))
        for slug, path in registry.paths().items()
    ]


def list_archived(context: RequestContext) -> list[Listed]:
    """Return the campaigns that have been put away."""
    return [
        describe_campaign(context, slug, path, lambda: None) for slug, path in context.state.registry.archived().items()
    ]


def list_deleted(context: RequestContext) -> list[Listed]:
    """Return the campaigns that have been deleted."""
    return [
        describe_campaign(context, slug, path, lambda: None) for slug, path in context.state.registry.deleted().items()
    ]


async def open_samples(context: RequestContext) -> object:
    """Put a sample campaign of each game on the home page."""
    await context.run(context.state.registry.lay_out_samples, context.lang)
    return {}


async def campaigns(context: RequestContext) -> object:
    """List the campaigns."""
    return {"campaigns": await context.run(list_campaigns, context)}


def _made_before(context: RequestContext, once: IdempotencyKey) -> str | None:
    registry = context.state.registry
    for slug in registry.paths():
        with suppress(StorageError):
            session = registry.session(slug)
            digest = session.digest_of_request(once.key) if session else None
            if digest == once.digest:
                return slug
            if digest:
                raise Conflict("key_reused")
    return None


def _make_once(context: RequestContext, guard: Guard, make: Callable[[], Session]) -> str:
    """Make a campaign and return its slug. The campaign keeps the request's key, so a second request finds it."""
    registry = context.state.registry
    with registry.lock:
        earlier = _made_before(context, guard.once) if guard.once else None
        if earlier:
            return earlier
        with closing(make()) as made:
            made.note_request(Guard(guard.once))
        assert made.path is not None
        return slug_of(made.path)


async def create(context: RequestContext) -> object:
    """Make a campaign."""
    body = await context.json("title", "ruleset", "dice", "start")
    title, ruleset = text_of(body, "title"), text_of(body, "ruleset")
    if not title.strip():
        raise InvalidInput("empty").within("in_field", label=context.say().label("title"))
    settings = {"title": title, "dice": body.get("dice") or "program"}

    def make() -> Session:
        library = context.state.library(context.lang)
        return library.create(ruleset, free_path(title), settings, start=body.get("start") or None)

    return {"id": await context.run(_make_once, context, context.guard(body), make)}


@asynccontextmanager
async def _upload(context: RequestContext) -> AsyncIterator[tuple[IO[bytes], Guard]]:
    """Give the body as a file, with the request's guard."""
    digest, start = sha256(), b""
    with SpooledTemporaryFile(_IN_MEMORY_BYTES) as file:
        async for chunk in context.chunks(limits.ARCHIVE_UPLOAD_BYTES):
            digest.update(chunk)
            with writing(gettempdir()):
                file.write(chunk)
            start = (start + chunk[:1_000])[:1_000]
            if file.tell() > limits.FILE_BYTES and not is_archive(start):  # only a whole campaign may be larger
                raise HttpError(413, "file_too_big", most=limits.FILE_BYTES // 1_000_000)
        file.seek(0)
        yield file, context.guard(digest.hexdigest())


async def create_from_export(context: RequestContext) -> object:
    """Make a campaign from an uploaded one."""
    name = context.request.query_params.get("name", "import")
    async with _upload(context) as (file, guard):
        make = partial(context.state.library(context.lang).bring_back, file, name)
        return {"id": await context.run(_make_once, context, guard, make)}


async def put_away(context: RequestContext) -> object:
    """Archive a campaign, bring it back, or delete it. The home page alone uses this."""
    slug, verb = context.request.path_params["campaign"], context.request.path_params["verb"]
    registry, library = context.state.registry, context.state.library(context.lang)

    def work() -> None:
        with registry.lock:
            path = (registry.paths() | registry.archived() | registry.deleted()).get(slug)
            if path is None:  # a second click finds it gone
                return
            if path in registry.samples or verb not in ("archive", "unarchive", "delete"):
                raise InvalidInput("not_found")
            registry.forget(slug)
            if verb == "delete":
                library.delete(path)
            else:
                library.set_archived(path, archived=verb == "archive")
            registry.note_moved(slug)

    await context.run(work)
    return {}


async def read_upload(context: RequestContext, *, dry_run: bool) -> Advice:
    """Import the body, or only read it, and return how it was read."""
    query = context.request.query_params
    joining = {key: query[key] for key in Joining.__struct_fields__ if query.get(key)}
    async with _upload(context) as (file, guard):
        return await context.change(
            lambda: Files(context.session).bring_in(file, joining, dry_run=dry_run, guard=guard)
        )


async def import_file(context: RequestContext) -> object:
    """Import the request's body."""
    dry_run = read_flag(context.request.query_params.get("dry_run", False))
    return {"imported": not dry_run, "preview": await read_upload(context, dry_run=dry_run)}


async def export_file(context: RequestContext) -> object:
    """Send an export as a download."""
    query, files = context.request.query_params, Files(context.session)
    file = SpooledTemporaryFile(_IN_MEMORY_BYTES)  # noqa: SIM115 (it is closed once it is sent)

    def work() -> tuple[Request, str]:
        if context.request.path_params["what"] == EVERYTHING:
            name = write_everything(context.session, file)
            file.seek(0)
            return Request(what=Export.CAMPAIGN, extension="veilleur"), name
        kind, extension = files.export_kind(context.request.path_params["what"], query.get("format", ""))
        request = Request(
            what=kind,
            extension=extension,
            who=query.get("who") or None,
            blank=read_flag(query.get("blank", False)),
            first=read_number(query["from"]) if query.get("from") else None,
            last=read_number(query["to"]) if query.get("to") else None,
        )
        files.export(request, file)
        with writing(gettempdir()):
            file.seek(0)
        return request, files.export_name(kind)

    async def content() -> AsyncIterator[bytes]:
        with file:
            while chunk := await context.run(file.read, 1 << 16):
                yield chunk

    try:
        request, name = await context.run(work)
    except BaseException:
        with suppress(OSError):
            file.close()
        raise
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}.{request.extension}"}
    if request.what is Export.SHEETS:
        headers = {"Content-Security-Policy": _SHEETS_POLICY}
    return StreamingResponse(content(), media_type=_MEDIA.get(request.extension, "text/plain"), headers=headers)


async def settings(context: RequestContext) -> object:
    """Return the settings, after any change that is asked for."""
    body = await context.json() if context.request.method == "PATCH" else {}
    session = context.session
    return await context.change(lambda: session.configure(body, context.guard(body)) | {"options": session.options()})


def player_links(context: RequestContext) -> list[PlayerLink]:
    """Return each character's link, and the shared screen's."""
    session, door, url = context.session, context.state.door, context.request.url
    origin = f"{url.scheme}://{url.netloc}" if door else context.state.network.origin()
    prefix, links = link_prefix(session), []
    for who, secret in links_of(session).items():
        if secret is None:
            links.append(PlayerLink(who, None, None))
            continue
        key = f"{prefix}.{secret}"
        links.append(PlayerLink(who, key, door.link(session, origin, secret) if door else f"{origin}/?key={key}"))
    return links


async def links(context: RequestContext) -> object:
    """Return the players' links, after making or revoking one."""
    if context.request.method == "POST":
        body = await context.json("who", "revoke", "with")
        who = None if body.get("who") is None else text_of(body, "who")
        revoke, guard = read_flag(body.get("revoke", False)), context.guard(body)
        other = None if body.get("with") is None else text_of(body, "with")
        await context.change(lambda: set_link(context.session, who, revoke=revoke, shared_with=other, guard=guard))
    return {"links": await context.run(player_links, context)}
