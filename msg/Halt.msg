# Halt the robot now.
builtin_interfaces/Time stamp  # when the stop was captured or asked for
string source                  # spotter, transcript, agent, service, watchdog, or a name of your own
uint64 utterance_id            # 0 unless it was spoken
