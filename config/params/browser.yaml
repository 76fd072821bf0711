# The cockpit's page is the microphone and the speaker. It starts the web node too.
audio:
  ros__parameters:
    microphone: browser
    speaker: browser
