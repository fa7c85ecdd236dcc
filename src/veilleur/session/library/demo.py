"""Sample campaigns, one for each game that has a story to tell."""

from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from veilleur.base.toml_text import parse_toml
from veilleur.campaign.home import file_name
from veilleur.campaign.records import Settings
from veilleur.campaign.service import CampaignService
from veilleur.exchange.scenario import read_scenario
from veilleur.game.ruleset import AnyRules
from veilleur.rulesets import load_ruleset, ruleset_names
from veilleur.session.session import Session
from veilleur.wording import web
from veilleur.wording.translator import Translator


def _worded_sheets(rules: AnyRules, names: Collection[str], lang: str) -> dict[str, dict[str, object]]:
    """Return what a demo's foes have in one language, by name: the bestiary's sheet, or a block from a file apart."""
    from importlib.resources import files  # slow to import, and seldom needed

    file = files(type(rules).__module__).joinpath("demo_blocks.toml")
    texts = parse_toml(file.read_text("utf-8")) if file.is_file() else {}
    sheets: dict[str, dict[str, object]] = {name: {"block": text[lang]} for name, text in texts.items()}
    creatures, say = rules.creatures(), Translator(lang, rules)
    shipped = {name: each for each in creatures.names() for name in (each.english, each.french) if name in names}
    return {name: creatures.sheet(each, say.render) for name, each in shipped.items()} | sheets


def lay_out_demo(folder: Path, lang: str) -> list[Path]:
    """Play each game's demo into a campaign in this folder, and return their paths."""
    paths = []
    for rules in map(load_ruleset, ruleset_names()):
        text = rules.demo()
        if text is None:
            continue
        scenario = read_scenario(text, lang)
        title = Translator(lang, rules, None, web.WORDS).first("demo.title", "web.sample")
        settings = Settings(title=title, player_odds=True, seed=scenario.seed)
        paths.append(folder / file_name(rules.name))
        service = CampaignService.create(paths[-1], rules, scenario.party, settings)
        service.backs_up = False
        sheets = _worded_sheets(rules, [sheet["name"] for sheet in scenario.characters], lang)
        joining = [sheets.get(step["name"], {}) | step for step in scenario.joining()]
        with closing(Session(service, lang)) as session:
            for step in (*joining, *scenario.actions()):
                session.apply({"dice": "auto", **step})
            with service.store.transaction(write=True):  # from here on, the dice are the visitor's own
                service.store.set_settings(replace(settings, seed=None))
    return paths
