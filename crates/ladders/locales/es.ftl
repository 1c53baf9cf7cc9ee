### Spanish. Model-made from en.ftl, whose comments explain each entry.

## Numbers, lists and sentences

decimal-mark = ,
group-mark = { "\u202f" }
percent = { $number }{ "\u202f" }%
sentence = { $clause }.
list-and = { $items } y { $last }
list-or = { $items } o { $last }
list-more = { NUMBER($count) } más
number-run = { $first } a { $last }
quotation = “{ $words }”
time-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
time-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
time-hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}
time-days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
time-years = { $count ->
    [one] { $count } año
   *[other] { NUMBER($count) } años
}
time-ages = una eternidad

## The board

board-title = Serpientes y escaleras
board-start = SALIDA
board-finish = META
board-start-short = SAL
board-finish-short = FIN
board-off = FUERA
board-pupil = Nombre:
board-contents = { NUMBER($count) } casillas con { $features }
board-description = Un tablero de { $count } casillas con { $features }
count-ladders = { $count ->
    [one] { $count } escalera
   *[other] { NUMBER($count) } escaleras
}
count-snakes = { $count ->
    [one] { $count } serpiente
   *[other] { NUMBER($count) } serpientes
}
count-actions = { $count ->
    [one] { $count } acción
   *[other] { NUMBER($count) } acciones
}
jump-name = { $kind ->
    [snake] serpiente de { $from } a { $to }
   *[ladder] escalera de { $from } a { $to }
}
action-forward = Avanza { $count }
action-back = Retrocede { $count }
action-start = Vuelve a empezar
action-again = Tira otra vez
action-miss = { $count ->
    [one] Pierde un turno
   *[other] Pierde { $count } turnos
}
heat-visits = Turnos que empiezan en cada casilla en una partida promedio
heat-turns-left = Promedio de turnos que faltan para terminar desde cada casilla
heat-reach = Porcentaje de partidas en que un turno termina en cada casilla
heat-after = { $count ->
    [one] Porcentaje de partidas en cada casilla tras { $count } turno
   *[other] Porcentaje de partidas en cada casilla tras { NUMBER($count) } turnos
}
chart-description = Gráfico de la duración de las partidas
chart-shares = { $size ->
    [1] Proporción de partidas
   *[other] Proporción de partidas, en tramos de { NUMBER($size) }
}
poster-tile = Fila { $row } de { $rows }, hoja { $column } de { $columns }. Si hay línea discontinua, corta por ella y pega ese borde sobre la hoja vecina.

## The rules

rule-start = { $square ->
    [0] Cada jugador pone una ficha en la { board-start }, justo antes de la casilla 1.
   *[other] Cada jugador pone una ficha en la { board-start }, la casilla { $square }.
}
rule-idle = { $kind ->
    [ladder] La escalera de esa casilla no hace subir a una ficha que se coloca ahí.
    [snake] La serpiente de esa casilla no hace bajar a una ficha que se coloca ahí.
   *[sign] La señal de esa casilla no cuenta para una ficha que se coloca ahí.
}
rule-take-turns = Se decide quién empieza y luego se juega por turnos.
rule-fixed-number = En tu turno, tu número es siempre el { $number }.
rule-roll = { $count ->
    [1] En tu turno, tira el dado.
    [2] En tu turno, tira los dos dados y suma los puntos.
   *[other] En tu turno, tira { $count } dados (o un dado { $count } veces) y suma los puntos.
}
rule-spin = { $count ->
    [1] En tu turno, gira la ruleta.
    [2] En tu turno, gira la ruleta dos veces y suma los números.
   *[other] En tu turno, gira la ruleta { $count } veces y suma los números.
}
rule-spin-digits = { $count ->
    [1] En tu turno, saca un número como se explica en la hoja de la ruleta.
   *[other] En tu turno, saca { $count } números como se explica en la hoja de la ruleta y súmalos.
}
rule-move = Avanza ese número de casillas, siguiendo las flechas.
any-roll = un { $numbers }
any-total = un total de { $numbers }
any-double = { $count ->
    [2] el mismo número dos veces (dobles)
   *[other] el mismo número las { $count } veces
}
rule-enter = Siempre que tu ficha esté en la { board-start }, necesitas sacar { $rolls } para salir.
rule-enter-move = Luego avanza ese número de casillas.
rule-enter-square = Luego pon tu ficha en la casilla { $square }, sin avanzar más.
rule-enter-wait = Con cualquier otro número, quédate donde estás.
rule-words = Si caes en una palabra o un dibujo, di en voz alta qué es. Si es una pregunta, respóndela.
rule-quiz = Si tu número te lleva a una palabra, un dibujo o una pregunta, di qué es o responde.
rule-question-sheet = Si la casilla tiene la marca “{ $mark }”, busca su número en la hoja “{ kit-questions }”.
rule-cards-face-down = Mezcla las tarjetas y ponlas boca abajo en un montón. Si caes en “?”, toma la de arriba y responde. Luego ponla debajo del montón.
rule-cards-face-up = Mezcla las tarjetas y ponlas en un montón con las preguntas hacia arriba. Si caes en “?”, responde la de arriba. Mira el otro lado para ver si acertaste y ponla debajo del montón.
rule-key = Otro jugador lo comprueba en la hoja de respuestas.
rule-no-penalty = Si te equivocas, no pasa nada.
rule-penalty = Si te equivocas, vuelve a donde estabas antes de mover, y se acaba tu turno.
rule-quiz-ladder = Al pie de una escalera, sube solo si aciertas.
rule-quiz-exempt = No hay que responder a las palabras que están junto a la cabeza de una serpiente o a una señal redonda.
rule-ladder = Si caes al pie de una escalera, sube hasta arriba. El signo ▲ indica adónde lleva.
rule-snake = Si caes en la cabeza de una serpiente, baja hasta su cola. El signo ▼ indica adónde lleva.
any-sign = una señal como { $sign }
rule-forward = Si caes en { $signs }, avanza ese número de casillas.
rule-back = Si caes en { $signs }, retrocede ese número de casillas.
rule-to-start = Si caes en { $signs }, vuelve a poner tu ficha en la { board-start }.
rule-again = Si caes en { $signs }, vuelve a tirar enseguida.
rule-again-once = Aunque tu número también te dé otra tirada, solo tienes una más.
rule-miss = Si caes en { $signs }, se acaba tu turno.
rule-miss-even-so = Si caes en { $signs }, se acaba tu turno, aunque tu número te diera otra tirada.
rule-miss-wait = Luego espera sin jugar tantos turnos como diga la casilla.
rule-chain = Si una serpiente o escalera te deja donde empieza otra, sigue también por esa.
rule-no-chain = Si una serpiente o escalera te deja donde empieza otra, quédate ahí. Solo cuenta una en cada jugada.
rule-chain-signs = Si una serpiente, escalera o señal te lleva a otra, sigue también esa.
rule-no-chain-signs = Si una serpiente, escalera o señal te lleva a otra, quédate ahí. Solo cuenta una en cada jugada.
rule-lucky = Si sacas { $rolls }, mueve tu ficha y vuelve a tirar, aunque no hayas podido moverla.
rule-third-free = Estas tiradas extra no tienen límite.
rule-third-stop = { $board ->
    [again] Si te pasa tres veces seguidas, mueve la tercera vez como siempre y se acaba tu turno, aunque caigas en “{ action-again }”.
   *[plain] Si te pasa tres veces en un turno, mueve la tercera vez como siempre y se acaba tu turno.
}
rule-third-undo = { $board ->
    [again] Si te pasa tres veces seguidas, la tercera vez no avances. Vuelve a donde empezaste el turno, y le toca al siguiente.
   *[plain] Si te pasa tres veces en un turno, la tercera vez no avances. Vuelve a donde empezaste el turno, y le toca al siguiente.
}
rule-third-restart = { $board ->
    [again] Si te pasa tres veces seguidas, la tercera vez no avances. Vuelve a la { board-start }, y se acaba tu turno.
   *[plain] Si te pasa tres veces en un turno, la tercera vez no avances. Vuelve a la { board-start }, y se acaba tu turno.
}
rule-share = Puede haber varias fichas en la misma casilla.
rule-bump = Si terminas tu turno en una casilla con otras fichas, esas fichas vuelven a la { board-start }.
rule-bump-frees = Si terminas tu turno en una casilla con otras fichas, esas fichas vuelven a la { board-start } y ya no pierden más turnos.
rule-pass = No necesitas el número exacto para terminar: basta con llegar a la casilla { $goal } o pasarla.
rule-pass-by-ladder = No necesitas el número exacto para terminar: basta con llegar a la casilla { $goal } o pasarla, aunque sea por una escalera.
rule-exact = Tienes que caer justo en la casilla { $goal }.
rule-stay = Si sacas un número demasiado alto, no te muevas.
rule-bounce = Si sacas un número demasiado alto, llega a la casilla { $last } y cuenta hacia atrás lo que te sobre.
rule-play-on-stay = Si te pasas, sigue jugando. Si tu número te lleva más allá de la casilla { $last }, no te muevas.
rule-play-on-bounce = Si te pasas, sigue jugando. Si tu número te lleva más allá de la casilla { $last }, llega a la { $last } y cuenta hacia atrás lo que te sobre.
rule-bounce-square = La casilla en la que caigas funciona como siempre.
rule-bounce-jumps = Donde caigas, las serpientes y escaleras funcionan como siempre.
rule-win = ¡Gana quien llegue primero a la { board-finish }, la casilla { $goal }!

