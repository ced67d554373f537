"""The dice of the shop-bought game."""

import random
import re
from math import isqrt
from numbers import Integral

from wordgrid.grid import Grid
from wordgrid.inputs.errors import InputError

FACES = {
    "classic": """
        AACIOT ABILTY ABJMOQu ACDEMP ACELRS ADENVZ AHMORS BIFORX
        DENOSW DKNOTU EEFHIY EGINTV EGKLUY EHINPS ELPSTU GILRUW
    """,
    "modern": """
        LRYTTE VTHRWE EGHWNE SEOTIS ANAEEG IDSYTT OATTOW MTOICU
        AFPKFS XLDERI HCPOAS ENSIEU YLDEVR ZNRNHL NMIQuHU OBBAOJ
    """,
    "big": """
        AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ
        CCENST CEIILT CEILPT CEIPST DDHNOT DHHLOR DHLNOR DHLNOR EIIITT
        EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU
    """,
}
DICE: dict[str, list[tuple[str, ...]]] = {
    name: [tuple(re.findall("Qu|.", die)) for die in faces.split()] for name, faces in FACES.items()
}


def roll(dice: str = "modern", *, seed: int | str | None = None) -> Grid:
    """Shake the "classic" or "modern" dice into a 4x4 board, or the "big" ones into a 5x5.

    The same seed always gives the same board.
    """
    if not isinstance(dice, str) or dice not in DICE:
        raise InputError(f'The dice must be "classic", "modern" or "big", not {dice!r}.')
    if isinstance(seed, Integral):  # NumPy's integers too
        seed = int(seed)
    if not isinstance(seed, int | str | None):
        raise InputError(f"The seed must be a whole number or a string, not {seed!r}.")
    chance = random.Random(seed).random  # the one method whose results Python promises to keep
    shaken = sorted(DICE[dice], key=lambda die: chance())
    tiles = [die[int(chance() * len(die))] for die in shaken]
    side = isqrt(len(tiles))
    return Grid([tiles[start : start + side] for start in range(0, len(tiles), side)])
