### German. Model-made from en.ftl, whose comments explain each entry.

## Numbers, lists and sentences

decimal-mark = ,
group-mark = .
percent = { $number }{ "\u00a0" }%
sentence = { $clause }.
list-and = { $items } und { $last }
list-or = { $items } oder { $last }
list-more = { NUMBER($count) } weitere
number-run = { $first } bis { $last }
quotation = „{ $words }“
time-seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
time-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
time-hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}
time-days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
time-years = { $count ->
    [one] { $count } Jahr
   *[other] { NUMBER($count) } Jahre
}
time-ages = eine Ewigkeit

## The board

board-title = Schlangen und Leitern
board-start = START
board-finish = ZIEL
board-start-short = LOS
board-finish-short = ZL
board-off = RAND
board-pupil = Name:
board-contents = { NUMBER($count) } Felder mit { $features }
board-description = Ein Spielbrett mit { $count } Feldern, darauf { $features }
count-ladders = { $count ->
    [one] { $count } Leiter
   *[other] { NUMBER($count) } Leitern
}
count-snakes = { $count ->
    [one] { $count } Schlange
   *[other] { NUMBER($count) } Schlangen
}
count-actions = { $count ->
    [one] { $count } Aktion
   *[other] { NUMBER($count) } Aktionen
}
jump-name = { $kind ->
    [snake] Schlange von { $from } nach { $to }
   *[ladder] Leiter von { $from } nach { $to }
}
action-forward = { $count ->
    [one] { $count } Feld vor
   *[other] { $count } Felder vor
}
action-back = { $count ->
    [one] { $count } Feld zurück
   *[other] { $count } Felder zurück
}
action-start = Zurück zum Start
action-again = Nochmal würfeln
action-miss = { $count ->
    [one] Eine Runde aussetzen
   *[other] { $count } Runden aussetzen
}
heat-visits = Züge, die in einem Spiel im Schnitt auf dem Feld beginnen
heat-turns-left = Züge, die vom Feld aus im Schnitt bis zum Ziel fehlen
heat-reach = Prozent der Spiele, in denen ein Zug auf dem Feld endet
heat-after = { $count ->
    [one] Prozent der Spiele, in denen die Spielfigur nach { $count } Zug auf dem Feld steht
   *[other] Prozent der Spiele, in denen die Spielfigur nach { NUMBER($count) } Zügen auf dem Feld steht
}
chart-description = Ein Diagramm der Spieldauer
chart-shares = { $size ->
    [1] Anteil der Spiele
   *[other] Anteil der Spiele, in Schritten von { NUMBER($size) }
}
poster-tile = Reihe { $row } von { $rows }, Blatt { $column } von { $columns }. An gestrichelten Linien abschneiden und die Kante auf das Nachbarblatt kleben.

## The rules

rule-start = { $square ->
    [0] Alle stellen ihre Spielfigur auf { board-start }, direkt vor Feld 1.
   *[other] Alle stellen ihre Spielfigur auf { board-start }, also auf Feld { $square }.
}
rule-idle = { $kind ->
    [ladder] Die Leiter dort gilt nicht, wenn eine Spielfigur auf dieses Feld gestellt wird.
    [snake] Die Schlange dort gilt nicht, wenn eine Spielfigur auf dieses Feld gestellt wird.
   *[sign] Das Zeichen dort gilt nicht, wenn eine Spielfigur auf dieses Feld gestellt wird.
}
rule-take-turns = Macht aus, wer anfängt. Dann geht es reihum.
rule-fixed-number = Wenn du dran bist, ist deine Zahl immer die { $number }.
rule-roll = { $count ->
    [1] Wenn du dran bist, würfle.
    [2] Wenn du dran bist, wirf beide Würfel und zähle die Augen zusammen.
   *[other] Wenn du dran bist, wirf { $count } Würfel (oder einen Würfel { $count }-mal) und zähle die Augen zusammen.
}
rule-spin = { $count ->
    [1] Wenn du dran bist, drehe den Zeiger der Drehscheibe.
    [2] Wenn du dran bist, drehe den Zeiger der Drehscheibe zweimal und zähle die Zahlen zusammen.
   *[other] Wenn du dran bist, drehe den Zeiger der Drehscheibe { $count }-mal und zähle die Zahlen zusammen.
}
rule-spin-digits = { $count ->
    [1] Wenn du dran bist, drehe eine Zahl, wie es auf dem Blatt mit der Drehscheibe steht.
   *[other] Wenn du dran bist, drehe { $count } Zahlen, wie es auf dem Blatt mit der Drehscheibe steht, und zähle sie zusammen.
}
rule-move = Rücke so viele Felder vor, immer den Pfeilen nach.
any-roll = eine { $numbers }
any-total = die Summe { $numbers }
any-double = { $count ->
    [2] zweimal dieselbe Zahl (einen Pasch)
   *[other] { $count }-mal dieselbe Zahl
}
rule-enter = Immer wenn deine Spielfigur auf { board-start } steht, brauchst du { $rolls }, um loszuziehen.
rule-enter-move = Ziehe dann so viele Felder.
rule-enter-square = Stelle deine Spielfigur dann auf Feld { $square } und ziehe nicht weiter.
rule-enter-wait = Bei jeder anderen Zahl bleibst du stehen.
rule-words = Landest du auf einem Wort oder Bild, sage das Wort laut. Ist es eine Frage, beantworte sie.
rule-quiz = Bringt dich deine Zahl zu einem Wort, einem Bild oder einer Frage, sage das Wort oder die Antwort.
rule-question-sheet = Steht auf einem Feld „{ $mark }“, suche seine Nummer auf dem Blatt „{ kit-questions }“.
rule-cards-face-down = Mischt die Karten und legt sie verdeckt auf einen Stapel. Landest du auf „?“, ziehe die oberste Karte und beantworte sie. Lege sie dann unter den Stapel.
rule-cards-face-up = Mischt die Karten und stapelt sie mit den Fragen nach oben. Landest du auf „?“, beantworte die oberste Karte. Drehe sie zur Kontrolle um und lege sie unter den Stapel.
rule-key = Jemand anderes sieht auf dem Lösungsblatt nach.
rule-no-penalty = Ein Fehler macht nichts.
rule-penalty = Liegst du falsch, gehe dorthin zurück, wo du vor diesem Wurf warst. Dein Zug ist dann zu Ende.
rule-quiz-ladder = Eine Leiter darfst du nur hinaufklettern, wenn deine Antwort stimmt.
rule-quiz-exempt = Bei Wörtern an einem Schlangenkopf oder einem runden Zeichen musst du nicht antworten.
rule-ladder = Landest du am Fuß einer Leiter, klettere hinauf. Das Zeichen ▲ zeigt, wohin sie führt.
rule-snake = Landest du auf dem Kopf einer Schlange, rutsche bis zu ihrem Schwanz hinunter. Das Zeichen ▼ zeigt, wohin sie führt.
any-sign = einem Zeichen wie { $sign }
rule-forward = Landest du auf { $signs }, rücke so viele Felder vor.
rule-back = Landest du auf { $signs }, gehe so viele Felder zurück.
rule-to-start = Landest du auf { $signs }, stelle deine Spielfigur zurück auf { board-start }.
rule-again = Landest du auf { $signs }, bist du gleich noch einmal dran.
rule-again-once = Bringt dir auch deine Zahl einen Extrawurf, bekommst du trotzdem nur einen.
rule-miss = Landest du auf { $signs }, ist dein Zug zu Ende.
rule-miss-even-so = Landest du auf { $signs }, ist dein Zug zu Ende, auch wenn dir deine Zahl einen Extrawurf bringen würde.
rule-miss-wait = Setze dann so viele Runden aus, wie dort steht.
rule-chain = Bringt dich eine Schlange oder Leiter an den Anfang einer anderen, nimm auch diese.
rule-no-chain = Bringt dich eine Schlange oder Leiter an den Anfang einer anderen, bleib dort stehen. Pro Wurf gilt nur eine.
rule-chain-signs = Bringt dich eine Schlange, eine Leiter oder ein Zeichen wieder auf so ein Feld, gilt auch dieses.
rule-no-chain-signs = Bringt dich eine Schlange, eine Leiter oder ein Zeichen wieder auf so ein Feld, bleib dort stehen. Pro Wurf gilt nur eines.
rule-lucky = Hast du { $rolls }, ziehst du und bist dann noch einmal dran, auch wenn du nicht ziehen konntest.
rule-third-free = Das geht beliebig oft.
rule-third-stop = { $board ->
    [again] Passiert das dreimal hintereinander, ziehe auch beim dritten Mal wie sonst. Dann ist dein Zug zu Ende, sogar auf „{ action-again }“.
   *[plain] Passiert das dreimal in einem Zug, ziehe auch beim dritten Mal wie sonst. Dann ist dein Zug zu Ende.
}
rule-third-undo = { $board ->
    [again] Passiert das dreimal hintereinander, verfällt der dritte Wurf. Gehe dorthin zurück, wo dein Zug begonnen hat. Er ist dann zu Ende.
   *[plain] Passiert das dreimal in einem Zug, verfällt der dritte Wurf. Gehe dorthin zurück, wo dein Zug begonnen hat. Er ist dann zu Ende.
}
rule-third-restart = { $board ->
    [again] Passiert das dreimal hintereinander, verfällt der dritte Wurf. Gehe zurück auf { board-start }. Dein Zug ist dann zu Ende.
   *[plain] Passiert das dreimal in einem Zug, verfällt der dritte Wurf. Gehe zurück auf { board-start }. Dein Zug ist dann zu Ende.
}
rule-share = Auf einem Feld dürfen beliebig viele Spielfiguren stehen.
rule-bump = Endet dein Zug auf einem Feld mit anderen Spielfiguren, müssen diese zurück auf { board-start }.
rule-bump-frees = Endet dein Zug auf einem Feld mit anderen Spielfiguren, müssen diese zurück auf { board-start } und setzen nicht weiter aus.
rule-pass = Fürs Ziel brauchst du keine genaue Zahl: Es genügt, Feld { $goal } zu erreichen oder daran vorbeizuziehen.
rule-pass-by-ladder = Fürs Ziel brauchst du keine genaue Zahl: Es genügt, Feld { $goal } zu erreichen oder daran vorbeizuziehen, auch über eine Leiter.
rule-exact = Du musst genau auf Feld { $goal } landen.
rule-stay = Ist deine Zahl zu hoch, bleibst du stehen.
rule-bounce = Ist deine Zahl zu hoch, ziehe bis Feld { $last } und den Rest rückwärts.
rule-play-on-stay = Ziehst du daran vorbei, spiele weiter. Würde dich deine Zahl über Feld { $last } hinausbringen, bleibst du stehen.
rule-play-on-bounce = Ziehst du daran vorbei, spiele weiter. Würde dich deine Zahl über Feld { $last } hinausbringen, ziehe bis Feld { $last } und den Rest rückwärts.
rule-bounce-square = Das Feld, auf dem du landest, gilt wie sonst.
rule-bounce-jumps = Wo du landest, gelten Schlangen und Leitern wie sonst.
rule-win = Wer zuerst das { board-finish } auf Feld { $goal } erreicht, gewinnt!

