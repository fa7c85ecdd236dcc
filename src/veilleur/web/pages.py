"""The pages, and the pieces of HTML that their dialogs fetch."""

from collections.abc import AsyncIterator, Callable

from markupsafe import Markup
from msgspec import DecodeError, json
from sse_starlette import EventSourceResponse
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from veilleur.base.errors import InvalidInput, VeilleurError
from veilleur.base.text import fold
from veilleur.campaign.home import remember
from veilleur.session.advice.outlook import Outlook
from veilleur.session.commands.summing_up import greeting_mark, summary_of
from veilleur.session.controls.ailments import WRITING_ACTION, ailment_form, listed_ailments
from veilleur.session.controls.camp import camp_panel
from veilleur.session.controls.casting import casting_for_gm
from veilleur.session.controls.fight_end import fight_end
from veilleur.session.controls.forms import FormMaker
from veilleur.session.controls.menu import menu_of
from veilleur.session.controls.secrets import listed_secrets
from veilleur.session.controls.shortcuts import shortcuts
from veilleur.session.library.bestiary import Bestiary
from veilleur.session.library.campaigns import free_title
from veilleur.session.library.files import Export, Files
from veilleur.session.viewer import Role
from veilleur.views.html import render
from veilleur.web import admin, api, odds_panel
from veilleur.web.arrival import Arrival
from veilleur.web.command_bar import typed_step
from veilleur.web.context import HttpError, RequestContext, endpoint
from veilleur.web.phone import PHONE_PANELS, phone_panel
from veilleur.web.registry import slug_of
from veilleur.web.seats import players_panel
from veilleur.web.state import AppState

_COOKIE_SECONDS = 400 * 86_400
_OLDER_LINES = 1_000


def give_gm_cookie(response: Response, state: AppState) -> Response:
    """Put the GM's key in a response's cookie, and return the response."""
    response.set_cookie(state.cookie, state.key, _COOKIE_SECONDS, httponly=True, samesite="lax")
    return response


async def enter(request: Request) -> Response:
    """Open a link. The GM's key is traded for a cookie, and leaves the address bar.

    A second start adds `resume`, which leads to the campaign that the GM had on screen last.
    """
    context, key = RequestContext(request), request.query_params.get("key")
    if key is None:
        return await endpoint(_front, campaign=False, page=True)(request)
    if context.state.is_gm_key(key):
        resumed = context.state.registry.last_opened if "resume" in request.query_params else None
        if resumed in await context.run(context.state.registry.paths):
            response = RedirectResponse(f"c/{resumed}/", 303)
        else:
            response = RedirectResponse("/", 303)
        give_gm_cookie(response, context.state)
    else:
        try:
            await context.opened_by(key)
        except HttpError as error:
            return await context.failure(error, as_page=True)
        # A player's key stays in the address, since a QR reader often hands the page on to another browser.
        response = RedirectResponse(f"{context.state.root}/p/{key}/", 303)
    if "lang" in request.query_params:
        response.set_cookie("veilleur-lang", context.lang, _COOKIE_SECONDS, samesite="lax")
    return response


async def _front(context: RequestContext) -> Response:
    served = context.state.registry.served
    if served:
        return RedirectResponse(f"{context.state.root}/c/{slug_of(served)}/", 303)
    return await home(context)


async def home(context: RequestContext) -> Response:
    """Show the list of campaigns."""
    campaigns = await context.run(admin.list_campaigns, context)
    archived = await context.run(admin.list_archived, context)
    deleted = await context.run(admin.list_deleted, context)
    library = context.state.library(context.lang)
    return await context.page(
        "home.html",
        campaigns=campaigns,
        archived=archived,
        deleted=deleted,
        games=dict(sorted(library.games().items(), key=lambda game: fold(game[1]("title")))),
        variants=library.variants(),
        free_title=free_title(context.say()("web.first_title"), [each.title for each in campaigns]),
        has_program=context.state.program is not None,
    )


