# Other robots, from the profile's `team`, and its `specialists`. Either key includes this pack.
skills:
  delegate:
    description: Give another robot an order.
    moves: false
    leads_to_motion: true
    args:
      robot: {names: robots, ask: "Which robot?"}
      order: {words: 40, ask: "To do what?"}
    patterns: ["(ask|tell|get) {robot} [to] {order}", "have {robot} {order}"]
    confirm: false  # the other robot's own validator judges the words
    function: edgevox_ros.agent.teamwork:Teamwork.delegate
    say: {start: "Asking {{ robot | capitalize }}: {{ order }}."}

  hand_over:
    description: Pass the conversation to a specialist, or back.
    moves: false
    read_only: true
    args:
      specialist: {names: specialists, optional: true}
    patterns:
      - (let me|i want to|i'd like to|can i) (talk|speak) (to|with) [the] {specialist}
      - (get|give) me [the] {specialist}
      - hand [me] back
    function: edgevox_ros.agent.roles:Roles.hand_over
