"""Residents' business: meetings, campaigns, organisations, counters, experiments, repairs and records."""
