# arm.yaml in Spanish. Model-written.
rules:
  el: "[el|la|ese|esa]"
  mano: "[la|tu] (mano|pinza)"
  sobre: (en|sobre|(encima|dentro) de) <el>|(encima|dentro) del
skills:
  pick:
    description: Recoger un objeto.
    args: {object: {ask: "¿Qué recojo?"}}
    patterns: ["(coge|coger|agarra|agarrar|toma|tomar|recoge|recoger|levanta|levantar|sujeta|agárrame|cógeme|recógeme) <el> {object}"]
    examples: ["recoge el {object}"]
    say: {start: "Recojo {{ object | spoken('the') }}.", done: "Tengo {{ object | spoken('the') }}."}
  place:
    description: Colocar un objeto.
    args: {target: {ask: "¿Dónde lo pongo?"}}
    patterns:
      - (pon|poner|coloca|colocar|deja|dejar|mete|meter|apila) <el> {object} <sobre> {target}
      - (ponlo|ponla|ponerlo|colócalo|colócala|déjalo|déjala|mételo) <sobre> {target}
      - (mueve|mover) <el> {object} (a <el>|al) {target}
    examples: ["pon el {object} en la {target}"]
    say: {start: "Lo pongo en {{ target | spoken('the') }}."}
  release:
    description: Soltar lo que tengo.
    examples: [suéltalo, suelta|suéltala|soltarlo, abre <mano>]
    say: {start: Lo suelto.}
  hover:
    description: Poner la mano sobre un objeto.
    args: {object: {ask: "¿Sobre qué?"}}
    examples: ["(pon|mueve|coloca) <mano> (sobre <el>|encima (del|de la)) {object}"]
    say: {start: "Pongo la mano sobre {{ object | spoken('the') }}."}
  move_hand:
    description: Llevar la mano a un punto.
    examples: ["(mueve|lleva) <mano> a [x] {x} [y] {y} [z] {z}"]
    say: {start: "Llevo la mano a x {{ said.x }}, y {{ said.y }}, z {{ said.z }}."}
  shift_hand:
    description: Desplazar la mano.
    args:
      direction:
        choices: {up: [arriba], down: [abajo], left: [izquierda], right: [derecha], forward: [adelante, delante], backward: [atrás]}
        ask: ¿Hacia dónde?
      distance_m: {amounts: {un poco: 0.02, un poquito: 0.02}, ask: "¿Qué distancia?"}
    patterns:
      - (mueve|mover|desplaza) <mano> [[unos] {distance_m}] [(hacia|a|para) [la]] {direction}
      - (mueve|mover|desplaza) <mano> [(hacia|a|para) [la]] {direction} [unos] {distance_m}
      - (sube|subir|levanta|levantar) <mano> [[unos] {distance_m}] {direction=up}
      - (baja|bajar) <mano> [[unos] {distance_m}] {direction=down}
    examples: ["mueve la mano {distance_m} hacia {direction}"]
    say: {start: "Muevo la mano {{ said.distance_m }} hacia {{ 'la ' if direction in ('left', 'right') else '' }}{{ direction | spoken }}."}
  return_home:
    description: Llevar el brazo a su posición de reposo.
    examples: ["(vuelve|ve|regresa) a (casa|(la|tu) posición (de reposo|inicial))"]
    say: {start: Vuelvo a mi posición de reposo.}
  where_is_hand: {description: Decir dónde está la mano., examples: [dónde está tu mano, dónde está la pinza]}
  holding: {description: Decir qué tengo en la mano., examples: [qué (tienes|hay) en (la|tu) mano, qué estás (sujetando|sosteniendo)]}
  find:
    description: Decir dónde está un objeto.
    args: {object: {ask: "¿Qué busco?"}}
    examples: ["dónde está <el> {object}", "(busca|encuentra|ves) <el> {object}"]
  list_objects: {description: Enumerar lo que veo., examples: [qué ves, qué objetos (hay|ves)]}
