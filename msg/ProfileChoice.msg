# The agent's profile, which the other nodes follow.
string robot   # a name or a path; empty for the one that each node was started with
string digest  # of the parts that the guard and the base go by
uint32 reloads # how often the agent has loaded it again since it started
string language  # in place of the profile's; may be empty
