# A validated plan that the agent did not run, since `execute` is false. A stop is a plan of the one call `stop`.
builtin_interfaces/Time stamp
uint64 turn_id     # as in the events of the same sentence
SkillCall[] calls  # in order, with the defaults filled in
