"""Gaussians, trees, bases and the run-time scorer."""
