# humanoid.yaml in French. Model-written.
skills:
  stand:
    description: Me tenir debout.
    examples: [(lève|relève|redresse)-toi|te lever, "[(mets|tiens)-toi|te mettre] debout"]
    say: {done: Je suis debout.}
  is_standing: {description: Dire si je suis debout., examples: ["(es-tu|[est-ce que] tu es) [encore] (debout|tombé|tombée)"]}
