"""The notes, the problems and the caveats of what comes from another program, and the words of its block."""

from veilleur import kit

EXPORT_WORDS: kit.Words = {
    "record.place": ("“{name}”", "« {name} »"),
    "record.unreadable": (
        "{key:@field}: nothing usable at {path}; fill it in and export again.",
        "{key:@field} : rien d'utilisable dans {path} ; renseignez-le et exportez de nouveau.",
    ),
    "record.damaged": (
        "this creature's record is damaged; export again.",
        "la fiche de cette créature est abîmée ; exportez de nouveau.",
    ),
    "record.empty_export": (
        "this export holds no creature or character of your own; save them in its library, then export again.",
        "cet export ne contient ni créature ni personnage à vous ; enregistrez-les dans sa bibliothèque, puis "
        "exportez de nouveau.",
    ),
    "record.average_scores": ("not given, and taken as 10: {keys:@field}.", "non indiqué, donc à 10 : {keys:@field}."),
    "record.no_level": ("no level is given: 1 is taken.", "aucun niveau n'est indiqué : 1 est retenu."),
    "record.no_hit_dice": (
        "no hit dice are given: a d8 for each level is taken.",
        "les dés de vie ne sont pas indiqués : un d8 par niveau est retenu.",
    ),
    "record.no_initiative": (
        "the file gives no initiative: the Dex modifier is taken.",
        "le fichier ne donne pas l'initiative : le modificateur de Dex est retenu.",
    ),
    "actor.no_creature": (
        "this is no creature (its type is “{kind}”); export a character or an NPC.",
        "ce n'est pas une créature (son type est « {kind} ») ; exportez un personnage ou un PNJ.",
    ),
    "actor.no_class": (
        "there is neither a maximum of hit points nor a class that gives one; add it in Foundry and export again.",
        "il n'a ni maximum de points de vie ni classe qui en donne ; ajoutez-le dans Foundry et exportez de nouveau.",
    ),
    "actor.no_hit_points": (
        "it has no maximum of hit points; give it one in Foundry and export again.",
        "il n'a pas de maximum de points de vie ; donnez-lui-en un dans Foundry et exportez de nouveau.",
    ),
    "actor.too_many_items": (
        "it has more than {most} items; take some off in Foundry and export again.",
        "il a plus de {most} objets ; retirez-en dans Foundry et exportez de nouveau.",
    ),
    "actor.above_maximum": (
        "the saved {saved} hit points are above the maximum of {most}, which is taken; compare with Foundry.",
        "les {saved} points de vie enregistrés dépassent le maximum de {most}, qui est retenu ; comparez avec Foundry.",
    ),
    "actor.several_worn": (
        "{names:and} are worn together: only {first} counts, as in Foundry.",
        "{names:and} sont portés ensemble : seul {first} compte, comme dans Foundry.",
    ),
    "actor.unknown_formula": (
        "the block leaves out a figure of “{name}” that only Foundry can work out ({formula}).",
        "le profil omet un chiffre de « {name} » que seul Foundry sait calculer ({formula}).",
    ),
    # A caveat has 200 characters at most, with its values.
    "caveat.uncounted": (
        "{key:@field}: {formula} is not counted ({source})",
        "{key:@field} : {formula} n'est pas compté ({source})",
    ),
    "caveat.levels_uncounted": (
        "Max HP: nothing is counted for {count:#level|levels} of {name}",
        "PV max : rien n'est compté pour {count:#niveau|niveaux} de {name}",
    ),
    "caveat.items_apart": (
        "Its armor and its attacks were in other files: export the actor from Foundry to have them",
        "Son armure et ses attaques étaient dans d'autres fichiers : exportez l'acteur depuis Foundry pour les avoir",
    ),
    "caveat.raised_maximum": (
        "Max HP: a passing {points:+} is not counted",
        "PV max : un {points:+} passager n'est pas compté",
    ),
    "caveat.passing_effect": ("Passing effect, not counted: {name}", "Effet passager, non compté : {name}"),
    "caveat.other_ac": ("AC {ac} ({cause})", "CA {ac} ({cause})"),
    "caveat.bypassed": (
        "{key:@field}: {types:@value}, except from {weapons} weapons",
        "{key:@field} : {types:@value}, sauf armes {weapons}",
    ),
    "caveat.weapon.mgc": ("magical", "magiques"),
    "caveat.weapon.sil": ("silvered", "en argent"),
    "caveat.weapon.ada": ("adamantine", "en adamantium"),
    "caveat.threshold": (
        "A hit of less than {points} damage does nothing",
        "Un coup de moins de {points} dégâts est sans effet",
    ),
    "caveat.modified": ("Damage taken {amount:+}: {types:@value}", "Dégâts subis {amount:+} : {types:@value}"),
    "caveat.all_modified": ("Damage taken {amount:+}", "Dégâts subis {amount:+}"),
    "caveat.unmodified": (
        "Damage from {weapons} weapons is taken as it is: {types:@value}",
        "Les dégâts des armes {weapons} sont subis tels quels : {types:@value}",
    ),
    "caveat.advantage": ("Advantage: {roll}", "Avantage : {roll}"),
    "caveat.disadvantage": ("Disadvantage: {roll}", "Désavantage : {roll}"),
    "caveat.ten": ("Takes 10: {roll}", "Fait 10 : {roll}"),
    "caveat.bonus": ("Bonus of {amount} ({source}): {roll}", "Bonus de {amount} ({source}) : {roll}"),
    "caveat.save": ("{ability:@field} saves", "sauvegardes de {ability:@field}"),
    "caveat.death": ("death saves", "sauvegardes contre la mort"),
    "caveat.concentration": ("saves to keep concentration", "sauvegardes de concentration"),
    "caveat.regains": ("{name}: regains {amount} {when}", "{name} : regagne {amount} {when}"),
    "caveat.period.short_rest": ("on a short rest", "par repos court"),
    "caveat.period.long_rest": ("on a long rest", "par repos long"),
    "caveat.period.day": ("each day", "par jour"),
    "caveat.period.turn": ("each turn", "par tour"),
    "caveat.recharge_assumed": (
        "{name}: the file gives no roll for its recharge, so 6 is taken",
        "{name} : le fichier ne donne pas son jet de recharge, 6 est retenu",
    ),
    "written.rating": ("CR {rating}", "FP {rating}"),
    "written.languages": ("Languages: {listed}", "Langues : {listed}"),
    "written.features": ("Features: {listed}", "Aptitudes : {listed}"),
    "written.spells": ("Spells: {listed}", "Sorts : {listed}"),
    "written.notes": ("Notes", "Notes"),
    "written.check": ("{tested} (DC {dc})", "{tested} (DD {dc})"),
    "written.heals": ("heals {dice} hp", "rend {dice} pv"),
    "written.bolsters": ("gives {dice} temporary hp", "donne {dice} pv temporaires"),
    "monster.skill.animal_handling": ("Animal Handling", "Dressage"),
    "monster.skill.intimidation": ("Intimidation", "Intimidation"),
}
