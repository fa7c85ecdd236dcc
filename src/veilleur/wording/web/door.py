"""The words of the browser edition's door, through which the players' phones come in."""

from veilleur.base.errors import Words

WORDS: Words = {
    "door.state.shut": (
        "Phones are shut out: nothing leaves this browser.",
        "La table est fermée aux téléphones : rien ne sort de ce navigateur.",
    ),
    "door.state.elsewhere": (
        "Phones are let in to another campaign, “{title}”. Letting them in here shuts them out there.",
        "Une autre campagne, « {title} », est ouverte aux téléphones. Ouvrir celle-ci fermera l'autre.",
    ),
    "door.state.connecting": ("Connecting to {host}…", "Connexion à {host}…"),
    "door.state.ready": (
        "Phones can join. Each player scans their own code, or opens their own link.",
        "La table est ouverte aux téléphones. Chaque joueur scanne son code, ou ouvre son lien.",
    ),
    "door.state.no_broker": (
        "The broker {host} does not answer, so no new phone can join. Veilleur keeps trying: check your internet connection, or the connection settings below.",
        "Le service de mise en relation {host} ne répond pas : aucun nouveau téléphone ne peut entrer. Veilleur réessaie ; vérifiez votre accès à Internet, ou les réglages de connexion ci-dessous.",
    ),
    "door.state.id_taken": (
        "Someone else holds this table's name at {host}: they can read nothing, but no new phone can join. If that lasts more than a minute, make new links and hand them out.",
        "Quelqu'un d'autre occupe le nom de cette table chez {host} : il ne peut rien lire, mais aucun nouveau téléphone ne peut entrer. Si cela dure plus d'une minute, créez de nouveaux liens et distribuez-les.",
    ),
    "door.new_links": ("Make new links", "Créer de nouveaux liens"),
    "door.outside_services": (
        "Once phones are let in, {services:and} {services:helps|help} them to connect: {services:it sees|they see} everyone's IP address, when you play and at most how much is sent, but nothing of the game, which is encrypted.",
        "Une fois la table ouverte, {services:and} {services:aide|aident} les téléphones à s'y connecter : {services:il voit|ils voient} l'adresse IP de chacun, quand vous jouez et tout au plus le volume échangé, mais rien de la partie, qui est chiffrée.",
    ),
    "door.named.broker": ("the broker ({hosts})", "le service de mise en relation ({hosts})"),
    "door.named.stun": ("the STUN server ({hosts})", "le serveur STUN ({hosts})"),
    "door.named.turn": ("the relay ({hosts})", "le relais ({hosts})"),
    "door.keep_tab_open": (
        "Keep this tab open: it is the table. Phones are shut out again after 12 hours without play, and their links will still work next time.",
        "Gardez cet onglet ouvert : la table, c'est lui. Elle se referme après 12 heures sans jouer, et les liens serviront encore la prochaine fois.",
    ),
    "door.sample": (
        "This is a sample: its links last only until this tab is reloaded or closed.",
        "Ceci est un exemple : ses liens ne durent que jusqu'à ce que cet onglet soit rechargé ou fermé.",
    ),
    "door.let_in_first": (
        "Let the phones in first, above.",
        "Ouvrez d'abord la table aux téléphones, plus haut.",
    ),
    "door.services": ("Connection settings", "Réglages de connexion"),
    "door.services_help": (
        "Leave all this empty to use the public services that come with PeerJS, the library that connects the phones. What you set holds for all your campaigns in this browser, and is written in the players' links, password included.",
        "Laissez tout vide pour utiliser les services ouverts à tous prévus par PeerJS, la bibliothèque qui relie les téléphones. Ce que vous réglez vaut pour toutes vos campagnes dans ce navigateur, et figure dans les liens des joueurs, mot de passe compris.",
    ),
    "door.field.broker": ("Broker (PeerServer)", "Service de mise en relation (PeerServer)"),
    "door.help.broker": ("It lets a phone find your table.", "Il permet à un téléphone de trouver votre table."),
    "door.field.stun": ("STUN server", "Serveur STUN"),
    "door.help.stun": (
        "It finds a direct way between two homes. With this or a relay filled in, the default STUN server and relay are not used.",
        "Il trouve un chemin direct entre deux foyers. Dès que ce champ ou le relais est rempli, ni le serveur STUN ni le relais par défaut ne servent.",
    ),
    "door.field.turn": ("Relay (TURN server)", "Relais (serveur TURN)"),
    "door.help.turn": (
        "It carries the game when there is no direct way, as on some mobile networks; do not count on the default one. Put spaces between several addresses.",
        "Il transporte la partie faute de chemin direct, comme sur certains réseaux mobiles ; ne comptez pas sur celui par défaut. Séparez plusieurs adresses par des espaces.",
    ),
    "door.field.username": ("Relay's user name", "Identifiant du relais"),
    "door.field.credential": ("Relay's password", "Mot de passe du relais"),
    "door.field.no_server": ("Use no STUN server and no relay", "N'utiliser ni serveur STUN ni relais"),
    "door.help.no_server": (
        "Phones must then be on the same Wi-Fi as you.",
        "Les téléphones doivent alors être sur le même Wi-Fi que vous.",
    ),
    "door.default_services": ("Go back to the defaults", "Revenir aux réglages par défaut"),
    "door.save_first": (
        "Save the connection settings first, since you have changed them.",
        "Enregistrez d'abord les réglages de connexion, que vous avez modifiés.",
    ),
    "door.services_saved": (
        "Saved. The links hold these settings: if you changed any, hand the links out again.",
        "C'est enregistré. Les liens contiennent ces réglages : si vous en avez changé un, distribuez-les de nouveau.",
    ),
    "door.sign.ready": (
        "Phones are let in: {count:#player is|players are} there",
        "Table ouverte aux téléphones : {count:#joueur présent|joueurs présents}",
    ),
    "door.sign.connecting": ("Phones are let in: connecting…", "Table ouverte aux téléphones : connexion…"),
    "door.sign.elsewhere": ("Phones are let in to another campaign", "Une autre campagne est ouverte aux téléphones"),
    "door.sign.no_broker": (
        "No new phone can join: the broker does not answer",
        "Aucun nouveau téléphone ne peut entrer : le service de mise en relation ne répond pas",
    ),
    "door.sign.id_taken": (
        "No new phone can join: the table's name is taken",
        "Aucun nouveau téléphone ne peut entrer : le nom de la table est pris",
    ),
    "error.bad_services": (
        "these connection settings cannot be read; reload the page, and fill them in again.",
        "ces réglages de connexion sont illisibles ; rechargez la page, et saisissez-les de nouveau.",
    ),
    "error.bad_broker": (
        "“{text}” is not a broker's address; write it like https://peer.example.org/, or leave the field empty.",
        "« {text} » n'est pas l'adresse d'un service de mise en relation ; écrivez-la comme https://peer.example.org/, ou laissez le champ vide.",
    ),
    "error.broker_not_secure": (
        "browsers will not reach “{text}” from this site; give the broker's address that begins with https://.",
        "les navigateurs refuseront de joindre « {text} » depuis ce site ; donnez l'adresse du service de mise en relation qui commence par https://.",
    ),
    "error.bad_stun": (
        "“{text}” is not a STUN server's address; write it like stun:stun.example.org:3478.",
        "« {text} » n'est pas l'adresse d'un serveur STUN ; écrivez-la comme stun:stun.example.org:3478.",
    ),
    "error.bad_turn": (
        "“{text}” is not a relay's address; write it like turn:relay.example.org:3478.",
        "« {text} » n'est pas l'adresse d'un relais ; écrivez-la comme turn:relais.example.org:3478.",
    ),
    "error.relay_needs_address": (
        "the relay has no address that begins with turn: or turns:; give it, or empty the user name and the password.",
        "le relais n'a pas d'adresse qui commence par turn: ou turns: ; donnez-la, ou videz l'identifiant et le mot de passe.",
    ),
    "error.relay_needs_password": (
        "a relay needs a user name and a password; give both, as its provider wrote them.",
        "un relais demande un identifiant et un mot de passe ; donnez les deux, tels que son fournisseur les a écrits.",
    ),
    "error.services_too_long": (
        "all that does not fit in a QR code; keep one or two servers of each kind.",
        "tout cela ne tient pas dans un QR code ; gardez un ou deux serveurs de chaque sorte.",
    ),
}
