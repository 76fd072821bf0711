# gripper.yaml in French. Model-written.
skills:
  open_gripper:
    description: Ouvrir la pince.
    examples: ["(ouvre|ouvrir) [la|ta] (pince|main)"]
    say: {start: J'ouvre la pince., failed: "La pince ne s'est pas ouverte. {{ reason }}"}
  close_gripper:
    description: Fermer la pince.
    examples: ["(ferme|fermer) [la|ta] (pince|main)"]
    say:
      start: Je ferme la pince.
      done: "{{ 'Je tiens quelque chose.' if result.stalled else 'Elle est fermée et vide.' }}"
      failed: La pince ne s'est pas fermée. {{ reason }}