## Printed sheets

kit-rules = Spielregeln
kit-cut-outs = Ausschneiden und losspielen
kit-counters = Spielfiguren
kit-counters-how = Schneide für alle, die mitspielen, je eine aus. Sie halten länger, wenn du das Blatt vorher auf Pappe klebst.
kit-dice = Würfel
kit-dice-how = Schneide an der durchgezogenen Linie und falte an den gestrichelten, mit den Augen nach außen. Klebe dann jede Lasche unter die Seite, auf die sie trifft.
kit-glue = kleben
kit-spinner = Drehscheibe
kit-spinner-how = Biege ein Ende einer Büroklammer als Zeiger auf. Stelle einen Bleistift durch die Klammer auf den Punkt in der Mitte und schnipse sie an. Hält sie auf einer Linie, drehe noch einmal.
kit-spinner-loaded = Manche Zahlen kommen mit Absicht öfter als andere.
kit-digits = Für eine Zahl drehst du { $count }-mal und schreibst die Ziffern der Reihe nach auf.
kit-digits-round = Zusammen ergeben sie deine Zahl. { $zeros } bedeutet { $last }.
kit-digits-bounded = Zusammen ergeben sie deine Zahl. Ist sie { $zeros } oder größer als { $last }, fang von vorn an.
kit-digits-table = Suche sie in der Tabelle. Dort steht fett gedruckt deine Zahl oder dass du nochmal drehen musst.
kit-table = Tabelle zur Drehscheibe
kit-table-again = nochmal
kit-questions = Fragen
kit-cards = Fragekarten
kit-cards-how = Schneide an den gestrichelten Linien.
kit-cards-two-sided = Drucke diese und die nächste Seite beidseitig auf ein Blatt, über die lange Kante gewendet. Schneide an den gestrichelten Linien.
kit-cards-backs = Antworten
kit-key = Lösungsblatt
kit-key-by-card = { $title }: nach der Nummer auf der Karte

## Printouts and word lists

print-small-squares = die Felder sind auf diesem Papier nur { $size } mm breit; ein Poster bietet mehr Platz
print-questions = { $count ->
    [one] der Text eines Feldes passt in 7 Punkt nicht hinein und folgt deshalb nummeriert auf einem eigenen Blatt
   *[other] die Texte von { NUMBER($count) } Feldern passen in 7 Punkt nicht hinein und folgen deshalb nummeriert auf einem eigenen Blatt
}
print-two-sided = drucke die Seiten { $first } bis { $last } beidseitig, über die lange Kante gewendet
print-label-too-long = der Text von Feld { $square } hat mehr als { NUMBER($most) } Zeichen; kürze ihn
print-no-questions = es gibt keine Wörter für die Karten
print-too-large = die Bilder der Felder ergeben { $size } MB, erlaubt sind { $most }; erstelle weniger Exemplare auf einmal oder nimm ein kleineres Brett
words-too-many = die Liste hat samt Leerzeilen Wörter für { $last } Felder, das Brett hat aber nur { $squares }
words-none = die Liste enthält keine Wörter; schreibe eines in jede Zeile
words-no-room = auf diesem Brett ist kein Feld für ein Wort frei; nimm ein größeres
words-copies = ein Klassensatz dieses Bretts kann 1 bis { $most } Exemplare haben
words-too-few = { $count ->
    [one] diese Wörter ergaben nur { $count } Variante; ergänze Wörter oder wähle weniger Exemplare
   *[other] diese Wörter ergaben nur { $count } verschiedene Seiten; ergänze Wörter oder wähle weniger Exemplare
}
words-no-actions = die Spalte „Aktion“ wird übergangen, und das Brett behält seine eigenen Aktionen
words-repeated = { $count ->
    [one] { $count } doppeltes Wort wurde weggelassen, damit alle gleich oft vorkommen
   *[other] { NUMBER($count) } doppelte Wörter wurden weggelassen, damit alle gleich oft vorkommen
}
words-left-over = ein Brett hat nur Platz für { NUMBER($room) } der { NUMBER($count) } Wörter
words-side-by-side = auf manchen Nachbarfeldern steht dasselbe Wort; ergänze weitere Wörter

## A move

