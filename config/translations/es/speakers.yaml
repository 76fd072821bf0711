# speakers.yaml in Spanish. Model-written.
skills:
  enrol_voice:
    description: Aprender tu voz con un nombre.
    args: {name: {ask: "¿Cómo te llamas?"}}
    patterns: ["(recuerda|aprende|guarda|registra) mi voz [como {name}]"]
    examples: ["recuerda mi voz como {name}"]
    say: {done: "Ya conozco tu voz, {{ name }}.", failed: "{{ reason }}"}
  forget_voice:
    description: Olvidar la voz de una persona.
    args: {name: {ask: "¿La voz de quién?"}}
    patterns: ["(olvida|borra|elimina) la voz de {name}"]
    examples: ["olvida la voz de {name}"]
    say: {start: "Olvido la voz de {{ name }}.", done: "Ya está olvidada.", failed: "{{ reason }}"}
