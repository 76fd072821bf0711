# patrol.yaml in Spanish. Model-written.
rules:
  ademas: "[y] [luego] [el|la]"
skills:
  patrol:
    description: Recorrer de dos a cuatro lugares varias veces.
    args:
      first: {ask: "¿Por dónde patrullo?"}
      second: {ask: "¿Y qué otro lugar?"}
      rounds: {ask: "¿Cuántas veces?", amounts: {una vez: 1}}
    patterns:
      - >-
        (patrulla|patrullar|patrulle) [{rounds} [veces]] [entre|por] [el|la] {first}
        [<ademas> {second} [<ademas> {third} [<ademas> {fourth}]]] [{rounds} [veces|vez]]
    examples: ["patrulla entre {first} y {second} {rounds} veces"]
    say:
      start: >-
        Patrullo {{ [first, second, third, fourth] | select | list | spoken('the') | listing('y') }}
        {{ 'una vez' if rounds == 1 else rounds | int ~ ' veces' }}.
      done: La patrulla ha terminado.
