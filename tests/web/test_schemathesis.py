import subprocess
import sys

import pytest

from veilleur.web.routes import OPERATIONS

pytestmark = pytest.mark.slow


def test_no_request_made_from_the_openapi_document_is_a_server_error(serve, sample, game, tmp_path):
    sample(game, tmp_path / "c.veilleur").close()
    server = serve(tmp_path / "c.veilleur")
    command = [
        *(sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()"),
        *("run", f"{server.address}/api/openapi.json", "--header", f"Authorization: Bearer {server.key}"),
        *("--checks", "not_a_server_error,response_schema_conformance,status_code_conformance"),
        *("--phases", "fuzzing", "--max-examples", "12", "--seed", "1", "--generation-database", "none"),
        *("--exclude-path", "/api/events", "--request-timeout", "60", "--suppress-health-check", "all"),
    ]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=tmp_path, timeout=400)
    assert ran.returncode == 0, ran.stdout[-4_000:] + ran.stderr[-2_000:]
    assert f"Tested: {len(OPERATIONS) - 2}" in ran.stdout  # all but the endless stream and the document itself
