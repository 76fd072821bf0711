# A ReSpeaker USB Mic Array with the six-channel firmware. Channel 0 is its processed signal.
# It cancels only what is played through its own output, so plug the speaker into the array.
audio:
  ros__parameters:
    microphone: ReSpeaker
    speaker: ReSpeaker
    device_channels: 6
    channel: 0
    echo: webrtc  # for what the array leaves; a linear filter cannot follow the array's own processing
