"""The routes of the GM's panel for the creature in hand."""

from starlette.responses import HTMLResponse, Response

from veilleur.session.controls.hand import block_for, block_sharers, hand_for
from veilleur.values.scalars import read_number
from veilleur.web.context import RequestContext


async def figures(context: RequestContext) -> Response:
    """Show whoever is in hand, without their block. The query gives ids: those `ticked`, and the one `held`."""
    query = context.request.query_params
    ticked = [read_number(each) for each in query.getlist("ticked")]
    held = read_number(query["held"]) if query.get("held") else None
    view = await context.run(hand_for, context.session, ticked, held, is_kept="kept" in query)
    return await context.page("hand.html", hand=view) if view else HTMLResponse("")


async def block(context: RequestContext) -> Response:
    """Show the block that has a `key`."""
    view = await context.run(block_for, context.session, context.request.query_params.get("key", ""))
    return await context.page("hand_block.html", block=view) if view else HTMLResponse("")


async def paste(context: RequestContext) -> Response:
    """Show the dialog in which a character's block is pasted or changed."""
    character, alike = await context.run(block_sharers, context.session, context.request.query_params.get("who", ""))
    return await context.page("hand_paste.html", who=character.name, text=character.block or "", alike=alike)
