# What the recogniser should expect.
string language  # ISO 639-1
string robot_name
string[] names
