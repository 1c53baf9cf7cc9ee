### Hindi. Model-made from en.ftl, whose comments explain each entry.

## Numbers, lists and sentences

decimal-mark = .
group-mark = ,
percent = { $number }%
sentence = { $clause }।
list-and = { $items } और { $last }
list-or = { $items } या { $last }
list-more = { NUMBER($count) } अन्य
number-run = { $first } से { $last }
quotation = “{ $words }”
time-seconds = { $count } सेकंड
time-minutes = { $count } मिनट
time-hours = { $count ->
    [one] { $count } घंटा
   *[other] { $count } घंटे
}
time-days = { $count } दिन
time-years = { NUMBER($count) } साल
time-ages = कई युग

## The board

board-title = साँप-सीढ़ी
board-start = शुरू
board-finish = मंज़िल
board-start-short = चलो
board-finish-short = अंत
board-off = बाहर
board-pupil = नाम:
board-contents = { NUMBER($count) } खाने, जिनमें { $features }
board-description = { $count } खानों का बोर्ड, जिसमें { $features }
count-ladders = { $count ->
    [one] { $count } सीढ़ी
   *[other] { NUMBER($count) } सीढ़ियाँ
}
count-snakes = { NUMBER($count) } साँप
count-actions = { NUMBER($count) } निर्देश
jump-name = { $kind ->
    [snake] साँप ({ $from } से { $to })
   *[ladder] सीढ़ी ({ $from } से { $to })
}
action-forward = { $count } आगे बढ़ो
action-back = { $count } पीछे जाओ
action-start = वापस शुरू पर
action-again = फिर से फेंको
action-miss = { $count ->
    [one] एक बारी छोड़ो
   *[other] { $count } बारियाँ छोड़ो
}
heat-visits = एक औसत खेल में हर खाने से शुरू होने वाली बारियाँ
heat-turns-left = हर खाने से मंज़िल तक औसतन कितनी बारियाँ बाकी हैं
heat-reach = कितने प्रतिशत खेलों में कोई बारी किस खाने पर खत्म होती है
heat-after = { $count ->
    [one] { $count } बारी के बाद कितने प्रतिशत खेलों में गोटी किस खाने पर होती है
   *[other] { NUMBER($count) } बारियों के बाद कितने प्रतिशत खेलों में गोटी किस खाने पर होती है
}
chart-description = खेलों की लंबाई का चार्ट
chart-shares = { $size ->
    [1] खेलों का हिस्सा
   *[other] खेलों का हिस्सा, { NUMBER($size) } के अंतर पर
}
poster-tile = { $rows } में से पंक्ति { $row }, { $columns } में से पन्ना { $column }। जहाँ टूटी रेखा हो वहाँ से काटो, और वह किनारा साथ वाले पन्ने के ऊपर चिपकाओ।

## The rules, for children

rule-start = { $square ->
    [0] हर खिलाड़ी अपनी गोटी खाना 1 के ठीक बाहर, “{ board-start }” पर रखे।
   *[other] हर खिलाड़ी अपनी गोटी “{ board-start }”, यानी खाना { $square } पर रखे।
}
rule-idle = { $kind ->
    [ladder] { $place ->
        [start] “{ board-start }” पर रखी गई गोटी वहाँ की सीढ़ी नहीं चढ़ती।
       *[entry] उस खाने पर रखी गई गोटी वहाँ की सीढ़ी नहीं चढ़ती।
    }
    [snake] { $place ->
        [start] “{ board-start }” पर रखी गई गोटी को वहाँ का साँप नहीं काटता।
       *[entry] उस खाने पर रखी गई गोटी को वहाँ का साँप नहीं काटता।
    }
   *[sign] { $place ->
        [start] “{ board-start }” पर रखी गई गोटी पर वहाँ का निशान लागू नहीं होता।
       *[entry] उस खाने पर रखी गई गोटी पर वहाँ का निशान लागू नहीं होता।
    }
}
rule-take-turns = तय करो कि पहली बारी किसकी होगी, फिर बारी-बारी से खेलो।
rule-fixed-number = हर बारी में तुम्हारा अंक { $number } ही होगा।
rule-roll = { $count ->
    [1] अपनी बारी आने पर पासा फेंको।
    [2] अपनी बारी आने पर दोनों पासे फेंको और उनके अंक जोड़ो।
   *[other] अपनी बारी आने पर { $count } पासे (या एक पासा { $count } बार) फेंको और अंक जोड़ो।
}
rule-spin = { $count ->
    [1] अपनी बारी आने पर चकरी घुमाओ।
    [2] अपनी बारी आने पर चकरी दो बार घुमाओ और अंक जोड़ो।
   *[other] अपनी बारी आने पर चकरी { $count } बार घुमाओ और अंक जोड़ो।
}
rule-spin-digits = { $count ->
    [1] अपनी बारी आने पर चकरी वाले पन्ने पर बताए तरीके से एक संख्या निकालो।
   *[other] अपनी बारी आने पर चकरी वाले पन्ने पर बताए तरीके से { $count } संख्याएँ निकालो और उन्हें जोड़ो।
}
rule-move = तीरों की दिशा में उतने ही खाने आगे बढ़ो।
any-roll = { $numbers }
any-total = कुल { $numbers }
any-double = { $count ->
    [2] दोनों बार एक ही अंक (डबल)
   *[other] पूरे { $count } बार एक ही अंक
}
rule-enter = जब भी तुम्हारी गोटी “{ board-start }” पर हो, वह तभी खुलेगी जब { $rolls } आए।
rule-enter-move = फिर उतने ही खाने चलो।
rule-enter-square = फिर अपनी गोटी खाना { $square } पर रखो, उससे आगे नहीं।
rule-enter-wait = कोई और अंक आए तो वहीं रहो।
rule-words = किसी शब्द या चित्र पर पहुँचो तो उसे बोलकर बताओ। सवाल हो तो उसका जवाब दो।
rule-quiz = तुम्हारा अंक तुम्हें किसी शब्द, चित्र या सवाल पर ले जाए तो उसे बोलकर बताओ या उसका जवाब दो।
rule-question-sheet = जिस खाने पर “{ $mark }” बना हो, उसका नंबर “{ kit-questions }” वाले पन्ने पर देखो।
rule-cards-face-down = कार्ड फेंटो और उनकी गड्डी उलटी रख दो। “?” पर पहुँचो तो सबसे ऊपर का कार्ड उठाकर जवाब दो। फिर उसे गड्डी के नीचे रख दो।
rule-cards-face-up = कार्ड फेंटो और गड्डी ऐसे रखो कि सवाल ऊपर रहें। “?” पर पहुँचो तो सबसे ऊपर के कार्ड का जवाब दो। उसे पलटकर जवाब मिलाओ और गड्डी के नीचे रख दो।
rule-key = कोई दूसरा खिलाड़ी उत्तरमाला से जवाब मिलाए।
rule-no-penalty = गलती होने पर कोई नुकसान नहीं।
rule-penalty = जवाब गलत हो तो वहीं लौट जाओ जहाँ इस चाल से पहले गोटी थी, और तुम्हारी बारी खत्म।
rule-quiz-ladder = सीढ़ी के निचले सिरे पर पहुँचकर तभी चढ़ो जब जवाब सही हो।
rule-quiz-exempt = साँप के मुँह या गोल निशान के पास लिखे शब्दों का जवाब नहीं देना है।
rule-ladder = सीढ़ी के निचले सिरे पर पहुँचो तो ऊपर तक चढ़ जाओ। ▲ का निशान बताता है कि वह कहाँ जाती है।
rule-snake = साँप के मुँह पर पहुँचो तो उसकी पूँछ तक उतर जाओ। ▼ का निशान बताता है कि वह कहाँ ले जाता है।
any-sign = { $sign } जैसे किसी निशान
rule-forward = { $signs } पर पहुँचो तो उतने ही खाने आगे बढ़ो।
rule-back = { $signs } पर पहुँचो तो उतने ही खाने पीछे जाओ।
rule-to-start = { $signs } पर पहुँचो तो अपनी गोटी वापस “{ board-start }” पर रखो।
rule-again = { $signs } पर पहुँचो तो तुरंत एक और चाल चलो।
rule-again-once = तुम्हारे अंक से भी एक और चाल बनती हो, तब भी एक ही मिलेगी।
rule-miss = { $signs } पर पहुँचो तो तुम्हारी बारी खत्म।
rule-miss-even-so = { $signs } पर पहुँचो तो तुम्हारी बारी खत्म, चाहे तुम्हारे अंक से एक और चाल बनती हो।
rule-miss-wait = फिर वहाँ जितनी लिखी हों, अपनी उतनी बारियाँ छोड़ो।
rule-chain = कोई साँप या सीढ़ी तुम्हें दूसरे साँप के मुँह या सीढ़ी के नीचे पहुँचा दे तो उससे भी उतरो या चढ़ो।
rule-no-chain = कोई साँप या सीढ़ी तुम्हें दूसरे साँप के मुँह या सीढ़ी के नीचे पहुँचा दे तो वहीं रुको। एक चाल में एक ही बार उतरना या चढ़ना है।
rule-chain-signs = कोई साँप, सीढ़ी या निशान तुम्हें किसी दूसरे पर पहुँचा दे तो उसे भी मानो।
rule-no-chain-signs = कोई साँप, सीढ़ी या निशान तुम्हें किसी दूसरे पर पहुँचा दे तो वहीं रुको। एक चाल में एक को ही मानना है।
rule-lucky = अगर { $rolls } आए तो अपनी चाल चलो और फिर एक और चाल लो, चाहे गोटी चल न पाई हो।
rule-third-free = ऐसी चालें कितनी भी बार मिल सकती हैं।
rule-third-stop = { $board ->
    [again] लगातार तीन बार ऐसा हो तो तीसरी चाल हमेशा की तरह चलो, और फिर तुम्हारी बारी खत्म, चाहे गोटी “{ action-again }” पर ही हो।
   *[plain] एक ही बारी में तीन बार ऐसा हो तो तीसरी चाल हमेशा की तरह चलो, और फिर तुम्हारी बारी खत्म।
}
rule-third-undo = { $board ->
    [again] लगातार तीन बार ऐसा हो तो तीसरी चाल मत चलो। जहाँ से बारी शुरू की थी वहीं लौट जाओ, और तुम्हारी बारी खत्म।
   *[plain] एक ही बारी में तीन बार ऐसा हो तो तीसरी चाल मत चलो। जहाँ से बारी शुरू की थी वहीं लौट जाओ, और तुम्हारी बारी खत्म।
}
rule-third-restart = { $board ->
    [again] लगातार तीन बार ऐसा हो तो तीसरी चाल मत चलो। “{ board-start }” पर लौट जाओ, और तुम्हारी बारी खत्म।
   *[plain] एक ही बारी में तीन बार ऐसा हो तो तीसरी चाल मत चलो। “{ board-start }” पर लौट जाओ, और तुम्हारी बारी खत्म।
}
rule-share = एक खाने में कितनी भी गोटियाँ रह सकती हैं।
rule-bump = तुम्हारी बारी ऐसे खाने पर खत्म हो जहाँ दूसरी गोटियाँ हैं, तो वे कटकर “{ board-start }” पर लौट जाएँगी।
rule-bump-frees = तुम्हारी बारी ऐसे खाने पर खत्म हो जहाँ दूसरी गोटियाँ हैं, तो वे कटकर “{ board-start }” पर लौट जाएँगी, और उन्हें बची हुई बारियाँ नहीं छोड़नी होंगी।
rule-pass = जीतने के लिए ठीक उतना ही अंक लाना ज़रूरी नहीं: खाना { $goal } पर पहुँचना या उसे पार करना काफ़ी है।
rule-pass-by-ladder = जीतने के लिए ठीक उतना ही अंक लाना ज़रूरी नहीं: खाना { $goal } पर पहुँचना या उसे पार करना काफ़ी है, चाहे सीढ़ी से ही हो।
rule-exact = तुम्हें ठीक खाना { $goal } पर ही पहुँचना है।
rule-stay = अंक ज़रूरत से बड़ा आए तो गोटी मत चलो।
rule-bounce = अंक ज़रूरत से बड़ा आए तो { $last } तक जाओ और बाकी खाने पीछे की ओर गिनो।
rule-play-on-stay = उससे आगे निकल जाओ तो खेल जारी रखो। तुम्हारा अंक तुम्हें खाना { $last } के पार ले जाता हो तो गोटी मत चलो।
rule-play-on-bounce = उससे आगे निकल जाओ तो खेल जारी रखो। तुम्हारा अंक तुम्हें खाना { $last } के पार ले जाता हो तो { $last } तक जाओ और बाकी खाने पीछे की ओर गिनो।
rule-bounce-square = जिस खाने पर पहुँचो, उसका नियम हमेशा की तरह लागू होगा।
rule-bounce-jumps = जहाँ पहुँचो, वहाँ साँप और सीढ़ी हमेशा की तरह लागू होंगे।
rule-win = जो सबसे पहले “{ board-finish }”, यानी खाना { $goal } पर पहुँचे, जीत उसी की!

