"""Whether a graph can say a text."""

from functools import lru_cache

from tinyear.analysis.wording import bare
from tinyear.search.graph import Graph


def spells(graph: Graph, text: str) -> bool:
    wanted = bare(text)
    seen = {(int(graph.entrances[0]), 0)}
    waiting = list(seen)
    while waiting:
        node, at = waiting.pop()
        words, final = _words_after(graph, node)
        if final and at == len(wanted):
            return True
        for word, last_phone in words:
            if wanted.startswith(word, at) and (last_phone, at + len(word)) not in seen:
                seen.add((last_phone, at + len(word)))
                waiting.append((last_phone, at + len(word)))
    return False


@lru_cache(maxsize=4096)
def _words_after(graph: Graph, node: int) -> tuple[list[tuple[str, int]], bool]:
    """The words that may follow a node, each with its last phone; and whether it may end."""
    words, final = [], False
    waiting = graph.successors(node)
    seen = set(waiting)
    while waiting:
        here = waiting.pop()
        final |= graph.is_final(here)
        if (label := graph.label(here)) and not graph.is_pause(here):
            words.append((bare(label.text), here))
        else:
            waiting += set(graph.successors(here)) - seen
            seen.update(graph.successors(here))
    return words, final
