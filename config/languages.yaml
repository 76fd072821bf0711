# What each language takes by default. The stop words are model-written.
en:
  name: English
  recogniser: base.en
  voice: en_US-ljspeech-medium
  embedding: english
  stop_words: [stop, halt, freeze]
de:
  name: German
  recogniser: base
  voice: de_DE-thorsten-medium
  embedding: multilingual
  stop_words: [stopp, halt, anhalten, stop]
es:
  name: Spanish
  recogniser: base
  voice: es_ES-davefx-medium
  embedding: multilingual
  stop_words: [alto, detente, párate, stop]
fr:
  name: French
  recogniser: base
  voice: fr_FR-siwis-medium
  embedding: multilingual
  stop_words: [stop, arrête, arrêtez, halte]
vi:
  name: Vietnamese
  recogniser: base
  voice: vi_VN-vais1000-medium
  embedding: multilingual
  stop_words: [dừng, ngừng, stop]
