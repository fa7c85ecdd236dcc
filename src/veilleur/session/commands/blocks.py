"""A character's stat block, for the `block` command, the library and the JSON API."""

from msgspec import Struct

from veilleur.session.session import Session
from veilleur.values.block_codec import tidy_block
from veilleur.views.writer import TextWriter


class StatBlock(Struct, frozen=True):
    """A character's name, and their stat block if they have one."""

    name: str
    block: str | None


def block_of(session: Session, who: str) -> StatBlock:
    """Return a character's stat block. It is the GM's alone, even for a player's own character."""
    with session.explaining():
        session.viewer.require_gm()
        character = session.known_names().one(who)
    return StatBlock(character.name, character.block)


def print_block(session: Session, who: str, out: TextWriter) -> None:
    """Write a character's stat block."""
    found = block_of(session, who)
    if out.wants_data:
        out.data(found)
    elif found.block is None:
        out.print(session.translator()("block.none", name=found.name), "dim")
    else:  # a campaign's file may come from anyone, and must not steer the terminal
        for line in tidy_block(found.block).split("\n"):
            out.print(line)
