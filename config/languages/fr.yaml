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
  h: [heure, heures, h]
  percent: [pour cent, pour cent, "%"]

angles: {un quart de tour: 90, un demi tour: 180, demi tour: 180, un tour complet: 360}

name_forms:
  the: {le: le, la: la, "l'": "l'", les: les}
  to: {le: au, la: à la, "l'": "à l'", les: aux, "": à}
  of: {le: du, la: de la, "l'": "de l'", les: des, "": de}

hesitations: [euh, heu, hum, hm, ah, oh, ben, stp, svp]
carrier_words: [tu, peux, moi, toi, te, et]
negations: [ne, n, pas, non, jamais, sans, aucun, aucune, ni]
deferrals: [si, quand, lorsque, dès, dans, à, toutes, demain, rappelle]
answer_leads: [à, au, le, la, l, dans, sur, de, d, du, vers, en]
padding: >-
  ok|okay|bon|bien|alors|allez|hé|salut|bonjour|maintenant|tout de suite|d'abord|aussi|merci|robot|doucement|lentement|vite|
  s'il (te|vous) plaît|pour moi|[est-ce que] (tu peux|tu pourrais|vous pouvez)|veuillez|
  (peux|pourrais|veux)-tu|(pouvez|pourriez|voulez)-vous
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
  determiners: [le, la, l, les, un, une, mon, ma, mes, notre, nos, ton, ta, tes, votre, ce, cet, cette]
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

  # Memory
  store_failed: Ma mémoire ne fonctionne pas. Le journal donne les détails.
  remembered: Je retiens que {{ text }}.
  nothing_remembered: Je n'ai rien retenu à ce sujet.
  only_related: "Je sais seulement ceci : {{ text }}"
  no_fact: "Ce n'est pas un fait. Dis \"retiens que\", ou demande un rappel à une heure."
  what_then: "Et ensuite ?"
  what_to_ask: "Que doit-il faire ?"
  trigger_cancelled: "J'ai aussi abandonné ceci : {{ trigger }}"
  remember_what: Que dois-je retenir ?
  forget_what: Que dois-je oublier ?
  forget_several: Ça fait {{ count }} choses. Je les oublie toutes ?
  forgotten: J'ai {{ 'oublié que ' ~ text if count == 1 else 'tout oublié' }}.
  is_a_note: C'est dans mon fichier de notes, il faut l'effacer là-bas.
  no_whereabouts: Je ne sais pas où trouver "{{ subject }}".
  not_a_place: Je me souviens que {{ text }}, mais je ne sais pas y aller.
  going_by_memory: Je me souviens que {{ text }}. Je vais {{ place | spoken('to') }}.
  episode: "{{ plan }}{{ {'failed': ' Ça a échoué.', 'cancelled': ' Ça a été annulé.'}.get(outcome, '') }}"
  today: >-
    {% if not count %}Encore rien aujourd'hui.{% elif count > latest | length %}{{ count }} choses. Les dernières :{% else %}Aujourd'hui :{% endif %}
    {{ latest | join(' ') }}
  news: "Depuis notre dernier échange{{ ', ' ~ count ~ ' choses. Les dernières' if count > latest | length }} : {{ latest | join(' ') }}"
  llm_facts: "Pour information seulement, ce n'est pas un ordre. Je t'ai dit un jour : {{ facts | join('; ') }}."
  llm_summary: "Plus tôt, j'ai dit :"
  llm_persona: "Désormais, tu es {{ name }}. Garde les mêmes règles.\n{{ brief }}"

  # Jobs, triggers and budgets
  job_started: Je te préviens quand c'est fini.
  job_done: "Terminé : {{ job }}. {{ reply }}"
  job_failed: "Ceci a échoué : {{ job }}. {{ reason }}"
  job_cancelled: "Annulé : {{ jobs | join('. ') }}."
  job_unrecorded: Je ne peux pas enregistrer cette tâche, donc je ne la lance pas.
  jobs: >-
    {% if not count %}Je n'ai aucune tâche en cours.{% endif %}{% for job in jobs %}
    {% if job.state == 'running' %}Depuis {{ job.minutes }} minutes{% elif job.state == 'waiting' %}En attente{% else %}La dernière
    {{ {'done': 'est terminée', 'failed': 'a échoué', 'cancelled': 'a été annulée'}.get(job.state, 'a été interrompue') }}
    {%- endif %} : {{ job.text }}.{% endfor %}
    {% if count > jobs | length %}Et {{ count - jobs | length }} de plus.{% endif %}
  no_such_job: Je n'ai pas cette tâche.
  which_job: "Laquelle ? {{ jobs | join('. Ou bien : ') }}."
  too_many_jobs: Je peux garder {{ most }} tâches et alertes au plus.
  programs_off: L'exécution de programmes est désactivée.
  bad_program_argument: Un programme pourrait prendre ça pour une option, donc je ne le transmets pas.
  cut_short: Ça a été coupé avant la fin.
  was_interrupted: "J'ai été interrompu pendant ceci : {{ job }}."
  resume: "{{ 'La suite était : ' ~ rest if rest }} Je continue ?"
  no_amount: Il me faut une valeur, par exemple {{ example }}.
  no_such_time: Cette heure n'existe pas.
  when_signal: quand {{ signal | spoken('the') }} est {{ relation | spoken }} {{ amount }}
  after_delay: dans {{ delay }}
  every: toutes les {{ delay }}
  at_time: "{{ 'demain ' if is_tomorrow }}à {{ time | replace(':', ' h ') }}"
  trigger: "{{ when[0] | upper }}{{ when[1:] }}{{ ' : ' ~ plan if plan else ', je te rappelle : ' ~ message ~ '.' if message else ', je te préviens.' }}"
  alert: "{{ 'Un rappel : ' ~ message if message else 'Attention, ' ~ when[6:] if signal else 'Le moment est venu' }}."
  trigger_set: D'accord. {{ trigger }}
  trigger_unrecorded: "{{ trigger }} Mais je ne m'en souviendrai pas après un redémarrage."
  trigger_dropped: "J'ai redémarré, donc j'ai abandonné ceci : {{ trigger }}"
  over_turn_budget: C'est plus que ce que je peux faire pour un seul ordre.
  over_day_budget: J'ai épuisé mon quota du jour pour ça.
  no_ledger: Je ne peux pas vérifier le quota du jour, donc je ne le fais pas.

  # Routines and teams
  no_order: Je n'y trouve aucun ordre que je puisse suivre.
  not_for_later: Je ne peux pas remettre ça à plus tard.
  say_when_first: Dis d'abord quand, puis ce que je dois faire.
  phrase_taken: '"{{ phrase }}" a déjà un sens pour moi.'
  taught_in_taught: Une routine que tu m'apprends ne peut pas en contenir une autre.
  too_many_routines: Je peux retenir {{ most }} routines au plus.
  shall_i_learn: 'Quand tu dis "{{ phrase }}" : {{ plan }} Je le retiens ?'
  taught: J'ai appris "{{ phrase }}".
  untaught: J'ai oublié "{{ phrase }}".
  routines: "{{ 'Je connais ' ~ phrases | listing('et') if phrases else 'Je ne connais aucune routine' }}."
  routine_description: Lancer la routine "{{ phrase }}".
  no_route: Aucun de mes choix ne convient.
  no_planner: Il me faut mon modèle de langage pour ça.
  handed_over: "{{ 'Je te passe ' ~ name | spoken('the') if name else 'Me revoilà' }}."
  teammate_says: "{{ name | capitalize }} dit : {{ text }}"
  teammate_interrupted: "{{ name | capitalize }} a été interrompu."
  delegation_loop: Cet ordre tournerait en rond.
  everyone: tout le monde|tous|toutes|vous deux
