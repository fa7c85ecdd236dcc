"""The actors of Foundry VTT, whatever their system."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar

from veilleur import kit
from veilleur.parts.importing.active_effects import changes_at
from veilleur.parts.importing.draft import Draft, Line
from veilleur.parts.importing.records import Record, is_given, member, number_of, records_of, text_of

_GENDERS = {
    "feminine": ("f", "fem", "feminin", "feminine", "femme", "femelle", "fille", "female", "woman"),
    "masculine": ("m", "h", "masc", "masculin", "masculine", "homme", "male", "garcon", "man"),
}


class Document:
    """An actor, or one of its items. A path, such as `abilities.con.total`, leads into its system's own data."""

    def __init__(self, record: Record) -> None:
        self.record = record
        name = record.get("name")
        self.name = name.strip() if isinstance(name, str) else text_of(name)
        self.type = kit.fold(text_of(record.get("type")))

    @property
    def system(self) -> str:
        """The id of the system that saved it. Old records do not say, and are told by their layout."""
        return text_of(member(self.record, "_stats.systemId") or member(self.record, "flags.exportSource.system"))

    def at(self, path: str) -> object:
        """Return what lies at a path, or None."""
        return kit.actor_value(self.record, path)

    def has(self, path: str) -> bool:
        """Tell whether the field at a path is filled in."""
        return is_given(self.at(path))

    def has_section(self, path: str) -> bool:
        """Tell whether a path leads to an object, even an empty one."""
        return isinstance(self.at(path), Mapping)

    def keys_at(self, path: str) -> set[str]:
        """Return the keys of the object at a path, and none for any other value."""
        section = self.at(path)
        return set(section) if isinstance(section, Mapping) else set()

    def number(self, path: str) -> int | None:
        """Return the whole number at a path, as it was saved, or None."""
        return number_of(self.at(path))

    def items(self, *types: str) -> list["Document"]:
        """Return an actor's items of these types, or else all of them, in their order."""
        items = [Document(record) for record in records_of(self.record.get("items"))]
        return [item for item in items if item.type in types or not types]


class ActorReader(Draft, ABC):
    """Reads one actor of one system. In its methods, `key` is the public name of the value that is being read."""

    counts_active_effects: ClassVar[bool] = False
    """Set it for a system whose saved figures do not include the actor's active effects."""

    def __init__(self, actor: Document) -> None:
        super().__init__()
        self.actor = actor

    @staticmethod
    @abstractmethod
    def recognises(actor: Document) -> bool:
        """Tell whether an actor belongs to this reader's system."""

    @abstractmethod
    def read_figures(self) -> None:
        """Read all but the name."""

    def block_lines(self) -> Iterable[Line]:
        """Return the stat block, under the name: the attacks and the traits. The figures have been read by then."""
        return ()

    def read(self) -> kit.ImportedCharacter:
        """Read the whole actor."""
        if self.actor.name:
            self.values["name"] = self.actor.name
        else:
            self.report_unreadable("name", "name")
        self.read_figures()
        lines = [] if self.problems else list(self.block_lines())
        if any(lines):
            self.block = [self.actor.name, *lines]
        return self.finished(kit.phrase("actor.place", name=self.actor.name or "?"))

    def report_unreadable(self, key: str, path: str, item: Document | None = None) -> None:
        """Stop the import, because of what the actor, or one of its items, has at a path."""
        self.report(kit.phrase("actor.unreadable", key=key, path=f"{item.name} › {path}" if item else path))

    def required(self, key: str, path: str) -> int | None:
        """Return the number at a path. Anything else stops the import."""
        number = self.actor.number(path)
        if number is None:
            self.report_unreadable(key, path)
            return None
        return self._with_effects(number, key, path)

    def optional(self, key: str, path: str) -> int | None:
        """Return the number at a path, or None for an empty field. Anything else stops the import."""
        return self.required(key, path) if self.actor.has(path) else None

    def term(self, key: str, path: str) -> int:
        """Return one term of a sum. An empty one counts for 0."""
        if not self.actor.has(path):
            return self._with_effects(0, key, path)
        return self.required(key, path) or 0

    def item_term(self, key: str, item: Document, path: str) -> int:
        """Return a term that an item brings to a sum. An empty one counts for 0."""
        number = item.number(path)
        if number is None and item.has(path):
            self.report_unreadable(key, path, item)
        return number or 0

    def take(self, key: str, path: str, default: int | None = None) -> None:
        """Take the number at a path. An empty field takes the default, if there is one, with a note."""
        if default is not None and not self.actor.has(path):
            self.take_default(key, path, default)
        elif (number := self.required(key, path)) is not None:
            self.values[key] = number

    def take_default(self, key: str, path: str, default: int) -> None:
        """Take a value in place of the empty field at a path, with a note."""
        self.values[key] = default
        self.note(kit.phrase("actor.default", key=key, path=path, value=default))

    def take_worked_out(self, key: str, value: int, saved_at: str) -> None:
        """Take a value that Foundry works out whenever it opens the sheet, with a note if its saved copy is stale."""
        self.values[key] = value
        saved = self.actor.number(saved_at)
        if saved is not None and saved != value:
            self.note(kit.phrase("actor.worked_out", key=key, value=value, saved=saved))

    def take_gender(self, path: str) -> None:
        """Take the gender from a field of free text."""
        written = text_of(self.actor.at(path))
        gender = next((gender for gender, spellings in _GENDERS.items() if kit.fold(written) in spellings), None)
        if gender:
            self.values["gender"] = gender
        elif written:
            self.note(kit.phrase("actor.unknown_gender", text=written))

    def note_uncounted(self, key: str, source: str, formula: str) -> None:
        """Warn that a value lacks a bonus which only Foundry can work out."""
        self.note(kit.phrase("actor.uncounted", key=key, source=source, formula=formula))

    def _with_effects(self, number: int, key: str, path: str) -> int:
        if not self.counts_active_effects:
            return number
        for change in changes_at(self.actor.record, path):
            changed = change.applied_to(number)
            if change.is_temporary:
                self.note(kit.phrase("actor.temporary_effect", key=key, source=change.source))
            elif changed is None:
                self.note_uncounted(key, change.source, change.formula)
            else:
                number = changed
        return number


def read_actor(record: Record, *readers: type[ActorReader]) -> kit.ImportedCharacter | None:
    """Read an actor with the first reader that recognises it. Return None if it belongs to another system."""
    actor = Document(record)
    return next((reader(actor).read() for reader in readers if reader.recognises(actor)), None)