player-name = Spieler { $number }
player-computer = Computer { $number }
move-throw = { $name } würfelt { $roll }
move-lands = landet auf Feld { $square }
move-reaches = erreicht Feld { $square }
move-moves = zieht auf Feld { $square }
move-bounces = prallt von Feld { $last } auf Feld { $square } zurück
move-past-goal = { $square ->
    [0] bleibt am Start (der Wurf ginge übers Ziel hinaus)
   *[other] bleibt auf Feld { $square } (der Wurf ginge übers Ziel hinaus)
}
move-past-end = { $square ->
    [0] bleibt am Start (der Wurf ginge übers letzte Feld hinaus)
   *[other] bleibt auf Feld { $square } (der Wurf ginge übers letzte Feld hinaus)
}
move-waits = wartet am Start auf eine { $numbers }
move-enters = kommt auf Feld { $square } ins Spiel
move-forfeits = { $square ->
    [0] muss wegen des dritten Glückswurfs in Folge zurück zum Start
   *[other] muss wegen des dritten Glückswurfs in Folge zurück auf Feld { $square }
}
move-right = beantwortet { $question } richtig
move-wrong = beantwortet { $question } falsch
move-returns = { $square ->
    [0] geht zurück zum Start
   *[other] geht zurück auf Feld { $square }
}
move-climbs = klettert die Leiter hinauf zu Feld { $square }
move-slides = rutscht die Schlange hinunter zu Feld { $square }
move-forward = rückt um { $count } vor auf Feld { $square }
move-back = geht um { $count } zurück auf Feld { $square }
move-chain = kommt mit { $count } Sprüngen in Folge auf Feld { $square }
move-must-miss = { $count ->
    [one] muss eine Runde aussetzen
   *[other] muss { $count } Runden aussetzen
}

## A match

match-label = Dort steht { $words }.
match-passed = Das ist hinter dem Ziel, und das genügt.
match-passed-exact = Das ist hinter dem Ziel, doch es muss genau getroffen werden.
match-bumps = Für { $names } geht es damit zurück zum Start.
match-again = Nochmal würfeln!
match-trapped = { $name } sitzt fest: Von dort führt kein Wurf mehr zum Ziel.
match-misses = { $count ->
    [one] { $name } setzt eine Runde aus
   *[other] { $name } setzt { $count } Runden aus
}
match-is-on = { $square ->
    [0] { $name } steht am Start
   *[other] { $name } steht auf Feld { $square }
}
match-now-on = { $players ->
    [1] Du stehst jetzt auf Feld { $square }
   *[other] { $name } steht jetzt auf Feld { $square }
}
match-all-on = { $square ->
    [0] { $names } stehen am Start.
   *[other] { $names } stehen auf Feld { $square }.
}
match-must-miss = { $count ->
    [one] { $name } muss eine Runde aussetzen.
   *[other] { $name } muss { $count } Runden aussetzen.
}
match-victory = { $players ->
    [1] Du gewinnst!
   *[other] { $name } gewinnt!
}
match-won = { $name } gewinnt in Runde { $round }!
match-all-trapped = Niemand kann gewinnen: Alle Spielfiguren sitzen fest.
match-too-long = Nach { NUMBER($count) } Würfen hat niemand gewonnen, deshalb wird das Spiel abgebrochen.

## Refused rolls

roll-impossible-total = die Würfel können keine { $roll } ergeben, nur { $numbers }
roll-impossible-face = ein Würfel kann keine { $face } zeigen, nur { $numbers }
roll-dice-count = die Zahl der Würfel ist in diesem Spiel { $expected }, nicht { $given }
roll-each-die = nach einem Pasch wird hier nochmal gewürfelt; gib deshalb jeden Würfel einzeln an, etwa 3+4
roll-game-over = das Spiel ist aus; nimm den letzten Wurf zurück oder fang neu an
roll-no-question = dieser Wurf führt zu keiner Frage, also kann es keine falsche Antwort geben
roll-undecided = zum letzten Wurf fehlt noch eine Entscheidung; triff sie oder nimm den Wurf zurück
roll-nothing-to-decide = es gibt nichts zu entscheiden

## Ways to change a game

edit-both = { $first } und { $second }
edit-tape-snakes = { $count ->
    [one] überklebe die Schlange auf { $squares }
   *[other] überklebe die Schlangen auf { $squares }
}
edit-tape = überklebe alles auf { $squares }
edit-two-dice = nimm zwei Würfel
edit-one-die = nimm einen normalen Würfel
edit-spinner = nimm eine Drehscheibe von 1 bis { $sides }
edit-goal = spiele nur bis Feld { $square }
edit-pass = verzichte auf den genauen Wurf ins Ziel
edit-bounce = ziehe vom letzten Feld den Rest rückwärts
edit-no-bump = spiele ohne Rauswerfen
edit-any-roll = erlaube den Start mit jedem Wurf
edit-third = erlaube drei Glückswürfe in Folge
edit-no-chain = nimm pro Wurf nur eine Schlange oder Leiter
edit-no-quiz = lass den Wurf auch bei falscher Antwort gelten
edit-other = spiele mit { $rule }
change-remove = entferne die { $jump }
change-add = ergänze eine { $jump }
change-replace = ersetze die { $old } durch eine { $new }
change-move = { $end ->
    [head] verlege den Kopf der Schlange von { $from } nach { $to } auf Feld { $square }
    [tail] verlege den Schwanz der Schlange von { $from } nach { $to } auf Feld { $square }
    [foot] verlege den Fuß der Leiter von { $from } nach { $to } auf Feld { $square }
   *[top] verlege das obere Ende der Leiter von { $from } nach { $to } auf Feld { $square }
}
advice-end-wait = lass auch einen Wurf übers Ziel hinaus gewinnen (so wartet niemand auf die genaue Zahl)
advice-end-traps = lass auch einen Wurf übers Ziel hinaus gewinnen (so sitzt keine Spielfigur kurz davor fest)
advice-more-minutes = gib mindestens { $minutes } Minuten an
advice-fewer-minutes = gib höchstens { $minutes } Minuten an
advice-more-squares = nimm mehr als { $count } Felder
advice-fewer-squares = nimm weniger als { $count } Felder

## Slips in a board

slip-on-goal = Feld { $square } ist das Ziel, deshalb wird dort nie ein Sprung oder eine Aktion ausgelöst
slip-answer-alone = Feld { $square } hat eine Antwort, aber keinen Text als Frage dazu
slip-label-like-action = der Text auf Feld { $square } klingt wie eine Aktion, bewirkt aber nichts; soll er gelten, mache ihn zur Aktion des Feldes

## Spreadsheet words to accept

