"""Learn backtracking, tries and grid search by watching your own code run.

>>> from wordgrid import solve_trie
>>> solve_trie("gp/do", "go pp no op")
['go', 'op']

The public names are listed in `__init__.pyi`. Each loads on first use, so `import wordgrid` is
quick. The modules behind them may change.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
