# What the recogniser should expect.
string language  # ISO 639-1
string robot_name
string example  # one typical command
string[] names
