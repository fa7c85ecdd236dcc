"""The built zip, and its launcher under Wine. `.ci/windows` prepares both, and runs these tests."""

import os
import shutil
import signal
import subprocess
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

import httpx
import pytest

from veilleur import Campaign

pytestmark = pytest.mark.slow

PROJECT = Path(__file__).resolve().parents[2]
PATIENCE_SECONDS = 180
DYING = ("add Maëlle --level 5 --max-vitality 40 --con 14 --fortitude 6", "damage maelle 54 --rolls 12")


def prepared(variable: str) -> Path:
    """Return a path that `.ci/windows` has named."""
    if variable not in os.environ:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("run by .ci/windows, which builds the edition")
    return Path(os.environ[variable])


@pytest.fixture
def archive() -> Iterator[zipfile.ZipFile]:
    with zipfile.ZipFile(prepared("VEILLEUR_WINDOWS_ZIP")) as opened:
        yield opened


@pytest.fixture
def folder(monkeypatch: pytest.MonkeyPatch) -> Path:
    """Return the unpacked edition. Its data folder is left to Windows, which here is a Wine prefix of our own."""
    for name in ("VEILLEUR_HOME", "BROWSER"):
        monkeypatch.delenv(name, raising=False)
    return prepared("VEILLEUR_WINDOWS_FOLDER")


@pytest.fixture
def opened_link(folder: Path) -> Path:
    """Make Wine's default browser a command that writes down its link, and return the file that it writes."""
    key = r"HKCR\http\shell\open"
    record = r'cmd /c echo "%1" > C:\link.txt'
    for words in (["delete", key], ["add", key + r"\command", "/ve", "/d", record]):
        subprocess.run(["wine", "reg", *words, "/f"], input=b"", capture_output=True, check=True)
    return prepared("WINEPREFIX") / "drive_c" / "link.txt"


def start(folder: Path, working_folder: Path) -> subprocess.Popen[str]:
    """Start the launcher with no arguments, as a double click does."""
    return subprocess.Popen(
        ["wine", folder / "Veilleur.cmd"],
        cwd=working_folder,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
    )


@contextmanager
def table(folder: Path, working_folder: Path, opened_link: Path) -> Iterator[httpx.Client]:
    """Start the launcher, and give a client that has followed the link that the browser was handed."""
    opened_link.unlink(missing_ok=True)
    with start(folder, working_folder) as launcher:
        launcher.stdin.close()  # so that a launcher that fails does not wait for a key
        try:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not (opened_link.exists() and opened_link.read_text().endswith("\n")):
                assert launcher.poll() is None, launcher.stdout.read()
                assert time.monotonic() < deadline, "no browser was opened"
                time.sleep(0.1)
            address, key = opened_link.read_text().strip('" \n').split("/?key=")
            assert address.startswith("http://127.0.0.1:")
            headers = {"Authorization": f"Bearer {key}"}
            with httpx.Client(base_url=address, headers=headers, trust_env=False, timeout=PATIENCE_SECONDS) as gm:
                assert "Veilleur" in gm.get(f"/?key={key}", follow_redirects=True).raise_for_status().text
                yield gm
        finally:
            if launcher.poll() is None:
                time.sleep(0.3)  # Wine 8 spins for ever on a connection that the server had no time to close
                os.killpg(launcher.pid, signal.SIGKILL)  # as closing the window does


def create(gm: httpx.Client, title: str) -> str:
    """Make a campaign in which Maëlle is dying, and return its address."""
    created = gm.post("/api/campaigns", json={"ruleset": "vitality", "title": title, "dice": "auto"})
    address = f"/c/{created.raise_for_status().json()['id']}/"
    for command in DYING:
        gm.post(address + "api/commands", json={"command": command}).raise_for_status()
    return address


def said_before_a_key_is_pressed(folder: Path) -> str:
    """Start a launcher that cannot open the table, and return what it shows while it waits for a key."""
    with start(folder, folder) as launcher:
        said = ""
        while "Press any key" not in said:
            letter = launcher.stdout.read(1)
            assert letter, f"the window has closed after saying: {said}"
            said += letter
        launcher.communicate("\n", timeout=PATIENCE_SECONDS)
    assert launcher.returncode == 1
    return said


