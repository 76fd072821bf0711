# A piece of mono sound at 16 kHz.
builtin_interfaces/Time stamp  # when the last sample was captured
uint64 sequence                # one more than the frame before; a gap means lost sound
int16[] samples                # on voice/mic: 20 ms, with the echo removed in a way that spares a person's words

int16[] played                 # on voice/capture, optional: what the sender's own speaker played meanwhile

# The rest is set on voice/mic only.
float32 speech_probability   # that a person speaks, clear of the background and of the robot's own voice
float32 spotter_probability  # that the samples hold any speech; the stop spotter must not miss a doubtful frame
float32 background_dbfs      # the room's level between words
