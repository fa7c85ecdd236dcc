"""The words of counters that have a maximum, and that refill."""

from veilleur.base.errors import Words

WORDS: Words = {
    "field.count.max": ("Maximum", "Maximum"),
    "help.count.max": (
        "It is then shown as 2/3, and a new one starts full. 0 takes the maximum off.",
        "Il s'affiche alors 2/3, et un nouveau compteur commence plein. 0 retire le maximum.",
    ),
    "field.refill": ("Refilled by", "Récupération"),
    "alias.field.refill": ("", "recharge"),
    "help.field.refill": (
        "What brings it back to its maximum. A recharge is a d6, asked as the turn starts.",
        "Ce qui le ramène à son maximum. Une recharge est un d6, demandé au début du tour.",
    ),
    "value.short_rest": ("short rest", "repos court"),
    "alias.value.short_rest": ("short", "court"),
    "value.long_rest": ("long rest", "repos long"),
    "alias.value.long_rest": ("long|day|night", "jour|nuit"),
    "value.recharge_6": ("recharge 6", "recharge 6"),
    "value.recharge_5": ("recharge 5-6", "recharge 5-6"),
    "value.recharge_4": ("recharge 4-6", "recharge 4-6"),
    "value.recharge_3": ("recharge 3-6", "recharge 3-6"),
    "value.recharge_2": ("recharge 2-6", "recharge 2-6"),
    "alias.value.recharge_5": ("5-6", ""),
    "alias.value.recharge_4": ("4-6", ""),
    "alias.value.recharge_3": ("3-6", ""),
    "alias.value.recharge_2": ("2-6", ""),
    "refilling": ("{name} {shown} ({refill:@value})", "{name} {shown} ({refill:@value})"),
    "ask.recharge": ("Recharge of “{name}”", "Recharge de « {name} »"),
    "event.refilled": ("{who}, {name}: back to {most}.", "{who}, {name} : de nouveau {most}."),
    "event.counter_limited": ("“{name}” goes up to {most}.", "« {name} » va jusqu'à {most}."),
    "event.counter_unlimited": ("“{name}” has no maximum.", "« {name} » n'a pas de maximum."),
    "event.counter_refills": (
        "“{name}” refills to {most} ({refill:@value}).",
        "« {name} » remonte à {most} ({refill:@value}).",
    ),
    "error.counter_above_most": (
        "“{name}” cannot go above {most}. Give less, or raise its maximum.",
        "« {name} » ne peut dépasser {most}. Donnez moins, ou relevez son maximum.",
    ),
    "error.refill_needs_most": (
        "A counter that refills needs a maximum of at least 1. Give one.",
        "Un compteur qui se récupère demande un maximum d'au moins 1. Donnez-en un.",
    ),
    "error.refill_needs_bearer": (
        "Only a character's counter refills, with their rests or their turns. Name whose it is.",
        "Seul le compteur d'un personnage se récupère, par ses repos ou ses tours. Dites à qui il est.",
    ),
    "error.secret_party_limit": (
        "The players would read the maximum of “{name}”. Set it openly.",
        "Les joueurs liraient le maximum de « {name} ». Fixez-le ouvertement.",
    ),
}
