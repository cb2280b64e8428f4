"""One town's local models on a Ray cluster: `models` calls `pool` in a child process, and that `worker`."""