read-square = Feld, Felder, Spielfeld, Spielfelder, Feldnummer, Feld Nr, Kästchen, Kaestchen
read-number = Nummer, Nr
read-word = Wort, Wörter, Woerter, Worte, Frage, Fragen, Text, Texte, Begriff, Begriffe, Vokabel, Vokabeln, Aufgabe, Aufgaben, Lernwort, Lernwörter, Beschriftung
read-answer = Antwort, Antworten, richtige Antwort, Lösung, Lösungen, Loesung, Loesungen, Ergebnis, Ergebnisse
read-option = Auswahl
read-action = Aktion, Aktionen, Aktionsfeld, Aktionsfelder, Ereignis, Ereignisse, Anweisung, Anweisungen
read-from = von, von Feld, vom Feld, Startfeld, Anfang, Anfangsfeld, Ausgangsfeld, Beginn
read-to = nach, nach Feld, bis, bis Feld, zu, zu Feld, zum Feld, Ziel, Zielfeld, Ende, Endfeld, führt zu, führt nach, fuehrt zu, fuehrt nach, geht zu, geht nach, gehe zu
read-type = Typ, Sorte, Sprungart, Schlange oder Leiter, Leiter oder Schlange
read-snake = Schlange, Schlangen, Rutsche, Rutschen
read-ladder = Leiter, Leitern
read-do-forward = vor, vorwärts, vorwaerts, voran, weiter, nach vorn, nach vorne, vorrücken, vorruecken, vorgehen, vorziehen, weitergehen, weiterziehen
read-do-back = zurück, zurueck, rückwärts, rueckwaerts, retour, nach hinten, zurückgehen, zurueckgehen, zurückziehen, zurücksetzen, zurückrücken
read-do-start = Start, Startfeld, Anfang, Beginn, Los, von vorn, von vorne, Neustart
read-do-again = nochmal, nochmals, noch mal, noch einmal, noch ein Mal, noch 1 Mal, noch ein Wurf, noch einen Wurf, noch ein Zug, noch einen Zug, erneut, wieder, extra, Extrawurf, Extrazug, Zusatzwurf, Bonuswurf
read-do-miss = aussetzen, aus, Pause, pausieren, pausiere, pausierst, warte, warten, wartest
read-do-turn = Runde, Runden, Zug, Züge, Zuege, Spielzug, Spielzüge, Wurf, Würfe, Mal
read-do-die = Würfel
read-do-square = Feld, Felder, Feldern, Spielfeld, Spielfelder, Schritt, Schritte, Kästchen, Kaestchen
read-do-to = zu, zum, zur, auf, aufs, bis, nach, an, ans, am
read-do-nothing = geh, gehe, gehen, gehst, geht, zieh, ziehe, ziehen, ziehst, rück, rücke, rücken, rückst, ruecke, lauf, laufe, laufen, läufst, spring, springe, springen, springst, hüpfe, hüpfen, setz, setze, setzen, setzt, kehre, fang, fange, anfangen, beginne, beginnen, mach, mache, machen, würfle, würfele, würfeln, würfelst, wuerfle, wuerfeln, wirf, wirfst, werfen, dreh, drehe, drehen, darfst, musst, kannst, bist, dran, du, dich, deine, deiner, Figur, Spielfigur, der, die, das, den, dem, mit, um, für, lang, noch, bitte, jetzt, sofort, gleich
read-numbers = eins/ein/eine/einen/einmal, zwei/zweimal, drei/dreimal, vier/viermal, fünf/fuenf/fünfmal/fuenfmal, sechs/sechsmal, sieben/siebenmal, acht/achtmal, neun/neunmal, zehn/zehnmal

## The terminal game

play-goal = Wer zuerst Feld { $square } erreicht, gewinnt.
play-signs = ▲ ist eine Leiter, ▼ eine Schlange; daneben steht, wohin sie führt.
play-bot = Bot { $number }
play-not-real-dice = Der Computer würfelt für dich; mit --real-dice tippst du eigene Würfe ein.
play-estimates = Chancen mit ~ sind aus simulierten Spielen geschätzt.
play-nothing-to-undo = Es gibt keinen Wurf zum Zurücknehmen.
play-undone = { $square ->
    [0] Die { $roll } ist zurückgenommen. { $name } steht wieder am Start.
   *[other] Die { $roll } ist zurückgenommen. { $name } steht wieder auf Feld { $square }.
}
play-type-roll = Tippe jeden Wurf ein und drücke Enter.
play-type-each = Tippe jeden Würfel ein, etwa { $example }, und drücke Enter.
play-type-total = Tippe die Summe oder jeden Würfel ein, etwa { $example }, und drücke Enter.
play-unfinished = Das Spiel ist noch nicht zu Ende.
play-saved =
    Das Spiel ist noch nicht zu Ende und gespeichert unter { $path }
    Weiter geht es mit: ladders play --resume
play-commands = Tippe u, um einen Wurf zurückzunehmen, s für den Spielstand, ? für die Regeln oder q zum Beenden.
play-question = Frage: { $words }
play-answer = Antwort: { $words }
play-no-answer = Dazu hat das Brett keine Antwort.
play-unmoved = Es wurde nicht gezogen.
play-refused = Es wurde nicht gezogen: { $why }.
play-not-a-roll = { $entry } ist kein Wurf
play-not-a-command = `{ $entry }` ist weder ein Wurf noch ein Befehl.
play-not-a-verdict = `{ $entry }` ist weder y noch n.
track-undone = der Wurf { $roll } wurde zurückgenommen
track-again = das bringt noch einen Wurf
track-bumped = hinausgeworfen: { $place }
track-put-back = zurückgestellt: { $place }
track-nothing-to-undo = es gibt keinen Wurf zum Zurücknehmen
track-not-a-roll = `{ $entry }` ist kein Wurf; tippe eine Zahl oder Würfel wie 3+4, u zum Zurücknehmen oder q zum Beenden
track-no-quiz = `{ $entry }` ist eine falsche Antwort, aber dieses Spiel hat kein Quiz; lass das x weg oder gib --quiz 0.8 an
track-no-question-yet = an dieser Stelle kommt keine Frage; setz das x an den Wurf oder den Zug, der auf einer Frage landet
play-ask-verdict = Hat { $name } recht?
play-ask-roll = { $square ->
    [0] { $name } ist dran, am Start:
   *[other] { $name } ist dran, auf Feld { $square }:
}
play-how-to-judge = Sage die Antwort und tippe dann y für richtig oder n für falsch.
play-how-to-see = Tippe a, um sie zu sehen.
play-how-to-roll = Drücke Enter zum Würfeln.
play-chances = Chancen: { $chances }.
play-estimated-chances = Geschätzte Chancen: { $chances }.
play-round = Runde { $number }
play-wins = { $name } gewinnt!
play-nobody-wins = Niemand gewinnt
play-paused = Pause
play-moves = { $name } zieht
play-to-answer = { $name } antwortet
play-again = { $name } nochmal!
play-to-roll = { $name } ist dran
play-dice = Würfel:
play-too-small = Fenster zu klein.
play-make-larger = Vergrößere es (80x24 genügt) oder drücke q und nutze --plain.
play-waits = Das Spiel wartet.
key-space = Leertaste
key-new = neu
key-go-on = weiter
key-pause = Pause
key-right = richtig
key-wrong = falsch
key-roll = würfeln
key-undo = zurück
key-slower = langsam
key-faster = schnell
key-help = Hilfe
key-quit = Ende
key-answer = zeigt die Antwort
help-keys = Tasten
help-rules = Regeln
help-back = Zurück mit jeder Taste
help-more = ↑↓ für mehr, sonst zurück
help-pause = Anhalten oder weiterspielen.
help-roll = Würfeln oder einen Bot antreiben. Geht auch mit Enter.
help-verdict = Angeben, ob deine Antwort richtig oder falsch war.
help-answer = Die Antwort zeigen, falls das Brett eine hat.
help-undo = Den letzten Wurf eines Menschen zurücknehmen. Die Würfel fallen dann wieder gleich.
help-pace = Schneller oder langsamer spielen. Bots warten jetzt { $seconds } s.
help-scroll = Ein Brett verschieben, das nicht ins Fenster passt.
help-quit = Beenden. Ein laufendes Spiel wird für `ladders play --resume` gespeichert.
help-trapped = Wer ein × hat, sitzt fest und kommt von dort nicht ins Ziel.
help-waiting = Wer ein ‖ hat, muss aussetzen.

## The web page: refused edits

