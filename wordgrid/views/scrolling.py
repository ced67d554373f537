"""A script that keeps a tall output on the screen."""

# After Shift+Enter, JupyterLab keeps the next cell in place, and the output grows off the screen.
# A widget may take a moment to reach its full height. Of one that cannot fit, the top matters most.
SCROLL_INTO_VIEW = """<script>{
  const cell = document.currentScript?.closest(".jp-Cell");
  const justRun = [cell, cell?.nextElementSibling].some((x) => x?.matches(".jp-mod-active"));
  const output = cell?.querySelector(".jp-Cell-outputWrapper");
  const show = () => {
    const fits = output.offsetHeight <= cell.closest(".jp-Notebook")?.offsetHeight;
    output.scrollIntoView({ block: fits ? "nearest" : "start" });
  };
  if (justRun && output) {
    const growth = new ResizeObserver(() => setTimeout(show, 400));
    growth.observe(output);
    setTimeout(() => growth.disconnect(), 2000);
  }
}</script>"""
