"""Business between people: meetings, campaigns, organisations and counters."""