## The sheets that go with a printed board

kit-rules = कैसे खेलें
kit-cut-outs = काटो और खेलो
kit-counters = गोटियाँ
kit-counters-how = हर खिलाड़ी के लिए एक गोटी काटो। पहले इस पन्ने को गत्ते पर चिपका लो तो गोटियाँ ज़्यादा टिकेंगी।
kit-dice = { $count ->
    [one] पासा
   *[other] पासे
}
kit-dice-how = पूरी रेखा पर काटो और टूटी रेखाओं पर ऐसे मोड़ो कि अंक बाहर रहें। फिर हर पट्टी को उससे मिलने वाली सतह के नीचे चिपकाओ।
kit-glue = गोंद
kit-spinner = चकरी
kit-spinner-how = पेपर क्लिप का एक सिरा खोलकर सुई बनाओ। पेंसिल की नोक क्लिप के छल्ले में डालकर बीच के बिंदु पर टिकाओ, और क्लिप को उँगली से घुमाओ। वह किसी रेखा पर रुके तो फिर से घुमाओ।
kit-spinner-loaded = चकरी ऐसी बनाई गई है कि कुछ अंक दूसरों से ज़्यादा बार आएँ।
kit-digits = एक संख्या निकालने के लिए चकरी { $count } बार घुमाओ और अंकों को क्रम से लिखो।
kit-digits-round = इनसे मिलकर तुम्हारी संख्या बनेगी, और { $zeros } का मतलब है { $last }।
kit-digits-bounded = इनसे मिलकर तुम्हारी संख्या बनेगी। वह { $zeros } हो या { $last } से बड़ी हो तो फिर से शुरू करो।
kit-digits-table = इन्हें तालिका में ढूँढो। वहाँ मोटे अक्षरों में तुम्हारी संख्या मिलेगी, या दोबारा घुमाने को कहा होगा।
kit-table = चकरी की तालिका
kit-table-again = दोबारा
kit-questions = सवाल
kit-cards = सवालों के कार्ड
kit-cards-how = टूटी रेखाओं पर काटो।
kit-cards-two-sided = यह पन्ना और अगला पन्ना एक ही कागज़ के दोनों ओर छापो, लंबे किनारे से पलटकर। टूटी रेखाओं पर काटो।
kit-cards-backs = जवाब
kit-key = उत्तरमाला
kit-key-by-card = { $title }: कार्ड के नंबर के हिसाब से

## About a printout or a list of words

print-small-squares = इस कागज़ पर खाने सिर्फ़ { $size } मिमी चौड़े हैं; पोस्टर में ज़्यादा जगह मिलेगी
print-questions = { $count ->
    [one] एक खाने के शब्द 7 पॉइंट में भी नहीं समाते, इसलिए वे आगे नंबरों वाले पन्ने पर दिए हैं
   *[other] { NUMBER($count) } खानों के शब्द 7 पॉइंट में भी नहीं समाते, इसलिए वे आगे नंबरों वाले पन्ने पर दिए हैं
}
print-two-sided = { $first } से { $last } तक के पन्ने कागज़ के दोनों ओर छापो, लंबे किनारे से पलटकर
print-label-too-long = खाना { $square } के शब्दों में { NUMBER($most) } से ज़्यादा अक्षर हैं; इन्हें कम करो
print-no-questions = कार्डों पर छापने के लिए कोई शब्द नहीं है
print-too-large = खानों के चित्र कुल { $size } MB के हैं, जबकि सीमा { $most } है; एक बार में कम कॉपियाँ बनाओ, या छोटा बोर्ड लो
words-too-many = खाली लाइनें मिलाकर सूची में { $last } खानों के शब्द हैं, पर बोर्ड में { $squares } ही खाने हैं
words-none = सूची में कोई शब्द नहीं है; हर लाइन में एक शब्द लिखो
words-no-room = इस बोर्ड के किसी खाने में शब्द नहीं आ सकता; बड़ा बोर्ड लो
words-copies = इस बोर्ड के सेट में 1 से { $most } तक कॉपियाँ हो सकती हैं
words-too-few = { $count ->
    [one] इन शब्दों से सिर्फ़ { $count } अलग पन्ना बना; और शब्द जोड़ो, या कॉपियाँ कम करो
   *[other] इन शब्दों से सिर्फ़ { $count } अलग-अलग पन्ने बने; और शब्द जोड़ो, या कॉपियाँ कम करो
}
words-no-actions = “{ page-action }” वाला कॉलम छोड़ दिया गया है, और बोर्ड के अपने निर्देश बने रहेंगे
words-repeated = { $count ->
    [one] { $count } दोहराया हुआ शब्द छोड़ दिया, ताकि सब शब्द बराबर बार आएँ
   *[other] { NUMBER($count) } दोहराए हुए शब्द छोड़ दिए, ताकि सब शब्द बराबर बार आएँ
}
words-left-over = एक बोर्ड में { NUMBER($count) } शब्दों में से सिर्फ़ { NUMBER($room) } की जगह है
words-side-by-side = कुछ अगल-बगल के खानों में एक ही शब्द है; और शब्द जोड़ो

