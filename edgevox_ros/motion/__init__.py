"""Controllers and the planner for a mobile base."""
