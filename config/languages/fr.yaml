# French: all the words that belong to no skill. Model-written. The keys are those of en.yaml.
plain_letters: {à: a, â: a, ç: c, é: e, è: e, ê: e, ë: e, î: i, ï: i, ô: o, û: u, œ: oe}
elides: true
one_letter_words: [c, d, j, l, m, n, s, t, x, y, z]
numbers:
  small: {zéro: 0, deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9, dix: 10, onze: 11, douze: 12,
          treize: 13, quatorze: 14, quinze: 15, seize: 16, dix sept: 17, dix huit: 18, dix neuf: 19, vingt: 20, trente: 30,
          quarante: 40, cinquante: 50, soixante: 60, soixante dix: 70, septante: 70, soixante et onze: 71, soixante douze: 72,
          soixante treize: 73, soixante quatorze: 74, soixante quinze: 75, soixante seize: 76, quatre vingt: 80,
          quatre vingts: 80, huitante: 80, quatre vingt un: 81, quatre vingt dix: 90, nonante: 90, quatre vingt onze: 91,
          quatre vingt douze: 92, quatre vingt treize: 93, quatre vingt quatorze: 94, quatre vingt quinze: 95,
          quatre vingt seize: 96, vingt et un: 21, trente et un: 31, quarante et un: 41, cinquante et un: 51, soixante et un: 61}
  spellings: {un virgule: 1 virgule, virgule un: virgule 1}
  scales: {cent: 100, cents: 100, mille: 1000}
  fractions: {demi: 0.5, demie: 0.5, tiers: 0.333333333, quart: 0.25, quarts: 0.25}
  articles: [un, une]
  point: [virgule]
  minus: [moins]
  plus: [et]
  of: [de, d]
  homophones: {}
  decimal_comma: true
  short_hundreds: none
  implied_parts: true

units:
  m: [mètre, mètres, m]
  cm: [centimètre, centimètres, cm]
  mm: [millimètre, millimètres, mm]
  km: [kilomètre, kilomètres, km]
  in: [pouce, pouces]
  ft: [pied, pieds]
  yd: [yard, yards]
  mi: [mile, miles]
  deg: [degré, degrés, °]
  rad: [radian, radians]
  rev: [tour, tours]
  s: [seconde, secondes]
  min: [minute, minutes, min]
  h: [heure, heures]
  percent: [pour cent, pour cent, "%"]

angles: {un quart de tour: 90, un demi tour: 180, demi tour: 180, un tour complet: 360}

name_forms:
  the: {le: le, la: la, "l'": "l'", les: les}
  to: {le: au, la: à la, "l'": "à l'", les: aux, "": à}
  of: {le: du, la: de la, "l'": "de l'", les: des, "": de}

hesitations: [euh, heu, hum, hm, ah, oh, ben, stp, svp]
carrier_words: [tu, peux, moi, toi, te, et]
negations: [ne, n, pas, non, jamais, sans, aucun, aucune, ni]
answer_leads: [à, au, le, la, l, dans, sur, de, d, du, vers, en]
padding: >-
  ok|okay|bon|bien|alors|allez|hé|salut|bonjour|maintenant|tout de suite|d'abord|aussi|merci|robot|doucement|lentement|vite|
  s'il (te|vous) plaît|pour moi|[est-ce que] (tu peux|tu pourrais|vous pouvez)|(peux|pourrais)-tu|(pouvez|pourriez)-vous|veuillez
joint: et|puis|ensuite|après ça
queue: "[et] (puis|ensuite|après ça|quand tu as fini)"
correction: non|attends|pardon|plutôt|je veux dire|enfin
reason: je (veux|dois|suis)|il (fait|est)
request: tu peux|(peux|pourrais)-tu
slips: {}

stop_hint: Allez. {{ words[0] | capitalize }}. D'accord.
stop_tail: toi|vous|ça|là|ici|tout [de suite]|immédiatement|maintenant|le robot|de (bouger|tourner|rouler)|d'avancer
lone_stop_words: [arrêter, arrêt, stoppe, stoppez]

