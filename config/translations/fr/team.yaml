# team.yaml in French. Model-written.
skills:
  delegate:
    description: Donner un ordre à un autre robot.
    args: {robot: {ask: "À quel robot ?"}, order: {ask: "Que doit-il faire ?"}}
    patterns: ["(dis|demande) à {robot} [de|d'] {order}"]
    say: {start: "Je demande à {{ robot | capitalize }}: {{ order }}."}
  hand_over:
    description: Passer la conversation à un spécialiste, ou la reprendre.
    patterns:
      - (je (veux|voudrais)|laisse-moi|puis-je) parler (au|(à|avec) [le|la|l']) {specialist}
      - passe-moi [le|la|l'] {specialist}
      - rends la parole
