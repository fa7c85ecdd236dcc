"""The commands that start the web table."""

from pathlib import Path
from tempfile import TemporaryDirectory

from veilleur.base.paths import is_file
from veilleur.campaign.home import last_used
from veilleur.cli import declarations
from veilleur.cli.console import Console
from veilleur.cli.scenarios import print_story
from veilleur.session.library.demo import lay_out_demo
from veilleur.session.library.scenarios import demo_scenarios


def _serve(console: Console, command: declarations.Serve, served: Path | None, samples: list[Path]) -> None:
    from veilleur.web.server import serve

    serve(
        served,
        samples,
        console.lang,
        port=command.port,
        lan=command.lan,
        address=command.address,
        public_url=command.public_url,
        browser=command.browser,
        new_key=command.new_key,
        lang_was_chosen=console.lang_was_chosen,
        campaign_was_named=bool(console.named),
    )


def run_serve(console: Console, command: declarations.Serve) -> None:
    """Serve the campaign that was named, or else the last one used, or else only the home page."""
    if console.named:
        path = console.session.path
        console.close()
    else:
        # It is not opened here: if it is damaged, the table must still start, to offer its backups.
        last = last_used()
        path = last if last and is_file(last) else None
    _serve(console, command, path, [])


def run_demo(console: Console, command: declarations.Demo) -> None:
    """Serve a sample of each game, of which nothing is kept; or print their stories."""
    if command.story:
        for scenario in demo_scenarios(console.lang):
            console.print(f"══ {scenario.say('title')} ══", "bold", "warn")
            print_story(scenario.story(), console)
            console.print()
        return
    with TemporaryDirectory(prefix="veilleur-demo-", ignore_cleanup_errors=True) as folder:
        _serve(console, command, None, lay_out_demo(Path(folder), console.lang))
