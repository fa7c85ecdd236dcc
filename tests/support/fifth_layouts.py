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


def html_table(it):
    heads = "".join(f"      <th>{head}</th>\n" for head in ["", "", *it.heading.split()] * 3)
    rows = ["".join(f"      <td>{cell}</td>\n" for cell in " ".join(it.rows[at : at + 3]).split()) for at in (0, 3)]
    table = "".join(["<table>\n", *(f"    <tr>\n{row}    </tr>\n" for row in (heads, *rows)), "</table>"])
    top, foot = (" <br>\n".join(lines) for lines in (it.top("**"), it.foot("**{}** {}")))
    prose = [f"**_{name}._** {text}" if text else f"#### {name}\n\n<hr>" for name, text in it.entries]
    return "\n\n".join([f"### {it.name}", f"_{it.kind}_", top, table, foot, *prose])


def new_homebrewery(it):
    def half(rows):
        cells = "\n".join(f"|{'|'.join(row.split())}|" for row in rows)
        return f"|   |   | {it.heading.replace(' ', ' | ')}|\n|:--|:-:|:----:|:----:|\n{cells}"

    vitals = [line.replace("** ", "** :: ") for line in it.top("**")]
    head = ["{{monster,frame,wide", f"## {it.name}", f"*{it.kind}*", "", "{{stats", "", "{{vitals", *vitals, "\\column"]
    table = ["}}", "", "{{tables", half(it.rows[:3]), "", half(it.rows[3:]), "}}", ""]
    return "\n".join([*head, *table, *it.foot("**{}** :: {}"), "}}", "\n:\n".join(it.prose("***", "### ")), "}}"])


def converted(it):
    cells = [cell for row in it.rows for cell in row.split()]
    heads = "".join(f"| | |{it.heading.replace(' ', '|')}" for _ in range(3))
    table = [f"{heads}|", "|:-:" * 12 + "|", f"|{'|'.join(cells[:12])}|", f"|{'|'.join(cells[12:])}|"]
    initiative = f"- **Initiative** {it.initiative}"
    head = [f"## {it.name}", f"*{it.kind}*", "___", *it.old_top("- **{}** {}"), initiative, "___", *table, "___"]
    prose = "\n\n".join(it.prose("***", "### "))
    return "___\n" + re.sub("(?m)^", ">", "\n".join([*head, *it.foot("- **{}** {}"), "___", prose]))


def notebook(it):
    labels, scores = it.old_table("|")
    top = it.old_top("- **{}** {}")
    top[1] = re.sub(r"([0-9]+) \((.*)\)", r"`dice: \2|text(\1)` (`\2`)", top[1])
    foot = [re.sub(r"\b(Prone|Poisoned)", r"[\1](rules/conditions.md#\1)", line) for line in it.old_foot("- **{}** {}")]
    prose = re.sub(r"\(([0-9]+d[0-9][^()]*)\)", r"(`\1`)", "\n\n".join(it.prose("***", "## ")))
    note = ["---", "tags:", "- monster/size/large", "---", f"# {it.name}", "*Source: Marsh Tales p. 12*", ""]
    head = ["```ad-statblock", f"title: {it.name}", "![](tokens/a%20b.webp#token)", f"*{it.kind}*", "", *top, ""]
    table = [f"|{labels}|", "|:---:" * 6 + "|", f"|{scores}|", "", "- **Proficiency Bonus** +3"]
    return "\n".join([*note, *head, *table, *foot, "", prose, "```", "^statblock"])


def linked(it):
    labels, scores = it.old_table("|")
    head = [f"# {it.name}", "- Source: (MT p12)", "- SRD: [Warden](srd_warden.md)", f"-  {it.kind}"]
    table = [f"|{labels}|", "|---" * 6 + "|", f"|{scores}|"]
    foot = "\n".join(it.old_foot("- **{}** {}")).replace("és aux", "é contre les").replace("Puissance", "Dangerosité")
    prose = "\n\n".join(f"**_{name}._** {text}" if text else f"## {name}" for name, text in it.entries)
    prose = re.sub(r" (Hit:|Touché :)", r"\n\n_\1_", prose)
    prose = re.sub(r"\b(Constitution|Prone|Agrippé)\b", r"[\1](rules_\1.md)", prose)
    return "\n".join([*head, *it.old_top("- **{}** {}"), *table, foot, prose])


def web_page(it):
    rows = [f"{it.heading.title()}", *it.rows[:3], f"{it.heading.title()}", *it.rows[3:]]
    menu = ["Home", "Monsters", "Sign in", ""]
    head = [it.name, it.kind, *it.top(), *(row.replace(" ", "\t") for row in rows), *it.foot()]
    return "\n".join([*menu, *head, "\n\n".join(it.prose()), "", "Habitat: Swamp", "Marsh Tales, pg. 12"])


def labels_first(it):
    labels, scores = zip(*it.columns, strict=True)
    return "\n".join([it.name, it.kind, *it.old_top(), *labels, *scores, *it.old_foot(), *it.prose()])


def colons(it):
    table = ", ".join(f"{label}: {score}" for label, score in it.columns)
    prose = [f"{name}: {text}" if text else name.upper() for name, text in it.entries]
    return "\n".join([it.name, it.kind, *it.old_top("{}: {}"), table, *it.old_foot("{}: {}"), *prose])


def compendium(it):
    table = [cell for label, score in it.columns for cell in (label, *score.split())]
    prose = [f"{name}: {text}" if text else name for name, text in it.entries]
    return "\n\n".join([it.name, it.kind, *it.old_top(), *table, *it.old_foot(), *prose])


def tagged(it):
    def line(label, value):
        return f"<p><strong>{label}</strong> {value}</p>"

    table = "".join(f"<tr><td>{row}</td></tr>" for row in it.old_table("</td><td>"))
    fields = [it.old_top(line("{}", "{}")), [f"<table>{table}</table>"], it.old_foot(line("{}", "{}"))]
    prose = [line(f"{name}.", text) if text else f"<h3>{name}</h3>" for name, text in it.entries]
    return "".join([f"<h2>{it.name}</h2><p><em>{it.kind}</em></p>", *map("".join, fields), *prose])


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
    *(html_table, new_homebrewery, converted, notebook, linked, web_page, labels_first, colons, compendium, tagged),
    *(wrapped, narrow, small_capitals, odd_signs),
]
