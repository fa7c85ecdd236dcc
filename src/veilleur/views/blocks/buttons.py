"""Which figures of one line of a block are buttons, and what each does. What stands around a figure decides."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.dice import parse_dice
from veilleur.base.errors import InvalidInput
from veilleur.parsing.hit_parts import ALSO, AMOUNT, TYPE, hit_text, type_dealt
from veilleur.views.blocks import words
from veilleur.views.blocks.conditions import BY_THE_CREATURE, conditions_in
from veilleur.views.blocks.vocabulary import DC, ON_SAVE, SAVE, Values, Vocabulary
from veilleur.wording.translator import Translator, capital, small


class Use(StrEnum):
    """What a button does."""

    ATTACK = "attack"
    TEST = "test"
    """A skill, a save or an ability of the creature's own."""
    ROLL = "roll"
    """Dice that are no blow, such as a duration."""
    BLOW = "blow"
    """It fills the hit bar."""
    SAVE = "save"
    """It has the targets roll a saving throw."""
    CONDITION = "condition"
    """It opens the form that gives the targets a condition."""


class Button(Struct, frozen=True, kw_only=True):
    """A stretch of a line that can be clicked."""

    start: int
    end: int
    use: Use
    label: str = ""
    dice: str = ""
    """What it rolls into the journal."""
    goal: str = ""
    """What those dice must show, if the game can tell."""
    arguments: Values = {}
    """Those of a blow, or the whole step of a save or of a condition."""
    also: tuple[Values, ...] = ()
    """The further parts of a blow."""

    def for_hit_bar(self, say: Translator) -> Values:
        """Return a blow's arguments as the bar's fields hold them: all of its parts are typed in its amount."""
        if not self.also:
            return self.arguments
        others = {name: value for name, value in self.arguments.items() if name != TYPE}
        return others | {AMOUNT: hit_text({**self.arguments, ALSO: self.also}, say)}

    def in_words(self, action: str, say: Translator) -> str:
        """Return a blow as the hit bar's action will hold it: `6d6 fire Reflex DC 19`."""
        parts = []
        for name, value in self.for_hit_bar(say).items():
            if name == ON_SAVE:
                continue
            if value is True:
                parts.append(small(say.label(name, action)))
            elif name == DC or (len(self.arguments) == 1 and "d" not in str(value)):  # a figure alone says nothing
                parts.append(f"{say.label(name, action)} {value}")
            else:
                parts.append(type_dealt(str(value), say))
        return " ".join(parts)


class _Save(Struct, frozen=True):
    start: int
    end: int
    values: Values


_MINUS_SIGNS = str.maketrans(dict.fromkeys("−–‑", "-"))
_NEAR, _FAR = 60, 320
"""How many characters are looked at on either side of a figure: for its own words, and for the save that halves it."""