## Printed sheets

kit-rules = Cómo se juega
kit-cut-outs = Recorta y juega
kit-counters = Fichas
kit-counters-how = Recorta una para cada jugador. Duran más si antes pegas esta hoja en cartulina.
kit-dice = { $count ->
    [one] Dado
   *[other] Dados
}
kit-dice-how = Corta por la línea continua y dobla por las discontinuas, con las caras hacia fuera. Luego pega cada pestaña debajo de la cara que toca.
kit-glue = pegar
kit-spinner = Ruleta
kit-spinner-how = Abre un extremo de un clip para que haga de flecha. Pasa la punta de un lápiz por dentro del clip, apóyala en el punto central y haz girar el clip. Si se para en una línea, gira otra vez.
kit-spinner-loaded = Está hecha para que unos números salgan más que otros.
kit-digits = Para sacar un número, gira { $count } veces y anota las cifras en orden.
kit-digits-round = Juntas forman tu número, y { $zeros } vale { $last }.
kit-digits-bounded = Juntas forman tu número. Si sale { $zeros } o más de { $last }, empieza de nuevo.
kit-digits-table = Búscalas en la tabla: en negrita verás tu número, o si tienes que repetir.
kit-table = Tabla de la ruleta
kit-table-again = repite
kit-questions = Preguntas
kit-cards = Tarjetas de preguntas
kit-cards-how = Corta por las líneas discontinuas.
kit-cards-two-sided = Imprime esta hoja y la siguiente a doble cara, girando por el borde largo. Corta por las líneas discontinuas.
kit-cards-backs = Respuestas
kit-key = Hoja de respuestas
kit-key-by-card = { $title }: por número de tarjeta

## About a printout or a list of words

print-small-squares = en este papel las casillas miden solo { $size } mm de ancho; en un póster hay más espacio
print-questions = { $count ->
    [one] el texto de una casilla no cabe a 7 puntos, así que va aparte, en una hoja numerada
   *[other] el texto de { NUMBER($count) } casillas no cabe a 7 puntos, así que va aparte, en una hoja numerada
}
print-two-sided = imprime las hojas { $first } a { $last } a doble cara, girando por el borde largo
print-label-too-long = el texto de la casilla { $square } tiene más de { NUMBER($most) } caracteres; acórtalo
print-no-questions = no hay palabras para poner en las tarjetas
print-too-large = las imágenes de las casillas suman { $size } MB, y el máximo es { $most }; haz menos copias a la vez o usa un tablero más pequeño
words-too-many = la lista tiene palabras para { $last } casillas, contando las líneas vacías, pero el tablero tiene { $squares }
words-none = la lista no tiene palabras; escribe una en cada línea
words-no-room = ninguna casilla de este tablero puede llevar una palabra; usa uno más grande
words-copies = un lote de este tablero puede tener de 1 a { $most } copias
words-too-few = { $count ->
    [one] con estas palabras solo sale { $count } página distinta; añade palabras o pide menos copias
   *[other] con estas palabras solo salen { $count } páginas distintas; añade palabras o pide menos copias
}
words-no-actions = se omite la columna Acción, y el tablero conserva sus propias acciones
words-repeated = { $count ->
    [one] se omitió { $count } palabra repetida, para que todas salgan por igual
   *[other] se omitieron { NUMBER($count) } palabras repetidas, para que todas salgan por igual
}
words-left-over = en un tablero solo hay espacio para { NUMBER($room) } de las { NUMBER($count) } palabras
words-side-by-side = algunas casillas vecinas tienen la misma palabra; añade más palabras

## A move

player-name = Jugador { $number }
player-computer = Robot { $number }
move-throw = { $name } saca { $roll }
move-lands = cae en la casilla { $square }
move-reaches = llega a la casilla { $square }
move-moves = avanza a la casilla { $square }
move-bounces = rebota en la casilla { $last } hasta la { $square }
move-past-goal = { $square ->
    [0] se queda en la salida porque se pasaría de la meta
   *[other] se queda en la casilla { $square } porque se pasaría de la meta
}
move-past-end = { $square ->
    [0] se queda en la salida porque se pasaría de la última casilla
   *[other] se queda en la { $square } porque se pasaría de la última casilla
}
move-waits = espera en la salida hasta sacar { $numbers }
move-enters = entra en la casilla { $square }
move-forfeits = { $square ->
    [0] vuelve a la salida por ser su tercera tirada de suerte seguida
   *[other] vuelve a la casilla { $square } por ser su tercera tirada de suerte seguida
}
move-right = responde bien a { $question }
move-wrong = responde mal a { $question }
move-returns = { $square ->
    [0] vuelve a la salida
   *[other] vuelve a la { $square }
}
move-climbs = sube por una escalera hasta la { $square }
move-slides = baja por una serpiente hasta la { $square }
move-forward = avanza { $count } hasta la { $square }
move-back = retrocede { $count } hasta la { $square }
move-chain = encadena { $count } saltos hasta la { $square }
move-must-miss = { $count ->
    [one] perderá un turno
   *[other] perderá { $count } turnos
}

