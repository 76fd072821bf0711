"""The command line and the demo. All are clients of the ROS interfaces."""
