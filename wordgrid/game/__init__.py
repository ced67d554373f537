"""The shop-bought game: dice, scoring and a word list. It uses the solvers in fast/."""
