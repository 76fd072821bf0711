string name
string description
string[] args
string[] examples
bool moves
bool bound  # false if this robot knows the wording but cannot run it