## A move, as one sentence

player-name = खिलाड़ी { $number }
player-computer = कंप्यूटर { $number }
move-throw = { $name } का { $roll } आया
move-lands = गोटी { $square } पर आई
move-reaches = गोटी { $square } पर पहुँच गई
move-moves = गोटी { $square } पर पहुँची
move-bounces = गोटी { $last } से टकराकर { $square } पर लौटी
move-past-goal = { $square ->
    [0] गोटी “शुरू” पर ही रही, वरना मंज़िल से आगे निकल जाती
   *[other] गोटी { $square } पर ही रही, वरना मंज़िल से आगे निकल जाती
}
move-past-end = { $square ->
    [0] गोटी “शुरू” पर ही रही, वरना आखिरी खाने से आगे निकल जाती
   *[other] गोटी { $square } पर ही रही, वरना आखिरी खाने से आगे निकल जाती
}
move-waits = गोटी { $numbers } के इंतज़ार में “शुरू” पर ही रही
move-enters = गोटी खुलकर { $square } पर आई
move-forfeits = { $square ->
    [0] गोटी लगातार तीसरा लकी अंक आने से “शुरू” पर लौट गई
   *[other] गोटी लगातार तीसरा लकी अंक आने से { $square } पर लौट गई
}
move-right = { $question } का जवाब सही होने से बच गई
move-wrong = { $question } का जवाब गलत होने से अटक गई
move-returns = { $square ->
    [0] “शुरू” पर लौट गई
   *[other] { $square } पर लौट गई
}
move-climbs = सीढ़ी चढ़कर { $square } पर पहुँची
move-slides = साँप से फिसलकर { $square } पर उतरी
move-forward = { $count } आगे बढ़कर { $square } पर पहुँची
move-back = { $count } पीछे हटकर { $square } पर पहुँची
move-chain = लगातार { $count } छलाँगें लगाकर { $square } पर पहुँची
move-must-miss = { $count ->
    [one] एक बारी के लिए रुक गई
   *[other] { $count } बारियों के लिए रुक गई
}

## Sentences about a match

match-label = वहाँ लिखा है: { $words }।
match-passed = मंज़िल पार हो गई, और इतना काफ़ी है।
match-passed-exact = यह मंज़िल से आगे है, जबकि ठीक मंज़िल पर पहुँचना है।
match-bumps = इससे { $names } की गोटी कटकर “शुरू” पर लौट गई।
match-again = एक और चाल!
match-trapped = { $name } की गोटी फँस गई है: वहाँ से कोई भी अंक मंज़िल तक नहीं ले जाता।
match-misses = { $count ->
    [one] { $name } की एक बारी छूटी
   *[other] { $name } की { $count } बारियाँ छूटीं
}
match-is-on = { $square ->
    [0] { $name } की गोटी “शुरू” पर है
   *[other] { $name } की गोटी { $square } पर है
}
match-now-on = { $players ->
    [1] तुम्हारी गोटी अब खाना { $square } पर है
   *[other] { $name } की गोटी अब खाना { $square } पर है
}
match-all-on = { $square ->
    [0] { $names } की गोटियाँ “शुरू” पर हैं।
   *[other] { $names } की गोटियाँ { $square } पर हैं।
}
match-must-miss = { $count ->
    [one] { $name } को एक बारी छोड़नी होगी।
   *[other] { $name } को { $count } बारियाँ छोड़नी होंगी।
}
match-victory = { $players ->
    [1] तुम्हारी जीत!
   *[other] { $name } की जीत!
}
match-won = राउंड { $round } में { $name } की जीत!
match-all-trapped = कोई नहीं जीत सकता: सारी गोटियाँ फँस गई हैं।
match-too-long = { NUMBER($count) } चालों में भी कोई नहीं जीता, इसलिए खेल यहीं खत्म।

## Why a roll is refused

roll-impossible-total = पासों से { $roll } नहीं आ सकता; इनसे { $numbers } आता है
roll-impossible-face = पासे पर { $face } नहीं आ सकता; उस पर { $numbers } आता है
roll-dice-count = दिए गए पासों की गिनती { $given } है, पर इस खेल में { $expected } होनी चाहिए
roll-each-die = इस खेल में डबल आने पर एक और चाल मिलती है, इसलिए हर पासे का अंक बताओ, जैसे 3+4
roll-game-over = खेल खत्म हो चुका है; पिछली चाल वापस लो या फिर से शुरू करो
roll-no-question = इस चाल से गोटी किसी सवाल पर नहीं पहुँचती, इसलिए जवाब गलत नहीं हो सकता
roll-undecided = पिछली चाल का फ़ैसला बाकी है; फ़ैसला करो, या चाल वापस लो
roll-nothing-to-decide = अभी कोई फ़ैसला नहीं करना है

## Ways to change a game

edit-both = { $first }, और { $second }
edit-tape-snakes = { $count ->
    [one] { $squares } वाले साँप को टेप से ढक दो
   *[other] { $squares } वाले साँपों को टेप से ढक दो
}
edit-tape = { $squares } पर जो है उसे टेप से ढक दो
edit-two-dice = दो पासों से खेलो
edit-one-die = एक सादे पासे से खेलो
edit-spinner = 1 से { $sides } वाली चकरी से खेलो
edit-goal = { $square } को मंज़िल मानकर खेलो
edit-pass = ठीक मंज़िल पर पहुँचने की शर्त हटा दो
edit-bounce = आखिरी खाने से टकराकर पीछे लौटो
edit-no-bump = एक-दूसरे की गोटी काटना बंद करो
edit-any-roll = किसी भी अंक पर गोटी खुलने दो
edit-third = लगातार तीन लकी अंकों की छूट दो
edit-no-chain = एक चाल में एक ही साँप या सीढ़ी मानो
edit-no-quiz = गलत जवाब पर भी चाल बनी रहने दो
edit-other = इस नियम से खेलो: { $rule }
change-remove = { $jump } हटाओ
change-add = { $jump } जोड़ो
change-replace = { $old } की जगह { $new } लगाओ
change-move = { $end ->
    [head] { $from } से { $to } वाले साँप का मुँह { $square } पर ले जाओ
    [tail] { $from } से { $to } वाले साँप की पूँछ { $square } पर ले जाओ
    [foot] { $from } से { $to } वाली सीढ़ी का निचला सिरा { $square } पर ले जाओ
   *[top] { $from } से { $to } वाली सीढ़ी का ऊपरी सिरा { $square } पर ले जाओ
}
advice-end-wait = मंज़िल पार करने को भी जीत मानो, ताकि ठीक अंक का इंतज़ार न करना पड़े
advice-end-traps = मंज़िल पार करने को भी जीत मानो, ताकि उसके पास कोई गोटी न फँसे
advice-more-minutes = { $minutes } मिनट या उससे ज़्यादा रखो
advice-fewer-minutes = { $minutes } मिनट या उससे कम रखो
advice-more-squares = { $count } से ज़्यादा खाने रखो
advice-fewer-squares = { $count } से कम खाने रखो

## Slips in a board

slip-on-goal = खाना { $square } मंज़िल है, इसलिए वहाँ की छलाँग या निर्देश का कभी असर नहीं होगा
slip-answer-alone = खाना { $square } में जवाब तो है, पर सवाल वाला लेबल नहीं है
slip-label-like-action = खाना { $square } का लेबल निर्देश जैसा लगता है, पर लेबल से कुछ नहीं होता; खेल में लागू करना हो तो उसे खाने का निर्देश बनाओ

## What teachers write in a spreadsheet

