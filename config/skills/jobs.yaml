# Jobs and triggers. It needs no bindings; the profile's `signals` say what can be watched.
rules:
  jobs: jobs|job|tasks|task|alerts|triggers|reminders|timers
  tell_me: tell me|let me know|warn me|alert me|notify me
  crosses: (when|whenever|once|if) [the|your] {signal} [level] (is|gets|goes|drops|falls|rises|runs) {relation}
  clock: at {hour} [{minute}] [o'clock] [{half}]
phrases:
  job_words: job task
  trigger_words: job task alert trigger reminder timer warning

skills:
  list_jobs:
    description: Tell of the open jobs and triggers.
    moves: false
    read_only: true
    patterns:
      - (list|show) [me] [the|your|my|all] <jobs>
      - (what|which) <jobs> (are (running|there|set|open|active)|do (you|i) have)
      - (how is|how's) the job going
      - what are you (waiting|watching) for
    examples: [what are you working on]
    exact: true
    function: edgevox_ros.agent.ledger:Ledger.tell

  cancel_job:
    description: Cancel a job or a trigger.
    moves: false
    args:
      name: {words: 5, one_clause: true, optional: true}
      every: {choices: {true: [all, every, all the, all my, all of the], false: [the, my, that]}, optional: true}
    patterns: ["(cancel|delete|clear) {every} {name}", "cancel everything {every=true}"]
    examples: ["cancel all jobs {every=true}"]
    confirm: false
    private: true
    function: edgevox_ros.agent.ledger:Ledger.cancel

  on_signal:
    <<: &trigger {moves: false, exact: true, leads_to_motion: true, alone: true, confirm: false, private: true}
    description: Speak up, or follow an order, when a signal passes a value.
    args:
      signal: {names: signals}
      relation: {choices: {below: [below, under, less than, lower than, low], above: [above, over, more than, higher than, high]}}
      rest: {words: 40, ask: "Which value?"}
      tells: {choices: {true: []}, optional: true}
    patterns: ["(<tell_me>|help me) <crosses> [{rest}] {tells=true}", "<crosses> {rest} [<tell_me> {tells=true}]"]
    function: edgevox_ros.agent.triggers:Triggers.on_signal

  on_delay:
    <<: *trigger
    description: Remind the person, or follow an order, after a delay or again and again.
    args:
      delay_s: &delay {unit: s, min: 1, max: 604800}
      repeats: &repeats {choices: {true: [every], false: [in, after]}, optional: true}
      order: &text {words: 40, optional: true}
      message: *text
    patterns:
      - "{repeats} {delay_s} {order}"
      - (remind me|<tell_me>) {repeats} {delay_s} [(to|that|about) {message}]
      - "{repeats} {delay_s} remind me (to|that|about) {message}"
      - remind me (to|that|about) {message} {repeats} {delay_s}
      - set a timer for {delay_s}
    examples: ["remind me in {delay_s}"]
    function: edgevox_ros.agent.triggers:Triggers.on_delay

  on_time:
    <<: *trigger
    description: Remind the person, or follow an order, at a time of day.
    args:
      hour: {unit: number, unit_optional: true, whole: true, min: 0, max: 2359}
      minute: {unit: number, unit_optional: true, whole: true, min: 0, max: 59, optional: true}
      half: {choices: {am: [am, a.m., in the morning], pm: [pm, p.m., in the afternoon, in the evening]}, optional: true}
      order: *text
      message: *text
    patterns:
      - <clock> {order}
      - (remind me|<tell_me>) <clock> [(to|that|about) {message}]
      - remind me (to|that|about) {message} <clock>
    function: edgevox_ros.agent.triggers:Triggers.on_time

  when_only:
    <<: *trigger
    description: Ask what is to happen after a delay.
    args: {delay_s: *delay, repeats: *repeats}
    patterns: ["{repeats} {delay_s}"]
    function: edgevox_ros.agent.triggers:Triggers.ask_what_then
