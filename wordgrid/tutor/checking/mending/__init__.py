"""Looking for a small edit after which a student's own code passes every case.

`search` tries the edits that `kinds` lists, on a copy made by `sandbox`.
"""
