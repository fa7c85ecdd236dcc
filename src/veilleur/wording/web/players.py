"""The words of the players' links and phones."""

from veilleur.base.errors import Words

WORDS: Words = {
    "web.screen": ("Shared screen", "Écran partagé"),
    "web.make_link": ("Show the code", "Afficher le code"),
    "web.is_there": ("Connected", "En ligne"),
    "web.is_away": ("Not connected", "Hors ligne"),
    "web.revoke": ("Revoke", "Révoquer"),
    "web.open_link": ("Open", "Ouvrir"),
    "web.code_of": ("QR code for {who}", "QR code de {who}"),
    "web.link_of": ("Link for {who}", "Lien de {who}"),
    "web.copy": ("Copy", "Copier"),
    "web.copied": ("Copied", "Copié"),
    "web.no_lan": ("These links work on this computer only.", "Ces liens ne marchent que sur cet ordinateur."),
    "web.address": ("Address in the links", "Adresse dans les liens"),
    "web.address_help": (
        "If a phone cannot connect, try another: some belong to a VPN or a virtual machine.",
        "Si un téléphone n'arrive pas à se connecter, essayez-en une autre : certaines sont celles d'un VPN ou d'une machine virtuelle.",
    ),
    "web.phones_are_out": (
        "Phones are shut out: these links work on this computer only.",
        "La table est fermée aux téléphones : ces liens ne marchent que sur cet ordinateur.",
    ),
    "web.phones_are_in": (
        "Phones can join, until you quit Veilleur. Each player scans their own code.",
        "La table est ouverte aux téléphones, jusqu'à ce que vous quittiez Veilleur. Chaque joueur scanne son code.",
    ),
    "web.let_phones_in": ("Let the phones in", "Ouvrir aux téléphones"),
    "web.shut_phones_out": ("Shut the phones out", "Fermer aux téléphones"),
    "web.lan_warning": (
        "Nothing is encrypted: this is for a trusted home network only.",
        "Rien n'est chiffré : c'est seulement pour un réseau domestique de confiance.",
    ),
    "web.firewall": (
        "If your firewall asks, allow Veilleur (it may be called Python). Windows 11 calls a new Wi-Fi public, even at home, and then blocks the phones: in its Settings, under Network & internet, Wi-Fi, set yours to “Private network”. The phones must be on that same Wi-Fi.",
        "Si votre pare-feu le demande, autorisez Veilleur (il peut s'appeler Python). Windows 11 tient tout nouveau Wi-Fi pour public, même chez vous, et bloque alors les téléphones : dans ses Paramètres, sous Réseau et Internet, Wi-Fi, passez le vôtre en « Réseau privé ». Les téléphones doivent être sur ce même Wi-Fi.",
    ),
    "error.would_shut_self_out": (
        "that would shut this screen out too; do it on the computer that runs Veilleur.",
        "cet écran serait coupé lui aussi ; faites-le sur l'ordinateur où tourne Veilleur.",
    ),
    "error.unknown_address": (
        "“{text}” is not one of this computer's addresses on the network (with --lan); {mend}",
        "« {text} » n'est pas une adresse de cet ordinateur sur le réseau (avec --réseau) ; {mend}",
    ),
}
