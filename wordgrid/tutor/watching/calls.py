"""The call tree and its sentences, which are true of any function."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wordgrid.tutor.watching.arguments import BOARD_NAME
from wordgrid.tutor.watching.following import Search
from wordgrid.tutor.watching.observer import Call, Observer
from wordgrid.tutor.watching.snapshots import Kept, brief, shortened

LONG, SHORT = 34, 12  # characters of an argument that changes from call to call, or that does not


class Node(NamedTuple):
    text: str  # as `place(4, [1, 3])`
    label: str  # in the tree; "" for a recursion's helper, which shows only while it runs
    short: str  # the label where room is short: only what differs from call to call
    ending: str  # what it returned, if it did


def call_tree(seen: Observer, search: Search | None, steps: int) -> dict[Call, Node]:
    calls = list(dict.fromkeys(seen.calls[:steps]))
    staying = {call for call in calls if call.code.is_recursive} or set(calls)
    by_code = defaultdict(list)
    for call in reversed(calls):
        by_code[call.code].append(call)
        if call in staying and call.caller:
            staying.add(call.caller)
    spelled = {
        seen.calls[visit.made]: shortened(seen.puzzle.spell(visit.path).upper(), 18)
        for tree in (search.trees if search and search.is_about_letters else ())
        for visit in tree.visits
        if visit.path != visit.base and seen.kinds[visit.made] == "call"
    }
    nodes = {}
    for alike in by_code.values():
        # On a board, a function that never returns a value would only fill the tree with None.
        is_silent = search and all(call.value is None for call in alike)
        for call, text, label, short in labels(alike):
            if call in spelled:
                label = short = spelled[call]
            kind = None if call.end is None else seen.kinds[call.end]
            ending = shortened(brief(call.value)) if kind == "return" and not is_silent else ""
            nodes[call] = Node(text, label * (call in staying), short, ending)
    return {call: nodes[call] for call in calls}


def labels(alike: list[Call]) -> Iterator[tuple[Call, str, str, str]]:
    """For the calls of one function. An argument that is long and dull goes by its name."""
    code, shared = alike[0].code, shared_lists(alike)
    names = [name for name in code.parameters if name != "self"]
    columns = {name: [brief(call.given.get(name)) for call in alike] for name in names + shared}
    varying = [name for name, column in columns.items() if len(set(column)) > 1]
    most = {name: SHORT if alike[1:] and name not in varying else LONG for name in columns}
    most |= {name: SHORT for name in names if BOARD_NAME.search(name)}
    most |= {name: 0 for name in names if name not in varying and "…" in columns[name][0]}
    for index, call in enumerate(alike):
        shown = {k: v[index] if len(v[index]) <= most[k] else k for k, v in columns.items()}
        arguments = [code.parameters[name] + shown[name] for name in names]
        text = f"{code.code.co_name}({', '.join(arguments)})"
        label = " ".join([text, *[shown[name] for name in shared]])
        is_inner = varying and call.caller and call.caller.code is code
        yield call, text, label, ", ".join([shown[name] for name in varying]) if is_inner else label


def shared_lists(alike: list[Call]) -> list[str]:
    """The lists that are no arguments, but grow by one with each call: the choices so far."""

    def grows(name: str, call: Call) -> bool:
        now, before = call.given.get(name), call.caller and call.caller.given.get(name)
        return isinstance(now, Kept) and isinstance(before, Kept) and now.size == before.size + 1

    code = alike[0].code
    inner = [call for call in alike if call.caller and call.caller.code is code]
    names = [name for call in inner[:1] for name in call.given if name not in code.parameters]
    return [name for name in names if all(grows(name, call) for call in inner)][:1]


def call_sentence(kind: str, call: Call, value: object, nodes: dict[Call, Node]) -> str:
    text, caller = nodes[call].text, nodes[call.caller].text if call.caller else ""
    if kind == "call":
        return f"{caller} calls {text}." if caller else f"Call {text}."
    if kind in ("return", "yield"):
        waiting = f" to {caller}, which was waiting" if caller and kind == "return" else ""
        return f"{text} {kind}s {shortened(brief(value), 80)}{waiting}."
    return f"{text} goes on." if kind == "resume" else f"An exception ends {text}."
