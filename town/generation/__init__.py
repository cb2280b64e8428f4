"""Making scenarios: new towns, casts from tables, and importers."""