_POOL = r"(?:\d{1,3}[dD]|d)(?:\d{1,3}|%)"
_DICE = re.compile(rf"(?<![\w']){_POOL}(?: ?[-+] ?(?:{_POOL}|\d{{1,3}})(?!\w)){{0,6}}(?: ?[x×] ?\d0+\b)?(?!\w)")
_FLAT = re.compile(r"(?:(?<=: )|(?<=\()|(?<=\bplus )|(?<= m, ))[1-9]\d?(?!\w| ?[-+(])")
_LAST_POOL = re.compile(rf" ?\+ ?(?={_POOL}(?:[-+]\d+)?$)")
_BONUS = re.compile(r"[-+]\d{1,3}(?!\d|[dD]\d)")
_BONUSES = re.compile(r"(?<![\w/])[-+]\d{1,3}(?: ?/ ?[-+]\d{1,3}){0,11}(?!\d|[dD]\d)")
_REACH = r"(?:\d[\d,/]*[ ]?(?:m|ft\.?))"
_THEN_ATTACK = re.compile(
    rf"""(?x) \*? (?: [ ]?(?:[^\W\d]+[ ])?(?i:{words.TO_HIT})
    | (?:[ ,]{{1,2}}(?:[^\W\d]+|\(?{_REACH}\)?)){{0,4}}? (?:[ ]-[ ]|[ ,:;·]{{0,3}})
      \(? (?:DM[ :]{{1,3}})? (?:\d+[ ]\()? (?:\d+[dD]\d | \d[ ]{words.KINDS_OF_DAMAGE}) )"""
)
_THEN_BRACKETS = re.compile(r"\*?(?: contact| touch)?(?: \(|$| ?[,;]? (?:et|ou|and|or) )")
_AFTER_ATTACK_ROLL = re.compile(rf"{words.ATTACK_ROLL} ?: ?$", re.I)
_OF = r"(?:(?:points?|pts?|of|de|d'|du|par|le|la|l'|extra|supplémentaires?) ?)"
_THEN_NOT_POINTS = re.compile(rf"\)? ?(?:(?i:{words.NOT_POINTS})|{_OF}*(?:[^\W\d]+ {_OF}*){{0,2}}?{words.ABILITY})")
_THEN_DAMAGE = re.compile(rf"\)? ?{_OF}*(?:(?:[^\W\d]+ ){{0,3}}{words.DAMAGE}|{words.KINDS_OF_DAMAGE})", re.I)
_AFTER_DAMAGE = re.compile(rf"{words.DAMAGE}(?: [^\W\d]+)? ?:? ?\[?$", re.I)
_AFTER_ABILITY = re.compile(rf"{words.ABILITY}(?: (?i:{words.DAMAGE}))? \(?$")
_AFTER_HIT_POINTS = re.compile(rf"{words.HIT_POINTS.pattern}[ :]{{1,3}}\d+ ?\((?:[^()]*[ +])?$", re.I)
_TYPE_IN_WORDS = r"\)?(?: [^\W\d][\w']*){0,4}?,?"
_BETWEEN_PARTS = re.compile(rf"{_TYPE_IN_WORDS} (?:plus|and|et|\+) (?:\d+ ?\()?")
_THEN_ONLY_IF = re.compile(rf"{_TYPE_IN_WORDS} {words.ONLY_IF}")
_THEN_ITS_RESULT = re.compile(r"(?: \([^()]*\))? ?: (?:[^.:]*, )?")
_SECOND_FAILURE = re.compile(r"(?:second|deuxième) (?:failure|échec)", re.I)
_DC = re.compile(r"\b(?:DC|DD) ?(\d{1,2})\b")
_THEN_NO_SAVE = re.compile(r" (?:\w+ (?:\([^()]*\) )?(?:or \w+ (?:\([^()]*\) )?)?check|(?:\+|plus) (?!\d))")
_AFTER_CHECK = re.compile(r"\btests? d[e'][^.,;:]*$")
_RECHARGE = re.compile(r"(?i:recharge) [2-6](?:-6)?\b")
_NAME_AND_BONUS = re.compile(r"[^\W\d][^,;:.+\d]{1,50} [-+]\d{1,2}")
_NAME_BEFORE = re.compile(r"(?:^|[,;:] |\. )([^\W\d][^,;:.+\d]{1,50}) $")


def buttons_in(text: str, label: str, vocabulary: Vocabulary, *, is_score: bool = False) -> list[Button]:
    """Return the buttons of a line, in order. `label` is the line's own, or a score's name."""
    line = _Line(text, label, vocabulary)
    tests = line.scores() if is_score else line.tests()
    blows = [*line.dice(), *line.figures(), *line.flat_damage()]
    if vocabulary.takes_parts:
        blows = line.with_parts_joined(blows)
    found = [*blows, *line.attacks, *tests, *line.lone_saves(), *line.conditions(blows), *line.recharges()]
    kept: list[Button] = []
    for button in sorted(found, key=lambda button: button.start):
        if not kept or button.start >= kept[-1].end:
            kept.append(button)
    return kept


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)


def _as_name(text: str) -> str:
    """Return what the journal calls a roll: `2 claws` gives `Claws`."""
    name = re.sub(r"^[\W\d]*", "", text.rpartition("·")[2].partition("(")[0]).strip(" .,:*+")
    return capital(name)[: limits.NAME_LENGTH].strip()


