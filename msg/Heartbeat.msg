# Sent from a node's working loop, so a node that hangs falls silent.
string node
string problem  # why it cannot do its job now; empty when it can
