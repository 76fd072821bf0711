# lights.yaml in French. Model-written.
rules:
  lumiere: "[la|les|l'] (lumière|lumières|lampe|lampes|éclairage)"
  de_la_piece: "[(de|d'|dans|à) [le|la|l'|ma|mon]|du|au] {room}"
skills:
  set_light:
    description: Allumer ou éteindre la lumière.
    args:
      on:
        choices: {true: [allume, allumez, allumer, rallume], false: [éteins, éteignez, éteindre, éteint, coupe]}
        ask: J'allume ou j'éteins ?
      room: &room
        choices: {here: [ici, cette pièce], all: [toutes, partout, toute la maison, toutes les pièces]}
    patterns: ["{on} [moi] <lumiere> [<de_la_piece>]", "{on} [moi] {room} <lumiere>", "{on} [le|la] <de_la_piece>"]
    examples: ["{on} la lumière de la {room}", "{on} la lumière"]
    say:
      start: >-
        J'{{ 'allume' if on else 'éteins' }} {{ 'toutes les lumières' if room == 'all' else 'la lumière ici' if room == 'here' else 'la lumière ' ~ room | spoken('of') }}.
      done: "{{ 'Toutes les lumières sont' if room == 'all' else 'La lumière ' ~ room | spoken('of') ~ ' est' }} {{ 'allumée' if on else 'éteinte' }}{{ 's' if room == 'all' else '' }}."
  light_state:
    description: Dire si la lumière est allumée.
    args: {room: *room}
    patterns:
      - "[est-ce que] <lumiere> [<de_la_piece>] (est [elle]|sont [elles]) [encore|toujours] (allumée|allumées|éteinte|éteintes)"
      - "[est-ce que] <lumiere> est [elle] [encore|toujours] (allumée|éteinte) <de_la_piece>"
      - quelles lumières sont allumées {room=all}
    examples: ["la lumière de la {room} est-elle allumée", quelles lumières sont allumées]
