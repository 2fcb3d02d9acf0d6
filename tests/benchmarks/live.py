"""An hour of live listening beside the same clips one by one; delay, memory and repeats.

Run: .venv/bin/python tests/benchmarks/live.py [--minutes N]
"""

import time
import tracemalloc
from bisect import bisect
from collections.abc import Iterator

import click
import numpy as np
import sets
from trials import Takes, graph_of, listed, takes, through_file

from tinyear.audio import RATE, Samples
from tinyear.recognizer import Recognizer
from tinyear.training.build import build

CHUNK = RATE // 50
NOISE_DB = 30  # below a clip's peak sample


def scenes(clips: Takes, minutes: float) -> Iterator[tuple[str, Samples]]:
    """Clips of many speakers in random order, 1 to 3 s apart, over one unbroken noise."""
    rng, noise, at = np.random.default_rng(0), sets.dev_noise(), 0
    noise = noise / noise.std() * 0.5 * 10 ** (-(NOISE_DB + 12) / 20)
    while at < minutes * 60 * RATE:
        text, samples = clips[rng.integers(len(clips))]
        gain = 0.5 * 10 ** (-rng.uniform(0, 12) / 20) / np.abs(samples).max()
        scene = np.pad(samples * gain, (RATE // 2, CHUNK * rng.integers(25, 125)))
        scene = scene[: len(scene) // CHUNK * CHUNK]
        yield text, (scene + noise.take(at + np.arange(len(scene)), mode="wrap")).astype("f4")
        at += len(scene)


def session(recognizer: Recognizer, clips: Takes, minutes: float) -> str:
    texts, starts, file_wrong, results, delays, fed, cpu = [], [], [], [], [], 0, 0.0
    for text, scene in scenes(clips, minutes):
        texts.append(text)
        starts.append(fed / RATE)
        file_wrong.append(recognizer.recognize(scene).text != text)
        before = time.process_time()
        for chunk in scene.reshape(-1, CHUNK):
            fed += CHUNK
            for result in recognizer.feed(chunk):
                if result.text is not None:
                    results.append(result)
                    delays.append(1000 * (fed / RATE - result.end))
        cpu += time.process_time() - before
    heard = [[] for _ in texts]
    for result in results + [each for each in recognizer.end() if each.text]:
        heard[bisect(starts, (result.start + result.end) / 2) - 1].append(result.text)
    live_wrong = [got != [text] for got, text in zip(heard, texts, strict=True)]
    wrong = f"{100 * np.mean(file_wrong):.1f} | {100 * np.mean(live_wrong):.1f}"
    delay = f"{np.median(delays):.0f} | {100 * np.mean(np.array(delays) <= 400):.0f}"
    return f"{len(texts)} | {wrong} | {delay} | {100 * cpu * RATE / fed:.1f}"


def repeats(recognizer: Recognizer, clips: Takes) -> str:
    text, samples = next(take for take in clips if recognizer.recognize(take[1]).confidence > 0.9)
    fired, sizes = 0, []
    tracemalloc.start()
    for _ in range(50):
        fired += sum(result.text == text for result in recognizer.feed(samples))
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    fired += sum(result.text == text for result in recognizer.end())
    return f"{fired} | {sizes[-1] - sizes[9]:,}"


@click.command()
@click.option("--minutes", default=60.0)
def main(minutes: float) -> None:
    click.echo(
        "| set | commands | lost or wrong %, files | the same, live | median delay ms "
        "| within 400 ms % | CPU % | fired, of 50 repeats | bytes gained over the last 40 |"
        f"\n|---|{'--:|' * 8}"
    )
    for language, corpus in (("en", "commands"), ("en", "phrases"), ("cmn", "commands")):
        recognizer = Recognizer(through_file(build(graph_of(listed(language, corpus), language))))
        clips = takes(language, corpus)
        cells = f"{session(recognizer, clips, minutes)} | {repeats(recognizer, clips)}"
        click.echo(f"| {language} {corpus} | {cells} |")


if __name__ == "__main__":
    main()
