"""A pasted 5E compatible block stands beside the fight as a book prints it, whatever it was copied from."""

import json
import re

import pytest
from fifth_layouts import LAYOUTS, Printed, book, scrambled

from veilleur.rulesets.fifth import RULES
from veilleur.views.blocks.block import block_view

EEL = Printed(
    is_french=True,
    name="Anguille des tourbes",
    kind="Bête de taille G, non alignée",
    ac="14",
    initiative="+2 (12)",
    hp="68 (8d10 + 24)",
    speed="9 m",
    abilities=[
        *(("For", 19, 4, 4), ("Dex", 8, -1, 2), ("Con", 16, 3, 6)),
        *(("Int", 5, -3, -3), ("Sag", 7, -2, -2), ("Cha", 12, 1, 1)),
    ],
    fields=[("Résistances", "froid"), ("Sens", "Perception passive 8"), ("FP", "5 (1 800 PX ; BM +3)")],
    entries=[
        ("Actions", ""),
        (
            "Morsure",
            "Corps à corps : +7, allonge 3 m. Touché : 13 (2d8 + 4) dégâts perforants plus 3 (1d6) dégâts de foudre. "
            "Sa proie reçoit l’état Agrippé (évasion DD 15).",
        ),
        (
            "Décharge des profondeurs (recharge 5–6)",
            "JS Constitution : DD 14, tout nageur Agrippé. Échec : 14 (4d6) dégâts de foudre. Réussite : demi-dégâts.",
        ),
        ("Œil vitreux", "JS Sagesse : DD 12. Échec : état Paralysé jusqu’à la fin de son tour suivant."),
    ],
)


def said(button):
    parts = [*button.arguments.items(), *(item for part in button.also for item in part.items())]
    return button.dice or " ".join(key if value is True else value for key, value in parts if key != "action")


def buttons(text):
    rows = block_view(text, RULES).rows
    return [said(piece.button) for row in rows for cell in row.cells for piece in cell if piece.button]


def text_of(pieces):
    return "".join(piece.text for piece in pieces)


@pytest.mark.parametrize("layout", [*LAYOUTS, lambda it: " ".join(book(it).split())])
def test_every_layout_has_the_same_attacks_and_scores(layout):
    view = block_view(layout(EEL), RULES)
    assert [(attack.name, [said(piece.button) for piece in attack.pieces]) for attack in view.attacks] == [
        ("Morsure", ["1d20+7", "2d8+4 piercing 1d6 lightning", "grappled by"]),
        ("Décharge des profondeurs", ["4d6 lightning con 14"]),
        ("Œil vitreux", ["paralyzed turn_end wis 12"]),
    ]
    (scores,) = [list(map(text_of, row.cells)) for row in view.rows if row.shape == "scores"]
    assert scores == ["19 (+4)", "8 (-1)", "16 (+3)", "5 (-3)", "7 (-2)", "12 (+1)"]
    assert not any(
        re.search(r"[*{}<>|`]|::|\.md", text_of(cell)) for row in view.rows for cell in (row.label, *row.cells)
    )


def test_a_scrambled_head_is_put_back_in_order():
    rows = block_view(scrambled(EEL), RULES).rows
    assert [f"{text_of(row.label)} {' '.join(map(text_of, row.cells))}".strip() for row in rows[:12]] == [
        *(EEL.name, EEL.kind, "CA 14", "Pv 68 (8d10 + 24)", "Vitesse 9 m", "Initiative +2 (12)"),
        *("19 (+4) 8 (-1) 16 (+3) 5 (-3) 7 (-2) 12 (+1)", "Jets de sauvegarde Dex +2, Con +6"),
        *("Résistances froid", "Sens Perception passive 8", "FP 5 (1 800 PX ; BM +3)", "Actions"),
    ]


def test_a_trait_keeps_its_whole_name_and_a_hit_its_whole_text():
    text = (
        "Résistance légendaire (2/jour). Elle tient.\nBec. Touché : 5 (1d6 + 2) perforants plus 3 (1d6) dégâts de feu."
    )
    trait, attack = block_view(text, RULES).rows
    assert text_of(trait.label) == "Résistance légendaire (2/jour)."
    assert [each.text for each in attack.cells[0] if each.button] == [
        "5 (1d6 + 2) perforants plus 3 (1d6) dégâts de feu"
    ]


def test_entries_that_say_their_kind_get_headings():
    text = (
        book(EEL._replace(entries=[])) + "\nAction|Bec. +4, 1,50 m, 1 perforant\nAction|Cri.\nAction Légendaire|Bond."
    )
    labels = [text_of(row.label) for row in block_view(text, RULES).rows[-5:]]
    assert labels == ["Actions", "Bec.", "Cri.", "Actions Légendaires", "Bond."]
    assert buttons(text)[-2:] == ["1d20+4", "1 piercing"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "Nip. Pass a DC 10 Constitution saving throw or be paralyzed for 1 minute. Repeat the save each turn.",
            ["con 10", "paralyzed repeat 1 min con 10"],
        ),
        (
            "Flap. Pass a DC 19 Dexterity saving throw or take 7 (2d6) cold damage. It goes half its flying speed.",
            ["dex 19", "2d6 cold dex 19 none"],
        ),
        ("Aile. JS Dextérité DD 19 pour ne pas subir 7 (2d6) dégâts de froid.", ["dex 19", "2d6 cold dex 19 none"]),
        ("Cri. JS Sagesse DD 11, sans quoi elle est terrorisée.", ["wis 11", "frightened by wis 11"]),
        (
            "Grit. Dexterity Saving Throw: DC 16. Failure: 9 (2d8) Fire damage, and its pace is halved.",
            ["dex 16", "2d8 fire dex 16 none"],
        ),
        (
            "Gulp. Strength Saving Throw: DC 15. Failure: It stings for 7 (2d6) Acid damage at the start of each turn.",
            ["str 15", "2d6 acid"],
        ),
        (
            "Glare. Wisdom Saving Throw: DC 15, one Prone foe. Failure: Blinded for 1 hour. It rests until its turn.",
            ["wis 15", "blinded 1 h wis 15"],
        ),
        ("Sap. Strength Saving Throw: DC 13. Failure: It subtracts 2 (1d4) from all damage.", ["str 13", "1d4"]),
        ("Net. +5 to hit. Hit: restrained, short of a DC 12 Strength (Athletics) check.", ["1d20+5", "restrained"]),
        ("Zap. +5 to hit. Hit: the foe can't be charmed or frightened.", ["1d20+5"]),
        ("Tenace. Il fait un JS Constitution (DD 5 plus les dégâts).", []),
        ("Incantation. Sorts à +4 pour toucher : rayon empoisonné", ["1d20+4"]),
    ],
)
def test_a_button_does_only_what_its_line_says(line, expected):
    assert buttons(line) == expected


def test_the_samples_lose_no_word_and_no_attack(shared):
    for line in (shared / "samples/fifth_blocks.jsonl").read_text(encoding="utf-8").splitlines():
        text = json.loads(line)["text"]
        rows = block_view(text, RULES).rows
        shown = " ".join(text_of(cell) for row in rows for cell in (row.label, *row.cells))
        words = set(re.findall(r"[^\W\d_]{5,}", text)) - {"Action", "Légendaire", "Réaction", "bonus", "Bonus"}
        assert [word for word in words if word not in shown] == []
        bonuses = re.findall(r"(?:Attack(?: Roll)?:\*?|\|.*\.) ([+-][0-9]+)", text)
        assert {f"1d20{bonus}" for bonus in bonuses} <= set(buttons(text))
