"""The day, its subtasks and steps, appointments, and reactions that override them."""
