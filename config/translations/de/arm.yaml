# arm.yaml in German. Model-written.
rules:
  ding: "[den|die|das|dem|der]"
  hand: "[die|deine|den|deinen] (hand|greifer)"
  leg: (leg|lege|stell|stelle|setz|setze|platziere|tu|staple) [mal]
  auf: (auf|in) <ding>|aufs|ins
skills:
  pick:
    description: Etwas aufheben.
    args: {object: {ask: "Was soll ich nehmen?"}}
    patterns: ["(nimm|greif|greife|pack|schnapp) [dir] <ding> {object} [auf|hoch]", "(heb|hebe) <ding> {object} (auf|hoch|an)", "<ding> {object} (nehmen|greifen|aufheben|hochheben)"]
    examples: ["nimm den {object}"]
    say: {start: "Ich nehme {{ object | spoken('object') }}.", done: "Ich habe {{ object | spoken('object') }}."}
  place:
    description: Etwas ablegen.
    args: {target: {ask: "Wohin soll ich es legen?"}}
    patterns: ["<leg> (<ding> {object}|ihn|es|sie) <auf> {target} [ab]", "(<ding> {object}|ihn|es) <auf> {target} (legen|stellen|setzen|ablegen)"]
    examples: ["leg den {object} auf den {target}"]
    say: {start: "Ich lege es auf {{ target | spoken('object') }}."}
  release:
    description: Loslassen.
    patterns: ["lass [ihn|es|sie] (los|fallen)", "loslassen", "(öffne|mach) <hand> [auf]", "(leg|stell) (ihn|es|sie) (ab|hin)"]
    examples: [lass los]
    say: {start: Ich lasse los.}
  hover:
    description: Die Hand über etwas bewegen.
    args: {object: {ask: "Worüber?"}}
    patterns: ["((beweg|bewege|fahr|führe) <hand>|schwebe) über <ding> {object}"]
    examples: ["bewege die Hand über den {object}"]
    say: {start: "Ich bewege die Hand über {{ object | spoken('object') }}."}
  move_hand:
    description: Die Hand zu einem Punkt bewegen.
    examples: ["(bewege|beweg|fahr) <hand> (zu|nach|auf) [x] {x} [y] {y} [z] {z}"]
    say: {start: "Ich bewege die Hand zu x {{ said.x }}, y {{ said.y }}, z {{ said.z }}."}
  shift_hand:
    description: Die Hand ein Stück bewegen.
    args:
      direction:
        choices: {up: [oben, hoch, höher, rauf], down: [unten, runter, tiefer], left: [links], right: [rechts],
                  forward: [vorwärts, vor, vorne, vorn], backward: [rückwärts, zurück, hinten]}
        ask: In welche Richtung?
      distance_m: {amounts: {ein stück: 0.02, ein bisschen: 0.02, etwas: 0.02}, ask: "Wie weit?"}
    patterns:
      - "[beweg|bewege|fahr|nimm] <hand> [[um] {distance_m}] [nach] {direction} [bewegen]"
      - (heb|hebe) <hand> [[um] {distance_m}] [an|hoch] {direction=up}
      - (senk|senke) <hand> [[um] {distance_m}] [ab] {direction=down}
    examples: ["bewege die Hand {distance_m} nach {direction}"]
    say: {start: "Ich bewege die Hand {{ said.distance_m }} {{ '' if direction.endswith('ward') else 'nach ' }}{{ direction | spoken }}."}
  return_home:
    description: Den Arm in die Ruhestellung bringen.
    patterns: ["(fahr|fahre|geh|gehe) [zurück] (nach hause|(in [die|deine]|zur) (ruhestellung|grundstellung|ausgangsposition|ruheposition))"]
    examples: [fahr in die Ruhestellung]
    say: {start: Ich gehe in die Ruhestellung.}
  where_is_hand: {description: "Sagen, wo die Hand ist.", examples: [wo ist deine Hand, wo ist der Greifer]}
  holding:
    description: Sagen, was in der Hand ist.
    examples: ["was hältst du [gerade]", "was (hast du|ist) [gerade] in (der|deiner) Hand", hältst du etwas]
  find:
    description: Sagen, wo etwas ist.
    args: {object: {ask: "Was soll ich suchen?"}}
    examples: ["wo (ist|liegt) <ding> {object}", "(finde|such|suche|siehst du) <ding> {object}"]
  list_objects: {description: "Aufzählen, was ich sehe.", examples: [was siehst du, welche (Objekte|Gegenstände) (gibt es|siehst du)]}
