# speakers.yaml in Spanish. Model-written.
rules:
  aprende_voz: (recuerda|aprende|guarda) mi voz
  me_llamo: me llamo|soy|mi nombre es
skills:
  enrol_voice:
    description: Aprender tu voz con un nombre.
    args: {name: {ask: "¿Cómo te llamas?"}}
    patterns: ["<aprende_voz> [(como|<me_llamo>) {name}]", "<me_llamo> {name} <aprende_voz>"]
    examples: ["recuerda mi voz como {name}"]
    say: {done: "Ya conozco tu voz, {{ name }}.", failed: "{{ reason }}"}
  forget_voice:
    description: Olvidar la voz de una persona.
    args: {name: {ask: "¿La voz de quién?"}}
    examples: ["(olvida|borra|elimina) la voz de {name}"]
    say: {start: "Olvido la voz de {{ name }}.", done: Ya está olvidada., failed: "{{ reason }}"}
