"""Exact answers about all the paths of a maze, without listing them."""
