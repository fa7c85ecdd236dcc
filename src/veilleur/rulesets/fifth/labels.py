"""The names of actions, fields, values and the card's parts. The French terms are those of the French SRD."""

from veilleur import kit
from veilleur.rulesets.fifth.credit import CREDIT

_GAME = {
    "title": ("5E compatible", "Compatible 5E"),
    "about": (
        "The fifth edition, 2024 or 2014: death saves, concentration, conditions, and the SRD's monsters.",
        "La cinquième édition, 2024 ou 2014 : jets contre la mort, concentration, états, et les monstres du SRD.",
    ),
    "credit": CREDIT,
    "field.edition": ("Edition", "Édition"),
    "help.options.edition": (
        "2024 plays the SRD 5.2.1, and 2014 the SRD 5.1. Exhaustion, surprise and rests differ.",
        "2024 suit le SRD 5.2.1, et 2014 le SRD 5.1. L'épuisement, la surprise et les repos diffèrent.",
    ),
}

_ACTIONS = {
    "help.damage": (
        "Deal a hit. Resistances, temporary HP, death saves and concentration follow.",
        "Porte un coup. Résistances, PV temporaires, jets contre la mort et concentration suivent.",
    ),
    "help.heal": (
        "Give HP back. Any at all wake someone who is at 0.",
        "Rend des PV. Un seul suffit à ranimer qui est à 0.",
    ),
    "action.bolster": ("Temp HP", "PV temporaires"),
    "alias.action.bolster": ("temporary hit points|thp", "renforcer|pv temp|pvt"),
    "help.bolster": (
        "Give temporary hit points. They do not add up: the higher stay.",
        "Donne des points de vie temporaires. Ils ne se cumulent pas : on garde les plus élevés.",
    ),
    "action.afflict": ("Condition", "Infliger un état"),
    "alias.action.afflict": ("inflict", "infliger|affliger"),
    "help.afflict": (
        "Give a condition, which a save may avert, or end at the end of each turn.",
        "Inflige un état, qu'un jet de sauvegarde peut éviter, ou lever à la fin de chaque tour.",
    ),
    "action.relieve": ("Relieve", "Lever un état"),
    "alias.action.relieve": ("lift", "lever|soulager|dissiper"),
    "help.relieve": ("End a condition.", "Met fin à un état."),
    "help.stabilize": (
        "Stop the death saves: outright, or on a Medicine check at DC 10 if you give its bonus.",
        "Arrête les jets contre la mort : d'office, ou sur un test de Médecine DD 10 si vous en donnez le bonus.",
    ),
    "action.exhaust": ("Exhaust", "Épuiser"),
    "alias.action.exhaust": ("exhaustion", "épuisement"),
    "help.exhaust": (
        "Give levels of exhaustion; a negative number takes some off. The sixth kills.",
        "Donne des niveaux d'épuisement ; un nombre négatif en retire. Le sixième tue.",
    ),
    "action.reduce_max": ("Reduce maximum", "Réduire le maximum"),
    "alias.action.reduce_max": ("drain", "drainer|réduire max"),
    "help.reduce_max": (
        "Lower the maximum of HP until a long rest. A maximum of 0 is death.",
        "Réduit les PV max jusqu'à un repos long. À 0, c'est la mort.",
    ),
    "action.knock_out": ("Knock out", "Assommer"),
    "alias.action.knock_out": ("ko", ""),
    "help.knock_out": (
        "In place of the blow that would bring them to 0 HP: they are left alive and unconscious.",
        "À la place du coup qui ferait tomber à 0 PV : la cible reste en vie, inconsciente.",
    ),
    "action.revive": ("Revive", "Ressusciter"),
    "alias.action.revive": ("raise|resurrect", "ramener à la vie|résurrection"),
    "help.revive": (
        "Bring the dead back, with one level of exhaustion less.",
        "Ramène un mort à la vie, avec un niveau d'épuisement en moins.",
    ),
}

_ARGUMENTS = {
    "field.also": ("Also", "Et aussi"),
    "alias.field.also": ("", "aussi"),
    "help.field.also": ("More parts of the same hit, each with its type.", "Les autres parts du coup, avec leur type."),
    "help.field.critical": (
        "Doubles the dice, not a plain number. At 0 HP, two failures.",
        "Double les dés, pas un simple nombre. À 0 PV, deux échecs.",
    ),
    "field.on_save": ("If made", "Si réussie"),
    "value.half": ("half", "moitié"),
    "value.none": ("no damage", "aucun dégât"),
    "alias.value.none": ("negates", "aucun|annule"),
    "field.ability": ("Ability", "Caractéristique"),
    "field.condition": ("Condition", "État"),
    "field.repeat": ("Save again each turn", "Rejouer à chaque tour"),
    "alias.field.repeat": ("repeats", "répéter|répété|réitérer"),
    "help.field.repeat": (
        "As each of their turns ends; a success ends the condition.",
        "À la fin de chacun de ses tours ; une réussite met fin à l'état.",
    ),
    "field.bonus": ("Medicine bonus", "Bonus de Médecine"),
    "alias.field.bonus": ("medicine", "médecine"),
    "help.stabilize.by": ("Who rolls the check, on their phone.", "Qui lance le test, sur son téléphone."),
    "help.field.bonus": (
        "Left out: no check, as with a healer's kit or a spell.",
        "Sans bonus : aucun test, comme avec une trousse de soins ou un sort.",
    ),
    "field.levels": ("Levels", "Niveaux"),
    "field.die": ("New hit die", "Nouveau dé de vie"),
    "alias.field.die": ("", "dé"),
    "help.field.die": ("Left out: like their largest.", "Par défaut : comme le plus grand."),
    "field.attack": ("Attack", "Attaque"),
    "alias.field.attack": ("attacks", "attaques"),
}

