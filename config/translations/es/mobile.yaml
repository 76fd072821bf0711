# mobile.yaml in Spanish. Model-written.
rules:
  ve: ve|vete|ir|irte|vaya|vayas|vamos|ven|venir|anda|camina|caminar|muévete|moverte|muevas|dirígete|desplázate
  vuelve: vuelve|volver|vuelvas|regresa|regresar|regreses
  gira: gira|gírate|girar|girarte|gire|gires|rota|rotar|voltea|voltear|dobla|doblar|tuerce
  al: (a|hacia|hasta|para) [el|la|mi|tu]|al
  unos: "[unos|como|aproximadamente|otros|exactamente]"
skills:
  navigate_to:
    description: Ir a un lugar.
    args: {place: {ask: "¿Adónde?"}}
    patterns:
      - (<ve>|<vuelve>|navega|llévame|acércate) <al> [{place}]
      - (entra|entrar) (en [el|la]|<al>) {place}
      - <vuelve> [atrás] {place=@came_from}
    examples: ["ve a la {place}"]
    say:
      start: Voy {{ place | spoken('to') }}.
      done: Estoy en {{ place | spoken('the') }}.
      failed: No he podido llegar {{ place | spoken('to') }}. {{ reason }}
  navigate_to_point:
    description: Ir a un punto del mapa.
    args: {x: {ask: "¿Qué x?"}, y: {ask: "¿Qué y?"}}
    patterns: ["<ve> (al punto|a la posición|a las coordenadas|a) [x] {x} [y] {y}"]
    examples: ["ve al punto {x} {y}"]
    say: {start: "Voy a x {{ said.x }}, y {{ said.y }}.", done: He llegado., failed: "No he podido llegar. {{ reason }}"}
  move:
    description: Avanzar o retroceder.
    args:
      direction:
        choices: {forward: [adelante, delante, recto, de frente, al frente, todo recto], backward: [atrás, marcha atrás, en reversa]}
        ask: ¿Hacia delante o hacia atrás?
      distance_m: {amounts: {un poco: 0.2, un poquito: 0.2}, ask: "¿Qué distancia?"}
    patterns:
      - (<ve>|sigue|da|échate|hazte) [hacia|para] {direction} [<unos> {distance_m}]
      - "[<ve>|sigue|échate|hazte] <unos> {distance_m} [hacia|para] {direction}"
      - "[hacia] {direction} <unos> {distance_m}"
      - (avanza|avanzar|avance|avances) [<unos> {distance_m} [más]] [[hacia] (adelante|delante)|recto|en línea recta] {direction=forward}
      - (retrocede|retroceder|retroceda|retrocedas) [<unos> {distance_m} [más]] [hacia atrás] {direction=backward}
      - <vuelve> [atrás] {direction=@move_back} {distance_m=@undo_m}
      - "[<ve>] (al|hacia el|para el) otro lado {direction=@move_back} {distance_m=@moved_m}"
    examples: ["muévete {distance_m} hacia {direction}"]
    say: {start: "{{ 'Avanzo' if direction == 'forward' else 'Retrocedo' }} {{ said.distance_m }}."}
  turn:
    description: Girar en el sitio.
    args:
      direction:
        choices: {left: [izquierda, en sentido antihorario], right: [derecha, en sentido horario]}
        ask: ¿A la izquierda o a la derecha?
      angle_deg: {amounts: {un poco: 15, un poquito: 15, ligeramente: 15}, ask: "¿Cuántos grados?"}
    patterns:
      - <gira> [<unos> {angle_deg}] [[<al>] {direction}]
      - "[<gira>] [<al>] {direction} <unos> {angle_deg}"
      - "[da] {angle_deg} <al> {direction}"
      - (date|da|dar|darte) la vuelta {direction=around}
      - (<gira>|da|date|dar) 180 grados {direction=around} {angle_deg=180}
      - (<gira>|da|date|dar) 360 grados {direction=around} {angle_deg=360}
      - "[<gira>] (al|hacia el|para el) otro lado {direction=@turn_back} {angle_deg=@turned_deg}"
      - <vuelve> [atrás] {direction=@turn_back} {angle_deg=@undo_deg}
    examples: ["gira {angle_deg} a la {direction}", date la vuelta]
    say: {start: "Giro {{ said.angle_deg }}{{ '' if direction == 'around' else ' a la ' ~ direction | spoken }}."}
  return_home:
    description: Volver a la base.
    patterns: ["(<ve>|<vuelve>) <al> (casa|(base|estación) [de carga]|cargador|inicio|punto de partida)"]
    examples: [vuelve a casa]
    say: {start: Vuelvo a la base., done: Estoy en la base., failed: "No he podido volver a la base. {{ reason }}"}
  where_are_you:
    description: Decir dónde estoy.
    patterns: ["([en] dónde|en qué (habitación|cuarto|lugar)) (estás|estamos|te encuentras)", cuál es tu (posición|ubicación)]
    examples: [dónde estás, en qué habitación estás]
    answer: Estoy en {{ here | spoken('the') }}.
  list_places:
    description: Enumerar los lugares que conozco.
    patterns: [qué (lugares|sitios|habitaciones) (conoces|hay), (adónde|a dónde) puedes ir]
    examples: [qué lugares conoces, adónde puedes ir]
    answer: "{% if places %}Conozco {{ places | spoken('the') | listing('y') }}.{% else %}No conozco ningún lugar.{% endif %}"
  describe_place:
    description: Describir un lugar.
    args: {place: {ask: "¿Qué lugar?"}}
    patterns: ["(describe|descríbeme|háblame (de|del)|qué hay en|cómo es) [el|la] {place}"]
    examples: ["describe la {place}"]
    answer: "{{ places[place].description if place in places and places[place].description else 'No sé nada más de ese lugar.' }}"
  battery:
    description: Decir cuánta batería queda.
    patterns: ["[cómo (está|va) (la|tu)|[cuál es (el|tu)] (nivel|estado) de [la]] batería", "cuánta (batería|carga) ([te] queda|tienes)"]
    examples: [cuánta batería tienes]
