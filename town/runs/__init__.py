"""The one way to create, resume, fork and verify a run."""
