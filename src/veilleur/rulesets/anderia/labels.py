"""The names of actions, fields, values and the card's parts, in English and in the game's French."""

from veilleur import kit
from veilleur.rulesets.anderia.terms import RECORDS

_ACTIONS = {
    "help.damage": (
        "Deal a blow. Above the threshold it gives a serious wound; at 0 HP, the table of life and death.",
        "Porte un coup. Au-dessus du seuil, blessure grave ; à 0 PV, table de la vie et de la mort.",
    ),
    "help.heal": (
        "Magic: gives HP back, stops bleeding and stabilises. It closes no serious wound.",
        "Magie : rend des PV, arrête le saignement et stabilise. Ne referme aucune blessure grave.",
    ),
    "action.afflict": ("Afflict", "Infliger"),
    "alias.action.afflict": ("inflict|condition", "affliger"),
    "help.afflict": ("Give one of the game's conditions.", "Donne l'une des conditions du jeu."),
    "action.relieve": ("Relieve", "Soulager"),
    "alias.action.relieve": ("lift", "lever|dissiper"),
    "help.relieve": ("Lift a condition.", "Lève une condition."),
    "help.stabilize": (
        "End a dying character's countdown; a CON test says whether they get up.",
        "Arrête le compte à rebours d'un mourant ; un test de CON dit s'il se relève.",
    ),
    "help.first_aid": (
        "Stop a bleeding, with the helper's INT test at DC 15.",
        "Arrête un saignement, sur un test d'INT du soigneur à DC 15.",
    ),
    "action.extinguish": ("Extinguish", "Éteindre"),
    "alias.action.extinguish": ("douse|put out", "étouffer"),
    "help.extinguish": (
        "Put out the flames: a move action and a CON test at DC 10.",
        "Étouffe les flammes : une action de mouvement et un test de CON à DC 10.",
    ),
    "action.test": ("Test", "Tester"),
    "help.test": (
        "Test a characteristic, with the right die and every penalty.",
        "Teste une caractéristique, avec le bon dé et tous les malus.",
    ),
    "help.rest": (
        "A short rest (8 hours) or a long one (2 to 4 days, somewhere safe and comfortable).",
        "Un repos court (8 heures) ou long (2 à 4 jours, à l'abri et à l'aise).",
    ),
    "action.surgery": ("Surgery", "Chirurgie"),
    "alias.action.surgery": ("operate", "opérer"),
    "help.surgery": ("Remove one serious wound.", "Retire une blessure grave."),
    "action.remove_scar": ("Remove scar", "Effacer cicatrice"),
    "alias.action.remove_scar": ("", "retirer cicatrice|ôter cicatrice|cicatrice"),
    "help.remove_scar": (
        "A rare expert removes a scar, and the characteristic gets its point back.",
        "Un expert rare efface une cicatrice, et la caractéristique retrouve son point.",
    ),
    "action.infect": ("Infect", "Infecter"),
    "alias.action.infect": ("disease", "maladie|contaminer"),
    "help.infect": (
        "Give a disease: each dawn, a CON test at DC 9 or temporary damage.",
        "Donne une maladie : à chaque aube, un test de CON à DC 9 ou des dégâts temporaires.",
    ),
    "action.cure": ("Cure", "Guérir"),
    "alias.action.cure": ("", "guérison"),
    "help.cure": (
        "A skilled physician ends a disease, however grave.",
        "Un médecin de talent met fin à une maladie, même grave.",
    ),
    "action.remedy": ("Remedy", "Remède"),
    "help.remedy": (
        "A ranger's or a village healer's remedy ends minor diseases, and no grave one.",
        "Le remède d'un rôdeur ou d'un rebouteux met fin aux maladies mineures, pas aux graves.",
    ),
}