fault-squares = ein Brett hat 2 bis { $most } Felder, nicht { $count }
fault-columns = eine Reihe hat 1 bis { NUMBER($most) } Felder
fault-jump-off-board = die { $jump } ragt über das Brett hinaus; lege beide Enden auf Felder von 1 bis { $last }
fault-jump-from-goal = die { $jump } beginnt auf dem letzten Feld, wo das Spiel endet
fault-conflict = die { $one } und die { $other } würden beide auf Feld { $square } beginnen; entferne erst eine
fault-cycle = die Schlangen und Leitern auf { $squares } würden endlos im Kreis führen; entferne eine davon
fault-label-off-board = ein Text steht auf Feld { $square }, außerhalb des Bretts; nutze die Felder 1 bis { $last }
fault-start = das Startfeld muss vor dem Zielfeld { $goal } liegen
fault-goal = das Zielfeld muss eines der Felder { $first } bis { $last } sein
fault-entry = bei „{ page-entry }“ muss ein Feld über { $start } und unter { $goal } stehen
fault-entry-alone = fülle zuerst „{ page-enter }“ aus
fault-no-again = die Würfel ergeben nie eine der Zahlen unter „{ page-again-rolls }“
fault-no-entry = die Würfel ergeben nie eine der Zahlen unter „{ page-enter }“
fault-action-on-jump = Feld { $square } kann nicht „{ $action }“ und zugleich die { $jump } haben; entferne erst eines von beiden
fault-action-off-board = „{ $action }“ auf Feld { $square } liegt außerhalb des Bretts oder führt hinaus; bleibe auf den Feldern 1 bis { $last }
fault-action-on-goal = auf dem letzten Feld, { $square }, endet das Spiel, deshalb kann es keine Aktion haben
fault-action-count = bei einer Aktion zieht man mindestens 1 Feld oder setzt 1 bis 9 Runden aus
fault-weights = { $count ->
    [one] „{ page-weights }“ enthält { $count } Zahl für einen Würfel mit { $faces } Seiten; gib für jede Seite eine an oder gar keine
   *[other] „{ page-weights }“ enthält { $count } Zahlen für einen Würfel mit { $faces } Seiten; gib für jede Seite eine an oder gar keine
}
fault-bounce = eine { $roll } könnte beim Zurückprallen aus einem Brett mit { $count } Feldern hinausführen; nimm kleinere Würfel oder ändere „{ page-overshoot }“
fault-endless-turn = mit diesen Würfeln brächte jeder Wurf einen Extrawurf; ändere „{ page-again }“ oder die Würfel
fault-doubles = „{ page-again-doubles }“ braucht mindestens zwei Würfel; ändere die Würfel oder „{ page-again }“
fault-impossible-entry = unter „{ page-enter }“ steht { $roll }, was die Würfel nie ergeben
fault-impossible-again = unter „{ page-again-rolls }“ steht { $roll }, was die Würfel nie ergeben
fault-no-questions = kein Feld hat einen Text, der als Frage dienen kann, deshalb wird nichts gefragt
fault-list-too-long = { $problem }; entferne einige oder vergrößere das Brett unter „{ page-name-and-size }“
fault-no-design = es wurde kein Brett gefunden; { $advice }
fault-other-order = versuche eine andere Dauer oder ein neues Brett in beliebiger Größe
fault-either = { $advice } oder { $other }
fault-tape = { $advice } oder wähle „{ page-adjust-this-one }“, wobei auch Sprünge verlegt und ergänzt werden dürfen
fault-endless-bumps = die Spielfiguren werfen sich womöglich endlos gegenseitig raus; schalte diese Regel aus oder ändere die Würfel

## The web page

