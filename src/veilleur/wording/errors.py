"""Errors: each names the cause and the mend, in one sentence."""

from veilleur.base.errors import Words

WORDS: Words = {
    "mend.nearest": ("did you mean “{word}”?", "vouliez-vous dire « {word} » ?"),
    "mend.choices": ("choose among {choices}.", "choisissez parmi {choices}."),
    "mend.none": ("there is none yet.", "il n'y en a pas encore."),
    "error.cannot_be_secret": (
        "this would show on the card of {who}, so it cannot be secret; play it openly, or keep it in your notes.",
        "cela se verrait sur la fiche de {who}, et ne peut donc pas être secret ; jouez-le ouvertement, ou gardez-le "
        "dans vos notes.",
    ),
    # Where
    "error.in_field": ("{label}: {cause}", "{label} : {cause}"),
    "error.in_step": ("step {number} ({action}): {cause}", "étape {number} ({action:action}) : {cause}"),
    "error.in_character": ("character {number}: {cause}", "personnage {number} : {cause}"),
    "error.in_file": ("in {file}, {cause}", "dans {file}, {cause}"),
    "error.in_section": ("[{section}]: {cause}", "[{section}] : {cause}"),
    # Words and names
    "error.unknown_word": ("“{text}” is not known here; {mend}", "« {text} » n'est pas connu ici ; {mend}"),
    "error.unknown_gauge": (
        "there is no pool “{text}”; this campaign has {gauges:and}.",
        "il n'y a pas de jauge « {text} » ; cette campagne a {gauges:and}.",
    ),
    "error.not_by_gauge": (
        "“{text}” cannot be read; give each pool its value, as in HP=12, Mana=4.",
        "« {text} » est illisible ; donnez à chaque jauge sa valeur, comme dans PV=12, Mana=4.",
    ),
    "error.unknown_key": ("there is no “{text}” here; {mend}", "il n'y a pas de « {text} » ici ; {mend}"),
    "error.key_of_others": (
        "{cause} These commands take it: {actions}.",
        "{cause} Ces commandes l'acceptent : {actions}.",
    ),
    "error.unknown_action": ("there is no command “{text}”; {mend}", "il n'y a pas de commande « {text} » ; {mend}"),
    "error.unknown_character": ("nobody is called “{text}”; {mend}", "personne ne s'appelle « {text} » ; {mend}"),
    "error.unknown_preset": ("no preset is called “{text}”; {mend}", "aucun modèle ne s'appelle « {text} » ; {mend}"),
    "error.unknown_language": (
        "the language “{text}” is not known; {mend}",
        "la langue « {text} » est inconnue ; {mend}",
    ),
    "error.unknown_ruleset": (
        "the rule set “{text}” is not installed; {mend}",
        "le jeu « {text} » n'est pas installé ; {mend}",
    ),
    "error.ambiguous_name": (
        "“{text}” could be {candidates}; type more of the name.",
        "« {text} » peut désigner {candidates} ; précisez le nom.",
    ),
    "error.name_taken": (
        "“{name}” is already taken; choose another name.",
        "« {name} » est déjà pris ; choisissez un autre nom.",
    ),
    "error.named_twice": ("{who} is named twice; name them once.", "{who} est nommé deux fois ; une seule suffit."),
    "error.given_twice": ("“{key}” is given twice; keep one.", "« {key} » est donné deux fois ; n'en gardez qu'un."),
    "error.missing": (
        "“{label}” is missing; fill it in, or give “{key}” in the command.",
        "le champ « {label} » est vide ; remplissez-le, ou donnez « {key} » dans la commande.",
    ),
    "error.empty": ("nothing is given; give a value.", "rien n'est indiqué ; donnez une valeur."),
    "error.unclosed_quote": ("a quotation mark is not closed; close it.", "un guillemet n'est pas fermé ; fermez-le."),
    "error.value_missing": (
        "“{key}” has no value; give one after it.",
        "« {key} » n'a pas de valeur ; donnez-en une à sa suite.",
    ),
    "error.word_left_over": (
        "“{text}” is one word too many; take it out, or put a name of several words in quotes.",
        "« {text} » est en trop ; retirez-le, ou mettez entre guillemets un nom en plusieurs mots.",
    ),
    # Values
    "error.not_a_number": (
        "“{text}” is not a whole number; type one such as 3.",
        "« {text} » n'est pas un nombre entier ; tapez par exemple 3.",
    ),
    "error.not_a_flag": (
        "“{text}” is neither yes nor no; type one of them.",
        "« {text} » n'est ni oui ni non ; tapez l'un des deux.",
    ),
    "error.not_a_text": (
        "“{text}” is not a text; put it in quotes.",
        "« {text} » n'est pas un texte ; mettez-le entre guillemets.",
    ),
    "error.not_a_record": (
        "“{text}” cannot be read; write key=value pairs, with {keys}.",
        "« {text} » est illisible ; écrivez des paires clé=valeur, avec {keys}.",
    ),
    "error.not_a_map": ("“{text}” cannot be read; write Name=1.", "« {text} » est illisible ; écrivez Nom=1."),
    "error.out_of_range": (
        "{value} is out of range; give from {low} to {high}.",
        "{value} est hors limites ; donnez de {low} à {high}.",
    ),
    "error.not_among": (
        "{value} is not possible; choose among {choices}.",
        "{value} est impossible ; choisissez parmi {choices}.",
    ),
    "error.too_long": (
        "the text is too long; keep to {most} characters.",
        "le texte est trop long ; restez sous {most} caractères.",
    ),
    "error.too_many": ("there are too many; keep to {most}.", "il y en a trop ; limitez-vous à {most}."),
    "error.too_few": (
        "there are too few; give at least {least}.",
        "il n'y en a pas assez ; donnez-en au moins {least}.",
    ),
    "error.control_character": (
        "“{text}” holds an invisible control character; type it again without.",
        "« {text} » contient un caractère de contrôle invisible ; retapez-le sans.",
    ),
    "error.bad_dice": (
        "“{text}” is neither a number nor dice; type for instance 7 or 1d6+2.",
        "« {text} » n'est ni un nombre ni des dés ; tapez par exemple 7 ou 1d6+2.",
    ),
    "error.bad_die": (
        "“{text}” has an impossible die; use at least one die, of 1 to {most} sides.",
        "« {text} » contient un dé impossible ; lancez au moins un dé, de 1 à {most} faces.",
    ),
    "error.too_many_dice": ("that is too many dice; keep to {most}.", "cela fait trop de dés ; limitez-vous à {most}."),
    "error.too_nested": (
        "there are too many brackets; nest {most} at most.",
        "il y a trop de parenthèses ; imbriquez-en {most} au plus.",
    ),
    "error.bad_duration": (
        "“{text}” is not a duration; type for instance 30s, 2r, 90min, 1h30 or 3d.",
        "« {text} » n'est pas une durée ; tapez par exemple 30s, 2 tours, 90min, 1h30 ou 3j.",
    ),
    "error.duration_too_short": (
        "the duration is too short; give at least {least:duration}.",
        "la durée est trop courte ; donnez au moins {least:duration}.",
    ),
    "error.bad_time": (
        "“{text}” is not a time of day; type for instance 06:30.",
        "« {text} » n'est pas une heure ; tapez par exemple 6h30.",
    ),
    "error.dice_or_fixed": (
        "“{text}” could be dice or days; type “{days}d{rest} {unit}” for dice, or “{days}d {rest}{unit}” for days.",
        "« {text} » peut se lire en dés ou en jours ; tapez « {days}d{rest} {unit} » pour des dés, ou « {days}j {rest}{unit} » pour des jours.",
    ),
    "error.dice_too_high": (
        "“{text}” can come to more than {high}; give less.",
        "« {text} » peut dépasser {high} ; donnez moins.",
    ),
    "error.effects_too_deep": (
        "effects give effects more than {most} deep; write the later ones apart.",
        "des effets en donnent d'autres sur plus de {most} niveaux ; notez les suivants à part.",
    ),
    "error.wait_too_long": (
        "that is too long; keep to {most} days at a time.",
        "c'est trop long ; limitez-vous à {most} jours à la fois.",
    ),
    # Actions
    "error.is_dead": (
        "{who} is dead; edit their state to bring them back, or remove them.",
        "{who} est mort{e} ; modifiez son état pour {g:le|la} ramener, ou retirez-{g:le|la}.",
    ),
    "error.nobody": (
        "there is nobody to do that to; add a character first.",
        "il n'y a personne à qui l'appliquer ; ajoutez d'abord un personnage.",
    ),
    "error.who_needed": (
        "this action needs a name; say whom it is for.",
        "cette action demande un nom ; dites à qui elle s'applique.",
    ),
    "error.for_or_until": (
        "a wait takes a duration or an end; give one of them, such as 1h.",
        "une attente demande une durée ou une fin ; donnez l'une des deux, par exemple 1h.",
    ),
    "error.nothing_due": (
        "nothing is due; wait for a duration instead.",
        "aucune échéance n'est prévue ; attendez plutôt une durée.",
    ),
    "error.nothing_to_set": (
        "no value is given; say what to change.",
        "aucune valeur n'est donnée ; dites quoi changer.",
    ),
    "error.too_many_characters": (
        "the party is full; keep to {most} characters.",
        "le groupe est complet ; limitez-vous à {most} personnages.",
    ),
    "error.too_much_due": (
        "more than {most} things fall due in that time; wait in shorter stretches.",
        "plus de {most} échéances tombent dans ce laps de temps ; attendez par tranches plus courtes.",
    ),
    "error.too_many_beats": (
        "effects such as “{name}” would act more than {most} times; wait in shorter stretches, or end them first.",
        "des effets comme « {name} » agiraient plus de {most} fois ; attendez par tranches plus courtes, "
        "ou mettez-y fin d'abord.",
    ),
    "error.bad_preset": (
        "a preset is one action of the game, without names or rolls; take them out.",
        "un modèle est une action du jeu, sans noms ni jets ; retirez-les.",
    ),
    # Rolls
    "error.impossible_roll": (
        "{dice} cannot show “{answer}”; give from {low} to {high}.",
        "{dice} ne peut pas donner « {answer} » ; donnez de {low} à {high}.",
    ),
    "error.wrong_draw_size": (
        "this draw takes {count:#gem|gems}; name as many, among {colours:@value}.",
        "ce tirage demande {count:#gemme|gemmes} ; nommez-en autant, parmi {colours:@value}.",
    ),
    "error.not_in_bag": (
        "the bag holds only {stock} of {colour:@value}; check the draw.",
        "le sac ne contient que {stock} {colour:@value} ; vérifiez le tirage.",
    ),
    "error.spend_expected": (
        "this is a choice; say how much to spend of {resources:@value}, as name=1, or 0.",
        "c'est un choix ; dites combien dépenser de {resources:@value}, comme nom=1, ou 0.",
    ),
    "error.cannot_spend": ("{resource:@value}: spend from 0 to {most}.", "{resource:@value} : dépensez de 0 à {most}."),
    "error.bare_modifier": (
        "“{text}” lacks its die; type 12{text}, or ?{text} to have it rolled.",
        "il manque le dé devant « {text} » ; tapez 12{text}, ou ?{text} pour qu'il soit lancé.",
    ),
    "error.dice_alone": (
        "that is the GM's to decide; give only what the dice show.",
        "c'est au MJ d'en décider ; donnez seulement ce que montrent les dés.",
    ),
    "error.cannot_be_replaced": (
        "{who} cannot replace this test; answer it without naming anyone.",
        "{who} ne peut pas remplacer ce test ; répondez-y sans nommer personne.",
    ),
    "error.helper_without_total": (
        "a helper's name goes alone, or with their total; give the rest along with that total.",
        "le nom de celui qui aide va seul, ou avec son total ; donnez le reste en même temps que ce total.",
    ),
    "error.no_total_asked": (
        "this question asks for no total; answer it as it is put, or name who replaces the test with “by”.",
        "cette question ne demande pas de total ; répondez-y telle quelle, ou nommez avec « par » qui remplace le test.",
    ),
    "error.bare_and_final": (
        "the total is given both bare and final; give only one of them.",
        "le total est donné à la fois brut et final ; n'en donnez qu'un.",
    ),
    "error.cannot_force": (
        "this roll has no result to force; give the dice instead.",
        "ce jet n'a pas de résultat à imposer ; donnez plutôt les dés.",
    ),
    "error.force_unused": (
        "no roll of this action can give “{result:@value}”; leave the forced result out.",
        "aucun jet de cette action ne peut donner « {result:@value} » ; retirez le résultat imposé.",
    ),
    "error.modifier_unused": (
        "this action has no test to modify; add the modifier to its dice instead, as in 1d6+2.",
        "cette action n'a pas de test à modifier ; ajoutez plutôt le modificateur aux dés, comme 1d6+2.",
    ),
    "error.plan_loses": (
        "the plan removes or renames {who}; leave that out.",
        "le plan retire ou renomme {who} ; enlevez cette étape.",
    ),
    "error.roll_missing": (
        "a roll is missing after the {used} given ({question}); add it, or ? to have it rolled.",
        "il manque un jet après {used:#donné|donnés} ({question}) ; ajoutez-le, ou ? pour qu'il soit lancé.",
    ),
    "error.rolls_left_over": (
        "{count:#roll is|rolls are} left over, as only {used} {used:was|were} needed; take the extra out.",
        "il reste {count:#jet|jets} en trop, car il en fallait {used} ; retirez le surplus.",
    ),
    "error.needs_total": (
        "this test is resolved at the table and cannot be left to chance; give its total, or a standing total.",
        "ce test se résout à la table et ne peut être laissé au hasard ; donnez son total, ou un total permanent.",
    ),
    "error.clock_not_running": (
        "the clock is not running at this question; answer it, or cancel the action.",
        "l'horloge ne tourne pas à cette question ; répondez-y, ou abandonnez l'action.",
    ),
    # Odds
    "error.plan_too_long": (
        "the plan ({plan}) can outlast {seconds:duration}; ask about a longer time.",
        "le plan ({plan}) peut dépasser {seconds:duration} ; demandez pour une durée plus longue.",
    ),
    "error.advice_too_large": (
        "that is too large to be worked out; ask about fewer characters or a shorter time.",
        "c'est trop vaste pour être calculé ; demandez pour moins de personnages ou moins de temps.",
    ),
    "error.name_or_amount": (
        "“{text}” could be a name or a part of the amount; put a space and the amount after the name, or give the amount with “{key}=”.",
        "« {text} » peut être un nom ou une partie du montant ; faites suivre le nom d'une espace et du montant, ou donnez le montant avec « {key}= ».",
    ),
    "error.face_missing": (
        "{dice} has {count} dice; give each of their faces, or their sum.",
        "{dice} compte {count} dés ; donnez chacune de leurs faces, ou leur somme.",
    ),
}