controls:
  cancel: "[non] (attends|attendez|annule [ça]|annuler|laisse tomber|oublie [ça])|un (instant|moment)|pause|[ne] (bouge|bougez) (pas|plus)|reste (là|ici|immobile)"
  again: "recommence|refais (le|ça)|encore [une fois]"
  help: aide|(que sais-tu|que peux-tu|qu'est-ce que tu (sais|peux)) faire|tu sais faire quoi
  continue: continue|continuez|reprends|poursuis
  close: c'est tout|ce sera tout|au revoir
  repeat: répète|répétez|qu'est-ce que tu as dit|comment|pardon
  louder: "[parle] plus fort|monte le (son|volume)"
  quieter: "[parle] moins fort|baisse le (son|volume)"
  yes: (oui|ouais|d'accord|exact|c'est ça) [vas-y|fais-le]|vas-y|fais-le
  no: non

answers:
  yes: oui|ouais|d'accord|exact|c'est ça|ok|bien sûr|volontiers|absolument
  no: non|pas vraiment|pas maintenant|pas du tout
  unsure: sais pas|pas (sûr|sûre)|aucune idée|peut-être|ou|quoi|pourquoi|qui|comment|pardon
  name_leads: je m'appelle|mon nom est|je suis|[moi] c'est|appelle-moi|bonjour|salut|alors

hint: "{{ names | join(', ') | capitalize }}. {{ robot_name }}, {{ example }}."

llm:
  condition: \b(si|sinon|à moins que|s'il (?!te\b|vous\b)\w+)\b
  claims: >-
    \b(je (vais|viens|tourne|recule|prends|le fais|m'en occupe|suis (en route|arrivé|là))|j'(y vais|arrive|avance|allume|éteins|apporte|ai \w+(é|is|it|nt))|c'est (fait|parti)|voilà|tout de suite|est maintenant)\b|^\s*(d'accord|bien sûr)\W*$

syntax:
  determiners: [le, la, l, les, un, une, mon, ma, mes, ton, ta, tes, votre, ce, cet, cette]
  prepositions:
    goal: [à, au, aux, vers, jusqu'à, jusqu'au]
    at: [dans, sur, en]
    from: [depuis]
    near: [près de, près du, à côté de, à côté du]
    with: [avec]
    for: [pour]
    of: [de, d, du, des]
    only_describes: [sous, derrière, entre]
  particles: []
  harmless: [environ, exactement, directement, moi, toi]
  blockers: [si, quand, lorsque, pendant, tard, demain, hier, parce, mais, ou, sauf, est, sont, était, plus, hors, loin]
  name_endings: [s]
  pronouns: {thing: [ça, cela], person: [lui, elle], place: []}
  verbs:
    - [va, aller, allez, file, roule, marche, viens]
    - [tourne, tourner, tournez, pivote, pivoter]
    - [prends, prendre, prenez, attrape, attraper, saisis, ramasse]
    - [pose, poser, posez, mets, mettre, mettez, place, dépose]
    - [apporte, apporter, amène, rapporte]
    - [lève, lever, monte, monter, soulève]
    - [commence, démarre, lance]

replies:
  done: C'est fait.
  failed: Ça n'a pas marché.
  doing: D'accord.
  then: "{{ first }}, puis {{ second }}"
  halted: J'attends.
  cancelled: Annulé.
  still_moving: Je bouge encore. Utilise le bouton d'urgence.
  not_understood: Désolé, je n'ai pas compris.
  too_long: C'était trop long pour moi. Dis-le en plusieurs fois.
  too_many_steps: C'est trop à la fois. Je peux faire {{ most }} étapes.
  ambiguous: Je peux comprendre ça de deux façons. Dis une étape à la fois.
  doubtful: "Tu as dit : {{ text.rstrip('.!? ') }} ?"
  confirm: "{{ plan }} Je le fais ?"
  nothing_to_do_again: Je n'ai encore rien fait.
  help: "Je peux {{ skills[:12] | listing('et') }}.{% if skills | length > 12 %} Et {{ skills | length - 12 }} autres choses.{% endif %}"
  vetoed: Je n'ai pas le droit de faire ça.
  cannot: Je ne peux pas faire ça.
  gave_up: Je n'ai pas trouvé.
  queued: "Ensuite : {{ plan }}"
  declined: D'accord, je ne le fais pas.
  missing: Il me manque la valeur {{ name | spoken }}.
  unknown_value: Je ne connais pas "{{ value }}".{% if valid %} Je connais {{ valid | spoken('the') | listing('et') }}.{% endif %}
  unknown_skill: Je n'ai pas de compétence nommée {{ name }}.
  unknown_argument: "{{ skill }} ne prend pas {{ name }}."
  not_whole: Il faut un nombre entier.
  no_home: "Je ne sais pas où est ma base. Amène-moi là-bas et dis : retiens cet endroit comme home."
  ask_again: Désolé, je n'ai pas saisi.
  too_many_requests: Trop de demandes. La limite est de {{ most }} par seconde.
  no_memory: Ma mémoire est désactivée.
  memory_failed: Je n'ai pas pu modifier mes lieux enregistrés. Le journal donne les détails.
  place_exists: Je connais déjà {{ name | spoken('the') }}.
  place_is_fixed: Je ne peux pas oublier {{ name | spoken('the') }}, qui est dans mon profil.
  bad_name: Je ne peux pas utiliser ça comme nom.
  too_many_places: Je peux retenir {{ most }} lieux au plus.
  place_saved: >-
    Cet endroit s'appelle désormais {{ name }}.{% if is_drifting %} Je n'ai pas de carte, donc ça ne vaut que jusqu'au redémarrage de mon odométrie.{% endif %}
  place_forgotten: J'ai oublié le lieu {{ name | spoken }}.
  not_a_number: "{{ name }} doit être un nombre."
  too_much: "{{ said }}, c'est trop. Ma limite est de {{ limit }}."
  too_little: "{{ said }}, c'est trop peu. Mon minimum est de {{ limit }}."
  unbound: Ce robot n'est pas configuré pour ça.
  no_server: Rien ne répond sur {{ name }}.
  busy: Un autre programme me déplace et ne me lâche pas.
  rejected: Le robot a refusé.
  timed_out: C'était trop long, j'ai abandonné.
  interrupted: Autre chose a annulé ça.
  bad_binding: Mon profil contient une erreur pour ça. Le journal donne les détails.
  lost: Je ne sais pas dans quelle pièce je suis.
  no_guard: Je ne peux pas bouger, car mon gardien ne tourne pas.
  deaf: Je ne t'entends pas, donc je ne bouge pas sur un ordre parlé.
  nothing_to_continue: Il n'y a rien à reprendre.
  cannot_continue: Je ne peux pas reprendre ça en cours de route. Redonne-moi l'ordre.
  nothing_to_repeat: Je n'ai encore rien dit.
  volume_changed: C'est mieux comme ça ?
  volume_at_limit: Le volume ne va pas plus loin.
  closed: Au revoir.
