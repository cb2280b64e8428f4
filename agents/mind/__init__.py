"""Identity, the memory stream, the faculty protocol, context, and the faculties that all others read."""
