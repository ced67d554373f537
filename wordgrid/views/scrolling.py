"""A script that keeps a tall output on the screen."""

# After Shift+Enter, JupyterLab keeps the next cell in place, and the output grows off the screen.
SCROLL_INTO_VIEW = """<script>{
  const cell = document.currentScript?.closest(".jp-Cell");
  const justRun = [cell, cell?.nextElementSibling].some((x) => x?.matches(".jp-mod-active"));
  const output = cell?.querySelector(".jp-Cell-outputWrapper");
  if (justRun) setTimeout(() => output?.scrollIntoView({ block: "nearest" }), 400);
}</script>"""
