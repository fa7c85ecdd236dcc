"""Every route. Those under /api are public and stay; the others belong to our own pages."""

from collections.abc import Sequence
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.types import ASGIApp

from veilleur.web import admin, api, assets, backups, bestiary, command_bar, hand, odds_panel, pages, program
from veilleur.web.context import HttpError, RequestContext, endpoint
from veilleur.web.guard import OriginGuard
from veilleur.web.openapi import ANY_OBJECT, FLAG, NUMBER, TEXT, Operation, document, nullable, record, ref, several
from veilleur.web.state import AppState
from veilleur.wording.translator import Translator


async def openapi(context: RequestContext) -> object:
    """Return the OpenAPI document."""
    return document(OPERATIONS, Translator("en", context.session.rules))


_QUICK_COMPRESSION = 5
_STATUS, _FILE = ref("Status"), "application/octet-stream"
_ROLL: dict[str, Any] = {"type": ["integer", "string", "array", "object", "null"]}
_ANSWER = record(
    roll=_ROLL,
    modifier=NUMBER,
    force=TEXT,
    secret=FLAG,
    stop=FLAG,
    dice=TEXT,
    all=FLAG,
    by=TEXT,
    bare_total=NUMBER,
    advantage=FLAG,
    disadvantage=FLAG,
)
_PLANS = several({"anyOf": [TEXT, several(ref("Step"))]})
_ODDS = record("who", who=TEXT, plans=_PLANS, samples=NUMBER, seed=NUMBER, quick=FLAG, **{"for": TEXT})
_REMEDIES = record("who", who=TEXT, assume=ANY_OBJECT, quick=FLAG, **{"for": TEXT})
_LINKS = record("links", links=several(record(who=nullable(TEXT), key=nullable(TEXT), link=nullable(TEXT))))
_SETTINGS = record(title=TEXT, dice=TEXT, player_odds=FLAG, players_act=TEXT, options=ANY_OBJECT)
_EXPORT = {"format": TEXT, "who": TEXT, "blank": FLAG, "from": NUMBER, "to": NUMBER}
_NEW = record("title", "ruleset", title=TEXT, ruleset=TEXT, dice=TEXT, start=TEXT)
_ENCOUNTER = record("name", name=TEXT, rolled=FLAG, hidden=FLAG, opening=FLAG)
_SUMMON = record("name", name=TEXT, rolled=FLAG, hidden=FLAG, count=NUMBER, offstage=FLAG, group=TEXT, ally=FLAG)
_MADE = record("id", id=TEXT)

