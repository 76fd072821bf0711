# lights.yaml in Spanish. Model-written.
rules:
  luz: "[la|las] (luz|luces|lámpara|lámparas)"
  del_cuarto: "[(de|en) [el|la|mi]|del] {room}"
skills:
  set_light:
    description: Encender o apagar la luz.
    args:
      on:
        choices:
          true: [enciende, encender, encienda, enciendas, enciéndeme, prende, prender, prenda, préndeme]
          false: [apaga, apagar, apague, apagues, apágame]
        ask: ¿Encender o apagar?
      room: &room
        choices: {here: [aquí, acá, esta habitación, este cuarto], all: [todas, toda la casa, todas las habitaciones, todas partes]}
    patterns: ["{on} <luz> [<del_cuarto>]", "{on} {room} <luz>", "{on} [el|la] {room}"]
    examples: ["{on} la luz de la {room}", "{on} la luz"]
    say:
      start: >-
        {{ 'Enciendo' if on else 'Apago' }} {{ 'todas las luces' if room == 'all' else 'la luz de aquí' if room == 'here' else 'la luz ' ~ room | spoken('of') }}.
      done: "{{ 'Todas las luces están' if room == 'all' else 'La luz ' ~ room | spoken('of') ~ ' está' }} {{ 'encendida' if on else 'apagada' }}{{ 's' if room == 'all' else '' }}."
  light_state:
    description: Decir si la luz está encendida.
    args: {room: *room}
    patterns:
      - (está|están|sigue|siguen) (encendida|encendidas|prendida|apagada|apagadas) <luz> [<del_cuarto>]
      - "[está] <luz> [<del_cuarto>] [está|sigue] (encendida|prendida|apagada)"
      - qué luces (están|hay) (encendidas|prendidas) {room=all}
    examples: ["está encendida la luz de la {room}", qué luces están encendidas]
