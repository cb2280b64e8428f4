"""Messages and the feed: talk with people who are elsewhere."""
