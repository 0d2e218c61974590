"""The page. `state`, `edits`, `strokes`, `jobs` and the board's geometry need no browser."""
