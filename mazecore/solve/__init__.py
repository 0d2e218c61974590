"""Tuned answers. Each returns exactly what its textbook search would."""
