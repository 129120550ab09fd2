import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from mlirkit import ir

RECORDED = Path(__file__).parent / "recorded"
CASE = re.compile(r"^// ===== (.*)\n", re.MULTILINE)


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="ask mlir-opt-22 and record its answers")


def find_tool(name):
    """Return the path of one of LLVM's tools. Skip the test without it, unless LLVM is required."""
    path = shutil.which(name)
    if path is None and os.environ.get("MLIRKIT_REQUIRE_LLVM") == "1":
        pytest.fail(f"{name} is required, but is not on PATH")
    return path or pytest.skip(f"{name} is not installed")


def run_tool(name, text, *arguments):
    done = subprocess.run([find_tool(name), *arguments], input=text, capture_output=True, text=True)
    assert done.returncode == 0, f"{name} refused:\n{done.stderr}\n{text}"
    return done.stdout


@pytest.fixture
def llvm():
    """Runs one of LLVM's tools on some text, and returns what it prints."""
    return run_tool


class Reference:
    """What mlir-opt-22 prints for the modules that one test file builds."""

    def __init__(self, path, recording):
        self.path, self.recording = path, recording
        parts = CASE.split(path.read_text("utf-8") if path.exists() else "")
        self.answers = dict(zip(parts[1::2], parts[2::2], strict=True))

    def check(self, name, text):
        """Assert that mlir-opt accepts text and prints it back unchanged."""
        text = str(text).rstrip("\n") + "\n"
        if self.recording or os.environ.get("MLIRKIT_REQUIRE_LLVM") == "1":
            live = run_tool("mlir-opt-22", text).rstrip("\n") + "\n"
            if self.recording:
                self.answers[name] = live
            assert text == live
        assert name in self.answers, "there is no recorded answer: run pytest --record"
        assert text == self.answers[name]

    def save(self):
        cases = "".join(f"// ===== {name}\n{text}" for name, text in sorted(self.answers.items()))
        self.path.parent.mkdir(exist_ok=True)
        self.path.write_text(f"// Recorded from mlir-opt-22 by pytest --record. DO NOT EDIT.\n{cases}", "utf-8")


@pytest.fixture(scope="module")
def reference(request):
    recording = request.config.getoption("--record")
    answers = Reference(RECORDED / f"{request.path.stem.removeprefix('test_')}.mlir", recording)
    yield answers
    if recording:
        answers.save()


@pytest.fixture
def context():
    """A context in scope, with the unknown location."""
    with ir.Context() as entered, ir.Location.unknown():
        yield entered


def in_tool(name):
    """Return a pass that has mlir-opt run its own version of one that is built in."""
    return f"composite-fixed-point-pass{{pipeline={name}}}"
