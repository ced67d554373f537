"""Looking for a small edit after which a student's own code passes every case.

`search` tries the kinds of edit in `expressions` and `statements`, on a copy made by `sandbox`.
"""
