# Sent from a node's working loop, so a node that hangs falls silent.
string node
builtin_interfaces/Time stamp  # on the sender's wall clock, which the agent compares with its own
string problem  # why it cannot do its job now; empty when it can
