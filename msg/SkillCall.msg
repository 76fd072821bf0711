string skill
string args_json  # an object, such as {"place": "kitchen"}; empty means no arguments
