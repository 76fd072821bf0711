# humanoid.yaml in German. Model-written.
skills:
  stand:
    description: Aufrecht stehen.
    examples: ["(steh|stehe) [mal|jetzt] (auf|gerade|aufrecht)", aufstehen, stell dich hin]
    say: {done: Ich stehe.}
  is_standing: {description: "Sagen, ob ich stehe.", examples: ["stehst du [noch] [aufrecht]", bist du (umgefallen|hingefallen|gestürzt)]}