read-square = खाना, ख़ाना, खाने, ख़ाने, खाना नंबर, ख़ाना नंबर, खाना नम्बर, ख़ाना नम्बर, खाना संख्या, ख़ाना संख्या, खाने का नंबर, ख़ाने का नंबर, वर्ग संख्या
read-number = क्रमांक, क्रम संख्या, नंबर
read-word = शब्द, सवाल, प्रश्न, लेबल
read-answer = जवाब, उत्तर, सही जवाब, सही उत्तर
read-option = विकल्प
read-action = निर्देश, आदेश, एक्शन, ऐक्शन
read-from = कहाँ से, कहां से, से, यहाँ से, यहां से, शुरू का खाना, शुरू का ख़ाना, शुरुआती खाना, शुरुआती ख़ाना
read-to = कहाँ तक, कहां तक, तक, यहाँ तक, यहां तक, कहाँ जाए, कहां जाए, कहाँ जाना है, कहां जाना है, कहाँ पहुँचे, कहां पहुंचे, कहाँ पहुंचे, कहां पहुँचे
read-type = प्रकार, किस्म, क़िस्म, टाइप
read-snake = साँप, सांप, साँपों, सांपों, सर्प
read-ladder = सीढ़ी, सीढी, सीढ़ियाँ, सीढ़ियां, सीढियाँ, सीढियां, सीढ़ियों, सीढियों
read-do-forward = आगे, आगे की ओर, आगे की तरफ़, आगे की तरफ
read-do-back = पीछे, वापस, वापिस, वापस पीछे, वापिस पीछे, पीछे की ओर, पीछे की तरफ़, पीछे की तरफ
read-do-start = शुरू, शुरु, शुरुआत, शुरूआत, आरंभ, आरम्भ, प्रारंभ, प्रारम्भ, स्टार्ट, शुरू से, शुरु से, शुरुआत से, शुरूआत से, शुरू वाले, शुरू के
read-do-again = फिर, फ़िर, फिर से, फ़िर से, दोबारा, दुबारा, दोबारा से, दुबारा से, पुनः, एक और, एक बार और, एक बार फिर, एक बार फिर से, एक बारी और, एक चाल और
read-do-miss = छोड़ो, छोडो, छोड़ें, छोडें, छोड़े, छोडे, छोड़िए, छोडिए, छोड़िये, छोडिये, छोड़ना, छोडना, छोड़ दो, छोड दो, छोड़ दें, छोड दें, छोड़ दीजिए, छोड दीजिए, छूटी, छूटेगी, रुको, रुकें, रुकिए, रुकिये, रुकना, रुक, गँवाओ, गंवाओ, गँवाएँ, गंवाएं, इंतज़ार, इंतजार
read-do-turn = बारी, बारियाँ, बारियां, बारियों, चाल, चालें, चालों, बार, दाँव, दांव, मौका, मौक़ा, मौके, मौक़े
read-do-die = पासा, पासे, पाँसा, पांसा
read-do-square = खाना, ख़ाना, खाने, ख़ाने, खानों, ख़ानों, घर, घरों, कदम, क़दम, स्थान
read-do-to = पर, पे, तक, में, को, नंबर, नम्बर
read-do-nothing = जाओ, जाएँ, जाएं, जायें, जाइए, जाइये, जाना, चलो, चलें, चले, चलिए, चलिये, चलना, चलाओ, बढ़ो, बढो, बढ़ें, बढें, बढ़े, बढे, बढ़िए, बढिए, बढ़िये, बढिये, बढ़ना, बढना, बढ़, बढ, बढ़ाओ, बढाओ, हटो, हटें, हटिए, हटना, हट, लौटो, लौटें, लौटिए, लौटना, लौट, आओ, आएँ, आएं, आइए, फेंको, फेंकें, फेंकिए, फेंकिये, फेंकना, फेको, डालो, डालें, डालिए, घुमाओ, घुमाएँ, घुमाएं, खेलो, खेलें, खेलिए, करो, करें, कीजिए, लो, लें, ले, लीजिए, चकरी, गोटी, तुम, आप, अपनी, अपना, अपने, तुम्हारी, आपकी, अगली, अब, कृपया, के लिए
read-numbers = एक, दो, तीन, चार, पाँच/पांच, छह/छः/छ/छे/छै, सात, आठ, नौ, दस

## The game in a terminal

play-goal = जो पहले { $square } पर पहुँचे, जीत उसी की।
play-signs = ▲ सीढ़ी है और ▼ साँप; साथ में लिखा है कि वे किस खाने पर ले जाते हैं।
play-bot = बॉट { $number }
play-not-real-dice = पासे अपने आप फेंके जाते हैं; अपने अंक खुद लिखने हों तो --real-dice लगाओ।
play-estimates = ~ वाली संभावनाएँ नकली खेलों से लगाए गए अनुमान हैं।
play-nothing-to-undo = वापस लेने के लिए कोई चाल नहीं है।
play-undone = { $square ->
    [0] { $roll } वाली चाल वापस ली। { $name } की गोटी फिर “शुरू” पर है।
   *[other] { $roll } वाली चाल वापस ली। { $name } की गोटी फिर { $square } पर है।
}
play-type-roll = हर बार आया अंक लिखो और Enter दबाओ।
play-type-each = हर पासे का अंक लिखो, जैसे { $example }, और Enter दबाओ।
play-type-total = जोड़ लिखो, या हर पासे का अंक, जैसे { $example }, और Enter दबाओ।
play-unfinished = खेल अधूरा है।
play-saved =
    खेल अधूरा है, और यहाँ सहेजा गया है: { $path }
    आगे खेलने के लिए यह चलाओ: ladders play --resume
play-commands = चाल वापस लेने के लिए u, सबके खाने देखने के लिए s, नियमों के लिए ?, या बंद करने के लिए q लिखो।
play-question = सवाल: { $words }
play-answer = जवाब: { $words }
play-no-answer = बोर्ड में इसका जवाब नहीं दिया है।
play-unmoved = कोई गोटी नहीं चली।
play-refused = कोई गोटी नहीं चली: { $why }।
play-not-a-roll = { $entry } पासे का अंक नहीं है
play-not-a-command = `{ $entry }` न पासे का अंक है, न कोई कमांड।
play-not-a-verdict = `{ $entry }` न y है, न n।
track-undone = { $roll } वाली चाल वापस ली गई
track-again = इससे एक और चाल मिलती है
track-bumped = गोटी कटी: { $place }
track-put-back = गोटी वापस रखी: { $place }
track-nothing-to-undo = वापस लेने के लिए कोई चाल नहीं है
track-not-a-roll = `{ $entry }` पासे का अंक नहीं है; कोई अंक या 3+4 जैसे पासे लिखो, चाल वापस लेने के लिए u, या बाहर जाने के लिए q
track-no-quiz = `{ $entry }` का मतलब गलत जवाब है, पर इस खेल में सवाल नहीं हैं; x हटाओ, या --quiz 0.8 लगाओ
track-no-question-yet = अभी कोई सवाल नहीं पूछा गया; x उस चाल पर लगाओ जिससे गोटी सवाल पर पहुँचती है
play-ask-verdict = क्या { $name } का जवाब सही है?
play-ask-roll = { $square ->
    [0] { $name } की बारी, “शुरू” से:
   *[other] { $name } की बारी, { $square } से:
}
play-how-to-judge = जवाब बोलो, फिर सही हो तो y और गलत हो तो n लिखो।
play-how-to-see = जवाब देखने के लिए a लिखो।
play-how-to-roll = पासा फेंकने के लिए Enter दबाओ।
play-chances = जीत की संभावना: { $chances }।
play-estimated-chances = जीत की अनुमानित संभावना: { $chances }।
play-round = राउंड { $number }
play-wins = { $name } की जीत!
play-nobody-wins = कोई नहीं जीता
play-paused = खेल रुका है
play-moves = { $name } की चाल
play-to-answer = { $name } से सवाल
play-again = { $name } फिर से!
play-to-roll = { $name } की बारी
play-dice = पासे:
play-too-small = विंडो बहुत छोटी है।
play-make-larger = इसे बड़ा करो (80x24 काफ़ी है), या q दबाकर --plain से चलाओ।
play-waits = खेल रुका हुआ है।
key-space = स्पेस
key-new = नया खेल
key-go-on = जारी
key-pause = रोको
key-right = सही
key-wrong = गलत
key-roll = फेंको
key-undo = वापस
key-slower = धीमा
key-faster = तेज़
key-help = मदद
key-quit = बंद
key-answer = जवाब दिखाओ
help-keys = बटन
help-rules = नियम
help-back = लौटने के लिए कोई भी बटन
help-more = ↑↓ से और देखो, बाकी बटनों से लौटो
help-pause = खेल रोको, या जारी रखो।
help-roll = पासा फेंको, या बॉट से जल्दी करवाओ। Enter भी यही करता है।
help-verdict = बताओ कि तुम्हारा जवाब सही था या गलत।
help-answer = बोर्ड में जवाब दिया हो तो उसे देखो।
help-undo = किसी इंसान की चली पिछली चाल वापस लो। पासे दोबारा फेंकने पर वही अंक आएगा।
help-pace = खेल तेज़ या धीमा करो। बॉट अभी { $seconds } सेकंड रुकते हैं।
help-scroll = बोर्ड विंडो से बड़ा हो तो उसे खिसकाकर देखो।
help-quit = बंद करो। अधूरा खेल `ladders play --resume` के लिए सहेज लिया जाता है।
help-trapped = × वाले खिलाड़ी की गोटी फँस गई है, और वहाँ से मंज़िल तक नहीं पहुँच सकती।
help-waiting = ‖ वाले खिलाड़ी को अभी बारी छोड़नी है।

## The web page: why an edit is refused

