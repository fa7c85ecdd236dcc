"""The words of the bestiary and of its encounters, and of the files that bring things back."""

from veilleur.base.errors import Words

WORDS: Words = {
    "action.bestiary": ("Bestiary", "Bestiaire"),
    "help.bestiary": (
        "Search the creatures that this game's campaigns share, and list the encounters.",
        "Cherche parmi les créatures communes aux campagnes de ce jeu, et liste les rencontres.",
    ),
    "action.keep": ("Keep", "Garder"),
    "help.keep": ("Keep a character in the bestiary, unhurt.", "Garde un personnage dans le bestiaire, indemne."),
    "action.summon": ("Summon", "Amener"),
    "alias.action.summon": ("", "invoquer"),
    "help.summon": ("Add creatures of the bestiary: 6 goblins.", "Ajoute des créatures du bestiaire : 6 gobelins."),
    "action.prepare": ("Prepare", "Préparer"),
    "help.prepare": (
        "Make or change an encounter: Ford 6 goblins, 1 ogre. A 0 takes a creature out of it.",
        "Crée ou modifie une rencontre : Gué 6 gobelins, 1 ogre. Un 0 en retire une créature.",
    ),
    "action.encounter": ("Encounter", "Rencontre"),
    "help.encounter": (
        "Start an encounter: its creatures come on stage, and initiative is asked.",
        "Lance une rencontre : ses créatures entrent en scène, et l'initiative est demandée.",
    ),
    "action.discard": ("Discard", "Jeter"),
    "help.discard": (
        "Take a creature or an encounter out of the bestiary.",
        "Retire du bestiaire une créature ou une rencontre.",
    ),
    "field.search": ("Search", "Chercher"),
    "field.creatures": ("Creatures", "Créatures"),
    "field.encounter": ("Encounter", "Rencontre"),
    "help.discard.encounter": (
        "It is the encounter, where a creature has the same name.",
        "Il s'agit de la rencontre, quand une créature porte le même nom.",
    ),
    "field.undo": ("Undo", "Annuler"),
    "help.bestiary.undo": ("Take back the bestiary's last change.", "Annule le dernier changement du bestiaire."),
    "field.ally": ("Allies", "Alliés"),
    "alias.field.ally": ("allies", "allié|alliée|alliées"),
    "help.field.ally": ("They are on the heroes' side.", "Ils sont du côté des héros."),
    "field.bestiary": ("Into the bestiary", "Dans le bestiaire"),
    "alias.field.bestiary": ("", "bestiaire"),
    "help.field.bestiary": ("Keep them for later, outside the party.", "Les garde pour plus tard, hors du groupe."),
    "value.bestiary": ("bestiary", "bestiaire"),
    "import.bestiary": ("Bestiary", "Bestiaire"),
    "bestiary.empty": (
        "The bestiary is empty. Import a pack or some stat blocks into it, or keep a character.",
        "Le bestiaire est vide. Importez-y un recueil ou des blocs de caractéristiques, ou gardez un personnage.",
    ),
    "bestiary.vanished": (
        "The bestiary's file is gone, so it is empty. Bring it back on the page “Backups”, or with “veilleur restore "
        "--bestiary”.",
        "Le fichier du bestiaire a disparu : il est donc vide. Reprenez-le sur la page « Sauvegardes », ou avec "
        "« veilleur restaurer --bestiaire ».",
    ),
    "bestiary.found": ("{count} of {size:#creature|creatures}", "{count} sur {size:#créature|créatures}"),
    "bestiary.shipped": (
        "{count} come with the game. Search for one by its English or its French name.",
        "{count} sont fournies avec le jeu. Cherchez-en une par son nom français ou anglais.",
    ),
    "bestiary.kept": ("Kept in the bestiary: {names}.", "Gardé dans le bestiaire : {names}."),
    "bestiary.kept_over": (
        "Kept in the bestiary: {names}. This replaces the earlier {replaced}; “bestiary --undo” takes that back.",
        "Gardé dans le bestiaire : {names}. Cela remplace l'ancienne fiche de : {replaced}. « bestiaire --annuler » "
        "revient en arrière.",
    ),
    "bestiary.discarded": (
        "Taken out of the bestiary: {name}. “bestiary --undo” takes that back.",
        "Retiré du bestiaire : {name}. « bestiaire --annuler » revient en arrière.",
    ),
    "bestiary.change.added": ("Added: {names}.", "Ajouté : {names}."),
    "bestiary.change.replaced": ("Replaced: {names}.", "Remplacé : {names}."),
    "bestiary.change.discarded": ("Discarded: {names}.", "Jeté : {names}."),
    "bestiary.change.prepared": ("Prepared: {names}.", "Préparé : {names}."),
    "bestiary.undone": (
        "The bestiary is as it was before this. {change}",
        "Le bestiaire est comme avant ceci. {change}",
    ),
    "bestiary.foes": ("{count} × {name}", "{count} × {name}"),
    "bestiary.allies": ("{count} × {name} ({count:ally|allies})", "{count} × {name} ({count:allié|alliés})"),
    "bestiary.restored": ("The bestiary is restored.", "Le bestiaire est restauré."),
    "bestiary.started_again": (
        "The bestiary had no sound backup, and starts again empty. If you have an export of it, import that.",
        "Le bestiaire n'avait aucune sauvegarde saine, et repart vide. Si vous en avez un export, importez-le.",
    ),
    "bestiary.file_kept": ("The file that it replaced is kept as {path}", "Le fichier remplacé est gardé sous {path}"),
    "help.restore.bestiary": (
        "Restore the game's bestiary, and not the campaign.",
        "Restaure le bestiaire du jeu, et non la campagne.",
    ),
    "value.everything": ("everything", "tout"),
    "import.former_default": (
        "Left as it is here: {options}. The earlier Veilleur that wrote this file only gave its default of the time.",
        "Reste comme ici : {options}. L'ancien Veilleur qui a écrit ce fichier n'en donnait que le défaut d'alors.",
    ),
    "bestiary.encounter": ("Encounter “{name}”: {members}.", "Rencontre « {name} » : {members}."),
    "bestiary.imported": (
        "For the bestiary: {count:#creature|creatures} and {encounters:#encounter|encounters}. The party does not change.",
        "Pour le bestiaire : {count:#créature|créatures} et {encounters:#rencontre|rencontres}. Le groupe ne change pas.",
    ),
    "bestiary.replaced": (
        "This replaces {count} that the bestiary has under the same name: {names}. The bestiary can undo it.",
        "Cela en remplace {count} que le bestiaire a sous le même nom : {names}. Le bestiaire peut l'annuler.",
    ),
    "error.unknown_creature": ("The bestiary has no “{text}”; {mend}", "Le bestiaire n'a pas de « {text} » ; {mend}"),
    "bestiary.mend": (
        "search for a part of its name, import its stat block, or add it with its points.",
        "cherchez une partie de son nom, importez son bloc de caractéristiques, ou ajoutez la créature avec ses points.",
    ),
    "error.or_a_creature": (
        "{cause} Or give the whole name of a creature of the bestiary: {names}.",
        "{cause} Ou bien donnez le nom entier d'une créature du bestiaire : {names}.",
    ),
    "error.unknown_encounter": (
        "There is no encounter “{text}”; {mend}",
        "Il n'y a pas de rencontre « {text} » ; {mend}",
    ),
    "error.creature_in_use": (
        "{name} is in an encounter: {encounters}. Take it out of there first.",
        "{name} fait partie d'une rencontre : {encounters}. Retirez-l'en d'abord.",
    ),
    "error.creature_shipped": (
        "{name} comes with the game, and cannot be discarded. To change it, keep a creature of your own under its name.",
        "« {name} » est une créature fournie avec le jeu, qui ne se jette pas. Pour la changer, gardez une créature à "
        "vous sous le même nom.",
    ),
    "error.bestiary_full": (
        "A bestiary holds at most {most} creatures. Bring in fewer, or discard some.",
        "Un bestiaire contient au plus {most} créatures. Importez-en moins, ou jetez-en.",
    ),
    "error.too_many_encounters": (
        "A bestiary holds at most {most} encounters. Discard some first.",
        "Un bestiaire contient au plus {most} rencontres. Jetez-en d'abord.",
    ),
    "error.bestiary_moved_on": (
        "The bestiary has changed since this was shown, so nothing was undone. Open it again.",
        "Le bestiaire a changé depuis cet affichage, donc rien n'a été annulé. Ouvrez-le à nouveau.",
    ),
    "error.bestiary_unchanged": (
        "The bestiary has no change left to undo. For an older state, restore one of its backups.",
        "Le bestiaire n'a plus de changement à annuler. Pour un état plus ancien, restaurez une de ses sauvegardes.",
    ),
    "error.bestiary_damaged": (
        "The bestiary's file is damaged: {path}. Restore it on the page “Backups”, or with “veilleur restore "
        "--bestiary”. No campaign is touched.",
        "Le fichier du bestiaire est abîmé : {path}. Restaurez-le sur la page « Sauvegardes », ou avec « veilleur "
        "restaurer --bestiaire ». Aucune campagne n'est touchée.",
    ),
    "error.not_a_bestiary": (
        "“{path}” is no sound backup of a bestiary; choose another, or import it if it is an export.",
        "« {path} » n'est pas une sauvegarde saine de bestiaire ; choisissez-en une autre, ou importez ce fichier si "
        "c'est un export.",
    ),
    "error.not_an_archive": (
        "this file is not a campaign; for characters, a bestiary or house rules, open a campaign first, and use its "
        "“Import”.",
        "ce fichier n'est pas une campagne ; pour des personnages, un bestiaire ou des règles maison, ouvrez d'abord "
        "une campagne, puis utilisez son bouton « Importer ».",
    ),
    "error.newer_bestiary": (
        "A later Veilleur has written the bestiary {path}. Update Veilleur to open it.",
        "Un Veilleur plus récent a écrit le bestiaire {path}. Mettez Veilleur à jour pour l'ouvrir.",
    ),
}