## A match

match-label = La casilla dice { $words }.
match-passed = Se pasa de la meta, y con eso basta.
match-passed-exact = Se pasa de la meta, y hay que caer justo en ella.
match-bumps = Eso manda a { $names } de vuelta a la salida.
match-again = ¡Tira otra vez!
match-trapped = { $name } está en una trampa: desde ahí ninguna tirada lleva a la meta.
match-misses = { $count ->
    [one] { $name } pierde un turno
   *[other] { $name } pierde { $count } turnos
}
match-is-on = { $square ->
    [0] { $name } está en la salida
   *[other] { $name } está en la casilla { $square }
}
match-now-on = { $players ->
    [1] Ahora estás en la casilla { $square }
   *[other] { $name } está ahora en la casilla { $square }
}
match-all-on = { $square ->
    [0] { $names } están en la salida.
   *[other] { $names } están en la casilla { $square }.
}
match-must-miss = { $count ->
    [one] { $name } perderá un turno.
   *[other] { $name } perderá { $count } turnos.
}
match-victory = { $players ->
    [1] ¡Ganaste!
   *[other] ¡Gana { $name }!
}
match-won = ¡{ $name } gana en la ronda { $round }!
match-all-trapped = Nadie puede ganar: todas las fichas están atrapadas.
match-too-long = Nadie ha ganado en { NUMBER($count) } tiradas, así que se abandona la partida.

## Refused rolls

roll-impossible-total = con estos dados no puede salir { $roll }; valores posibles: { $numbers }
roll-impossible-face = en un dado no puede salir { $face }; valores posibles: { $numbers }
roll-dice-count = son { $given } dados, pero en este juego se usan { $expected }
roll-each-die = en este juego los dobles repiten tirada, así que indica cada dado, como 3+4
roll-game-over = la partida terminó; deshaz la última tirada o empieza de nuevo
roll-no-question = esa tirada no cae en ninguna pregunta, así que no puede haber una respuesta incorrecta
roll-undecided = la última tirada espera una decisión; tómala o deshaz la tirada
roll-nothing-to-decide = no hay nada que decidir

## Ways to change a game

edit-both = { $first }, y { $second }
edit-tape-snakes = { $count ->
    [one] tapa con cinta la serpiente de la casilla { $squares }
   *[other] tapa con cinta las serpientes de las casillas { $squares }
}
edit-tape = tapa con cinta lo que hay en { $squares }
edit-two-dice = usa dos dados
edit-one-die = usa un dado normal
edit-spinner = usa una ruleta del 1 al { $sides }
edit-goal = pon la meta en la casilla { $square }
edit-pass = quita la regla del número exacto para llegar
edit-bounce = permite rebotar en la última casilla
edit-no-bump = quita la regla de mandar a otros a la salida
edit-any-roll = permite salir con cualquier número
edit-third = permite tres tiradas de suerte seguidas
edit-no-chain = cuenta solo una serpiente o escalera por tirada
edit-no-quiz = permite avanzar aunque se falle la respuesta
edit-other = juega con { $rule }
change-remove = quita la { $jump }
change-add = añade una { $jump }
change-replace = cambia la { $old } por una { $new }
change-move = { $end ->
    [head] mueve la cabeza de la serpiente de { $from } a { $to } hasta la casilla { $square }
    [tail] mueve la cola de la serpiente de { $from } a { $to } hasta la casilla { $square }
    [foot] mueve el pie de la escalera de { $from } a { $to } hasta la casilla { $square }
   *[top] mueve la punta de la escalera de { $from } a { $to } hasta la casilla { $square }
}
advice-end-wait = permite ganar al pasarse de la meta, para no tener que esperar el número exacto
advice-end-traps = permite ganar al pasarse de la meta, para que ninguna ficha quede atrapada cerca de ella
advice-more-minutes = pide { $minutes } min o más
advice-fewer-minutes = pide { $minutes } min o menos
advice-more-squares = usa más de { $count } casillas
advice-fewer-squares = usa menos de { $count } casillas

## Slips in a board

slip-on-goal = la casilla { $square } es la meta, así que su salto o acción nunca se aplica
slip-answer-alone = la casilla { $square } tiene respuesta, pero no un texto que sirva de pregunta
slip-label-like-action = el texto de la casilla { $square } parece una acción, pero un texto no hace nada; para que cuente, ponlo como acción de la casilla

## What teachers write in a spreadsheet

read-square = casilla, casillas, casillero, casilleros, cuadro, número de casilla, en la casilla
read-number = número, núm, nº, n°
read-word = palabra, palabras, pregunta, preguntas, texto, textos, etiqueta, etiquetas, vocabulario, enunciado, operación
read-answer = respuesta, respuestas, respuesta correcta, solución, soluciones, resultado
read-option = opción, alternativa
read-action = acción, acciones, efecto, efectos
read-from = desde, de, origen, inicio, desde la casilla, de la casilla, casilla de origen, casilla de inicio, casilla inicial, casilla de salida, empieza en
read-to = hasta, ir a, va a, ve a, lleva a, destino, fin, llegada, hasta la casilla, a la casilla, ir a la casilla, casilla de destino, casilla de llegada, casilla final, termina en
read-type = tipo, tipos, tipo de salto
read-snake = serpiente, serpientes, culebra, culebras, víbora, víboras
read-ladder = escalera, escaleras
read-do-forward = avanza, avanzas, avanzar, avance, adelanta, adelantas, adelantar, adelante, delante, hacia adelante, hacia delante, para adelante
read-do-back = retrocede, retrocedes, retroceder, retroceda, regresa, regresas, regresar, regrese, regrésate, vuelve, vuelves, volver, vuelva, volvé, devuélvete, de vuelta, atrás, hacia atrás, para atrás
read-do-start = salida, inicio, principio, comienzo, inicial, empezar, empieza, empiezas, empiece, empezá, comenzar, comienza, comienzas, comience, punto de partida
read-do-again = otra vez, de nuevo, nuevamente, una vez más, otro, otra, extra, repite, repites, repetir, repita, repetí, vuelve a tirar, vuelves a tirar, volver a tirar, vuelva a tirar, volvé a tirar, vuelve a lanzar, vuelves a lanzar, volver a lanzar, vuelva a lanzar, volvé a lanzar, vuelve a jugar, vuelves a jugar, volver a jugar, vuelva a jugar, volvé a jugar
read-do-miss = pierde, pierdes, perder, pierda, perdés, perdiste, espera, esperas, esperar, espere, descansa, descansas, descansar, descanse, sin tirar, sin jugar, sin lanzar, salta un turno, saltar un turno, sáltate un turno
read-do-turn = turno, turnos, tirada, tiradas, ronda, rondas, jugada, jugadas
read-do-die = dado, dados
read-do-square = casilla, casillas, casillero, casilleros, cuadro, cuadros, espacio, espacios, lugar, lugares, paso, pasos, posición, posiciones, puesto, puestos
read-do-to = a, al, hasta, hacia
read-do-nothing = ve, vas, vete, ir, vaya, mueve, mueves, mover, muévete, tira, tiras, tirar, tire, lanza, lanzas, lanzar, lance, juega, juegas, jugar, juegue, tienes, ficha, el, la, los, las, tu, tus, su, te, de, del, por, próximo, siguiente
read-numbers = uno/un/una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez

