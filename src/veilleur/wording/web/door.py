"""The words of the browser edition's door, through which the players' phones come in."""

from veilleur.base.errors import Words

WORDS: Words = {
    "error.bad_services": (
        "`broker` must be an address and `ice` a list of servers, each with its `urls`; either may be null.",
        "`broker` doit être une adresse et `ice` une liste de serveurs, chacun avec ses `urls` ; l'un et l'autre peuvent être nuls.",
    ),
    "error.bad_broker": (
        "“{text}” is not a broker's address; write it like https://peer.example.org/, or leave the field empty.",
        "« {text} » n'est pas l'adresse d'un annuaire ; écrivez-la comme https://peer.example.org/, ou laissez le champ vide.",
    ),
    "error.broker_not_secure": (
        "browsers will not reach “{text}” from this site; give the broker's address that begins with https://.",
        "les navigateurs refuseront de joindre « {text} » depuis ce site ; donnez l'adresse de l'annuaire qui commence par https://.",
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
        "the relay has no address; give it, or empty the user name and the password.",
        "le relais n'a pas d'adresse ; donnez-la, ou videz l'identifiant et le mot de passe.",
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
