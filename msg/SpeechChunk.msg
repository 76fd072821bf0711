# A piece of one reply, on its way to the speaker. Mono, 16 kHz.
builtin_interfaces/Time stamp  # when it was synthesised
uint64 reply_id
uint32 sequence  # from 0 within the reply
string text      # the whole reply
int16[] samples
bool last        # no more of this reply follows
bool withdrawn   # drop whatever of this reply is not yet played