_ABILITIES = {
    "str": (("STR", "FOR"), ("strength", "force")),
    "dex": (("DEX", "DEX"), ("dexterity", "dextérité")),
    "con": (("CON", "CON"), ("constitution", "")),
    "int": (("INT", "INT"), ("intelligence", "")),
    "wis": (("WIS", "SAG"), ("wisdom", "sagesse")),
    "cha": (("CHA", "CHA"), ("charisma", "charisme")),
}

_SHEET = {
    **{f"{kind}.{key}": short for key, (short, _) in _ABILITIES.items() for kind in ("field", "value")},
    **{f"alias.{kind}.{key}": whole for key, (_, whole) in _ABILITIES.items() for kind in ("field", "value")},
    "field.ac": ("AC", "CA"),
    "alias.field.ac": ("armor class|armour class", "classe d'armure"),
    "field.saves": ("Saves", "Sauvegardes"),
    "alias.field.saves": ("saving throws", "jets de sauvegarde"),
    "help.add.saves": (
        "The whole bonus, for those that are not simply the modifier.",
        "Le bonus total, pour celles qui ne valent pas simplement le modificateur.",
    ),
    "help.add.initiative": ("Left out: the DEX modifier.", "Par défaut : le modificateur de DEX."),
    "alias.field.level": ("lvl|lv", "niv|nv"),
    "field.hit_dice": ("Hit dice", "Dés de vie"),
    "alias.field.hit_dice": ("HD", "DV"),
    "help.field.hit_dice": (
        "5d10, or 3d10+2d8. Left out: a d8 a level.",
        "5d10, ou 3d10+2d8. Sinon, un d8 par niveau.",
    ),
    "field.vulnerable": ("Vulnerabilities", "Vulnérabilités"),
    "alias.field.vulnerable": ("vulnerability", "vulnérabilité"),
    "field.immune_to": ("Condition immunities", "Immunités aux états"),
    "field.regeneration": ("Regeneration", "Régénération"),
    "help.field.regeneration": ("HP regained as each turn starts.", "PV regagnés au début de chaque tour."),
    "field.regeneration_stopped_by": ("Regeneration stopped by", "Régénération bloquée par"),
    "field.regeneration_needs_hp": ("No regeneration at 0 HP", "Pas de régénération à 0 PV"),
    "field.death_saves": ("Death saves", "Jets contre la mort"),
    "help.field.death_saves": (
        "Left out: heroes make them, and foes die at 0 HP.",
        "Par défaut : les héros en font, et les adversaires meurent à 0 PV.",
    ),
    "field.xp": ("XP", "PX"),
    "help.field.xp": ("What a foe is worth, for an encounter's budget.", "Ce que vaut un adversaire, pour le budget."),
    "field.caveats": ("To keep in mind", "À retenir"),
    "help.field.caveats": (
        "What you apply yourself, such as a resistance with an exception. The card recalls it.",
        "Ce que vous appliquez vous-même, comme une résistance sous condition. La carte le rappelle.",
    ),
    "sheet.assumed_for_foe": (
        "Unless you say otherwise, a foe has AC 10 and 10 in every ability, and dies at 0 HP.",
        "Faute d'autre indication, un adversaire a CA 10 et 10 dans chaque caractéristique, et meurt à 0 PV.",
    ),
}

_STATUS = {
    "field.temporary": ("Temporary HP", "PV temporaires"),
    "alias.field.temporary": ("temp|temp HP", "PV temp"),
    "field.max_hp_lost": ("Max HP lost", "PV max perdus"),
    "field.bloodied": ("Bloodied", "En péril"),
    "field.successes": ("Successes", "Réussites"),
    "field.failures": ("Failures", "Échecs"),
    "field.exhaustion": ("Exhaustion", "Épuisement"),
    "field.conditions": ("Conditions", "États"),
    "field.wakes_in": ("Wakes in", "Réveil dans"),
    "help.field.wakes_in": ("For the stable: 2h…", "Pour qui est stabilisé : 2h…"),
}

