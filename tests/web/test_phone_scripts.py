"""The scripts that carry a player's page in the browser edition, each apart from any network."""

import importlib.util
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from browser_edition import hosting
from browsing import PHONE
from namespaces import lacking
from playwright.sync_api import expect

from veilleur.base import limits
from veilleur.wording import calling

PROJECT = Path(__file__).parents[2]
SOURCE = PROJECT / "src/veilleur"
STATIC = SOURCE / "browser/static"


@pytest.mark.same_on_every_system
@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("channel/*.test.mjs")), ids=lambda path: path.name)
def test_under_node(path):
    node = shutil.which("node") or lacking("needs Node.js")
    done = subprocess.run([node, path], capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_channel_carries_enough_of_a_large_body_for_the_application_to_refuse_it():
    most = re.search(r"MOST_REQUEST_BYTES = (\w+)", (STATIC / "channel/limits.js").read_text("utf-8"))[1]
    assert int(most) > limits.REQUEST_BYTES


def test_every_reason_has_its_words():
    start, dial = ((STATIC / "phone" / name).read_text("utf-8") for name in ("start.js", "dial.js"))
    reasons = {*re.findall(r'(?:showReason\(|null : )"(\w+)"', start), *re.findall(r'"(\w+)"', _line(dial, "} Reason"))}
    assert {*reasons, *(f"{reason}.title" for reason in reasons), "trying"} == calling.WORDS.keys()


def _line(text, holding):
    return next(line for line in text.splitlines() if holding in line)


def test_a_phone_keeps_every_element_that_the_views_draw():
    kept = set(re.search(r"Set\(\s*`(.*?)`", (STATIC / "phone/markup.js").read_text("utf-8"), re.S)[1].split())
    templates = "".join(path.read_text("utf-8") for path in (SOURCE / "views/templates").iterdir())
    drawn = set(re.findall(r"(?<!=')<([a-z]\w*)", templates))
    of_the_document = {"html", "head", "body", "meta", "link", "script", "style", "noscript"}
    assert drawn - kept - of_the_document == {"a", "template"}, "only the GM's pages may have these"


@pytest.fixture(scope="module")
def phone_site(tmp_path_factory):
    """The phone's page as the build writes it, but for PeerJS."""
    spec = importlib.util.spec_from_file_location("phone_page", PROJECT / "scripts/phone_page.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    site = tmp_path_factory.mktemp("site")
    (site / "channel").mkdir()
    module.write_phone_page(site, b"")
    return site


def test_only_the_filter_turns_text_into_nodes_on_a_phone(phone_site):
    parses = re.compile(
        r"innerHTML|outerHTML|insertAdjacentHTML|ContextualFragment|HTMLUnsafe|DOMParser|document\.write"
    )
    scripts = phone_site.glob("phone/**/*.js")
    assert {path.name for path in scripts if parses.search(path.read_text("utf-8"))} == {"markup.js", "own_page.js"}


UNSAFE = """
<meta http-equiv="refresh" content="0; url=../table/"><base href="../"><link rel="prefetch" href="../index.js">
<script src="../index.js"></script><iframe srcdoc="<script src='../index.js'></script>"></iframe>
<object data="../"></object><img src="../table/"><a href="../table/">a</a><style>p { color: red }</style>
<svg><a href="../"><text>b</text></a><use href="../x.svg#y"/><use xlink:href="../x.svg#y"/><use href="#lamp"/>
<set attributeName="href" to="../"/><foreignObject><iframe></iframe></foreignObject></svg>
<form action="../table/" onsubmit="1"><input name="attributes"><input name="localName"><input name="removeAttributeNode">
<button formaction="../" lang="fr; domain=x" data-do="close">c</button></form><template><iframe></iframe></template>
"""
KEPT = (
    '<svg><use></use><use></use><use href="#lamp"></use></svg><form><input name="attributes"><input name="localName">'
    '<input name="removeAttributeNode"><button data-do="close">c</button></form>'
)


def test_nothing_that_a_table_sends_can_run_load_or_lead_anywhere(browser, phone_site):
    version = next(path.name for path in (phone_site / "phone").iterdir() if path.is_dir())
    with hosting(phone_site) as site, browser.new_context(viewport=PHONE, locale="fr") as context:
        page, asked = context.new_page(), []
        page.goto(f"{site}phone/")
        expect(page.locator("h1")).to_have_text("Ce lien est incomplet")
        context.on("request", lambda request: asked.append(request.url))
        head = '<link rel="stylesheet" href="https://other.test/static/screen.css"><script src="../index.js"></script>'
        places = f'<main><div id="question"></div><div id="page">{UNSAFE}</div></main><dialog id="dialog"></dialog>'
        html = f'{head}<body class="screen" onload="1">{places}<p id="alert"></p>'
        show = """async ([scripts, html, unsafe]) => {
          await (await import(`${scripts}/own_page.js`)).showPage(html);
          (await import(`${scripts}/dialogs.js`)).showDialog(unsafe);
        }"""
        page.evaluate(show, [f"{site}phone/{version}/phone", html, UNSAFE])
        assert [page.inner_html(place).replace("\n", "") for place in ("#page", "#dialog")] == [KEPT, KEPT]
        assert (page.get_attribute("body", "onload"), page.url) == (None, f"{site}phone/")
        assert asked == [f"{site}phone/{version}/phone/screen.css"]
