"""Data: base models, their cards and the recipe that trains them."""