def test_the_table_opens_and_gives_odds_whatever_python_the_user_has(
    folder: Path, opened_link: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    for module in ("veilleur", "msgspec", "pickle", "sitecustomize"):
        (tmp_path / f"{module}.py").write_text("raise SystemExit('a module of the user was imported')")
    monkeypatch.setenv("PYTHONPATH", f"Z:{tmp_path}")
    monkeypatch.setenv("PYTHONHOME", f"Z:{tmp_path}")
    with Campaign.create("vitality", dice="auto") as here:
        for command in DYING:
            here.apply(command)
        expected = here.odds("Maëlle", "2d").curves[0]
    with table(folder, tmp_path, opened_link) as gm:
        address = create(gm, "Jeudi")
        assert "Maëlle" in gm.get(address).text
        assert "function" in gm.get("/static/table.js").text and "{" in gm.get("/static/base.css").text
        (curve,) = gm.post(address + "api/odds", json={"who": "Maëlle", "for": "2d"}).json()["curves"]
    assert curve["exact"] and curve["risk"] == [str(risk) for risk in expected.risk]


def test_a_new_version_in_another_folder_finds_the_campaigns(folder: Path, opened_link: Path, tmp_path: Path) -> None:
    with table(folder, folder, opened_link) as gm:
        address = create(gm, "L'été")
    assert list(folder.rglob("*.veilleur")) == []
    assert list(prepared("WINEPREFIX").glob("drive_c/users/*/AppData/Local/veilleur/campaigns/L'été.veilleur"))
    newer = shutil.copytree(folder, tmp_path / "Jeux & rêves (2) !" / "Veilleur")
    with table(newer, newer, opened_link) as gm:
        assert gm.get(address + "api/status").json()["characters"]["Maëlle"]["wounds"] == 0


def test_started_from_inside_the_zip_it_says_to_extract_it(folder: Path, tmp_path: Path) -> None:
    shutil.copy(folder / "Veilleur.cmd", tmp_path)  # the Explorer takes out only the file that was clicked
    said = said_before_a_key_is_pressed(tmp_path)
    assert "Extraire tout" in said and "Extract All" in said


def test_a_start_that_fails_keeps_the_window_open_with_the_cause(folder: Path, tmp_path: Path) -> None:
    broken = shutil.copytree(folder, tmp_path / "Veilleur", ignore=shutil.ignore_patterns("msgspec"))
    said = said_before_a_key_is_pressed(broken)
    assert "No module named 'msgspec'" in said
    assert "n'a pas pu s'ouvrir" in said and "could not start" in said


def test_the_zip_unpacks_to_one_folder_with_little_to_choose_from(archive: zipfile.ZipFile) -> None:
    paths = [PurePosixPath(name) for name in archive.namelist()]
    assert len({path.parts[0] for path in paths}) == 1
    assert {path.parts[1] for path in paths} == {"Veilleur.cmd", "LISEZ-MOI.txt", "README.txt", "licences", "program"}
    launcher = archive.read(f"{paths[0].parts[0]}/Veilleur.cmd")
    assert launcher.isascii() and launcher.count(b"\n") == launcher.count(b"\r\n")


def test_the_zip_holds_nothing_unused_and_no_path_of_the_machine_that_built_it(archive: zipfile.ZipFile) -> None:
    for name in archive.namelist():
        path = PurePosixPath(name)
        assert path.suffix not in (".pdb", ".lib", ".so", ".pyc") and not {"tkinter", "test", "pip"} & {*path.parts}
        # The Explorer stops at 260 characters, and the user's own folders need their share.
        assert len(name) < 130
        assert bytes(PROJECT) + b"/" not in archive.read(name) and path.name != "direct_url.json"


def test_every_package_has_its_licence(archive: zipfile.ZipFile) -> None:
    paths = [PurePosixPath(name) for name in archive.namelist()]
    licensed = {path.parts[2] for path in paths if path.parts[1] == "licences"}
    wheels = {path.parent.stem for path in paths if path.name == "METADATA"}
    pins = (PROJECT / "scripts/windows/conda-pins.txt").read_text("utf-8").splitlines()[1:]
    assert licensed == wheels | {"-".join(pin.split()[:2]) for pin in pins}
    assert {"LICENSE-OGL.txt", "LICENSE-SRD.txt", "crates.txt", "python-incorporated.txt"} <= {
        path.name for path in paths if path.parts[1] == "licences"
    }
