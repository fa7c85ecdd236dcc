"""Run within Pyodide by the build: compile the modules and the templates, so that no browser has to."""

import marshal
import sys
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

STAGE = Path("/stage")
# After the magic number: the flag of a module whose source is never looked at, and room for that source's hash.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
# The largest parts of the standard library that Veilleur never imports.
UNUSED = ("pydoc", "_pydecimal", "_pyrepl/", "unittest/", "doctest", "pdb", "xmlrpc/", "wsgiref/", "multiprocessing/")


def write_zip(path: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """Write the files in order and without a date, so that the same sources always give the same site."""
    with ZipFile(path, "w") as archive:
        for name, content in sorted(files):
            if name.endswith(".py"):
                name, content = f"{name}c", MAGIC_NUMBER + UNCHECKED + marshal.dumps(compile(content, name, "exec"))
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)


def files_in(folder: Path) -> list[tuple[str, bytes]]:
    return [(path.relative_to(folder).as_posix(), path.read_bytes()) for path in folder.rglob("*") if path.is_file()]


sys.dont_write_bytecode = True
sys.path[:0] = [str(STAGE / "modules"), str(STAGE / "compiled")]
from veilleur.views.html import environment  # noqa: E402 (it is only now on the path)

environment().compile_templates(STAGE / "modules/templates", zip=None, ignore_errors=False)
write_zip(STAGE / "modules.zip", files_in(STAGE / "modules"))
write_zip(STAGE / "compiled.zip", files_in(STAGE / "compiled"))
with ZipFile(STAGE / "package/python_stdlib.zip") as library:
    used = [name for name in library.namelist() if not name.startswith(UNUSED) and not name.endswith("/")]
    write_zip(STAGE / "python_stdlib.zip", [(name, library.read(name)) for name in used])
