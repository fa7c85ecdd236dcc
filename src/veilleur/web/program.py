"""The pages' routes that act on the running program: the phones, a proxy, the GM's key, quitting, a second start."""

import secrets

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from veilleur.base.errors import Conflict
from veilleur.web.arrival import Arrival, arrival_of
from veilleur.web.context import HttpError, RequestContext, json_response, text_of
from veilleur.web.keys import Proof, asking_signature, gm_key, signature
from veilleur.web.pages import give_gm_cookie
from veilleur.web.public_url import read_public_url
from veilleur.web.registry import slug_of
from veilleur.web.state import AppState, Program


def _program(context: RequestContext) -> Program:
    if context.state.program is None:
        raise HttpError(404, "not_found")
    return context.state.program


def _require_local(context: RequestContext) -> None:
    if context.arrival is not Arrival.LOCAL:
        raise Conflict("only_at_the_computer")


async def let_phones_in(context: RequestContext) -> object:
    """Start listening on the local network."""
    await _program(context).let_phones_in()
    return {}


async def shut_phones_out(context: RequestContext) -> object:
    """Stop listening on the local network. A GM on a tablet is refused, since they could not come back."""
    program = _program(context)
    if context.arrival is Arrival.NETWORK:
        raise Conflict("would_shut_self_out")
    _require_local(context)
    await program.shut_phones_out()
    return {}


async def choose_address(context: RequestContext) -> object:
    """Put another of this machine's addresses in the players' links."""
    context.state.network.choose(text_of(await context.json("address"), "address"))
    return {}


async def set_public_url(context: RequestContext) -> object:
    """Set the name of a proxy or a tunnel, or with null remove it. Whatever came through the name before is cut."""
    program, network = _program(context), context.state.network
    _require_local(context)
    body = await context.json("url")
    public = None if body.get("url", "") is None else read_public_url(text_of(body, "url"))
    if public != network.public:
        network.public = public
        program.cut_proxied_requests()
    return {"origin": public.origin if public else None}


async def renew_key(context: RequestContext) -> Response:
    """Replace the GM's key. Only the browser that asks gets the new one."""
    _program(context)
    state = context.state
    state.key = gm_key(renew=True)
    # This ends every stream, so that a screen that was opened with the old key is shown nothing more.
    await context.run(state.registry.forget_all)
    return give_gm_cookie(json_response({}), state)


async def quit_page(context: RequestContext) -> Response:
    """Ask whether to quit. The page also holds what it says afterwards, when there is no server left to ask."""
    _program(context)
    slug = context.request.query_params.get("from")
    paths = await context.run(context.state.registry.paths)
    return await context.page("quit.html", back=f"c/{slug}/" if slug in paths else "campaigns")


async def quit_now(context: RequestContext) -> object:
    """Close the table, once this request has its answer."""
    _program(context).quit()
    return {}


async def proof(request: Request) -> Response:
    """Show a second start on this computer that we hold the GM's key. It shows the same, and neither sends the key."""
    state: AppState = request.app.state.shared
    challenge, asker = request.query_params.get("challenge", ""), request.query_params.get("signature", "")
    expected = asking_signature(state.key, challenge, state.network.port)
    holds_key = secrets.compare_digest(asker.encode("utf-8", "replace"), expected.encode())
    if state.program is None or not holds_key or arrival_of(request.scope, state.network) is not Arrival.LOCAL:
        raise HTTPException(404)
    served = slug_of(state.registry.served) if state.registry.served else ""
    return json_response(Proof(served, signature(state.key, challenge, state.network.port, served)))