_SHEET = {
    "help.field.hit_die": ("8 or d8: what a short rest gives back.", "8 ou d8 : ce que rend un repos court."),
    "field.str": ("STR", "FOR"),
    "alias.field.str": ("strength|STR mod", "force|mod FOR"),
    "field.dex": ("DEX", "DEX"),
    "alias.field.dex": ("dexterity|DEX mod|agility", "dextérité|mod DEX|AGI|agilité"),
    "field.con": ("CON", "CON"),
    "alias.field.con": ("constitution|CON mod", "mod CON"),
    "field.int": ("INT", "INT"),
    "alias.field.int": ("intelligence|INT mod", "mod INT"),
    "field.per": ("PER", "PER"),
    "alias.field.per": ("perception|PER mod|WIS|wisdom", "mod PER|SAG|sagesse"),
    "field.cha": ("CHA", "CHA"),
    "alias.field.cha": ("charisma|CHA mod", "charisme|mod CHA"),
    **{
        f"help.field.{stat}": ("The modifier, not the score.", "Le modificateur, pas la valeur.")
        for stat in ("str", "dex", "con", "int", "per", "cha")
    },
    "field.defense": ("Defense", "Défense"),
    "alias.field.defense": ("DEF|defence|AC|armor class|armour class", "CA|classe d'armure"),
    "help.field.defense": ("With armour, before conditions.", "Armure comprise, avant les conditions."),
    "field.metal_armor": ("Metal armour", "Armure métallique"),
    "alias.field.metal_armor": ("metal", "armure de métal|armure métal"),
    "help.field.metal_armor": (
        "The share of defense that acid can eat.",
        "La part de défense que l'acide peut ronger.",
    ),
}

_STATUS = {
    "field.threshold": ("Wound threshold", "Seuil de blessure"),
    "field.temporary": ("Temporary damage", "Dégâts temporaires"),
    "alias.field.temporary": ("temp|nonlethal", "temporaire|temporaires|DT|non létal"),
    "field.serious_wounds": ("Serious wounds", "Blessures graves"),
    "alias.field.serious_wounds": ("wounds", "blessures|blessure grave"),
    "field.conditions": ("Conditions", "Conditions"),
    "field.scars": ("Scars", "Cicatrices"),
    "alias.field.scars": ("", "séquelles"),
    "help.field.scars": (
        "The list alone: set the characteristics apart.",
        "La liste seule : les caractéristiques se règlent à part.",
    ),
    "field.countdown": ("Time to live", "Sursis"),
    "alias.field.countdown": ("", "compte à rebours"),
    "help.field.countdown": ("For the dying: 3r…", "Pour un mourant : 3 tours…"),
    "field.bleeding_die": ("Bleeding die", "Dé de saignement"),
    "field.poison_damage": ("Poison damage", "Dégâts du poison"),
    "field.diseased": ("Diseased", "Malade"),
    "field.disease_damage": ("Disease damage", "Dégâts de la maladie"),
    "help.field.disease_damage": (
        "Of the disease without a name. For a new one, left out: 1d4.",
        "Ceux de la maladie sans nom. Pour une nouvelle, par défaut : 1d4.",
    ),
    "field.diseases": ("Diseases", "Maladies"),
    "field.grave_diseases": ("Grave diseases", "Maladies graves"),
    "field.named_diseases": ("Named diseases", "Maladies nommées"),
    "field.physical_die": ("Physical die", "Dé physique"),
    "status.physical_die": ("d{value}", "d{value}"),
    "field.mental_die": ("Mental die", "Dé mental"),
    "status.mental_die": ("d{value}", "d{value}"),
    "field.test_modifier": ("Tests", "Tests"),
    "field.attack_modifier": ("Attack", "Attaque"),
    "field.initiative_modifier": ("Initiative modifier", "Modificateur d'initiative"),
    "field.cannot": ("Cannot", "Ne peut pas"),
}

