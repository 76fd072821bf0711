float64[3] hand_m  # between the fingertips, in the frame of the arm's base
string holding     # empty for nothing
string dropped     # what it lost without letting go, until the hand next opens
string[] objects
string[] whereabouts  # for each object, in words, such as "on the blue cube"