## The game in a terminal

play-goal = Gana quien llegue primero a la casilla { $square }.
play-signs = ▲ es una escalera y ▼ una serpiente, con la casilla a la que lleva.
play-bot = Robot { $number }
play-not-real-dice = Los dados se tiran solos; para escribir tus tiradas, usa --real-dice.
play-estimates = Las probabilidades con ~ se estiman con partidas simuladas.
play-nothing-to-undo = No hay ninguna tirada que deshacer.
play-undone = { $square ->
    [0] Se deshizo la tirada de { $roll }. { $name } vuelve a estar en la salida.
   *[other] Se deshizo la tirada de { $roll }. { $name } vuelve a estar en la casilla { $square }.
}
play-type-roll = Escribe cada tirada y pulsa Enter.
play-type-each = Escribe cada dado, como en { $example }, y pulsa Enter.
play-type-total = Escribe el total, o cada dado como en { $example }, y pulsa Enter.
play-unfinished = La partida quedó sin terminar.
play-saved =
    La partida quedó sin terminar y se guardó en { $path }
    Para continuarla, ejecuta: ladders play --resume
play-commands = Escribe u para deshacer una tirada, s para ver las posiciones, ? para las reglas o q para salir.
play-question = Pregunta: { $words }
play-answer = Respuesta: { $words }
play-no-answer = El tablero no trae la respuesta a esta pregunta.
play-unmoved = No se movió nada.
play-refused = No se movió nada: { $why }.
play-not-a-roll = { $entry } no es una tirada
play-not-a-command = `{ $entry }` no es una tirada ni un comando.
play-not-a-verdict = `{ $entry }` no es “y” (sí) ni “n” (no).
track-undone = se deshizo la tirada de { $roll }
track-again = con eso se tira otra vez
track-bumped = ficha comida: { $place }
track-put-back = ficha devuelta: { $place }
track-nothing-to-undo = no hay ninguna tirada que deshacer
track-not-a-roll = `{ $entry }` no es una tirada; escribe un número o dados como 3+4, u para deshacer o q para salir
track-no-quiz = `{ $entry }` es una respuesta incorrecta, pero este juego no tiene preguntas; quita la x o usa --quiz 0.8
track-no-question-yet = en ese momento no hay pregunta; pon la x en la tirada o en el movimiento que cae en una
play-ask-verdict = ¿Acertó { $name }?
play-ask-roll = { $square ->
    [0] Tira { $name }, desde la salida:
   *[other] Tira { $name }, desde la casilla { $square }:
}
play-how-to-judge = Di la respuesta y escribe “y” si es correcta, o “n” si no lo es.
play-how-to-see = Escribe la letra a para verla.
play-how-to-roll = Pulsa Enter para tirar.
play-chances = Probabilidades: { $chances }.
play-estimated-chances = Probabilidades estimadas: { $chances }.
play-round = Ronda { $number }
play-wins = ¡Gana { $name }!
play-nobody-wins = Nadie gana
play-paused = En pausa
play-moves = Mueve { $name }
play-to-answer = Responde { $name }
play-again = ¡{ $name } repite!
play-to-roll = Tira { $name }
play-dice = Dados:
play-too-small = Ventana muy pequeña.
play-make-larger = Agrándala (basta con 80x24), o pulsa q y usa --plain.
play-waits = La partida espera.
key-space = Espacio
key-new = otra vez
key-go-on = seguir
key-pause = pausa
key-right = bien
key-wrong = mal
key-roll = tirar
key-undo = deshacer
key-slower = lento
key-faster = rápido
key-help = ayuda
key-quit = salir
key-answer = ver la respuesta
help-keys = Teclas
help-rules = Reglas
help-back = Cualquier tecla para volver
help-more = ↑↓ para ver más, otra tecla para volver
help-pause = Pausar o seguir.
help-roll = Tirar, o acelerar a un robot. Enter hace lo mismo.
help-verdict = Indicar si respondiste bien o mal a una pregunta.
help-answer = Ver la respuesta, si el tablero la trae.
help-undo = Deshacer la última tirada de una persona. Los dados automáticos vuelven a caer igual.
help-pace = Jugar más rápido o más lento. Ahora los robots esperan { $seconds } s.
help-scroll = Recorrer un tablero que no cabe en la ventana.
help-quit = Salir. Una partida sin terminar se guarda para `ladders play --resume`.
help-trapped = Quien lleva × está en una trampa y no puede llegar a la meta desde ahí.
help-waiting = Quien lleva ‖ tiene turnos por perder.

## The web page: refused edits

fault-squares = un tablero tiene de 2 a { $most } casillas, no { $count }
fault-columns = una fila tiene de 1 a { NUMBER($most) } casillas
fault-jump-off-board = la { $jump } tiene un extremo fuera del tablero; pon los dos entre 1 y { $last }
fault-jump-from-goal = la { $jump } empieza en la última casilla, donde termina la partida
fault-conflict = la { $one } y la { $other } empezarían las dos en la casilla { $square }; quita una primero
fault-cycle = las serpientes y escaleras que salen de { $squares } llevarían de una a otra sin fin; quita una de ellas
fault-label-off-board = hay un texto en la casilla { $square }, fuera del tablero; pon los textos entre 1 y { $last }
fault-start = la casilla de salida debe estar antes de la casilla de meta, la { $goal }
fault-goal = la casilla de meta debe estar entre { $first } y { $last }
fault-entry = “{ page-entry }” debe ser una casilla mayor que { $start } y menor que { $goal }
fault-entry-alone = indica primero los “{ page-enter }”
fault-no-again = con estos dados nunca sale ninguno de los “{ page-again-rolls }”
fault-no-entry = con estos dados nunca sale ninguno de los “{ page-enter }”
fault-action-on-jump = la casilla { $square } no puede tener a la vez “{ $action }” y la { $jump }; quita primero una de las dos
fault-action-off-board = “{ $action }” en la casilla { $square } queda fuera del tablero o lleva fuera de él; no te salgas de las casillas 1 a { $last }
fault-action-on-goal = la casilla { $square } es la última, donde termina la partida, así que no puede tener una acción
fault-action-count = una acción mueve 1 casilla o más, o hace perder de 1 a 9 turnos
fault-weights = { $count ->
    [one] “{ page-weights }” tiene { $count } número para un dado de { $faces } caras; pon uno por cara o deja el campo vacío
   *[other] “{ page-weights }” tiene { $count } números para un dado de { $faces } caras; pon uno por cara o deja el campo vacío
}
fault-bounce = una tirada de { $roll } podría rebotar hasta salirse de un tablero de { $count } casillas; usa dados más pequeños o cambia “{ page-overshoot }”
fault-endless-turn = con estos dados cada tirada daría otra; cambia “{ page-again }” o los dados
fault-doubles = “{ page-again-doubles }” necesita dos dados o más; cambia los dados o “{ page-again }”
fault-impossible-entry = “{ page-enter }” incluye el { $roll }, que nunca sale con estos dados
fault-impossible-again = “{ page-again-rolls }” incluye el { $roll }, que nunca sale con estos dados
fault-no-questions = ninguna casilla tiene un texto que sirva de pregunta, así que no se pregunta nada
fault-list-too-long = { $problem }; quita algunas o agranda el tablero en “{ page-name-and-size }”
fault-no-design = no se encontró ningún tablero; { $advice }
fault-other-order = prueba con otros minutos, o con un tablero nuevo de cualquier tamaño
fault-either = { $advice }, o { $other }
fault-tape = { $advice }, o elige “{ page-adjust-this-one }”, que también puede mover y añadir saltos
fault-endless-bumps = puede que las fichas se manden unas a otras a la salida sin fin; desactiva esa regla o cambia los dados

