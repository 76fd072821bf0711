"""What the robot keeps across restarts."""