fault-squares = बोर्ड में 2 से { $most } तक खाने होते हैं, { $count } नहीं
fault-columns = एक पंक्ति में 1 से { NUMBER($most) } तक खाने होते हैं
fault-jump-off-board = { $jump } का एक सिरा बोर्ड से बाहर है; दोनों सिरे 1 से { $last } के भीतर रखो
fault-jump-from-goal = { $jump } की शुरुआत आखिरी खाने पर है, जहाँ खेल खत्म हो जाता है
fault-conflict = { $one } और { $other }, दोनों की शुरुआत खाना { $square } पर होगी; पहले एक को हटाओ
fault-cycle = { $squares } के साँप और सीढ़ियाँ गोटी को हमेशा घुमाते रहेंगे; इनमें से एक को हटाओ
fault-label-off-board = एक लेबल खाना { $square } पर है, जो बोर्ड से बाहर है; लेबल 1 से { $last } के भीतर रखो
fault-start = शुरू का खाना जीत के खाने, यानी { $goal } से पहले होना चाहिए
fault-goal = जीत का खाना { $first } से { $last } तक में होना चाहिए
fault-entry = “{ page-entry }” में { $start } के बाद और { $goal } से पहले का खाना होना चाहिए
fault-entry-alone = पहले “{ page-enter }” भरो
fault-no-again = “{ page-again-rolls }” में से कोई भी इन पासों पर कभी नहीं आता
fault-no-entry = “{ page-enter }” में से कोई भी इन पासों पर कभी नहीं आता
fault-action-on-jump = खाना { $square } पर “{ $action }” और { $jump }, दोनों नहीं हो सकते; पहले एक को हटाओ
fault-action-off-board = खाना { $square } का “{ $action }” बोर्ड से बाहर है या बाहर ले जाता है; 1 से { $last } के भीतर रखो
fault-action-on-goal = खाना { $square } आखिरी है और वहाँ खेल खत्म होता है, इसलिए उस पर निर्देश नहीं हो सकता
fault-action-count = निर्देश में कम से कम 1 खाना चलना होता है, या 1 से 9 बारियाँ छोड़नी होती हैं
fault-weights = { $count ->
    [one] “{ page-weights }” में { $count } संख्या है, पर पासे की { $faces } सतहें हैं; हर सतह के लिए एक संख्या दो, या इसे खाली करो
   *[other] “{ page-weights }” में { $count } संख्याएँ हैं, पर पासे की { $faces } सतहें हैं; हर सतह के लिए एक संख्या दो, या इसे खाली करो
}
fault-bounce = { $roll } आने पर गोटी टकराकर लौटते हुए { $count } खानों के बोर्ड से बाहर जा सकती है; छोटे पासे लो, या “{ page-overshoot }” बदलो
fault-endless-turn = इन पासों से हर बार एक और चाल मिलती रहेगी; “{ page-again }” या पासे बदलो
fault-doubles = “{ page-again-doubles }” के लिए कम से कम दो पासे चाहिए; पासे या “{ page-again }” बदलो
fault-impossible-entry = “{ page-enter }” में { $roll } है, जो इन पासों पर कभी नहीं आता
fault-impossible-again = “{ page-again-rolls }” में { $roll } है, जो इन पासों पर कभी नहीं आता
fault-no-questions = किसी खाने में ऐसे शब्द नहीं हैं जो सवाल बन सकें, इसलिए कुछ नहीं पूछा जाएगा
fault-list-too-long = { $problem }; कुछ हटाओ, या “{ page-name-and-size }” में बोर्ड बड़ा करो
fault-no-design = कोई बोर्ड नहीं मिला; { $advice }
fault-other-order = मिनट बदलकर देखो, या किसी भी आकार का नया बोर्ड आज़माओ
fault-either = { $advice }, या { $other }
fault-tape = { $advice }, या “{ page-adjust-this-one }” चुनो, जिससे छलाँगें खिसक और जुड़ भी सकती हैं
fault-endless-bumps = हो सकता है गोटियाँ हमेशा एक-दूसरे को काटती रहें; वह नियम बंद करो, या पासे बदलो

## The web page

