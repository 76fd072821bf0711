# The guard has finished, and new motion may start.
Halt[] halts         # all that this report answers
bool still_moving    # odometry shows motion in spite of the halt
string[] unanswered  # servers that did not answer the cancel or the halt call
