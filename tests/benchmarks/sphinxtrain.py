"""The time to train on en/train/strings, from the same WAV files: sphinxtrain and `train-base`.

Run: .venv/bin/python tests/benchmarks/sphinxtrain.py
Needs Debian's sphinxtrain and sphinxbase-utils.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import click
from sets import SPEECH

from tinyear.audio import write_audio
from tinyear.corpus import Clip, read_clips, read_manifest, write_manifest
from tinyear.language.pronounce import readings

# Debian's `sphinxtrain` command looks for its scripts in the wrong folder, so they are named here.
STAGES = ("000.comp_feat/slave_feat.pl", "00.verify/verify_all.pl", "20.ci_hmm/slave_convg.pl")
# It refuses to train triphones on so little speech, and asks for monophones. They get its mixtures.
CHANGES = {"$CFG_CD_TRAIN = 'yes'": "$CFG_CD_TRAIN = 'no'", "_CI_MGAU = 'no'": "_CI_MGAU = 'yes'"}


def write_corpus(folder: Path) -> list[Clip]:
    clips = []
    for clip, samples in read_clips(read_manifest(SPEECH / "en" / "train" / "strings.tsv")):
        clips.append(Clip(folder / "wav" / f"{len(clips)}.wav", clip.text, clip.speaker))
        write_audio(clips[-1].audio, samples)
    write_manifest(folder / "all.tsv", clips)
    return clips


def set_up(folder: Path, clips: list[Clip], home: Path) -> None:
    """sphinxtrain's own settings, with TinyEar's readings."""
    words = sorted({word for clip in clips for word in clip.text.split()})
    phones = {word: re.sub(r"\d", "", readings(word, ["en"])[0].text) for word in words}
    settings = (home / "etc" / "sphinx_train.cfg").read_text()
    for old, new in {
        "___DB_NAME___": "task",
        "___BASE_DIR___": str(folder),
        "___SPHINXTRAIN_DIR___": str(home),
        "___SPHINXTRAIN_BIN_DIR___": "/usr/lib/sphinxtrain",
        **CHANGES,
    }.items():
        settings = settings.replace(old, new)
    files = {
        "sphinx_train.cfg": [settings],
        "feat.params": (home / "etc" / "feat.params").read_text().splitlines(),
        "task.dic": [f"{word} {phones[word]}" for word in words],
        "task.phone": sorted({"SIL", *" ".join(phones.values()).split()}),
        "task.filler": ["<s> SIL", "</s> SIL", "<sil> SIL"],
        "task_train.fileids": [clip.audio.stem for clip in clips],
        "task_test.fileids": [clips[0].audio.stem],
        "task_train.transcription": [f"<s> {c.text} </s> ({c.audio.stem})" for c in clips],
    }
    (folder / "etc").mkdir()
    for name, lines in files.items():
        (folder / "etc" / name).write_text("".join(f"{line}\n" for line in lines))


def timed(folder: Path, *commands: list[str]) -> tuple[float, float]:
    """Wall and CPU seconds, with no features cached."""
    with tempfile.TemporaryDirectory() as cache:
        # sphinxtrain expects Perl to look in the working folder, as it once did.
        variables = os.environ | {"TINYEAR_CACHE": cache, "PERL5LIB": str(folder)}
        before = os.times()
        for command in commands:
            done = subprocess.run(command, cwd=folder, env=variables, capture_output=True)
            if done.returncode:
                output = (done.stdout + done.stderr).decode(errors="replace")
                raise click.ClickException(f"{' '.join(command)} failed:\n{output[-2000:]}")
        after = os.times()
    _, _, user, system, wall = (end - start for start, end in zip(before, after, strict=True))
    return wall, user + system


@click.command()
def main() -> None:
    scripts = next(Path("/usr/lib").glob("*/sphinxtrain/scripts"), None)
    if not (scripts and shutil.which("sphinx_fe")):
        raise click.ClickException("install Debian's sphinxtrain and sphinxbase-utils")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        clips = write_corpus(folder)
        set_up(folder, clips, scripts.parent)
        peer = timed(folder, *(["perl", str(scripts / stage)] for stage in STAGES))
        if not (folder / "model_parameters" / "task.ci_cont" / "means").exists():
            raise click.ClickException("sphinxtrain made no model")
        rows = {"sphinxtrain: monophones of 8 Gaussians, in one process": peer}
        for recipe in ("classic", "default"):
            command = [sys.executable, "-m", "tinyear_workbench", "train-base", "--language", "en"]
            command += ["--corpus", "all.tsv", "--recipe", recipe, "-o", "base"]
            # The first run may compile kernels.
            rows[f"`train-base --recipe {recipe}`"] = min(timed(folder, command) for _ in range(2))
    click.echo(f"| trainer | wall s | CPU s | times faster, wall | CPU |\n|---|{'--:|' * 4}")
    for title, (wall, cpu) in rows.items():
        click.echo(
            f"| {title} | {wall:.1f} | {cpu:.1f} | {peer[0] / wall:.1f} | {peer[1] / cpu:.1f} |"
        )
    click.echo(
        f"\n{len(clips)} clips, {os.cpu_count()} cores. Neither trainer learns a transform; "
        "TinyEar goes on to triphones, and `default` adds distorted copies."
    )


if __name__ == "__main__":
    main()