OPERATIONS = (
    Operation("GET", "/api/status", api.status, "The party, as `status --json`.", _STATUS, players=True),
    Operation("POST", "/api/actions", api.act, "Play a scenario step.", _STATUS, ref("Step"), players=True),
    Operation(
        "POST",
        "/api/commands",
        api.command,
        "Play an action as typed.",
        _STATUS,
        record("command", command=TEXT),
        players=True,
    ),
    Operation(
        "GET",
        "/api/proposals",
        api.proposals,
        "The players' proposals that wait.",
        record("proposals", proposals=several(ref("ProposalView"))),
        players=True,
    ),
    Operation(
        "POST",
        "/api/proposals/{proposal}/accept",
        api.accept,
        "Play a proposal, or in its place a `command`, a `step`, or a `step` of only the keys that change.",
        _STATUS,
        record(step=ANY_OBJECT, command=TEXT),
    ),
    Operation("DELETE", "/api/proposals/{proposal}", api.decline, "Drop a proposal.", _STATUS, players=True),
    Operation("POST", "/api/undo", api.undo, "Take back the last action.", _STATUS),
    Operation("POST", "/api/redo", api.redo, "Bring back what was undone.", _STATUS),
    Operation("POST", "/api/back", api.step_back, "Take back the latest answer alone.", _STATUS),
    Operation(
        "GET",
        "/api/questions",
        api.questions,
        "The open questions, which can be answered in any order.",
        record(questions=several(ref("Question"))),
        players=True,
    ),
    Operation(
        "POST", "/api/questions/{question}", api.answer, "Answer; no `roll` rolls it.", _STATUS, _ANSWER, players=True
    ),
    Operation(
        "GET",
        "/api/questions/{question}/risks",
        api.spending,
        "The risk of death after each way to answer a choice.",
        ref("SpendingAdvice"),
        players=True,
    ),
    Operation("DELETE", "/api/questions/{question}", api.cancel, "Drop the waiting action.", _STATUS),
    Operation(
        "GET",
        "/api/journal",
        api.journal,
        "The latest lines, oldest first.",
        record(lines=several(ref("Line"))),
        query={"limit": NUMBER},
        players=True,
    ),
    Operation(
        "GET",
        "/api/changes",
        api.changes,
        "The lines since a cursor.",
        ref("Changes"),
        query={"since": TEXT},
        players=True,
    ),
    Operation(
        "GET",
        "/api/block",
        api.block,
        "A character's stat block, which no status holds.",
        record("name", "block", name=TEXT, block=nullable(TEXT)),
        query={"who": TEXT},
    ),
    Operation("GET", "/api/next", api.coming, "All that is in store.", record(next=several(ref("Upcoming")))),
    Operation(
        "GET", "/api/events", api.events, "A `status` event now and at each change.", "text/event-stream", players=True
    ),
    Operation(
        "POST",
        "/api/preview",
        api.preview,
        "How a step is read, and what it risks.",
        ref("Preview"),
        ref("Step"),
        {"quick": FLAG},
    ),
    Operation("POST", "/api/odds", api.odds, "A character's odds over time.", ref("Prognosis"), _ODDS, players=True),
    Operation("POST", "/api/remedies", api.remedies, "What would help a character, ranked.", ref("Ranking"), _REMEDIES),
    Operation(
        "POST",
        "/api/advice/{adviser}",
        api.advice,
        "Ask a game's adviser.",
        record(advice=several(ref("Advice"))),
        ANY_OBJECT,
    ),
    Operation(
        "POST",
        "/api/import",
        admin.import_file,
        "Bring in a file.",
        record(imported=FLAG, preview=ref("Advice")),
        _FILE,
        {"dry_run": FLAG, "foe": FLAG, "hidden": FLAG, "count": NUMBER, "skip_unreadable": FLAG, "bestiary": FLAG},
    ),
    Operation("GET", "/api/share", api.share, "The players' view as text.", record(text=TEXT), query={"last": FLAG}),
    Operation(
        "GET",
        "/api/summary",
        api.summary,
        "The evening's summary. A player gets the players' version.",
        ref("Summary"),
        query={"players": FLAG},
        players=True,
    ),
    Operation(
        "GET",
        "/api/bestiary",
        bestiary.search_bestiary,
        "Search the bestiary.",
        ref("BestiaryListing"),
        query={"search": TEXT},
    ),
    Operation(
        "POST",
        "/api/bestiary/keep",
        bestiary.keep,
        "Keep characters in it.",
        record(kept=several(TEXT), replaced=several(TEXT)),
        record("who", who=several(TEXT)),
    ),
    Operation("POST", "/api/bestiary/summon", bestiary.summon, "Add creatures to the party.", _STATUS, _SUMMON),
    Operation(
        "POST",
        "/api/bestiary/prepare",
        bestiary.prepare,
        "Set how many of some creatures an encounter has.",
        ref("Encounter"),
        record("name", "creatures", name=TEXT, creatures=ANY_OBJECT, ally=FLAG),
    ),
    Operation(
        "POST",
        "/api/bestiary/undo",
        bestiary.undo,
        "Take back its last change.",
        record(undone=TEXT),
        record(seen=TEXT),
    ),
    Operation("POST", "/api/bestiary/encounter", bestiary.start_encounter, "Start an encounter.", _STATUS, _ENCOUNTER),
    Operation(
        "POST",
        "/api/bestiary/discard",
        bestiary.discard,
        "Take a creature or an encounter out.",
        record(discarded=TEXT),
        record("name", name=TEXT, encounter=FLAG),
    ),
    Operation("GET", "/api/export/{what}", admin.export_file, "Take out a file.", "*/*", query=_EXPORT),
    Operation("GET", "/api/settings", admin.settings, "The settings and the house rules.", _SETTINGS),
    Operation("PATCH", "/api/settings", admin.settings, "Change settings.", _SETTINGS, ref("Settings")),
    Operation("GET", "/api/links", admin.links, "The players' links.", _LINKS),
    Operation(
        "POST",
        "/api/links",
        admin.links,
        "Make or revoke a link; without `who`, the shared screen's. `with` puts `who` on another character's link.",
        _LINKS,
        record(who=TEXT, revoke=FLAG, **{"with": TEXT}),
    ),
    Operation(
        "GET",
        "/api/campaigns",
        admin.campaigns,
        "The campaigns.",
        record(campaigns=several(ref("Listed"))),
        campaign=False,
    ),
    Operation("POST", "/api/campaigns", admin.create, "Create a campaign.", _MADE, _NEW, campaign=False),
    Operation(
        "POST",
        "/api/campaigns/import",
        admin.create_from_export,
        "Create one from an export.",
        _MADE,
        _FILE,
        {"name": TEXT},
        campaign=False,
    ),
    Operation("GET", "/api/openapi.json", openapi, "This document.", ANY_OBJECT, players=True),
)


