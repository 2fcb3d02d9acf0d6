"""Samples to features, as a stream."""
