"""Graph compiler, decoder and rejection."""
