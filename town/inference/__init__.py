"""Getting answers from models: options, budgets, dispatch, and what is remembered of the answers."""
