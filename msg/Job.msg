uint64 id
string text   # what it is, in words
string state  # running, waiting (a trigger), done, failed, cancelled or interrupted
builtin_interfaces/Time began
