# arm.yaml in French. Model-written.
rules:
  le: "[le|la|l'|ce|cette]"
  main: "[la|ta] (main|pince)"
  pose: pose|poser|posez|mets|mettre|mettez|place|placer|dépose|déposer|empile|range
skills:
  pick:
    description: Prendre un objet.
    args: {object: {ask: "Je prends quoi ?"}}
    patterns: ["(prends|prendre|prenez|attrape|attraper|saisis|saisir|ramasse|ramasser|soulève) [moi] <le> {object}"]
    examples: ["prends le {object}"]
    say: {start: "Je prends {{ object | spoken('the') }}.", done: "J'ai {{ object | spoken('the') }}."}
  place:
    description: Poser un objet.
    args: {target: {ask: "Je le pose où ?"}}
    patterns: ["<pose> (<le> {object}|le|la) (sur|dans) <le> {target}"]
    examples: ["pose le {object} sur la {target}"]
    say: {start: "Je le pose sur {{ target | spoken('the') }}."}
  release:
    description: Lâcher ce que je tiens.
    examples: ["(lâche|relâche) [le|la|ça]", ouvre <main>, repose-le]
    say: {start: Je lâche.}
  hover:
    description: Placer la main au-dessus d'un objet.
    args: {object: {ask: "Au-dessus de quoi ?"}}
    examples: ["(mets|place|déplace) <main> au-dessus (du|de <le>) {object}"]
    say: {start: "Je me place au-dessus {{ object | spoken('of') }}."}
  move_hand:
    description: Amener la main à un point.
    examples: ["(déplace|amène|mets) <main> (à|en) [x] {x} [y] {y} [z] {z}"]
    say: {start: "J'amène ma main en x {{ said.x }}, y {{ said.y }}, z {{ said.z }}."}
  shift_hand:
    description: Déplacer la main.
    args:
      direction:
        choices: {up: [vers le haut, en haut], down: [vers le bas, en bas], left: [gauche], right: [droite],
                  forward: [en avant, vers l'avant], backward: [en arrière, vers l'arrière]}
        ask: Dans quelle direction ?
      distance_m: {amounts: {un peu: 0.02, un petit peu: 0.02}, ask: "De combien ?"}
    patterns:
      - (déplace|déplacer|bouge) <main> [[de|d'] {distance_m}] [à|vers la] {direction}
      - (déplace|déplacer|bouge) <main> [à|vers la] {direction} [de|d'] {distance_m}
      - (lève|lever|relève|monte|monter|remonte) <main> [[de|d'] {distance_m}] {direction=up}
      - (baisse|baisser|abaisse|redescends|descends|descendre) <main> [[de|d'] {distance_m}] {direction=down}
    examples: ["déplace ta main {direction} {distance_m}"]
    say: {start: "Je déplace ma main de {{ said.distance_m }} {{ 'à ' if direction in ('left', 'right') else '' }}{{ direction | spoken }}."}
  return_home:
    description: Ramener le bras au repos.
    examples: ["(retourne|reviens|va|rentre) (à la (maison|base)|au repos|(en|à (la|ta)) position (de repos|initiale))"]
    say: {start: Je reviens au repos.}
  where_is_hand: {description: Dire où est ma main., examples: [où est ta main, où est la pince]}
  holding:
    description: Dire ce que je tiens.
    examples: [que tiens-tu|tu tiens quoi|qu'est-ce que tu tiens, (qu'as-tu|qu'est-ce que tu as) dans (la|ta) main]
  find:
    description: Dire où est un objet.
    args: {object: {ask: "Je cherche quoi ?"}}
    examples: ["où (est|se trouve) <le> {object}", "(trouve|cherche|vois-tu|tu vois) <le> {object}"]
  list_objects: {description: Énumérer ce que je vois., examples: [que vois-tu, qu'est-ce que tu vois, quels objets (vois-tu|y a-t-il)]}
