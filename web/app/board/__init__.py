"""The board: where things are, what is drawn, and what the pointer and keys do on it."""