_VALUES = {
    "value.stable": ("stable", "stabilisé{e}"),
    "value.bloodied": ("bloodied", "en péril"),
    "value.exhausted": ("exhausted", "épuisé{e}"),
    "value.exhaustion": ("exhaustion", "épuisement"),
    "value.initiative": ("initiative", "initiative"),
    "value.medicine": ("Medicine", "Médecine"),
    "value.attack": ("attacks", "attaques"),
    "alias.value.attack": ("", "attaque"),
    "value.saves": ("saves", "sauvegardes"),
    "value.death_saves": ("death saves", "jets contre la mort"),
    "value.checks": ("checks", "tests"),
    "value.natural_1": ("natural 1", "1 naturel"),
    "value.natural_20": ("natural 20", "20 naturel"),
    "value.bludgeoning": ("bludgeoning", "contondants"),
    "alias.value.bludgeoning": ("", "contondant"),
    "value.lightning": ("lightning", "foudre"),
    "value.necrotic": ("necrotic", "nécrotiques"),
    "alias.value.necrotic": ("", "nécrotique"),
    "value.piercing": ("piercing", "perforants"),
    "alias.value.piercing": ("", "perforant"),
    "value.psychic": ("psychic", "psychiques"),
    "alias.value.psychic": ("", "psychique"),
    "value.radiant": ("radiant", "radiants"),
    "alias.value.radiant": ("", "radiant"),
    "value.slashing": ("slashing", "tranchants"),
    "alias.value.slashing": ("", "tranchant"),
    "value.thunder": ("thunder", "tonnerre"),
    "value.incapacitates": ("incapacitates", "neutralise"),
    "value.fails_str_and_dex": ("fails STR and DEX saves", "rate ses JS de FOR et de DEX"),
    "value.open_to_criticals": ("open to criticals", "exposé aux critiques"),
    "value.ends_with_healing": ("ends with healing", "cesse avec des soins"),
    "value.ends_with_damage": ("ends with damage", "cesse avec des dégâts"),
    "value.ends_if_incapacitated": ("ends if incapacitated", "cesse si neutralisé"),
    "value.ends_if_unconscious": ("ends if unconscious", "cesse si inconscient"),
    "value.saves_when_hurt": ("damage allows a save", "les dégâts permettent une sauvegarde"),
    "value.breaks_concentration": ("ends a concentration", "rompt la concentration"),
    "value.lifts_poisoned": ("ends being poisoned", "lève l'état empoisonné"),
    "value.fearless": ("cannot be frightened", "insensible à l'effroi"),
    "value.resists_all": ("resists all damage", "résiste à tous les dégâts"),
}

_CARD = {
    "card.death_saves": ("Death saves", "Contre la mort"),
    "card.temporary": ("Temp HP", "PV temp."),
    "card.attack": ("Attack", "Attaque"),
    "card.saves": ("Saves", "JS"),
    "card.waking": ("wakes with 1 HP", "réveil à 1 PV"),
    "card.exhaustion": ("exhaustion {level}/{most}", "épuisement {level}/{most}"),
    "card.one_more_exhaustion": ("exhaustion +1", "épuisement +1"),
    "card.exhaustion_2024": ("each level: −2 on a d20, −5 ft of speed", "par niveau : −2 au d20, −1,50 m de vitesse"),
    "card.exhaustion_2014.1": ("checks at disadvantage", "tests avec désavantage"),
    "card.exhaustion_2014.2": ("checks at disadvantage, half speed", "tests avec désavantage, demi-vitesse"),
    "card.exhaustion_2014.3": ("every d20 at disadvantage, half speed", "tout d20 avec désavantage, demi-vitesse"),
    "card.exhaustion_2014.4": (
        "every d20 at disadvantage, half speed, half HP",
        "tout d20 avec désavantage, demi-vitesse, demi-PV",
    ),
    "card.exhaustion_2014.5": (
        "every d20 at disadvantage, no moving, half HP",
        "tout d20 avec désavantage, immobile, demi-PV",
    ),
    "card.max_hp_lost": ("max HP −{amount}", "PV max −{amount}"),
    "card.resist": ("Resists: {types:@value}", "Résistance : {types:@value}"),
    "card.vulnerable": ("Vulnerable: {types:@value}", "Vulnérabilité : {types:@value}"),
    "card.regeneration": ("Regenerates {amount}", "Régénération {amount}"),
    "card.regeneration_but": (
        "Regenerates {amount}, but for {types:@value}",
        "Régénération {amount}, sauf {types:@value}",
    ),
    "card.regeneration_stopped": ("no regeneration next turn", "pas de régénération au prochain tour"),
    "card.caveat": ("⚠ {text}", "⚠ {text}"),
}

LABELS: kit.Words = {**_GAME, **_ACTIONS, **_ARGUMENTS, **_SHEET, **_STATUS, **_VALUES, **_CARD}
