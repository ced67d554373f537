"""Seeing what someone else's code does. In the order in which they act:

arguments    copies the arguments, and picks out the board and the words
observer     runs the code once, and keeps its calls, its lines, and:
  bytecode     what each function's instructions say
  snapshots    copies of the variables
  reads        the cells of the board that it reads
  conditions   the tests that it makes, and how each came out
  loops        the tree of a search that does not recurse
following    works out the path at each step: from cell to cell (walks), or straight (rays)
holders      finds the variables that hold cells
recorder     keeps each step, and the calls that a cache answered (caches)
steps        gives each step its picture and its sentence (narration, calls)
racing       only counts the paths

Only the path is inferred. If the run does not bear it out, none is shown.
"""
