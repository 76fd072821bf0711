# Something that the agent decided or did.
string HEARD=heard      # text: the sentence that it took up
string PLANNED=planned  # calls: the plan; text: the tier that understood it
string STARTED=started  # calls: the step that is being sent to the robot
string PROGRESS=progress  # calls: the running step; text: how far it is
string REPLY=reply      # text: what the robot says
string ENDED=ended      # text: done, failed, cancelled, refused, asked or planned
string TIMED=timed      # text: where the turn's time went; after ENDED
string kind

builtin_interfaces/Time stamp
uint64 turn_id      # the same for all events of one sentence; 0 for none
string text
SkillCall[] calls
float32 elapsed_ms  # since the speech ended, or the text arrived
