"""The ways to begin that the home page offers ready-made. Each is no more than some house rules."""

from veilleur import kit

VARIANTS = (
    kit.Variant(
        name="chroniques",
        words={
            "title": ("Chroniques Oubliées", "Chroniques Oubliées"),
            "about": (
                "Hit points, mana, luck and recovery. Its stat blocks and Foundry actors are read.",
                "PV, mana, chance et récupération. Ses blocs et ses acteurs Foundry sont lus.",
            ),
        },
        options={
            "en": {"gauges": ["HP", "Mana", "Luck", "Recovery"], "night": {"Mana": "all", "Recovery": 1}},
            "fr": {"gauges": ["PV", "Mana", "Chance", "Récupération"], "night": {"Mana": "all", "Récupération": 1}},
        },
    ),
    kit.Variant(
        name="horror",
        words={
            "title": ("Horror", "Horreur"),
            "about": (
                "Hit points, sanity, magic and luck, for investigators who have seen too much.",
                "PV, santé mentale, magie et chance, pour des investigateurs qui en ont trop vu.",
            ),
        },
        options={
            "en": {"gauges": ["HP", "Sanity", "Magic", "Luck"], "night": {"HP": 1, "Magic": "all"}},
            "fr": {"gauges": ["PV", "Santé mentale", "Magie", "Chance"], "night": {"PV": 1, "Magie": "all"}},
        },
    ),
)
