"""What tests share lives in helper modules, so that any test module can move or go."""

import ast
from pathlib import Path

import pytest

TESTS = Path(__file__).parent


def imported_test_modules(source):
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names += [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
    return {part for name in names for part in name.split(".") if part.startswith("test_")}


def test_no_module_imports_a_test_module():
    found = {
        str(path.relative_to(TESTS)): imported
        for path in TESTS.rglob("*.py")
        if (imported := imported_test_modules(path.read_text(encoding="utf-8")))
    }
    assert found == {}


@pytest.mark.parametrize(
    "source",
    [
        "import tests.test_a as a",
        "from tests.test_a import b",
        "from tests import test_a",
        "from . import test_a",
        "def b():\n    from .test_a import c",
    ],
)
def test_every_form_of_import_is_noticed(source):
    assert imported_test_modules(source) == {"test_a"}
