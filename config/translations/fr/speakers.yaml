# speakers.yaml in French. Model-written.
rules:
  apprends_voix: (retiens|apprends|enregistre|mémorise) ma voix
  je_m_appelle: je m'appelle|je suis|mon nom est
skills:
  enrol_voice:
    description: Apprendre ta voix sous un nom.
    args: {name: {ask: "Comment t'appelles-tu ?"}}
    patterns: ["<apprends_voix> [(comme|sous le nom [de|d']|<je_m_appelle>) {name}]", "<je_m_appelle> {name} <apprends_voix>"]
    examples: ["retiens ma voix sous le nom de {name}"]
    say: {done: "Je connais maintenant ta voix, {{ name }}.", failed: "{{ reason }}"}
  forget_voice:
    description: Oublier la voix d'une personne.
    args: {name: {ask: "La voix de qui ?"}}
    examples: ["(oublie|supprime|efface) la voix (de|d') {name}"]
    say: {start: "J'oublie la voix de {{ name }}.", done: Elle est oubliée., failed: "{{ reason }}"}
