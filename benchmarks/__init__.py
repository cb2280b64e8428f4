"""Scripts that measure the project. docs/measurements.md has their figures."""
