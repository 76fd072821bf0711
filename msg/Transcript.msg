# One utterance gives SPEAKING, any number of PROVISIONAL each followed by SPEAKING if the
# person goes on, and then exactly one of FINAL, LOST and TOO_LONG.
uint8 FINAL=0        # the text is empty if the sound held no words
uint8 PROVISIONAL=1  # the words so far, at a pause
uint8 SPEAKING=2     # speech began or resumed; no text
uint8 LOST=3         # the sound broke off; the fragment must not be used
uint8 TOO_LONG=4     # the speech passed the length limit; no text
uint8 kind

uint64 utterance_id  # grows with each utterance, also across restarts
string text
builtin_interfaces/Time speech_start
builtin_interfaces/Time speech_end
float32 confidence 1.0  # 0 to 1
string speaker          # empty when not known
bool halted             # a Halt was sent for this utterance
bool woken              # the keyword model heard the wake word in it
