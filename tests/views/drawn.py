"""Reading a picture back from what is on its axes."""

import math


def marks(ax, kind):
    return [artist for artist in ax.get_children() if artist.get_gid() == kind]


def cell_at(x, y):
    return round(y), round(x)


def letters(ax):
    return {cell_at(*xy): text for many in marks(ax, "letter") for xy, text in many.texts.items()}


def starts(ax):
    return [cell_at(*ring.center) for ring in marks(ax, "start")]


def arrow_ends(ax):
    """Each arrow's tail and tip, as (x, y)."""
    outlines = [arrow.get_xy() for arrow in marks(ax, "move")]
    return [((outline[3] + outline[4]) / 2, outline[0]) for outline in outlines]


def moves(ax):
    return [(cell_at(*tail), cell_at(*tip)) for tail, tip in arrow_ends(ax)]


def capsules(ax):
    """Each capsule's first and last cell, and the step that its head points along."""
    found = []
    for dots, heads in zip(marks(ax, "dot"), marks(ax, "head"), strict=True):
        for dot, head in zip(dots.get_paths(), heads.get_paths(), strict=True):
            left, tip, right = head.vertices
            base, start = (left + right) / 2, dot.get_extents().corners().mean(axis=0)
            step = (tip - base) / math.dist(tip, base)
            found.append((cell_at(*start), cell_at(*base), cell_at(*step)))
    return found