## The web page

page-language-offline = ese idioma necesita conexión la primera vez; conéctate y vuelve a elegirlo
page-language = Idioma
page-tab-play = Jugar
page-tab-make = Crear
page-tab-explore = Explorar
page-tab-saved = Guardado
page-short-of-memory = este dispositivo no pudo terminar la tarea; puede que le falte memoria
page-about = { $count ->
    [one] Aprox. { $time } con { $count } jugador
   *[other] Aprox. { $time } con { $count } jugadores
}
page-about-estimated = { page-about } (estimado)
page-jump-ends = { $from } a { $to }
page-likeliest = { $players ->
    [1] turnos es la duración más probable
   *[other] rondas es la duración más probable
}
page-half-the-time = { $limit }, la mitad de las veces
page-99-in-100 = { $limit }, 99 de cada 100 veces
page-roll-doubles-to = Saca { $roll } con dobles y llega a la casilla { $square }
page-roll-to = Saca { $roll } y llega a la casilla { $square }
page-after-turns = { $count ->
    [one] Tras { $count } turno
   *[other] Tras { NUMBER($count) } turnos
}
page-shorter-name = { $title }, versión corta
page-shorter-intro = { $count ->
    [one] La partida promedio con { $count } jugador, según el cambio:
   *[other] La partida promedio con { $count } jugadores, según el cambio:
}
page-play-it-so = Jugar así
page-show-all-ways = Ver las { $count } opciones
page-million = 1 millón
page-billion = Mil millones
page-give-or-take = en simulación, con un margen de { $error }
page-exact-average = { $players ->
    [1] promedio exacto, en turnos
   *[other] promedio exacto, en rondas
}
page-longest-game = { $players ->
    [1] turnos en la partida más larga
   *[other] rondas en la partida más larga
}
page-games-played = Partidas jugadas: { $games }.
page-seats-won = Victorias por orden de turno: { $shares }.
page-go-forward = Avanza
page-go-back = Retrocede
page-remove-action = Quitar la acción de la casilla { $square }
page-added-jump = Se añadió una { $jump }.
page-remove-jump = Quitar la { $jump }
page-whole-number = escribe un número entero en “{ $field }”
page-fewer-players = Menos jugadores
page-more-players = Más jugadores
page-opened = Se abrió { $file }.
page-from = Desde
page-to = Hasta
page-not-opened = No se pudo abrir { $file }.
page-title-change-board = { $title }: cambiar de tablero
page-minutes-refused = indica los minutos con un número mayor que 0, como 10 o 7,5
page-count-squares = { $count ->
    [one] { $count } casilla
   *[other] { NUMBER($count) } casillas
}
page-designed-name = { $time } para { $players }
page-nearest = Es lo más cercano que se encontró.
page-how-to-edit = Toca dos casillas para añadir una serpiente o escalera, o una para poner texto o una acción. Arrastra un extremo para moverlo.
page-undo-brings-back = Se recupera con Deshacer.
page-removed-jump = Se quitó la { $jump }.
page-square-has = Casilla { $square }: { $feature }.
page-square-number = Casilla { $square }
page-enter-leads = Enter une la casilla { $square } con esta.
page-enter-starts = Enter empieza un salto aquí.
page-tap-where = Toca la casilla de destino, o el lápiz para poner texto o una acción.
page-moved-jump = Ahora es una { $jump }.
page-words-or-action = Texto o acción de la casilla { $square }
page-removed-action = Se quitó la acción “{ $words }” de la casilla { $square }.
page-replaced-action = Se reemplazó la acción “{ $words }” de la casilla { $square }.
page-removed-label = Se quitó el texto “{ $words }” de la casilla { $square }.
page-replaced-label = Se reemplazó el texto “{ $words }” de la casilla { $square }.
page-removed-answer = Se quitó la respuesta “{ $words }” de la casilla { $square }.
page-replaced-answer = Se reemplazó la respuesta “{ $words }” de la casilla { $square }.
page-count-labels = { $count ->
    [one] { $count } texto
   *[other] { NUMBER($count) } textos
}
page-count-answers = { $count ->
    [one] { $count } respuesta
   *[other] { NUMBER($count) } respuestas
}
page-two-squares = una serpiente o escalera necesita dos casillas distintas
page-replaced-jump = Se cambió la { $old } por una { $new }.
page-removed = Quitaste { $what }.
page-time-or-fewer = { $players ->
    [1] turnos ({ $time }) o menos
   *[other] rondas ({ $time }) o menos
}
page-or-fewer = { $players ->
    [1] turnos o menos
   *[other] rondas o menos
}
page-average-for = { $count ->
    [one] en promedio con { $count } jugador
   *[other] en promedio con { $count } jugadores
}
page-average-alone = turnos en promedio, jugando a solas
page-9-in-10 = { $limit }, 9 de cada 10 veces
page-seconds-a-turn = Los tiempos suponen { $count } segundos por turno.
page-my-name = Mi versión de { $title }
page-deleted-board = Se eliminó el tablero “{ $title }”.
page-copy-name = { $title } (copia)
page-replaced-picture = Se reemplazó la imagen de “{ $word }”.
page-removed-picture = Se quitó la imagen de “{ $word }”.
page-no-such-word = Ninguna palabra de este tablero coincide con { $files }.
page-added-pictures = { $count ->
    [one] Se añadió { $count } imagen.
   *[other] Se añadieron { $count } imágenes.
}
page-remove-picture = Quitar la imagen de { $word }
page-add-picture = Añadir una imagen de { $word }
page-picture-too-large = “{ $file }” es demasiado grande; redúcelo a { $most } MB como máximo
page-picture-damaged = el archivo “{ $file }” está dañado o no es una imagen; vuelve a guardarlo como PNG o JPEG
page-cannot-scale = este navegador no puede cambiar el tamaño de las imágenes
page-pictures-not-saved = El almacenamiento de este navegador está bloqueado o lleno, así que las imágenes solo duran esta visita.
page-overshoot = Al pasarse de la última casilla
page-again = Tirar otra vez
page-again-rolls = Números que repiten tirada
page-again-doubles = Al sacar dobles
page-third = A la tercera seguida
page-enter = Números para salir
page-entry = Casilla de entrada
page-weights = Caras trucadas
page-bump = Terminar el turno sobre otra ficha la manda a la salida
page-quiz = Preguntas: fallar una anula la jugada
page-chain = Una serpiente o escalera puede llevar a otra
page-name-and-size = Nombre y tamaño
page-adjust-this-one = Ajustar este
page-spinner = Ruleta del 1 al { $sides }
page-count-changes = { $count ->
    [one] { $count } cambio
   *[other] { $count } cambios
}
page-rule-in-brief = { $rule }: { $value }
page-right-answers = Aciertos de cada 100, para los robots y los cálculos
page-1-to-100 = escribe un número del 1 al 100
page-reach-or-pass = Gana quien primero alcance o pase la casilla { $goal }.
page-hit-exactly = Hay que caer justo en la casilla { $goal }. Para que baste con pasar la { $goal }, elige arriba “{ page-win-anyway }”.
page-dice-hint = 2d8, o 1,2,5
page-no-empty-square = ninguna casilla vacía puede llevar una pregunta; indica un número de casilla
page-type-words = escribe el texto o la pregunta de la casilla
page-square-says = La casilla { $square } dice “{ $words }”.
page-paste-words = pega o escribe las palabras, una en cada línea
page-sample-words = vaca, gallina
page-answer = Respuesta:
page-remove-label = Quitar el texto de la casilla { $square }
page-ready = Listo para jugar sin conexión
page-so-far = { $count } hasta ahora
page-estimated = Las probabilidades con ≈ se estiman simulando muchas partidas.
page-rolled = Salió { $roll }
page-is-rolling = { $name } está tirando…
page-roll-for = Tira { $name }
page-game-on = Partida en { $title }
page-question-for = { $players ->
    [1] Una pregunta para ti
   *[other] Una pregunta para { $name }
}
page-roll-number = Tirada { $number }.
page-first-to = Gana quien llegue primero a la casilla { $square }.
page-game-took = { $count ->
    [one] La partida duró { $count } tirada.
   *[other] La partida duró { NUMBER($count) } tiradas.
}
page-turn-of = Le toca a { $name }.
page-goes-first = Empieza { $name }
page-you-start = { $square ->
    [0] Empiezas fuera del tablero
   *[other] Empiezas en la casilla { $square }
}
page-dice-so-far = { $dice } hasta ahora.
page-which-die = { $players ->
    [1] ¿Dado { $number } de { $dice }?
   *[other] ¿Dado { $number } de { $dice } para { $name }?
}
page-what-roll = { $players ->
    [1] ¿Qué sacaste?
   *[other] ¿Qué sacó { $name }?
}
page-type-on = { $digits }… Sigue escribiendo o pulsa Enter.
page-removed-player = Se quitó a { $name }.
page-name-of-player = Nombre del jugador { $number }
page-is-computer = El jugador { $number } es un robot
page-remove-player = Quitar al jugador { $number }
page-must-miss = { $count ->
    [one] Pierde { $count } turno
   *[other] Pierde { $count } turnos
}
page-on-square-number = { $square ->
    [0] Salida
   *[other] En la { $square }
}
page-to-win = de ganar
page-nobody-wins = La probabilidad de que nadie gane es de { $chance }.
page-house-rules-absent = Este tablero no tiene tus reglas de la casa.
page-designed-for = { $count ->
    [one] Se diseñó para { $count } jugador.
   *[other] Se diseñó para { $count } jugadores.
}
page-seat = Jugar con { $count }
page-there-are = Los que hay son { $names }.
page-standing = { $square ->
    [0] { $name } en la salida
   *[other] { $name } en la { $square }
}
page-count-rolls = { $count ->
    [one] { $count } tirada
   *[other] { NUMBER($count) } tiradas
}
page-delete-game = Eliminar la partida en { $title }
page-deleted-game = Se eliminó la partida de { $players } en { $title }.
page-bring-back-game = Recuperar la partida en { $title }
page-bring-back-board = Recuperar el tablero { $title }
page-bin-days = Las partidas y los tableros se conservan aquí { $count } días.
page-delete-items = { $count ->
    [one] Eliminar { $count } elemento
   *[other] Eliminar { $count } elementos
}
page-delete-named-board = Eliminar el tablero “{ $title }”
page-safari-clears = Safari borra los tableros y las partidas de esta página si lo usas 7 días sin volver a ella. Para conservarlos, añade antes Ladders a tu pantalla de inicio o al Dock, o guarda cada tablero como archivo.
page-not-saved = El almacenamiento de este navegador está bloqueado o lleno. Puedes seguir jugando, pero no se guardará nada nuevo.
page-saved-by-newer = { $kind ->
    [game] Una partida se guardó con una versión más reciente de Ladders. Actualiza para abrirla.
   *[other] Un tablero o ajuste se guardó con una versión más reciente de Ladders. Actualiza para abrirlo.
}
page-saved-damaged = { $kind ->
    [game] Una partida guardada está dañada. Se dejó tal cual.
   *[other] Un tablero o ajuste guardado está dañado. Se dejó tal cual.
}
page-about-mini = Un juego corto para los más pequeños
page-about-empty = Sin saltos: un tablero para crear el tuyo
page-classic = Clásico
page-empty = Vacío
page-cleared = { $count ->
    [one] Se borró { $count } tirada en { $title }.
   *[other] Se borraron { NUMBER($count) } tiradas en { $title }.
}
page-chart-unit = { $players ->
    [1] Turnos
   *[other] Rondas, con { $players } jugadores
}
page-chart-average = promedio { $mean }
page-chart-simulated = Simulado
page-chart-exact = Exacto
page-show-more = Ver más ({ NUMBER($count) } por ver)
page-sheet = Hoja { $number }
page-sheets-and-changes = { $count ->
    [one] { $count } hoja y la lista de cambios
   *[other] { $count } hojas y la lista de cambios
}
page-count-sheets = { $count ->
    [one] { $count } hoja
   *[other] { $count } hojas
}
page-poster = Póster de { $count } hojas
page-add-kit-and-key = Añadir reglas, fichas, dados y hoja de respuestas
page-add-kit = Añadir reglas, fichas y dados
page-that-board-is-not = Ese tablero no está guardado en este dispositivo
page-that-game-is-not = Esa partida no está guardada en este dispositivo
page-this-link-cannot-be = No se puede abrir este enlace
page-something-went-wrong = Algo salió mal
page-ladders-new-game = Ladders: nueva partida
page-main = Principal
page-to-send-a-board = Para enviar un tablero a alguien, usa Compartir en Crear.
page-it-may-have-been = Puede que esté incompleto.
page-trying-the-board-without = Probando el tablero sin cada salto
page-the-turns-that-each = Los turnos que cada uno suma, en promedio, a la partida de un jugador.
page-solving-the-game = Resolviendo el juego
page-what-each-jump-does = Qué hace cada salto
page-the-luckiest-game = La partida con más suerte
page-searching = Buscando
page-does-going-first-help = ¿Tiene ventaja quien empieza?
page-no-rolls-lead-to = Ninguna serie de tiradas lleva a la meta.
page-busiest-squares = Más visitadas
page-turns-to-go = Turnos que faltan
page-chance-of-a-stop = Probabilidad de parar
page-turn-by-turn = Turno a turno
page-shade-by = Colorear por
page-square-by-square = Casilla por casilla
page-trying-each-way = Probando cada opción
page-show-fewer = Ver menos
page-make-it-shorter = Acortar el juego
page-no-simple-change-makes = Ningún cambio sencillo acorta este juego.
page-games = Partidas
page-or-any-number = U otro número
page-playing = Jugando
page-try-it-by-chance = Pruébalo al azar
page-play-many-games-and = Juega muchas partidas y mira cuánto se acercan a las cifras de arriba.
page-simulate = Simular
page-turns = Turnos
page-steps = Pasos
page-action = Acción
page-on-square = En la casilla
page-add-action = Añadir acción
page-add-jump = Añadir salto
page-remove-all = Quitar todo
page-squares = Casillas
page-name = Nombre
page-squares-in-a-row = Casillas por fila
page-add = Añadir
page-choose-a-board = Elige un tablero
page-open-a-board-file = Abrir un archivo
page-paste-cells = Pegar celdas
page-pasted-board = Tablero pegado
page-cells-from-a-spreadsheet = Celdas de una hoja de cálculo, con sus encabezados
page-make-the-board = Crear el tablero
page-your-boards = Tus tableros
page-built-in = Incluidos
page-changes-to-the-original = Cambios en el tablero original
page-a-new-board = Un tablero nuevo
page-only-tape-over-snakes = Solo tapar serpientes
page-design-a-board = Diseñar un tablero
page-starting-point = Punto de partida
page-minutes-at-most = Minutos, como máximo
page-minutes = Minutos
page-players = Jugadores
page-any-size = Cualquier tamaño
page-design-another = Diseñar otro
page-design-it = Diseñarlo
page-no-other-way-was = No se encontró otra opción. Esta es la más cercana.
page-use-this-board = Usar este tablero
page-it-needs-no-change = No necesita cambios.
page-exact-figures = Cifras exactas.
page-working-it-out = Calculando…
page-a-round-is-one = Una ronda es un turno de cada jugador.
page-game-length = Duración de la partida
page-these-games-are-too = Estas partidas son demasiado largas para un gráfico.
page-my-board = Mi tablero
page-undo = Deshacer
page-redo = Rehacer
page-working-out-the-length = Calculando la duración
page-play-it = Jugar
page-design = Diseñar
page-share = Compartir
page-save-file = Descargar
page-print = Imprimir
page-snakes-and-ladders = Serpientes y escaleras
page-words-and-questions = Palabras y preguntas
page-action-squares = Casillas de acción
page-pictures-for-printing = Imágenes para imprimir
page-house-rules = Reglas de la casa
page-blank-board = Tablero vacío
page-make-a-copy = Duplicar
page-delete-board = Eliminar tablero
page-add-pictures-by-name = Añadir imágenes por nombre
page-give-the-squares-some = Primero pon palabras en las casillas.
page-a-picture-is-printed = Cada imagen se imprime sobre su palabra, en cualquier tablero de este dispositivo. Para añadir muchas a la vez, nombra cada archivo con su palabra, como vaca.png.
page-print-this-board = Imprimir este tablero
page-laying-out-the-sheets = Preparando las hojas
page-paper = Papel
page-language-of-the-sheets = Idioma de las hojas
page-size-of-the-board = Tamaño del tablero
page-one-sheet = Una hoja
page-where-the-questions-go = Dónde van las preguntas
page-on-the-board = En el tablero
page-on-cards-with-an = En tarjetas, con hoja de respuestas
page-on-cards-with-answers = En tarjetas, con la respuesta detrás
page-a-line-for-the = Una línea para el nombre del estudiante
page-pictures-only-without-their = Solo imágenes, sin sus palabras
page-outlines-only-to-colour = Solo contornos, para colorear
page-a-class-set-each = Un lote para la clase: cada copia repite y mezcla las palabras
page-copies = Copias
page-your-own-lines-after = Tus propias líneas, después de las reglas
page-use-the-word-in = Usa la palabra en una oración.
page-print-or-save-as = Imprimir o guardar PDF
page-one-die = Un dado
page-two-dice = Dos dados
page-three-dice = Tres dados
page-stay-where-you-are = No moverse
page-win-anyway = Ganar igual
page-bounce-back = Rebotar
page-never = Nunca
page-after-the-highest-roll = Al sacar el número más alto
page-after-certain-rolls = Al sacar ciertos números
page-keep-rolling = Seguir tirando
page-move-then-stop = Mover y parar
page-lose-the-whole-turn = Anular todo el turno
page-go-back-to-the = Volver a la salida
page-standard = Normales
page-dice = Dados
page-start-square = Casilla de salida
page-winning-square = Casilla de meta
page-standard-rules-one-die = Reglas normales: un dado y número exacto para llegar.
page-off-the-board = Fuera del tablero
page-any-roll = Cualquiera
page-as-rolled = Según el dado
page-other-dice = Otros dados
page-this-browser-cannot-make = Este navegador no puede crear un enlace. Descarga el archivo.
page-copied = Copiado.
page-this-browser-does-not = Este navegador no lo permite. Selecciona el enlace y cópialo a mano.
page-share-this-board = Compartir este tablero
page-link = Enlace
page-copy-link = Copiar enlace
page-send = Enviar
page-the-link-holds-the = El enlace contiene todo el tablero y sus reglas. No se sube nada a internet.
page-keep-and-edit = Guardar y editar
page-a-board-shared-with = Un tablero compartido contigo
page-none = Ninguna
page-words = Palabras
page-answer-if-it-is = Respuesta, si es una pregunta
page-save = Guardar
page-board-editor-arrow-keys = Editor del tablero. Muévete con las flechas; Enter elige una casilla y Suprimir quita su salto.
page-square = Casilla
page-add-label = Añadir texto
page-enter-saves-and-moves = Enter guarda y pasa a la casilla siguiente.
page-where-the-words-go = Dónde van las palabras
page-repeat-and-shuffle = Repetir y mezclar
page-in-order = En orden
page-how-to-give-the = Cómo poner las palabras
page-one-by-one = Una por una
page-paste-a-list = Pegar una lista
page-remove-all-words = Quitar las palabras
page-a-word-on-each = Una palabra por línea, o celdas con preguntas y respuestas
page-fill-the-board = Llenar el tablero
page-install-ladders = Instalar Ladders
page-a-new-version-of = Hay una nueva versión de Ladders.
page-update = Actualizar
page-new-game = Nueva partida
page-start-over = Reiniciar
page-we-roll-real-dice = Usamos dados reales
page-zoom-in-on-the = Ampliar el tablero
page-how-to-play = Cómo se juega
page-latest-rolls = Últimas tiradas
page-explore-this-board = Explorar este tablero
page-roll = Tirar
page-game-menu = Menú del juego
page-play-again = Jugar otra vez
page-move = Mover
page-add-player = Añadir jugador
page-add-computer = Añadir robot
page-who-is-playing = ¿Quién juega?
page-show-answer = Ver respuesta
page-right = Bien
page-wrong = Mal
page-use-them = Usarlas
page-forget-them = Olvidarlas
page-change-board = Cambiar tablero
page-design-one = Diseñar uno
page-how-to-roll = Cómo tirar
page-roll-on-screen = En la pantalla
page-we-have-real-dice = Con dados reales
page-start-game = Empezar
page-snakes-and-ladders-anywhere = Serpientes y escaleras, donde quieras
page-your-rules-real-dice = Tus reglas, con dados reales o sin ellos, y cada tirada guardada.
page-this-link-names-no = Este enlace no corresponde a ningún tablero incluido
page-carry-on = Continuar
page-delete-them-for-good = Eliminar para siempre
page-delete-for-good = ¿Eliminar para siempre?
page-finished = Terminadas
page-all-saved-games = Todas las partidas
page-recently-deleted = Papelera
page-nothing-under-recently-deleted = Después no se podrá recuperar nada de la “Papelera”.
page-saved-on-this-device = Guardado en este dispositivo
page-a-game-is-saved = Cada partida se guarda aquí desde su primera tirada.
page-licences = Licencias
page-untitled-board = Tablero sin título
page-delete-it = Eliminar
page-it-was-made-by = Se creó con una versión más reciente de Ladders. Actualiza esta página para abrirlo.
page-it-is-damaged-or = Está dañado o incompleto. Pide que te lo envíen otra vez.
page-zoom-in = Ampliar
page-board = Tablero
page-drawing-the-board = Dibujando el tablero
page-your-own-games-and = Tus partidas y tableros siguen intactos.
page-go-to-your-games = Ir a tus partidas
page-close = Cerrar
page-restore = Recuperar
page-dismiss = Descartar
page-cancel = Cancelar
page-cancelled = Cancelado.
page-try-again = Reintentar