class _Line:
    def __init__(self, text: str, label: str, vocabulary: Vocabulary) -> None:
        self.text = text.translate(_MINUS_SIGNS)
        self.label = label
        self.vocabulary = vocabulary
        self.die = vocabulary.declared.test_die
        self.lists_attacks = bool(words.ATTACKS.fullmatch(label))
        self.pools = list(self._pools())
        self.attacks = [*self._attacks(), *self._declared_attacks()]
        self.saves = list(self._saves())

    def before(self, at: int, size: int = _NEAR) -> str:
        return self.text[max(0, at - size) : at]

    def after(self, at: int, size: int = _NEAR) -> str:
        return self.text[at : at + size]

    def opening_bracket(self, at: int) -> int | None:
        """Return where the brackets that hold a position open, if any do."""
        depth = 0
        for bracket in reversed(list(re.finditer("[()]", self.before(at, _FAR)))):
            depth += 1 if bracket[0] == ")" else -1
            if depth < 0:
                return max(0, at - _FAR) + bracket.start()
        return None

    def name(self) -> str:
        """Return the name of a line that holds one attack: its label, or else its first words."""
        return _as_name(self.label or re.split(r"[,:\d+]", self.text[:_NEAR])[0])

    def name_before(self, at: int) -> str:
        """Return the name of what stands at a position: on a line that lists attacks its own, or else the line's."""
        if self.label and not self.lists_attacks:
            return _as_name(self.label)
        before = re.sub(r"\([^()]*\)[ ,]*$", "", self.before(at, 2 * _NEAR)).rstrip(" ,:")
        before = _AFTER_DAMAGE.sub("", before).rstrip(" ,:")  # in `Venom, DM 2d6`, the name is not "DM"
        name = words.BETWEEN_ATTACKS.split(before)[-1]
        is_in_sentence = not self.label and name != before and self.text.endswith(".")
        return "" if is_in_sentence else _as_name(name) or _as_name(self.label)

    def rolling(self, use: Use, bonus: re.Match[str], label: str) -> Button:
        return Button(start=bonus.start(), end=bonus.end(), use=use, label=label, dice=f"{self.die}{int(bonus[0]):+}")

    # Bonuses, which are added to the game's die.

    def _attacks(self) -> Iterator[Button]:
        in_dice = {at for start, end in self.pools for at in range(start, end)}
        for run in _BONUSES.finditer(self.text) if self.die else ():
            if run.start() not in in_dice and self._is_attack(run):
                name = self.name_before(run.start())
                for bonus in _BONUS.finditer(self.text, run.start(), run.end()):
                    yield self.rolling(Use.ATTACK, bonus, name)

    def _declared_attacks(self) -> Iterator[Button]:
        find = self.vocabulary.declared.attacks_in
        for each in find(self.text) if find else ():
            yield Button(
                start=each.start, end=each.end, use=Use.ATTACK, label=self.name(), dice=each.dice, goal=each.goal
            )

    def _is_attack(self, run: re.Match[str]) -> bool:
        before, after = self.before(run.start()), self.after(run.end())
        if words.HIT_POINTS.fullmatch(self.label) or words.TESTS.fullmatch(self.label):
            return False
        if _THEN_ATTACK.match(after) or _AFTER_ATTACK_ROLL.search(before):
            return True
        # An attack may deal no dice: `langue, +5 contact (agrippement)`.
        is_weapon_line = self.lists_attacks and not re.search("sp[eé]c", self.label, re.I)
        return is_weapon_line and self.opening_bracket(run.start()) is None and bool(_THEN_BRACKETS.match(after))

    def tests(self) -> Iterator[Button]:
        is_lone_bonus = not self.label and _NAME_AND_BONUS.fullmatch(self.text)
        if not (self.die and (is_lone_bonus or words.TESTS.fullmatch(self.label))):
            return
        # What comes after "racial modifiers" is counted in the skills already.
        for bonus in _BONUS.finditer(re.split("(?i)racia(?:l|ux)", self.text)[0]):
            before = self.before(bonus.start())
            named = _NAME_BEFORE.search(before)
            is_first = not bonus.start()
            if (named or is_first) and self.opening_bracket(bonus.start()) is None:
                yield self.rolling(Use.TEST, bonus, _as_name(named[1] if named else self.label))

    def scores(self) -> Iterator[Button]:
        if self.die and not words.NO_TEST.fullmatch(self.label):
            yield from (self.rolling(Use.TEST, bonus, self.label) for bonus in _BONUS.finditer(self.text))

    # Dice.

    def _pools(self) -> Iterator[tuple[int, int]]:
        """Yield where each expression starts and ends. In `1d8+3+1d6 fire`, the fire is one of its own."""
        for found in _DICE.finditer(self.text):
            last = _LAST_POOL.search(self.text, found.start(), found.end())
            if last and self._kind_after(found.end()):
                yield found.start(), last.start()
                yield last.end(), found.end()
            else:
                yield found.span()

    def dice(self) -> Iterator[Button]:
        if words.HIT_POINTS.fullmatch(self.label):
            return
        for start, end in self.pools:
            dice = self.text[start:end].replace(" ", "").lower()
            try:
                parse_dice(dice)
            except InvalidInput:
                continue
            if _AFTER_HIT_POINTS.search(self.before(start)):
                continue
            attack = self._attack_before(start)
            bracket = self.opening_bracket(start)
            label = attack.label if attack else self.name_before(start if bracket is None else bracket)
            if self.vocabulary.amount and self._is_damage(start, end, attack):
                values = {
                    self.vocabulary.amount: dice,
                    **self._kind_of(start, end),
                    **self._save_against(start, end, attack),
                }
                yield Button(start=start, end=end, use=Use.BLOW, label=label, arguments=values)
            else:
                yield Button(start=start, end=end, use=Use.ROLL, label=label, dice=dice)

    def _attack_before(self, at: int) -> Button | None:
        """Return the attack whose damage would stand at a position."""
        attack = next((each for each in reversed(self.attacks) if each.end <= at), None)
        return attack if attack and at - attack.end <= _FAR else None

    def _is_damage(self, start: int, end: int, attack: Button | None) -> bool:
        before, after = self.before(start), self.after(end)
        if _THEN_NOT_POINTS.match(after) or _AFTER_ABILITY.search(before) or words.TAKEN_OFF.search(before):
            return False
        if _THEN_DAMAGE.match(after) or _AFTER_DAMAGE.search(before) or self._kind_after(end):
            return True
        if attack and not re.search(r"\. |\).*\)", self.text[attack.end : start]):
            return True
        # What a line of special attacks gives with no other word: `constrict (2d6+7)`, `rend 2d6+9`.
        is_for_blows = self.lists_attacks or re.fullmatch(words.DAMAGE, self.label, re.I)
        return bool(is_for_blows and re.match(r" ?(?:[,;)/]|$|(?:plus|and|et) )", after))

    def _kind_words(self, at: int) -> re.Match[str] | None:
        kinds = self.vocabulary.kinds.pattern
        return _compiled(rf"\)? ?(?i:{_OF}*(?:{words.DAMAGE} {_OF}*)?)({kinds})").match(self.after(at))

    def _kind_after(self, at: int) -> Values:
        found = self._kind_words(at)
        return self.vocabulary.kinds.values(found[1]) if found else {}

    def _kind_of(self, start: int, end: int) -> Values:
        kinds = self.vocabulary.kinds
        pattern = rf"(?i:{words.DAMAGE}) {_OF}*({kinds.pattern}) ?:? ?$|({kinds.pattern})[ ,]*(?i:{words.DAMAGE})[ :]*$"
        found = _compiled(pattern).search(self.before(start))
        return self._kind_after(end) or (kinds.values(found[1] or found[2]) if found else {})

    def with_parts_joined(self, buttons: Iterable[Button]) -> list[Button]:
        """Return the buttons with one for each hit: `1d6+2 piercing plus 1d6 necrotic` is a single blow."""
        joined: list[Button] = []
        for button in sorted(buttons, key=lambda each: each.start):
            if joined and self._is_further_part(joined[-1], button):
                part = {name: value for name, value in button.arguments.items() if name in (AMOUNT, TYPE)}
                joined[-1] = replace(joined[-1], end=button.end, also=(*joined[-1].also, part))
            else:
                joined.append(button)
        return [self._over_the_whole_hit(button) if button.also else button for button in joined]

    def _over_the_whole_hit(self, button: Button) -> Button:
        """Return a button that runs from the average of its first part to the type of its last."""
        average, kind = re.search(r"\d+ ?\($", self.before(button.start)), self._kind_words(button.end)
        start = button.start - (len(average[0]) if average else 0)
        return replace(button, start=start, end=button.end + (kind.end() if kind else 0))

    def _is_further_part(self, hit: Button, button: Button) -> bool:
        if not (TYPE in hit.arguments and TYPE in button.arguments):
            return False
        is_added = _BETWEEN_PARTS.fullmatch(self.text, hit.end, button.start)
        return bool(is_added) and not _THEN_ONLY_IF.match(self.after(button.end))

    # Saving throws.

    def _saves(self) -> Iterator[_Save]:
        """Yield each difficulty that has one of the game's saves just before or after it."""
        saves = self.vocabulary.saves
        # A save's name has a capital, unlike the verb in `will` or the noun in `vol`.
        name = rf"(?=[A-ZÉ])({saves.pattern})"
        for dc in _DC.finditer(self.text):
            found = _compiled(rf"{name}(?:[ ,:(]{{1,3}}[^\W\d]+){{0,3}}[ ,:(]{{1,3}}$").search(self.before(dc.start()))
            found = found or _compiled(rf"^\)?[ ,]{{1,2}}(?:[^\W\d]+ ){{0,3}}{name}").match(self.after(dc.end()))
            if found and saves.values(found[1]) and not self._is_no_save(*dc.span()):
                yield _Save(dc.start(), dc.end(), {**saves.values(found[1]), DC: dc[1]})

    def _is_no_save(self, start: int, end: int) -> bool:
        """Tell whether a difficulty is that of a check, or only the start of a sum."""
        return bool(_THEN_NO_SAVE.match(self.after(end)) or _AFTER_CHECK.search(self.before(start)))

    def _save_against(self, start: int, end: int, attack: Button | None) -> Values:
        """Return the save that comes with some damage, if it has one."""
        save = next((each for each in reversed(self.saves) if each.end <= start), None)
        if not (save and words.FAILURE.search(self.text, save.end, start)):
            return self._halving_save(start, attack) or self._cancelling_save(save, start, end)
        # Where the outcomes have labels, only that of a success can halve.
        success = words.SUCCESS.search(self.text, end)
        if success and words.HALF.search(success["result"]) and not self._recurs(start, end):
            return save.values
        return self._cancelling_save(save, start, end)

    def _halving_save(self, at: int, attack: Button | None) -> Values:
        """Return the save that halves the dice at a position. One that only wards off something else is left out."""
        bracket = self.opening_bracket(at)
        is_average = bracket == at - 1 and bool(re.search(r"\d $", self.before(at - 1, 2)))
        if bracket is None or is_average:
            first, last = max(0, at - _FAR), at + _FAR
        else:
            first, last = bracket, at + len(re.split(r"\)(?:[,;.]|$)", self.after(at, _FAR))[0])
        if attack:  # the blow itself is not halved, but what follows a save may be
            first, last = attack.end, min(last, at + _FAR // 2)
        saves = [save for save in self.saves if first <= save.start < (at if attack else last)]
        save = min(saves, key=lambda save: abs(save.start - at), default=None)
        if save and words.HALF.search(self.text, max(first, min(at, save.start - _NEAR)), last):
            return save.values
        return {}

    def _cancelling_save(self, save: _Save | None, start: int, end: int) -> Values:
        """Return the save that wards off all of the dice at a position, if the game's blows can have one."""
        if not (self.vocabulary.has_on_save and save) or ";" in self.text[save.end : start]:
            return {}
        if self._recurs(start, end):
            return {}
        is_its_result = _THEN_ITS_RESULT.fullmatch(self.text, save.end, start)
        if is_its_result or words.IF_FAILED.search(self.text, save.end, end + _NEAR):
            return save.values | {ON_SAVE: "none"}
        return {}

    def _recurs(self, start: int, end: int) -> bool:
        """Tell whether some dice are dealt again and again, long after the save that let them in."""
        before = re.split(r"[.;:] ", self.before(start, 2 * _NEAR))[-1]
        after = re.split(r"[.,;]| (?:and|et) ", self.after(end, 2 * _NEAR))[0]
        return bool(words.AGAIN.search(before) or words.AGAIN.search(after))

    def conditions(self, blows: Sequence[Button]) -> Iterator[Button]:
        """Yield the conditions that follow an attack or a save, up to the next of either."""
        action = None if words.SPELLS.match(self.label) else self.vocabulary.declared.afflict
        attacks = [_Save(attack.start, attack.end, {}) for attack in self.attacks]  # a hit allows no save
        causes = sorted([*attacks, *self.saves], key=lambda cause: cause.end) if action else []
        for cause, following in zip_longest(causes, causes[1:]):
            end = following.start if following else len(self.text)
            # A save that comes with a blow is rolled with it, and the condition is then for those who have failed.
            is_rolled = any(cause.end <= blow.start < end and DC in blow.arguments for blow in blows)
            save = cause.values
            for found, values in conditions_in(self.text, cause.end, end, self.vocabulary.conditions):
                if not save:
                    values.pop("repeat", None)
                if values["condition"] in self.vocabulary.declared.with_source:
                    values[BY_THE_CREATURE] = True
                asks = not is_rolled or "repeat" in values or _SECOND_FAILURE.search(self.before(found.start()))
                step = {"action": str(action), **values, **(save if asks else {})}
                is_rolled = True  # one save stands for all the conditions that it wards off
                yield Button(start=found.start(), end=found.end(), use=Use.CONDITION, label=self.name(), arguments=step)

    def lone_saves(self) -> Iterator[Button]:
        if self.vocabulary.lone_save is None:
            return
        for save in self.saves:
            step = {"action": SAVE, self.vocabulary.lone_save: save.values[SAVE], DC: save.values[DC]}
            yield Button(start=save.start, end=save.end, use=Use.SAVE, arguments=step)

    # The rest.

    def figures(self) -> Iterator[Button]:
        """Yield the plain figures that a game's hit bar takes, after their declared word or after a type."""
        declared, kinds = self.vocabulary.declared, self.vocabulary.kinds
        if declared.figure is None:
            return
        marks = words.any_of(", ".join(declared.before_figure))
        whole = f"{self.label} {self.text}"  # the word may be the line's label
        shift = len(self.label) + 1
        for found in _compiled(rf"(?:(?i:{marks})|{kinds.pattern})[ :=(]{{0,3}}([-+]?\d{{1,2}})(?!\w)").finditer(whole):
            if found.start(1) >= shift:
                types = _compiled(kinds.pattern).findall(whole, max(0, found.start() - _NEAR), found.end())
                types = types or _compiled(kinds.pattern).findall(whole, found.end(), found.end() + _NEAR)[:1]
                values = {**(kinds.values(types[-1]) if types else {}), declared.figure: found[1].lstrip("+")}
                start, end = (at - shift for at in found.span(1))
                yield Button(start=start, end=end, use=Use.BLOW, label=self.name(), arguments=values)

    def flat_damage(self) -> Iterator[Button]:
        """Yield the damage of an attack that rolls no dice: `Hit: 1 piercing damage`, `bite +4 (1 plus poison)`."""
        for found in _FLAT.finditer(self.text):
            start, end = found.span()
            attack = self._attack_before(start)
            if not (attack and self.vocabulary.amount) or _THEN_NOT_POINTS.match(self.after(end)):
                continue
            opens_brackets = re.fullmatch(r"[^(),;.]*\(", self.text[attack.end : start])
            is_alone = opens_brackets and re.match(r"\)|/| (?:plus|and|et) ", self.after(end))
            if is_alone or _THEN_DAMAGE.match(self.after(end)) or self._kind_after(end):
                values = {self.vocabulary.amount: found[0], **self._kind_of(start, end)}
                yield Button(start=start, end=end, use=Use.BLOW, label=attack.label, arguments=values)

    def recharges(self) -> Iterator[Button]:
        for found in _RECHARGE.finditer(self.text):
            yield Button(start=found.start(), end=found.end(), use=Use.ROLL, label=capital(found[0]), dice="1d6")
