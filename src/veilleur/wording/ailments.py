"""The words of ailments: their course, and the form in which the GM writes their own."""

from veilleur.base.errors import Words

# The keys of a record, each with its label and its help.
_KEYS = {
    "name": (("Name", "Nom"), None),
    "kind": (
        ("Kind", "Nature"),
        (
            "Doses of a poison run side by side. A disease, a curse or a hazard is caught only once.",
            "Les doses d'un poison se cumulent. Une maladie, une malédiction ou un danger ne se prend qu'une fois.",
        ),
    ),
    "note": (
        ("Reminder", "Rappel"),
        ("A few words for its tag on the card.", "Quelques mots pour son étiquette sur la carte."),
    ),
    "save": (("Save", "Jet de résistance"), None),
    "save_dice": (
        ("Or plain dice", "Ou des dés simples"),
        ("Such as 1d20+2, or 1d100.", "Par exemple 1d20+2, ou 1d100."),
    ),
    "at_most": (("Made at or under the difficulty", "Réussi si les dés ne dépassent pas la difficulté"), None),
    "dc": (("Difficulty", "Difficulté"), None),
    "first_save": (("A success on meeting it", "Une réussite au contact"), None),
    "delay": (
        ("Delay", "Délai"),
        ("Before it takes hold: 10 min, or 1d3 days.", "Avant qu'il se déclare : 10 min, ou 1d3 jours."),
    ),
    "harm": (("Harm as it takes hold", "Effet quand il se déclare"), None),
    "every": (
        ("Comes back after", "Revient au bout de"),
        ("Again and again: 1 round, 1 h or 1 day.", "Encore et encore : 1 round, 1 h ou 1 jour."),
    ),
    "first_at": (
        ("The first time at", "La première fois à"),
        ("A time of day, if it waits for one.", "Une heure de la journée, s'il en attend une."),
    ),
    "at": (
        ("Or with the bearer's turn", "Ou au tour du porteur"),
        ("As each of their turns starts, or ends.", "Au début, ou à la fin, de chacun de ses tours."),
    ),
    "spreads": (
        ("It spreads", "Contagieux"),
        (
            "Each time, those who are with the bearer are exposed.",
            "À chaque fois, ceux qui accompagnent le porteur y sont exposés.",
        ),
    ),
    "beat_save": (("A save each time", "Jet à chaque fois"), None),
    "beat_dc": (("Its difficulty, if another", "Sa difficulté, si elle diffère"), None),
    "dc_rise": (("It rises each time by", "Elle monte à chaque fois de"), None),
    "repeats": (("The same harm each time", "Le même effet à chaque fois"), None),
    "each": (
        ("Another harm each time", "Un autre effet à chaque fois"),
        ("It is done unless the save is made.", "Il a lieu sauf si le jet est réussi."),
    ),
    "visible": (
        ("Anyone can see it", "Cela se voit"),
        (
            "Once it has taken hold, all the players and the shared screen are shown it, unless it is secret.",
            "Une fois déclaré, tous les joueurs et l'écran partagé le voient, sauf s'il est secret.",
        ),
    ),
    "modify": (("Bonuses and penalties", "Bonus et malus"), None),
    "conditions": (("Conditions that it gives", "États qu'il donne"), None),
    "resist": (("Resistance to", "Résistance à"), None),
    "advantage": (("Advantage on", "Avantage à"), None),
    "disadvantage": (("Disadvantage on", "Désavantage à"), None),
    "tags": (("Particulars", "Particularités"), None),
    "for": (
        ("Lasts", "Dure"),
        ("Left empty, until something ends it.", "Vide : jusqu'à ce que quelque chose y mette fin."),
    ),
    "beats": (("Comes back so many times", "Revient ce nombre de fois"), None),
    "successes": (("Ends after so many successes", "Finit après ce nombre de réussites"), None),
    "in_a_row": (("Successes in a row", "Réussites de suite"), None),
    "ends_with_rest": (("Ends with a rest", "Finit avec un repos"), None),
    "then": (
        ("Harm at its end", "Effet à sa fin"),
        ("However it ends, but for death.", "Quelle que soit sa fin, sauf la mort."),
    ),
}


def _words_of_keys(action: str) -> Words:
    words = {f"field.{action}.{key}": label for key, (label, _) in _KEYS.items()}
    return words | {f"help.{action}.{key}": explanation for key, (_, explanation) in _KEYS.items() if explanation}