## Games with choices: rules

rule-pick-dice = En tu turno, elige primero qué dados usar: { $sets }. Luego tíralos o gira la ruleta.
rule-add = Si sacas varios números, súmalos.
rule-get-numbers = En tu turno, tira los dados o gira la ruleta para sacar { $count } números.
rule-pick-die = Elige uno de los números.
rule-pick-die-or-sum = Elige uno de los números, o su suma.
rule-pick-direction = Muévete ese número de casillas, hacia adelante siguiendo las flechas o hacia atrás: tú eliges. No puedes retroceder más allá de la casilla 1. Cada casilla funciona igual, llegues por donde llegues.
rule-zero = Con un 0, quédate donde estás.
rule-pick-ladder = Si caes al pie de una escalera, tú eliges: sube hasta arriba o quédate ahí. El signo ▲ indica adónde lleva.
rule-lucky-throw = Para eso cuenta la tirada completa, elijas el número que elijas.
any-highest = el total más alto posible con tus dados
any-alike = el mismo número en todos tus dados (dos o más)
kit-set = Dados { $set }
board-strategy = Haz el primer movimiento indicado que permitan tus dados.
board-strategy-back = Un signo menos significa hacia atrás.
board-strategy-again = Si tu tirada te da otra, prueba primero los movimientos tras { $sign }.
board-strategy-first = Esto vale para la primera tirada de un turno.
board-strategy-usual = Donde no se indica nada, elige el número más alto, avanza y sube.

