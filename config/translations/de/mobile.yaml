# mobile.yaml in German. Model-written.
rules:
  fahr: (fahr|fahre|geh|gehe|lauf|laufe|komm|komme|roll|rolle|(beweg|bewege|begib) dich|(fahren|gehen) sie) [mal|jetzt|dann|noch]
  fahren: fahren|gehen|laufen|kommen|rollen|bewegen
  dreh: ((dreh|drehe|wende) [dich]|rotiere|schwenk|drehen sie sich) [mal|jetzt|dann|noch]
  drehen: drehen|abbiegen|schwenken
  zum: (in|zu|nach) [die|das|den|der|dem|mein|meine|meinem]|ins|zum|zur
  um: "[um] [etwa|ungefähr|circa|genau]"
  basis: nach hause|heim|(zur|zum|zu (deiner|deinem|der)|an die|in die) (basis|ladestation|station|start|startpunkt|ausgangspunkt)
skills:
  navigate_to:
    description: Zu einem Ort fahren.
    args: {place: {ask: "Wohin?"}}
    patterns:
      - (<fahr>|navigiere|bring mich) [rüber|zurück] <zum> [{place}] [zurück]
      - "[zurück|ab] <zum> {place} (<fahren>|zurückfahren)"
      - ab <zum> {place}
      - (fahr|geh|komm) zurück {place=@came_from}
    examples: ["fahr zur {place}", "geh in die {place}"]
    say:
      start: Ich fahre {{ place | spoken('to') }}.
      done: Ich bin {{ place | spoken('in') }}.
      failed: Ich bin nicht {{ place | spoken('to') }} gekommen. {{ reason }}
  navigate_to_point:
    description: Zu einem Punkt der Karte fahren.
    args: {x: {ask: "Welches x?"}, y: {ask: "Welches y?"}}
    patterns: ["<fahr> (zu|zum|zur|nach) [punkt|position|den koordinaten] [x] {x} [und] [y] {y}"]
    examples: ["fahr zum Punkt {x} {y}"]
    say: {start: "Ich fahre zu x {{ said.x }}, y {{ said.y }}.", done: Ich bin da., failed: "Ich bin nicht hingekommen. {{ reason }}"}
  move:
    description: Vorwärts oder rückwärts fahren.
    args:
      direction:
        choices: {forward: [vorwärts, vor, nach vorne, nach vorn, geradeaus, gerade aus], backward: [rückwärts, zurück, nach hinten]}
        ask: Vorwärts oder rückwärts?
      distance_m: {amounts: {ein stück: 0.2, ein stückchen: 0.2, ein bisschen: 0.2, ein wenig: 0.2, etwas: 0.2}, ask: "Wie weit?"}
    patterns:
      - <fahr> {direction} [<um> {distance_m}]
      - "[<fahr>] <um> {distance_m} [weit|weiter] {direction}"
      - "[<um> {distance_m}] {direction} <fahren>"
      - "{direction} <um> {distance_m}"
      - <fahr> <um> {distance_m} [weit] {direction=forward?}
      - (setz|setze) [<um> {distance_m}] zurück {direction=backward}
      - "[{distance_m}] (zurücksetzen|zurückfahren|rückwärtsfahren) {direction=backward}"
      - "[{distance_m}] (vorfahren|vorwärtsfahren) {direction=forward}"
      - (fahr|geh|komm) zurück {direction=@move_back} {distance_m=@undo_m}
      - "[<fahr>] in die andere richtung {direction=@move_back} {distance_m=@moved_m}"
    examples: ["fahr {distance_m} {direction}"]
    say: {start: "Ich fahre {{ said.distance_m }} {{ direction | spoken }}."}
  turn:
    description: Mich auf der Stelle drehen.
    args:
      direction:
        choices: {left: [links, gegen den Uhrzeigersinn, linksherum], right: [rechts, im Uhrzeigersinn, rechtsherum]}
        ask: Links oder rechts?
      angle_deg: {amounts: {ein stück: 15, ein bisschen: 15, ein wenig: 15, etwas: 15, leicht: 15}, ask: "Um wie viel Grad?"}
    patterns:
      - <dreh> [<um> {angle_deg}] [[nach] {direction}]
      - "[<dreh>] [nach] {direction} <um> {angle_deg}"
      - "[mach] <um> {angle_deg} [nach] {direction}"
      - "[dich] [<um> {angle_deg}] [nach] {direction} <drehen>"
      - (bieg|biege) [nach] {direction} ab
      - (<dreh> (um|herum)|[dich] umdrehen|wenden|kehr um) {direction=around}
      - (<dreh> [um]|mach) 180 Grad {direction=around} {angle_deg=180}
      - (<dreh> [um]|mach) 360 Grad {direction=around} {angle_deg=360}
      - "[<dreh>] (andersherum|andersrum|in die andere richtung) {direction=@turn_back} {angle_deg=@turned_deg}"
      - (<dreh>|geh|fahr) zurück {direction=@turn_back} {angle_deg=@undo_deg}
    examples: ["dreh dich {angle_deg} nach {direction}", dreh dich um]
    say: {start: "Ich drehe mich um {{ said.angle_deg }}{{ '' if direction == 'around' else ' nach ' ~ direction | spoken }}."}
  return_home:
    description: Zur Basis zurückkehren.
    patterns: ["(<fahr>|kehr|kehre) [zurück] <basis> [zurück]", "[zurück] <basis> (<fahren>|zurückkehren|zurückfahren)", zurück <basis>]
    examples: [fahr nach Hause]
    say: {start: Ich fahre zur Basis., done: Ich bin an der Basis., failed: "Ich bin nicht zur Basis gekommen. {{ reason }}"}
  where_are_you:
    description: Sagen, wo ich bin.
    patterns: ["(wo|in welchem (raum|zimmer)) (bist du|sind wir|befindest du dich) [gerade|denn]", was ist deine position]
    examples: [wo bist du, in welchem Raum bist du]
    answer: Ich bin {{ here | spoken('in') }}.
  list_places:
    description: Meine Orte aufzählen.
    patterns: [welche (orte|räume|zimmer) (kennst du|gibt es), wohin kannst du (fahren|gehen)]
    examples: [welche Orte kennst du, wohin kannst du fahren]
    answer: "{% if places %}Ich kenne {{ places | spoken('object') | listing('und') }}.{% else %}Ich kenne keine Orte.{% endif %}"
  describe_place:
    description: Einen Ort beschreiben.
    args: {place: {ask: "Welchen Ort?"}}
    patterns: ["(beschreib|beschreibe|erzähl mir [etwas|was] über) [mir] [die|das|den] {place}", "was (ist|gibt es|steht) (im|in der) {place}"]
    examples: ["beschreibe die {place}"]
    answer: "{{ places[place].description if place in places and places[place].description else 'Mehr weiß ich darüber nicht.' }}"
  battery:
    description: Den Akkustand nennen.
    patterns:
      - "[wie [voll|hoch] ist (der|dein|die|deine)] (akku|batterie|akkustand|batteriestand|ladestand)"
      - wie viel (akku|batterie|ladung|strom) (hast du|ist) [noch] [übrig]
    examples: [wie voll ist dein Akku]