page-language-offline = diese Sprache braucht beim ersten Mal Internet; geh online und wähle sie noch einmal
page-language = Sprache
page-tab-play = Spielen
page-tab-make = Bauen
page-tab-explore = Erkunden
page-tab-saved = Ablage
page-short-of-memory = dieses Gerät konnte die Aufgabe nicht abschließen; vielleicht reicht der Arbeitsspeicher nicht
page-about = Etwa { $time } für { $count } Spieler
page-about-estimated = { page-about } (geschätzt)
page-jump-ends = { $from } nach { $to }
page-likeliest = { $players ->
    [1] Züge sind am wahrscheinlichsten
   *[other] Runden sind am wahrscheinlichsten
}
page-half-the-time = { $limit }, in der Hälfte der Spiele
page-99-in-100 = { $limit }, in 99 von 100 Spielen
page-roll-doubles-to = Eine { $roll } als Pasch, auf Feld { $square }
page-roll-to = Eine { $roll }, auf Feld { $square }
page-after-turns = { $count ->
    [one] Nach { $count } Zug
   *[other] Nach { NUMBER($count) } Zügen
}
page-shorter-name = { $title }, kürzer
page-shorter-intro = So lange dauert das Spiel für { $count } Spieler dann im Schnitt:
page-play-it-so = So spielen
page-show-all-ways = Alle { $count } zeigen
page-million = 1 Million
page-billion = 1 Milliarde
page-give-or-take = simuliert, plus/minus { $error }
page-exact-average = { $players ->
    [1] exakter Mittelwert, in Zügen
   *[other] exakter Mittelwert, in Runden
}
page-longest-game = { $players ->
    [1] Züge im längsten Spiel
   *[other] Runden im längsten Spiel
}
page-games-played = { $count ->
    [one] { $games } Spiel gespielt.
   *[other] { $games } Spiele gespielt.
}
page-seats-won = Siege nach Startplatz: { $shares }.
page-go-forward = Vorrücken
page-go-back = Zurückgehen
page-remove-action = Aktion von Feld { $square } entfernen
page-added-jump = { $jump } hinzugefügt.
page-remove-jump = { $jump } entfernen
page-whole-number = gib bei „{ $field }“ eine ganze Zahl an
page-fewer-players = Weniger Spieler
page-more-players = Mehr Spieler
page-opened = { $file } geöffnet.
page-from = Von
page-to = Nach
page-not-opened = { $file } ließ sich nicht öffnen.
page-title-change-board = { $title }: Brett wechseln
page-minutes-refused = gib die Minuten als Zahl über 0 an, etwa 10 oder 7,5
page-count-squares = { $count ->
    [one] { $count } Feld
   *[other] { NUMBER($count) } Felder
}
page-designed-name = { $time } für { $players }
page-nearest = Das ist das beste gefundene Ergebnis.
page-how-to-edit = Tippe auf zwei Felder für eine Schlange oder Leiter, auf eines für Text oder eine Aktion. Ziehe ein Ende, um es zu verschieben.
page-undo-brings-back = „Rückgängig“ holt es zurück.
page-removed-jump = { $jump } entfernt.
page-square-has = Feld { $square }: { $feature }.
page-square-number = Feld { $square }
page-enter-leads = Enter führt von Feld { $square } hierher.
page-enter-starts = Enter beginnt hier einen Sprung.
page-tap-where = Tippe auf das Feld, zu dem es gehen soll, oder auf den Stift für Text oder eine Aktion.
page-moved-jump = Jetzt ist es eine { $jump }.
page-words-or-action = Text oder Aktion für Feld { $square }
page-removed-action = Aktion „{ $words }“ von Feld { $square } entfernt.
page-replaced-action = Aktion „{ $words }“ auf Feld { $square } ersetzt.
page-removed-label = Text „{ $words }“ von Feld { $square } entfernt.
page-replaced-label = Text „{ $words }“ auf Feld { $square } ersetzt.
page-removed-answer = Antwort „{ $words }“ von Feld { $square } entfernt.
page-replaced-answer = Antwort „{ $words }“ auf Feld { $square } ersetzt.
page-count-labels = { $count ->
    [one] { $count } Text
   *[other] { NUMBER($count) } Texte
}
page-count-answers = { $count ->
    [one] { $count } Antwort
   *[other] { NUMBER($count) } Antworten
}
page-two-squares = eine Schlange oder Leiter braucht zwei verschiedene Felder
page-replaced-jump = { $old } durch eine { $new } ersetzt.
page-removed = Entfernt: { $what }.
page-time-or-fewer = { $players ->
    [1] Züge ({ $time }) oder weniger
   *[other] Runden ({ $time }) oder weniger
}
page-or-fewer = { $players ->
    [1] Züge oder weniger
   *[other] Runden oder weniger
}
page-average-for = im Schnitt für { $count } Spieler
page-average-alone = Züge im Schnitt, wenn man allein spielt
page-9-in-10 = { $limit }, in 9 von 10 Spielen
page-seconds-a-turn = Gerechnet wird mit { $count } Sekunden pro Zug.
page-my-name = { $title } (meins)
page-deleted-board = Brett „{ $title }“ gelöscht.
page-copy-name = { $title } (Kopie)
page-replaced-picture = Bild zu „{ $word }“ ersetzt.
page-removed-picture = Bild zu „{ $word }“ entfernt.
page-no-such-word = Kein Wort dieses Bretts passt zu { $files }.
page-added-pictures = { $count ->
    [one] { $count } Bild hinzugefügt.
   *[other] { $count } Bilder hinzugefügt.
}
page-remove-picture = Bild zu { $word } entfernen
page-add-picture = Bild zu { $word } hinzufügen
page-picture-too-large = „{ $file }“ ist zu groß; verkleinere das Bild auf höchstens { $most } MB
page-picture-damaged = „{ $file }“ ist beschädigt oder kein Bild; speichere die Datei neu als PNG oder JPEG
page-cannot-scale = dieser Browser kann Bilder nicht verkleinern
page-pictures-not-saved = Der Speicher dieses Browsers ist gesperrt oder voll. Bilder bleiben deshalb nur für diesen Besuch erhalten.
page-overshoot = Wurf übers letzte Feld hinaus
page-again = Nochmal würfeln
page-again-rolls = Zahlen mit Extrawurf
page-again-doubles = Nach einem Pasch
page-third = Beim dritten Mal in Folge
page-enter = Zahlen zum Starten
page-entry = Startwurf führt auf
page-weights = Gezinkte Seiten
page-bump = Rauswerfen: Wer eingeholt wird, muss zum Start
page-quiz = Quiz: Bei falscher Antwort geht es zurück
page-chain = Eine Schlange oder Leiter darf zur nächsten führen
page-name-and-size = Name und Größe
page-adjust-this-one = Dieses anpassen
page-spinner = Drehscheibe, 1 bis { $sides }
page-count-changes = { $count ->
    [one] { $count } Änderung
   *[other] { $count } Änderungen
}
page-rule-in-brief = { $rule }: { $value }
page-right-answers = Richtige Antworten von 100, für Computer und Statistik
page-1-to-100 = gib eine Zahl von 1 bis 100 an
page-reach-or-pass = Wer zuerst Feld { $goal } erreicht oder daran vorbeizieht, gewinnt.
page-hit-exactly = Feld { $goal } muss genau getroffen werden. Soll „mindestens bis { $goal }“ gelten, wähle oben „{ page-win-anyway }“.
page-dice-hint = 2d8 oder 1,2,5
page-no-empty-square = kein leeres Feld kann eine Frage aufnehmen; gib eine Feldnummer an
page-type-words = gib den Text oder die Frage für das Feld ein
page-square-says = Auf Feld { $square } steht „{ $words }“.
page-paste-words = füge die Wörter ein oder tippe sie, eines pro Zeile
page-sample-words = Kuh, Huhn
page-answer = Antwort:
page-remove-label = Text von Feld { $square } entfernen
page-ready = Auch ohne Internet spielbereit
page-so-far = bisher { $count }
page-estimated = Chancen mit ≈ sind aus vielen Probespielen geschätzt.
page-rolled = Gewürfelt: { $roll }
page-is-rolling = { $name } würfelt…
page-roll-for = Für { $name } würfeln
page-game-on = Spiel auf „{ $title }“
page-question-for = { $players ->
    [1] Eine Frage an dich
   *[other] Eine Frage an { $name }
}
page-roll-number = Wurf { $number }.
page-first-to = Wer zuerst Feld { $square } erreicht, gewinnt.
page-game-took = { $count ->
    [one] Das Spiel hat { $count } Wurf gedauert.
   *[other] Das Spiel hat { NUMBER($count) } Würfe gedauert.
}
page-turn-of = { $name } ist dran.
page-goes-first = { $name } fängt an
page-you-start = { $square ->
    [0] Du startest vor Feld 1
   *[other] Du startest auf Feld { $square }
}
page-dice-so-far = Bisher { $dice }.
page-which-die = { $players ->
    [1] Würfel { $number } von { $dice }?
   *[other] Würfel { $number } von { $dice } für { $name }?
}
page-what-roll = { $players ->
    [1] Was hast du gewürfelt?
   *[other] Was hat { $name } gewürfelt?
}
page-type-on = { $digits }… Tippe weiter oder drücke Enter.
page-removed-player = { $name } entfernt.
page-name-of-player = Name von Spieler { $number }
page-is-computer = Spieler { $number } ist ein Computer
page-remove-player = Spieler { $number } entfernen
page-must-miss = { $count ->
    [one] Setzt { $count } Runde aus
   *[other] Setzt { $count } Runden aus
}
page-on-square-number = { $square ->
    [0] Start
   *[other] Feld { $square }
}
page-to-win = Chance
page-nobody-wins = Die Wahrscheinlichkeit, dass niemand gewinnt, liegt bei { $chance }.
page-house-rules-absent = Deine Hausregeln gelten auf diesem Brett nicht.
page-designed-for = Es wurde für { $count } Spieler entworfen.
page-seat = Startplatz { $count }
page-there-are = Es gibt { $names }.
page-standing = { $square ->
    [0] { $name } am Start
   *[other] { $name } auf { $square }
}
page-count-rolls = { $count ->
    [one] { $count } Wurf
   *[other] { NUMBER($count) } Würfe
}
page-delete-game = Spiel auf „{ $title }“ löschen
page-deleted-game = Spiel von { $players } auf „{ $title }“ gelöscht.
page-bring-back-game = Spiel auf „{ $title }“ zurückholen
page-bring-back-board = Brett „{ $title }“ zurückholen
page-bin-days = Spiele und Bretter bleiben hier { $count } Tage lang.
page-delete-items = { $count ->
    [one] { $count } Eintrag löschen
   *[other] { $count } Einträge löschen
}
page-delete-named-board = Brett „{ $title }“ löschen
page-safari-clears = Safari löscht die Bretter und Spiele dieser Seite, wenn du Safari 7 Tage nutzt, ohne sie zu besuchen. Um sie zu behalten, lege Ladders vorher auf den Home-Bildschirm oder ins Dock oder speichere jedes Brett als Datei.
page-not-saved = Der Speicher dieses Browsers ist gesperrt oder voll. Du kannst weiterspielen, aber nichts Neues wird gespeichert.
page-saved-by-newer = { $kind ->
    [game] Ein Spiel wurde mit einer neueren Version von Ladders gespeichert. Aktualisiere, um es zu öffnen.
   *[other] Ein Brett oder eine Einstellung wurde mit einer neueren Version von Ladders gespeichert. Aktualisiere, um darauf zuzugreifen.
}
page-saved-damaged = { $kind ->
    [game] Ein gespeichertes Spiel ist beschädigt. Es wurde nicht verändert.
   *[other] Ein gespeichertes Brett oder eine Einstellung ist beschädigt. Daran wurde nichts verändert.
}
page-about-mini = Ein kurzes Spiel für kleine Kinder
page-about-empty = Ohne Sprünge: ein Brett zum Selberbauen
page-classic = Klassisch
page-empty = Leer
page-cleared = { $count ->
    [one] { $count } Wurf auf „{ $title }“ gelöscht.
   *[other] { NUMBER($count) } Würfe auf „{ $title }“ gelöscht.
}
page-chart-unit = { $players ->
    [1] Züge
   *[other] Runden, bei { $players } Spielern
}
page-chart-average = im Schnitt { $mean }
page-chart-simulated = Simuliert
page-chart-exact = Exakt
page-show-more = Mehr zeigen (noch { NUMBER($count) })
page-sheet = Blatt { $number }
page-sheets-and-changes = { $count ->
    [one] { $count } Blatt und die Liste der Änderungen
   *[other] { $count } Blätter und die Liste der Änderungen
}
page-count-sheets = { $count ->
    [one] { $count } Blatt
   *[other] { $count } Blätter
}
page-poster = Poster aus { $count } Blättern
page-add-kit-and-key = Mit Regeln, Spielfiguren, Würfeln und Lösungsblatt
page-add-kit = Mit Regeln, Spielfiguren und Würfeln
page-that-board-is-not = Dieses Brett ist auf diesem Gerät nicht gespeichert
page-that-game-is-not = Dieses Spiel ist auf diesem Gerät nicht gespeichert
page-this-link-cannot-be = Dieser Link lässt sich nicht öffnen
page-something-went-wrong = Etwas ist schiefgegangen
page-ladders-new-game = Ladders: neues Spiel
page-main = Hauptmenü
page-to-send-a-board = Um ein Brett zu verschicken, wähle „Teilen“ unter „Bauen“.
page-it-may-have-been = Vielleicht wurde der Link abgeschnitten.
page-trying-the-board-without = Jeder Sprung wird probeweise weggelassen
page-the-turns-that-each = So viele Züge kommen pro Sprung im Schnitt dazu, wenn man allein spielt.
page-solving-the-game = Das Spiel wird berechnet
page-what-each-jump-does = Was jeder Sprung bewirkt
page-the-luckiest-game = Das Spiel mit dem meisten Glück
page-searching = Suche läuft
page-does-going-first-help = Hilft es, anzufangen?
page-no-rolls-lead-to = Keine Wurffolge führt zum Zielfeld.
page-busiest-squares = Häufigste Felder
page-turns-to-go = Züge bis Ziel
page-chance-of-a-stop = Landechance
page-turn-by-turn = Zug um Zug
page-shade-by = Färben nach
page-square-by-square = Feld für Feld
page-trying-each-way = Alle Möglichkeiten werden geprüft
page-show-fewer = Weniger
page-make-it-shorter = Spiel verkürzen
page-no-simple-change-makes = Keine einfache Änderung macht dieses Spiel kürzer.
page-games = Spiele
page-or-any-number = Oder eigene Zahl
page-playing = Spiele laufen
page-try-it-by-chance = Zufallsexperiment
page-play-many-games-and = Lass viele Spiele laufen und sieh, wie nah sie den Zahlen oben kommen.
page-simulate = Simulieren
page-turns = Runden
page-steps = Schritte
page-action = Aktion
page-on-square = Auf Feld
page-add-action = Aktion setzen
page-add-jump = Sprung setzen
page-remove-all = Alle löschen
page-squares = Felder
page-name = Name
page-squares-in-a-row = Felder pro Reihe
page-add = Setzen
page-choose-a-board = Brett wählen
page-open-a-board-file = Brettdatei öffnen
page-paste-cells = Zellen einfügen
page-pasted-board = Eingefügtes Brett
page-cells-from-a-spreadsheet = Zellen aus einer Tabelle, mit Überschriften
page-make-the-board = Brett erstellen
page-your-boards = Deine Bretter
page-built-in = Vorlagen
page-changes-to-the-original = Änderungen am ursprünglichen Brett
page-a-new-board = Neues Brett
page-only-tape-over-snakes = Nur Schlangen überkleben
page-design-a-board = Brett entwerfen
page-starting-point = Ausgangspunkt
page-minutes-at-most = Minuten, höchstens
page-minutes = Minuten
page-players = Spieler
page-any-size = Größe egal
page-design-another = Neuer Entwurf
page-design-it = Entwerfen
page-no-other-way-was = Es wurde keine andere Lösung gefunden. Diese passt am besten.
page-use-this-board = Brett nehmen
page-it-needs-no-change = Es ist keine Änderung nötig.
page-exact-figures = Exakte Werte.
page-working-it-out = Wird berechnet…
page-a-round-is-one = In einer Runde sind alle einmal dran.
page-game-length = Spieldauer
page-these-games-are-too = Diese Spiele sind zu lang für ein Diagramm.
page-my-board = Mein Brett
page-undo = Rückgängig
page-redo = Wiederholen
page-working-out-the-length = Die Dauer wird berechnet
page-play-it = Spielen
page-design = Entwurf
page-share = Teilen
page-save-file = Als Datei
page-print = Drucken
page-snakes-and-ladders = Schlangen und Leitern
page-words-and-questions = Wörter und Fragen
page-action-squares = Aktionsfelder
page-pictures-for-printing = Bilder für den Druck
page-house-rules = Hausregeln
page-blank-board = Leeres Brett
page-make-a-copy = Kopie anlegen
page-delete-board = Brett löschen
page-add-pictures-by-name = Bilder per Name zuordnen
page-give-the-squares-some = Gib den Feldern zuerst Wörter.
page-a-picture-is-printed = Ein Bild wird über seinem Wort gedruckt, auf jedem Brett dieses Geräts. Um viele auf einmal hinzuzufügen, benenne die Dateien nach den Wörtern, etwa Kuh.png.
page-print-this-board = Brett drucken
page-laying-out-the-sheets = Die Blätter werden erstellt
page-paper = Papier
page-language-of-the-sheets = Sprache der Blätter
page-size-of-the-board = Größe des Bretts
page-one-sheet = Ein Blatt
page-where-the-questions-go = Wohin die Fragen kommen
page-on-the-board = Aufs Brett
page-on-cards-with-an = Auf Karten, mit Lösungsblatt
page-on-cards-with-answers = Auf Karten, Antworten auf der Rückseite
page-a-line-for-the = Eine Zeile für den Namen des Kindes
page-pictures-only-without-their = Nur Bilder, ohne ihre Wörter
page-outlines-only-to-colour = Nur Umrisse, zum Ausmalen
page-a-class-set-each = Klassensatz: Wörter auf jedem Exemplar wiederholt und neu gemischt
page-copies = Exemplare
page-your-own-lines-after = Eigene Zeilen nach den Regeln
page-use-the-word-in = Bilde einen Satz mit dem Wort.
page-print-or-save-as = Drucken oder als PDF
page-one-die = Ein Würfel
page-two-dice = Zwei Würfel
page-three-dice = Drei Würfel
page-stay-where-you-are = Stehen bleiben
page-win-anyway = Gewinnt auch
page-bounce-back = Rest rückwärts
page-never = Nie
page-after-the-highest-roll = Nach dem höchsten Wurf
page-after-certain-rolls = Nach bestimmten Zahlen
page-keep-rolling = Weiterwürfeln
page-move-then-stop = Ziehen, dann Schluss
page-lose-the-whole-turn = Ganzer Zug verfällt
page-go-back-to-the = Zurück zum Start
page-standard = Standard
page-dice = Würfel
page-start-square = Startfeld
page-winning-square = Zielfeld
page-standard-rules-one-die = Standardregeln: ein Würfel und ein genauer Wurf ins Ziel.
page-off-the-board = Vor Feld 1
page-any-roll = Jede Zahl
page-as-rolled = Wie gewürfelt
page-other-dice = Andere Würfel
page-this-browser-cannot-make = Dieser Browser kann keinen Link erstellen. Speichere das Brett als Datei.
page-copied = Kopiert.
page-this-browser-does-not = Dieser Browser erlaubt das nicht. Markiere den Link und kopiere ihn selbst.
page-share-this-board = Brett teilen
page-link = Link
page-copy-link = Link kopieren
page-send = Senden
page-the-link-holds-the = Der Link enthält das ganze Brett samt Regeln. Nichts wird hochgeladen.
page-keep-and-edit = Behalten, ändern
page-a-board-shared-with = Ein mit dir geteiltes Brett
page-none = Keine
page-words = Text
page-answer-if-it-is = Antwort, falls es eine Frage ist
page-save = Sichern
page-board-editor-arrow-keys = Brett bearbeiten. Pfeiltasten wechseln das Feld, Enter wählt es, Entf löscht seinen Sprung.
page-square = Feld
page-add-label = Text setzen
page-enter-saves-and-moves = Enter speichert und geht zum nächsten Feld.
page-where-the-words-go = Wohin die Wörter kommen
page-repeat-and-shuffle = Mehrfach, gemischt
page-in-order = Der Reihe nach
page-how-to-give-the = Eingabe der Wörter
page-one-by-one = Einzeln
page-paste-a-list = Liste einfügen
page-remove-all-words = Alle Wörter löschen
page-a-word-on-each = Ein Wort pro Zeile oder Zellen mit Fragen und Antworten
page-fill-the-board = Brett füllen
page-install-ladders = Ladders installieren
page-a-new-version-of = Eine neue Version von Ladders ist da.
page-update = Neu laden
page-new-game = Neues Spiel
page-start-over = Von vorn
page-we-roll-real-dice = Wir würfeln selbst
page-zoom-in-on-the = Brett vergrößern
page-how-to-play = Spielregeln
page-latest-rolls = Letzte Würfe
page-explore-this-board = Brett erkunden
page-roll = Würfeln
page-game-menu = Spielmenü
page-play-again = Noch ein Spiel
page-move = Ziehen
page-add-player = Spieler dazu
page-add-computer = Computer dazu
page-who-is-playing = Wer spielt mit?
page-show-answer = Antwort zeigen
page-right = Richtig
page-wrong = Falsch
page-use-them = Anwenden
page-forget-them = Verwerfen
page-change-board = Brett wechseln
page-design-one = Entwerfen
page-how-to-roll = So wird gewürfelt
page-roll-on-screen = Am Bildschirm
page-we-have-real-dice = Mit echten Würfeln
page-start-game = Spiel starten
page-snakes-and-ladders-anywhere = Schlangen und Leitern, überall
page-your-rules-real-dice = Deine Regeln, mit oder ohne echte Würfel, und jeder Wurf wird gespeichert.
page-this-link-names-no = Dieser Link führt zu keiner Vorlage
page-carry-on = Weiter
page-delete-them-for-good = Endgültig löschen
page-delete-for-good = Endgültig löschen?
page-finished = Beendet
page-all-saved-games = Alle Spielstände
page-recently-deleted = Zuletzt gelöscht
page-nothing-under-recently-deleted = Danach lässt sich nichts unter „Zuletzt gelöscht“ mehr zurückholen.
page-saved-on-this-device = Auf diesem Gerät gespeichert
page-a-game-is-saved = Jedes Spiel wird ab dem ersten Wurf hier gespeichert.
page-licences = Lizenzen
page-untitled-board = Brett ohne Namen
page-delete-it = Löschen
page-it-was-made-by = Der Inhalt stammt aus einer neueren Version von Ladders. Aktualisiere diese Seite, um ihn zu öffnen.
page-it-is-damaged-or = Der Inhalt ist beschädigt oder unvollständig. Lass ihn dir noch einmal schicken.
page-zoom-in = Größer
page-board = Brett
page-drawing-the-board = Das Brett wird gezeichnet
page-your-own-games-and = Deine eigenen Spiele und Bretter sind unverändert.
page-go-to-your-games = Zu deinen Spielen
page-close = Schließen
page-restore = Zurückholen
page-dismiss = Schließen
page-cancel = Abbrechen
page-cancelled = Abgebrochen.
page-try-again = Nochmal

