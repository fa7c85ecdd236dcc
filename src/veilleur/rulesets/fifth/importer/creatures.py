"""One block's fields, table and traits become a creature, with what was left out and what could not be read."""

import re

from veilleur import kit
from veilleur.parts.importing.blocks import place_of_block
from veilleur.parts.importing.pasted_text import texts_as_pasted
from veilleur.rulesets.fifth.importer.blocks import Block, find_blocks
from veilleur.rulesets.fifth.importer.entries import read_entries
from veilleur.rulesets.fifth.importer.fields import DEFENCES, fields_of, late_defences
from veilleur.rulesets.fifth.importer.figures import FigureReader
from veilleur.rulesets.fifth.importer.markup import paste_of, without_paragraph_tags
from veilleur.rulesets.fifth.importer.other_games import sign_of_other_game
from veilleur.rulesets.fifth.importer.scores import before_table, parted, read_scores
from veilleur.rulesets.fifth.sheet import modifier_of

_FRENCH = re.compile(r"Classe|CA|Points? de|PV|Vitesse", re.I)
_ABOVE_THE_FIGURES = ("rating", "initiative")
_BESIDE_THE_TABLE = ("ac", "hp", "speed", "initiative")


def read_stat_blocks(text: str) -> list[kit.ImportedCharacter]:
    """Return every creature of a paste. One that cannot be read is there too, with its problems."""
    text = without_paragraph_tags(text)
    paste = paste_of(text)
    blocks = find_blocks(paste)
    if not blocks:
        sign = sign_of_other_game(paste.plain)
        problems = (kit.phrase("block.other_game", sign=sign),)
        return [kit.ImportedCharacter(place=place_of_block(None, 1), values={}, problems=problems)] if sign else []
    texts = texts_as_pasted(text, paste, [block.top for block in blocks])
    return [BlockReader(block).read(own) for block, own in zip(blocks, texts, strict=True)]


class BlockReader(FigureReader):
    """Reads the creature of one block."""

    def __init__(self, block: Block) -> None:
        super().__init__(is_french=bool(_FRENCH.match(block.paste.plain, block.start)))
        self.signs = block
        self.paste = block.paste
        name = block.name
        under_name = min(block.start, name.start + len(name.text)) if name else block.top
        fields, self.head_end = fields_of(self.paste, under_name, block.last_sign, block.end)
        self.fields = [each for each in fields if each.start >= block.start or each.key in _ABOVE_THE_FIGURES]
        self.without_table: list[str] = []
        """Once the head is read: what stands above its fields, then each one's value, but for the table's cells."""

    def read(self, as_pasted: str) -> kit.ImportedCharacter:
        """Return the creature, which keeps this text as its block."""
        block, name = self.signs, self.signs.name
        self.values["foe"] = True
        self.block.append(as_pasted)
        if name is None:
            self.report(kit.phrase("block.no_name"))
        else:
            self.values["name"] = name.text
            if name.is_guessed:
                self.note(kit.phrase("block.name_guessed"))
        self.read_head()
        for line in late_defences(self.paste, self.head_end, block.end):
            self.features.add_caveat(line)
        read_entries(self.paste.plain[self.fields[-1].value_start if self.fields else self.head_end : block.end], self)
        self.features.give_to(self)
        # Where the head reads well, what follows it may be another creature's.
        if sign := sign_of_other_game(self.paste.plain[block.top : block.end if self.problems else self.head_end]):
            self.problems, self.notes = [kit.phrase("block.other_game", sign=sign)], []
        elif sign := sign_of_other_game(self.paste.plain[self.head_end : block.end]):
            self.note(kit.phrase("block.other_game_below", sign=sign))
        return self.finished(place_of_block(name.text if name else None, self.paste.line_number(block.top)))

    def read_head(self) -> None:
        """Read the fields and the table of scores."""
        fields = self.fields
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
        top = self.paste.plain[self.signs.top : fields[0].start if fields else self.head_end]
        table, left = parted(top, may_stray=False)
        self.without_table.append(left)
        for field in fields:
            read = 0
            if reader := readers.pop(field.key, None):
                read = reader(field.label, field.value if field.key == "saves" else before_table(field.value))
            elif field.key in DEFENCES:
                self.read_defences(field.key, before_table(field.value))
            elif field.key == "caveat":
                self.features.add_caveat(before_table(field.value).strip().partition("\n")[0], field.label)
            cells, left = parted(field.value[read:], may_stray=bool(table) and field.key in _BESIDE_THE_TABLE)
            table += cells
            self.without_table.append(field.value[:read] + left)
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
