"""The `wordgrid` command."""

from wordgrid.cli.commands import main

__all__ = ["main"]
