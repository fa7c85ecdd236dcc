"""The part of the site that a player's phone loads: `phone/index.html`, and a folder named after its content.

A phone has no service worker, so that name is what keeps a cache from giving it files of two versions.
"""

import json
import posixpath
import re
from hashlib import sha256
from pathlib import Path

import veilleur
from veilleur.base.errors import Words
from veilleur.views.html import environment
from veilleur.wording import calling

PAGES = Path(veilleur.__file__).parent / "web/static"
EDITION = Path(veilleur.__file__).parent / "browser/static"
START = "phone/start.js"
LIBRARY = "channel/peerjs.js"
VERSION = "channel/version.js"
# `phone/own_page.js` runs the first two, which then import what they need.
OTHER_SCRIPTS = ("phone/player.js", "phone/live.js", "phone/old_browser.js")
_IMPORT = re.compile(r'^(?:import|export) (?:[^";]* from )?"(\.[^"]+)";', re.M)
_COMMENT = re.compile(r"^ *(//.*|/\*\*([^*]|\*(?!/))*\*/)$", re.M)
"""One that has its lines to itself."""


def texts_script(words: Words) -> str:
    """Return the `texts.js` that `language.js` reads."""
    texts = {lang: {key: both[index] for key, both in words.items()} for index, lang in enumerate(("en", "fr"))}
    return f"export const TEXTS = {json.dumps(texts, ensure_ascii=False)};\n"


def _content(name: str) -> bytes:
    """In `phone/`, a file of the edition's own takes the place of the pages' one."""
    if name == "texts.js":
        tight = environment().filters["tight"]
        return texts_script({key: (tight(en), tight(fr)) for key, (en, fr) in calling.WORDS.items()}).encode()
    own = EDITION / name
    source = (own if own.is_file() else PAGES / name.removeprefix("phone/")).read_text("utf-8")
    # Comments would be a tenth of a phone's download. Their lines stay, so that an error still names the right one.
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source).encode()


def scripts_from(*entries: str) -> dict[str, bytes]:
    """Return some scripts and all that they import, by their paths."""
    scripts: dict[str, bytes] = {}
    unread = list(entries)
    while unread:
        name = unread.pop()
        if name not in scripts:
            scripts[name] = _content(name)
            imported = _IMPORT.findall(scripts[name].decode())
            unread += [posixpath.normpath(posixpath.join(posixpath.dirname(name), each)) for each in imported]
    return scripts


def write_phone_page(site: Path, peerjs: bytes) -> None:
    """Write the phone's page, and give the GM's side, which must be there already, the same library and version."""
    others = [*PAGES.glob("*.css"), *EDITION.glob("phone/*.css"), PAGES / "lamp.svg"]
    files = scripts_from(START, *OTHER_SCRIPTS) | {f"phone/{path.name}": path.read_bytes() for path in others}
    files[LIBRARY] = peerjs
    version = sha256(b"".join(name.encode() + content for name, content in sorted(files.items()))).hexdigest()[:12]
    files[VERSION] = files[VERSION].replace(b"unbuilt", version.encode())
    for name, content in files.items():
        path = site / "phone" / version / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    for name in (LIBRARY, VERSION):
        (site / name).write_bytes(files[name])

    # Otherwise each level of imports would cost a phone one more round trip.
    needed = sorted([*scripts_from(START, "phone/player.js"), LIBRARY])
    preloads = "\n".join(f'<link rel="modulepreload" href="{version}/{name}">' for name in needed)
    page = (EDITION / "phone/index.html").read_text("utf-8").format(scripts=f"{version}/phone", preloads=preloads)
    (site / "phone/index.html").write_text(page, "utf-8")
