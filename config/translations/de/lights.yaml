# lights.yaml in German. Model-written.
rules:
  schalt: (mach|mache|schalt|schalte|knips|(schalten|machen) sie) [mal|jetzt]
  licht: "[das|die] (licht|lichter|lampe|lampen|beleuchtung)"
  im_raum: "[im|in [der|dem]] {room}"
  welches_licht: <licht> [<im_raum>]|<im_raum> <licht>
skills:
  set_light:
    description: Das Licht ein- oder ausschalten.
    args:
      on: {choices: {true: [an, ein, anmachen, einschalten, anschalten], false: [aus, ausmachen, ausschalten, abschalten]}, ask: "An oder aus?"}
      room: &room
        choices: {here: [hier, diesem Raum, diesem Zimmer], all: [alle, überall, allen Räumen, allen Zimmern, ganzen Haus, ganzen Wohnung]}
    patterns:
      - "[<schalt>] <welches_licht> [wieder] {on}"
      - "[<schalt>] <licht> {on} <im_raum>"
      - <schalt> <licht> <im_raum>
      - (lösch|lösche) <welches_licht> {on=false}
    examples: ["mach das Licht im {room} {on}", "schalte das Licht {on}"]
    say:
      start: >-
        Ich schalte das Licht {{ 'überall' if room == 'all' else 'hier' if room == 'here' else room | spoken('in') }} {{ 'ein' if on else 'aus' }}.
      done: Das Licht ist {{ 'überall' if room == 'all' else room | spoken('in') }} {{ 'an' if on else 'aus' }}.
  light_state:
    description: Sagen, ob das Licht an ist.
    args: {room: *room}
    patterns:
      - (ist|sind) <welches_licht> [noch] (an|aus|eingeschaltet|ausgeschaltet) [oder (an|aus)]
      - (brennt|brennen) [noch] <welches_licht> [noch]
      - (brennt|ist) <im_raum> noch <licht> [an]
      - (welche <licht> sind|wo ist <licht>) [noch] an {room=all}
    examples: ["ist das Licht im {room} an", welche Lichter sind an]