page-language-offline = उस भाषा के लिए पहली बार इंटरनेट चाहिए; इंटरनेट से जुड़ो और उसे फिर से चुनो
page-language = भाषा
page-tab-play = खेलो
page-tab-make = बनाओ
page-tab-explore = परखो
page-tab-saved = सहेजे हुए
page-short-of-memory = इस डिवाइस पर काम पूरा नहीं हो सका; शायद मेमोरी कम है
page-about = { $count ->
    [one] { $count } खिलाड़ी के लिए लगभग { $time }
   *[other] { $count } खिलाड़ियों के लिए लगभग { $time }
}
page-about-estimated = { page-about } (अनुमान)
page-jump-ends = { $from } से { $to }
page-likeliest = { $players ->
    [1] बारियों की संभावना सबसे ज़्यादा
   *[other] राउंड की संभावना सबसे ज़्यादा
}
page-half-the-time = { $limit }, आधे खेलों में
page-99-in-100 = { $limit }, 100 में से 99 बार
page-roll-doubles-to = डबल से { $roll } लाओ, खाना { $square } पर पहुँचो
page-roll-to = { $roll } लाओ, खाना { $square } पर पहुँचो
page-after-turns = { $count ->
    [one] { $count } बारी के बाद
   *[other] { NUMBER($count) } बारियों के बाद
}
page-shorter-name = { $title }, छोटा रूप
page-shorter-intro = { $count ->
    [one] { $count } खिलाड़ी का औसत खेल, अगर तुम…
   *[other] { $count } खिलाड़ियों का औसत खेल, अगर तुम…
}
page-play-it-so = ऐसे खेलो
page-show-all-ways = सभी { $count } तरीके दिखाओ
page-million = 10 लाख
page-billion = 1 अरब
page-give-or-take = नकली खेलों से, { $error } कम या ज़्यादा
page-exact-average = { $players ->
    [1] सटीक औसत, बारियों में
   *[other] सटीक औसत, राउंड में
}
page-longest-game = { $players ->
    [1] बारियाँ, सबसे लंबे खेल में
   *[other] राउंड, सबसे लंबे खेल में
}
page-games-played = { $count ->
    [one] { $games } खेल खेला गया।
   *[other] { $games } खेल खेले गए।
}
page-seats-won = बारी के क्रम से जीत का हिस्सा: { $shares }।
page-go-forward = आगे बढ़ो
page-go-back = पीछे जाओ
page-remove-action = खाना { $square } का निर्देश हटाओ
page-added-jump = जोड़ दिया: { $jump }।
page-remove-jump = { $jump } हटाओ
page-whole-number = “{ $field }” में पूर्ण संख्या लिखो
page-fewer-players = खिलाड़ी घटाओ
page-more-players = खिलाड़ी बढ़ाओ
page-opened = फ़ाइल { $file } खुल गई।
page-from = कहाँ से
page-to = कहाँ तक
page-not-opened = फ़ाइल { $file } नहीं खुल सकी।
page-title-change-board = { $title }: बोर्ड बदलो
page-minutes-refused = मिनट के लिए 0 से बड़ी संख्या लिखो, जैसे 10 या 7.5
page-count-squares = { $count ->
    [one] { $count } खाना
   *[other] { NUMBER($count) } खाने
}
page-designed-name = { $players } के लिए { $time }
page-nearest = सबसे करीब यही मिला।
page-how-to-edit = साँप या सीढ़ी जोड़ने के लिए दो खाने छुओ, शब्द या निर्देश के लिए एक। किसी सिरे को खिसकाना हो तो उसे खींचो।
page-undo-brings-back = वापस लाने के लिए “{ page-undo }” दबाओ।
page-removed-jump = हटा दिया: { $jump }।
page-square-has = खाना { $square }: { $feature }।
page-square-number = खाना { $square }
page-enter-leads = Enter दबाने पर { $square } की छलाँग यहाँ आएगी।
page-enter-starts = Enter दबाने पर यहाँ से छलाँग शुरू होगी।
page-tap-where = जहाँ पहुँचाना है वह खाना छुओ, या शब्द या निर्देश के लिए पेंसिल छुओ।
page-moved-jump = अब यह { $jump } है।
page-words-or-action = खाना { $square } के शब्द या निर्देश
page-removed-action = खाना { $square } का निर्देश “{ $words }” हटा दिया।
page-replaced-action = खाना { $square } का निर्देश “{ $words }” बदल दिया।
page-removed-label = खाना { $square } का लेबल “{ $words }” हटा दिया।
page-replaced-label = खाना { $square } का लेबल “{ $words }” बदल दिया।
page-removed-answer = खाना { $square } का जवाब “{ $words }” हटा दिया।
page-replaced-answer = खाना { $square } का जवाब “{ $words }” बदल दिया।
page-count-labels = { NUMBER($count) } लेबल
page-count-answers = { NUMBER($count) } जवाब
page-two-squares = साँप या सीढ़ी के लिए दो अलग खाने चाहिए
page-replaced-jump = { $old } की जगह अब { $new } है।
page-removed = हटा दिया: { $what }।
page-time-or-fewer = { $players ->
    [1] बारियाँ ({ $time }) या कम
   *[other] राउंड ({ $time }) या कम
}
page-or-fewer = { $players ->
    [1] बारियाँ या कम
   *[other] राउंड या कम
}
page-average-for = { $count ->
    [one] औसतन, { $count } खिलाड़ी के लिए
   *[other] औसतन, { $count } खिलाड़ियों के लिए
}
page-average-alone = बारियाँ औसतन, अकेले खेलने पर
page-9-in-10 = { $limit }, 10 में से 9 बार
page-seconds-a-turn = समय के हिसाब में हर बारी के { $count } सेकंड माने गए हैं।
page-my-name = मेरा बोर्ड: { $title }
page-deleted-board = बोर्ड “{ $title }” मिटा दिया।
page-copy-name = { $title } की कॉपी
page-replaced-picture = “{ $word }” का चित्र बदल दिया।
page-removed-picture = “{ $word }” का चित्र हटा दिया।
page-no-such-word = { $files } के नाम का कोई शब्द इस बोर्ड में नहीं है।
page-added-pictures = { $count ->
    [one] { $count } चित्र जोड़ा।
   *[other] { $count } चित्र जोड़े।
}
page-remove-picture = { $word } का चित्र हटाओ
page-add-picture = { $word } का चित्र जोड़ो
page-picture-too-large = फ़ाइल “{ $file }” बहुत बड़ी है; इसे घटाकर { $most } MB या उससे कम करो
page-picture-damaged = फ़ाइल “{ $file }” खराब है, या चित्र नहीं है; इसे फिर से PNG या JPEG में सहेजो
page-cannot-scale = यह ब्राउज़र चित्रों का आकार नहीं बदल सकता
page-pictures-not-saved = इस ब्राउज़र की स्टोरेज बंद है या भर गई है, इसलिए चित्र पेज खुला रहने तक ही रहेंगे।
page-overshoot = अंक आखिरी खाने के पार ले जाए तो
page-again = फिर से फेंको
page-again-rolls = एक और चाल वाले अंक
page-again-doubles = डबल आने पर
page-third = लगातार तीन बार ऐसा हो तो
page-enter = गोटी खोलने वाले अंक
page-entry = खुलने पर गोटी कहाँ जाए
page-weights = सतहों का वज़न
page-bump = किसी की गोटी पर बारी खत्म हो तो वह कटकर “शुरू” पर जाए
page-quiz = क्विज़: गलत जवाब पर चाल वापस
page-chain = एक साँप या सीढ़ी के बाद दूसरा भी लागू हो
page-name-and-size = नाम और आकार
page-adjust-this-one = इसी को बदलो
page-spinner = चकरी, 1 से { $sides }
page-count-changes = { $count } बदलाव
page-rule-in-brief = { $rule }: { $value }
page-right-answers = 100 में से सही जवाब, कंप्यूटरों और आँकड़ों के लिए
page-1-to-100 = 1 से 100 तक की कोई संख्या लिखो
page-reach-or-pass = जो पहले { $goal } पर पहुँचे या उसे पार करे, जीत उसी की।
page-hit-exactly = ठीक खाना { $goal } पर ही पहुँचना होगा। “जो पहले { $goal } तक पहुँचे” वाले खेल के लिए ऊपर “{ page-win-anyway }” चुनो।
page-dice-hint = 2d8, या 1,2,5
page-no-empty-square = किसी खाली खाने में सवाल नहीं आ सकता; खाने का नंबर लिखो
page-type-words = खाने के शब्द या सवाल लिखो
page-square-says = खाना { $square } में लिखा है “{ $words }”।
page-paste-words = शब्द पेस्ट करो या लिखो, हर लाइन में एक
page-sample-words = गाय, मुर्गी
page-answer = जवाब:
page-remove-label = खाना { $square } का लेबल हटाओ
page-ready = बिना इंटरनेट खेलने के लिए तैयार
page-so-far = अब तक { $count }
page-estimated = ≈ वाली संभावनाएँ बहुत सारे खेल खेलकर लगाए गए अनुमान हैं।
page-rolled = { $roll } आया
page-is-rolling = { $name } का पासा घूम रहा है…
page-roll-for = { $name } का पासा फेंको
page-game-on = { $title } पर खेल
page-question-for = { $players ->
    [1] तुम्हारे लिए सवाल
   *[other] { $name } के लिए सवाल
}
page-roll-number = चाल { $number }।
page-first-to = जो पहले खाना { $square } पर पहुँचे, जीत उसी की।
page-game-took = { $count ->
    [one] खेल { $count } चाल में पूरा हुआ।
   *[other] खेल { NUMBER($count) } चालों में पूरा हुआ।
}
page-turn-of = अब { $name } की बारी है।
page-goes-first = पहली बारी { $name } की
page-you-start = { $square ->
    [0] तुम्हारी शुरुआत बोर्ड के बाहर से होगी
   *[other] तुम्हारी शुरुआत खाना { $square } से होगी
}
page-dice-so-far = अब तक { $dice }।
page-which-die = { $players ->
    [1] { $dice } में से पासा { $number }?
   *[other] { $name } का पासा { $number } ({ $dice } में से)?
}
page-what-roll = { $players ->
    [1] तुम्हारा कितना आया?
   *[other] { $name } का कितना आया?
}
page-type-on = { $digits }… आगे लिखो, या Enter दबाओ।
page-removed-player = { $name } को हटा दिया।
page-name-of-player = खिलाड़ी { $number } का नाम
page-is-computer = खिलाड़ी { $number } कंप्यूटर है
page-remove-player = खिलाड़ी { $number } को हटाओ
page-must-miss = { $count ->
    [one] { $count } बारी छोड़नी है
   *[other] { $count } बारियाँ छोड़नी हैं
}
page-on-square-number = { $square ->
    [0] शुरू
   *[other] { $square } पर
}
page-to-win = मौका
page-nobody-wins = किसी के भी न जीतने की संभावना { $chance } है।
page-house-rules-absent = तुम्हारे अपने नियम इस बोर्ड पर लागू नहीं हैं।
page-designed-for = { $count ->
    [one] यह { $count } खिलाड़ी के लिए बना था।
   *[other] यह { $count } खिलाड़ियों के लिए बना था।
}
page-seat = खिलाड़ी { $count }
page-there-are = ये मौजूद हैं: { $names }।
page-standing = { $square ->
    [0] { $name } “शुरू” पर
   *[other] { $name } { $square } पर
}
page-count-rolls = { $count ->
    [one] { $count } चाल
   *[other] { NUMBER($count) } चालें
}
page-delete-game = { $title } वाला खेल मिटाओ
page-deleted-game = { $players } का { $title } वाला खेल मिटा दिया।
page-bring-back-game = { $title } वाला खेल वापस लाओ
page-bring-back-board = बोर्ड { $title } वापस लाओ
page-bin-days = खेल और बोर्ड यहाँ { $count } दिन तक रहते हैं।
page-delete-items = { $count ->
    [one] { $count } चीज़ मिटाओ
   *[other] { $count } चीज़ें मिटाओ
}
page-delete-named-board = बोर्ड “{ $title }” मिटाओ
page-safari-clears = 7 दिन Safari चलाओ और इस पेज पर न आओ, तो वह इसके बोर्ड और खेल मिटा देता है। इन्हें बचाने के लिए पहले Ladders को होम स्क्रीन या डॉक में जोड़ो, या हर बोर्ड को फ़ाइल में सहेजो।
page-not-saved = इस ब्राउज़र की स्टोरेज बंद है या भर गई है। खेल चलता रहेगा, पर नया कुछ सहेजा नहीं जाएगा।
page-saved-by-newer = { $kind ->
    [game] एक खेल Ladders के नए वर्ज़न में सहेजा गया था। उसे खोलने के लिए अपडेट करो।
   *[other] किसी बोर्ड या सेटिंग को Ladders के नए वर्ज़न में सहेजा गया था। उसे खोलने के लिए अपडेट करो।
}
page-saved-damaged = { $kind ->
    [game] एक सहेजा हुआ खेल खराब हो गया है। उसे वैसे ही रहने दिया गया है।
   *[other] किसी सहेजे हुए बोर्ड या सेटिंग में खराबी है। उसे वैसे ही रहने दिया गया है।
}
page-about-mini = नन्हे बच्चों के लिए छोटा खेल
page-about-empty = न साँप, न सीढ़ी: अपना बोर्ड खुद बनाओ
page-classic = पारंपरिक
page-empty = खाली
page-cleared = { $count ->
    [one] { $title } पर { $count } चाल मिटा दी।
   *[other] { $title } पर { NUMBER($count) } चालें मिटा दीं।
}
page-chart-unit = { $players ->
    [1] बारियाँ
   *[other] राउंड, { $players } खिलाड़ियों के साथ
}
page-chart-average = औसत { $mean }
page-chart-simulated = नकली खेल
page-chart-exact = सटीक
page-show-more = और दिखाओ ({ NUMBER($count) } बाकी)
page-sheet = पन्ना { $number }
page-sheets-and-changes = { $count ->
    [one] { $count } पन्ना, और बदलावों की सूची
   *[other] { $count } पन्ने, और बदलावों की सूची
}
page-count-sheets = { $count ->
    [one] { $count } पन्ना
   *[other] { $count } पन्ने
}
page-poster = { $count } पन्नों का पोस्टर
page-add-kit-and-key = नियम, गोटियाँ, पासे और उत्तरमाला भी जोड़ो
page-add-kit = नियम, गोटियाँ और पासे भी जोड़ो
page-that-board-is-not = वह बोर्ड इस डिवाइस पर सहेजा नहीं गया है
page-that-game-is-not = वह खेल इस डिवाइस पर सहेजा नहीं गया है
page-this-link-cannot-be = यह लिंक नहीं खुल सकता
page-something-went-wrong = कुछ गड़बड़ हो गई
page-ladders-new-game = Ladders: नया खेल
page-main = मुख्य
page-to-send-a-board = किसी को बोर्ड भेजना हो तो “{ page-tab-make }” में “{ page-share }” दबाओ।
page-it-may-have-been = शायद यह अधूरा रह गया है।
page-trying-the-board-without = एक-एक को हटाकर बोर्ड परखा जा रहा है
page-the-turns-that-each = हर एक से अकेले खिलाड़ी के खेल में औसतन कितनी बारियाँ बढ़ती हैं।
page-solving-the-game = खेल का हिसाब लग रहा है
page-what-each-jump-does = हर छलाँग का असर
page-the-luckiest-game = सबसे अच्छी किस्मत वाला खेल
page-searching = खोज जारी है
page-does-going-first-help = क्या पहले चलने से फ़ायदा है?
page-no-rolls-lead-to = किसी भी चाल से जीत के खाने तक नहीं पहुँचा जा सकता।
page-busiest-squares = सबसे व्यस्त खाने
page-turns-to-go = बाकी बारियाँ
page-chance-of-a-stop = रुकने की संभावना
page-turn-by-turn = हर बारी का हाल
page-shade-by = रंग का आधार
page-square-by-square = हर खाने का हाल
page-trying-each-way = हर तरीका परखा जा रहा है
page-show-fewer = कम दिखाओ
page-make-it-shorter = खेल छोटा करो
page-no-simple-change-makes = किसी आसान बदलाव से यह खेल छोटा नहीं होता।
page-games = खेल
page-or-any-number = या कोई भी संख्या
page-playing = खेल जारी हैं
page-try-it-by-chance = किस्मत से आज़माओ
page-play-many-games-and = बहुत सारे खेल खेलो, और देखो कि नतीजे ऊपर के आँकड़ों के कितने करीब आते हैं।
page-simulate = आज़माओ
page-turns = बारियाँ
page-steps = कदम
page-action = निर्देश
page-on-square = किस खाने पर
page-add-action = निर्देश जोड़ो
page-add-jump = छलाँग जोड़ो
page-remove-all = सब हटाओ
page-squares = खाने
page-name = नाम
page-squares-in-a-row = एक पंक्ति में खाने
page-add = जोड़ो
page-choose-a-board = बोर्ड चुनो
page-open-a-board-file = बोर्ड की फ़ाइल खोलो
page-paste-cells = सेल पेस्ट करो
page-pasted-board = पेस्ट किया बोर्ड
page-cells-from-a-spreadsheet = स्प्रेडशीट के सेल, उनके शीर्षकों के साथ
page-make-the-board = बोर्ड बनाओ
page-your-boards = तुम्हारे बोर्ड
page-built-in = बने-बनाए
page-changes-to-the-original = मूल बोर्ड में बदलाव
page-a-new-board = नया बोर्ड
page-only-tape-over-snakes = सिर्फ़ साँपों को टेप से ढको
page-design-a-board = बोर्ड डिज़ाइन करो
page-starting-point = शुरुआत किससे
page-minutes-at-most = मिनट, ज़्यादा से ज़्यादा
page-minutes = मिनट
page-players = खिलाड़ी
page-any-size = कोई भी आकार
page-design-another = एक और बनाओ
page-design-it = डिज़ाइन करो
page-no-other-way-was = कोई और तरीका नहीं मिला। सबसे करीब यही है।
page-use-this-board = यही बोर्ड लो
page-it-needs-no-change = इसमें बदलाव की ज़रूरत नहीं है।
page-exact-figures = सटीक आँकड़े।
page-working-it-out = हिसाब लग रहा है…
page-a-round-is-one = एक राउंड यानी हर खिलाड़ी की एक बारी।
page-game-length = खेल की लंबाई
page-these-games-are-too = ये खेल इतने लंबे हैं कि चार्ट नहीं बन सकता।
page-my-board = मेरा बोर्ड
page-undo = वापस लो
page-redo = फिर करो
page-working-out-the-length = लंबाई का हिसाब लग रहा है
page-play-it = खेलो
page-design = डिज़ाइन
page-share = शेयर करो
page-save-file = फ़ाइल सहेजो
page-print = छापो
page-snakes-and-ladders = साँप और सीढ़ियाँ
page-words-and-questions = शब्द और सवाल
page-action-squares = निर्देश वाले खाने
page-pictures-for-printing = छापने के लिए चित्र
page-house-rules = अपने नियम
page-blank-board = खाली बोर्ड
page-make-a-copy = कॉपी बनाओ
page-delete-board = बोर्ड मिटाओ
page-add-pictures-by-name = नाम से चित्र जोड़ो
page-give-the-squares-some = पहले खानों में कुछ शब्द लिखो।
page-a-picture-is-printed = इस डिवाइस के हर बोर्ड में चित्र अपने शब्द के ऊपर छपता है। कई चित्र एक साथ जोड़ने हों तो फ़ाइलों के नाम शब्दों पर रखो, जैसे गाय.png।
page-print-this-board = यह बोर्ड छापो
page-laying-out-the-sheets = पन्ने तैयार हो रहे हैं
page-paper = कागज़
page-language-of-the-sheets = पन्नों की भाषा
page-size-of-the-board = बोर्ड का आकार
page-one-sheet = एक पन्ना
page-where-the-questions-go = सवाल कहाँ छपें
page-on-the-board = बोर्ड पर
page-on-cards-with-an = कार्डों पर, उत्तरमाला के साथ
page-on-cards-with-answers = कार्डों पर, जवाब पीछे की ओर
page-a-line-for-the = बच्चे के नाम के लिए लाइन
page-pictures-only-without-their = सिर्फ़ चित्र, बिना शब्दों के
page-outlines-only-to-colour = सिर्फ़ रेखाएँ, रंग भरने के लिए
page-a-class-set-each = पूरी कक्षा का सेट: हर कॉपी में शब्द दोहराकर अलग क्रम में
page-copies = कॉपियाँ
page-your-own-lines-after = नियमों के बाद तुम्हारी अपनी लाइनें
page-use-the-word-in = शब्द से एक वाक्य बनाओ।
page-print-or-save-as = छापो या PDF सहेजो
page-one-die = एक पासा
page-two-dice = दो पासे
page-three-dice = तीन पासे
page-stay-where-you-are = वहीं रहो
page-win-anyway = फिर भी जीत
page-bounce-back = टकराकर लौटो
page-never = कभी नहीं
page-after-the-highest-roll = सबसे बड़ा अंक आने पर
page-after-certain-rolls = कुछ खास अंक आने पर
page-keep-rolling = फेंकना जारी रखो
page-move-then-stop = चलो, फिर रुको
page-lose-the-whole-turn = पूरी बारी रद्द
page-go-back-to-the = “शुरू” पर लौटो
page-standard = सामान्य
page-dice = पासे
page-start-square = शुरू का खाना
page-winning-square = जीत का खाना
page-standard-rules-one-die = सामान्य नियम: एक पासा, और जीतने के लिए ठीक उतना ही अंक।
page-off-the-board = बोर्ड के बाहर
page-any-roll = कोई भी अंक
page-as-rolled = जितना आए
page-other-dice = दूसरे पासे
page-this-browser-cannot-make = यह ब्राउज़र लिंक नहीं बना सकता। फ़ाइल सहेजो।
page-copied = कॉपी हो गया।
page-this-browser-does-not = यह ब्राउज़र ऐसा नहीं करने देता। लिंक चुनकर खुद कॉपी करो।
page-share-this-board = यह बोर्ड शेयर करो
page-link = लिंक
page-copy-link = लिंक कॉपी करो
page-send = भेजो
page-the-link-holds-the = पूरा बोर्ड और उसके नियम लिंक में ही हैं। कुछ भी अपलोड नहीं होता।
page-keep-and-edit = रखो और बदलो
page-a-board-shared-with = तुम्हें भेजा गया बोर्ड
page-none = कोई नहीं
page-words = शब्द
page-answer-if-it-is = जवाब, अगर यह सवाल है
page-save = सहेजो
page-board-editor-arrow-keys = बोर्ड एडिटर। तीर वाले बटनों से चलो, Enter से खाना चुनो, Delete से उसकी छलाँग हटाओ।
page-square = खाना
page-add-label = लेबल जोड़ो
page-enter-saves-and-moves = Enter दबाकर सहेजो और अगले खाने पर जाओ।
page-where-the-words-go = शब्द कहाँ जाएँ
page-repeat-and-shuffle = दोहराओ और फेंटो
page-in-order = क्रम से
page-how-to-give-the = शब्द कैसे भरें
page-one-by-one = एक-एक करके
page-paste-a-list = सूची पेस्ट करो
page-remove-all-words = सारे शब्द हटाओ
page-a-word-on-each = हर लाइन में एक शब्द, या सवाल-जवाब वाले सेल
page-fill-the-board = बोर्ड भरो
page-install-ladders = Ladders इंस्टॉल करो
page-a-new-version-of = Ladders का नया वर्ज़न तैयार है।
page-update = अपडेट करो
page-new-game = नया खेल
page-start-over = शुरू से खेलो
page-we-roll-real-dice = हम असली पासे फेंकेंगे
page-zoom-in-on-the = बोर्ड बड़ा करके देखो
page-how-to-play = कैसे खेलें
page-latest-rolls = पिछली चालें
page-explore-this-board = यह बोर्ड परखो
page-roll = पासा फेंको
page-game-menu = खेल का मेन्यू
page-play-again = फिर खेलो
page-move = चलो
page-add-player = खिलाड़ी जोड़ो
page-add-computer = कंप्यूटर जोड़ो
page-who-is-playing = कौन-कौन खेलेगा?
page-show-answer = जवाब दिखाओ
page-right = सही
page-wrong = गलत
page-use-them = लागू करो
page-forget-them = भूल जाओ
page-change-board = बोर्ड बदलो
page-design-one = डिज़ाइन करो
page-how-to-roll = पासा कैसे फेंकें
page-roll-on-screen = स्क्रीन पर फेंको
page-we-have-real-dice = हमारे पास असली पासे हैं
page-start-game = खेल शुरू करो
page-snakes-and-ladders-anywhere = साँप-सीढ़ी, कहीं भी
page-your-rules-real-dice = नियम तुम्हारे, असली पासे हों या न हों, और हर चाल सहेजी हुई।
page-this-link-names-no = इस लिंक में किसी बने-बनाए बोर्ड का नाम नहीं है
page-carry-on = आगे खेलो
page-delete-them-for-good = हमेशा के लिए मिटाओ
page-delete-for-good = हमेशा के लिए मिटा दें?
page-finished = पूरे हो चुके
page-all-saved-games = सभी सहेजे हुए खेल
page-recently-deleted = हाल में मिटाए गए
page-nothing-under-recently-deleted = इसके बाद “{ page-recently-deleted }” में से कुछ भी वापस नहीं आ सकेगा।
page-saved-on-this-device = इस डिवाइस पर सहेजे हुए
page-a-game-is-saved = हर खेल पहली चाल से ही यहाँ सहेजा जाता है।
page-licences = लाइसेंस
page-untitled-board = बिना नाम का बोर्ड
page-delete-it = मिटा दो
page-it-was-made-by = यह Ladders के नए वर्ज़न में बना है। इसे खोलने के लिए यह पेज अपडेट करो।
page-it-is-damaged-or = यह खराब है, या अधूरा रह गया है। इसे दोबारा भेजने को कहो।
page-zoom-in = बड़ा करो
page-board = बोर्ड
page-drawing-the-board = बोर्ड बन रहा है
page-your-own-games-and = तुम्हारे अपने खेल और बोर्ड जैसे थे वैसे ही हैं।
page-go-to-your-games = अपने खेलों पर जाओ
page-close = बंद करो
page-restore = वापस लाओ
page-dismiss = हटाओ
page-cancel = रद्द करो
page-cancelled = रद्द कर दिया।
page-try-again = फिर कोशिश करो