WORDS: Words = {
    **_words_of_keys("define_ailment"),
    **_words_of_keys("own_ailment"),
    "action.ailment": ("Ailment", "Exposer à un mal"),
    "alias.action.ailment": ("catch", "mal|contracter"),
    "help.ailment": (
        "Expose someone to one of the game's ailments, or to one of yours.",
        "Expose quelqu'un à un mal du jeu, ou à l'un des vôtres.",
    ),
    "field.ailment.name": ("Ailment", "Mal"),
    "action.own_ailment": ("Your ailment", "Votre mal"),
    "help.own_ailment": (
        "Expose someone to an ailment that you describe.",
        "Expose quelqu'un à un mal que vous décrivez.",
    ),
    "action.define_ailment": ("Write an ailment", "Écrire un mal"),
    "alias.action.define_ailment": ("", "définir un mal"),
    "help.define_ailment": (
        "Write a condition, a poison, a disease, a curse or a hazard of your own. It is kept with the house rules.",
        "Écrit un état, un poison, une maladie, une malédiction ou un danger à vous. Il est gardé avec les règles maison.",
    ),
    "action.end_ailment": ("End an ailment", "Lever un mal"),
    "help.end_ailment": ("End an ailment now, by its name.", "Met fin à un mal, par son nom."),
    "field.ailments": ("Ailments", "Maux"),
    "value.condition": ("condition", "état"),
    "value.poison": ("poison", "poison"),
    "value.disease": ("disease", "maladie"),
    "value.curse": ("curse", "malédiction"),
    "value.hazard": ("hazard", "danger"),
    "value.avoids": ("avoids it", "l'évite"),
    "value.spares": ("spares the first harm", "épargne le premier effet"),
    "value.not_rolled": ("is not rolled for", "ne se tente pas"),
    "ask.ailment_save": ("Save of {who} against “{name}”", "Jet de {who} contre « {name} »"),
    "ask.ailment_beat_save": ("New save of {who} against “{name}”", "Nouveau jet de {who} contre « {name} »"),
    "ask.ailment_delay": ("Delay of “{name}” for {who}", "Délai de « {name} » pour {who}"),
    "event.ailment_resisted": ("{who} resists.", "{who} résiste."),
    "event.ailment_had_already": ("{who} has “{name}” already.", "{who} a déjà « {name} »."),
    "event.ailment_lies_dormant": (
        "{who} has caught “{name}”, which breaks out in {seconds:duration}.",
        "{who} a contracté « {name} », qui se déclarera dans {seconds:duration}.",
    ),
    "event.ailment_breaks_out": ("In {who}, “{name}” breaks out.", "Chez {who}, « {name} » se déclare."),
    "event.ailment_gained": ("{who} is affected by “{name}”.", "{who} est sous le coup de « {name} »."),
    "event.ailment_gained_for": (
        "{who} is affected by “{name}” for {seconds:duration}.",
        "{who} est sous le coup de « {name} » pour {seconds:duration}.",
    ),
    "event.ailment_recedes": (
        "{who} resists: {successes:#success|successes} of {needed}.",
        "{who} résiste : {successes:#réussite|réussites} sur {needed}.",
    ),
    "event.ailment_ended": ("{who} is rid of “{name}”.", "{who} est débarrassé{e} de « {name} »."),
    "event.condition_gained": ("{who} is {name}.", "{who} est {name}."),
    "event.condition_gained_for": (
        "{who} is {name} for {seconds:duration}.",
        "{who} est {name} pour {seconds:duration}.",
    ),
    "event.condition_ended": ("{who} is no longer {name}.", "{who} n'est plus {name}."),
    "due.ailment_breaks_out": ("“{name}” breaks out", "« {name} » se déclare"),
    "due.ailment_save": ("save against “{name}”", "jet contre « {name} »"),
    "due.condition_over": ("no longer {name}", "n'est plus {name}"),
    "event.ailment_spreads": ("{who} is exposed to “{name}”.", "{who} est exposé{e} à « {name} »."),
    "tag.treated": ("treated, {bonus:+}", "traité, {bonus:+}"),
    "tag.dormant": ("not broken out yet", "pas encore déclaré"),
    "tag.successes": ("successes: {successes} of {needed}", "réussites : {successes} sur {needed}"),
    "error.ailment_needs_save": (
        "a difficulty and successes need a save; choose one, or leave them empty.",
        "une difficulté et des réussites demandent un jet de résistance ; choisissez-en un, ou laissez-les vides.",
    ),
    "error.ailment_key_without_record": (
        "“{key}” belongs to no record; put it under a line such as [bog_cough].",
        "« {key} » n'appartient à aucun mal ; placez-le sous une ligne comme [toux_grasse].",
    ),
    "error.ailment_id_taken": (
        "{file} has a record of that id already; choose another id.",
        "{file} a déjà un mal de cet identifiant ; choisissez-en un autre.",
    ),
    "error.ailment_needs_both_languages": (
        '“{key}” takes two texts; write {key} = ["in English", "in French"].',
        '« {key} » demande deux textes ; écrivez {key} = ["en anglais", "en français"].',
    ),
    "error.ailment_needs_dc": (
        "the save has no difficulty; give one.",
        "le jet de résistance n'a pas de difficulté ; donnez-en une.",
    ),
    "error.ailment_has_two_saves": (
        "a save and plain dice are both given; keep one.",
        "un jet de résistance et des dés simples sont donnés ; n'en gardez qu'un.",
    ),
    "error.ailment_save_dice": (
        "“{text}” cannot be a save; give dice such as 1d20+2.",
        "« {text} » ne peut pas servir de jet ; donnez des dés, comme 1d20+2.",
    ),
    "error.ailment_needs_interval": (
        "it is meant to come back, but not said how often; give that time, such as 1 day.",
        "il doit revenir, mais on ne sait pas quand ; donnez cet intervalle, par exemple 1 jour.",
    ),
}
