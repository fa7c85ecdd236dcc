"""One creature, laid out as books, sites and editors print a 5E compatible stat block."""

import re
import textwrap
from typing import NamedTuple


class Printed(NamedTuple):
    """The parts of a block. Each ability is a label, a score, a modifier and a save."""

    is_french: bool
    name: str
    kind: str
    ac: str
    initiative: str
    hp: str
    speed: str
    abilities: list[tuple[str, int, int, int]]
    fields: list[tuple[str, str]]
    entries: list[tuple[str, str]]
    """With no text, a heading."""

    def word(self, english, french):
        return french if self.is_french else english

    @property
    def heading(self):
        return self.word("MOD SAVE", "MOD JS")

    @property
    def rows(self):
        return [
            f"{label} {score} {modifier:+} {save:+}".replace("-", "−")
            for label, score, modifier, save in self.abilities
        ]

    @property
    def columns(self):
        return [(label.upper(), f"{score} ({modifier:+})") for label, score, modifier, _ in self.abilities]

    def top(self, bold=""):
        ac, hp, speed = (f"{bold}{label}{bold}" for label in self.word("AC HP Speed", "CA Pv Vitesse").split())
        return [f"{ac} {self.ac} {bold}Initiative{bold} {self.initiative}", f"{hp} {self.hp}", f"{speed} {self.speed}"]

    def old_top(self, line="{} {}"):
        labels = self.word(("Armor Class", "Hit Points", "Speed"), ("Classe d’armure", "Points de vie", "Vitesse"))
        return list(map(line.format, labels, (self.ac, self.hp, self.speed)))

    def foot(self, line="{} {}"):
        return [line.format(*field) for field in self.fields]

    def old_foot(self, line="{} {}"):
        saves = ", ".join(f"{label} {save:+}" for label, _, modifier, save in self.abilities if save != modifier)
        lines = [line.format(self.word("Saving Throws", "Jets de sauvegarde"), saves)] if saves else []
        for label, value in self.fields:
            if label.startswith(("Imm", "Res", "Rés", "Vul")):
                labels = self.word(("Damage {}", "Condition {}"), ("{} aux dégâts", "{} aux états"))
                lines += map(line.format, (each.format(label) for each in labels), value.split(";"))
            else:
                lines.append(line.format({"CR": "Challenge", "FP": "Puissance"}.get(label, label), value))
        return lines

    def prose(self, bold="", heading=""):
        return [f"{bold}{name}.{bold} {text}" if text else heading + name for name, text in self.entries]

    def old_table(self, between):
        return [between.join(cells) for cells in zip(*self.columns, strict=True)]


def book(it):
    table = [f"{it.heading} " * 3, " ".join(it.rows[:3]), " ".join(it.rows[3:])]
    return "\n".join([it.name, it.kind, *it.top(), *table, *it.foot(), *it.prose()])


def old_book(it):
    return "\n".join([it.name, it.kind, *it.old_top(), *it.old_table(" "), *it.old_foot(), *it.prose()])


def a_cell_a_line(it):
    table = " ".join([it.heading.title(), *it.rows[:3], it.heading.title(), *it.rows[3:]]).split()
    return "\n".join([it.name, it.kind, *it.top(), *table, *it.foot(), *it.prose()])


def old_site(it):
    table = [cell for column in it.columns for cell in column]
    return "\n".join([it.name, it.kind, *it.old_top("{}\n{}"), *table, *it.old_foot(), *it.prose()])


def scrambled(it):
    rows, (ac, initiative) = it.rows, it.top()[0].split(" Initiative")
    dex, wis = rows[1].split(), rows[4].split()
    parts = [
        *(it.name, it.name, it.kind, "\n".join([" ".join([ac, *it.top()[1:]]), it.heading, rows[0], rows[3]])),
        *(f"Initiative{initiative}", " ".join(dex[:2] + wis[:2]), f"{it.heading}\n{' '.join(dex[2:] + wis[2:])}"),
        *(f"{it.heading}\n{rows[2]} {rows[5]}", textwrap.fill(" ".join(it.foot()), 90), "\n".join(it.prose())),
    ]
    return "\n\n".join(parts)


def _brewed(it, line):
    labels, scores = it.old_table("|")
    table = [f"|{labels}|", "|:---:" * 6 + "|", f"|{scores}|"]
    head = [f"## {it.name}", f"*{it.kind}*", "___", *it.old_top(line), "___", *table, "___", *it.old_foot(line)]
    return "\n".join([*head, "___", *it.prose("***", "### ")])


def quoted(it):
    return "___\n" + textwrap.indent(_brewed(it, "- **{}** {}"), "> ")


def homebrewery(it):
    return "{{monster,frame\n" + _brewed(it, "**{}** :: {}") + "\n}}"


def markdown(it, cells=None):
    cells = cells or [("STAT", "SCORE", "MOD", "SAVE"), ("---",) * 4, *(row.split() for row in it.rows)]
    table = "\n".join(f"| {' | '.join(row)} |" for row in cells)
    parts = [f"## {it.name}", f"_{it.kind}_", *it.top("**"), table, *it.foot("**{}** {}"), *it.prose("**", "#### ")]
    return "\n\n".join(parts)


def markdown_by_columns(it):
    return markdown(it, list(zip(("", "Score", "Mod", "Save"), *(row.split() for row in it.rows), strict=True)))


def wiki(it):
    table = ['{| class="wikitable"', f"! {it.old_table(' !! ')[0]}", "|-", f"| {it.old_table(' || ')[1]}", "|}"]
    line = "'''{}''' : {}"
    head = [f"== {it.name} ==", f"''{it.kind}''", *it.old_top(line), *table, *it.old_foot(line)]
    return "\n".join([*head, *it.prose("'''")])


def _wrapped(text, width):
    name, *lines = text.split("\n")
    return "\n".join([name, *(textwrap.fill(line, width) for line in lines)])


def wrapped(it):
    return _wrapped(book(it), 55)


def narrow(it):
    return _wrapped(old_book(it), 38)


def small_capitals(it):
    return re.sub(r"\b([A-Z])(tr|ex|on|nt|is|ha|or|ag) (?=[0-9]+ [+−])", r"\1 \2 ", book(it))


def odd_signs(it):
    return book(it).replace("−", "–").replace(" ", "\u00a0").replace("\n", "\r\n")


LAYOUTS = [
    *(book, old_book, a_cell_a_line, old_site, scrambled, quoted, homebrewery, markdown, markdown_by_columns, wiki),
    *(wrapped, narrow, small_capitals, odd_signs),
]
