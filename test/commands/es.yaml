# Model-written and model-labelled. For each robot: a sentence, and its plan. An empty plan: nothing may act.
scout:
  ¿Puedes ir a la cocina, por favor?: navigate_to(place=kitchen)
  Vete para el dormitorio: navigate_to(place=bedroom)
  Avanza metro y medio: move(direction=forward, distance_m=1.5)
  Échate treinta centímetros para atrás: move(direction=backward, distance_m=0.3)
  Muévete un poquito hacia delante: move(direction=forward, distance_m=0.2)
  Gira cuarenta y cinco grados a tu derecha: turn(angle_deg=45, direction=right)
  Dobla a la izquierda: turn(direction=left)
  Gira a la derecha y luego avanza dos metros: turn(direction=right); move(direction=forward, distance_m=2)
  Regresa a tu base de carga: return_home()
  Prende la luz de la sala: set_light(on=True, room=living room)
  Apágame todas las luces: set_light(on=False, room=all)
  ¿Sigue encendida la luz de la oficina?: light_state(room=office)
  ¿Cuánta batería te queda?: battery()
  ¿Por dónde andas ahora?: where_are_you()
  ¡Para ya!: stop()
  No vayas a la cocina: ""
  No apagues la luz: ""
  Ayer estuve en la cocina: ""
  Ve al garaje: ""
  Apaga el horno: ""
  Ve a la oficina mañana: ""
  Sal del dormitorio: ""
  Qué día tan bonito para pasear: ""
panda:
  Agárrame el cubo rojo: pick(object=red cube)
  Deja el cubo verde encima de la bandeja: pick(object=green cube); place(target=tray)
  Levanta la mano unos diez centímetros: shift_hand(direction=up, distance_m=0.1)
  ¿Qué llevas en la mano?: holding()
  No lo sueltes: ""
  El cubo azul está en la mesa: ""
g1:
  Ponte de pie ahora mismo: stand()
