"""The manual's examples run. In a console block, each line that is not a command must be in what the command printed."""

import re
from pathlib import Path

import pytest

import veilleur
from veilleur import kit
from veilleur.base import limits
from veilleur.cli.declarations import DECLARATIONS
from veilleur.web.routes import OPERATIONS

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("README*.md")), ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(console|python|toml|csv)\n(.*?)^```", re.M | re.S)


@pytest.mark.parametrize("page", [p for p in PAGES if BLOCK.search(p.read_text("utf-8"))], ids=lambda page: page.name)
def test_examples(page, cli, tmp_path):
    names = {}
    for kind, text in BLOCK.findall(page.read_text("utf-8")):
        if kind == "python":
            exec(text, names)
        elif kind == "console":
            for command, shown in re.findall(r"^\$ veilleur (.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
                ran = cli(command)
                assert ran.status == 0, f"{command}\n{ran.err}"
                assert [line for line in shown.splitlines() if line.strip(" …") not in ran.out] == [], ran.out
        elif file := re.match(r"# (\S+\.\w+)\n", text):  # a file for the commands that follow
            (tmp_path / file[1]).write_text(text, "utf-8")


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', page.read_text("utf-8"))
    assert [path for path, _ in links if not (page.parent / path).exists()] == []
    sections = [(page.parent / path if path else page, anchor) for path, anchor in links if anchor]
    assert [f"{path.name}#{anchor}" for path, anchor in sections if anchor not in anchors_of(path)] == []


def test_the_files_that_the_maintainers_pages_name_exist():
    source = Path(veilleur.__file__).parent
    maintainers = ("architecture.md", "one-action.md", "odds-engine.md", "spending-solver.md", "phones.md")
    for page in (*(f"maintaining/{name}" for name in maintainers), "browser.md"):
        named = re.findall(r"`((?!tests/)[\w/]+\.(?:py|js))`", (ROOT / "docs" / page).read_text("utf-8"))
        assert named and [name for name in named if not any(source.rglob(name))] == []


def test_the_reference_pages_leave_nothing_out():
    def page(name):
        (path,) = (ROOT / "docs").rglob(name)
        return path.read_text("utf-8")

    methods = [name for name in vars(veilleur.Campaign) if not name.startswith("_")]
    assert [name for name in (*veilleur.__all__, *methods) if not re.search(rf"[`.]{name}\b", page("python.md"))] == []
    assert [name for name in kit.__all__ if f"`{name}`" not in page("kit.md")] == []
    assert [name for name in DECLARATIONS if f"`{name}" not in page("commands.md")] == []
    assert [each.path for each in OPERATIONS if each.path not in page("http.md")] == []
    assert [name for name in vars(limits) if name.isupper() and name not in page("limits.md")] == []
