"""Sound in and out: devices, echo cancellation, voice detection and playback."""
