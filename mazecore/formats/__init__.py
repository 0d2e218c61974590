"""Mazes to and from text, pictures and links."""
