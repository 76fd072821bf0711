# jobs.yaml in French. Model-written.
rules:
  taches: tâches|alertes|rappels|minuteurs
  previens: (préviens|avertis|alerte|dis)-moi
  des_que: quand|lorsque|dès que
  seuil: "[le|la|l'|ton|ta] {signal} (est|sera|passe|descend|tombe|monte) {relation} {rest}"
  de_quoi: (de|d'|que|qu') {message}
  a_telle_heure: à {hour} [{minute}] [{half}]
phrases:
  job_words: tâche travail
  trigger_words: tâche travail alerte alarme rappel minuteur de la
skills:
  list_jobs:
    description: Dire quelles tâches sont en cours.
    patterns: ["(quelles|quels) sont (tes|mes|les) <taches> [en cours]", "(liste|montre) [moi] (tes|mes|les) <taches>", qu'est-ce que tu attends]
    examples: [sur quoi travailles-tu]
  cancel_job:
    description: Annuler une tâche ou une alerte.
    args: {every: {choices: {true: [toutes les, tous les, toutes mes, tous mes], false: [le, la, "l'", mon, ma]}}}
    patterns: ["(annule|supprime|efface) {every} {name}"]
    examples: ["annule toutes les tâches {every=true}"]
  on_signal:
    description: Prévenir ou suivre un ordre quand une mesure franchit une valeur.
    args:
      relation:
        choices:
          below: [en dessous de, en dessous des, sous, sous les, à moins de, inférieure à, inférieur à]
          above: [au-dessus de, au-dessus des, à plus de, supérieure à, supérieur à]
      rest: {ask: "Quelle valeur ?"}
    patterns: ["(<des_que>|si) <seuil> [<previens> {tells=true}]", "<previens> (<des_que>|si) <seuil> {tells=true}"]
  on_delay:
    description: Faire un rappel ou suivre un ordre plus tard, ou régulièrement.
    args: {repeats: {choices: {true: [toutes les], false: [dans, après]}}}
    patterns:
      - "{repeats} {delay_s} {order}"
      - (rappelle-moi|<previens>) {repeats} {delay_s} [<de_quoi>]
      - "{repeats} {delay_s} rappelle-moi <de_quoi>"
      - rappelle-moi <de_quoi> {repeats} {delay_s}
      - (mets|lance) un minuteur de {delay_s}
    examples: ["préviens-moi dans {delay_s}"]
  on_time:
    description: Faire un rappel ou suivre un ordre à une heure donnée.
    args:
      hour:  # "sept heures" is read as a duration, which is no bare number
        amounts: {0 h: 0, 1 h: 1, 2 h: 2, 3 h: 3, 4 h: 4, 5 h: 5, 6 h: 6, 7 h: 7,
                  8 h: 8, 9 h: 9, 10 h: 10, 11 h: 11, 12 h: 12, 13 h: 13, 14 h: 14, 15 h: 15,
                  16 h: 16, 17 h: 17, 18 h: 18, 19 h: 19, 20 h: 20, 21 h: 21, 22 h: 22, 23 h: 23}
      half: {choices: {am: [du matin], pm: [du soir, de l'après-midi]}}
    patterns: ["<a_telle_heure> {order}", "(rappelle-moi|<previens>) <a_telle_heure> [<de_quoi>]", rappelle-moi <de_quoi> <a_telle_heure>]
  when_only:
    description: Demander ce qui doit suivre l'attente.
    args: {repeats: {choices: {true: [toutes les], false: [dans, après]}}}
    patterns: ["{repeats} {delay_s}"]
