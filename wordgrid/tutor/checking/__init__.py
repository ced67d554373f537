"""Judging an exercise. `checker` runs the cases (trial), makes a failure smaller (shrinking), looks
for an edit that cures it (mending), names the mistake (diagnosis), and words the result (report,
verdict). The lessons' own exercises are in ../exercises.
"""
