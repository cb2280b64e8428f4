"""Questions about a run, answered from its file. Nothing here changes one."""
