"""Install the wheel and the git URL, with pip and with `uv tool`, each afresh outside the checkout, and use them."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import httpx

PROJECT = Path(__file__).parents[1].resolve()
UV = [sys.executable, "-m", "uv"]
BIN = "Scripts" if sys.platform == "win32" else "bin"
GAMES = 7


def output(*command: object, cwd: Path, **more: str) -> str:
    ran = subprocess.run(list(map(str, command)), cwd=cwd, env=os.environ | more, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, f"{command}\n{ran.stdout}{ran.stderr}"
    return ran.stdout


def install(installer: str, source: str, folder: Path) -> Path:
    if installer == "pip":
        output(sys.executable, "-m", "venv", "env", cwd=folder)
        output(folder / "env" / BIN / "pip", "install", "--no-compile", source, cwd=folder)
        return folder / "env" / BIN / "veilleur"
    places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    output(*UV, "tool", "install", "--python", sys.executable, source, cwd=folder, **places)
    return folder / "bin" / "veilleur"


def use(veilleur: Path, folder: Path) -> None:
    home = {"VEILLEUR_HOME": str(folder / "home")}
    assert "résiste" in output(veilleur, "--lang", "fr", "demo", "--story", cwd=folder, **home)
    question = shutil.copy(PROJECT / "tests/odds/questions/vitality-dying.toml", folder)
    odds = json.loads(output(veilleur, "odds", question, "--json", cwd=folder, **home))
    assert odds["characters"]["Maëlle"]["state"]["dead"] == "509025818693/1024000000000"
    command = [str(veilleur), "--lang", "fr", "demo", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, env=os.environ | home, stdout=subprocess.PIPE, encoding="utf-8") as demo:
        try:
            address, key = next(line.strip() for line in demo.stdout if line.startswith("http")).split("/?key=")
            headers = {"Authorization": f"Bearer {key}"}
            with httpx.Client(base_url=address, headers=headers, trust_env=False, timeout=60) as gm:
                campaigns = gm.get("/api/campaigns").json()["campaigns"]
                assert len(campaigns) == GAMES and gm.get("/static/table.js").status_code == 200
                for campaign in campaigns:
                    table, who = f"/c/{campaign['id']}/", campaign["characters"][0]
                    assert "Dernière action" in gm.get(table).text
                    assert gm.post(table + "api/odds", json={"who": who, "for": "1r"}).json()["curves"][0]["exact"]
        finally:
            demo.terminate()


def attempt(installer: str, source: str) -> None:
    with TemporaryDirectory(prefix="veilleur é ") as name:  # many users' folders have a space and an accent
        use(install(installer, source, Path(name)), Path(name))
    print(f"{installer}, from {'git' if source.startswith('git+') else 'the wheel'}: demo, French, table and odds run")


def check_licences(built: Path) -> None:
    with ZipFile(next(built.glob("*.whl"))) as wheel, tarfile.open(next(built.glob("*.tar.gz"))) as sources:
        for names in (wheel.namelist(), sources.getnames()):
            assert {"LICENSE", "LICENSE-OGL.txt", "LICENSE-SRD.txt"} <= {Path(name).name for name in names}
    print("the wheel and the source archive have the three licences")


with TemporaryDirectory() as built, ThreadPoolExecutor(2) as pool:
    output(*UV, "build", "--python", sys.executable, "--out-dir", built, cwd=PROJECT)
    check_licences(Path(built))
    sources = (str(next(Path(built).glob("*.whl"))), f"git+{PROJECT.as_uri()}")
    for job in [pool.submit(attempt, installer, source) for installer in ("pip", "uv tool") for source in sources]:
        job.result()
