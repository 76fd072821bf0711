Job[] jobs  # all that are open, and the last few that ended
