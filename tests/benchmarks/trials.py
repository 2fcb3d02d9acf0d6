"""The rejection trials: for each vocabulary, sounds to accept and sounds to turn away."""

import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import sets

from tinyear.audio import RATE, Samples
from tinyear.corpus import read_clips, read_manifest
from tinyear.export.model import Model
from tinyear.language.commands import Command
from tinyear.language.vocabulary import command_graph, read_vocabulary
from tinyear.language.words import WordGraph

Takes = list[tuple[str, Samples]]


class Trial(NamedTuple):
    name: str
    language: str
    graph: WordGraph
    commands: Takes
    other: Takes  # phrases and sentences
    unknown: Takes  # like the commands in length and style, but not on the list


@cache
def takes(language: str, corpus: str) -> Takes:
    clips = read_manifest(sets.SPEECH / language / "dev" / f"{corpus}.tsv")
    return [(clip.text, samples) for clip, samples in read_clips(clips)]


@cache
def noises() -> Takes:
    """Stretches of real noise, clicks, hiss and digital silence."""
    rng, noise = np.random.default_rng(0), sets.dev_noise()
    sounds = [noise[at : at + 2 * RATE] for at in range(0, len(noise) - 2 * RATE, RATE // 2)]
    for ring in np.geomspace(2, 800, 30):
        click = rng.normal(0, 0.2, RATE) * np.exp(-np.arange(RATE) / ring)
        sounds.append(np.pad(click, RATE // 2) + rng.normal(0, 1e-4, 2 * RATE))
    sounds += [rng.normal(0, level, RATE) for level in (0, 1e-5, 1e-3, 0.1)]
    return [("", sound.astype(np.float32)) for sound in sounds]


def listed(language: str, corpus: str) -> list[str]:
    return (sets.SPEECH / language / "dev" / f"{corpus}.txt").read_text("utf-8").splitlines()


def graph_of(phrases: list[str], language: str) -> WordGraph:
    return command_graph([Command(phrase) for phrase in phrases], [language])


def through_file(model: Model) -> Model:
    """The model as a device would get it."""
    with tempfile.TemporaryDirectory() as folder:
        model.save(file := Path(folder) / "model.tear")
        return Model.load(file)


def part(language: str, corpus: str, phrases: list[str], other: Takes, unknown: Takes) -> Trial:
    """Some of a set's commands; takes of the rest count as unknown."""
    return Trial(
        f"{language} {corpus} ({len(phrases)})",
        language,
        graph_of(phrases, language),
        [take for take in takes(language, corpus) if take[0] in phrases],
        other,
        unknown + [take for take in takes(language, corpus) if take[0] not in phrases],
    )


def trials() -> Iterator[Trial]:
    sentences = takes("en", "other")
    speech, words = sentences + takes("en", "phrases"), takes("en", "unknown")
    yield part("en", "commands", listed("en", "commands"), speech, words)
    yield part("en", "commands", ["go", "left", "stop"], speech, words)
    words = [take for take in words if take[0] not in listed("en", "narrowband")]
    yield part("en", "narrowband", listed("en", "narrowband"), speech, words)
    yield part("en", "phrases", listed("en", "phrases")[::2], sentences, [])
    digits = read_vocabulary(sets.SETS["en-digits"].vocabulary, ["en"])
    yield Trial("en digits", "en", digits, takes("en", "digits"), speech, words)
    speech = takes("cmn", "sentences") + takes("cmn", "phrases")
    yield part("cmn", "commands", listed("cmn", "commands"), speech, [])
    yield part("cmn", "commands", ["上海", "北京", "复旦", "数字", "识别", "语音"], speech, [])
    for language in ("cmn", "yue"):
        yield part(
            language, "phrases", listed(language, "phrases")[::2], takes(language, "sentences"), []
        )
    spoken = sorted({text for text, _ in takes("yue", "phrases")})
    yield part("yue", "phrases", spoken[::4], takes("yue", "sentences"), [])
