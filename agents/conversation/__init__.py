"""One resident's side of a conversation."""
