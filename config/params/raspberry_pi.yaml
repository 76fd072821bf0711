# For a small or busy computer. Every model runs on one thread.
stt:
  ros__parameters:
    model: tiny.en
    spot_every_s: 0.16
agent:
  ros__parameters:
    llm: none
    llm_threads: 1  # in case a later file turns a model on
/**:
  ros__parameters:
    heartbeat_timeout_s: 1.5  # a decode may take longer than the usual limit
