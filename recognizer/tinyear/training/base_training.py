"""Trains a base from corpora: align, choose the transform, tie, fit, sharpen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from tinyear.acoustic.base import Base, shipped_base
from tinyear.acoustic.contexts import CENTRE
from tinyear.acoustic.tree import Tree
from tinyear.corpus import Clip
from tinyear.errors import TinyEarError
from tinyear.frontend.features import FrontEnd
from tinyear.acoustic.mixtures import starts_of
from tinyear.frontend.options import CEPSTRA
from tinyear.training.network import Lesson, NetworkOptions, trained_layers
from tinyear.progress import Progress, silent
from tinyear.recipes import Recipe, recipe_named
from tinyear.training.estimation import fit_mixtures
from tinyear.training.examples import Example, frames_of, weighed
from tinyear.training.flat_start import flat_start
from tinyear.training.frames import Frames
from tinyear.training.questions import sound_questions, sound_roots, stump
from tinyear.training.transform import derivatives, followed_by, lda_mllt, splicing
from tinyear.training.tying import tie_sounds, tie_tones
from tinyear.training.utterances import Skipped, Utterance, read_utterances
from tinyear.training.workers import Workers, working

NETWORK = NetworkOptions()
CLASSES = 600
UNALIGNED = "the sound doesn't fit the text"
MOST_STATES = 1600
GAUSSIANS_PER_STATE = 10
FRAMES_PER_STATE = 1500  # on average, at least
LEAST_FRAMES = 200  # of any tied state
BACKGROUND_COMPONENTS = 12
ROUNDS = 8
BORROWED_SHARE = 0.5  # of the weight of the language's own speech
TRANSFORM_FRAMES = 400_000  # of each language


@dataclass(frozen=True)
class BaseOptions:
    recipe: str = "default"
    noises: Sequence[Clip] = ()  # mixed into the distorted copies, beside synthetic noise
    borrowed: Mapping[str, Sequence[Clip]] = field(default_factory=dict)  # by language
    front_end: FrontEnd | None = None  # by default the shipped bases', so that the new one mixes


class TrainedBase(NamedTuple):
    base: Base
    used: int
    skipped: tuple[Skipped, ...]


def train_base(
    clips: Sequence[Clip],
    language: str,
    options: BaseOptions = BaseOptions(),
    progress: Progress = silent,
) -> TrainedBase:
    recipe = recipe_named(options.recipe)
    front_end = options.front_end or Base.load(shipped_base(language, recipe.name)).front_end
    with working(progress) as workers:
        own, skipped = examples_of(clips, language, recipe, options.noises, workers)
        borrowed = [
            example
            for other, theirs in options.borrowed.items()
            for example in examples_of(theirs, other, recipe, options.noises, workers)[0]
        ]
        base = fit_base(own, borrowed, language, recipe, front_end, workers)
    return TrainedBase(base, len(own), tuple(skipped))


def train_front_end(
    corpora: Mapping[str, Sequence[Clip]],
    options: BaseOptions = BaseOptions(),
    progress: Progress = silent,
) -> FrontEnd:
    """A new transform for a recipe, from corpora by language."""
    recipe = recipe_named(options.recipe)
    with working(progress) as workers:
        examples = {
            language: examples_of(clips, language, recipe, options.noises, workers)[0]
            for language, clips in corpora.items()
        }
        return fit_front_end(examples, recipe, workers.named("Learning the transform"))


def examples_of(
    clips: Sequence[Clip], language: str, recipe: Recipe, noises: Sequence[Clip], workers: Workers
) -> tuple[list[Example], list[Skipped]]:
    utterances, skipped = read_utterances(
        clips, [language], recipe, workers.named("Reading"), noises
    )
    return aligned_from_scratch(utterances, language, skipped, workers), skipped


def aligned_from_scratch(
    utterances: Sequence[Utterance], language: str, skipped: list[Skipped], workers: Workers
) -> list[Example]:
    """Adds to `skipped` what can't be aligned."""
    alignments = flat_start(utterances, language, workers.named("Aligning")) if utterances else []
    pairs = list(zip(utterances, alignments, strict=True))
    skipped += [Skipped(each.clip, UNALIGNED) for each, alignment in pairs if not alignment]
    if not any(alignments):
        cause = f"; {skipped[0].clip.origin or 'the first'}: {skipped[0].reason}" if skipped else ""
        raise TinyEarError(f"there is no usable recording in {language}{cause}")
    return weighed([(each, alignment) for each, alignment in pairs if alignment])


