# Teaching routines by voice. It needs no bindings.
skills:
  teach:
    description: Learn a phrase for an order.
    moves: false
    leads_to_motion: true  # whoever says the phrase later trusts what was taught
    alone: true
    args:
      text: {words: 60, ask: "Which phrase, and which order?"}
    patterns: ["(when|whenever|if) i say {text}"]
    confirm: false  # it reads the routine back, and asks
    private: true
    function: edgevox_ros.agent.teaching:Teaching.teach

  unteach:
    description: Forget a routine that was taught.
    moves: false
    args:
      routine: {names: routines}
    patterns: ["(forget|delete|unlearn) [the] (routine {routine}|{routine} routine)"]
    examples: ["forget {routine}"]
    private: true
    function: edgevox_ros.agent.teaching:Teaching.forget

  list_routines:
    description: List the routines that were taught.
    moves: false
    read_only: true
    examples: ["(what|which) routines do you (know|have)", list your routines]
    function: edgevox_ros.agent.teaching:Teaching.tell
