import pytest

from tests.tools.commands import NODE_MODULES


@pytest.fixture
def node_app(tmp_path):
    """An empty project that has the tools installed."""
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "node_modules").symlink_to(NODE_MODULES)
    return tmp_path
