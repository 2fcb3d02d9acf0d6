"""Trains a model on the user's own recordings, with the bases or without."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tinyear.acoustic.base import Base
from tinyear.acoustic.forest import Forest
from tinyear.acoustic.mixtures import Mixtures
from tinyear.analysis.wording import bare
from tinyear.corpus import Clip
from tinyear.errors import TinyEarError
from tinyear.export.model import Model
from tinyear.frontend.features import FeatureStream
from tinyear.language.words import Word, WordGraph
from tinyear.progress import Progress, silent
from tinyear.recipes import Recipe, recipe_named
from tinyear.training.alignment import Transcript
from tinyear.training.base_training import aligned_from_scratch, fit_base
from tinyear.training.build import BuildOptions, built_with_bases
from tinyear.training.estimation import gather
from tinyear.training.examples import frames_of, weighed
from tinyear.training.flat_start import align_all
from tinyear.training.front_end_training import fit_front_end
from tinyear.training.planner import cut
from tinyear.training.utterances import Skipped, Utterance, first_cause, read_utterances
from tinyear.training.workers import Workers, working

LEAST_FRAMES_FOR_LAYERS = 360_000  # an hour; from scratch on less, they learn the speakers
BASE_FRAMES = 20.0  # what a base's Gaussian counts for, against the recordings
MOVED_SHARE = 0.5  # the most weight that a moved Gaussian has, against the one it came from
LEAST_SHARE = 0.15  # so that a few takes change nothing


class Trained(NamedTuple):
    model: Model
    used: int
    skipped: tuple[Skipped, ...]


def train(
    graph: WordGraph,
    clips: Sequence[Clip],
    languages: Sequence[str],
    options: BuildOptions = BuildOptions(),
    *,
    from_scratch: bool = False,
    progress: Progress = silent,
) -> Trained:
    # An impossible budget is refused before the long work.
    bases = built_with_bases(graph, options)[1]
    recipe = recipe_named(bases[0].recipe)
    if options.denoise:
        recipe = recipe.denoised()
    known = _commands_among(clips, graph)
    if options.wake:
        known |= _commands_among(clips, options.wake)
    with working(progress) as workers:
        utterances, skipped = read_utterances(
            clips, languages, recipe, workers.named("Reading"), known=known
        )
        if from_scratch:
            bases = _fresh(options.languages(graph), utterances, recipe, skipped, workers)
        elif utterances:
            bases = _adapted(Forest(bases), utterances, skipped, workers)
        if len(skipped) == len(clips):
            raise TinyEarError(f"there is no usable recording{first_cause(skipped)}")
        workers.named("Fitting the budget").report(0.0)
        return Trained(cut(graph, bases, options), len(clips) - len(skipped), tuple(skipped))


def _commands_among(clips: Sequence[Clip], graph: WordGraph) -> dict[str, tuple[Word, ...]]:
    """The texts that are commands, with the readings that the user chose for them."""
    arcs = defaultdict(list)
    for arc in graph.arcs:
        arcs[arc.source].append((bare(arc.word.spelling), arc))
    commands = {}
    for text in {clip.text for clip in clips}:
        ways: dict[tuple[int, str], tuple[Word, ...]] = {(0, bare(text)): ()}
        waiting = list(ways)
        while waiting:
            state, rest = here = waiting.pop()
            if not rest and state in graph.finals:
                commands[text] = ways[here]
            for spelling, arc in arcs[state]:
                there = (arc.target, rest.removeprefix(spelling))
                if rest.startswith(spelling) and there not in ways:
                    ways[there] = (*ways[here], arc.word)
                    waiting.append(there)
    return commands


def _fresh(
    languages: Sequence[str],
    utterances: Sequence[Utterance],
    recipe: Recipe,
    skipped: list[Skipped],
    workers: Workers,
) -> list[Base]:
    if recipe.lighter and sum(len(each.statics) for each in utterances) < LEAST_FRAMES_FOR_LAYERS:
        recipe = recipe.lighter
    spoken: dict[str, list[Utterance]] = {language: [] for language in languages}
    for utterance in utterances:
        used = {phone.language for word in utterance.words for phone in word.readings[0].phones}
        if len(used) == 1 and used <= spoken.keys():
            spoken[used.pop()].append(utterance)
        else:
            skipped.append(Skipped(utterance.clip, "it is not in one language of the commands"))
    examples = {
        name: aligned_from_scratch(own, name, skipped, workers) for name, own in spoken.items()
    }
    front_end = fit_front_end(examples, recipe, workers)
    return [fit_base(own, name, recipe, front_end, workers) for name, own in examples.items()]


def _adapted(
    forest: Forest, utterances: Sequence[Utterance], skipped: list[Skipped], workers: Workers
) -> list[Base]:
    """The bases with the recordings' statistics added to their own."""
    front_end, mixtures = forest.bases[0].front_end, forest.mixtures
    features = [FeatureStream(front_end, 1).feed(each.statics, last=True) for each in utterances]
    transcripts = [Transcript.of(each.words) for each in utterances]
    alignments = align_all(transcripts, features, forest, mixtures, workers.named("Aligning"))
    examples = weighed(utterances, alignments, skipped)
    if not examples:
        return list(forest.bases)
    shards = frames_of(examples, front_end, workers.named("Making features"), stride=1)
    leaves = [shard.leaves(forest) for shard in shards]
    heard = gather(shards, leaves, mixtures, workers.named("Fitting Gaussians"))
    heard /= 1 + len(utterances[0].copies)  # a copy is no new evidence
    prior = mixtures.statistics() * (BASE_FRAMES / mixtures.counts)[:, None]
    both = Mixtures.from_statistics(mixtures.starts, prior + heard)
    # The moved Gaussians join the old ones, which still serve everyone who wasn't recorded.
    shares = MOVED_SHARE * heard[:, 0] / (heard[:, 0] + BASE_FRAMES)
    moved = replace(both, counts=mixtures.counts * shares)
    owners = np.concatenate([mixtures.owners, np.where(shares > LEAST_SHARE, mixtures.owners, -1)])
    every = Mixtures.joined([mixtures, moved])
    bases = []
    for base, first in zip(forest.bases, forest.firsts, strict=False):
        own = np.where((first <= owners) & (owners < first + base.tree.size), owners - first, -1)
        bases.append(replace(base, mixtures=every.regrouped(own, base.tree.size)))
    return bases
