"""What the JSON of trackers and databases have in common: a stat block's fields and sentences, each under a key."""

from collections.abc import Mapping

from veilleur import kit
from veilleur.parts.importing.draft import Draft
from veilleur.parts.importing.records import Record, is_given, member, number_of, text_of
from veilleur.rulesets.fifth.bestiary.powers import Section
from veilleur.rulesets.fifth.bestiary.ratings import rating_of, xp_of
from veilleur.rulesets.fifth.importer.features import Features
from veilleur.rulesets.fifth.importer.figures import hit_dice_in
from veilleur.rulesets.fifth.importer.uses import USUAL_LEGENDARY_ACTIONS, legendary_actions, legendary_actions_in
from veilleur.rulesets.fifth.importer.written import BlockWriter, is_french
from veilleur.rulesets.fifth.sheet import AVERAGE_SCORE, modifier_of

_LONGEST_TEXT = 20_000


def listed(raw: object) -> list[str]:
    """Return the names of a list, or a lone one as a list of one."""
    return [text for each in (raw if isinstance(raw, list) else [raw]) if (text := name_of(each))]


def name_of(reference: object) -> str:
    """Return a text, or the name of what a record refers to, with the proviso that it may have."""
    if not isinstance(reference, dict):
        return text_of(reference)
    name, note = text_of(reference.get("name") or reference.get("index")), text_of(reference.get("note"))
    return f"{name} ({note})" if note else name


def prose_of(raw: object) -> str:
    """Return a text with its lines, and anything else as an empty text."""
    return raw[:_LONGEST_TEXT] if isinstance(raw, str) else ""


class RecordReader(Draft):
    """Reads one creature. In its methods, `key` is the public name of a value, and `path` leads into the record."""

    def __init__(self, record: Record, name: str) -> None:
        super().__init__()
        self.record = record
        self.name = name
        self.features = Features(is_french(str(list(record.values()))[:_LONGEST_TEXT]))
        self.writer = BlockWriter()
        self.scores: dict[str, int] = {}
        self.saves: dict[str, int] = {}
        self._has_legendary_actions = False
        self._legendary_actions: int | None = None

    def report_unreadable(self, key: str, path: str) -> None:
        """Stop the import, because of what the record has at a path."""
        self.report(kit.phrase("record.unreadable", key=key, path=path))

    def optional(self, key: str, path: str) -> int | None:
        """Return the number at a path, or None for an empty field. Anything else stops the import."""
        raw = member(self.record, path)
        if is_given(raw) and number_of(raw) is None:
            self.report_unreadable(key, path)
        return number_of(raw)

    def take(self, key: str, path: str) -> None:
        """Take the number at a path, which must be there."""
        if (number := number_of(member(self.record, path))) is None:
            self.report_unreadable(key, path)
        else:
            self.values[key] = number

    def take_scores(self, paths: Mapping[str, str]) -> None:
        """Take the six scores. One that is missing is 10, with a note."""
        found = {key: self.optional(key, path) for key, path in paths.items()}
        self.scores = {key: AVERAGE_SCORE if score is None else score for key, score in found.items()}
        self.values.update(self.scores)
        if missing := [key for key, score in found.items() if score is None]:
            self.note(kit.phrase("record.average_scores", keys=missing))

    def take_save(self, ability: str, raw: object, path: str) -> None:
        """Take the whole bonus of a save. The scores have been taken by then."""
        bonus = number_of(raw)
        if bonus is None:
            self.report_unreadable("saves", path)
        elif bonus != modifier_of(self.scores[ability]):
            self.saves[ability] = bonus

    def take_hit_dice(self, raw: object) -> None:
        """Take the dice of a text such as `(3d8 + 9)`, if it has any."""
        if dice := hit_dice_in(text_of(raw)):
            self.values["hit_dice"] = dice

    def take_rating(self, raw: object, printed: int | None = None) -> None:
        """Take the XP of a challenge rating. At 0 the file's own count, since a harmless creature is worth none."""
        if (xp := xp_of(text_of(raw))) is not None:
            rating = rating_of(xp)
            self.values["xp"] = 0 if (rating, printed) == ("0", 0) else xp
            self.writer.kind.append(kit.phrase("written.rating", rating=rating))
            if printed not in (None, self.values["xp"]):
                self.note(kit.phrase("block.other_xp", printed=printed, rating=rating, xp=xp))
        elif text_of(raw).strip("-— "):
            self.note(kit.phrase("import.not_kept", what=[kit.phrase("written.rating", rating=text_of(raw))]))

    def take_defences(self, key: str, path: str) -> None:
        """Take a list of defences, which a program may have cut at each comma."""
        raw = self.record.get(path)
        if isinstance(raw, list | str) or not raw:
            self.features.add_defences(key, "; ".join(listed(raw))[:_LONGEST_TEXT])
        else:
            self.report_unreadable(key, path)

    def take_entry(self, section: Section, name: str, text: str) -> None:
        """Take a trait or an action, whose name has its limit in brackets."""
        name = name.strip(" .*_")
        if not (name or text.strip()):
            return
        self.features.add_trait(name, kit.plain_signs(text) if "\n" not in text else text)
        paragraphs = [[" ".join(line.split())] for line in text.split("\n") if line.strip()]
        self.writer.add_entry(section, name or "…", paragraphs)
        if section is Section.LEGENDARY:
            self._has_legendary_actions = True
            self._legendary_actions = self._legendary_actions or legendary_actions_in(f"{name} {text}")

    def creature(self, name_path: str) -> kit.ImportedCharacter:
        """Return the creature, with all that was taken."""
        if self.name:
            self.values["name"] = self.name
        else:
            self.report_unreadable("name", name_path)
        if self._has_legendary_actions:
            self.features.add_use(legendary_actions(self._legendary_actions or USUAL_LEGENDARY_ACTIONS))
            if not self._legendary_actions:
                self.note(kit.phrase("block.legendary_assumed", most=USUAL_LEGENDARY_ACTIONS))
        if self.saves:
            self.values["saves"] = self.saves
        self.features.give_to(self)
        self.block = self.writer.lines(self.name, self.scores, self.saves)
        return self.finished(kit.phrase("record.place", name=self.name or "?"))
