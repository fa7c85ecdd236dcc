"""Errors: each names the cause and the mend, in one sentence."""

from veilleur.core.ruleset import Words

WORDS: Words = {
    "mend.nearest": ("did you mean “{word}”?", "vouliez-vous dire « {word} » ?"),
    "mend.choices": ("choose among {choices}.", "choisissez parmi {choices}."),
    "mend.none": ("there is none yet.", "il n'y en a pas encore."),
    # Where
    "error.in_field": ("{label}: {cause}", "{label} : {cause}"),
    "error.in_step": ("step {number} ({action}): {cause}", "étape {number} ({action}) : {cause}"),
    "error.in_character": ("character {number}: {cause}", "personnage {number} : {cause}"),
    "error.in_section": ("[{section}]: {cause}", "[{section}] : {cause}"),
    # Words and names
    "error.unknown_word": ("“{text}” is not known here; {mend}", "« {text} » n'est pas connu ici ; {mend}"),
    "error.unknown_key": ("there is no “{text}” here; {mend}", "il n'y a pas de « {text} » ici ; {mend}"),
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
    "error.missing": ("{label} is missing; give it with “{key}”.", "il manque : {label} ; donnez-le avec « {key} »."),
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
    "error.wait_too_long": (
        "that is too long; keep to {most} days at a time.",
        "c'est trop long ; limitez-vous à {most} jours à la fois.",
    ),
    # Actions
    "error.is_dead": (
        "{who} is dead; only edit and remove apply.",
        "{who} est mort{e} ; seuls modifier et retirer s'appliquent.",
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
    # The campaign
    "error.question_waiting": (
        "a question is waiting ({question}); answer it, stop the clock, or cancel the action.",
        "une question attend ({question}) ; répondez-y, arrêtez l'horloge ou abandonnez l'action.",
    ),
    "error.no_question": (
        "no question is waiting; there is nothing to do.",
        "aucune question n'attend ; il n'y a rien à faire.",
    ),
    "error.already_answered": (
        "that question is no longer waiting; look at the table again.",
        "cette question n'attend plus ; regardez à nouveau la table.",
    ),
    "error.nothing_to_undo": (
        "there is nothing to undo; this is the campaign's start.",
        "il n'y a rien à annuler ; c'est le début de la campagne.",
    ),
    "error.nothing_to_redo": (
        "there is nothing to redo; it only follows an undo.",
        "il n'y a rien à rétablir ; cela ne suit qu'une annulation.",
    ),
    "error.key_reused": (
        "that request key was used for another request; send a new one.",
        "cette clé a servi à une autre requête ; envoyez-en une nouvelle.",
    ),
    "error.no_campaign": (
        "there is no campaign at “{path}”; check the name, or create it with “veilleur new”.",
        "il n'y a pas de campagne à « {path} » ; vérifiez le nom, ou créez-la avec « veilleur nouvelle ».",
    ),
    "error.exists": (
        "“{path}” exists already; choose another name.",
        "« {path} » existe déjà ; choisissez un autre nom.",
    ),
    "error.closed": ("the campaign is closed; open it again.", "la campagne est fermée ; ouvrez-la à nouveau."),
    "error.disk_full": (
        "the disk of “{path}” is full, and nothing was changed; free some space.",
        "le disque de « {path} » est plein, et rien n'a changé ; libérez de la place.",
    ),
    "error.locked": (
        "“{path}” is locked by another program; close that, then try again.",
        "« {path} » est verrouillé par un autre programme ; fermez-le, puis réessayez.",
    ),
    "error.read_only": (
        "“{path}” or its folder is read-only; allow writing, or copy the file elsewhere.",
        "« {path} » ou son dossier est en lecture seule ; autorisez l'écriture, ou copiez le fichier ailleurs.",
    ),
    "error.not_a_campaign": (
        "“{path}” is not a Veilleur campaign; check the name, or use “veilleur restore”.",
        "« {path} » n'est pas une campagne Veilleur ; vérifiez le nom, ou tapez « veilleur restaurer ».",
    ),
    "error.damaged": (
        "“{path}” is damaged; bring back a backup with “veilleur restore”.",
        "« {path} » est abîmé ; reprenez une sauvegarde avec « veilleur restaurer ».",
    ),
    "error.newer_version": (
        "“{path}” comes from a newer Veilleur (format {version}); update Veilleur.",
        "« {path} » vient d'un Veilleur plus récent (format {version}) ; mettez Veilleur à jour.",
    ),
    "error.ruleset_missing": (
        "“{path}” needs the rule set “{ruleset}”, which is not installed; install its package.",
        "« {path} » demande le jeu « {ruleset} », qui n'est pas installé ; installez son paquet.",
    ),
    "error.no_backup": (
        "no sound backup of “{path}” was found; name the file to restore.",
        "aucune sauvegarde saine de « {path} » n'a été trouvée ; nommez le fichier à restaurer.",
    ),
    "error.in_memory": (
        "this campaign has no file; give a path to copy it to.",
        "cette campagne n'a pas de fichier ; donnez un chemin où la copier.",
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
    # Files
    "error.cannot_read": (
        "“{path}” cannot be read; check its name and its permissions.",
        "« {path} » est impossible à lire ; vérifiez son nom et ses droits.",
    ),
    "error.cannot_write": (
        "“{path}” cannot be written; check the folder, its permissions and the free space.",
        "« {path} » est impossible à écrire ; vérifiez le dossier, ses droits et la place libre.",
    ),
    "error.file_too_big": (
        "the file is too big; keep it under {most} MB.",
        "le fichier est trop gros ; restez sous {most} Mo.",
    ),
    "error.not_text": (
        "this is not a text file; save it as UTF-8 text.",
        "ce n'est pas un fichier texte ; enregistrez-le en texte UTF-8.",
    ),
    "error.bad_toml": (
        "line {line} is not valid TOML; check its quotes, brackets and equals sign, and that no key is repeated.",
        "la ligne {line} n'est pas du TOML valide ; vérifiez guillemets, crochets, signe égal et clés répétées.",
    ),
    "error.not_a_section": (
        "“{key}” has the wrong shape; see the manual's scenario page.",
        "« {key} » n'a pas la bonne forme ; voyez la page du manuel sur les scénarios.",
    ),
    "error.bad_state": (
        "the stored state is damaged; export it again.",
        "l'état enregistré est abîmé ; exportez-le à nouveau.",
    ),
    "error.not_refused": ("it was expected to be refused, and was not.", "un refus était attendu, et n'a pas eu lieu."),
    "error.unexpected": (
        "{where} is {found}, where {expected} was expected.",
        "{where} vaut {found}, au lieu de {expected} attendu.",
    ),
    "error.no_dice_in_duration": (
        "“{text}” is dice, and a fixed duration is needed here; type for instance 3r or 2h.",
        "« {text} » se lance aux dés, alors qu'il faut ici une durée fixe ; tapez par exemple 3 tours ou 2h.",
    ),
    "error.dice_or_days": (
        "“{text}” could be dice or days; for dice, type “{dice} {unit}”, with a space.",
        "« {text} » peut se lire en dés ou en jours ; pour des dés, tapez « {dice} {unit} », avec une espace.",
    ),
    "error.time_or_duration": (
        "“{text}” could be a duration or a time of day; type “{duration}”, or “until {text}”.",
        "« {text} » peut être une durée ou une heure ; tapez « {duration} », ou « jusqu'à {text} ».",
    ),
    "error.threat_range": (
        "“{text}” ends in a weapon's threat range; type only the dice, “{dice}”.",
        "« {text} » finit par la zone de critique d'une arme ; tapez seulement les dés, « {dice} ».",
    ),
    "error.negative_sum": (
        "“{text}” comes to {value}; type a number, or dice such as 3d6.",
        "« {text} » donne {value} ; tapez un nombre, ou des dés comme 3d6.",
    ),
    "error.nothing_to_change": (
        "there is no figure to move by {by:+}; give the new value, without a sign.",
        "il n'y a pas de nombre à changer de {by:+} ; donnez la nouvelle valeur, sans signe.",
    ),
    "error.change_out_of_range": (
        "{value} {by:+} is out of range; keep from {low} to {high}.",
        "{value} {by:+} sort des limites ; restez entre {low} et {high}.",
    ),
    "error.no_dead_foe": (
        "no foe is dead; to remove anyone else, name them.",
        "aucun adversaire n'est mort ; pour retirer quelqu'un d'autre, nommez-le.",
    ),
    "error.dead_only_removed": (
        "“the dead” can only be removed; for anything else, name them.",
        "« les morts » ne peuvent être que retirés ; pour le reste, nommez-les.",
    ),
    "error.preset_exists": (
        "there is already a preset “{name}”; choose another name, or that very one to replace it.",
        "il y a déjà un modèle « {name} » ; choisissez un autre nom, ou exactement celui-là pour le remplacer.",
    ),
    "error.has_left": (
        "it names someone who has left the party; take that name out.",
        "elle nomme quelqu'un qui a quitté le groupe ; retirez ce nom.",
    ),
    "error.replaced": (
        "“{path}” now holds another campaign; open it again.",
        "« {path} » contient maintenant une autre campagne ; ouvrez-la à nouveau.",
    ),
    "error.moved_on": (
        "the campaign has changed since this was shown, so nothing was done; look again.",
        "la campagne a changé depuis cet affichage, donc rien n'a été fait ; regardez à nouveau.",
    ),
    "error.no_answer_to_take_back": (
        "no answer was given in this action; undo the whole action instead.",
        "aucune réponse n'a été donnée dans cette action ; annulez plutôt l'action entière.",
    ),
    "error.answer_first": (
        "a roll is half done ({question}); answer it, then ask again.",
        "un jet est en cours ({question}) ; répondez-y, puis redemandez.",
    ),
    "error.odds_after_answer": (
        "a roll is under way; ask again once it is over.",
        "un jet est en cours ; redemandez quand il sera terminé.",
    ),
    "error.not_seated": (
        "your character is not in the party just now; ask the GM.",
        "votre personnage n'est pas dans le groupe en ce moment ; voyez avec le MJ.",
    ),
    "error.gm_only": ("that is for the GM alone; ask them.", "c'est réservé au MJ ; demandez-le-lui."),
    "error.ask_the_gm": ("that did not go through; tell the GM.", "cela n'a pas abouti ; prévenez le MJ."),
    "error.seer_busy": (
        "too many odds are being worked out; try again in a moment.",
        "trop de calculs sont en cours ; réessayez dans un instant.",
    ),
    "error.seer_failed": (
        "the odds could not be worked out; try again.",
        "les chances n'ont pas pu être calculées ; réessayez.",
    ),
    "error.ruleset_broken": (
        "the rule set “{ruleset}” cannot be loaded ({reason}); install a release of it that is made for this Veilleur",
        "le jeu « {ruleset} » ne peut pas être chargé ({reason}) ; installez-en une version faite pour ce Veilleur",
    ),
}
