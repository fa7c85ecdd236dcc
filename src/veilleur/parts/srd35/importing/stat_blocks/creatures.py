"""One block is read here: its own rows are chosen, and each creature is made or reported."""

import re
from collections.abc import Iterator, Sequence

from veilleur import kit
from veilleur.parts.importing.blocks import place_of_block
from veilleur.parts.importing.draft import Draft
from veilleur.parts.srd35.abilities import MOST_SCORE, modifier_of
from veilleur.parts.srd35.importing.qualities import Qualities
from veilleur.parts.srd35.importing.stat_blocks.blocks import Block, Header
from veilleur.parts.srd35.importing.stat_blocks.columns import Table
from veilleur.parts.srd35.importing.stat_blocks.defences import Defences
from veilleur.parts.srd35.importing.stat_blocks.headings import REACH_OF_POINTS, Head, read_headings, start_of_heading
from veilleur.parts.srd35.importing.stat_blocks.hit_points import MOST_COLUMNS, HitPoints
from veilleur.parts.srd35.importing.stat_blocks.regeneration import read_regeneration_paragraph
from veilleur.parts.srd35.importing.stat_blocks.rows import OTHER_STATE, Row, find_lone_fortitude

_LEAD_IN_LENGTH = 300
_ABILITIES_LABEL = re.compile(r"\n\W{0,3}(?:abilities|statistics|statistiques?|caract[ée]ristiques?)\W{0,6}\Z", re.I)
_LONGEST_LABEL = 25
_FULL_ROW = 5
_OTHER_SCORES = ("str", "dex", "int", "wis")
_OTHER_SAVES = ("reflex", "will")


