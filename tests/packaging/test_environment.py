import importlib.util
import os
from pathlib import Path

import pytest


@pytest.fixture
def environment(tmp_path, monkeypatch):
    """The set-up module, pointed at an empty checkout."""
    source = Path(__file__).parents[2] / "packaging" / "environment.py"
    spec = importlib.util.spec_from_file_location("environment", source)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    monkeypatch.setattr(module, "ROOT", tmp_path)
    monkeypatch.setattr(module, "VENV", tmp_path / ".venv")
    return module


def test_a_renamed_package_is_present_and_a_removed_one_is_not(environment):
    listing = "installed libglib2.0-0t64 libglib2.0-0 (= 2.80), x\nconfig-files libgl1 \n"
    wanted = ("libglib2.0-0", "libgl1", "libegl1")
    assert environment.missing_packages(wanted, listing) == ["libgl1", "libegl1"]


def test_packages_are_synced_only_when_more_is_needed(environment, tmp_path, monkeypatch):
    syncs = []
    monkeypatch.setattr(environment, "find_uv", lambda: "uv")
    monkeypatch.setattr(environment.subprocess, "run", lambda command, **_: syncs.append(command))
    python = environment.program(environment.VENV, "python")
    python.parent.mkdir(parents=True)
    for file in (python, tmp_path / "uv.lock", tmp_path / "pyproject.toml"):
        file.touch()

    for dev in (False, False, True, True, False):
        environment.install_python_packages(dev)
    assert ["--no-dev" in command for command in syncs] == [True, False]
    (tmp_path / "uv.lock").write_text("changed")
    environment.install_python_packages(dev=False)
    assert len(syncs) == 3


def test_kernels_are_compiled_again_after_a_failure_or_a_change(environment, tmp_path, monkeypatch):
    outcomes = [False, True, True]
    monkeypatch.setattr(environment, "succeeds", lambda command: outcomes.pop(0))
    for folder in (environment.VENV, tmp_path / "recognizer"):
        folder.mkdir()
    for file in (tmp_path / "uv.lock", source := tmp_path / "recognizer" / "kernel.py"):
        file.touch()

    for _ in range(3):
        environment.compile_kernels()
    assert outcomes == [True]
    os.utime(source, (0, 0))
    environment.compile_kernels()
    assert outcomes == []
