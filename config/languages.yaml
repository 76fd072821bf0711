# What each language takes by default. The stop words and the greetings are model-written.
en:
  name: English
  recogniser: whisper:base.en
  voice: piper:en_US-ljspeech-medium
  embedding: english
  stop_words: [stop, halt, freeze]
  greeting: Hello. This is how I sound.
de:
  name: German
  recogniser: whisper:base
  voice: piper:de_DE-thorsten-medium
  embedding: multilingual
  stop_words: [stopp, halt, anhalten, stop]
  greeting: Hallo. So klingt meine Stimme.
es:
  name: Spanish
  recogniser: whisper:base
  voice: piper:es_ES-davefx-medium
  embedding: multilingual
  stop_words: [alto, detente, párate, stop]
  greeting: Hola. Así suena mi voz.
fr:
  name: French
  recogniser: whisper:base
  voice: piper:fr_FR-siwis-medium
  embedding: multilingual
  stop_words: [stop, arrête, arrêtez, halte]
  greeting: Bonjour. Voici ma voix.
vi:
  name: Vietnamese
  recogniser: sherpa:csukuangfj/sherpa-onnx-zipformer-vi-int8-2025-04-20
  voice: piper:vi_VN-vais1000-medium
  embedding: multilingual
  stop_words: [dừng, ngừng, stop]
  greeting: Xin chào. Đây là giọng nói của tôi.
ko:
  name: Korean
  recogniser: whisper:base
  voice: supertonic:F1
  embedding: multilingual
  stop_words: [멈춰, 멈춰요, 멈추세요, 정지, 그만, 스톱, stop]
  greeting: 안녕하세요. 제 목소리입니다.
th:
  name: Thai
  recogniser: whisper:small
  voice: pythaitts
  embedding: multilingual
  stop_words: [หยุด, สต็อป, stop]
  greeting: สวัสดีค่ะ นี่คือเสียงของฉัน
ar:
  name: Arabic
  recogniser: whisper:small
  voice: supertonic:F1
  embedding: multilingual
  stop_words: [توقف, قف, توقفي, stop]
  greeting: مرحبا. هذا هو صوتي.
hi:
  name: Hindi
  recogniser: whisper:small
  voice: supertonic:F1
  embedding: multilingual
  stop_words: [रुको, रुकिए, रुक जाओ, रोको, स्टॉप, stop]
  greeting: नमस्ते। यह मेरी आवाज़ है।
id:
  name: Indonesian
  recogniser: whisper:base
  voice: supertonic:F1
  embedding: multilingual
  stop_words: [berhenti, setop, stop]
  greeting: Halo. Beginilah suara saya.
it:
  name: Italian
  recogniser: whisper:base
  voice: piper:it_IT-paola-medium
  embedding: multilingual
  stop_words: [fermati, fermo, ferma, alt, stop]
  greeting: Ciao. Questa è la mia voce.
ja:
  name: Japanese
  recogniser: whisper:base
  voice: supertonic:F1
  embedding: multilingual
  stop_words: [止まれ, 止まって, とまれ, とまって, 停止, ストップ, stop]
  greeting: こんにちは。これが私の声です。
nl:
  name: Dutch
  recogniser: whisper:base
  voice: piper:nl_NL-pim-medium
  embedding: multilingual
  stop_words: [stop, halt, stoppen, sta stil]
  greeting: Hallo. Zo klinkt mijn stem.
pl:
  name: Polish
  recogniser: whisper:base
  voice: piper:pl_PL-gosia-medium
  embedding: multilingual
  stop_words: [stop, stój, zatrzymaj się]
  greeting: Dzień dobry. Tak brzmi mój głos.
pt:
  name: Portuguese
  recogniser: whisper:base
  voice: piper:pt_BR-faber-medium
  embedding: multilingual
  stop_words: [pare, parar, parado, stop]
  greeting: Olá. Esta é a minha voz.
ru:
  name: Russian
  recogniser: whisper:base
  voice: piper:ru_RU-denis-medium
  embedding: multilingual
  stop_words: [стоп, стой, стойте, остановись, stop]
  greeting: Здравствуйте. Так звучит мой голос.
sv:
  name: Swedish
  recogniser: whisper:base
  voice: piper:sv_SE-nst-medium
  embedding: multilingual
  stop_words: [stopp, stanna, halt, stop]
  greeting: Hej. Så här låter min röst.
tr:
  name: Turkish
  recogniser: whisper:base
  voice: supertonic:F1
  embedding: multilingual
  stop_words: [dur, durun, durdur, stop]
  greeting: Merhaba. Sesim böyle.
uk:
  name: Ukrainian
  recogniser: whisper:base
  voice: supertonic:F1
  embedding: multilingual
  stop_words: [стоп, стій, стійте, зупинись, stop]
  greeting: Вітаю. Так звучить мій голос.
zh:
  name: Chinese
  recogniser: whisper:base
  voice: piper:zh_CN-huayan-medium
  embedding: multilingual
  stop_words: [停止, 停下, 停住, 别动, 別動, 停, stop]
  greeting: 你好。这是我的声音。
