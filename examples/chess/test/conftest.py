import os

# Before ROS and Qt load. A domain of their own keeps the tests away from a game that is running.
os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
os.environ.setdefault("ROS_DOMAIN_ID", "78")
os.environ["QT_QPA_PLATFORM"] = "offscreen"
