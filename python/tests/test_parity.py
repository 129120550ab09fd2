"""Python's column of the table in docs/hosts.md."""

from pathlib import Path

import parity
import pytest

ROOT = Path(__file__).parents[2]


def test_the_table_has_just_what_is_tested():
    assert parity.promised((ROOT / "docs/hosts.md").read_text("utf-8"), "Python") == list(parity.SCENARIOS)


@pytest.mark.parametrize("capability", parity.SCENARIOS)
def test_capability(capability):
    parity.check(capability, (ROOT / "internal/parity/cases.txt").read_text("utf-8"))
