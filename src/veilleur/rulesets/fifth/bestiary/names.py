"""What the documents do not say of the monsters' names: their gender in French, and what GMs also call them."""

_FEMININE = """Âme-en-peine Araignée Araignée-loup Armure Autrache Belette Blême Bulette Chauve-souris Chèvre
    Chimère Chouette Cockatrice Dryade Épée Érinye Gargouille Gelée Gorgone Goule Grenouille Guenaude Guêpe Harpie
    Hydre Hyène Lamie Liche Licorne Mante Manticore Marilith Méduse Mimique Momie Mule Nuée Ombre Panthère Pieuvre
    Salamandre Sentinelle Strige Tarasque Thallophyte Vase Vouivre"""

NICKNAMES = {
    "Animated Flying Sword": ("Flying Sword",),
    "Animated Rug of Smothering": ("Rug of Smothering",),
    "Azer Sentinel": ("Azer",),
    "Bandit Captain": ("Capitaine bandit", "Chef bandit"),
    "Bugbear Warrior": ("Bugbear", "Gobelours"),
    "Centaur Trooper": ("Centaur", "Centaure"),
    "Cultist": ("Cultiste",),
    "Cultist Fanatic": ("Cult Fanatic", "Fanatique", "Cultiste fanatique"),
    "Dire Wolf": ("Loup sinistre",),
    "Giant Venomous Snake": ("Giant Poisonous Snake",),
    "Gnoll Warrior": ("Gnoll",),
    "Goblin Warrior": ("Goblin", "Gobelin", "Guerrier gobelin"),
    "Half-Dragon": ("Half-Red Dragon Veteran",),
    "Hobgoblin Warrior": ("Hobgoblin", "Hobgobelin"),
    "Kobold Warrior": ("Kobold",),
    "Merfolk Skirmisher": ("Merfolk", "Thalasséen", "Homme-poisson"),
    "Minotaur of Baphomet": ("Minotaur", "Minotaure"),
    "Owlbear": ("Ours-hibou",),
    "Piranha": ("Quipper",),
    "Sahuagin Warrior": ("Sahuagin",),
    "Shrieker Fungus": ("Shrieker",),
    "Sphinx of Lore": ("Gynosphinx",),
    "Sphinx of Valor": ("Androsphinx",),
    "Swarm of Piranhas": ("Swarm of Quippers",),
    "Swarm of Venomous Snakes": ("Swarm of Poisonous Snakes",),
    "Tough": ("Thug", "Malfrat"),
    "Venomous Snake": ("Poisonous Snake",),
    "Warhorse": ("Cheval de guerre",),
    "Warrior Infantry": ("Tribal Warrior",),
    "Wyvern": ("Wiverne",),
}
"""Their shorter or former names, and the French words in common use."""


def is_feminine(french: str) -> bool:
    """Tell whether a French name takes the feminine, which its first word decides."""
    return french.split()[0] in _FEMININE.split()