def _api() -> list[BaseRoute]:
    return [
        Route(
            each.path,
            endpoint(each.handler, players=each.players, campaign=each.campaign, query=each.query),
            methods=[each.method],
        )
        for each in OPERATIONS
    ]


def _table() -> list[BaseRoute]:
    return [
        *_api(),
        Route("/", endpoint(pages.table, players=True, page=True)),
        Route("/stream", endpoint(pages.stream, players=True)),
        Route("/panel/{name}", endpoint(pages.panel, players=True)),
        Route("/odds-stream", endpoint(odds_panel.stream, players=True), methods=["POST"]),
        Route("/advice-stream/{name}", endpoint(pages.advice_stream), methods=["POST"]),
        Route("/plan-steps", endpoint(odds_panel.read_steps), methods=["POST"]),
        Route("/form/{name}", endpoint(pages.form)),
        Route("/hand", endpoint(hand.figures)),
        Route("/hand/block", endpoint(hand.block)),
        Route("/hand/paste", endpoint(hand.paste)),
        Route("/typing", endpoint(command_bar.typing), methods=["POST"]),
        Route("/command", endpoint(command_bar.run), methods=["POST"]),
        Route("/preview", endpoint(pages.preview), methods=["POST"]),
        Route("/import-preview", endpoint(pages.import_preview), methods=["POST"]),
        Route("/address", endpoint(program.choose_address), methods=["POST"]),
        Route("/public-url", endpoint(program.set_public_url, campaign=False), methods=["POST"]),
        Route("/phones/in", endpoint(program.let_phones_in, campaign=False), methods=["POST"]),
        Route("/phones/out", endpoint(program.shut_phones_out, campaign=False), methods=["POST"]),
        Route("/backups", endpoint(backups.page, campaign=False, page=True)),
        Route("/backups", endpoint(backups.back_up, campaign=False), methods=["POST"]),
        Route("/check", endpoint(backups.check, campaign=False), methods=["POST"]),
        Route("/restore", endpoint(backups.confirm_restore, campaign=False)),
        Route("/restore", endpoint(backups.restore, campaign=False), methods=["POST"]),
    ]


async def _no_such_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    refusal = HttpError(error.status_code, "wrong_method" if error.status_code == 405 else "not_found")
    response = await RequestContext(request).failure(refusal, as_page="text/html" in request.headers.get("accept", ""))
    response.headers.update(error.headers or {})
    return response


def application(state: AppState) -> ASGIApp:
    """Return the whole web application. Starlette compresses its answers, but for the streams of events."""
    return OriginGuard(GZipMiddleware(unguarded_application(state), compresslevel=_QUICK_COMPRESSION), state)


def unguarded_application(state: AppState, more_routes: Sequence[BaseRoute] = ()) -> ASGIApp:
    """Return the routes without the checks of the host and the origin, which only a server needs."""
    routes = [
        *more_routes,
        *_api(),
        Route("/", pages.enter),
        Route("/openapi.json", endpoint(openapi, players=True)),
        Route("/campaigns", endpoint(pages.home, campaign=False, page=True)),
        Route("/campaigns/{campaign}/{verb}", endpoint(admin.put_away, campaign=False), methods=["POST"]),
        Route("/samples", endpoint(admin.open_samples, campaign=False), methods=["POST"]),
        Route("/new-key", endpoint(program.renew_key, campaign=False), methods=["POST"]),
        Route("/quit", endpoint(program.quit_page, campaign=False, page=True)),
        Route("/quit", endpoint(program.quit_now, campaign=False), methods=["POST"]),
        Route("/proof", program.proof),
        Route("/static/{name}", assets.asset),
        Mount("/c/{slug}", routes=_table()),
        Mount("/p/{link}", routes=_table()),
    ]
    app = Starlette(routes=routes, exception_handlers={HTTPException: _no_such_route})
    app.state.shared = state
    return app
