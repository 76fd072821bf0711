# jobs.yaml in Spanish. Model-written.
rules:
  tareas: tareas|trabajos|avisos|alertas|recordatorios|temporizadores
  avisame: avísame|dime|dímelo
  umbral: >-
    [el|la|tu] {signal} ((esté|está|baje|baja|caiga|suba|sube) {relation}|
    (baje|baja) (de|del) {relation=below}|((suba|sube|pase|pasa) (de|del)|(supere|supera) [el|los]) {relation=above}) {rest}
  a_las: a (la|las) {hour} [[y] {minute}] [en punto] [{half}]
phrases:
  job_words: tarea trabajo
  trigger_words: tarea trabajo aviso alerta alarma recordatorio temporizador temporizadores de la
skills:
  list_jobs:
    description: Decir qué tareas hay pendientes.
    patterns: ["qué <tareas> (tienes|tengo|hay) [pendientes]", "(muestra|muéstrame|lista) (las|los|tus|mis) <tareas>", qué estás esperando]
    examples: [en qué estás trabajando]
  cancel_job:
    description: Cancelar una tarea o un aviso.
    args: {every: {choices: {true: [todas las, todos los, todas mis, todos mis], false: [el, la, mi, ese, esa]}}}
    patterns: ["(cancela|borra|elimina) {every} {name}"]
    examples: ["cancela todas las tareas {every=true}"]
  on_signal:
    description: Avisar o cumplir una orden cuando una medida cruce un valor.
    args:
      relation:
        choices: {below: [por debajo de, por debajo del, a menos de, a menos del], above: [por encima de, por encima del, a más de, a más del]}
      rest: {ask: "¿Qué valor?"}
    patterns: ["(cuando|en cuanto|si) <umbral> [<avisame> {tells=true}]", "<avisame> (cuando|en cuanto|si) <umbral> {tells=true}"]
  on_delay:
    description: Recordar algo o cumplir una orden más tarde, o cada cierto tiempo.
    args: {repeats: {choices: {true: [cada], false: [en, dentro de]}}}
    patterns:
      - "{repeats} {delay_s} {order}"
      - (recuérdame|recuérdamelo|avísame) {repeats} {delay_s} [[que|de] {message}]
      - "{repeats} {delay_s} recuérdame [que] {message}"
      - recuérdame [que] {message} {repeats} {delay_s}
      - pon un temporizador de {delay_s}
    examples: ["avísame en {delay_s}"]
  on_time:
    description: Recordar algo o cumplir una orden a una hora.
    args:
      hour: {amounts: {una: 1}}
      half: {choices: {am: [de la mañana, de la madrugada], pm: [de la tarde, de la noche]}}
    patterns: ["<a_las> {order}", "(recuérdame|recuérdamelo|avísame) <a_las> [[que|de] {message}]", "recuérdame [que] {message} <a_las>"]
  when_only:
    description: Preguntar qué debe pasar tras la espera.
    args: {repeats: {choices: {true: [cada], false: [en, dentro de]}}}
    patterns: ["{repeats} {delay_s}"]
