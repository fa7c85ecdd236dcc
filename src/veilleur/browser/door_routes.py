"""The routes of the door, which only the browser edition has. All of them are the GM's alone."""

from collections.abc import AsyncIterator

from msgspec import json
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.routing import Route

from veilleur.base.errors import InvalidInput
from veilleur.browser.door import BrowserDoor
from veilleur.browser.services import read_services
from veilleur.views.door import DoorState
from veilleur.web.context import RequestContext, endpoint, text_of

_REPORTED = (DoorState.CONNECTING, DoorState.READY, DoorState.NO_BROKER, DoorState.ID_TAKEN)


def door_routes(door: BrowserDoor) -> list[Route]:
    """Return the routes of the GM's panel, and the two of the script that talks to the phones."""

    async def let_in(context: RequestContext) -> object:
        door.let_in(context.session)
        return {}

    async def shut_out(_: RequestContext) -> object:
        door.shut()
        return {}

    async def set_services(context: RequestContext) -> object:
        door.set_services(read_services(await context.json("broker", "ice")))
        return {}

    async def rename(context: RequestContext) -> object:
        door.rename(context.session)
        return {}

    async def follow(_: RequestContext) -> object:
        async def events() -> AsyncIterator[ServerSentEvent]:
            async for orders in door.follow():
                yield ServerSentEvent(json.encode(orders).decode(), event="door")

        return EventSourceResponse(events())

    async def note_state(context: RequestContext) -> object:
        state = text_of(await context.json("state"), "state")
        if state not in _REPORTED:
            raise InvalidInput("unknown_key", text=state, choices=list(_REPORTED))
        door.note_state(DoorState(state))
        return {}

    return [
        Route("/c/{slug}/phones/in", endpoint(let_in), methods=["POST"]),
        Route("/c/{slug}/phones/out", endpoint(shut_out, campaign=False), methods=["POST"]),
        Route("/c/{slug}/phones/services", endpoint(set_services, campaign=False), methods=["POST"]),
        Route("/c/{slug}/phones/new-links", endpoint(rename), methods=["POST"]),
        Route("/door", endpoint(follow, campaign=False)),
        Route("/door/state", endpoint(note_state, campaign=False), methods=["POST"]),
    ]