def fit_front_end(
    corpora: Mapping[str, Sequence[Example]], recipe: Recipe, workers: Workers
) -> FrontEnd:
    statics = [example.utterance.statics for examples in corpora.values() for example in examples]
    spliced = splicing(recipe.front_end, statics)
    simple = derivatives(spliced, statics, classic=recipe.dimensions is None)
    if recipe.dimensions is None:
        return simple
    samples = {language: _sample(examples) for language, examples in corpora.items()}
    trees = {}
    for language, examples in samples.items():
        shards = frames_of(examples, simple, workers)
        trees[language] = tie_sounds(
            _roots(language, shards), shards, CLASSES, LEAST_FRAMES, workers
        )
    source = spliced
    if recipe.front_end.gaps:
        centre = np.eye(spliced.dimensions)[recipe.front_end.context * CEPSTRA :][:CEPSTRA]
        plain = followed_by(spliced, centre, np.zeros(CEPSTRA))
        lessons = [
            _lesson(frames_of(examples, plain, workers, stride=1), trees[language])
            for language, examples in corpora.items()
        ]
        layers = trained_layers(
            lessons,
            recipe.front_end,
            recipe.dimensions,
            NETWORK,
            workers.named("Training the layers"),
        )
        source = FrontEnd(recipe.front_end, spliced.prior, layers)
    languages = [(frames_of(samples[name], source, workers), tree) for name, tree in trees.items()]
    return lda_mllt(source, languages, recipe.dimensions)


def _lesson(shards: Sequence[Frames], tree: Tree) -> Lesson:
    classes = np.cumsum(tree.asks < 0, dtype=np.int32) - 1
    lengths = np.concatenate([shard.lengths for shard in shards])
    weights = np.concatenate([shard.weights[starts_of(shard.lengths)[:-1]] for shard in shards])
    return Lesson(
        np.concatenate([shard.vectors for shard in shards]),
        np.concatenate([classes[shard.leaves(tree)] for shard in shards]),
        starts_of(lengths),
        np.cumsum(weights * lengths),
        float(lengths.sum()),
    )


def fit_base(
    own: Sequence[Example],
    borrowed: Sequence[Example],
    language: str,
    recipe: Recipe,
    front_end: FrontEnd,
    workers: Workers,
) -> Base:
    shards = frames_of(own, front_end, workers.named("Making features"))
    roots, frames = _roots(language, shards), _weight(shards)
    tonal = recipe.tones and language != "en"
    tones = tie_tones(language, shards, workers.named("Learning tones")) if tonal else None
    if borrowed:
        theirs = frames_of(borrowed, front_end, workers.named("Borrowing"))
        scale = BORROWED_SHARE * frames / _weight(theirs)
        shards += [replace(shard, weights=shard.weights * np.float32(scale)) for shard in theirs]
    states = max(roots.size * 2, min(MOST_STATES, int(frames / FRAMES_PER_STATE)))
    tree = tie_sounds(roots, shards, states, LEAST_FRAMES, workers.named("Tying states"))
    fitting = workers.named("Fitting Gaussians")
    mixtures = fit_mixtures(
        shards, tree, states * GAUSSIANS_PER_STATE, 32, ROUNDS, fitting.part(0, 2)
    )
    most = BACKGROUND_COMPONENTS
    background = fit_mixtures(shards, roots, roots.size * most, most, ROUNDS, fitting.part(1, 2))
    return Base(language, recipe.name, front_end, tree, mixtures, background, tones)


def _roots(language: str, shards: Sequence[Frames]) -> Tree:
    heard = {int(symbol) for shard in shards for symbol in np.unique(shard.contexts[:, CENTRE])}
    return stump(sound_roots(language, heard), sound_questions(language))


def _weight(shards: Sequence[Frames]) -> float:
    return sum(float(shard.weights.sum()) for shard in shards)


def _sample(examples: list[Example]) -> list[Example]:
    frames = sum(len(e.utterance.statics) * (1 + len(e.utterance.copies)) for e in examples)
    return examples[:: frames // (2 * TRANSFORM_FRAMES) + 1]
