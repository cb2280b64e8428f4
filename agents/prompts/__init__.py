"""Every prompt, and a scenario's overrides of them."""