## Choices: the rules

rule-pick-dice = Wenn du dran bist, wähle zuerst deine Würfel: { $sets }. Dann würfle oder drehe.
rule-add = Hast du mehrere Zahlen, zähle sie zusammen.
rule-get-numbers = Wenn du dran bist, würfle oder drehe { $count } Zahlen.
rule-pick-die = Wähle eine der Zahlen.
rule-pick-die-or-sum = Wähle eine der Zahlen oder ihre Summe.
rule-pick-direction = Ziehe so viele Felder, vorwärts den Pfeilen nach oder rückwärts: Du entscheidest. Weiter als bis Feld 1 darfst du nicht zurück. Jedes Feld gilt gleich, egal aus welcher Richtung du kommst.
rule-zero = Bei einer 0 bleibst du stehen.
rule-pick-ladder = Landest du am Fuß einer Leiter, hast du die Wahl: Klettere hinauf oder bleib stehen. Das Zeichen ▲ zeigt, wohin sie führt.
rule-lucky-throw = Dafür zählt der ganze Wurf, egal welche Zahl du wählst.
any-highest = die höchste Summe deiner Würfel
any-alike = auf allen deinen Würfeln (mindestens zwei) dieselbe Zahl
kit-set = Würfel { $set }
board-strategy = Mach den ersten angezeigten Zug, den dein Wurf erlaubt.
board-strategy-back = Ein Minus heißt rückwärts.
board-strategy-again = Bringt dein Wurf einen Extrawurf, gelten zuerst die Züge nach { $sign }.
board-strategy-first = Das gilt für den ersten Wurf, wenn du an der Reihe bist.
board-strategy-usual = Wo nichts steht, nimm die größte Zahl, ziehe vorwärts und klettere hinauf.

