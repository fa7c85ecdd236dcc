"""Words of remedies and of the plans that are compared. Only the modules that work them out load this one."""

from veilleur.base.errors import Words

WORDS: Words = {
    "remedy.title": (
        "What helps {who}? The {risk} within {seconds:duration}",
        "Que faire pour {who} ? Le {risk} d'ici {seconds:duration}",
    ),
    "remedy.left_alone": ("If nothing is done", "Si l'on ne fait rien"),
    "remedy.preset": ("{name} (your preset)", "{name} (votre modèle)"),
    "remedy.supply": ("{name}: {remedy}", "{name} : {remedy}"),
    "remedy.together": ("{remedies}, together", "{remedies}, ensemble"),
    "remedy.end_effect": ("end “{name}”", "mettre fin à « {name} »"),
    "remedy.end_effect.needs": ("a way to lift it", "un moyen d'y mettre fin"),
    "remedy.needs": ("It takes {what}.", "Il faut {what}."),
    "remedy.magic": ("a spell, or a potion that is not counted", "un sort, ou une potion qui n'est pas comptée"),
    "remedy.uses": (
        "Takes 1 off the party's “{name}”, which is at {left}.",
        "Retire 1 au compteur « {name} » du groupe, qui est à {left}.",
    ),
    "remedy.uses_own": (
        "Takes 1 off {holder}'s “{name}”, which is at {left}.",
        "Retire 1 au compteur « {name} » de {holder}, qui est à {left}.",
    ),
    "remedy.one_try": ("For one try.", "Pour un seul essai."),
    "remedy.assumed": ("{label}, assumed: {name}={value}", "{label}, par hypothèse : {name}={value}"),
    "remedy.how_to_assume": (
        "Give your own figures with --assume NAME=VALUE.",
        "Donnez vos propres chiffres avec --supposer NOM=VALEUR.",
    ),
    "remedy.asked_in_play": (
        "The true total will be asked for; depending on it, {risk}.",
        "Le vrai total sera demandé ; selon ce total, {risk}.",
    ),
    "remedy.between": ("{least} to {most}", "de {least} à {most}"),
    "remedy.depends": ("It depends on {total}.", "Cela dépend {total}."),
    "remedy.interval": ("Between {low} and {high}, 19 times out of 20.", "Entre {low} et {high}, 19 fois sur 20."),
    "remedy.effect.same": ("It changes nothing for {who}.", "Cela ne change rien pour {who}."),
    "remedy.effect.worse": ("It is worse for {who} than doing nothing.", "C'est pire pour {who} que de ne rien faire."),
    "remedy.effect.unsure": ("It is not sure to help {who}.", "Il n'est pas sûr que cela aide {who}."),
    "remedy.barely": ("It barely helps.", "Cela aide à peine."),
    "remedy.passes_risk_on": (
        "It costs the others at least as much as it spares {who}.",
        "Cela coûte aux autres au moins autant que cela épargne à {who}.",
    ),
    "remedy.gamble": (
        "Not advised: a bad total would cost more than a good one spares.",
        "Déconseillé : un mauvais total coûterait plus qu'un bon n'épargne.",
    ),
    "remedy.too_close": (
        "Too close to “{other}” to say which is better.",
        "Trop proche de « {other} » pour les départager.",
    ),
    "remedy.side_effect": ("{who}, {risk}: {before} → {after}", "{who}, {risk} : {before} → {after}"),
    "remedy.no_risk": ("{who} is in no danger in that time.", "Rien ne menace {who} d'ici là."),
    "remedy.slight_risk": (
        "The risk for {who} is too slight to be measured.",
        "Le risque pour {who} est trop faible pour être mesuré.",
    ),
    "remedy.ends_unseen_risk": (
        "It leaves no risk at all for {who}, but there may be little or none without it.",
        "Il ne reste alors aucun risque pour {who}, mais il n'y en a peut-être guère sans cela.",
    ),
    "remedy.offstage": (
        "{who} is offstage, where no time passes.",
        "{who} est en coulisses, où le temps ne passe pas.",
    ),
    "remedy.none": (
        "Nothing that the party is known to have at hand helps {who}.",
        "Rien de ce que le groupe a sous la main, à la connaissance de Veilleur, n'aide {who}.",
    ),
    "remedy.undecided": (
        "{samples} trials are too few to tell: something at hand may still help {who}.",
        "{samples} essais ne suffisent pas à trancher : un remède sous la main aide peut-être {who}.",
    ),
    "remedy.tie": (
        "“{best}” helps, but “{other}” may do as well or better.",
        "« {best} » aide, mais « {other} » fait peut-être aussi bien, ou mieux.",
    ),
    "remedy.assumes": (
        "Each figure assumes that this is done now, that nothing else happens, and that nothing is spent.",
        "Chaque chiffre suppose qu'on agit maintenant, que rien d'autre n'arrive et que rien n'est dépensé.",
    ),
    "remedy.sampled": (
        "Figures marked ≈, < or > are estimates, in which a small effect on someone else may not show.",
        "Les chiffres marqués ≈, < ou > sont des estimations, où un petit effet sur un autre peut ne pas se voir.",
    ),
    "remedy.answer_first": (
        "A question is waiting. Answer it or stop the clock there, and then ask what helps.",
        "Une question est en attente. Répondez-y ou arrêtez-y l'horloge, puis demandez que faire.",
    ),
    "remedy.not_at_hand": ("If the party has the means", "Si le groupe en a les moyens"),
    "remedy.assumed_here": ("assumed", "hypothèse"),
    "remedy.compare": ("Compare", "Comparer"),
    "remedy.refining": (
        "First figures; finer ones are being worked out.",
        "Premiers chiffres ; un calcul plus fin est en cours.",
    ),
    "plans.title": ("What if…", "Et si…"),
    "plans.plan": ("Plan", "Plan"),
    "plans.new": ("New plan", "Nouveau plan"),
    "plans.add_step": ("Add a step", "Ajouter une étape"),
    "plans.remove_step": ("Remove this step", "Retirer cette étape"),
    "plans.remove": ("Remove the plan", "Retirer le plan"),
    "plans.remedies": ("Remedies", "Remèdes"),
}
