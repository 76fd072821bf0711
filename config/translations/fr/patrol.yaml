# patrol.yaml in French. Model-written.
rules:
  et_aussi: "[et] [puis] [dans] [le|la|l']"
skills:
  patrol:
    description: Parcourir deux à quatre lieux plusieurs fois.
    args:
      first: {ask: "Où dois-je patrouiller ?"}
      second: {ask: "Et quel autre lieu ?"}
      rounds: {ask: "Combien de fois ?", amounts: {une fois: 1}}
    patterns:
      - >-
        (patrouille|patrouiller|patrouillez) [{rounds} [fois]] [entre|dans] [le|la|l'] {first}
        [<et_aussi> {second} [<et_aussi> {third} [<et_aussi> {fourth}]]] [{rounds} [fois]]
    examples: ["patrouille entre {first} et {second} {rounds} fois"]
    say:
      start: >-
        Je patrouille {{ 'une' if rounds == 1 else rounds | int }} fois entre
        {{ [first, second, third, fourth] | select | list | spoken('the') | listing('et') }}.
      done: La patrouille est terminée.
