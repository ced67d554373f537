"""What a player costs: the wait for it, the room that it takes, and one step in the browser."""

import shutil
import statistics
import time

from playwright.sync_api import sync_playwright

from wordgrid import english, roll, solve_naive, solve_trie, watch

PANELS = ["code", "stack", "calls", "trie"]
SEEDS = range(5)
# Asking for a height makes the browser lay the page out, so that is timed too.
STEP_TIMES = """slider => Array.from({ length: 200 }, (_, i) => {
    const start = performance.now();
    slider.value = Math.round((slider.max * i) / 200);
    slider.oninput();
    slider.offsetHeight;
    return performance.now() - start;
})"""


def run():
    print("| `watch`, on five rolled 4x4 boards | Ready | Added to the notebook | One step |")
    print("|---|---|---|---|")
    watch(solve_trie, "go", english())  # loads the word list and the fonts
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for solver in solve_trie, solve_naive:
            seconds, sizes, steps = [], [], []
            for seed in SEEDS:
                start = time.process_time()
                player = watch(solver, roll(seed=seed), english(), panels=PANELS)
                html = player._repr_mimebundle_()["text/html"]
                seconds.append(time.process_time() - start)
                sizes.append(len(html.encode()) / 1000)
                page.set_content(html)
                steps += page.get_by_role("slider").evaluate(STEP_TIMES)
            print(
                f"| `{solver.__name__}` with `english()` "
                f"| {statistics.median(seconds):.2f} s, at most {max(seconds):.2f} s "
                f"| {statistics.median(sizes):.0f} KB, at most {max(sizes):.0f} KB "
                f"| {statistics.median(steps):.1f} ms, "
                f"99% under {statistics.quantiles(steps, n=100)[-1]:.1f} ms |"
            )


if __name__ == "__main__":
    run()
