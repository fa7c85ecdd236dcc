"""The game's own words. A pool's name is a value, `{gauge:gauge}`, and never a key."""

from veilleur import kit

WORDS: kit.Words = {
    "title": ("Simple game", "Jeu simple"),
    "about": (
        "For any other game: up to four pools of points that you name. You apply your own rules.",
        "Pour tout autre jeu : jusqu'à quatre jauges que vous nommez. Vous appliquez vos propres règles.",
    ),
    "credit": (
        "It holds no game's rules. Chroniques Oubliées, whose stat blocks it reads, belongs to Black Book Éditions.",
        "Il ne contient les règles d'aucun jeu. Chroniques Oubliées, dont il lit les blocs, appartient à Black Book "
        "Éditions.",
    ),
    "feared": ("goes down", "tombe"),
    "risk": ("Risk of going down", "Risque de tomber"),
    # The sheet and the status
    "field.max": ("Maximum", "Maximum"),
    "field.max.each": ("Max {gauge}", "{gauge} max"),
    "alias.field.max.each": ("maximum {gauge}", "{gauge} maximum"),
    "help.field.max": (
        "Each pool's name gives its own, as in “hp 12 mana 4”. A pool that is left out is not theirs.",
        "Le nom de chaque jauge donne le sien, comme dans « pv 12 mana 4 ». Une jauge omise n'est pas la sienne.",
    ),
    "page.help.field.max": (
        "Leave empty a pool that this character does not have.",
        "Laissez vide une jauge que ce personnage n'a pas.",
    ),
    "field.gauges": ("Pools", "Jauges"),
    "field.add.gauges": ("Points left", "Points restants"),
    "field.edit.gauges": ("Points left", "Points restants"),
    "help.add.gauges": ("Left out: the maximum.", "Par défaut : le maximum."),
    "field.gauge": ("Pool", "Jauge"),
    "field.defense": ("Defense", "Défense"),
    "alias.field.defense": ("defence|AC|armor class|armour class", "DEF|CA|classe d'armure"),
    "alias.field.initiative": ("init", ""),
    "field.resting": ("Resting", "Au repos"),
    "field.save_dice": ("Dice of the save", "Dés du jet de résistance"),
    "help.field.gauge": ("Left out: the first.", "Par défaut : la première."),
    "value.down": ("down", "hors de combat"),
    "alias.value.down": ("", "à terre"),
    "value.initiative": ("initiative", "initiative"),
    "card.defense": ("Def", "Déf"),
    "card.initiative": ("Init", "Init"),
    "card.rest": ("night's rest", "nuit de repos"),
    # The house rules
    "help.options.gauges": (
        "At 0 in the first, a hero is down and a foe dead. Write over a name to rename a pool, or wipe it to put the "
        "pool away: everyone keeps their figures.",
        "À 0 dans la première, un héros est hors de combat et un adversaire mort. Récrivez un nom pour renommer la "
        "jauge, effacez-le pour la ranger : chacun garde ses chiffres.",
    ),
    "field.night": ("A night's rest gives back", "Une nuit de repos rend"),
    "alias.field.night": ("", "nuit"),
    "field.night.each": ("{gauge} a night", "{gauge} par nuit"),
    "alias.field.night.each": ("night {gauge}", "nuit {gauge}"),
    "help.options.night": (
        "A number, dice such as 1d8, or “all”. Left empty: nothing.",
        "Un nombre, des dés comme 1d8, ou « tout ». Laissé vide : rien.",
    ),
    "value.all": ("all", "tout"),
    "alias.value.all": ("everything|full", "tous|toute|toutes"),
    "field.initiative_dice": ("Initiative dice", "Dés d'initiative"),
    "help.options.initiative_dice": (
        "They are added to each one's initiative, as 1d20 or 1d6 would be. Left empty: nothing is rolled.",
        "Ils s'ajoutent à l'initiative de chacun, par exemple 1d20 ou 1d6. Laissé vide : rien n'est lancé.",
    ),
    "field.former_names": ("Former names", "Anciens noms"),
    "field.former_names.each": ("{gauge} is now", "{gauge} devient"),
    "help.options.former_names": (
        "Veilleur keeps them, so that your presets and ailments still find a pool that was renamed.",
        "Veilleur les garde, pour que vos modèles et vos maux retrouvent une jauge renommée.",
    ),
    # Actions
    "help.damage": (
        "Take points off a pool: a blow, a fright, a spell that is paid for.",
        "Retire des points d'une jauge : un coup, une frayeur, un sort à payer.",
    ),
    "alias.action.damage": ("hit|hurt|dmg|lose", "dégât|dommages|coup|frapper|blesser|dm|perdre"),
    "help.heal": ("Give points back to a pool.", "Rend des points à une jauge."),
    "action.rest": ("Night's rest", "Nuit de repos"),
    "alias.action.rest": ("sleep", "repos|reposer|dormir"),
    "help.rest": (
        "Eight hours, which then give back what the house rules say.",
        "Huit heures, qui rendent ensuite ce que disent les règles maison.",
    ),
    "action.wake": ("Wake", "Réveiller"),
    "help.wake": ("End a rest early, with no benefit.", "Met fin à un repos avant l'heure, sans aucun bénéfice."),
    "remedy.heal": ("healing", "soins"),
    "guess.hit_points": ("Points given back", "Points rendus"),
    # Questions and the journal
    "ask.loss": ("{gauge:gauge} lost by {who:and}", "Perte en {gauge:gauge} pour {who:and}"),
    "ask.gain": ("{gauge:gauge} regained by {who:and}", "Gain en {gauge:gauge} pour {who:and}"),
    "ask.night": ("{gauge:gauge} that the night gives {who}", "Ce que la nuit rend en {gauge:gauge} à {who}"),
    "event.unharmed": ("{who} loses nothing.", "{who} ne perd rien."),
    "event.drained": ("{who} loses {amount} {gauge:gauge}.", "{who} perd {amount} en {gauge:gauge}."),
    "event.emptied": ("{who} has no {gauge:gauge} left.", "{who} n'a plus rien en {gauge:gauge}."),
    "event.falls": ("{who} is down.", "{who} est hors de combat."),
    "event.gets_up": ("{who} is up again.", "{who} se relève."),
    "event.regains": ("{who} regains {amount} {gauge:gauge}.", "{who} regagne {amount} en {gauge:gauge}."),
    "event.already_full": (
        "{who} is at full {gauge:gauge} already.",
        "{who} est déjà à son maximum en {gauge:gauge}.",
    ),
    "event.rests": ("{who} lies down for the night.", "{who} se couche pour la nuit."),
    "event.rested": ("{who} has had a night's rest.", "{who} achève sa nuit de repos."),
    "event.rest_cut_short": ("{who} cuts a rest short, with no benefit.", "{who} écourte son repos, sans bénéfice."),
    "event.not_resting": ("{who} is not resting.", "{who} n'est pas au repos."),
    "due.rest": ("end of the night's rest", "fin de la nuit de repos"),
    # Refusals
    "error.no_gauge": ("there must be at least one pool; name it.", "il faut au moins une jauge ; nommez-la."),
    "error.gauge_named_twice": (
        "two pools are called “{name}”; give each a name of its own.",
        "deux jauges s'appellent « {name} » ; donnez à chacune son nom.",
    ),
    "error.lacks_gauge": (
        "{who} has no pool “{gauge:gauge}”; choose another, or give it a maximum on their sheet.",
        "{who} n'a pas de jauge « {gauge:gauge} » ; choisissez-en une autre, ou donnez-lui un maximum sur sa fiche.",
    ),
    "error.gauge_removed": (
        "the pool “{gauge:gauge}” was put away; choose another, or name it again in the house rules.",
        "la jauge « {gauge:gauge} » a été rangée ; choisissez-en une autre, ou remettez-la dans les règles maison.",
    ),
    "error.gauge_has_no_max": (
        "the pool “{gauge:gauge}” has no maximum; give it one too.",
        "la jauge « {gauge:gauge} » n'a pas de maximum ; donnez-le aussi.",
    ),
    "error.above_max": (
        "{left} {gauge:gauge} is above the maximum of {most}; give fewer, or raise the maximum.",
        "{left} en {gauge:gauge} dépasse le maximum de {most} ; donnez-en moins, ou relevez le maximum.",
    ),
    "error.state_contradicted": (
        "{who} cannot be {state:@value} with these figures: one is down at 0 in the first pool, and only then.",
        "{who} ne peut pas être {state:@value} avec ces chiffres : on est hors de combat à 0 dans la première jauge, "
        "et seulement alors.",
    ),
}
