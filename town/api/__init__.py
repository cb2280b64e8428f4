"""What `town` exports."""
