"""Run within Pyodide by the build: compile the modules and the templates, so that no browser has to."""

import marshal
import re
import sys
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

STAGE = Path("/stage")
# After the magic number: the flag of a module whose source is never looked at, and room for that source's hash.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
# The largest parts of the standard library and of the other libraries that Veilleur never imports.
UNUSED = re.compile(
    r"(_pydatetime|_pydecimal|_pyio|_pyrepl|argparse|bdb|configparser|doctest|ftplib|imaplib|mailbox|multiprocessing"
    r"|optparse|pdb|pickletools|plistlib|pydoc|smtplib|socketserver|unittest|wsgiref|xmlrpc|xml/dom"
    r"|email/mime|http/cookiejar|http/server|logging/config|logging/handlers|asyncio/windows_\w+|asyncio/tools"
    r"|encodings/(iso\w+|mac_\w+|cp[078]\d+)"
    r"|anyio/_backends/_trio|anyio/pytest_plugin|starlette/testclient|veilleur/(api|cli|processes|testing))\b"
)


def compiled(name: str, source: bytes) -> bytes:
    """Return a module's bytecode, without its docstrings and assertions."""
    code = compile(source, name, "exec", optimize=2)
    return MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def write_zip(path: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """Write the files in order and without a date, so that the same sources always give the same site."""
    with ZipFile(path, "w") as archive:
        for name, content in sorted(files):
            if UNUSED.match(name):
                continue
            if name.endswith(".py"):
                name, content = f"{name}c", compiled(name, content)
            archive.writestr(ZipInfo(name), content)  # uncompressed: the whole file packs better, and unpacks faster


def files_in(folder: Path) -> list[tuple[str, bytes]]:
    return [(path.relative_to(folder).as_posix(), path.read_bytes()) for path in folder.rglob("*") if path.is_file()]


# anyio imports this module of its own, which needs subinterpreters. Pyodide has none, and nothing here uses them.
(STAGE / "modules/anyio/to_interpreter.py").write_bytes(b"")

sys.dont_write_bytecode = True
sys.path.insert(0, str(STAGE / "modules"))
from veilleur.views.html import environment  # noqa: E402 (it is only now on the path)

environment().compile_templates(STAGE / "modules/templates", zip=None, ignore_errors=False)
write_zip(STAGE / "modules.zip", files_in(STAGE / "modules"))
with ZipFile(STAGE / "package/python_stdlib.zip") as library:
    names = [name for name in library.namelist() if not name.endswith("/")]
    write_zip(STAGE / "python_stdlib.zip", [(name, library.read(name)) for name in names])
