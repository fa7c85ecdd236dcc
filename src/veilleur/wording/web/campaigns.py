"""The words of the list of campaigns."""

from veilleur.base.errors import Words

WORDS: Words = {
    "web.tagline": ("It keeps the watch, and the books.", "Il monte la garde, et tient les comptes."),
    "web.purpose": (
        "For the game master: say what happens and how much time passes. Veilleur keeps track of everyone's health.",
        "Pour le meneur de jeu : dites ce qui arrive et le temps qui passe. Veilleur suit la santé de chacun.",
    ),
    "web.promise.fights": ("It runs the fights", "Il mène les combats"),
    "web.promise.fights.how": (
        "Initiative, damage, conditions and effects. Anything can be undone.",
        "Initiative, dégâts, états et effets. Tout peut s'annuler.",
    ),
    "web.promise.time": ("It forgets nothing", "Il n'oublie rien"),
    "web.promise.time.how": (
        "Poison, disease, hunger and healing come on time, with its dice or yours.",
        "Poison, maladie, faim et guérison arrivent à leur heure, avec ses dés ou les vôtres.",
    ),
    "web.promise.odds": ("It gives the odds", "Il donne les chances"),
    "web.promise.odds.how": (
        "Who may die before dawn, and what would help most.",
        "Qui risque de mourir avant l'aube, et ce qui aiderait le plus.",
    ),
    "web.credits": ("The games' authors and licences", "Auteurs et licences des jeux"),
    "web.campaigns": ("Campaigns", "Campagnes"),
    "web.your_campaigns": ("Your campaigns", "Vos campagnes"),
    "web.sample": ("Sample", "Exemple"),
    "web.samples": ("Samples to try", "Des exemples à essayer"),
    "web.samples_note": ("Nothing that you do in them is kept.", "Rien de ce que vous y faites n'est conservé."),
    "web.open_samples": ("Try the sample campaigns", "Essayer les campagnes d'exemple"),
    "web.new": ("New campaign", "Nouvelle campagne"),
    "web.title_if_any": ("Title (you can change it later)", "Titre (vous pourrez le changer)"),
    "web.first_title": ("My campaign", "Ma campagne"),
    "web.choose_game": ("Click your game to begin", "Cliquez sur votre jeu pour commencer"),
    "web.choose_other_game": (
        "Or let Veilleur count the points, and apply the rules yourself",
        "Ou laissez Veilleur compter les points, et appliquez les règles vous-même",
    ),
    "web.rename": ("Rename", "Renommer"),
    "web.own_dice": ("We roll our own dice", "Nous lançons nos propres dés"),
    "web.nobody": ("Nobody yet", "Personne pour l'instant"),
    "web.from_export": (
        "Or open an exported campaign (.veilleur or .json)",
        "Ou ouvrez une campagne exportée (.veilleur ou .json)",
    ),
    "web.campaign_file": ("Veilleur file", "Fichier Veilleur"),
    "web.modified": ("Last played {year}-{month}-{day}, {time}", "Jouée le {day}/{month}/{year} à {time}"),
    "web.put_away": ("Archive or delete", "Archiver ou supprimer"),
    "web.put_away_help": (
        "An archived campaign waits at the foot of this page. A deleted one is folded away under “Deleted campaigns”, from where you can still bring it back.",
        "Une campagne archivée attend au bas de cette page. Une campagne supprimée est rangée sous « Campagnes supprimées », d'où vous pouvez encore la ressortir.",
    ),
    "web.move.archive": ("Archive", "Archiver"),
    "web.move.unarchive": ("Bring back", "Ressortir"),
    "web.move.delete": ("Delete", "Supprimer"),
    "web.archived": ("Archived", "Archivées"),
    "web.deleted": ("Deleted campaigns", "Campagnes supprimées"),
    "error.no_such_campaign": (
        "there is no such campaign here; choose or create one on the home page.",
        "cette campagne n'est pas ici ; choisissez-en ou créez-en une sur la page d'accueil.",
    ),
}
