# routines.yaml in Spanish. Model-written.
skills:
  teach:
    description: Aprender una frase que da una orden.
    args: {text: {ask: "¿Qué frase, y qué orden?"}}
    patterns: ["((cuando|cada vez que) [yo] [te] diga|si [yo] [te] digo) {text}"]
  unteach:
    description: Olvidar una rutina aprendida.
    patterns: ["(olvida|borra|elimina) la rutina {routine}"]
  list_routines:
    description: Decir qué rutinas he aprendido.
    examples: [qué rutinas (conoces|tienes|sabes)]
