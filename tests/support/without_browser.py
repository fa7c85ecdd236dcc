"""A pytest plug-in that leaves out the tests that need a browser, for a Python that has none: `-p without_browser`."""

import pytest


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Function]) -> None:
    """Deselect each test that uses the `browser` fixture, directly or through another."""
    left_out = [item for item in items if "browser" in item.fixturenames]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]
