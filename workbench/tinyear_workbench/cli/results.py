"""A recognition result, for scripts and for people."""

from tinyear.search.result import Result


def as_record(result: Result) -> dict[str, object]:
    words = result.candidates[0].words if result.candidates and result.text is not None else ()
    return {
        "text": result.text,
        "action": result.action,
        "slots": result.slots,
        "confidence": round(result.confidence, 4),
        "peak_gaussians": result.peak_gaussians,
        "reason": result.reason,
        "words": [
            {"text": word.text, "start": round(word.start, 2), "end": round(word.end, 2)}
            for word in words
        ],
        "candidates": [
            {
                "text": each.text,
                "action": each.action,
                "slots": each.slots,
                "behind": round(each.behind, 2),
            }
            for each in result.candidates
        ],
    }


def as_line(result: Result) -> str:
    if result.text is None:
        nearest = f'; nearest "{result.candidates[0].text}"' if result.candidates else ""
        return f"(rejected: {result.reason}{nearest})"
    parts = [result.text]
    if result.action not in (None, "", result.text):
        parts.append(f"-> {result.action}")
    parts += [f"[{name}: {value}]" for name, value in result.slots.items()]
    return "  ".join([*parts, f"({result.confidence:.2f})"])
