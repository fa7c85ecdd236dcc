"""The value of one field of a block. Each is read whole or refused, and checked against what is printed beside it."""

import re

from veilleur import kit
from veilleur.parts.importing.draft import Draft
from veilleur.rulesets.fifth.bestiary.ratings import xp_of
from veilleur.rulesets.fifth.importer.defences import term_of
from veilleur.rulesets.fifth.importer.features import Features
from veilleur.rulesets.fifth.importer.scores import ABILITY

_NUMBER = r"(?:[0-9]{1,3}(?:[ ,.][0-9]{3})+|[0-9]{1,7})(?![0-9])"
# What would make a number only the start of a formula, of a range or of a longer number.
_GOES_ON = re.compile(r" ?(?:[-+×*/0-9]|[.,][0-9]|[dx] ?[0-9]|(?:plus|times|fois|per|par|to|à)\b)|\w", re.I)
_OR_ANOTHER = re.compile(r" ?(?:or|ou|\+) ?[0-9]")
_ARMOR_CLASS = re.compile(r"\s*(?P<ac>[0-9]{1,2})(?P<rest>(?:\s?\([^()]*\)|[^\n(]|\n(?=[a-zà-ÿ])|(?<=,)\n)*)")
_HIT_POINTS = re.compile(
    rf"\s*(?:(?P<now>{_NUMBER}) ?/ ?(?=(?P=now)))?(?P<hp>{_NUMBER})(?:\s{{0,3}}\((?P<aside>[^()]*)\))?"
)
_DICE_FIRST = re.compile(rf"\s*(?P<aside>[0-9]+d[0-9d +-]+)\((?P<hp>{_NUMBER})\)")
_DICE = re.compile(r"([0-9]{1,3})[dD](4|6|8|10|12|20)(?![0-9])")
_HIT_DICE = re.compile(rf"(?:{_DICE.pattern}|[+-][0-9]{{1,4}}(?![0-9dD])|\+)+")
_INITIATIVE = re.compile(r"\s*(?P<bonus>[+-]? ?[0-9]{1,2})(?![0-9])(?:\s?\((?P<score>[0-9]{1,2})\))?")
_SAVE = re.compile(rf"[\s,;]*(?:and |et )?(?:{ABILITY})\.?:?\s?(?P<bonus>[+-]\s?[0-9]{{1,2}}|0)(?![0-9])", re.I)
_RATING = re.compile(r"\s*(?P<rating>[0-9]{1,2}(?: ?/ ?[0-9]|[.,][0-9]{1,3})?|[½¼⅛])(?:\s?\((?P<aside>[^()]*)\))?")
_XP = re.compile(rf"({_NUMBER}) ?(?:XP|PX)|(?:XP|PX) ?:? ?({_NUMBER})")
_ANOTHER_LINE = re.compile(r"[A-ZÀ-Ý].*(?::|\. )|\w+:")  # a trait, or a field that we do not know
_ADVANTAGE = 5
_LONGEST_LIST = 2_000


def _whole(number: str) -> int:
    return int(re.sub(r"\D", "", number))


def hit_dice_in(formula: str) -> str:
    """Return the hit dice of a formula, such as `3d8` for `(3d8 + 9)`, or an empty text."""
    return "+".join(f"{int(count)}d{sides}" for count, sides in _DICE.findall(formula) if int(count))


