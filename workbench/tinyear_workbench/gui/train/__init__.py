"""The Train page: budgets in, a model out."""
