"""The words of the screen's frame: the menu, the settings, the clock and the cards."""

from veilleur.base.errors import Words

WORDS: Words = {
    "web.menu": ("Campaign", "Campagne"),
    "web.actions": ("Actions", "Actions"),
    "web.import": ("Import", "Importer"),
    "web.export": ("Export", "Exporter"),
    "web.players": ("Players", "Joueurs"),
    "web.settings": ("Settings", "Réglages"),
    "web.theme": ("Light or dark", "Clair ou sombre"),
    "web.other_language": ("Français", "English"),
    "web.shortcuts": ("Single-key shortcuts", "Raccourcis à une touche"),
    "web.shortcuts_help": (
        "Digits and d go to the amount; / opens the command bar. Always: Alt+1…9 targets a card, Ctrl+Z undoes, Ctrl+Shift+Z redoes, Ctrl+K opens the command bar.",
        "Les chiffres et d vont au montant ; / ouvre la barre de commande. Toujours : Alt+1…9 cible une carte, Ctrl+Z annule, Ctrl+Maj+Z rétablit, Ctrl+K ouvre la barre de commande.",
    ),
    "web.clock": ("Clock", "Horloge"),
    "web.clock_has_stopped": ("The clock has stopped.", "L'horloge s'est arrêtée."),
    "web.coming": ("Coming", "À venir"),
    "web.nothing_coming": ("Nothing is due. All is quiet.", "Aucune échéance. Tout est calme."),
    "web.no_test": ("No test is due by then.", "Aucun test d'ici là."),
    "web.party": ("The party", "Le groupe"),
    "web.empty_party": ("The camp is empty.", "Le camp est vide."),
    "web.empty_party_hint": (
        "Add a character, or drop a spreadsheet on this page.",
        "Ajoutez un personnage, ou déposez un tableur sur cette page.",
    ),
    "web.hero": ("Hero", "Héros"),
    "web.add_hero": ("Add a hero", "Ajouter un héros"),
    "web.add_foe": ("Add a foe", "Ajouter un adversaire"),
    "web.target": ("Target {who}", "Cibler {who}"),
    "web.edit": ("Edit {who}", "Modifier {who}"),
    "web.edit_world": ("Edit the world", "Modifier le monde"),
    "web.spend_one": ("Spend one", "En dépenser un"),
    "web.take_off": (", take off", ", retirer"),
    "web.tick": ("Tick", "Cocher"),
    "web.offstage_count": ("Offstage: {count}", "En coulisses : {count}"),
    "web.bring_on": ("On stage: {who}", "En scène : {who}"),
    "web.copy_party": ("Copy the players' view, for a chat", "Copier la vue des joueurs, pour une discussion"),
    "web.copied_for_chat": ("Copied: paste it into your chat.", "Copié : collez-le dans votre discussion."),
}
