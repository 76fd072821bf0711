float64[3] hand_m  # between the fingertips, in the frame of the arm's base
string holding     # empty for nothing
string[] objects
string[] whereabouts  # for each object, in words, such as "on the blue cube"