async def table(context: RequestContext) -> Response:
    """Show the GM's screen, a player's, or the shared one."""
    session, registry = context.session, context.state.registry
    regions = await context.run(lambda: context.broadcaster.regions(session, whole_page=True))
    shown = {name: Markup(html) for name, html in regions.items()}
    if context.viewer.role is Role.SCREEN:
        return await context.page("screen.html", regions=shown)
    if not context.viewer.is_gm:
        return await context.page("player.html", regions=shown)
    registry.served = registry.served or session.path
    registry.last_opened = context.slug
    is_sample = session.path in registry.samples
    if session.path and not is_sample:
        remember(session.path)
    quick = await context.run(lambda: FormMaker(session).quick())
    greets = await context.run(greeting_mark, session)
    return await context.page("table.html", regions=shown, quick=quick, is_sample=is_sample, greets=greets)


async def stream(context: RequestContext) -> Response:
    """Stream a page's regions at each change."""
    return await api.stream(context, is_page=True)


async def form(context: RequestContext) -> Response:
    """Show the form of an action or an adviser. `given` holds values that were typed beforehand.

    With `plan`, the form adds its step to a plan of the odds panel, and plays nothing.
    """
    name, query = context.request.path_params["name"], context.request.query_params
    if name == WRITING_ACTION:
        return await _ailment_form(context)
    try:
        given = json.decode(query.get("given", "{}"), type=dict[str, object])
    except DecodeError:
        raise InvalidInput("bad_request") from None
    view = await context.run(lambda: FormMaker(context.session).form(name, query.getlist("who"), given))
    reports = await context.run(Outlook(context.session).explain_options) if name == "options" else {}
    at_once = view.is_adviser and "given" in query
    return await context.page("form.html", form=view, reports=reports, at_once=at_once, for_plan="plan" in query)


async def _ailment_form(context: RequestContext) -> Response:
    query = context.request.query_params
    view = await context.run(ailment_form, context.session, own=query.get("own", ""), shipped=query.get("shipped", ""))
    return await context.page("ailment_form.html", form=view, who=query.getlist("who"))


def _ailments_panel(context: RequestContext) -> dict[str, object]:
    query = context.request.query_params
    return {"ailments": listed_ailments(context.session), "who": query.getlist("who"), "deleted": query.get("deleted")}


def _step_panel(context: RequestContext) -> dict[str, object]:
    query = context.request.query_params
    return {"fields": FormMaker(context.session).kept_step(query.get("action", ""), query.get("in", ""))}


def _settings_panel(context: RequestContext) -> dict[str, object]:
    return {
        "fields": FormMaker(context.session).settings(),
        "slug": context.slug,
        "has_backups": context.state.registry.restorable(context.slug) is not None,
        "has_program": context.state.program is not None,
    }


def _players_panel(context: RequestContext) -> dict[str, object]:
    is_local = context.arrival is Arrival.LOCAL
    return players_panel(context) | {"proxy_target": context.state.network.proxy_target() if is_local else None}


def _export_panel(context: RequestContext) -> dict[str, object]:
    with context.session.reading() as now:
        names, head = [each.name for each in now.party.characters if not each.foe], now.head
    return {"names": names, "head": head, "left_out": Files(context.session).left_out(Export.PARTY)}


def _journal_panel(context: RequestContext) -> dict[str, object]:
    view = context.session.view(_OLDER_LINES)
    return {"entries": view.journal, "start": view.start}


def _summary_panel(context: RequestContext) -> dict[str, object]:
    return {
        "summary": summary_of(context.session),
        "for_players": summary_of(context.session, for_players=True),
        "is_greeting": "greeting" in context.request.query_params,
    }


def _give_panel(context: RequestContext) -> dict[str, object]:
    names = context.session.known_names()
    who = [names.one(name).name for name in context.request.query_params.getlist("who")]
    return {"who": who, "shortcuts": shortcuts(context.session), "casting": casting_for_gm(context.session, who)}


def _opening_for(context: RequestContext) -> list[str]:
    """Return the names of those for whom the game has something to play before a fight starts."""
    session = context.session
    with session.reading() as now:
        on_stage = [] if now.party.scene.fight else [each for each in now.party.characters if each.is_in_play]
        return [each.name for each in on_stage if session.rules.fights.opening(each)]


