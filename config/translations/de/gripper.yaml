# gripper.yaml in German. Model-written.
skills:
  open_gripper:
    description: Den Greifer öffnen.
    examples: ["öffne [den|die|deine] (Greifer|Hand)", "[mach] [den|die] (Greifer|Hand) (auf|öffnen)"]
    say: {start: Ich öffne den Greifer., failed: "Der Greifer ging nicht auf. {{ reason }}"}
  close_gripper:
    description: Den Greifer schließen.
    examples: ["(schließe|schließ) [den|die|deine] (Greifer|Hand)", "[mach] [den|die] (Greifer|Hand) (zu|schließen)"]
    say:
      start: Ich schließe den Greifer.
      done: "{{ 'Ich habe etwas gegriffen.' if result.stalled else 'Er ist zu und leer.' }}"
      failed: Der Greifer ging nicht zu. {{ reason }}
