"""Speech to transcripts, and the spotter that hears "stop"."""
