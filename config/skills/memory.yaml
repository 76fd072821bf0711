# Facts, preferences and what the robot did. It needs no bindings.
phrases:
  # Regular expressions with no spaces in them. The first that fits a fact gives its subject and its place.
  whereabouts: >-
    (?P<subject>.+?)\s(?:is|are)\s(?:now\s)?(?:in|at|on)\s(?P<place>.+?)(?:\snow)?
    (?:i|we)\s(?:left|put|keep)\s(?P<subject>.+?)\s(?:in|at|on)\s(?P<place>.+)
  no_fact: (to|when|how|what) .*|(this|that|the) (place|spot|room|position).?|\S+
  other_owners: your his their
  preference: (i|we) (like|prefer|love|hate|dislike|don't like)|my favou?rite
  pronouns: my=your, mine=yours, me=you, myself=yourself, i=you, i am=you are, i was=you were, i'm=you're, i've=you've,
    your=my, you are=I am, you're=I'm, our=your, we=you

skills:
  remember_fact:
    description: Remember a fact or a preference.
    moves: false
    args:
      text: {words: 40, ask: "Remember what?"}
    patterns: ["(remember|note|keep in mind) that {text}", "remember {text}"]
    examples: ["remember that {text}"]
    confirm: false  # the reply reads it back, and "forget that" undoes it
    private: true
    function: edgevox_ros.agent.facts:Facts.remember

  recall:
    description: Tell what the person has had the robot remember.
    moves: false
    read_only: true
    args:
      subject: {words: 5, one_clause: true, optional: true}
    patterns:
      - (where (is|are)|where's) (my|our|the) {subject}
      - (what (is|are)|what's|when (is|are)|who is) my {subject}
      - where did (i|we) (put|leave) [my|our|the] {subject}
      - what (do you remember|did i tell you|did i say) about [my|our|the] {subject}
      - do you (remember|know) where (my|our) {subject} (is|are)
      - what do i {subject}
    examples: ["where are my {subject}"]
    exact: true
    private: true
    function: edgevox_ros.agent.facts:Facts.recall

  forget_fact:
    description: Forget a fact.
    moves: false
    args:
      subject: {words: 12, optional: true}
    patterns:
      - forget (that|what i [just] (said|told you))
      - forget about [my|our|the] {subject}
      - forget that (my|our|the|i) {subject}
      - forget (my|our) {subject}
      - forget where [my|our|the] {subject} (is|are)
    examples: [forget that]
    confirm: false
    private: true
    function: edgevox_ros.agent.facts:Facts.forget

  go_to_remembered:  # it needs navigate_to; set it to null on a robot that has none
    description: Go to where something was said to be.
    moves: true
    args:
      subject: {words: 3, one_clause: true, ask: "Go to what?"}
    patterns: ["(go|drive|walk|head|take me|lead me|bring me) to (my|our) {subject}"]
    examples: ["go to my {subject}"]
    confirm: false  # it moves only on an exact fact, which it reads back
    private: true
    function: edgevox_ros.agent.facts:Facts.go_to

  recount:
    description: Tell what the robot did today.
    moves: false
    read_only: true
    examples: ["what (did you do|have you done|have you been doing) [so far] today", "what happened today"]
    function: edgevox_ros.agent.history:History.recount