def _initiative_panel(context: RequestContext) -> dict[str, object]:
    view, named = context.session.view(), context.request.query_params.getlist("who")
    cards = [card for card in view.cards if not (card.dead or card.offstage)]
    figures = {row.id: row.initiative for row in view.fight.rows} if view.fight else {}
    return {
        "cards": cards,
        "ticked": named or [card.name for card in cards if card.id not in figures],
        "figures": figures | FormMaker(context.session).given_initiatives(),
        "opening_for": _opening_for(context),
        "has_surprise": context.session.rules.fights.has_surprise,
        "in_fight": view.fight is not None,
    }


def _bestiary_panel(context: RequestContext) -> dict[str, object]:
    search = context.request.query_params.get("search", "")
    return {
        "search": search,
        "listing": Bestiary(context.session).listing(search),
        "opening_for": _opening_for(context),
    }


def _namesakes_panel(context: RequestContext) -> dict[str, object]:
    named, creatures = Bestiary(context.session).namesakes(context.request.query_params.get("name", ""))
    return {"named": named, "creatures": creatures}


_PANELS: dict[str, Callable[[RequestContext], dict[str, object]]] = {
    "actions": lambda context: {"menu": menu_of(context.session)},
    "step": _step_panel,
    "settings": _settings_panel,
    "players": _players_panel,
    "safety": lambda context: {},
    "export": _export_panel,
    "journal": _journal_panel,
    "summary": _summary_panel,
    "import": lambda context: {
        "fields": FormMaker(context.session).joining(for_bestiary="bestiary" in context.request.query_params)
    },
    "give": _give_panel,
    "ailments": _ailments_panel,
    "secrets": lambda context: {"owners": listed_secrets(context.session, context.request.query_params.getlist("who"))},
    "initiative": _initiative_panel,
    "end_fight": lambda context: {"panel": fight_end(context.session)},
    "camp": lambda context: {"panel": camp_panel(context.session)},
    "bestiary": _bestiary_panel,
    "bestiary_list": _bestiary_panel,
    "namesakes": _namesakes_panel,
}


async def panel(context: RequestContext) -> Response:
    """Show one of the dialogs that are no action's form. Players get that of the odds, and their phone's own."""
    name = context.request.path_params["name"]
    if name == "odds":
        return await odds_panel.panel(context)
    if name in PHONE_PANELS:
        values = await context.run(phone_panel, context.session, name, context.request.query_params.getlist("who"))
        return await context.page(f"panel_{name}.html", **values)
    context.viewer.require_gm()
    if name not in _PANELS:
        raise HttpError(404, "not_found")
    values = await context.run(_PANELS[name], context)
    return await context.page(f"panel_{name}.html", **values)


async def preview(context: RequestContext) -> object:
    """Return how a step is read and what it risks. One that cannot be read is no failure: it is being typed."""
    body = await context.json()
    line = body.get("command")

    def ask(outlook: Outlook) -> object:
        say = context.say()
        step = typed_step(context.session, line, body.get("targets", [])) if isinstance(line, str) else body
        html = render("preview.html", say, preview=outlook.preview(step, while_typing=True))
        tables = outlook.explain_options(step) if body.get("action") == "options" else {}
        return {
            "html": html,
            "tables": {name: render("advice.html", say, advice=[each]) for name, each in tables.items()},
        }

    try:
        return await context.odds(ask)
    except VeilleurError as error:
        return {"error": str(error)}


async def import_preview(context: RequestContext) -> Response:
    """Return how an upload would be read, as HTML."""
    return await context.page("advice.html", advice=[await admin.read_upload(context, dry_run=True)])


async def advice_stream(context: RequestContext) -> Response:
    """Send progress, then the HTML of an adviser's answer. Closing the request cancels the work."""
    body, name = await context.json(), context.request.path_params["name"]

    def ask(outlook: Outlook) -> str:
        return render("advice.html", context.say(), advice=outlook.advice(name, body))

    async def replies() -> AsyncIterator[str]:
        with context.odds_work(ask) as work:
            async for share in work.progress():
                yield json.encode({"progress": round(share, 2)}).decode()
            try:
                yield json.encode({"result": await work.result()}).decode()
            except VeilleurError as error:
                yield json.encode({"error": str(error)}).decode()

    return EventSourceResponse(replies())
