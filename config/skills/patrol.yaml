# A routine over the mobile pack's navigate_to.
rules:
  also: "[and] [then] [the]"

skills:
  patrol:
    description: Visit two to four places in turn, several times.
    moves: true
    args:
      first: {names: places, ask: "Patrol where?"}
      second: {names: places, ask: "And which other place?"}
      third: &place {names: places, optional: true}
      fourth: *place
      rounds: {unit: number, unit_optional: true, whole: true, min: 1, max: 50, default: 1, amounts: {once: 1, twice: 2}}
    patterns:
      - patrol [between] [the] {first} [<also> {second} [<also> {third} [<also> {fourth}]]] [{rounds} [times|time]]
    examples: ["patrol the {first} and the {second} {rounds} times"]
    routine:
      times: "{{ rounds }}"
      loop:
        sequence:
          - {run: navigate_to, args: {place: "{{ first }}"}}
          - {run: navigate_to, args: {place: "{{ second }}"}}
          - {run: navigate_to, args: {place: "{{ third }}"}, when: "{{ third }}"}
          - {run: navigate_to, args: {place: "{{ fourth }}"}, when: "{{ fourth }}"}
    say:
      start: >-
        Patrolling the {{ [first, second, third, fourth] | select | list | listing }}
        {{ 'once' if rounds == 1 else said.rounds ~ ' times' }}.
      done: The patrol is over.
