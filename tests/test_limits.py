"""Past a limit: a clear refusal, from a process that is capped in memory and in processor time."""

import subprocess
import sys
import zipfile
from io import BytesIO

import pytest
from openpyxl import Workbook

resource = pytest.importorskip("resource")

ODS = """<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x"><office:body><office:spreadsheet>
<table:table table:name="a"><table:table-row table:number-rows-repeated="900000"><table:table-cell
table:number-columns-repeated="9000" office:value-type="string"><text:p>x</text:p></table:table-cell>
</table:table-row></table:table></office:spreadsheet></office:body></office:document-content>"""


def zipped(**members):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name.replace("_", "."), content)
    return file.getvalue()


def far_cell():
    book, file = Workbook(), BytesIO()
    book.active["A1"], book.active["XFD1048576"] = "Name", "x"
    book.save(file)
    return file.getvalue()


def capped(*words):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (600_000_000,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))  # it stops a runaway, and is no measure of speed

    command = [sys.executable, "-m", "veilleur", *map(str, words)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", preexec_fn=cap if sys.platform == "linux" else None
    )


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["damage", "maelle", "999999999d6"], "too many dice"),
        (["damage", "maelle", "(" * 50 + "1" + ")" * 50], "too many brackets"),
        (["damage", "maelle", "9" * 5_000], "too long"),
        (["add", "x" * 100_000, "--con", "10"], "too long"),
        (["add", "Orc", "--con", "10", "--count", "1000000"], "out of range"),
        (["add", "Orc", "--con", "10", "--count", "2000"], "party is full"),
        (["wait", "99999999d"], "too long"),
        (["odds", "maelle", "--samples", "999999999"], "out of range"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_commands(maelle, words, said):
    ran = capped("--campaign", maelle.path, *words)
    assert ran.returncode in (1, 2) and said in ran.stderr and len(ran.stderr) < 300
    assert maelle.check() == 1


@pytest.mark.slow
def test_a_wait_with_too_much_in_it(maelle):
    maelle.add("Orc", count=100, level=1, con=10, max_vitality=9_000, vitality=1)
    ran = capped("--campaign", maelle.path, "wait", "300d")
    assert "shorter stretches" in ran.stderr
    assert maelle.status()["elapsed"] == 0


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: b"Name;Con\n" * 1_200_000, "too big"),
        (lambda: b"Name;Con\n" + b"".join(b"N%d;10\n" % n for n in range(3_000)), "party is full"),
        (lambda: b";" * 9_000_000, "spans over"),
        (lambda: b"a,\n" * 3_000_000, "over 200000 lines"),
        (lambda: zipped(content_xml=b" " * 60_000_000), "unpacks to over"),
        (lambda: zipped(mimetype="application/vnd.oasis.opendocument.spreadsheet", content_xml=ODS), "spans over"),
        (far_cell, "spans over"),
        (lambda: b'{"a":' * 100_000, "not valid JSON"),
        (lambda: b"ruleset = " + b"[" * 100_000, "not valid TOML"),
    ],
    ids=range(9),
)
@pytest.mark.slow
def test_files(maelle, tmp_path, make, said):
    (tmp_path / "file").write_bytes(make())
    ran = capped("--campaign", maelle.path, "import", tmp_path / "file")
    assert ran.returncode == 2 and said in ran.stderr, ran.stderr[-300:]
    assert maelle.check() == 1
