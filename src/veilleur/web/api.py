"""The JSON API of play. The pages act through it too."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import aclosing
from functools import partial
from typing import Any

from msgspec import json
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.responses import Response

from veilleur.base import limits
from veilleur.base.errors import InvalidInput
from veilleur.exchange.scenario import without_checks
from veilleur.game.answers import ANYONES_KEYS
from veilleur.session.advice.outlook import Outlook
from veilleur.session.commands.blocks import block_of
from veilleur.session.commands.sharing import last_action_as_text, party_as_text
from veilleur.session.commands.summing_up import summary_of
from veilleur.session.session import Guard
from veilleur.values.scalars import read_flag, read_number
from veilleur.views.odds import Prognosis
from veilleur.views.questions import Outcome
from veilleur.web.broadcaster import Closed, Screen
from veilleur.web.context import HttpError, RequestContext, check_keys, text_of

_MOST_LINES = 10_000
_STREAMS_A_PLAYER = 8
_PING_SECONDS = 4


async def reply_to_change(context: RequestContext, request: Callable[[], Outcome]) -> dict[str, object]:
    """Make a change, and return the status that it leaves. The pages get that from their stream, and ask for less."""
    session = context.session
    is_minimal = context.request.headers.get("prefer") == "return=minimal"

    def work() -> dict[str, object]:
        with session.without_interruption():
            outcome = request()
            if not session.viewer.is_gm:
                return session.status() | {"outcome": outcome}
            if is_minimal:
                return {
                    "revision": session.revision(),
                    "warnings": outcome.warnings,
                    "stopped": session.has_just_stopped(),
                }
            return session.status() | {"outcome": outcome}

    return await context.change(work)


async def status(context: RequestContext) -> object:
    """Return the status."""
    return await context.run(context.session.status)


async def act(context: RequestContext) -> object:
    """Play a step. Any step may ask for `stop_if_worse`, as the page's all do: one that passes no time ignores it."""
    body = await context.json()
    stop_if_worse = body.get("stop_if_worse") is True
    step = {key: value for key, value in body.items() if not (stop_if_worse and key == "stop_if_worse")}
    play = partial(context.session.apply, guard=context.guard(body), stop_if_worse=stop_if_worse)
    return await reply_to_change(context, lambda: play(without_checks(step)))


async def command(context: RequestContext) -> object:
    """Play an action as typed."""
    body = await context.json("command")
    line, guard = text_of(body, "command"), context.guard(body)
    return await reply_to_change(context, lambda: context.session.apply(line, guard=guard))


async def _guard_of_undo(context: RequestContext) -> Guard:
    body = await context.json()
    return context.guard()._replace(is_blind=body.get("blind") is True)


async def undo(context: RequestContext) -> object:
    """Take back the last action."""
    return await reply_to_change(context, partial(context.session.undo, await _guard_of_undo(context)))


async def redo(context: RequestContext) -> object:
    """Bring back what was undone."""
    return await reply_to_change(context, lambda: context.session.redo(context.guard()))


async def step_back(context: RequestContext) -> object:
    """Take back the latest answer."""
    return await reply_to_change(context, partial(context.session.step_back, await _guard_of_undo(context)))


async def proposals(context: RequestContext) -> object:
    """List the proposals that wait: all of them, or a player's own."""
    return {"proposals": await context.run(context.session.proposals)}


async def accept(context: RequestContext) -> object:
    """Play a proposal, or the `step` or the `command` that the GM makes of it."""
    body = await context.json("step", "command")
    number, guard = read_number(context.request.path_params["proposal"]), context.guard(body)
    step = body.get("step")
    if not isinstance(step, dict | None):
        raise InvalidInput("not_a_section", key="step")
    if step and "command" in body:
        raise InvalidInput("given_twice", key="step")
    altered = text_of(body, "command") if "command" in body else step or None
    return await reply_to_change(context, lambda: context.session.accept(number, altered, guard))


async def decline(context: RequestContext) -> object:
    """Drop a proposal, or withdraw one's own."""
    number = read_number(context.request.path_params["proposal"])
    return await reply_to_change(context, lambda: context.session.decline(number, context.guard()))


async def questions(context: RequestContext) -> object:
    """List the open questions that are this viewer's."""
    return {"questions": await context.run(context.session.questions)}


async def spending(context: RequestContext) -> object:
    """Return the risk of each way to answer an open choice."""
    from veilleur.session.advice.choices import advice_on_question  # most games never ask what to spend

    question = context.request.path_params["question"]
    return await context.odds(lambda outlook: advice_on_question(outlook.session, question, outlook.progress))


async def answer(context: RequestContext) -> object:
    """Answer one of the open questions."""
    body = await context.json()
    if context.viewer.is_gm:  # whatever else a player adds is the session's to refuse
        check_keys(body, (*ANYONES_KEYS, "modifier", "force", "secret", "stop", "dice", "all", "by"))
    question, guard = context.request.path_params["question"], context.guard(body)
    return await reply_to_change(context, lambda: context.session.answer(body, question, guard=guard))


async def cancel(context: RequestContext) -> object:
    """Drop the waiting action."""
    question = context.request.path_params["question"]
    return await reply_to_change(context, lambda: context.session.cancel(question, context.guard()))


async def block(context: RequestContext) -> object:
    """Return a character's stat block."""
    return await context.run(block_of, context.session, context.request.query_params.get("who", ""))


