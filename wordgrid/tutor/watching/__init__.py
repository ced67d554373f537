"""Seeing what someone else's code does. In the order in which they act:

arguments   copies the arguments, and picks out the board and the words
observer    runs the code once, and keeps its calls, their values (snapshots) and its reads
loops       finds the tree in a search that does not recurse
following   keeps a path only if the run bears it out: a walk (walks, marks), or a maze's rays
recorder    joins each line with the path and a sentence (narration)
racing      only counts the paths
"""
