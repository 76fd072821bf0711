# places.yaml in Spanish. Model-written.
skills:
  remember_place:
    description: Recordar este lugar.
    args: {name: {ask: "¿Con qué nombre?"}}
    patterns: ["(recuerda|guarda|marca) (este (lugar|sitio|punto)|esta (posición|habitación)|esto) como [el|la] {name}", "llama a este (lugar|sitio) [el|la] {name}"]
    examples: ["recuerda este lugar como {name}"]
  forget_place:
    description: Olvidar un lugar guardado.
    args: {place: {ask: "¿Qué lugar olvido?"}}
    examples: ["olvida [el lugar|el|la] {place}"]