_ARGUMENTS = {
    "field.damage.temporary": ("Temporary", "Temporaires"),
    "help.damage.temporary": ("It knocks out, and does not wound.", "Ils assomment sans blesser."),
    "help.field.critical": (
        "Double damage. Every attack on someone unconscious is critical.",
        "Dégâts doublés. Toute attaque contre un personnage inconscient est critique.",
    ),
    "field.effect": ("Effect", "Effet"),
    "help.afflict.effect": (
        "Poison: the condition that it brings while it lasts, if any.",
        "Poison : la condition qu'il impose tant qu'il dure, s'il y en a une.",
    ),
    "field.disease": ("Disease", "Maladie"),
    "help.infect.disease": (
        "Its name. Other diseases add up; the same one again keeps the worse of the two.",
        "Son nom. Les autres maladies se cumulent ; la même, reprise, garde le pire des deux.",
    ),
    "help.cure.disease": ("Its name. Left out: all of them.", "Son nom. Par défaut : toutes."),
    "help.remedy.disease": ("Its name. Left out: all the minor ones.", "Son nom. Par défaut : toutes les mineures."),
    "field.grave": ("Grave", "Grave"),
    "alias.field.grave": ("serious", ""),
    "help.field.grave": ("No remedy cures it.", "Aucun remède ne la guérit."),
    "field.tiring": ("Tiring", "Éprouvant"),
    "alias.field.tiring": ("forced march", "marche forcée"),
    "help.field.tiring": (
        "A forced march or harsh weather: each day brings fatigue.",
        "Marche forcée ou climat rude : chaque journée fatigue.",
    ),
    "field.condition": ("Condition", "Condition"),
    "alias.field.condition": ("", "état"),
    "help.afflict.for": (
        "2r, 10min… Left out: its own number of rounds, or no end.",
        "2 tours, 10min… Par défaut : son propre nombre de tours, ou sans fin.",
    ),
    "field.die": ("Die", "Dé"),
    "help.afflict.die": ("Bleeding: 12 (by default), 10, 8, 6 or 4.", "Saignement : 12 (par défaut), 10, 8, 6 ou 4."),
    "field.damage": ("Damage", "Dégâts"),
    "help.afflict.damage": ("Poison: its damage each round, if any.", "Poison : ses dégâts par tour, s'il en fait."),
    "help.afflict.amount": ("Acid: the armour lost, 1 by default.", "Acide : l'armure perdue, 1 par défaut."),
    "help.infect.damage": (
        "The temporary damage of each failed test: 2, 1d6… Left out: those of a written disease.",
        "Les dégâts temporaires de chaque test raté : 2, 1d6… Par défaut : ceux d'une maladie écrite.",
    ),
    "field.by": ("By", "Par"),
    "alias.field.by": ("helper", "soigneur"),
    "help.field.by": ("Who makes the test.", "Qui fait le test."),
    "field.stat": ("Characteristic", "Caractéristique"),
    "alias.field.stat": ("", "carac"),
    "help.remove_scar.stat": ("Left out: the latest scar.", "Par défaut : la dernière cicatrice."),
    "field.dc": ("DC", "Difficulté"),
    "alias.field.dc": ("difficulty", "DD"),
    "camp.instead.rest": ("A short rest now, or a long one", "Un repos court tout de suite, ou un long"),
    "field.camp.serene": ("A serene place", "Lieu serein"),
    "field.serene": ("Serene", "Serein"),
    "alias.field.serene": ("", "lieu serein"),
    "help.field.serene": (
        "In a serene place, a short rest lifts fatigue.",
        "En lieu serein, un repos court ôte la fatigue.",
    ),
    "help.field.interruptions": (
        "Each is a CON test at DC 12; one failure spoils the rest.",
        "Chacune vaut un test de CON à DC 12 ; un seul échec gâche le repos.",
    ),
}

