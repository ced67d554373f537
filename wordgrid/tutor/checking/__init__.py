"""Judging an exercise. `checker` is the way in, and `examination` takes these steps in turn:

    trial, plain_run     run the cases: traced, and then untraced if a limit of the tracer was met
    shrinking            makes a failure smaller
    first_wrong_call     finds where a recursion first goes wrong
    mending/             looks for an edit that cures it, in another process (apart/)
    diagnosis, imitation name the mistake
    observations         lists what is plainly wrong in the answer
    report, verdict      put it all into words, from wording.toml

The lessons' own exercises are in ../exercises.
"""