class BlockReader:
    """Reads the creatures of one block: one for each column of a table, and otherwise one."""

    def __init__(self, block: Block, hit_points_key: str, read_up_to: int) -> None:
        """The names lie after `read_up_to`, the end of the figures of the block before."""
        self.hit_points_key = hit_points_key
        self.paste = block.paste
        self.block = block
        self.abilities = self._own_abilities()
        self.saves = self._own_saves()
        self.count = self._count_columns()
        hit_points = self.block.hit_points
        self.head = Head(
            start=read_up_to,
            end=self._start_of_figures(),
            title=self.block.headers.get(Header.TITLE),
            dice_first=hit_points is not None and hit_points.dice_first,
        )
        self.headings = read_headings(self.paste, self.head, self.count)

    def start(self) -> int:
        """Return the position at which the block's text starts: at its name, if it has one."""
        return start_of_heading(self.paste, self.head, self.headings[0].name, self.block.start)

    def creatures(self, text: str) -> Iterator[kit.ImportedCharacter]:
        """Yield the creatures. `text` is the whole block, as it was pasted."""
        line = self.paste.line_number(self.block.start)
        defences = self._defences(self.head)
        table = Table(text, self.count) if self.count > 1 else None
        for column, heading in enumerate(self.headings):
            draft = Draft()
            draft.block += table.column(column, heading.name) if table else [text]
            if table and table.unparted:
                draft.note(kit.phrase("import.rows_unparted", labels=list(dict.fromkeys(table.unparted))))
            draft.values |= {"name": heading.name, "size": heading.size.value, "foe": True}
            draft.note(*heading.notes)
            draft.report(*heading.problems)
            con = self._read_scores(draft, column)
            self._read_hit_points(draft, column, con)
            self._read_standard_figures(draft, column, defences)
            self._read_qualities(draft, column, defences)
            for other in self.block.other_hit_points[:1]:
                draft.note(kit.phrase("import.other_figures", line=self.paste.line_number(other.start)))
            yield draft.finished(place_of_block(heading.name, line, column + 1 if self.count > 1 else None))

    def end_of_figures(self) -> int:
        """Return the position after the last figure that was read."""
        return max((part.end for part in self._figures()), default=self._start_of_figures())

    def _figures(self) -> list[HitPoints | Row]:
        return [part for part in (self.block.hit_points, self.saves, self.abilities) if part]

    def _start_of_figures(self) -> int:
        starts = [part.start for part in self._figures()]
        if starts:
            return min(starts)
        last_header = max(self.block.headers.values(), default=self.block.start)
        return self.paste.line_end(last_header, self.block.end)

    def _lead_in(self, row: Row) -> str:
        """Return the text before a row on its line."""
        start = max(self.paste.line_start(row.start), row.start - _LEAD_IN_LENGTH)
        if self.block.hit_points and self.block.hit_points.end <= row.start:
            start = max(start, self.block.hit_points.end)
        return self.paste.bare[start : row.start]

    def _is_for_other_state(self, row: Row) -> bool:
        hit_points = self.block.hit_points
        # In a block of one paragraph, the row follows the creature's powers, and one of them may be a rage.
        if hit_points and self.paste.line_number(hit_points.start) == self.paste.line_number(row.start):
            return False
        lead_in = self._lead_in(row)
        return bool(OTHER_STATE.search(lead_in)) and not re.search(r"\b(?:SV|JS|AL)\b", lead_in)

    def _own_abilities(self) -> Row | None:
        """Choose among the rows of abilities, of which some may be for a rage, a companion or a variant."""
        rows = [row for row in self.block.abilities if self._is_labelled(row) or not self._is_for_other_state(row)]
        has_labelled = any(self._is_labelled(row) for row in rows)
        for row in rows:
            if self._is_labelled(row):
                return row
            is_in_doubt = has_labelled and OTHER_STATE.search(self._text_before(row, _LEAD_IN_LENGTH))
            if len(row.keys()) >= _FULL_ROW and not is_in_doubt:
                return row
        return rows[0] if rows else None

    def _text_before(self, row: Row, length: int) -> str:
        return self.paste.bare[max(0, row.start - length) : row.start]

    def _is_labelled(self, abilities: Row) -> bool:
        return bool(_ABILITIES_LABEL.search(self._text_before(abilities, 40)))

    def _own_saves(self) -> Row | None:
        start = self.block.hit_points.end if self.block.hit_points else self.block.start
        for row in self.block.saves:
            # Saves in the middle of a line, long after the abilities, are those of the description.
            is_late = self.abilities is not None and row.start > self.abilities.end + _LEAD_IN_LENGTH
            is_in_prose = is_late and len(self._lead_in(row)) > _LONGEST_LABEL
            if not is_in_prose and not self._is_for_other_state(row):
                return row
        if self.abilities is None:
            return None
        row_alone = find_lone_fortitude(self.paste, start, min(self.block.end, self.abilities.end + 40))
        if row_alone and not self._is_for_other_state(row_alone):
            return row_alone
        return None

    def _count_columns(self) -> int:
        hit_points = self.block.hit_points
        if hit_points and not hit_points.dice_first:
            return 1
        count = len(hit_points.columns) if hit_points else 0
        # The other rows tell of a creature whose hit dice cannot be read.
        if self.saves and self.abilities:
            count = max(count, min(len(self.saves.values_of("fortitude")), len(self.abilities.values_of("con"))))
        return max(1, min(count, MOST_COLUMNS))

    def _read_scores(self, draft: Draft, column: int) -> int | None:
        """Fill in Fortitude, Constitution and Charisma, and return the Constitution."""
        rows = {"fortitude": self.saves, "con": self.abilities, "cha": self.abilities}
        read: dict[str, int | None] = {}
        uneven = set()
        for key, row in rows.items():
            figures = row.values_of(key) if row else []
            if len(figures) == self.count or (self.count == 1 and figures):
                read[key] = figures[column]
            elif figures:
                uneven.add(key)
                problem = kit.phrase("import.columns_differ", key=key, found=len(figures), count=self.count)
                draft.report(problem)
        if read.get("con") == 0:
            read["con"] = None
            draft.note(kit.phrase("import.no_con"))

        # Without Constitution no save is ever asked, and Charisma takes its place.
        needed = ["con", "fortitude"]
        if "con" in read and read["con"] is None:
            needed = ["cha"]
        for key in needed:
            if read.get(key) is None and key not in uneven:
                draft.report(self._lack(key, rows[key]))
        for key, figure in read.items():
            if figure is not None or key == "con":
                draft.values[key] = figure
        return read.get("con")

    def _read_hit_points(self, draft: Draft, column: int, con: int | None) -> None:
        hit_points = self.block.hit_points
        if hit_points is None or column >= len(hit_points.columns):
            draft.report(self._lack("hit_dice", hit_points))
            return
        figures = hit_points.columns[column]
        dice = figures.dice
        if figures.total is not None:
            draft.values[self.hit_points_key] = figures.total
        elif dice:
            average = dice.hit_points(dice.count, modifier_of(con))
            draft.values[self.hit_points_key] = average
            draft.note(kit.phrase("import.average_assumed", amount=average))
        else:
            draft.report(self._lack("hit_dice", hit_points))
            return
        draft.values["level"] = figures.count or 1
        if dice and dice.count == figures.count:
            draft.values["hit_dice"] = dice.text
        if figures.count is None:
            draft.note(kit.phrase("import.no_hit_dice"))
        elif dice and dice.is_fraction:
            draft.note(kit.phrase("import.level_assumed"))
        if hit_points.several_totals:
            draft.note(kit.phrase("import.first_total", amount=figures.total))

    def _defences(self, head: Head) -> Defences:
        """Return the reader of the block up to the line of its last figure. Its description may name other figures."""
        start = self.block.start
        if not head.dice_first:  # pasted on one line, the later layout has its initiative and armour before any sign
            start = min(start, max(head.start, self.paste.line_start(start), start - REACH_OF_POINTS))
        end = self.paste.line_end(self.end_of_figures(), self.block.end)
        return Defences(self.paste, start, end, self.count)

    def _read_standard_figures(self, draft: Draft, column: int, defences: Defences) -> None:
        """Fill in the other scores and saves, the armour class and the initiative. None of them stops an import."""
        rows: dict[str, Sequence[int | None] | None] = {
            **{key: self.abilities.values_of(key) for key in _OTHER_SCORES if self.abilities},
            **{key: self.saves.values_of(key) for key in _OTHER_SAVES if self.saves},
            "ac": defences.armour_classes(),
            "initiative": defences.initiatives(),
        }
        unread = []
        for key, figures in rows.items():
            if figures == []:
                continue
            if figures is None or self.count not in (1, len(figures)):
                unread.append(key)
            elif key not in _OTHER_SCORES:
                if figures[column] is not None:
                    draft.values[key] = figures[column]
            elif (figures[column] or 0) > MOST_SCORE:
                unread.append(key)
            else:  # a dash or a 0 is an ability that the creature lacks
                draft.values[key] = figures[column] or None
        if unread:
            draft.note(kit.phrase("import.figures_unread", keys=unread))

    def _read_qualities(self, draft: Draft, column: int, defences: Defences) -> None:
        qualities, listed = Qualities(), defences.qualities()
        if listed is None:
            draft.note(kit.phrase("import.qualities_unread"))
        elif listed:
            qualities.read(listed[column])
        if self.block.hit_points and self.count == 1:
            qualities.read(defences.defence_lines(self.block.hit_points.start), only_defences=True)
        if qualities.lacks_what_stops_regeneration:
            read_regeneration_paragraph(self.paste, self.end_of_figures(), self.block.end, qualities)
        qualities.add_to(draft)

    def _lack(self, key: str, where: HitPoints | Row | None) -> kit.Phrase:
        if where is None:
            return kit.phrase("import.block_lacks", key=key)
        return kit.phrase("import.line_lacks", key=key, line=self.paste.line_number(where.start))
