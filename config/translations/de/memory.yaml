# memory.yaml in German. Model-written.
phrases:
  no_fact: (zu|wann|wie|was) .*|(diesen|den) (ort|platz|raum)|\S+
  other_owners: dein deine sein seine
  # A fact keeps its "dass", because its verb then comes last.
  whereabouts: >-
    (?:dass\sich|ich\shabe)\s(?P<subject>.+?)\s(?:im|ins|in|auf)\s(?P<place>.+?)\s(?:gelassen|gelegt)(?:\shabe)?
    dass\s(?P<subject>.+?)\s(?:jetzt\s)?(?:im|in|auf)\s(?P<place>.+)\s(?:ist|sind|liegt|liegen)
    (?P<subject>.+?)\s(?:ist|sind|liegt|liegen)\s(?:jetzt\s)?(?:im|in|auf)\s(?P<place>.+)
  preference: (dass )?((ich|wir) .*\b(mag|mögen|liebe|hasse|bevorzuge|gern|gerne)\b|meine? lieblings)
  pronouns: mein=dein, meine=deine, meinen=deinen, meinem=deinem, meiner=deiner, ich=du, mir=dir, mich=dich, bin=bist,
    habe=hast, mag=magst, ich bin=du bist, ich habe=du hast, ich mag=du magst, dein=mein, deine=meine, unser=euer, unsere=eure
rules:
  mein_ding: (mein|meine|meinen|unser|unsere) {subject}
  liegt: ist|sind|liegt|liegen
  such_auf: (fahr|fahre|geh|gehe|(bring|führ) mich) [mal]
skills:
  remember_fact:
    description: Mir etwas merken.
    args: {text: {ask: "Was soll ich mir merken?"}}
    examples: ["(merk|merke) dir {text}"]
  recall:
    description: Sagen, was ich mir gemerkt habe.
    patterns:
      - (wo <liegt>|(was|wann|wer) (ist|sind)) <mein_ding>
      - wo habe ich (<mein_ding>|(den|die|das) {subject}) (gelassen|hingelegt)
      - was weißt du über [mein|meine|meinen|den|die|das] {subject}
      - weißt du [noch] wo <mein_ding> <liegt>
    examples: ["wo sind meine {subject}"]
  forget_fact:
    description: Etwas Gemerktes vergessen.
    patterns: ["vergiss was ich [gerade] gesagt habe", "vergiss [wo] <mein_ding> [<liegt>]", "vergiss dass {subject}"]
    examples: ["vergiss das [wieder]"]
  go_to_remembered:
    description: Dorthin fahren, wo etwas sein soll.
    args: {subject: {ask: "Wohin?"}}
    patterns: ["<such_auf> zu (meinem|meiner|meinen|unserem|unserer|unseren) {subject}", "<such_auf> (dahin|dorthin) wo <mein_ding> <liegt>"]
    examples: ["fahr zu meinem {subject}"]
  recount:
    description: Erzählen, was ich heute getan habe.
    examples: [was hast du heute (gemacht|getan), was ist heute passiert]
