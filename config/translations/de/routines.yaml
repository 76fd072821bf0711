# routines.yaml in German. Model-written.
phrases: {after_phrase: sage}
skills:
  teach:
    description: Ein Stichwort für einen Befehl lernen.
    args: {text: {ask: "Welches Stichwort, und welcher Befehl?"}}
    # Without "sage" too, or a pause after "wenn ich Feierabend sage" would let the order run at once.
    patterns: ["[immer] wenn ich [sage] {text}", "(auf das|beim) (stichwort|kommando) {text}"]
  unteach:
    description: Eine gelernte Routine vergessen.
    patterns: ["(vergiss|lösch|lösche) (die routine|das stichwort) {routine}"]
  list_routines:
    description: Die gelernten Routinen aufzählen.
    examples: [welche Routinen (kennst|hast) du]
