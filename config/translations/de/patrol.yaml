# patrol.yaml in German. Model-written.
rules:
  sowie: "[und] [dann] [der|dem|die|das|den|im|in der]"
skills:
  patrol:
    description: Zwei bis vier Orte mehrmals abfahren.
    args:
      first: {ask: "Wo soll ich patrouillieren?"}
      second: {ask: "Und welcher Ort noch?"}
      rounds: {ask: "Wie oft?", amounts: {einmal: 1, zweimal: 2, dreimal: 3, viermal: 4, fünfmal: 5, zehnmal: 10}}
    patterns:
      - >-
        (patrouilliere|patrouillier) [{rounds} [mal]] [zwischen|durch|in|im] [der|dem|die|das|den] {first}
        [<sowie> {second} [<sowie> {third} [<sowie> {fourth}]]] [{rounds} [mal]]
    examples: ["patrouilliere {rounds} mal zwischen {first} und {second}"]
    say:
      start: >-
        Ich patrouilliere {{ 'einmal' if rounds == 1 else rounds | int ~ ' Mal' }} zwischen
        {{ [first, second, third, fourth] | select | list | spoken('dative') | listing('und') }}.
      done: Die Patrouille ist beendet.