async def journal(context: RequestContext) -> object:
    """Return the journal's last lines."""
    limit = read_number(context.request.query_params.get("limit", "100"))
    if not 1 <= limit <= _MOST_LINES:
        raise InvalidInput("out_of_range", value=limit, low=1, high=_MOST_LINES)
    entries = await context.run(lambda: list(context.session.journal(limit)))
    return {"lines": [line for entry in entries for line in entry.lines]}


async def changes(context: RequestContext) -> object:
    """Return the journal's lines since a cursor."""
    return await context.run(context.session.changes, context.request.query_params.get("since"))


async def share(context: RequestContext) -> object:
    """Return the players' view of the party, or of the last action, as text for a chat."""
    is_last = read_flag(context.request.query_params.get("last", False))
    return {"text": await context.run(last_action_as_text if is_last else party_as_text, context.session)}


async def summary(context: RequestContext) -> object:
    """Return the evening's summary."""
    for_players = read_flag(context.request.query_params.get("players", False))
    return await context.run(summary_of, context.session, for_players=for_players)


async def coming(context: RequestContext) -> object:
    """Return what is in store."""
    return {"next": await context.run(context.session.coming)}


def _check_room_for_stream(context: RequestContext) -> None:
    streams, viewer = context.state.streams, context.viewer
    if viewer.is_gm:
        is_full = streams.total() >= limits.OPEN_STREAMS
    else:  # players leave room for the GM
        players = sum(count for each, count in streams.items() if not each.is_gm)
        is_full = streams[viewer] >= _STREAMS_A_PLAYER or players >= limits.OPEN_STREAMS * 3 // 4
    if is_full:
        raise HttpError(429, "too_many_streams")


async def stream(context: RequestContext, *, is_page: bool) -> Response:
    """Return the stream of a page's regions, or of a bot's status."""
    _check_room_for_stream(context)
    await context.run(context.session.translator)  # it refuses a player whose character has left
    streams, viewer = context.state.streams, context.viewer
    screen = Screen(viewer, context.lang, is_page, None if viewer.is_gm else context.key.partition(".")[2])

    async def events() -> AsyncIterator[ServerSentEvent]:
        streams[viewer] += 1
        try:
            async with aclosing(context.broadcaster.follow(screen)) as frames:
                async for frame in frames:
                    if isinstance(frame, Closed):
                        yield ServerSentEvent("{}", event=frame.value)
                    elif is_page:
                        yield ServerSentEvent(json.encode(frame).decode(), event="regions", retry=1_000)
                    else:
                        yield ServerSentEvent(frame["status"], event="status")
        finally:
            streams[viewer] -= 1

    # The usual ping is a comment, which a page's script never sees, so it could not tell that the stream had died.
    ping = _ping_event if is_page else None
    return EventSourceResponse(events(), ping=_PING_SECONDS, ping_message_factory=ping, send_timeout=30)


def _ping_event() -> ServerSentEvent:
    return ServerSentEvent("{}", event="ping")


async def events(context: RequestContext) -> object:
    """Stream the status at each change."""
    return await stream(context, is_page=False)


def prognosis_asked(body: Mapping[str, Any], *, passes_over_refused: bool = False) -> Callable[[Outlook], Prognosis]:
    """Return the question that the body of a request for odds puts."""
    check_keys(body, ("who", "for", "plans", "samples", "seed", "quick"))
    plans = body.get("plans", [])
    if not isinstance(plans, list) or not all(map(_is_plan, plans)):
        raise InvalidInput("not_a_section", key="plans")
    who, duration = text_of(body, "who"), text_of(body, "for", "7d")
    samples = None if body.get("samples") is None else read_number(body["samples"])
    seed = read_number(body.get("seed") or 0)
    quick = read_flag(body.get("quick", False))
    return lambda outlook: outlook.at_first_look(quick).prognosis(
        who, duration, plans, samples=samples, seed=seed, passes_over_refused=passes_over_refused
    )


def _is_plan(plan: object) -> bool:
    return isinstance(plan, str) or (isinstance(plan, list) and all(isinstance(step, dict) for step in plan))


async def odds(context: RequestContext) -> object:
    """Return a character's prognosis."""
    return await context.odds(prognosis_asked(await context.json()))


def figures_of(body: Mapping[str, object]) -> Mapping[str, object]:
    """Return the figures that a request for remedies gives in place of the game's guesses."""
    figures = body.get("assume", {})
    if not isinstance(figures, dict):
        raise InvalidInput("not_a_section", key="assume")
    return figures


async def remedies(context: RequestContext) -> object:
    """Return what could be done for a character, ranked."""
    body = await context.json("who", "for", "assume", "quick")
    who, duration, figures = text_of(body, "who"), text_of(body, "for", "7d"), figures_of(body)
    quick = read_flag(body.get("quick", False))
    return await context.odds(lambda outlook: outlook.at_first_look(quick).remedies(who, duration, figures))


async def preview(context: RequestContext) -> object:
    """Return how a step is read and what it risks."""
    step = without_checks(await context.json())
    quick = read_flag(context.request.query_params.get("quick", False))
    return await context.odds(lambda outlook: outlook.at_first_look(quick).preview(step))


async def advice(context: RequestContext) -> object:
    """Return the advice of one of the game's advisers."""
    name, given = context.request.path_params["adviser"], await context.json()
    return {"advice": await context.odds(lambda outlook: outlook.advice(name, given))}
