"""Words to a plan."""
