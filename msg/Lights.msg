string[] lit   # rooms whose light is on
string[] dark  # rooms whose light is off
