"""The words of what hangs on a character's own turn, and of sources and their concentration."""

from veilleur.base.errors import Words

# The arguments of `GivingAction`, each with its label and its help.
_ARGUMENTS = {
    "until": (
        ("Ends at", "Cesse en"),
        (
            "In place of a duration: the next turn, and not one that is under way.",
            "Au lieu d'une durée : le prochain tour, et non celui qui est en cours.",
        ),
    ),
    "turn_of": (("Whose turn", "Tour de"), ("Left out, the bearer's.", "Par défaut, celui du porteur.")),
    "at": (
        ("Acts at", "Agit en"),
        (
            "In place of an interval: it acts with the bearer's turn.",
            "Au lieu d'un intervalle : il agit au tour du porteur.",
        ),
    ),
    "by": (("Source", "Source"), ("Whom it comes from.", "De qui il vient.")),
    "concentration": (
        ("Concentration", "Concentration"),
        (
            "It ends on everyone when its source stops concentrating.",
            "Il cesse pour tous quand sa source perd sa concentration.",
        ),
    ),
    "spell": (
        ("Spell", "Sort"),
        (
            "What the source concentrates on, if that has another name.",
            "Ce sur quoi la source se concentre, si le nom diffère.",
        ),
    ),
}


def _words_of_arguments(action: str) -> Words:
    words = {f"field.{action}.{key}": label for key, (label, _) in _ARGUMENTS.items()}
    return words | {f"help.{action}.{key}": explanation for key, (_, explanation) in _ARGUMENTS.items()}


WORDS: Words = {
    **_words_of_arguments("effect"),
    **_words_of_arguments("afflict"),
    "field.concentration": ("Concentration", "Concentration"),
    "value.turn_start": ("start of turn", "début de tour"),
    "value.turn_end": ("end of turn", "fin de tour"),
    "alias.value.turn_start": ("", "début du tour"),
    "alias.value.turn_end": ("", "fin du tour"),
    "alias.field.afflict.until": ("", "jusqu'à|jusqu'à la|jusqu'au"),
    "alias.field.effect.until": ("", "jusqu'à|jusqu'à la|jusqu'au"),
    "action.end_concentration": ("End concentration", "Fin de concentration"),
    "help.end_concentration": (
        "End what someone concentrates on, for all who bear it.",
        "Met fin à ce sur quoi quelqu'un se concentre, pour tous ceux qui le portent.",
    ),
    "event.until_turn_start": (
        "It lasts until {whose} starts their next turn.",
        "Cela dure jusqu'à ce que {whose} commence son prochain tour.",
    ),
    "event.until_turn_end": (
        "It lasts until {whose} ends their next turn.",
        "Cela dure jusqu'à ce que {whose} finisse son prochain tour.",
    ),
    "event.effect_goes_on_until": ("“{name}” goes on for {who}.", "« {name} » continue pour {who}."),
    "event.concentrates": ("{who} concentrates on “{name}”.", "{who} se concentre sur « {name} »."),
    "event.concentration_ended": (
        "{who} no longer concentrates on “{name}”.",
        "{who} ne se concentre plus sur « {name} ».",
    ),
    "event.not_concentrating": ("{who} was concentrating on nothing.", "{who} ne se concentrait sur rien."),
    "tag.concentration": ("Concentration: {name}", "Concentration : {name}"),
    "tag.source": ("{label} ({name})", "{label} ({name})"),
    "tag.held_by": ("held by {name}", "maintenu par {name}"),
    "tag.until_turn_start": ("until their turn", "jusqu'à son tour"),
    "tag.until_turn_end": ("until their turn ends", "jusqu'à la fin de son tour"),
    "tag.until_turn_start_of": ("until {name} acts", "jusqu'à ce que {name} joue"),
    "tag.until_turn_end_of": ("until {name} has acted", "jusqu'à ce que {name} ait joué"),
    "tag.until_soon": ("about a round", "environ un round"),
    "error.for_or_turn": (
        "it is given both a duration and a turn to end with; keep one.",
        "une durée et un tour sont donnés pour sa fin ; n'en gardez qu'un.",
    ),
    "error.every_or_at": (
        "it is given both an interval and a turn to come back with; keep one.",
        "un intervalle et un tour sont donnés pour son retour ; n'en gardez qu'un.",
    ),
    "error.at_needs_each": (
        "it has nothing to do at each turn; say what it does each time, or leave the turn out.",
        "il n'a rien à faire à chaque tour ; dites ce qu'il fait chaque fois, ou ne donnez pas de tour.",
    ),
    "error.turn_of_needs_until": (
        "someone's turn is named, but not whether it ends at its start or at its end; choose one.",
        "le tour de quelqu'un est donné, sans dire s'il cesse à son début ou à sa fin ; choisissez.",
    ),
    "error.concentration_needs_source": (
        "nobody is there to concentrate on it; name its source.",
        "personne ne se concentre dessus ; indiquez sa source.",
    ),
    "error.cannot_concentrate": (
        "{who} is in no state to concentrate; name another source, or end what stops them.",
        "{who} n'est pas en état de se concentrer ; indiquez une autre source, ou levez ce qui l'en empêche.",
    ),
    "error.spell_needs_concentration": (
        "a spell is named only for a concentration; ask for one, or leave the spell out.",
        "un sort ne se nomme que pour une concentration ; demandez-la, ou ne donnez pas de sort.",
    ),
    "error.concentration_in_effect": (
        "an effect's own step cannot begin a concentration; give it as an action of its own.",
        "une commande d'un effet ne peut pas commencer une concentration ; donnez-la comme une action à part.",
    ),
}
