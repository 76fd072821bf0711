# gripper.yaml in Spanish. Model-written.
skills:
  open_gripper:
    description: Abrir la pinza.
    examples: ["(abre|abrir) [la|tu] (pinza|mano|garra)"]
    say: {start: Abro la pinza., failed: "La pinza no se ha abierto. {{ reason }}"}
  close_gripper:
    description: Cerrar la pinza.
    examples: ["(cierra|cerrar) [la|tu] (pinza|mano|garra)"]
    say:
      start: Cierro la pinza.
      done: "{{ 'Tengo algo agarrado.' if result.stalled else 'Está cerrada y vacía.' }}"
      failed: La pinza no se ha cerrado. {{ reason }}
