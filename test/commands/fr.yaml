# Model-written and model-labelled. For each robot: a sentence, and its plan. An empty plan: nothing may act.
scout:
  Tu peux aller dans la cuisine, s'il te plaît ?: navigate_to(place=kitchen)
  Rends-toi dans la chambre: navigate_to(place=bedroom)
  Avance d'un mètre cinquante: move(direction=forward, distance_m=1.5)
  Fais marche arrière sur trente centimètres: move(direction=backward, distance_m=0.3)
  Avance un tout petit peu: move(direction=forward, distance_m=0.2)
  Pivote de quarante-cinq degrés sur ta droite: turn(angle_deg=45, direction=right)
  Prends à gauche: turn(direction=left)
  Tourne à droite et ensuite avance de deux mètres: turn(direction=right); move(direction=forward, distance_m=2)
  Retourne à ta station de charge: return_home()
  Allume dans le salon: set_light(on=True, room=living room)
  Éteins-moi toutes les lumières: set_light(on=False, room=all)
  Est-ce que la lumière du bureau est encore allumée ?: light_state(room=office)
  Il te reste combien de batterie ?: battery()
  T'es où, là ?: where_are_you()
  Arrête-toi tout de suite !: stop()
  Ne va pas dans la cuisine: ""
  Éteins pas la lumière: ""
  Hier, j'étais dans la cuisine: ""
  Va au garage: ""
  Éteins le four: ""
  Va au bureau demain: ""
  Sors de la chambre: ""
  Quelle belle journée: ""
panda:
  Attrape-moi le cube rouge: pick(object=red cube)
  Dépose le cube vert sur le plateau: pick(object=green cube); place(target=tray)
  Remonte ta main de dix centimètres: shift_hand(direction=up, distance_m=0.1)
  Qu'est-ce que tu as dans la main ?: holding()
  Ne le lâche pas: ""
  Le cube bleu est sur la table: ""
g1:
  Mets-toi debout maintenant: stand()
