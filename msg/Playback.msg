# What became of a reply. Each one ends in exactly one of ENDED, CUT and FAILED.
uint8 STARTED=0  # also sent when it goes on after HELD
uint8 HELD=1     # paused, because someone seems to speak
uint8 ENDED=2
uint8 CUT=3
uint8 FAILED=4   # there is no working speaker
uint8 kind

builtin_interfaces/Time stamp
uint64 reply_id
string text
