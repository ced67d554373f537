"""The warm-up's exercises on recursion."""

from itertools import product

from wordgrid.tutor.checking.exercise import Rules, built_in

EXERCISES = [
    built_in(
        "sum_to",
        Rules("n", is_recursive=True),
        [(n, n * (n + 1) // 2) for n in [0, 1, 2, 3, 4, 10, 50]],
    ),
    built_in(
        "backward",
        Rules("text", is_recursive=True),
        [(text, text[::-1]) for text in ["", "a", "at", "cat", "noon", "trees", "recursion"]],
    ),
    built_in(
        "flips",
        Rules("so_far left", is_recursive=True),
        [
            ((so_far, left), {so_far + "".join(rest) for rest in product("HT", repeat=left)})
            for left, so_far in product(range(5), ["", "T", "TH"])
        ],
    ),
]
