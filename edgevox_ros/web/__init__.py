"""The cockpit's server and page. The web node connects them to ROS."""
