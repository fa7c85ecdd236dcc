"""The words about browsers and their edition. The build copies `site.…` into the site, to be shown without Python."""

from veilleur.base.errors import Words

WORDS: Words = {
    "site.downloading": (
        "Veilleur is being downloaded. From now on it will work without a network.",
        "Veilleur se télécharge. Il fonctionnera ensuite sans réseau.",
    ),
    "site.starting": ("Lighting the lamp…", "On allume la lampe…"),
    "site.licences": ("Licences", "Licences"),
    "site.needs_https": (
        "Veilleur must be opened at an address that begins with https://, and not as a file.",
        "Veilleur doit être ouvert à une adresse qui commence par https://, et non comme un fichier.",
    ),
    "site.restricted": (
        "This window does not let Veilleur run. Leave private browsing, or open the link in Safari, Chrome, Edge or Firefox itself.",
        "Cette fenêtre ne laisse pas tourner Veilleur. Quittez la navigation privée, ou ouvrez le lien dans Safari, Chrome, Edge ou Firefox même.",
    ),
    "site.not_downloaded": (
        "Veilleur could not be downloaded. Check the network and the free space on this device, then reload the page.",
        "Veilleur n'a pas pu être téléchargé. Vérifiez le réseau et la place libre sur cet appareil, puis rechargez la page.",
    ),
    "site.failed": (
        "Veilleur has stopped. Your campaigns are as you left them: reload the page, and if that is not enough, update the browser.",
        "Veilleur s'est arrêté. Vos campagnes sont telles que vous les avez laissées : rechargez la page et, si cela ne suffit pas, mettez le navigateur à jour.",
    ),
    "site.quota_full": (
        "The browser has no room left, and nothing was changed. Take a copy of the campaign, then free some space on this device.",
        "Le navigateur n'a plus de place, et rien n'a changé. Faites une copie de la campagne, puis libérez de la place sur cet appareil.",
    ),
    "site.cannot_store": (
        "The browser has refused to store this, and nothing was changed. Take a copy of the campaign now, then reload the page.",
        "Le navigateur a refusé d'enregistrer, et rien n'a changé. Faites tout de suite une copie de la campagne, puis rechargez la page.",
    ),
    "site.update_ready": ("A new version is ready.", "Une nouvelle version est prête."),
    "site.update_now": ("Update", "Mettre à jour"),
    "site.later": ("Later", "Plus tard"),
    "browser.too_old": (
        "This browser is too old for Veilleur, and some things will not work. Update it to at least Safari 16 (iOS 16), Chrome or Edge 108, or Firefox 121.",
        "Ce navigateur est trop ancien pour Veilleur, et tout ne fonctionnera pas. Mettez-le à jour : il faut au moins Safari 16 (iOS 16), Chrome ou Edge 108, ou Firefox 121.",
    ),
    "browser.sample_not_kept": (
        "This is a sample: what you do here is not kept.",
        "Ceci est un exemple : ce que vous y faites n'est pas conservé.",
    ),
    "browser.keep_sample": ("Keep this campaign", "Garder cette campagne"),
    "browser.own_campaign": ("Start my campaign", "Créer ma campagne"),
    "browser.copy": ("Copy", "Copie"),
    "browser.copy_title": ("Keep a copy", "Garder une copie"),
    "browser.copy_prompt": (
        "This campaign is in this browser alone. Click “Copy”, at the top, to keep it as a file too.",
        "Cette campagne n'existe que dans ce navigateur. Cliquez sur « Copie », en haut, pour la garder aussi en fichier.",
    ),
    "browser.kept_here": (
        "Your campaigns are stored in this browser, on this device, and nowhere else. Clearing its site data erases them.",
        "Vos campagnes sont enregistrées dans ce navigateur, sur cet appareil, et nulle part ailleurs. Effacer ses données de sites les supprime.",
    ),
    "browser.persisted": (
        "The browser has agreed never to erase them by itself.",
        "Le navigateur a accepté de ne jamais les effacer de lui-même.",
    ),
    "browser.not_persisted": (
        "The browser may also erase them by itself, if space runs short or you stay away (Safari does after a week). Installing Veilleur as an app, from the browser's menu, usually prevents that. On an iPad or an iPhone that app starts empty: download a copy here, and open it there.",
        "Le navigateur peut aussi les effacer de lui-même, si la place manque ou si vous ne revenez pas (Safari le fait après une semaine). Installer Veilleur comme application, par le menu du navigateur, l'évite en général. Sur iPad ou iPhone, cette application démarre vide : téléchargez une copie ici, et ouvrez-la là.",
    ),
    "browser.uncopied": ("Changes since your last copy:", "Changements depuis votre dernière copie :"),
    "browser.download": ("Download a copy", "Télécharger une copie"),
    "browser.copy_help": (
        "One file holds all your campaigns and your bestiary. It opens from the home page, here or in the edition for a computer.",
        "Un seul fichier contient toutes vos campagnes et votre bestiaire. Il s'ouvre depuis l'accueil, ici ou dans l'édition pour ordinateur.",
    ),
    "browser.open_screen": ("Open the shared screen", "Ouvrir l'écran partagé"),
    "browser.screen_help": (
        "The shared screen opens in a second window, which you can drag to a TV or a projector. Keep this one open.",
        "L'écran partagé s'ouvre dans une seconde fenêtre, à glisser sur une télévision ou un projecteur. Gardez celle-ci ouverte.",
    ),
}
