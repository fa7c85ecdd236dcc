"""One block's fields, table and traits become a creature, with what was left out and what could not be read."""

import re

from veilleur import kit
from veilleur.parts.importing.blocks import place_of_block
from veilleur.parts.importing.pasted_text import texts_as_pasted
from veilleur.rulesets.fifth.importer.blocks import Block, find_blocks
from veilleur.rulesets.fifth.importer.entries import read_entries
from veilleur.rulesets.fifth.importer.fields import DEFENCES, Field, fields_of, late_defences
from veilleur.rulesets.fifth.importer.figures import FigureReader
from veilleur.rulesets.fifth.importer.markup import paste_of
from veilleur.rulesets.fifth.importer.scores import before_table, cells_in, modifier_of, read_scores

_FRENCH = re.compile(r"Classe|CA|Points? de|PV|Vitesse", re.I)
_ABOVE_THE_FIGURES = ("rating", "initiative")
_BESIDE_THE_TABLE = ("ac", "hp", "speed", "initiative")


def read_stat_blocks(text: str) -> list[kit.ImportedCharacter]:
    """Return every creature of a paste. One that cannot be read is there too, with its problems."""
    paste = paste_of(text)
    blocks = find_blocks(paste)
    texts = texts_as_pasted(text, paste, [block.top for block in blocks]) if blocks else []
    return [_BlockReader(block).read(own) for block, own in zip(blocks, texts, strict=True)]


class _BlockReader(FigureReader):
    """Reads the creature of one block."""

    def __init__(self, block: Block) -> None:
        super().__init__(is_french=bool(_FRENCH.match(block.paste.plain, block.start)))
        self.signs = block
        self.paste = block.paste

    def read(self, as_pasted: str) -> kit.ImportedCharacter:
        block, name = self.signs, self.signs.name
        self.values["foe"] = True
        self.block.append(as_pasted)
        if name is None:
            self.report(kit.phrase("block.no_name"))
        else:
            self.values["name"] = name.text
            if name.is_guessed:
                self.note(kit.phrase("block.name_guessed"))
        under_name = min(block.start, name.start + len(name.text)) if name else block.top
        fields, head_end = fields_of(self.paste, under_name, block.last_sign, block.end)
        fields = [each for each in fields if each.start >= block.start or each.key in _ABOVE_THE_FIGURES]
        self._read_head(fields, head_end)
        for line in late_defences(self.paste, head_end, block.end):
            self.features.add_caveat(line)
        read_entries(self.paste.plain[fields[-1].value_start if fields else head_end : block.end], self)
        self.features.give_to(self)
        return self.finished(place_of_block(name.text if name else None, self.paste.line_number(block.top)))

    def _read_head(self, fields: list[Field], head_end: int) -> None:
        readers = {
            "ac": self.read_armor_class,
            "hp": self.read_hit_points,
            "initiative": self.read_initiative,
            "saves": self.read_saves,
            "rating": self.read_rating,
        }
        given = {field.key for field in fields}
        if missing := [key for key, label in (("ac", "ac"), ("max_hp", "hp")) if label not in given]:
            self.report(kit.phrase("block.missing", keys=missing))
        # The table of scores has no label. It is in what the fields leave, and a PDF scatters it among them.
        table = cells_in(self.paste.plain[self.signs.top : fields[0].start if fields else head_end], may_stray=False)
        for field in fields:
            rest = field.value
            if reader := readers.pop(field.key, None):
                rest = rest[reader(field.label, rest if field.key == "saves" else before_table(rest)) :]
            elif field.key in DEFENCES:
                self.read_defences(field.key, before_table(rest))
            table += cells_in(rest, may_stray=bool(table) and field.key in _BESIDE_THE_TABLE)
        if not table and "scores" not in self.signs.signs:
            self.note(kit.phrase("block.no_scores"))
            saves = self.saves
        else:
            saves = read_scores(table, self) | self.saves
        if own := {key: bonus for key, bonus in saves.items() if bonus != self._modifier(key)}:
            self.values["saves"] = own

    def _modifier(self, key: str) -> int:
        score = self.values.get(key)
        return modifier_of(score) if isinstance(score, int) else 0
