"""Pasted stat blocks of Chroniques Oubliées Fantasy are read right, or refused with the reason."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from veilleur import Campaign
from veilleur.base.errors import InvalidInput
from veilleur.rulesets.anderia import RULES
from veilleur.wording.translator import Translator

BLOCKS = Path(__file__).parent / "anderia_blocks"
FIRST, SECOND = ((BLOCKS / f"{edition}-edition.txt").read_text("utf-8") for edition in ("first", "second"))
KEYS = ("name", "level", "str", "dex", "con", "int", "per", "cha", "defense", "max_hp", "initiative")
STATS = "FOR +3 DEX +1 CON +2 INT -1 SAG +0 CHA -2"
COMBAT = "DEF 15 PV 22 Init 13"
PLAIN = f"Vouivre\nNC 2\n{STATS}\n{COMBAT}\n"
VOUIVRE = ("Vouivre", 2, 3, 1, 2, -1, 0, -2, 15, 22, 13)


def read(text):
    return RULES.importer.read_text(text)


def figures(text):
    assert [found.problems for found in read(text) if found.problems] == []
    return [tuple(found.values[key] for key in KEYS) for found in read(text)]


def said(phrases, lang="en"):
    return " ".join(Translator(lang, RULES).render(each) for each in phrases)


def test_several_blocks_of_each_edition_are_read_from_one_paste():
    assert figures(FIRST + SECOND) == [
        ("Rôdeur des tourbières", 2, 3, 1, 2, -1, 0, -2, 15, 22, 13),
        ("Crapaud-lanterne", 0, -2, 2, 0, -4, 1, -3, 12, 4, 15),
        ("Héron de fer", 3, 3, 2, 4, -3, 1, -4, 17, 35, 11),
        ("SANGSUE ROYALE", 1, 1, -1, 3, -4, 2, -4, 11, 14, 9),
    ]


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace("\n", " "),
        PLAIN.replace("\n", "\r\n\r\n"),
        PLAIN.replace(" ", "\u00a0").replace("-", "−"),
        PLAIN.replace(" ", "\t"),
        PLAIN.replace(" ", "\n"),
        PLAIN.replace(" ", ""),
        PLAIN.lower().capitalize(),
        PLAIN.replace("+", ""),
        PLAIN.replace("-", "– "),
        PLAIN.replace("NC", "Boss rang 2\ntaille grande\nNC"),
        f"Vouivre (NC 2)\n{COMBAT}\nCaractéristiques\n{STATS}",
        f"Vouivre de NC 2\n{STATS}\n{COMBAT}",
        f"Vouivre\n{STATS}\n{COMBAT} NC 2",
        f"Nom : Vouivre\nNC : 2\n{STATS}\nDéfense : 15 écailles\nPoints de vie : 22\nInitiative : 13.",
        f"## Vouivre\n**NC** 2\n{STATS}\n- **DEF** 15\n- **PV** 22\n- **Init** 13",
        f"Vouivre\nNC 2\nFOR\tDEX\tCON\tINT\tSAG\tCHA\n+3\t+1\t+2\t-1\t+0\t-2\n{COMBAT}",
        f"Vouivre\nNC 2\n|FOR|DEX|CON|INT|SAG|CHA|\n|-|-|-|-|-|-|\n|+3|+1|+2|-1|+0|-2|\n{COMBAT}",
        f"Vouivre\nNC 2\nFOR 16 (+3), DEX 13 (+1), CON 14 (+2), INT 8 (-1), SAG 10 (0), CHA 6 (-2)\n{COMBAT}",
        f"Vouivre\nElle dort sous les saules, et\nNul ne la réveille deux fois.\nNC 2\n{STATS}\n{COMBAT}",
    ],
)
def test_a_block_is_imported_however_it_is_laid_out(text):
    assert figures(text) == [VOUIVRE]
    campaign = Campaign.create("anderia")
    campaign.import_text(text)
    status = campaign.status()["characters"]["Vouivre"]
    assert [status[key] for key in KEYS[2:]] == list(VOUIVRE[2:])


@pytest.mark.parametrize(("rating", "level"), [("1/2", 0), ("½", 0), ("0,5", 0), ("1½", 1), ("2.5", 2), ("12", 12)])
def test_the_level_is_the_nc_rounded_down(rating, level):
    assert figures(PLAIN.replace("NC 2", f"NC {rating}"))[0][1] == level


def test_the_preview_says_what_is_not_counted():
    prowler, toad, heron, _ = (said(found.notes) for found in read(FIRST + SECOND))
    assert all(part in prowler for part in ("star on FOR", "RD 3"))
    assert "not counted" in prowler and "not counted" not in toad
    assert "AGI is taken for DEX" in heron and "VOL +5" in heron


@pytest.mark.parametrize(
    ("old", "new", "key", "value", "note"),
    [
        ("NC 2\n", "", "level", 0, "no NC"),
        ("NC 2", "NC 2 (3)", "level", 2, "“(3)” after NC"),
        ("CON +2", "CON —", "con", 0, "no CON"),
        ("FOR +3", "FOR +3 (+1)", "str", 3, "“(+1)” after FOR"),
        ("DEF 15", "DEF 15 ou 17", "defense", 15, "“ou 17” after DEF"),
        ("Init 13", "Init 13\nSa toile a\nPV 5 seulement.", "max_hp", 22, "“PV 5”, at line 6"),
        ("Vouivre", "Rat\nNC 1\n\nVouivre", "level", 2, "“NC 1”, at line 2"),
        ("Vouivre", "Bestiaire\nVouivre", "name", "Vouivre", "check it"),
    ],
)
def test_what_is_assumed_is_said(old, new, key, value, note):
    (found,) = read(PLAIN.replace(old, new))
    assert (found.values[key], found.problems) == (value, ())
    assert note in said(found.notes)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        *(("PV 22", f"PV {odd}", f"“PV {odd}” cannot") for odd in ("3d8+4", "12/22", "1 200", "2O", "20-30", "2,5")),
        ("Init 13", "Init +1", "“Init +1” cannot"),
        ("NC 2", "NC 3/4/5", "cannot be read"),
        ("FOR +3", "FOR 16", "looks like a score"),
        ("CON +2 ", "", "nothing was found for CON"),
        (COMBAT, "15 DEF 22 PV 13 Init", "nothing was found for Initiative"),
        ("Vouivre\n", "", "no name"),
        ("Vouivre", "Rat\nNC 1\nFOR -3\n\nVouivre", "nothing was found for DEX"),
    ],
)
def test_what_cannot_be_read_stops_the_import(old, new, problem):
    text = PLAIN.replace(old, new)
    assert problem in said(read(text)[0].problems)
    campaign = Campaign.create("anderia")
    with pytest.raises(InvalidInput):
        campaign.import_text(text)
    assert campaign.status()["characters"] == {}


@pytest.mark.parametrize("lacking", ["FOR +3 ", "PV 22 ", COMBAT])
@pytest.mark.parametrize("heading", ["Hydre\nNC 2", "Hydre"])
def test_a_block_that_lacks_a_figure_does_not_take_its_neighbours(lacking, heading):
    first, second = read(PLAIN.replace(lacking, "") + f"{heading}\n{STATS}\n{COMBAT}")
    assert [each.code for each in first.problems] == ["block.missing"]
    assert (second.values["name"], second.problems) == ("Hydre", ())


def test_two_columns_that_were_copied_across_are_refused():
    found = read(f"Vouivre Hydre\nNC 2 NC 5\n{STATS} {STATS}\n{COMBAT} {COMBAT}")
    assert found and all(each.problems for each in found)


def test_a_text_without_a_block_gives_nothing():
    assert read("Il faut un test de FOR 12 pour ouvrir la porte, qui a DEF 10.") == []


def test_imported_creatures_fight_in_the_order_of_their_init():
    campaign = Campaign.create("anderia")
    campaign.import_text(FIRST + "\n" + FIRST)
    campaign.apply("start_fight foes")
    order = campaign.status()["world"]["order"]
    assert [name.split()[0] for name in order] == ["Crapaud-lanterne"] * 2 + ["Rôdeur"] * 2


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(0, len(FIRST + SECOND)), st.integers(0, 30), st.text(max_size=8))
def test_a_damaged_paste_gives_whole_sheets_or_worded_problems(start, length, noise):
    text = FIRST + SECOND
    for found in read(text[:start] + noise + text[start + length :]):
        assert found.problems or set(KEYS) <= found.values.keys()
        for lang in ("en", "fr"):
            assert said(found.notes + found.problems, lang).endswith(".")


@pytest.mark.parametrize("under", ["Humaine prêtresse 8\n", "Gnome (m) sorcier niveau 5\nXP   ", "PX 2 400\n"])
def test_neither_a_profile_nor_the_experience_is_the_name(under):
    assert figures(PLAIN.replace("NC 2", f"{under}NC 2")) == [VOUIVRE]


def test_every_protection_is_named_wherever_its_line_breaks():
    (found,) = read(f"{PLAIN}RD\n5 (sauf magie)\nImmunités feu,\nfroid. RD 10 contre le feu.")
    assert all(part in said(found.notes) for part in ("RD 5 (sauf magie)", "RD 10 contre le feu", "feu, froid"))
