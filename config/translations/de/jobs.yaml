# jobs.yaml in German. Model-written.
rules:
  aufgaben: aufgaben|aufträge|warnungen|erinnerungen|timer
  bescheid: (sag|gib) mir bescheid|sag [es] mir|warne mich|benachrichtige mich
  erinnere: (erinnere|erinner) mich
  woran: "[daran] (an|ans|dass) {message}|daran {message}"
  schwelle: "[der|die|das|dein|deine] {signal} {relation} {rest} [ist|liegt|fällt|sinkt|steigt]"
  uhrzeit: um {hour} (uhr [{minute}]|{minute} [uhr]) [{half}]
phrases:
  job_words: aufgabe aufgaben auftrag aufträge job
  trigger_words: aufgabe aufgaben auftrag aufträge job warnung warnungen erinnerung erinnerungen alarm timer
skills:
  list_jobs:
    description: Die offenen Aufgaben nennen.
    patterns: ["welche <aufgaben> (hast du|gibt es|laufen|sind offen)", "(zeig|nenn) [mir] (die|deine|meine|alle) <aufgaben>", worauf wartest du]
    examples: [woran arbeitest du]
  cancel_job:
    description: Eine Aufgabe streichen.
    args: {every: {choices: {true: [alle, alle meine], false: [den, die, das, meinen, meine]}}}
    patterns: ["(streich|streiche|lösch|lösche) {every} {name}", "brich {every} {name} ab"]
    examples: ["streiche alle Aufgaben {every=true}"]
  on_signal:
    description: Mich melden oder etwas tun, wenn ein Messwert eine Grenze passiert.
    args:
      relation: {choices: {below: [unter, weniger als], above: [über, mehr als]}}
      rest: {ask: "Welcher Wert?"}
    patterns: ["(wenn|sobald|falls) <schwelle> [[dann] <bescheid> {tells=true}]", "<bescheid> (wenn|sobald|falls) <schwelle> {tells=true}"]
  on_delay:
    description: Später oder regelmäßig erinnern oder etwas tun.
    args: {repeats: {choices: {true: [alle], false: [in, nach]}}}
    patterns:
      - "{repeats} {delay_s} {order}"
      - <erinnere> {repeats} {delay_s} [<woran>]
      - (sag|gib) mir {repeats} {delay_s} bescheid
      - (stell|stelle) einen timer (auf|für) {delay_s}
    examples: ["erinnere mich in {delay_s}"]
  on_time:
    description: Zu einer Uhrzeit erinnern oder etwas tun.
    args:
      hour: {amounts: {ein: 1}}
      half: {choices: {am: [morgens, früh, vormittags], pm: [abends, nachmittags]}}
    patterns: ["<uhrzeit> {order}", "<erinnere> <uhrzeit> [<woran>]", (sag|gib) mir <uhrzeit> bescheid]
  when_only:
    description: Fragen, was nach der Wartezeit geschehen soll.
    args: {repeats: {choices: {true: [alle], false: [in, nach]}}}
    patterns: ["{repeats} {delay_s}"]
