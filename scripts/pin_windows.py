"""Pin the newest Python packages and wheels that the Windows edition can take. Run it when a dependency changes."""

import hashlib
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from windows import runtime, wheels
from windows.tools import PROJECT, PYTHON_VERSION, REPIN, BuildError, micromamba_create, pip_for_windows, run

HEADING = f"# Written by `{REPIN}`."


def conda_pins(scratch: Path) -> list[str]:
    """Return a line for each package that is shipped, with the version that conda-forge's Python asks for."""
    plan = json.loads(micromamba_create(scratch / "conda", "--dry-run", "--json", f"python={PYTHON_VERSION}"))
    lines = []
    for package in plan["actions"]["LINK"]:
        if package["name"] == "python" or package["name"] in runtime.LIBRARIES:
            lines.append(" ".join(package[key] for key in runtime.Pin._fields))
    return sorted(lines)


def wheel_pins(scratch: Path) -> list[str]:
    """Return a requirement with its hash for each wheel."""
    # pip would read `sys_platform == 'win32'` for the machine that it runs on, so uv chooses the versions.
    chosen = run(
        *(sys.executable, "-m", "uv", "pip", "compile", PROJECT / "pyproject.toml", "--no-header", "--no-annotate"),
        *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_VERSION),
        *("--python", sys.executable, "--no-python-downloads"),
        mend='This needs the network, and uv from `pip install -e ".[dev]"`.',
    )
    pip_for_windows("download", "--dest", scratch / "wheels", *chosen.split())
    lines = []
    for wheel in (scratch / "wheels").iterdir():
        name, version = wheel.name.lower().split("-")[:2]
        lines.append(f"{name}=={version} --hash=sha256:{hashlib.sha256(wheel.read_bytes()).hexdigest()}")
    return sorted(lines)


def main() -> None:
    """Write both files of pins."""
    try:
        with TemporaryDirectory() as scratch:
            lines_by_file = {runtime.PINS: conda_pins(Path(scratch)), wheels.PINS: wheel_pins(Path(scratch))}
    except BuildError as error:
        sys.exit(str(error))
    for path, lines in lines_by_file.items():
        path.write_text("\n".join([HEADING, *lines, ""]), "utf-8", newline="\n")
        print(f"{path.relative_to(PROJECT)}: {len(lines)} pins")


if __name__ == "__main__":
    main()
