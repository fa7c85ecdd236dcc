"""The traits and the actions of a pasted block, which give its limited uses, regeneration and reminders."""

import re

from veilleur import kit
from veilleur.rulesets.fifth.bestiary.reminders import TRAITS
from veilleur.rulesets.fifth.importer.features import REGENERATION
from veilleur.rulesets.fifth.importer.fields import ENTRY_LINE, SECTION
from veilleur.rulesets.fifth.importer.figures import FigureReader
from veilleur.rulesets.fifth.importer.paragraphs import CUT_WORD, paragraphs_of
from veilleur.rulesets.fifth.importer.uses import USUAL_LEGENDARY_ACTIONS, legendary_actions, legendary_actions_in

# A name opens a line, or follows a sentence where the lines were lost.
_OPENS = r"(?:^ ?|(?<=[.)] ))"
_SECTION_BEFORE = rf"(?:(?i:{SECTION}|Action(?: bonus| l[ée]gendaire)?) (?=[A-ZÀ-ÝŒ]))?"
_LIMITED = re.compile(
    rf"{_OPENS}{_SECTION_BEFORE}(?P<name>[A-ZÀ-ÝŒ][^\n.:;()]{{1,60}}\s?\([^()]{{1,120}}\))(?= ?[.:]| [A-ZÀ-Ý]|$)", re.M
)
_REGENERATION = re.compile(
    rf"{_OPENS}{_SECTION_BEFORE}(?P<name>(?:[A-Z]\w+ )?(?=R)(?i:{REGENERATION.pattern})"
    r"(?:(?: [a-zà-ÿ'’]+){1,3}(?= ?\.))?(?: \([^()]{1,60}\))?)(?: ?[.:]|$| (?=[A-Z]))",
    re.M,
)
_RECALLED_NAMES = "|".join(name.replace("'", "['’]") for names in TRAITS.values() for name in names)
_RECALLED = re.compile(rf"{_OPENS}{_SECTION_BEFORE}(?=[A-ZÉ])(?P<name>(?i:{_RECALLED_NAMES}))(?: ?[.:]|$)", re.M)
_LEGENDARY_HEADING = re.compile(r"^(?:Legendary Actions|Actions l[ée]gendaires)$|^Action l[ée]gendaire ", re.I | re.M)
_LONGEST_NAME = 5  # words
_LONGEST_TRAIT = 700


def read_entries(text: str, reader: FigureReader) -> None:
    """Read all that follows the head of a block."""
    features = reader.features
    text = CUT_WORD.sub("", text)
    if found := _REGENERATION.search(text):
        features.add_trait(found["name"], _text_of_trait(text[found.end() :][:_LONGEST_TRAIT]))
    for found in _LIMITED.finditer(text):
        if not REGENERATION.search(found["name"]) or re.search("[0-9]", found["name"]):
            features.add_trait(found["name"])
    for found in _RECALLED.finditer(text):
        features.add_trait(found["name"])
    features.add_spells("\n".join(paragraphs_of(text)))
    most = legendary_actions_in(text)
    if most is None and _LEGENDARY_HEADING.search(text):
        most = USUAL_LEGENDARY_ACTIONS
        reader.note(kit.phrase("block.legendary_assumed", most=most))
    if most:
        features.add_use(legendary_actions(most))


def _text_of_trait(text: str) -> str:
    """Return a text up to the name of the next trait, which comes after a sentence."""
    for entry in ENTRY_LINE.finditer(text):
        before = text[: entry.start()].strip()
        if (not before or before.endswith(".")) and len(entry[0].partition("(")[0].split()) <= _LONGEST_NAME:
            return before
    return text
