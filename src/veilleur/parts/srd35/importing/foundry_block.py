"""The stat block of a D35E actor: all that a fight needs, and that its sheet does not hold."""

from collections.abc import Iterator, Sequence

from veilleur import kit
from veilleur.parts.importing.draft import Draft
from veilleur.parts.importing.foundry import Document
from veilleur.parts.importing.prose import one_line, paragraphs_of, trait_lines
from veilleur.parts.importing.records import text_of, texts_of
from veilleur.parts.srd35.importing.foundry_attacks import AttackWriter
from veilleur.parts.srd35.traits import Size

_SPEEDS = ("land", "fly", "swim", "climb", "burrow")
_METRES_IN_TEN_FEET = 3
_ALWAYS_SHOWN = ("lis", "spt")
_SKILLS = (*_ALWAYS_SHOWN, "hid", "mos", "blf", "clm", "coc", "esc", "int", "jmp", "sen", "src", "swm", "tmb")
_FIGURES = {
    "touch_ac": "attributes.ac.touch.total",
    "flat_footed_ac": "attributes.ac.flatFooted.total",
    "spell_resistance": "attributes.sr.total",
}


def block_of(actor: Document, size: Size, qualities: Sequence[str], draft: Draft) -> Iterator[kit.Phrase | str]:
    """Yield the lines under the name. `qualities` are the protections that the sheet has no place for."""
    kind = [one_line(actor.at(f"details.{key}")) for key in ("type", "alignment")]
    yield ", ".join(word for word in kind if word not in ("", "None"))
    yield from _field("speed", list(_speeds(actor)))
    yield from _field("senses", paragraphs_of(actor.at("traits.senses")))
    yield from _field("defense", list(_defences(actor)))
    yield from _field("qualities", qualities)
    yield from _field("skills", list(_skills(actor)))
    features = actor.items("feat")
    feats = [each for each in features if each.at("featType") in (None, "feat")]
    yield from _field("feats", [one_line(feat.name) for feat in feats])
    yield from _field("spells", [one_line(spell.name) for spell in actor.items("spell")])
    if texts_of(actor.record.get("items")):  # the sources of a pack only name them
        draft.note(kit.phrase("actor.items_elsewhere"))
    writer = AttackWriter(actor, size, draft)
    attacks = [writer.line(attack) for attack in actor.items("attack")]
    if (grapple := actor.number("attributes.cmb.total")) is not None:
        attacks.append(kit.phrase("written.grapple", bonus=f"{grapple:+}"))
    if attacks:
        yield kit.phrase("written.attacks")
        yield from attacks
    traits = [each for each in features if each.at("featType") not in (None, "feat")]
    described = [line for each in traits for line in trait_lines(each.name, each.at("description.value"))]
    described += paragraphs_of(actor.at("details.notes.value"))
    if described:
        yield kit.phrase("written.traits")
        yield from described


def _field(label: str, values: Sequence[kit.Phrase | str]) -> Iterator[kit.Phrase]:
    if values:
        yield kit.phrase(f"written.{label}", values=list(values))


def _speeds(actor: Document) -> Iterator[kit.Phrase]:
    for way in _SPEEDS:
        if feet := actor.number(f"attributes.speed.{way}.total"):
            metres = feet * _METRES_IN_TEN_FEET / 10
            yield kit.phrase(f"written.speed.{way}", feet=feet, metres=int(metres) if metres.is_integer() else metres)


def _defences(actor: Document) -> Iterator[kit.Phrase]:
    for key, path in _FIGURES.items():
        if figure := actor.number(path):
            yield kit.phrase(f"written.{key}", figure=figure)


def _skills(actor: Document) -> Iterator[kit.Phrase]:
    """Yield the senses' two skills, and those others of a fight in which the actor has ranks."""
    for skill in _SKILLS:
        bonus = actor.number(f"skills.{skill}.mod")
        has_ranks = text_of(actor.at(f"skills.{skill}.rank")) not in ("", "0")
        if bonus is not None and (has_ranks or skill in _ALWAYS_SHOWN):
            yield kit.phrase("written.pair", first=kit.phrase(f"written.skill.{skill}"), second=f"{bonus:+}")
