# humanoid.yaml in Spanish. Model-written.
skills:
  stand:
    description: Ponerme de pie.
    examples: [levántate|levantarte, (ponte|ponerte|quédate) (de pie|derecho|derecha)]
    say: {done: Estoy de pie.}
  is_standing: {description: Decir si estoy de pie., examples: [(estás|sigues) de pie, te (has caído|caíste)]}
