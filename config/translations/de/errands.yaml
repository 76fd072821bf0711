# errands.yaml in German. Model-written.
rules:
  den: "[den|die|das|dem|der|ein|eine|einen|mein|meine|meinen]"
  woher: ((aus|von) <den>|vom) {source}
skills:
  bring:
    description: Etwas bringen.
    args: {object: {ask: "Was soll ich bringen?"}, destination: {choices: {me: [mir, uns, her]}}}
    patterns:
      - (bring|bringe|hol|hole|gib) [{destination}] <den> {object} [<woher>]
      - (bring|bringe|trag|trage) <den> {object} [<woher>] ((in|zu|auf) <den>|zum|zur|ins) {destination}
      - "[{destination}] <den> {object} [<woher>] (bringen|holen)"
    examples: ["bring {destination} den {object}"]
    say:
      start: >-
        Ich bringe {{ object | spoken('object') }}{{ ' von ' ~ source | spoken('dative') if source else '' }}
        {{ 'zu dir' if destination == 'me' else destination | spoken('to') }}.
  find:
    description: Etwas oder jemanden suchen.
    args: {object: {ask: "Was soll ich suchen?"}}
    patterns: ["(such|suche|finde) [(im|in der) {place}] [nach] <den> {object}", "(such|suche) <den> {object} (im|in der) {place}"]
    examples: ["suche den {object}"]
    say: {start: "Ich suche {{ object | spoken('object') }}."}
  follow:
    description: Jemandem folgen.
    args: {person: {choices: {me: [mir, uns]}, ask: "Wem soll ich folgen?"}}
    examples: ["(folge|folg) [dem|der] {person}", "(komm|geh) mit {person} [mit]"]
    say: {start: "Ich folge {{ 'dir' if person == 'me' else person | spoken('dative') }}."}
