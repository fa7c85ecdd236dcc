"""What a phone of the browser edition says while it has no table. The build copies these into the phone's page."""

from veilleur.base.errors import Words

WORDS: Words = {
    "trying": ("This page keeps trying by itself.", "Cette page réessaie toute seule."),
    "connecting.title": ("Joining the table…", "On rejoint la table…"),
    "connecting": ("This takes a few seconds.", "Cela prend quelques secondes."),
    "bad_link.title": ("This link is incomplete", "Ce lien est incomplet"),
    "bad_link": (
        "It may have been cut short when it was copied. Ask the GM to send it again, or scan its code.",
        "Il a peut-être été coupé à la copie. Demandez au MJ de le renvoyer, ou scannez son code.",
    ),
    "no_broker.title": ("The broker does not answer", "Le service de mise en relation ne répond pas"),
    "no_broker": (
        "Check that this device is on the internet, or try another network. If it is, the service that finds the table is down: tell the GM.",
        "Vérifiez que cet appareil a Internet, ou essayez un autre réseau. Si tout le reste fonctionne, le service est en panne : prévenez le MJ.",
    ),
    "not_open.title": ("The table is not open", "La table n'est pas ouverte"),
    "not_open": (
        "The GM must have Veilleur open, and let the phones in from “Players”. If they have, ask them for a new link.",
        "Le MJ doit avoir Veilleur ouvert, et laisser entrer les téléphones depuis « Joueurs ». Si c'est fait, demandez-lui un nouveau lien.",
    ),
    "no_route.title": ("This network cannot reach the GM's", "Ce réseau ne peut pas joindre celui du MJ"),
    "no_route": (
        "The table is open. Try another network (Wi-Fi or mobile data), or ask the GM to set a relay (TURN) in “Players”, and for a new link.",
        "La table est bien ouverte. Essayez un autre réseau (Wi-Fi ou données mobiles), ou demandez au MJ de régler un relais (TURN) dans « Joueurs », puis un nouveau lien.",
    ),
    "refused.title": ("This link no longer opens the table", "Ce lien n'ouvre plus la table"),
    "refused": (
        "It has been revoked, or whoever answered could not prove to be your table. Ask the GM for a new link.",
        "Il a été révoqué, ou celui qui a répondu n'a pas pu prouver qu'il était votre table. Demandez un nouveau lien au MJ.",
    ),
    "other_version.title": ("The GM has another version of Veilleur", "Le MJ a une autre version de Veilleur"),
    "other_version": (
        "Ask them to click “Update”, at the bottom of their screen. If they have no such button, reload this page.",
        "Demandez-lui de cliquer sur « Mettre à jour », en bas de son écran. Si ce bouton n'y est pas, rechargez cette page.",
    ),
    "no_page.title": ("The table has no page for this link", "La table n'a pas de page pour ce lien"),
    "no_page": (
        "Your character may have left the party, or the campaign cannot be opened. Ask the GM.",
        "Votre personnage a peut-être quitté le groupe, ou la campagne ne s'ouvre pas. Voyez avec le MJ.",
    ),
    "needs_https.title": ("This address is not secure", "Cette adresse n'est pas sécurisée"),
    "needs_https": (
        "The link must begin with https://. Ask the GM to send it again.",
        "Le lien doit commencer par https://. Demandez au MJ de le renvoyer.",
    ),
    "no_webrtc.title": ("This browser cannot reach the table", "Ce navigateur ne peut pas joindre la table"),
    "no_webrtc": (
        "It lacks WebRTC, or something has turned that off. Open the link in Safari, Chrome, Edge or Firefox itself.",
        "WebRTC lui manque, ou y est désactivé. Ouvrez le lien dans Safari, Chrome, Edge ou Firefox même.",
    ),
    "not_downloaded.title": ("This page could not be loaded whole", "Cette page n'a pas pu se charger en entier"),
    "not_downloaded": ("Check the network, then reload it.", "Vérifiez le réseau, puis rechargez-la."),
}
