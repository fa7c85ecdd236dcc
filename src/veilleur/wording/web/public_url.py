"""The words of a table behind a reverse proxy or a tunnel."""

from veilleur.base.errors import Words

WORDS: Words = {
    "public.title": ("Players far away: a public address", "Joueurs à distance : une adresse publique"),
    "public.help": (
        "This needs a proxy, such as Caddy, or a tunnel, which runs on this computer and leads to {target}. The manual has a recipe. Anyone on the Internet can then reach the table, but only a link opens it.",
        "Il faut un proxy, comme Caddy, ou un tunnel, qui tourne sur cet ordinateur et mène à {target}. Le manuel donne une recette. Tout Internet peut alors joindre la table, mais seul un lien l'ouvre.",
    ),
    "public.address": ("Address of the proxy or tunnel", "Adresse du proxy ou du tunnel"),
    "public.example": ("https://table.example.org", "https://table.example.org"),
    "public.set": ("Use this address", "Utiliser cette adresse"),
    "public.is_set": (
        "The links go through {origin}, until you quit Veilleur.",
        "Les liens passent par {origin}, jusqu'à ce que vous quittiez Veilleur.",
    ),
    "public.leads_to": (
        "Your proxy or tunnel must lead to {target}. Veilleur does not check that it does: try a link on a phone.",
        "Votre proxy ou votre tunnel doit mener à {target}. Veilleur ne le vérifie pas : essayez un lien sur un téléphone.",
    ),
    "public.remove": ("Remove the address", "Retirer l'adresse"),
    "error.public_url_unreadable": (
        "that is not a public address; write it like https://table.example.org, or with a port, https://table.example.org:8443.",
        "ce n'est pas une adresse publique ; écrivez-la comme https://table.example.org, ou avec un port, https://table.example.org:8443.",
    ),
    "error.public_url_not_https": (
        "the public address must begin with https://, or the players' keys would cross the Internet unencrypted.",
        "l'adresse publique doit commencer par https://, sinon les clés des joueurs traverseraient Internet en clair.",
    ),
    "error.public_url_has_credentials": (
        "the public address goes into every link, so it takes no user name or password; remove all up to the @.",
        "l'adresse publique figure dans chaque lien : elle ne prend ni identifiant ni mot de passe ; retirez tout jusqu'au @.",
    ),
    "error.public_url_has_path": (
        "the table needs a name to itself; remove what follows the name, from the /, ? or # on.",
        "la table a besoin d'un nom pour elle seule ; retirez ce qui suit le nom, à partir du /, du ? ou du #.",
    ),
    "error.public_url_is_local": (
        "that address works on this computer only; give the one by which the players reach your proxy or tunnel.",
        "cette adresse ne marche que sur cet ordinateur ; donnez celle par laquelle les joueurs joignent votre proxy ou votre tunnel.",
    ),
    "error.only_at_the_computer": (
        "this cannot be done from afar; do it on the computer that runs Veilleur, in the page that it opens.",
        "cela ne se fait pas à distance ; faites-le sur l'ordinateur où tourne Veilleur, dans la page qu'il ouvre.",
    ),
    "error.not_public": (
        "The table is not open at this address. The GM can open it under “Players”, with “a public address”.",
        "La table n'est pas ouverte à cette adresse. Le MJ peut l'ouvrir dans « Joueurs », sous « une adresse publique ».",
    ),
    "error.too_many_wrong_keys": (
        "this link's key is wrong or revoked, and too many such keys are being tried; ask the GM for a new link.",
        "la clé de ce lien est fausse ou révoquée, et trop de telles clés sont essayées ; demandez un nouveau lien au MJ.",
    ),
    "web.public": (
        "The players' links go through {origin}: your proxy or tunnel must lead to {target}.",
        "Les liens des joueurs passent par {origin} : votre proxy ou votre tunnel doit mener à {target}.",
    ),
}