_OPTIONS = {
    "field.round_seconds": ("Seconds in a round", "Secondes par tour"),
    "help.options.round_seconds": ("How long a round lasts.", "La durée d'un tour."),
    "field.dawn": ("Dawn", "Aube"),
    "help.options.dawn": (
        "When a day begins, with its tests for disease and serious wounds.",
        "L'heure où commence la journée, avec ses tests de maladie et de blessure grave.",
    ),
    "field.life_and_death": ("Table of life and death", "Table de la vie et de la mort"),
    "alias.field.life_and_death": ("", "vie et mort"),
    "help.options.life_and_death": (
        "What d20 + CON gives at 0 HP: rows with rising bounds, the last without one. Ours is a stand-in: "
        "as a command, dead:5,scarred:8,dying:15,conscious.",
        "Ce que donne d20 + CON à 0 PV : des lignes aux bornes croissantes, la dernière sans borne. La nôtre est une "
        "table de substitution : en commande, mort:5,cicatrice:8,mourant:15,conscient.",
    ),
    "field.outcome": ("Outcome", "Issue"),
    "alias.field.outcome": ("result", "résultat"),
    "field.up_to": ("Up to", "Jusqu'à"),
    "help.field.up_to": ("Empty on the last row.", "Vide sur la dernière ligne."),
    "field.one_wound_a_blow": ("One wound a blow", "Une blessure par coup"),
    "help.options.one_wound_a_blow": (
        "A blow that wounds by the threshold gives no second wound by the table of life and death.",
        "Un coup qui blesse par le seuil ne donne pas de seconde blessure par la table de la vie et de la mort.",
    ),
    "field.temporary_hours": ("Hours of temporary damage", "Heures des dégâts temporaires"),
    "help.options.temporary_hours": (
        "How many hours after it last rose temporary damage goes.",
        "Combien d'heures après leur dernière hausse les dégâts temporaires s'effacent.",
    ),
    "field.exhaustion_penalty": ("Exhaustion penalty", "Malus d'épuisement"),
    "help.options.exhaustion_penalty": (
        "What the exhausted lose on all tests: −5 (or yes) as for fatigue, 0 (or no) for nothing.",
        "Ce qu'un personnage épuisé perd à tous ses tests : −5 (ou oui) comme pour la fatigue, 0 (ou non) pour rien.",
    ),
    "field.initiative_each_round": ("Initiative rolled each round", "Initiative lancée à chaque tour"),
    "help.options.initiative_each_round": (
        "Initiative is the score + 1d6, rolled again at each round. Otherwise it is the score alone.",
        "L'initiative vaut le score + 1d6, relancé à chaque tour. Sinon, c'est le score seul.",
    ),
    "fate.total": ("d20 + CON", "d20 + CON"),
    "fate.con": ("CON {con:+}", "CON {con:+}"),
    "fate.stand_in": (
        "This table is a stand-in, not the game's own. Enter yours if you have it.",
        "Cette table est une table de substitution, pas celle du jeu. Saisissez la vôtre si vous l'avez.",
    ),
    "totals.any": ("any", "tout total"),
    "totals.at_most": ("{high} or less", "{high} ou moins"),
    "totals.from_to": ("{low} to {high}", "{low} à {high}"),
    "totals.at_least": ("{low} or more", "{low} ou plus"),
}

_CONDITIONS = {
    **RECORDS.words,
    "value.acid": ("acid", "acide"),
    "value.bleeding": ("bleeding", "saignement"),
    "alias.value.bleeding": ("bleed", "saigne|hémorragie"),
    "value.burning": ("burning", "brûlure"),
    "alias.value.burning": ("burn|fire", "feu|en feu|brûle"),
    "value.poison_minor": ("minor poison", "poison mineur"),
    "value.poison_medium": ("medium poison", "poison intermédiaire"),
    "alias.value.poison_medium": ("", "poison moyen"),
    "value.poison_major": ("major poison", "poison majeur"),
}

# What follows "is" in a sentence: a condition's name, unless that is a noun.
_BEING = {code.replace("value.", "is."): names for code, names in _CONDITIONS.items() if code.startswith("value.")} | {
    "is.burning": ("on fire", "en feu"),
    "is.poison_minor": ("under a minor poison", "sous l'effet d'un poison mineur"),
    "is.poison_medium": ("under a medium poison", "sous l'effet d'un poison intermédiaire"),
    "is.poison_major": ("under a major poison", "sous l'effet d'un poison majeur"),
}

_AILMENTS = {
    "field.harm.temporary": ("Temporary damage", "Dégâts temporaires"),
    "field.harm.acid": ("Metal armour eaten", "Armure métallique rongée"),
    "field.at_dawn": ("At each failed dawn test", "À chaque test raté à l'aube"),
    "help.harm.at_dawn": (
        "For a disease, as it takes hold: from then on, its temporary damage each time that the CON test fails.",
        "Pour une maladie, quand elle se déclare : dès lors, ses dégâts temporaires à chaque test de CON raté.",
    ),
    "field.acid": ("Acid", "Acide"),
    "value.grave": ("grave disease", "maladie grave"),
    "value.nameless_disease": ("nameless disease", "maladie sans nom"),
    "value.physical_d14": ("d14 for physical tests", "d14 aux tests physiques"),
    "value.mental_d14": ("d14 for mental tests", "d14 aux tests mentaux"),
}

