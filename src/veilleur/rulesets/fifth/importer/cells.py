"""A spreadsheet of monsters writes its cells as a stat block does. Those that a sheet would refuse are read here."""

import re
from collections.abc import Mapping, Sequence

from veilleur import kit
from veilleur.rulesets.fifth.importer.defences import read_defences
from veilleur.rulesets.fifth.importer.figures import FigureReader
from veilleur.rulesets.fifth.sheet import modifier_of
from veilleur.rulesets.fifth.terms import ABILITIES

_SCORE = re.compile(r"(?P<score>[0-9]{1,2}) ?\((?P<modifier>[+-]?[0-9]{1,2})\)")
# In a block, a label says that a figure is an armor class. In a cell, what follows the figure has to say it too.
_ARMOR_CLASS = re.compile(r"[0-9]+(?: ?\(|,? (?:[0-9]+ )?(?:with|in|while|avec|en|sous)\b|.*(?:armou?r|armure))", re.I)
_FRENCH = re.compile(r"[àâéèê]|\b(?:et|de|des|non magiques?|avec|armure)\b", re.I)


def read_cell(key: str, text: str) -> tuple[Mapping[str, object], Sequence[kit.Phrase]] | None:
    """Return the values that a cell gives and the notes on it, or None if it is not written as in a block."""
    text = kit.plain_signs(text)
    if key == "ac" and not _ARMOR_CLASS.match(text):
        return None
    is_french = bool(_FRENCH.search(text))
    reader = FigureReader(is_french)
    readers = {
        "ac": reader.read_armor_class,
        "max_hp": reader.read_hit_points,
        "initiative": reader.read_initiative,
        "saves": reader.read_saves,
    }
    if key in readers:
        if readers[key]("CA" if is_french else "AC", text) < len(text):
            return None
        if reader.saves:
            reader.values["saves"] = reader.saves
    elif key in ABILITIES and (found := _SCORE.fullmatch(text)):
        if modifier_of(int(found["score"])) == int(found["modifier"]):
            reader.values[key] = int(found["score"])
    elif key in ("resist", "immune", "vulnerable", "immune_to"):
        if any(" " not in caveat for caveat in read_defences(text).caveats):  # one unknown word is a slip of the pen
            return None
        reader.features.add_defences(key, text)
    reader.features.give_to(reader)
    return None if reader.problems or not reader.values else (reader.values, reader.notes)