## Games with choices: the printed rules

rule-pick-dice = अपनी बारी आने पर पहले चुनो कि कौन-से पासे लेने हैं: { $sets }। फिर उन्हें फेंको या चकरी घुमाओ।
rule-add = एक से ज़्यादा अंक आएँ तो उन्हें जोड़ लो।
rule-get-numbers = अपनी बारी आने पर पासे फेंककर या चकरी घुमाकर { $count } अंक लाओ।
rule-pick-die = उनमें से एक अंक चुनो।
rule-pick-die-or-sum = उनमें से एक अंक चुनो, या उनका जोड़।
rule-pick-direction = उतने ही खाने चलो, तीरों की दिशा में आगे या फिर पीछे: मर्ज़ी तुम्हारी। खाना 1 से पीछे जाना मना है। किसी खाने पर चाहे जिधर से पहुँचो, उसका नियम वही रहता है।
rule-zero = 0 आए तो वहीं रहो।
rule-pick-ladder = सीढ़ी के निचले सिरे पर पहुँचो तो मर्ज़ी तुम्हारी: ऊपर तक चढ़ो, या वहीं रहो। ▲ का निशान बताता है कि वह कहाँ जाती है।
rule-lucky-throw = इसके लिए सारे पासे गिने जाते हैं, चाहे तुम कोई भी अंक चुनो।
any-highest = तुम्हारे पासों का सबसे बड़ा जोड़
any-alike = तुम्हारे सभी (दो या ज़्यादा) पासों पर एक ही अंक
kit-set = पासे { $set }
board-strategy = लिखी हुई चालों में से पहली वह चाल चलो जो तुम्हारे पासों से बन सके।
board-strategy-back = माइनस का मतलब है पीछे।
board-strategy-again = अगर पासे से एक और चाल मिलती हो, तो पहले { $sign } के बाद वाली चालें देखो।
board-strategy-first = यह बारी में पहली बार पासा फेंकने के लिए है।
board-strategy-usual = जहाँ कुछ न लिखा हो, वहाँ सबसे बड़ा अंक लो, आगे बढ़ो और सीढ़ी चढ़ो।

