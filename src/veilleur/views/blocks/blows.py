"""The dice and the plain figures of a line: which are damage, of what type, and which make one hit."""

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from veilleur.base.dice import parse_dice
from veilleur.base.errors import InvalidInput
from veilleur.parsing.hit_parts import AMOUNT, TYPE
from veilleur.views.blocks import words
from veilleur.views.blocks.button import Button, Use
from veilleur.views.blocks.line import AFTER_DAMAGE, FAR, NEAR, OF, Line, compiled
from veilleur.views.blocks.saves import Save, save_against
from veilleur.views.blocks.vocabulary import Values

_FLAT = re.compile(r"(?:(?<=: )|(?<=\()|(?<=\bplus )|(?<= m, ))[1-9]\d?(?!\w| ?[-+(])")
_THEN_NOT_POINTS = re.compile(rf"\)? ?(?:(?i:{words.NOT_POINTS})|{OF}*(?:[^\W\d]+ {OF}*){{0,2}}?{words.ABILITY})")
_THEN_DAMAGE = re.compile(rf"\)? ?{OF}*(?:(?:[^\W\d]+ ){{0,3}}{words.DAMAGE}|{words.KINDS_OF_DAMAGE})", re.I)
_AFTER_ABILITY = re.compile(rf"{words.ABILITY}(?: (?i:{words.DAMAGE}))? \(?$")
_AFTER_HIT_POINTS = re.compile(rf"{words.HIT_POINTS.pattern}[ :]{{1,3}}\d+ ?\((?:[^()]*[ +])?$", re.I)
_TYPE_IN_WORDS = r"\)?(?: [^\W\d][\w']*){0,4}?,?"
_BETWEEN_PARTS = re.compile(rf"{_TYPE_IN_WORDS} (?:plus|and|et|\+) (?:\d+ ?\()?")
_THEN_ONLY_IF = re.compile(rf"{_TYPE_IN_WORDS} {words.ONLY_IF}")


def dice_in(line: Line, attacks: Sequence[Button], saves: Sequence[Save]) -> Iterator[Button]:
    """Yield each expression in dice, as a blow if it is damage and otherwise as a plain roll."""
    if words.HIT_POINTS.fullmatch(line.label):
        return
    for start, end in line.pools:
        dice = line.text[start:end].replace(" ", "").lower()
        try:
            parse_dice(dice)
        except InvalidInput:
            continue
        if _AFTER_HIT_POINTS.search(line.before(start)):
            continue
        attack = _attack_before(attacks, start)
        bracket = line.opening_bracket(start)
        label = attack.label if attack else line.name_before(start if bracket is None else bracket)
        if line.vocabulary.amount and _is_damage(line, start, end, attack):
            values = {
                line.vocabulary.amount: dice,
                **_kind_of(line, start, end),
                **save_against(line, saves, start, end, attack),
            }
            yield Button(start=start, end=end, use=Use.BLOW, label=label, arguments=values)
        else:
            yield Button(start=start, end=end, use=Use.ROLL, label=label, dice=dice)


def _attack_before(attacks: Sequence[Button], at: int) -> Button | None:
    """Return the attack whose damage would stand at a position."""
    attack = next((each for each in reversed(attacks) if each.end <= at), None)
    return attack if attack and at - attack.end <= FAR else None


def _is_damage(line: Line, start: int, end: int, attack: Button | None) -> bool:
    before, after = line.before(start), line.after(end)
    if _THEN_NOT_POINTS.match(after) or _AFTER_ABILITY.search(before) or words.TAKEN_OFF.search(before):
        return False
    if _THEN_DAMAGE.match(after) or AFTER_DAMAGE.search(before) or line.kind_after(end):
        return True
    if attack and not re.search(r"\. |\).*\)", line.text[attack.end : start]):
        return True
    # What a line of special attacks gives with no other word: `constrict (2d6+7)`, `rend 2d6+9`.
    is_for_blows = line.lists_attacks or re.fullmatch(words.DAMAGE, line.label, re.I)
    return bool(is_for_blows and re.match(r" ?(?:[,;)/]|$|(?:plus|and|et) )", after))


