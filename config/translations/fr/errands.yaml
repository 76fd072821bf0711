# errands.yaml in French. Model-written.
rules:
  un: "[le|la|l'|les|un|une|mon|ma|mes]"
  depuis: ((de|depuis|dans|sur) <un>|du) {source}
skills:
  bring:
    description: Apporter un objet.
    args: {object: {ask: "J'apporte quoi ?"}, destination: {choices: {me: [moi, nous, ici]}}}
    patterns:
      - (apporte|apportez|amène|rapporte|donne|passe) [{destination}] <un> {object} [<depuis>]
      - (m'apporter|va me chercher) <un> {object} [<depuis>]
      - (apporte|apporter|amène|emporte|porte) <un> {object} [(de <un>|du) {source}] (à <un>|au) {destination}
    examples: ["apporte {destination} le {object}"]
    say:
      start: >-
        {{ "Je t'apporte" if destination == 'me' else "J'apporte" }} {{ object | spoken('the') }}{{ ' ' ~ source | spoken('of') if source else '' }}
        {{- '' if destination == 'me' else ' ' ~ destination | spoken('to') }}.
  find:
    description: Chercher un objet ou une personne.
    args: {object: {ask: "Je cherche quoi ?"}}
    patterns: ["(cherche|chercher|trouve|trouver) <un> {object} [dans <un> {place}]"]
    examples: ["cherche le {object}"]
    say: {start: "Je cherche {{ object | spoken('the') }}."}
  follow:
    description: Suivre une personne.
    args: {person: {choices: {me: [moi, nous]}, ask: "Je suis qui ?"}}
    patterns: ["me suivre {person=me}"]
    examples: ["(suis|suivez|accompagne|viens avec) [le|la] {person}"]
    say: {start: "{{ 'Je te suis' if person == 'me' else 'Je vais suivre ' ~ person | spoken('the') }}."}
