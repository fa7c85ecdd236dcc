"""Write the browser edition, a static site, into a folder. It needs Veilleur installed, pip, Node.js and npm."""

import gzip
import json
import re
import shutil
import subprocess
import sys
import tarfile
from argparse import ArgumentParser
from base64 import b64encode
from hashlib import sha256, sha512
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import notices
from phone_page import texts_script, write_phone_page

import veilleur
from veilleur.wording import browser

PYODIDE = "314.0.8"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
PYTHON = "3.14"
WASM_PLATFORM = "pyemscripten_2026_0_wasm32"
# MarkupSafe has no wheel for Pyodide. Any other will do without its compiled part, which is optional.
OTHER_PLATFORM = "win_amd64"
KEPT_FROM_WHEELS = (".py", ".so", ".bin")  # chardet's models are the last

PEERJS = "1.5.5"
WITHIN_PEERJS = {"eventemitter3": "4.0.7", "peerjs-js-binarypack": "2.1.0", "sdp": "3.2.3", "webrtc-adapter": "9.0.1"}

SCRIPTS = Path(__file__).parent / "site"
NPM_SHA512 = json.loads((SCRIPTS / "npm_sha512.json").read_bytes())
PACKAGE = Path(veilleur.__file__).parent
BESIDE_THE_PAGES = ("connection.js", "copies.js")
SERVICE_WORKER = "service_worker.js"
LARGEST_UNPACKED_BYTES = 100_000
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}


