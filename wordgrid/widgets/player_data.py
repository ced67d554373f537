"""A recording as the plain data that player.js draws from."""

from bisect import bisect_right
from collections.abc import Hashable, Sequence
from itertools import filterfalse
from typing import Any

from wordgrid.inputs.letters import fold
from wordgrid.tutor.watching.rays import ahead
from wordgrid.tutor.watching.recorder import Recording
from wordgrid.tutor.watching.snapshots import brief, source_of
from wordgrid.views.frames import Scene

SMALL_TRIE = 9  # words; all of such a trie is shown


class Table(dict[Hashable, int]):
    """Numbers each distinct thing, so that it is sent only once."""

    def __missing__(self, thing: Hashable) -> int:
        self[thing] = len(self)
        return self[thing]


def scene_at(recording: Recording, index: int) -> Scene:
    step = recording.steps[index]
    refused, read = (step.cell, None) if recording.followed else (None, step.cell)
    goes_on = step.path and not (step.word or step.cell)
    coming = (
        ahead(step.path[-1], step.direction) if goes_on and step.direction is not None else None
    )
    # A word search may mark the cells that it stands on, but its path should stay legible.
    covered = step.path if recording._words else ()
    changes = tuple(item for item in step.changes.items() if item[0] not in covered)
    return Scene(step.path, bool(step.word), refused, read, coming, changes, (*sorted(step.stale),))


def data_of(recording: Recording) -> dict[str, Any]:
    steps, calls = recording.steps, {call: i for i, call in enumerate(recording._nodes)}
    sources, sentences, scenes = Table(), Table(), Table()
    codes = dict.fromkeys(call.code for call in calls)
    source = {code: sources[tuple(source_of(code.code).items())] for code in codes}
    scene_numbers: list[int] = []
    met: dict[int, str] = {}
    for index, step in enumerate(steps):
        if index and step[1:7] == steps[index - 1][1:7]:
            scene_numbers.append(scene_numbers[-1])
        else:
            scene_numbers.append(scenes[scene_at(recording, index)])
        if step.word and step.is_move:
            met[index] = step.word.upper()
    return {
        "calls": [
            {"caller": call.caller and calls[call.caller], "source": source[call.code]}
            | {"start": call.start, "end": call.end, **node._asdict()}
            for call, node in recording._nodes.items()
        ],
        # One list for each thing that a step has: like numbers side by side compress best.
        "call": [calls[step.frame.call] for step in steps],
        "line": [step.line for step in steps],
        "news": [sentences[step.news] for step in steps],
        "printed": [step.printed for step in steps],
        "scene": scene_numbers,
        **variables(recording),
        "moves": [index for index, step in enumerate(steps) if step.is_move],
        "met": list(met.items()),
        "sources": list(sources),
        "sentences": list(sentences),
        "scenes": list(scenes),
        "grid": recording._grid,
        "trie": trie_nodes(recording, list(scenes)) if recording._words else None,
        "marks": recording._marks,
        "output": recording.output,
        "start": len(steps) - 1 if recording.error else 0,
        "failed": bool(recording.error or recording.stopped),
    }


def variables(recording: Recording) -> dict[str, Any]:
    """For each step, the number of a list of the numbers of its `name=value` texts."""
    texts, lists = Table(), Table()
    numbers: dict[tuple[str, int], int] = {}  # by each kept value's id, to write it only once
    chosen = []
    for step in recording.steps:
        kept = step.frame.kept
        keys = list(zip(kept, map(id, kept.values()), strict=True))
        for name, identity in filterfalse(numbers.__contains__, keys):
            text = "" if isinstance(kept[name], type) else brief(kept[name])
            numbers[name, identity] = texts[name, text]
        chosen.append(lists[tuple(map(numbers.__getitem__, keys))])
    return {"values": chosen, "valueLists": list(lists), "valueTexts": list(texts)}


def next_letters(words: Sequence[str], prefix: str) -> list[str]:
    """The letters that follow this prefix in some sorted words, without reading them all."""
    letters, index = [], bisect_right(words, prefix)
    while index < len(words) and words[index].startswith(prefix):
        letters.append(words[index][len(prefix)])
        index = bisect_right(words, prefix + letters[-1] + chr(0x10FFFF))
    return letters


def trie_nodes(recording: Recording, scenes: list[Any]) -> dict[str, Any]:
    """The nodes that the search comes to: the letters after each, and which of those end a word."""
    words, tiles = recording._words, [list(map(fold, row)) for row in recording._grid or ()]
    paths = {(*scene.path, scene.refused) if scene.refused else scene.path for scene in scenes}
    is_small = len(words) <= SMALL_TRIE
    texts = words if is_small else ["".join(tiles[r][c] for r, c in path) for path in paths]
    nodes = {}
    for prefix in sorted({text[:n] for text in texts for n in range(len(text) + 1)}):
        if letters := next_letters(words, prefix):
            ends = [x for x in letters if words[bisect_right(words, prefix + x) - 1] == prefix + x]
            nodes[prefix] = ["".join(letters), "".join(ends)]
    return {"nodes": list(nodes.items()), "tiles": tiles, "isSmall": is_small}
