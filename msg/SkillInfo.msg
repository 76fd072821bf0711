string name
string description
string[] args
string[] examples
bool moves
bool bound  # false if this robot knows the wording but cannot run it
string[] samples      # the examples as whole sentences, with a value in each slot
string schema_json    # of its arguments, as JSON Schema
bool acts             # false if it only answers
bool leads_to_motion  # it moves, or has this robot move later, or has another one move
