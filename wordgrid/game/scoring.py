"""What words are worth."""

from wordgrid.inputs.letters import Words, spellings, split_letters

POINTS = [0, 0, 0, 1, 1, 2, 3, 5, 11]  # by length; longer words earn no more


def points(word: str) -> int:
    return POINTS[min(len(split_letters(word)), len(POINTS) - 1)]


def score(words: Words) -> int:
    """The game's score: 0 under three letters, then 1, 1, 2, 3, 5, and 11 from eight up.

    >>> score(["go", "dog", "DOG", "quiet"])
    3
    """
    return sum(max(map(points, alike)) for alike in spellings(words).values())
