"""Training bases, and cutting models from them."""
