"""Looking for a small edit after which a student's own code passes every case.

In the order of the work:

    definitions   cuts the function, and the helpers in its cell, out of that cell
    mend          sends them to another process, and holds what comes back
    candidates    makes every edit that `kinds` lists (with `patterns`, `expressions`, `statements`)
    search        tries those edits, one and then two at a time
    choosing      keeps only an edit that a teacher would make
"""
