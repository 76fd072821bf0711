# Yes and no, as patterns, for languages that have no file in languages/. Model-written.
ar: {yes: نعم|أجل|اجل|أيوه|ايوه|حسنا, no: لا|كلا}
bn: {yes: হ্যাঁ|জি|ঠিক আছে, no: না}
ca: {yes: sí|si|d'acord, no: no}
cs: {yes: ano|jo, no: ne}
da: {yes: ja, no: nej}
el: {yes: ναι|μάλιστα, no: όχι|οχι}
fa: {yes: بله|آره, no: نه|خیر}
fi: {yes: kyllä|joo, no: ei}
he: {yes: כן, no: לא}
hi: {yes: हाँ|हां|जी हाँ|जी हां|ठीक है, no: नहीं|जी नहीं|ना}
hu: {yes: igen, no: nem}
id: {yes: ya|iya|betul|benar, no: tidak|bukan|jangan}
it: {yes: sì|si|certo|va bene, no: no}
ja: {yes: はい|ええ|うん|お願いします, no: いいえ|いや|違う}
ko: {yes: 네|예|응|그래|맞아요|맞아, no: 아니요|아니오|아니|아뇨}
ms: {yes: ya|betul, no: tidak|jangan}
nl: {yes: ja|jawel|klopt, no: nee|neen}
no: {yes: ja, no: nei}
pl: {yes: tak|zgadza się, no: nie}
pt: {yes: sim|claro, no: não|nao}
ro: {yes: da, no: nu}
ru: {yes: да|ага|верно, no: нет}
sv: {yes: ja|javisst, no: nej}
sw: {yes: ndiyo|ndio, no: hapana}
th: {yes: "(ใช่|ตกลง|ได้) [ครับ|ค่ะ]", no: "(ไม่|ไม่ใช่|ไม่ได้) [ครับ|ค่ะ]"}
tr: {yes: evet|tamam, no: hayır|hayir}
uk: {yes: так|авжеж, no: ні}
ur: {yes: ہاں|جی ہاں, no: نہیں}
zh: {yes: 是|是的|对|對|对的|好|好的|可以, no: 不|不是|不对|不對|不要|不用}
