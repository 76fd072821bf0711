# errands.yaml in Spanish. Model-written.
rules:
  un: "[el|la|los|las|un|una|mi|mis]"
  desde: ((de|desde) <un>|del) {source}
skills:
  bring:
    description: Llevar un objeto.
    args: {object: {ask: "¿Qué traigo?"}, destination: {choices: {me: [mí, aquí, nosotros]}}}
    patterns:
      - (tráeme|traerme|tráenos|trae|traer|dame|pásame) <un> {object} [<desde>]
      - (lleva|llevar|llévale|trae) <un> {object} [<desde>] (a <un>|al) {destination}
    examples: ["tráeme el {object}"]
    say:
      start: >-
        {{ 'Te traigo' if destination == 'me' else 'Llevo' }} {{ object | spoken('the') }}{{ ' ' ~ source | spoken('of') if source else '' }}
        {{- '' if destination == 'me' else ' ' ~ destination | spoken('to') }}.
  find:
    description: Buscar un objeto o a una persona.
    args: {object: {ask: "¿Qué busco?"}}
    patterns: ["(busca|buscar|encuentra|ve a buscar) [a|al] <un> {object} [en <un> {place}]"]
    examples: ["busca el {object}"]
    say: {start: "Busco {{ object | spoken('the') }}."}
  follow:
    description: Seguir a una persona.
    args: {person: {choices: {me: [mí, nosotros]}, ask: "¿A quién sigo?"}}
    patterns: ["(sígueme|seguirme|síguenos|ven conmigo|acompáñame) {person=me}"]
    examples: ["(sigue|acompaña) (a|al) {person}"]
    say: {start: "{{ 'Te sigo' if person == 'me' else 'Sigo ' ~ person | spoken('to') }}."}
