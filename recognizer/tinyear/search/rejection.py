"""How sure a result is, and why a doubtful one is turned away."""

import math
from typing import NamedTuple

from tinyear.acoustic.scorer import NAT
from tinyear.search.graph import Graph
from tinyear.search.paths import Path


class Evidence(NamedTuple):
    """Scores are in nats against free speech, so they mean the same in any vocabulary."""

    fit: float  # of a frame, averaged phone by phone
    worst: float  # log of what the worst run of phones lost
    stray: float  # log of what the pauses lost to sounds that the command doesn't explain
    lead: float  # over the best command of another meaning
    length: float  # log of the phones heard


WEIGHTS = Evidence(fit=1.5, worst=-0.7, stray=-1.0, lead=0.1, length=1.0)
BIAS = 1.0
WAKE_HANDICAP = 2.0  # log odds
LARGEST_LEAD = 20.0


def evidence_of(graph: Graph, path: Path, lead: float) -> Evidence:
    fits, frame, score, dip, worst, stray = [], 0, 0, 0.0, 0.0, 0.0
    for step in path.steps:
        gain, frames = (step.score - score) / NAT, step.frame - frame
        if graph.is_pause(step.node):
            stray -= min(gain, 0.0)
        else:
            fits.append(gain / frames if frames else -4.0)
            dip = max(0.0, dip - gain)
            worst = max(worst, dip)
        frame, score = step.frame, step.score
    fit = sum(fits) / max(len(fits), 1)
    return Evidence(
        fit,
        math.log1p(worst / 5),
        math.log1p(stray / 5),
        min(lead, LARGEST_LEAD),
        math.log(len(fits) or 1),
    )


def confidence_of(evidence: Evidence, handicap: float = 0.0) -> float:
    odds = (
        BIAS
        - handicap
        + sum(weight * value for weight, value in zip(WEIGHTS, evidence, strict=True))
    )
    return 0.5 + 0.5 * math.tanh(odds / 2)


def wakes(evidence: Evidence, sensitivity: float) -> bool:
    """A wake phrase is sought in all speech, all day, so it must be surer than a command."""
    return confidence_of(evidence._replace(stray=0.0), WAKE_HANDICAP) >= 1 - sensitivity


def reason_of(evidence: Evidence) -> str:
    """What weighed most against a result."""
    doubts = {
        "it doesn't sound like any command": WEIGHTS.fit * evidence.fit
        + WEIGHTS.worst * evidence.worst,
        "there was other speech or noise around it": WEIGHTS.stray * evidence.stray,
        "two commands fit about as well": WEIGHTS.lead * (evidence.lead - LARGEST_LEAD),
    }
    return min(doubts, key=doubts.__getitem__)
