"""Text to phones; command lists and grammars to word graphs."""
