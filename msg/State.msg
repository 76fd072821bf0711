string UNREADY=unready      # a node that it needs is missing, or it cannot hear
string IDLE=idle            # waiting for its name
string LISTENING=listening
string THINKING=thinking    # someone speaks, and the sentence is not yet decided
string ACTING=acting
string SPEAKING=speaking
string HALTED=halted
string state

bool voice_motion  # a motion that a voice started is running; the guard ends it if the agent dies
string[] involved  # the namespaces of robots that work for this one; the guard passes each halt on to them
