"""A whole block, laid out and with its buttons, and its attacks gathered to stand above it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct

from veilleur.game.ruleset import AnyRules
from veilleur.views.blocks.button import Button, Use
from veilleur.views.blocks.buttons import buttons_in
from veilleur.views.blocks.layout import Row, Shape, rows_of
from veilleur.views.blocks.vocabulary import Vocabulary, vocabulary_of
from veilleur.views.blocks.words import ACTIONS, DESCRIPTION

_MOST_ATTACKS = 10


class Piece(Struct, frozen=True):
    """A stretch of text, which may be a button."""

    text: str
    button: Button | None = None


class RowView(Struct, frozen=True):
    """A row, with its label and each of its cells cut into pieces."""

    shape: Shape
    label: list[Piece]
    cells: list[list[Piece]]
    names: tuple[str, ...]


class Attack(Struct, frozen=True):
    """The buttons of one attack, or of one power that deals damage."""

    name: str
    pieces: list[Piece]


class BlockView(Struct, frozen=True, kw_only=True):
    """A block as the panel draws it."""

    action: str
    """The hit bar's action that its blows fill."""
    attacks: list[Attack]
    rows: list[RowView]


@lru_cache(maxsize=32)
def block_view(block: str, rules: AnyRules) -> BlockView:
    """Return a block with the buttons that suit a game."""
    vocabulary = vocabulary_of(rules)
    tidied = rules.blocks.tidied
    rows = [_row_view(row, vocabulary) for row in rows_of(tidied(block) if tidied else block)]
    return BlockView(action=vocabulary.action, attacks=_attacks(rows), rows=rows)


def _row_view(row: Row, vocabulary: Vocabulary) -> RowView:
    is_score = row.shape is Shape.SCORES
    labels = row.names or [row.label] * len(row.cells)
    cells = [
        _pieces(cell, buttons_in(cell, label, vocabulary, is_score=is_score))
        for cell, label in zip(row.cells, labels, strict=True)
    ]
    return RowView(row.shape, _pieces(row.label, buttons_in(row.label, "", vocabulary)), cells, row.names)


def _pieces(text: str, buttons: Iterable[Button]) -> list[Piece]:
    pieces, at = [], 0
    for button in buttons:
        pieces += [Piece(text[at : button.start]), Piece(text[button.start : button.end], button)]
        at = button.end
    return [piece for piece in (*pieces, Piece(text[at:])) if piece.text]


def _attacks(rows: Iterable[RowView]) -> list[Attack]:
    """Return each attack once: a full attack repeats the single one, and stands for both."""
    attacks: list[Attack] = []
    for row in _rows_of_actions(rows):
        for attack in _attacks_of(piece for cell in row.cells for piece in cell):
            lesser = next((index for index, other in enumerate(attacks) if _is_part_of(other, attack)), None)
            if lesser is not None:
                attacks[lesser] = attack
            elif not any(_is_part_of(attack, other) for other in attacks):
                attacks.append(attack)
            if len(attacks) == _MOST_ATTACKS:
                return attacks
    return attacks


def _rows_of_actions(rows: Iterable[RowView]) -> Iterator[RowView]:
    """Yield the rows that say what the creature does. A description may tell of its cousins, or of it in a rage."""
    has_had_actions = is_description = False
    for row in rows:
        if row.shape is Shape.HEADING:
            heading = "".join(piece.text for piece in row.label)
            is_description = has_had_actions and bool(DESCRIPTION.fullmatch(heading))
            has_had_actions = has_had_actions or bool(ACTIONS.fullmatch(heading))
        elif not (is_description or row.shape is Shape.COLUMNS):  # each column is another creature's
            yield row


def _attacks_of(pieces: Iterable[Piece]) -> list[Attack]:
    attacks: list[Attack] = []
    previous: Button | None = None
    for piece in pieces:
        button = piece.button
        if button is None or button.use not in (Use.ATTACK, Use.BLOW, Use.CONDITION):
            continue
        is_next_attack = previous is not None and previous.use is not Use.ATTACK and button.use is Use.ATTACK
        if previous is None or previous.label != button.label or is_next_attack:
            attacks.append(Attack(button.label, []))
        attacks[-1].pieces.append(piece)
        previous = button
    return [attack for attack in attacks if attack.name]


def _is_part_of(attack: Attack, other: Attack) -> bool:
    is_namesake = attack.name.rstrip("s") == other.name.rstrip("s")
    return is_namesake and {piece.text for piece in attack.pieces} <= {piece.text for piece in other.pieces}