## Games with choices: clauses of a move

move-picks = चाल { $count } की चुनी गई
move-moves-back = गोटी पीछे चलकर { $square } पर पहुँची
move-goes-back = गोटी पीछे चलकर { $square } पर आई
move-still = { $square ->
    [0] गोटी “शुरू” पर ही रही
   *[other] गोटी { $square } पर ही रही
}
move-declines = सीढ़ी के नीचे ही रुकी रही

## Games with choices: questions, options and hints

pick-dice = कौन-से पासे?
pick-step = कहाँ जाना है?
pick-ladder = सीढ़ी चढ़नी है?
pick-forward = { $count } आगे, { $square } पर
pick-back = { $count } पीछे, { $square } पर
pick-still = { $count }: यहीं रहो
pick-climb = { $square } पर चढ़ो
pick-stay = { $square } पर रहो
pick-hint = सबसे अच्छा: { $option }। इससे औसतन { $turns } बारियाँ बचती हैं।
pick-hint-tie = सबसे अच्छा: { $option }। एक और विकल्प भी उतना ही अच्छा है।
pick-hint-safe = सबसे अच्छा: { $option }। कुछ और चुनने पर शायद मंज़िल कभी न मिले।
roll-pick-dice = फेंकने से पहले पासे चुनो
roll-pick-each-die = इस खेल में एक पासा चुना जाता है, इसलिए हर पासे का अंक बताओ, जैसे 3+4
roll-no-such-option = यह विकल्पों में नहीं है
edit-pick = दो पासे फेंको और उनमें से एक को या उनके जोड़ को चुनो
play-to-pick = { $name } को चुनना है
play-how-to-pick = अपने विकल्प का अक्षर लिखो, या सुझाव के लिए t लिखो।
play-ask-pick = { $name } को चुनना है:
play-not-a-pick = `{ $entry }` विकल्पों में नहीं है।
key-pick = चुनो
key-tip = सुझाव
help-pick = कोई एक विकल्प चुनो।
help-tip = सबसे अच्छा विकल्प देखो, और यह कि उससे कितनी बारियाँ बचती हैं।
fault-pick-one-die = पासा चुनने के लिए कम से कम दो पासे चाहिए; पासे या “{ page-pick }” बदलो
fault-pick-weights = चुने जाने वाले पासों में वज़न नहीं हो सकता; “{ page-weights }” खाली करो, या पासे बदलो
fault-pick-undo = विकल्पों वाले खेल में “{ page-lose-the-whole-turn }” नहीं हो सकता; “{ page-third }” बदलो
fault-pick-too-large = इस खेल में इतने विकल्प हैं कि हिसाब नहीं लग सकता; कम खाने या छोटे पासे लो
fault-pick-design = विकल्पों वाले खेल का बोर्ड डिज़ाइन नहीं हो सकता; “{ page-house-rules }” में विकल्प बंद करो
page-pick = किस अंक से चलना है
page-pick-total = हमेशा जोड़ से
page-pick-die = एक पासा चुनो
page-pick-die-or-sum = एक पासा या जोड़ चुनो
page-pick-direction = खिलाड़ी पीछे भी चल सकते हैं
page-pick-ladder = खिलाड़ी सीढ़ी छोड़ सकते हैं
page-small-or-ordinary = 1 से 3 चुनो, या 1 से 6
page-hint = सुझाव
page-tap-square = जिस खाने पर जाना है उसे छुओ, या कोई बटन दबाओ।
page-policy = कंप्यूटर कैसे चुनें
page-policy-best = पूरी सूझबूझ से
page-policy-greedy = बच्चे की तरह
page-skill = सूझबूझ का फ़ायदा
page-skill-best = बारियाँ औसतन, पूरी सूझबूझ से चुनने पर
page-skill-greedy = बारियाँ, हमेशा सबसे दूर जाने पर
page-skill-wins = खेलों में पहला तरीका दूसरे से जीतता है
page-best-play = ये आँकड़े पूरी सूझबूझ से चुनने वाले खिलाड़ियों के हैं।
page-greedy-play = यह उन खिलाड़ियों के लिए है जो हमेशा सबसे दूर जाते हैं।
page-show-picks = सबसे अच्छे विकल्प दिखाओ
