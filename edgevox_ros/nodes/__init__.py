"""One thin file per ROS node."""
