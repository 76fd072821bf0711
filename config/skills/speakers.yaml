# Learning and forgetting voices. The stt node serves both, once stt.speaker_model is set.
skills:
  enrol_voice:
    description: Learn your voice under a name.
    moves: false
    args:
      name: {words: 2, ask: "What is your name?"}
    patterns:
      - (remember|learn|save|enrol|enroll) my voice [(as|is) {name}]  # recognisers often write "is"
      - (remember|learn|save|enrol|enroll) my voice (my name is|i am|i'm) {name}
      - (my name is|i am|i'm|this is) {name} [please] (remember|learn|save|enrol|enroll) my voice
    examples: ["remember my voice as {name}"]
    confirm: false  # the reply reads the name back, and "forget" undoes it
    service: voice/enrol
    type: edgevox_ros/srv/Enrol
    request: {name: "{{ name }}"}
    say: {done: "I now know your voice, {{ name }}.", failed: "{{ reason }}"}

  forget_voice:
    description: Forget a person's voice.
    moves: false
    args:
      name: {words: 2, ask: "Whose voice?"}
    patterns: ["(forget|delete|erase) the voice (of|called|named) {name}"]
    examples: ["forget the voice of {name}"]
    service: voice/enrol
    type: edgevox_ros/srv/Enrol
    request: {name: "{{ name }}", forget: true}
    say: {start: "Forgetting the voice of {{ name }}.", done: "It is forgotten.", failed: "{{ reason }}"}