_BANS = {
    "cannot.act": ("no action", "aucune action"),
    "cannot.move": ("no move", "aucun déplacement"),
    "cannot.move_and_attack": ("one attack or one move", "une attaque ou un mouvement"),
    "cannot.shoot": ("no ranged attack", "pas d'attaque à distance"),
    "cannot.cast": ("no spells", "aucun sort"),
    "cannot.defend": ("attacks on them hit, and are critical", "toute attaque subie touche, et est critique"),
}
_BANS_AS_TAGS = {code.replace("cannot.", "value.cannot_"): names for code, names in _BANS.items()}

_VALUES = {
    "value.scarred": ("dying and scarred", "mourant{e} avec cicatrice"),
    "alias.value.scarred": ("scar", "cicatrice|séquelle"),
    "value.conscious": ("conscious", "conscient{e}"),
    "value.initiative": ("initiative", "initiative"),
    "value.situation": ("situation", "situation"),
    "value.str": ("STR", "FOR"),
    "alias.value.str": ("strength", "force"),
    "value.dex": ("DEX", "DEX"),
    "alias.value.dex": ("dexterity", "dextérité"),
    "value.con": ("CON", "CON"),
    "alias.value.con": ("constitution", ""),
    "value.int": ("INT", "INT"),
    "alias.value.int": ("intelligence", ""),
    "value.per": ("PER", "PER"),
    "alias.value.per": ("perception|WIS", "SAG|sagesse"),
    "value.cha": ("CHA", "CHA"),
    "alias.value.cha": ("charisma", "charisme"),
}

_CARD = {
    "card.die.all": ("Die", "Dé"),
    "card.die.physical": ("Physical", "Physique"),
    "card.die.mental": ("Mental", "Mental"),
    "card.defense": ("DEF", "DEF"),
    "card.threshold": ("Threshold", "Seuil"),
    "card.tests": ("Tests", "Tests"),
    "card.attack": ("Attack", "Attaque"),
    "card.initiative": ("Init", "Init"),
    "card.dying": ("to stabilise", "à stabiliser"),
    "card.dealing": ("{what} {damage}", "{what} {damage}"),
    "card.diseased": ("diseased {damage}", "malade {damage}"),
    "card.minor_disease": ("{disease} {damage}", "{disease} {damage}"),
    "card.grave_disease": ("{disease} (grave) {damage}", "{disease} (grave) {damage}"),
    "card.cannot_mend": ("cannot mend unaided", "ne guérit pas sans aide"),
    "card.scars": ("{n:scar|scars}: {scars:@value}", "{n:cicatrice|cicatrices} : {scars:@value}"),
}

LABELS: kit.Words = {
    "title": ("Anderia", "Anderia"),
    "about": (
        "Fantasy with a d20, a cousin of Chroniques Oubliées: hit points, serious wounds, bleeding and fevers.",
        "Fantasy au d20, cousine de Chroniques Oubliées : points de vie, blessures graves, saignements et fièvres.",
    ),
    "credit": (
        "An unofficial aid for Anderia (anderia.banditlair.com), a cousin of Chroniques Oubliées.",
        "Aide de jeu non officielle pour Anderia (anderia.banditlair.com), cousin de Chroniques Oubliées.",
    ),
    "unit.round": ("{n:#round|rounds}", "{n:#tour|tours}"),
    **_ACTIONS,
    **_SHEET,
    **_STATUS,
    **_ARGUMENTS,
    **_OPTIONS,
    **_CONDITIONS,
    **_BEING,
    **_AILMENTS,
    **_BANS,
    **_BANS_AS_TAGS,
    **_VALUES,
    **_CARD,
    "field.tests": ("Tests", "Tests"),
    "field.attack": ("Attack", "Attaque"),
    "alias.field.initiative": ("init", "init"),
    "help.add.initiative": ("By default, 10 + 2 × DEX.", "Par défaut, 10 + 2 × DEX."),
}