## Games with choices: moves

move-picks = elige el { $count }
move-moves-back = retrocede a la casilla { $square }
move-goes-back = retrocede hasta caer en la casilla { $square }
move-still = { $square ->
    [0] se queda en la salida
   *[other] se queda en la casilla { $square }
}
move-declines = se queda al pie de la escalera

## Games with choices: options and hints

pick-dice = ¿Qué dados?
pick-step = ¿Adónde vas?
pick-ladder = ¿Subes la escalera?
pick-forward = Avanza { $count } a la { $square }
pick-back = Retrocede { $count } a la { $square }
pick-still = { $count }: no te muevas
pick-climb = Sube a la { $square }
pick-stay = Quédate en la { $square }
pick-hint = Lo mejor: { $option }. Ahorra { $turns } turnos en promedio.
pick-hint-tie = Lo mejor: { $option }. Hay otra opción igual de buena.
pick-hint-safe = Lo mejor: { $option }. Con otra opción podrías no terminar nunca.
roll-pick-dice = elige los dados antes de tirar
roll-pick-each-die = en este juego se elige uno de los dados, así que indica cada dado, como 3+4
roll-no-such-option = esa no es una de las opciones
edit-pick = tira dos dados y elige uno de ellos o su suma
play-to-pick = Elige { $name }
play-how-to-pick = Escribe la letra de tu opción, o t para ver una pista.
play-ask-pick = Elige { $name }:
play-not-a-pick = `{ $entry }` no es una de las opciones.
key-pick = elegir
key-tip = pista
help-pick = Elegir una de las opciones.
help-tip = Ver la mejor opción y los turnos que ahorra.
fault-pick-one-die = para elegir un dado hacen falta dos o más; cambia los dados o “{ page-pick }”
fault-pick-weights = los dados que se eligen no pueden estar trucados; vacía “{ page-weights }” o cambia los dados
fault-pick-undo = un juego con decisiones no admite “{ page-lose-the-whole-turn }”; cambia “{ page-third }”
fault-pick-too-large = este juego tiene demasiadas opciones para calcularlo; usa menos casillas o dados más pequeños
fault-pick-design = no se puede diseñar un tablero para un juego con decisiones; desactívalas en “{ page-house-rules }”
page-pick = Con qué número se mueve
page-pick-total = Siempre la suma
page-pick-die = Elegir un dado
page-pick-die-or-sum = Elegir un dado o la suma
page-pick-direction = Se puede mover hacia atrás
page-pick-ladder = Se puede rechazar una escalera
page-small-or-ordinary = Elegir: 1 a 3, o 1 a 6
page-hint = Pista
page-tap-square = Toca la casilla a la que quieres ir, o un botón.
page-policy = Cómo eligen los robots
page-policy-best = Lo mejor posible
page-policy-greedy = Como un niño
page-skill = Cuánto vale la habilidad
page-skill-best = turnos en promedio, eligiendo lo mejor posible
page-skill-greedy = turnos, yendo siempre lo más lejos posible
page-skill-wins = de las partidas las gana el primero contra el segundo
page-best-play = Estas cifras son para jugadores que eligen lo mejor posible.
page-greedy-play = Esto es para jugadores que siempre van lo más lejos posible.
page-show-picks = Ver las mejores jugadas
