# team.yaml in Spanish. Model-written.
skills:
  delegate:
    description: Dar una orden a otro robot.
    args: {robot: {ask: "¿A qué robot?"}, order: {ask: "¿Qué debe hacer?"}}
    patterns: ["(dile|di|pídele|pide) a {robot} [que] {order}"]
    say: {start: "Se lo pido a {{ robot | capitalize }}: {{ order }}."}
  hand_over:
    description: Pasar la conversación a un especialista, o retomarla.
    patterns: ["((quiero|déjame|puedo) hablar|pásame|ponme) con [el|la] {specialist}", devuelve la conversación]
