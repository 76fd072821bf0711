"""What the nodes share: QoS, lifecycle, and calling an interface by its type name."""
