# memory.yaml in French. Model-written.
phrases:
  no_fact: (de|quand|comment) .*|cet endroit|ce lieu|\S+
  other_owners: ton ta tes son sa ses
  # A fact has a space for each apostrophe. The last pairs of `pronouns` put them back.
  whereabouts: >-
    (?P<subject>.+?)\s(?:est|sont)\s(?:maintenant\s)?(?:dans|au|à|sur)\s(?P<place>.+?)(?:\smaintenant)?
    j\sai\s(?:laissé|mis|posé|rangé)\s(?P<subject>.+?)\s(?:dans|au|à|sur)\s(?P<place>.+)
  preference: j (aime|adore)|je (préfère|déteste|n aime pas)|(mon|ma) \w+ (préféré|favori)
  pronouns: mon=ton, ma=ta, mes=tes, moi=toi, je=tu, je suis=tu es, j ai=tu as, j aime=tu aimes, j adore=tu adores,
    je n aime=tu n'aimes, je préfère=tu préfères, je déteste=tu détestes, ton=mon, ta=ma, tes=mes, notre=votre, nos=vos,
    j =tu , m =t', l =l', d =d', n =n', s =s', c =c', qu =qu'
rules:
  ma_chose: (mon|ma|mes|notre|nos) {subject}
  la_chose: <ma_chose>|(le|la|l'|les) {subject}
skills:
  remember_fact:
    description: Retenir un fait ou une préférence.
    args: {text: {ask: "Que dois-je retenir ?"}}
    patterns: ["(retiens|note|(souviens|rappelle)-toi) (que|qu') {text}"]
    examples: ["retiens que {text}"]
  recall:
    description: Dire ce que tu m'as fait retenir.
    patterns:
      - ([tu sais|sais-tu] où|quel|quelle|quels|quelles|quand|qui) (est|sont) <ma_chose>
      - où (ai-je|[est-ce que] j'ai) (mis|laissé|posé) <la_chose>
      - (que sais-tu|qu'est-ce que tu sais) (de|sur) <la_chose>
    examples: ["où sont mes {subject}"]
  forget_fact:  # "oublie ça" is left to cancel the running order
    description: Oublier un fait.
    patterns: ["oublie ce que je viens de [te] dire", "oublie [où (est|sont)] <ma_chose>", "oublie (que|qu') {subject}"]
    examples: [oublie ce que j'ai dit]
  go_to_remembered:
    description: Aller là où une chose doit se trouver.
    args: {subject: {ask: "Où ça ?"}}
    patterns: ["(va|(emmène|amène|conduis)-moi) ([jusqu'] à|vers|[là] où (est|sont)) <ma_chose>"]
    examples: ["emmène-moi à mes {subject}"]
  recount:
    description: Raconter ce que j'ai fait aujourd'hui.
    examples: [(qu'as-tu|qu'est-ce que tu as) fait aujourd'hui, que s'est-il passé aujourd'hui]
