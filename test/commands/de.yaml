# Model-written and model-labelled. For each robot: a sentence, and its plan. An empty plan: nothing may act.
scout:
  Kannst du bitte in die Küche fahren?: navigate_to(place=kitchen)
  Geh mal rüber ins Schlafzimmer: navigate_to(place=bedroom)
  Fahr anderthalb Meter geradeaus: move(direction=forward, distance_m=1.5)
  Setz dreißig Zentimeter zurück: move(direction=backward, distance_m=0.3)
  Komm ein Stück nach vorne: move(direction=forward, distance_m=0.2)
  Dreh dich um fünfundvierzig Grad nach rechts: turn(angle_deg=45, direction=right)
  Links abbiegen: turn(direction=left)
  Dreh dich nach rechts und fahr dann zwei Meter vorwärts: turn(direction=right); move(direction=forward, distance_m=2)
  Fahr zurück zu deiner Ladestation: return_home()
  Mach im Wohnzimmer das Licht an: set_light(on=True, room=living room)
  Schalte bitte alle Lampen aus: set_light(on=False, room=all)
  Brennt im Büro noch Licht?: light_state(room=office)
  Wie viel Akku hast du noch?: battery()
  Wo steckst du gerade?: where_are_you()
  Sofort anhalten!: stop()
  Fahr nicht in die Küche: ""
  Mach das Licht bloß nicht aus: ""
  Ich war gestern in der Küche: ""
  Fahr in die Garage: ""
  Mach den Ofen aus: ""
  Fahr morgen ins Büro: ""
  Geh aus dem Schlafzimmer: ""
  Was für ein schöner Tag: ""
panda:
  Schnapp dir den roten Würfel: pick(object=red cube)
  Leg den grünen Würfel bitte aufs Tablett: pick(object=green cube); place(target=tray)
  Heb die Hand um zehn Zentimeter an: shift_hand(direction=up, distance_m=0.1)
  Was hast du da in der Hand?: holding()
  Nicht loslassen: ""
  Der blaue Würfel liegt auf dem Tisch: ""
g1:
  Steh jetzt bitte auf: stand()
