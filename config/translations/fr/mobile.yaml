# mobile.yaml in French. Model-written.
rules:
  va: va|aller|allez|viens|venir|file|roule|marche|(rends|déplace|dirige)-toi|te (rendre|déplacer)
  retourne: retourne|retourner|retournez|reviens|revenir|rentre|rentrer
  tourne: (tourne|pivote) [toi]|[te] tourner|tournez|pivoter|vire
  au: ([jusqu'] à|dans|vers|en) [le|la|l'|ma|mon|ta|ton]|[jusqu'] au
  de: "[de|d'|sur] [environ|exactement]"
  vers: "[à|(vers|sur) (la|ta|votre)]"
skills:
  navigate_to:
    description: Aller à un endroit.
    args: {place: {ask: "Où ça ?"}}
    patterns: ["(<va>|<retourne>|entre|emmène-moi) <au> [{place}]", "(rejoins|rejoindre) (le|la|l') {place}", "(reviens|retourne) {place=@came_from}"]
    examples: ["va dans la {place}"]
    say:
      start: Je vais {{ place | spoken('to') }}.
      done: Je suis {{ place | spoken('to') }}.
      failed: Je n'ai pas pu aller {{ place | spoken('to') }}. {{ reason }}
  navigate_to_point:
    description: Aller à un point de la carte.
    args: {x: {ask: "Quel x ?"}, y: {ask: "Quel y ?"}}
    patterns: ["<va> (au point|à la position|aux coordonnées|à|en) [x] {x} [et] [y] {y}"]
    examples: ["va au point {x} {y}"]
    say: {start: "Je vais en x {{ said.x }}, y {{ said.y }}.", done: J'y suis., failed: "Je n'ai pas pu y aller. {{ reason }}"}
  move:
    description: Avancer ou reculer.
    args:
      direction:
        choices: {forward: [en avant, vers l'avant, tout droit, droit devant], backward: [en arrière, vers l'arrière, en marche arrière]}
        ask: J'avance ou je recule ?
      distance_m: {amounts: {un peu: 0.2, un petit peu: 0.2, un tout petit peu: 0.2, légèrement: 0.2}, ask: "De combien ?"}
    patterns:
      - (<va>|continue) {direction} [<de> {distance_m}]
      - "[<va>|fais] <de> {distance_m} {direction}"
      - "{direction} <de> {distance_m}"
      - (avance|avancer|avancez) [toi] [tout droit] [[encore] <de> {distance_m}] [tout droit] {direction=forward}
      - ((recule|reculer|reculez) [toi]|[fais|faire] marche arrière) [[encore] <de> {distance_m}] {direction=backward}
      - reviens {direction=@move_back} {distance_m=@undo_m}
      - "[<va>] dans l'autre sens {direction=@move_back} {distance_m=@moved_m}"
    examples: ["va {direction} {distance_m}", avance|recule]
    say: {start: "{{ 'J\\'avance' if direction == 'forward' else 'Je recule' }} de {{ said.distance_m }}."}
  turn:
    description: Tourner sur place.
    args:
      direction:
        choices: {left: [gauche, dans le sens antihoraire], right: [droite, dans le sens horaire, dans le sens des aiguilles d'une montre]}
        ask: À gauche ou à droite ?
      angle_deg: {amounts: {un peu: 15, un petit peu: 15, un tout petit peu: 15, légèrement: 15}, ask: "De combien de degrés ?"}
    patterns:
      - <tourne> [(<de>|à) {angle_deg}] [<vers> {direction}]
      - "[<tourne>] <vers> {direction} (<de>|à) {angle_deg}"
      - "[fais|faire] {angle_deg} <vers> {direction}"
      - (prends|prenez|prendre) à {direction}
      - (retourne-toi|te retourner) {direction=around}
      - (<tourne> [de|à]|fais|faire|faites) 180 degrés {direction=around} {angle_deg=180}
      - (<tourne> [de|à]|fais|faire|faites) 360 degrés {direction=around} {angle_deg=360}
      - "[<tourne>] (dans l'autre sens|de l'autre côté) {direction=@turn_back} {angle_deg=@turned_deg}"
      - reviens {direction=@turn_back} {angle_deg=@undo_deg}
    examples: ["tourne à {direction} {angle_deg}", retourne-toi]
    say: {start: "Je tourne de {{ said.angle_deg }}{{ '' if direction == 'around' else ' à ' ~ direction | spoken }}."}
  return_home:
    description: Rentrer à la base.
    patterns: ["(<va>|<retourne>) (<au> (maison|(base|station) [de (charge|recharge)]|chargeur|point de départ)|chez toi)"]
    examples: [rentre à la base]
    say: {start: Je rentre à la base., done: Je suis à la base., failed: "Je n'ai pas pu rentrer. {{ reason }}"}
  where_are_you:
    description: Dire où je suis.
    patterns: ["(où|dans quelle pièce) (es-tu|[est-ce que] tu es|sommes-nous|te trouves-tu)", "(tu es|t'es|on est) (où|dans quelle pièce)", quelle est ta position]
    examples: [où es-tu, dans quelle pièce es-tu]
    answer: Je suis {{ here | spoken('to') }}.
  list_places:
    description: Énumérer les lieux que je connais.
    patterns: [(quels (lieux|endroits)|quelles pièces) (connais-tu|tu connais), où peux-tu aller]
    examples: [quels endroits connais-tu, où peux-tu aller]
    answer: "{% if places %}Je connais {{ places | spoken('the') | listing('et') }}.{% else %}Je ne connais aucun lieu.{% endif %}"
  describe_place:
    description: Décrire un lieu.
    args: {place: {ask: "Quel lieu ?"}}
    patterns: ["(décris [moi]|décrire|parle-moi (de|du)|(qu'y a-t-il|qu'est-ce qu'il y a) dans) [le|la|l'] {place}"]
    examples: ["décris la {place}"]
    answer: "{{ places[place].description if place in places and places[place].description else 'Je ne sais rien de plus.' }}"
  battery:
    description: Donner le niveau de la batterie.
    patterns: ["[[quel est (le|ton)] niveau de [la|ta]|(comment va|où en est) (la|ta)] batterie", "combien de (batterie|charge) (te reste-t-il|as-tu|il te reste)", (il te reste|tu as) combien de (batterie|charge)]
    examples: [quel est ton niveau de batterie, combien de batterie te reste-t-il]
