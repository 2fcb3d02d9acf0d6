import json
from typing import NamedTuple

import pytest

from tinyear.audio import write_audio
from tinyear_workbench.cli import main

COMMANDS = {"Turn left": "LEFT", "open the window": "OPEN", "play some music": "MUSIC"}


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def tinyear(capfd):
    def run(*arguments):
        return Run(main([str(argument) for argument in arguments]), *capfd.readouterr())

    return run


@pytest.fixture(scope="session")
def prepared(tmp_path_factory, speak):
    folder = tmp_path_factory.mktemp("cli")
    rows = "".join(f"{phrase},{action}\n" for phrase, action in COMMANDS.items())
    (folder / "commands.csv").write_text(f"phrase,action\n{rows}")
    for phrase, action in COMMANDS.items():
        write_audio(folder / f"{action.lower()}.wav", speak(phrase))
    rows = "".join(f"{action.lower()}.wav\t{phrase}\n" for phrase, action in COMMANDS.items())
    (folder / "takes.tsv").write_text(f"audio\ttext\n{rows}")
    build = ["build", f"{folder}/commands.csv", "--language", "en", "-o", f"{folder}/m.tear"]
    assert main(build) == 0
    return folder


@pytest.fixture
def folder(prepared, tmp_path, monkeypatch):
    """A working folder with commands.csv, its model m.tear, and a take of each in takes.tsv."""
    for file in prepared.iterdir():
        (tmp_path / file.name).write_bytes(file.read_bytes())
    monkeypatch.chdir(tmp_path)
    return tmp_path
