"""The conditions that an attack or a failed save inflicts, each with how long its line says that it lasts."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from veilleur.views.blocks.button import Button, Use
from veilleur.views.blocks.line import Line
from veilleur.views.blocks.saves import Save
from veilleur.views.blocks.vocabulary import DC, Lexicon, Values
from veilleur.views.blocks.words import SPELLS, SUCCESS, any_of

OF_THE_CREATURE, BY_THE_CREATURE = "turn_of", "by"
"""Where one of these arguments is true, the page puts in the name of the creature whose block it is."""

_NOT_INFLICTED = re.compile(
    any_of("""cible, on the, isn't, not, pas, while, tant qu'elle est, already, déjà, immune to, can't be,
    ne peut pas être""")
    + r" (?:\w+ (?:or|ou|ni) )?$",
    re.I,
)
_REPEATS = re.compile(
    r"repeats? (?:the|this|its) (?:save|saving throw)|new save as each|nouveau jet à chaque|réitère|répète"
    r"|(?:re(?:faire|tenter|lancer|nouveler|commencer)|réitérer|répéter) (?:le|ce|son) (?:jet|JS)|save ends",
    re.I,
)
_ONCE = re.compile(r"at the end of its next turn|à la fin de son (?:tour suivant|prochain tour)", re.I)
_LENGTH = re.compile(r"(?:\(|for |pendant |, )(\d{1,2}) (min|h)(?:utes?|ours?|eures?)?\b")
_UNTIL = re.compile(r"(?:till|until|jusqu'(?:au|à))(?P<when>[^.;)]{0,60}\b(?:turn|tour)\b[^.,;)]{0,30})")
_RESULT = re.compile(r"\b(?:Hit|Touché|Failure|[Éé]chec) ?:")
_SENTENCE_END = re.compile(r"\. (?=[A-ZÀ-Ý])")
_SECOND_FAILURE = re.compile(r"(?:second|deuxième) (?:failure|échec)", re.I)
_ENDS = re.compile(any_of("end, ends, fin"))
_TARGETS_TURN = re.compile(any_of("its, their, target's, cible, son"))


def conditions_in(
    line: Line, attacks: Sequence[Button], saves: Sequence[Save], blows: Sequence[Button]
) -> Iterator[Button]:
    """Yield the conditions that follow an attack or a save, up to the next of either."""
    action = None if SPELLS.match(line.label) else line.vocabulary.declared.afflict
    hits = [Save(attack.start, attack.end, {}) for attack in attacks]  # a hit allows no save
    causes = sorted([*hits, *saves], key=lambda cause: cause.end) if action else []
    for cause, following in zip_longest(causes, causes[1:]):
        end = following.start if following else len(line.text)
        # A save that comes with a blow is rolled with it, and the condition is then for those who have failed.
        is_rolled = any(cause.end <= blow.start < end and DC in blow.arguments for blow in blows)
        save = cause.values
        for found, values in _inflicted(line.text, cause.end, end, line.vocabulary.conditions):
            if not save:
                values.pop("repeat", None)
            if values["condition"] in line.vocabulary.declared.with_source:
                values[BY_THE_CREATURE] = True
            asks = not is_rolled or "repeat" in values or _SECOND_FAILURE.search(line.before(found.start()))
            step = {"action": str(action), **values, **(save if asks else {})}
            is_rolled = True  # one save stands for all the conditions that it wards off
            yield Button(start=found.start(), end=found.end(), use=Use.CONDITION, label=line.name(), arguments=step)


def _inflicted(text: str, start: int, end: int, conditions: Lexicon) -> Iterator[tuple[re.Match[str], Values]]:
    """Yield the first mention of each condition in a stretch of a line, with the arguments that inflict it."""
    if result := _RESULT.search(text, start, end):  # what comes before it says who can be a target
        start = result.end()
    if success := SUCCESS.search(text, start, end):
        end = success.start()
    seen: list[Values] = []
    for found in re.compile(conditions.pattern).finditer(text, start, end):
        named = conditions.values(found[0])
        if named and named not in seen and not _NOT_INFLICTED.search(text, start, found.start()):
            seen.append(named)
            yield found, named | _lasting(text[found.end() : end].partition(";")[0])


def _lasting(after: str) -> Values:
    values: Values = {"repeat": True} if _REPEATS.search(after) and not _ONCE.search(after) else {}
    sentence = _SENTENCE_END.split(after)[0]
    until, length = _UNTIL.search(sentence), _LENGTH.search(sentence)
    if until and not (length and length.start() < until.start()):
        values["until"] = "turn_end" if _ENDS.search(until["when"]) else "turn_start"
        if not _TARGETS_TURN.search(until["when"]):
            values[OF_THE_CREATURE] = True
    elif length:
        values["for"] = f"{length[1]} {length[2]}"
    return values
