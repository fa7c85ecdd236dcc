"""What one game's hit bar can take from a block, in the words of its own action."""

import re
from collections.abc import Iterable
from functools import cache

from msgspec import Struct

from veilleur.base.text import fold
from veilleur.game.blocks import Blocks
from veilleur.game.ruleset import AnyRules
from veilleur.model.params import Kind, Param
from veilleur.parsing.forms import Form, forms_of
from veilleur.parsing.hit_parts import takes_parts
from veilleur.views.blocks.words import any_of
from veilleur.wording.translator import Translator

SAVE, DC = "save", "dc"
"""The arguments of a blow that allows a saving throw. `save` is also the action that rolls one alone."""
ON_SAVE = "on_save"
"""The argument that is `none` where a successful save cancels a blow, in a game that has it."""

Values = dict[str, str | bool]
"""Some arguments of an action, as its form holds them."""


class Lexicon(Struct, frozen=True):
    """Some words, each with the argument that it fills and the value that it gives."""

    pattern: str
    meanings: dict[str, tuple[str, str | bool]]

    def values(self, word: str) -> Values:
        """Return what a word that the pattern has matched means."""
        meaning = self.meanings.get(fold(word)) or self.meanings.get(fold(word)[:-1])
        return dict([meaning]) if meaning else {}


class Vocabulary(Struct, frozen=True, kw_only=True):
    """All that the buttons of a block need to know of a game."""

    declared: Blocks
    action: str = ""
    """The hit bar's action for a blow."""
    amount: str | None = None
    """Its argument that takes dice, if it has one."""
    kinds: Lexicon
    """The types of its blows, and its declared flags."""
    saves: Lexicon
    lone_save: str | None = None
    """The argument that names the saving throw, in the action that rolls one alone, if the game has it."""
    has_on_save: bool = False
    takes_parts: bool = False
    """One blow can hold several amounts, each with its type."""
    conditions: Lexicon = Lexicon("(?!)", {})


def _lexicon(spelled: Iterable[tuple[str, str, str | bool]]) -> Lexicon:
    listed = list(spelled)
    words = ", ".join(f"{spelling}, {spelling}s" for spelling, _, _ in listed)
    meanings = {fold(spelling): (argument, value) for spelling, argument, value in listed}
    return Lexicon(f"(?i:{any_of(words)})" if listed else "(?!)", meanings)


def _spellings(params: Iterable[Param], say: Translator) -> list[tuple[str, str, str | bool]]:
    return [
        (spelling, param.name, word)
        for param in params
        for word in param.words
        for spelling in dict.fromkeys((*say.spellings(f"value.{word}"), word))
        if re.search(r"\w", spelling)
    ]


def _names_the_save(form: Form | None) -> str | None:
    if form is None or all(param.name != DC for param in form.params):
        return None
    return next((param.name for param in form.params if param.kind is Kind.WORD), None)


@cache
def vocabulary_of(rules: AnyRules) -> Vocabulary:
    """Return a game's vocabulary, in both languages. Its blow is the action on which the bar starts in a fight."""
    say, forms = Translator("en", rules), forms_of(rules)
    quick = [action for action in rules.actions if action.quick]
    if not quick:
        return Vocabulary(declared=rules.blocks, kinds=_lexicon(()), saves=_lexicon(()))
    action = next((each for each in quick if each.first_in_fight), quick[0])
    params = [param for param in forms[action.name].params if param.name in action.quick]
    words = [param for param in params if param.kind is Kind.WORD and param.name != ON_SAVE]
    afflicting = forms[rules.blocks.afflict].params if rules.blocks.afflict else ()
    flags = [(spelling, name, True) for name in rules.blocks.flags for spelling in say.spellings(f"field.{name}")]
    return Vocabulary(
        declared=rules.blocks,
        action=action.name,
        amount=next((param.name for param in params if param.kind is Kind.AMOUNT), None),
        kinds=_lexicon([*_spellings([param for param in words if param.name != SAVE], say), *flags]),
        saves=_lexicon(_spellings([param for param in words if param.name == SAVE], say)),
        lone_save=_names_the_save(forms.get(SAVE)),
        has_on_save=any(param.name == ON_SAVE for param in params),
        takes_parts=takes_parts(forms[action.name]),
        conditions=_lexicon(_spellings([param for param in afflicting if param.name == "condition"], say)),
    )