def run(program: str, *arguments: str | Path, folder: Path) -> None:
    found = shutil.which(program)
    if found is None:
        sys.exit(f"The build needs {program}, which is not on the PATH.")
    done = subprocess.run([found, *arguments], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{program} has failed:\n{done.stdout}{done.stderr}")


def fetch_from_npm(name: str, version: str, folder: Path) -> Path:
    """Unpack a pinned package into a folder, and return where its files are."""
    folder.mkdir(exist_ok=True)
    run("npm", "pack", f"{name}@{version}", folder=folder)
    package = folder / f"{name}-{version}.tgz"
    if b64encode(sha512(package.read_bytes()).digest()).decode() != NPM_SHA512[f"{name}@{version}"]:
        sys.exit(f"{package.name} is not the file that was pinned.")
    with tarfile.open(package) as archive:
        archive.extractall(folder, filter="data")
    return folder / "package"


def fetch_peerjs(stage: Path, licences: Path) -> bytes:
    """Return PeerJS's script. Its package lacks the licences of what is bundled in it, so those are fetched too."""
    for name, version in {"peerjs": PEERJS, **WITHIN_PEERJS}.items():
        (licence,) = fetch_from_npm(name, version, stage / name).glob("LICENSE*")
        shutil.copy(licence, licences / f"{name}.txt")
    script = (stage / "peerjs/package/dist/peerjs.min.js").read_bytes()
    return script.partition(b"//# sourceMappingURL")[0]


def fetch_libraries(stage: Path, licences: Path) -> list[str]:
    """Unpack the pinned wheels and their licences, and return their names with their versions."""
    platforms = ("--platform", WASM_PLATFORM, "--platform", OTHER_PLATFORM, "--python-version", PYTHON)
    pinned = ("--require-hashes", "--requirement", SCRIPTS.resolve() / "requirements.txt", "--no-deps")
    run(sys.executable, "-m", "pip", "download", "--only-binary=:all:", *platforms, *pinned, folder=stage)
    libraries = []
    for wheel in sorted(stage.glob("*.whl")):
        library = "-".join(wheel.name.split("-")[:2])
        libraries.append(library)
        with ZipFile(wheel) as archive:
            for name in archive.namelist():
                top = name.partition("/")[0]
                if top.endswith(".dist-info") and name.endswith(".cyclonedx.json"):
                    (licences / f"{library}.crates.txt").write_text(notices.crate_notices(archive.read(name)), "utf-8")
                elif top.endswith(".dist-info") and re.search("licen[cs]e|copying|notice", Path(name).name, re.I):
                    if not name.endswith("/"):
                        (licences / f"{library}-{Path(name).stem}.txt").write_bytes(archive.read(name))
                elif not top.endswith((".dist-info", ".data")) and name.endswith(KEPT_FROM_WHEELS):
                    archive.extract(name, stage / "modules")
        if not any(licences.glob(f"{library}-*")):
            sys.exit(f"{wheel.name} has no licence in it.")
    return libraries


def write_notice(stage: Path, licences: Path, libraries: list[str]) -> None:
    for path in Path(__file__).parents[1].glob("LICENSE*"):
        shutil.copy(path, licences / f"veilleur-{path.stem}.txt")
    python = json.loads((stage / "package/pyodide-lock.json").read_bytes())["info"]["python"]
    for path in notices.within_pyodide(python.rpartition(".")[0]):
        shutil.copy(path, licences)
    names = "\n".join(f"  {path.name}" for path in sorted(licences.iterdir()))
    notice = (SCRIPTS / "NOTICE.txt").read_text("utf-8")
    filled = notice.format(pyodide=PYODIDE, python=python, peerjs=PEERJS, libraries=", ".join(libraries), files=names)
    (licences / "NOTICE.txt").write_text(filled, "utf-8")


def write_python(stage: Path, site: Path) -> None:
    left_out = shutil.ignore_patterns("__pycache__", "static")
    shutil.copytree(PACKAGE, stage / "modules/veilleur", ignore=left_out)
    scripts = SCRIPTS.resolve()
    run("node", scripts / "run_in_pyodide.mjs", stage, scripts / "compile_modules.py", folder=stage)
    (site / "pyodide").mkdir()
    for name in PYODIDE_FILES:
        shutil.copy(stage / "package" / name, site / "pyodide")
    shutil.copy(stage / "python_stdlib.zip", site / "pyodide")
    shutil.copy(stage / "modules.zip", site)


def write_scripts(site: Path) -> None:
    beside_pages = site / "table/static"
    beside_pages.mkdir(parents=True)
    for path in (PACKAGE / "web/static").iterdir():
        shutil.copy(path, beside_pages)
    for path in (PACKAGE / "browser/static").iterdir():
        if path.is_file() and path.name != SERVICE_WORKER:
            shutil.copy(path, beside_pages if path.name in BESIDE_THE_PAGES else site)
    own = {key.removeprefix("site."): both for key, both in browser.WORDS.items() if key.startswith("site.")}
    (site / "texts.js").write_text(texts_script(own), "utf-8")
    shutil.copytree(PACKAGE / "browser/static/channel", site / "channel")


def write_service_worker(site: Path) -> None:
    """Pack the large files, and list them all in the service worker, by which a browser tells a new version.

    The phone's page is left out: a player who also has the site as a GM must get the same version as the other players.
    """
    files = []
    for path in sorted(path for path in site.rglob("*") if path.is_file() and site / "phone" not in path.parents):
        content = path.read_bytes()
        digest = b64encode(sha256(content).digest()).decode()
        name = path.relative_to(site).as_posix()
        is_packed = len(content) > LARGEST_UNPACKED_BYTES
        if is_packed:
            # A plain host compresses nothing, and one that saw `.gz` might have the browser unpack it first.
            path.with_name(f"{path.name}.packed").write_bytes(gzip.compress(content, mtime=0))
            path.unlink()
        media_type = MEDIA_TYPES[path.suffix]
        files.append({"path": name, "bytes": len(content), "sha256": digest, "type": media_type, "isPacked": is_packed})
    listed = json.dumps(files)
    parts = [f"const FILES = {listed};", f'const VERSION = "{sha256(listed.encode()).hexdigest()[:12]}";']
    for name in ("channels.js", "client.js", SERVICE_WORKER):
        source = (PACKAGE / "browser/static" / name).read_text("utf-8")
        as_script = re.sub(r"^import .*$|^export ", "", source, flags=re.M).replace("import.meta.url", "location.href")
        parts.append(as_script)
    (site / SERVICE_WORKER).write_text("\n".join(parts), "utf-8")


def build(target: Path) -> None:
    """Write the site into an empty folder, or over an earlier site. Any other folder is refused."""
    holds_something = target.is_file() or (target.is_dir() and any(target.iterdir()))
    if holds_something and not (target / "licences/veilleur-LICENSE.txt").is_file():
        sys.exit(f"{target} holds something else than a site of Veilleur's. Choose an empty folder.")
    with TemporaryDirectory() as folder:
        stage, site = Path(folder), Path(folder) / "site"
        (site / "licences").mkdir(parents=True)
        fetch_from_npm("pyodide", PYODIDE, stage)
        peerjs = fetch_peerjs(stage, site / "licences")
        write_notice(stage, site / "licences", fetch_libraries(stage, site / "licences"))
        write_python(stage, site)
        write_scripts(site)
        write_phone_page(site, peerjs)
        write_service_worker(site)
        shutil.copytree(site, target, dirs_exist_ok=True)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    try:
        build(parser.parse_args().folder)
    except notices.MissingNotice as error:
        sys.exit(str(error))