class FigureReader(Draft):
    """Reads fields into a sheet. A method that returns a number returns how much of the text was the field's."""

    def __init__(self, is_french: bool) -> None:
        super().__init__()
        self.features = Features(is_french)
        self.saves: dict[str, int] = {}

    def read_armor_class(self, label: str, text: str) -> int:
        """Read `15 (natural armor)`. Of several, the first is taken and the others are a caveat."""
        found = _ARMOR_CLASS.match(text)
        if found is None or _GOES_ON.match(found["rest"]):
            return self._refuse(label, text, "15")
        self.values["ac"] = int(found["ac"])
        if re.search(r"(?<![+0-9])[0-9]{2}", found["rest"]):
            self.features.add_caveat(f"{label} {found[0].strip()}")
        return found.end()

    def read_hit_points(self, label: str, text: str) -> int:
        """Read `22 (3d8 + 9)`, and refuse a total that its dice cannot give."""
        found = _DICE_FIRST.match(text) or _HIT_POINTS.match(text)
        if found is None or _GOES_ON.match(text, found.end("hp")) or _OR_ANOTHER.match(text, found.end()):
            return self._refuse(label, text, "22")
        self.values["max_hp"] = total = _whole(found["hp"])
        formula = "".join((found["aside"] or "").split())
        dice = [(int(count), int(sides)) for count, sides in _DICE.findall(formula) if int(count)]
        if dice:
            self.values["hit_dice"] = hit_dice_in(formula)
        elif formula:  # a threshold, or dice that a scanner misread
            self.features.add_caveat(f"{label} {found[0].strip()}")
        if dice and _HIT_DICE.fullmatch(formula):
            bonus = sum(map(int, re.findall(r"[+-][0-9]+", _DICE.sub("", formula))))
            least = sum(count for count, _ in dice) + bonus
            most = max(1, sum(count * sides for count, sides in dice) + bonus)
            average = max(1, (least + most) // 2)
            if not least <= total <= most:
                self.report(kit.phrase("block.beyond_dice", total=total, dice=formula, least=least, most=most))
            elif abs(total - average) > 1:
                self.note(kit.phrase("block.not_average", total=total, dice=formula, average=average))
        return found.end()

    def read_initiative(self, label: str, text: str) -> int:
        """Read `+2 (12)`. The score is 10 more than the bonus, give or take what advantage is worth."""
        found = _INITIATIVE.match(text)
        if found is None:
            return self._refuse(label, text, "+2")
        written = found["bonus"].replace(" ", "")
        bonus = int(written)
        if found["score"] and int(found["score"]) - 10 - bonus not in (0, _ADVANTAGE, -_ADVANTAGE):
            self.report(kit.phrase("block.initiative", bonus=bonus, score=int(found["score"])))
        elif not found["score"] and written[0] not in "+-0":
            return self._refuse(label, text, "+2")
        self.values["initiative"] = bonus
        return found.end()

    def read_saves(self, label: str, text: str) -> int:
        """Read `Dex +5, Con +6`."""
        saves: dict[str, int] = {}
        end = 0
        while found := _SAVE.match(text, end):
            key = next(key for key, word in found.groupdict().items() if word)
            saves[key] = int("".join(found["bonus"].split()))
            end = found.end()
        rest = text[end:].lstrip(" ,;").partition("\n")[0] if saves else text.strip().partition("\n")[0]
        if rest.startswith(("(", "plus ", "+ PB", "+ BM")):
            self.features.add_caveat(f"{label} {text[:end].strip()} {rest}")
        elif re.search(r"[0-9]", rest) or (not saves and rest.strip(" -.").lower() not in ("", "none", "aucun")):
            return self._refuse(label, text, "Con +5")
        self.saves = saves
        return end

    def read_rating(self, label: str, text: str) -> int:
        """Read `2 (450 XP)`. The rating gives the XP, but at 0, where a harmless creature is worth none."""
        found = _RATING.match(text)
        if found is None:
            return 0
        xp = xp_of(found["rating"])
        beside = _XP.search(" ".join((found["aside"] or "").split()))
        printed = _whole(beside[1] or beside[2]) if beside else None
        if printed is not None and (xp is None or found["rating"] == "0"):
            xp = printed
        if xp is None:
            self.note(kit.phrase("import.not_kept", what=[f"{label} {found['rating']}"]))
            return found.end()
        if printed not in (None, xp):
            self.note(kit.phrase("block.other_xp", printed=printed, rating=found["rating"], xp=xp))
        self.values["xp"] = xp
        return found.end()

    def read_defences(self, key: str, text: str) -> None:
        """Read a list that may run over several lines, among which a page's number may stand."""
        if len(text) > _LONGEST_LIST:
            self.report(kit.phrase("block.endless_list", text=" ".join(text[:60].split())))
            return
        joined = ""
        for line in re.sub(r"(?<=[^\W\d])-\n+(?=[a-zà-ÿ])", "", text).split("\n"):
            if joined and _ANOTHER_LINE.match(line):
                break
            if line.strip(" 0123456789"):
                joined += f"{_joint(joined, line)} {line}"
        self.features.add_defences(key, joined)

    def _refuse(self, label: str, text: str, example: str) -> int:
        value = text.strip().partition("\n")[0][:60]
        self.report(kit.phrase("block.unreadable", label=label, value=value, example=example))
        return text.find(value) + len(value)


def _joint(above: str, line: str) -> str:
    """Return the punctuation that the end of a line stands for, in a list of defences."""
    if not term_of(re.split("[,;]", above)[-1]) or line.lower().startswith(("damage", "dégâts")):
        return ""
    if line[0].isupper():  # it opens something else, unless it is a qualifier, which is joined again
        return ";"
    return "," if term_of(re.split("[ ,;]", line)[0]) else ""
