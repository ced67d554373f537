"""The colors and the shape of a tile, for matplotlib and for the browser alike."""

# Okabe and Ito's color-blind-safe hues. Where there is one path, each color has one meaning.
PATH = "#0072B2"  # where the search stands
WORD = "#009E73"  # a whole word
STOP = "#D55E00"  # a dead end, or a broken rule
SERIES = [PATH, STOP, WORD, "#A8508A", "#B07800", "#333333"]  # for telling several things apart
INK, MUTED, EDGE, TILE = "#1A1A1A", "#666666", "#B5AD9B", "#FAF5E8"

# Lengths are fractions of the distance between two cells.
TILE_SIDE, TILE_CORNER, TILE_EDGE = 0.9, 0.12, 0.025
LETTER_HEIGHT = 0.48
RING_RADIUS, RING_WIDTH = 0.33, 0.055  # the ring around a path's first cell
ARROW_WIDTH, ARROW_HEAD_WIDTH, ARROW_HEAD_LENGTH = 0.1, 0.28, 0.22
TINT = 0.22  # how much of a color is left in a tile that must carry a black letter


def css_variables() -> str:
    """Each color and length above as a CSS declaration: TILE_SIDE is `--wg-tile-side`."""
    return " ".join(
        f"--wg-{name.lower().replace('_', '-')}: {value};"
        for name, value in globals().items()
        if name.isupper() and isinstance(value, str | float)
    )
