"""The lessons' exercises. Only catalog.py loads them all, so a search for a mend starts quickly.

Each has its cases, and most have a model: a function that gives the right answer by default, and
a student's mistake when an option is changed. checking/imitation.py says how that names a mistake.

Small cases come first, so that a failure is shown on one. The last few are long, tall and large,
so that code with a hidden limit fails. Keep those few and cheap, since every mend must run them.
tests/slow/test_mutants.py tests that the cases are strong enough.

To add an exercise, copy a small one, such as `rarer_end` in tactics.py:

1. Write its model, its `Rules` and its cases, and put its `BuiltIn(...)` in the module's list.
2. Give it a table in checking/wording.toml, with two or three hints.
3. For a named mistake, give the model an option that makes it, list that under `Rules.mistakes`,
   and put a statement and a question under the same name in that table.
4. Add a right answer, and an edit for each mistake, to tests/tutor/attempts.py, a row to `LIMITS`
   in tests/tutor/test_exercises.py, and a row to the table in docs/reference.md.
5. Set it and solve it in a lesson in notebooks/solutions/, where test_mutants.py finds its answer.
"""