## Choices: a move

move-picks = wählt die { $count }
move-moves-back = zieht zurück auf Feld { $square }
move-goes-back = landet rückwärts auf Feld { $square }
move-still = { $square ->
    [0] bleibt am Start
   *[other] bleibt auf Feld { $square }
}
move-declines = bleibt am Fuß der Leiter stehen

## Choices: questions, options and hints

pick-dice = Welche Würfel?
pick-step = Wohin?
pick-ladder = Die Leiter hinauf?
pick-forward = { $count } vor auf { $square }
pick-back = { $count } zurück auf { $square }
pick-still = { $count }: bleiben
pick-climb = Hinauf zu { $square }
pick-stay = Auf { $square } bleiben
pick-hint = Am besten: { $option }. Das spart im Schnitt { $turns } Züge.
pick-hint-tie = Am besten: { $option }. Eine andere Wahl ist genauso gut.
pick-hint-safe = Am besten: { $option }. Sonst kommst du vielleicht nie ins Ziel.
roll-pick-dice = wähle die Würfel vor dem Wurf
roll-pick-each-die = in diesem Spiel wird einer der Würfel gewählt; gib deshalb jeden einzeln an, etwa 3+4
roll-no-such-option = das steht nicht zur Wahl
edit-pick = wirf zwei Würfel und wähle einen davon oder ihre Summe
play-to-pick = { $name } wählt
play-how-to-pick = Tippe den Buchstaben deiner Wahl oder t für einen Tipp.
play-ask-pick = { $name } wählt:
play-not-a-pick = `{ $entry }` steht nicht zur Wahl.
key-pick = wählen
key-tip = Tipp
help-pick = Eine der Möglichkeiten wählen.
help-tip = Die beste Wahl zeigen und wie viele Züge sie spart.
fault-pick-one-die = um einen Würfel zu wählen, braucht es mindestens zwei; ändere die Würfel oder „{ page-pick }“
fault-pick-weights = wählbare Würfel können nicht gezinkt sein; leere „{ page-weights }“ oder ändere die Würfel
fault-pick-undo = in einem Spiel mit Entscheidungen ist „{ page-lose-the-whole-turn }“ nicht möglich; ändere „{ page-third }“
fault-pick-too-large = dieses Spiel hat zu viele Möglichkeiten zum Berechnen; nimm weniger Felder oder kleinere Würfel
fault-pick-design = für ein Spiel mit Entscheidungen lässt sich kein Brett entwerfen; schalte sie unter „{ page-house-rules }“ aus
page-pick = Welche Zahl gilt
page-pick-total = Immer die Summe
page-pick-die = Einen Würfel wählen
page-pick-die-or-sum = Würfel oder Summe wählen
page-pick-direction = Man darf rückwärts ziehen
page-pick-ladder = Man darf eine Leiter auslassen
page-small-or-ordinary = Wahl: 1 bis 3 oder 1 bis 6
page-hint = Tipp
page-tap-square = Tippe auf das gewünschte Feld oder eine Taste.
page-policy = Wie die Computer wählen
page-policy-best = So gut es geht
page-policy-greedy = Wie ein Kind
page-skill = Was Können bringt
page-skill-best = Züge im Schnitt, wenn man bestmöglich wählt
page-skill-greedy = Züge, wenn man immer so weit wie möglich zieht
page-skill-wins = der Spiele gewinnt die erste Spielweise gegen die zweite
page-best-play = Diese Werte gelten, wenn alle bestmöglich wählen.
page-greedy-play = Das gilt, wenn alle immer so weit wie möglich ziehen.
page-show-picks = Beste Wahl zeigen