def _kind_of(line: Line, start: int, end: int) -> Values:
    kinds = line.vocabulary.kinds
    pattern = rf"(?i:{words.DAMAGE}) {OF}*({kinds.pattern}) ?:? ?$|({kinds.pattern})[ ,]*(?i:{words.DAMAGE})[ :]*$"
    found = compiled(pattern).search(line.before(start))
    return line.kind_after(end) or (kinds.values(found[1] or found[2]) if found else {})


def with_parts_joined(line: Line, buttons: Iterable[Button]) -> list[Button]:
    """Return the buttons with one for each hit: `1d6+2 piercing plus 1d6 necrotic` is a single blow."""
    joined: list[Button] = []
    for button in sorted(buttons, key=lambda each: each.start):
        if joined and _is_further_part(line, joined[-1], button):
            part = {name: value for name, value in button.arguments.items() if name in (AMOUNT, TYPE)}
            joined[-1] = replace(joined[-1], end=button.end, also=(*joined[-1].also, part))
        else:
            joined.append(button)
    return [_over_the_whole_hit(line, button) if button.also else button for button in joined]


def _over_the_whole_hit(line: Line, button: Button) -> Button:
    """Return a button that runs from the average of its first part to the type of its last."""
    average, kind = re.search(r"\d+ ?\($", line.before(button.start)), line.kind_words(button.end)
    start = button.start - (len(average[0]) if average else 0)
    return replace(button, start=start, end=button.end + (kind.end() if kind else 0))


def _is_further_part(line: Line, hit: Button, button: Button) -> bool:
    if not (TYPE in hit.arguments and TYPE in button.arguments):
        return False
    is_added = _BETWEEN_PARTS.fullmatch(line.text, hit.end, button.start)
    return bool(is_added) and not _THEN_ONLY_IF.match(line.after(button.end))


def figures_in(line: Line) -> Iterator[Button]:
    """Yield the plain figures that a game's hit bar takes, after their declared word or after a type."""
    declared, kinds = line.vocabulary.declared, line.vocabulary.kinds
    if declared.figure is None:
        return
    marks = words.any_of(", ".join(declared.before_figure))
    whole = f"{line.label} {line.text}"  # the word may be the line's label
    shift = len(line.label) + 1
    for found in compiled(rf"(?:(?i:{marks})|{kinds.pattern})[ :=(]{{0,3}}([-+]?\d{{1,2}})(?!\w)").finditer(whole):
        if found.start(1) >= shift:
            types = compiled(kinds.pattern).findall(whole, max(0, found.start() - NEAR), found.end())
            types = types or compiled(kinds.pattern).findall(whole, found.end(), found.end() + NEAR)[:1]
            values = {**(kinds.values(types[-1]) if types else {}), declared.figure: found[1].lstrip("+")}
            start, end = (at - shift for at in found.span(1))
            yield Button(start=start, end=end, use=Use.BLOW, label=line.name(), arguments=values)


def flat_damage_in(line: Line, attacks: Sequence[Button]) -> Iterator[Button]:
    """Yield the damage of an attack that rolls no dice: `Hit: 1 piercing damage`, `bite +4 (1 plus poison)`."""
    for found in _FLAT.finditer(line.text):
        start, end = found.span()
        attack = _attack_before(attacks, start)
        if not (attack and line.vocabulary.amount) or _THEN_NOT_POINTS.match(line.after(end)):
            continue
        opens_brackets = re.fullmatch(r"[^(),;.]*\(", line.text[attack.end : start])
        is_alone = opens_brackets and re.match(r"\)|/| (?:plus|and|et) ", line.after(end))
        if is_alone or _THEN_DAMAGE.match(line.after(end)) or line.kind_after(end):
            values = {line.vocabulary.amount: found[0], **_kind_of(line, start, end)}
            yield Button(start=start, end=end, use=Use.BLOW, label=attack.label, arguments=values)
