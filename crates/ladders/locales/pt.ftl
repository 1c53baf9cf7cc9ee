### Portuguese. Model-made from en.ftl, whose comments explain each entry.

## Numbers, lists and sentences

decimal-mark = ,
group-mark = .
percent = { $number }%
sentence = { $clause }.
list-and = { $items } e { $last }
list-or = { $items } ou { $last }
list-more = mais { NUMBER($count) }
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
    [one] { $count } dia
   *[other] { $count } dias
}
time-years = { $count ->
    [one] { $count } ano
   *[other] { NUMBER($count) } anos
}
time-ages = uma eternidade

## The board

board-title = Cobras e escadas
board-start = INÍCIO
board-finish = CHEGADA
board-start-short = INÍ
board-finish-short = FIM
board-off = FORA
board-pupil = Nome:
board-contents = { NUMBER($count) } casas com { $features }
board-description = Um tabuleiro de { $count } casas com { $features }
count-ladders = { $count ->
    [1] { $count } escada
   *[other] { NUMBER($count) } escadas
}
count-snakes = { $count ->
    [1] { $count } cobra
   *[other] { NUMBER($count) } cobras
}
count-actions = { $count ->
    [1] { $count } ação
   *[other] { NUMBER($count) } ações
}
jump-name = { $kind ->
    [snake] cobra de { $from } para { $to }
   *[ladder] escada de { $from } para { $to }
}
action-forward = Avance { $count }
action-back = Volte { $count }
action-start = Volte ao início
action-again = Jogue de novo
action-miss = { $count ->
    [one] Perca a vez
   *[other] Perca { $count } jogadas
}
heat-visits = Jogadas iniciadas em cada casa, em média por partida
heat-turns-left = Média de jogadas que faltam a partir de cada casa
heat-reach = Porcentagem de partidas em que uma jogada termina em cada casa
heat-after = { $count ->
    [1] Porcentagem de partidas em cada casa após { $count } jogada
   *[other] Porcentagem de partidas em cada casa após { NUMBER($count) } jogadas
}
chart-description = Gráfico da duração das partidas
chart-shares = { $size ->
    [1] Proporção de partidas
   *[other] Proporção de partidas, em intervalos de { NUMBER($size) }
}
poster-tile = Fileira { $row } de { $rows }, folha { $column } de { $columns }. Corte onde houver linha tracejada e cole essa borda sobre a folha vizinha.

## The rules, for children

rule-start = { $square ->
    [0] Cada jogador coloca um peão no { board-start }, logo antes da casa 1.
   *[other] Cada jogador coloca um peão no { board-start }, a casa { $square }.
}
rule-idle = { $kind ->
    [ladder] { $place ->
        [start] A escada dessa casa não vale para o peão que é colocado no { board-start }.
       *[entry] A escada dessa casa não vale para o peão que é colocado ali.
    }
    [snake] { $place ->
        [start] A cobra dessa casa não vale para o peão que é colocado no { board-start }.
       *[entry] A cobra dessa casa não vale para o peão que é colocado ali.
    }
   *[sign] { $place ->
        [start] O símbolo dessa casa não vale para o peão que é colocado no { board-start }.
       *[entry] O símbolo dessa casa não vale para o peão que é colocado ali.
    }
}
rule-take-turns = Escolham quem começa e joguem um de cada vez.
rule-fixed-number = Na sua vez, o seu número é sempre { $number }.
rule-roll = { $count ->
    [1] Na sua vez, jogue o dado.
    [2] Na sua vez, jogue os dois dados e some os números.
   *[other] Na sua vez, jogue { $count } dados (ou um dado { $count } vezes) e some os números.
}
rule-spin = { $count ->
    [1] Na sua vez, gire a roleta.
    [2] Na sua vez, gire a roleta duas vezes e some os números.
   *[other] Na sua vez, gire a roleta { $count } vezes e some os números.
}
rule-spin-digits = { $count ->
    [1] Na sua vez, tire um número como explica a folha da roleta.
   *[other] Na sua vez, tire { $count } números como explica a folha da roleta e some todos.
}
rule-move = Avance esse número de casas, seguindo as setas.
any-roll = um { $numbers }
any-total = um total de { $numbers }
any-double = { $count ->
    [2] dois números iguais
   *[other] o mesmo número { $count } vezes
}
rule-enter = Sempre que o seu peão estiver no { board-start }, você precisa tirar { $rolls } para sair.
rule-enter-move = Depois, ande esse número de casas.
rule-enter-square = Depois, coloque o peão na casa { $square } e pare aí.
rule-enter-wait = Com qualquer outro número, fique onde está.
rule-words = Se cair em uma palavra ou figura, diga em voz alta o que é. Se for uma pergunta, responda.
rule-quiz = Se o seu número levar a uma palavra, figura ou pergunta, diga o que é ou responda.
rule-question-sheet = Se a casa tiver a marca “{ $mark }”, procure o número dela na folha “{ kit-questions }”.
rule-cards-face-down = Embaralhe as cartas e faça um monte com elas viradas para baixo. Se cair em “?”, tire a carta de cima e responda. Depois, coloque-a no fundo do monte.
rule-cards-face-up = Embaralhe as cartas e faça um monte com as perguntas para cima. Se cair em “?”, responda à carta de cima. Vire a carta para conferir e coloque-a no fundo do monte.
rule-key = Outro jogador confere na folha de respostas.
rule-no-penalty = Se errar, você não perde nada.
rule-penalty = Se errar, volte para onde estava antes desse movimento, e a sua vez termina.
rule-quiz-ladder = No pé de uma escada, só suba se acertar.
rule-quiz-exempt = Não é preciso responder às palavras junto à cabeça de uma cobra ou a um símbolo redondo.
rule-ladder = Se cair no pé de uma escada, suba até o topo. O sinal ▲ mostra aonde ela leva.
rule-snake = Se cair na cabeça de uma cobra, escorregue até a cauda. O sinal ▼ mostra aonde ela leva.
any-sign = um símbolo como { $sign }
rule-forward = Se cair em { $signs }, avance esse número de casas.
rule-back = Se cair em { $signs }, volte esse número de casas.
rule-to-start = Se cair em { $signs }, leve o seu peão de volta ao { board-start }.
rule-again = Se cair em { $signs }, jogue outra vez logo em seguida.
rule-again-once = Mesmo que o seu número também dê direito a isso, você só joga mais uma vez.
rule-miss = Se cair em { $signs }, a sua vez termina.
rule-miss-even-so = Se cair em { $signs }, a sua vez termina, mesmo que o seu número dê direito a jogar de novo.
rule-miss-wait = Depois, fique sem jogar tantas vezes quantas a casa mandar.
rule-chain = Se uma cobra ou escada levar você ao começo de outra, siga por ela também.
rule-no-chain = Se uma cobra ou escada levar você ao começo de outra, fique aí. Só vale uma em cada movimento.
rule-chain-signs = Se uma cobra, escada ou símbolo levar você a outro, siga esse também.
rule-no-chain-signs = Se uma cobra, escada ou símbolo levar você a outro, fique aí. Só vale um em cada movimento.
rule-lucky = Se tirar { $rolls }, mova o peão e jogue de novo, mesmo que não tenha conseguido andar.
rule-third-free = Não há limite para essas jogadas extras.
rule-third-stop = { $board ->
    [again] Se isso acontecer três vezes seguidas, faça o terceiro movimento normalmente e passe a vez, mesmo que caia em “{ action-again }”.
   *[plain] Se isso acontecer três vezes na mesma jogada, faça o terceiro movimento normalmente e passe a vez.
}
rule-third-undo = { $board ->
    [again] Se isso acontecer três vezes seguidas, não faça o terceiro movimento. Volte para onde estava quando a sua vez começou e passe a vez.
   *[plain] Se isso acontecer três vezes na mesma jogada, não faça o terceiro movimento. Volte para onde começou a jogada e passe a vez.
}
rule-third-restart = { $board ->
    [again] Se isso acontecer três vezes seguidas, não faça o terceiro movimento. Volte ao { board-start } e passe a vez.
   *[plain] Se isso acontecer três vezes na mesma jogada, não faça o terceiro movimento. Volte ao { board-start } e passe a vez.
}
rule-share = Vários peões podem ficar na mesma casa.
rule-bump = Se a sua vez terminar em uma casa com outros peões, eles voltam ao { board-start }.
rule-bump-frees = Se a sua vez terminar em uma casa com outros peões, eles voltam ao { board-start } e não precisam mais ficar sem jogar.
rule-pass = Não é preciso tirar o número exato para terminar: basta chegar à casa { $goal } ou passar dela.
rule-pass-by-ladder = Não é preciso tirar o número exato para terminar: basta chegar à casa { $goal } ou passar dela, mesmo que seja por uma escada.
rule-exact = Você precisa cair exatamente na casa { $goal }.
rule-stay = Se o seu número for alto demais, fique onde está.
rule-bounce = Se o seu número for alto demais, vá até a casa { $last } e conte o resto para trás.
rule-play-on-stay = Se passar dela, continue jogando. Se o seu número levar além da casa { $last }, fique onde está.
rule-play-on-bounce = Se passar dela, continue jogando. Se o seu número levar além da casa { $last }, vá até a casa { $last } e conte o resto para trás.
rule-bounce-square = A casa onde você cair vale normalmente.
rule-bounce-jumps = Na casa onde você cair, cobras e escadas valem normalmente.
rule-win = Ganha quem alcançar primeiro a { board-finish }, na casa { $goal }!

## The sheets that go with a printed board

kit-rules = Como jogar
kit-cut-outs = Recorte e jogue
kit-counters = Peões
kit-counters-how = Recorte um para cada jogador. Eles duram mais se você colar antes esta folha em cartolina.
kit-dice = { $count ->
    [one] Dado
   *[other] Dados
}
kit-dice-how = Corte na linha contínua e dobre nas tracejadas, com as faces para fora. Depois, cole cada aba por baixo da face em que ela encosta.
kit-glue = cole
kit-spinner = Roleta
kit-spinner-how = Abra uma ponta de um clipe para servir de ponteiro. Segure um lápis no ponto central, por dentro do clipe, e dê um toque para o clipe girar. Se parar em cima de uma linha, gire de novo.
kit-spinner-loaded = Alguns números saem mais vezes que outros, de propósito.
kit-digits = Para tirar um número, gire { $count } vezes e anote os algarismos na ordem.
kit-digits-round = Juntos, eles formam o seu número, e { $zeros } vale { $last }.
kit-digits-bounded = Juntos, eles formam o seu número. Se der { $zeros } ou mais de { $last }, comece de novo.
kit-digits-table = Procure-os na tabela: o texto em negrito dá o seu número ou manda repetir.
kit-table = Tabela da roleta
kit-table-again = repita
kit-questions = Perguntas
kit-cards = Cartas de perguntas
kit-cards-how = Corte nas linhas tracejadas.
kit-cards-two-sided = Imprima esta página e a seguinte em frente e verso, virando pela borda longa. Corte nas linhas tracejadas.
kit-cards-backs = Respostas
kit-key = Folha de respostas
kit-key-by-card = { $title }: pelo número da carta

## About a printout or a list of words

print-small-squares = as casas têm só { $size } mm de largura neste papel; em um cartaz há mais espaço
print-questions = { $count ->
    [one] o texto de uma casa não cabe em 7 pontos, por isso vai em uma folha numerada à parte
   *[other] o texto de { NUMBER($count) } casas não cabe em 7 pontos, por isso vai em uma folha numerada à parte
}
print-two-sided = imprima as folhas { $first } a { $last } em frente e verso, virando pela borda longa
print-label-too-long = o texto da casa { $square } tem mais de { NUMBER($most) } caracteres; encurte-o
print-no-questions = não há palavras para colocar nas cartas
print-too-large = as figuras das casas somam { $size } MB, e o máximo é { $most }; faça menos cópias de cada vez ou use um tabuleiro menor
words-too-many = a lista tem palavras para { $last } casas, contando as linhas vazias, mas o tabuleiro tem { $squares }
words-none = a lista não tem palavras; escreva uma em cada linha
words-no-room = nenhuma casa deste tabuleiro pode receber uma palavra; use um maior
words-copies = um conjunto deste tabuleiro pode ter de 1 a { $most } cópias
words-too-few = { $count ->
    [one] estas palavras deram só { $count } página diferente; acrescente palavras ou peça menos cópias
   *[other] estas palavras deram só { $count } páginas diferentes; acrescente palavras ou peça menos cópias
}
words-no-actions = a coluna Ação fica de fora, e o tabuleiro mantém as ações que já tem
words-repeated = { $count ->
    [one] { $count } palavra repetida ficou de fora, para que todas apareçam por igual
   *[other] { NUMBER($count) } palavras repetidas ficaram de fora, para que todas apareçam por igual
}
words-left-over = o tabuleiro só tem espaço para { NUMBER($room) } das { NUMBER($count) } palavras
words-side-by-side = algumas casas vizinhas têm a mesma palavra; acrescente mais palavras

## A move, as one sentence

player-name = Jogador { $number }
player-computer = Computador { $number }
move-throw = { $name } tira { $roll }
move-lands = cai na casa { $square }
move-reaches = chega à casa { $square }
move-moves = vai para a casa { $square }
move-bounces = bate na casa { $last }, voltando para a { $square }
move-past-goal = { $square ->
    [0] fica no início para não passar da chegada
   *[other] fica na casa { $square } para não passar da chegada
}
move-past-end = { $square ->
    [0] fica no início para não passar da última casa
   *[other] fica na casa { $square } para não passar da última casa
}
move-waits = espera no início até tirar { $numbers }
move-enters = entra na casa { $square }
move-forfeits = { $square ->
    [0] volta ao início por ter sorte três vezes seguidas
   *[other] volta à casa { $square } por ter sorte três vezes seguidas
}
move-right = acerta { $question }
move-wrong = erra { $question }
move-returns = { $square ->
    [0] volta ao início
   *[other] volta à casa { $square }
}
move-climbs = sobe pela escada até a casa { $square }
move-slides = escorrega pela cobra até a casa { $square }
move-forward = avança { $count } até a casa { $square }
move-back = volta { $count } até a casa { $square }
move-chain = dá { $count } saltos seguidos até a casa { $square }
move-must-miss = { $count ->
    [one] vai ficar uma vez sem jogar
   *[other] vai ficar { $count } vezes sem jogar
}

## About a match

match-label = A casa diz { $words }.
match-passed = Passou da chegada, e isso basta.
match-passed-exact = Passou da chegada, mas é preciso cair exatamente nela.
match-bumps = Isso manda { $names } de volta ao início.
match-again = Joga de novo!
match-trapped = { $name } está sem saída: dali, nenhum número leva à chegada.
match-misses = { $count ->
    [one] { $name } perde a vez
   *[other] { $name } perde { $count } jogadas
}
match-is-on = { $square ->
    [0] { $name } está no início
   *[other] { $name } está na casa { $square }
}
match-now-on = { $players ->
    [1] Agora você está na casa { $square }
   *[other] { $name } está agora na casa { $square }
}
match-all-on = { $square ->
    [0] { $names } estão no início.
   *[other] { $names } estão na casa { $square }.
}
match-must-miss = { $count ->
    [one] { $name } vai ficar uma vez sem jogar.
   *[other] { $name } vai ficar { $count } vezes sem jogar.
}
match-victory = { $players ->
    [1] Você ganhou!
   *[other] { $name } ganhou!
}
match-won = { $name } ganhou na rodada { $round }!
match-all-trapped = Ninguém pode ganhar: todos os peões estão sem saída.
match-too-long = Ninguém ganhou em { NUMBER($count) } lançamentos, por isso a partida foi encerrada.

## Why a roll is refused

roll-impossible-total = os dados não podem dar { $roll }; dão { $numbers }
roll-impossible-face = um dado não pode mostrar { $face }; mostra { $numbers }
roll-dice-count = o número de dados informado é { $given }, mas este jogo usa { $expected }
roll-each-die = neste jogo, quem tira números iguais joga de novo, por isso informe cada dado, como 3+4
roll-game-over = a partida acabou; desfaça o último lançamento ou comece de novo
roll-no-question = esse lançamento não cai em nenhuma pergunta, por isso não pode haver resposta errada
roll-undecided = o último lançamento aguarda uma decisão; decida ou desfaça o lançamento
roll-nothing-to-decide = não há nada para decidir

## Ways to change a game or a bought board

edit-both = { $first } e { $second }
edit-tape-snakes = { $count ->
    [one] cubra com fita a cobra da casa { $squares }
   *[other] cubra com fita as cobras das casas { $squares }
}
edit-tape = cubra com fita o que há em { $squares }
edit-two-dice = use dois dados
edit-one-die = use um dado comum
edit-spinner = use uma roleta de 1 a { $sides }
edit-goal = jogue só até a casa { $square }
edit-pass = dispense o número exato na chegada
edit-bounce = bata na última casa e volte
edit-no-bump = deixe de mandar os outros ao início
edit-any-roll = deixe sair do início com qualquer número
edit-third = permita três lançamentos de sorte seguidos
edit-no-chain = use só uma cobra ou escada por lançamento
edit-no-quiz = deixe andar mesmo quem erra a resposta
edit-other = jogue com { $rule }
change-remove = remova a { $jump }
change-add = acrescente uma { $jump }
change-replace = troque a { $old } por uma { $new }
change-move = { $end ->
    [head] mude a cabeça da cobra de { $from } para { $to }, colocando-a na casa { $square }
    [tail] mude a cauda da cobra de { $from } para { $to }, colocando-a na casa { $square }
    [foot] mude o pé da escada de { $from } para { $to }, colocando-o na casa { $square }
   *[top] mude o topo da escada de { $from } para { $to }, colocando-o na casa { $square }
}
advice-end-wait = deixe ganhar quem passar da chegada, o que acaba com a espera pelo número exato
advice-end-traps = deixe ganhar quem passar da chegada, para que nenhum peão fique sem saída perto dela
advice-more-minutes = peça { $minutes } min ou mais
advice-fewer-minutes = peça { $minutes } min ou menos
advice-more-squares = use mais de { $count } casas
advice-fewer-squares = use menos de { $count } casas

## Slips in a board

slip-on-goal = a casa { $square } é a chegada, por isso o salto ou a ação dela nunca acontece
slip-answer-alone = a casa { $square } tem uma resposta, mas nenhum texto que sirva de pergunta
slip-label-like-action = o texto da casa { $square } parece uma ação, mas um texto não faz nada; para valer no jogo, transforme-o na ação da casa

## What teachers write in a spreadsheet

read-square = casa, casas, quadrado, quadrados, casinha, número da casa, nº da casa
read-number = número, nº, n°
read-word = palavra, palavras, pergunta, perguntas, questão, questões, texto, textos, frase, frases, vocabulário, rótulo, enunciado, operação
read-answer = resposta, respostas, resposta certa, resposta correta, gabarito, solução, soluções, resultado
read-option = opção, alternativa
read-action = ação, ações, acção, acções, instrução, instruções, comando, efeito
read-from = de, desde, da casa, origem, início, casa inicial, casa de origem, casa de partida, começa em, sai de
read-to = para, até, destino, fim, vai para, vá para, leva a, leva para, para a casa, casa final, casa de destino, termina em
read-type = tipo, tipos, tipo de salto
read-snake = cobra, cobras, serpente, serpentes, escorregador, escorregadores, escorrega, escorregas
read-ladder = escada, escadas, escadinha, escadinhas
read-do-forward = avance, avança, avançar, avanças, adiante, frente, para a frente, para frente, pra frente, à frente, em frente, avance para a frente, avance para frente
read-do-back = volte, volta, voltar, voltas, recue, recua, recuar, recuas, retroceda, retrocede, retroceder, retrocedes, retorne, retorna, retornar, retornas, regresse, regressa, regressar, regressas, atrás, para trás, pra trás, volte para trás, volta para trás, voltar para trás, volte atrás, volta atrás, voltar atrás
read-do-start = início, inicial, começo, princípio, partida, largada, saída, ponto de partida, recomece, recomeça, recomeçar, recomeças, comece, começa, começar
read-do-again = de novo, novamente, outra vez, mais uma vez, extra, mais uma jogada, outra jogada, nova jogada, volte a jogar, volta a jogar, voltar a jogar, voltas a jogar, volte a lançar, volta a lançar, voltar a lançar, torne a jogar, torna a jogar, repita a jogada, repete a jogada, repetir a jogada
read-do-miss = perca, perde, perder, perdes, perdeu, perdeste, sem jogar, não jogue, não joga, não jogas, espere, espera, esperar, esperas, aguarde, aguarda, aguardar, passe a vez, passa a vez, passar a vez, pule a vez, pula a vez, pular a vez
read-do-turn = vez, vezes, jogada, jogadas, rodada, rodadas, ronda, rondas, turno, turnos, a vez, a jogada, a rodada, a ronda
read-do-die = dado, dados
read-do-square = casa, casas, casinha, casinhas, quadrado, quadrados, espaço, espaços
read-do-to = a, ao, para, pra, pro, até, na, no
read-do-nothing = vá, vai, ir, vais, ande, anda, andar, andas, mova, move, mover, siga, segue, seguir, jogue, joga, jogar, jogas, lance, lança, lançar, lanças, role, rola, rolar, fique, fica, ficar, ficas, ganhe, ganha, ganhar, peão, o, os, as, de, do, por, mais, se, você, tu, seu, sua, teu, tua, a sua, a tua, próxima, próximas, a próxima
read-numbers = um/uma, dois/duas, três, quatro, cinco, seis, sete, oito, nove, dez

## The game in a terminal

play-goal = Ganha quem chegar primeiro à casa { $square }.
play-signs = ▲ é uma escada e ▼ é uma cobra, com a casa aonde levam.
play-bot = Robô { $number }
play-not-real-dice = Os dados são lançados automaticamente; para digitar os seus, use --real-dice.
play-estimates = As chances marcadas com ~ são estimativas, feitas com partidas simuladas.
play-nothing-to-undo = Não há lançamento para desfazer.
play-undone = { $square ->
    [0] Lançamento de { $roll } desfeito. { $name } está de novo no início.
   *[other] Lançamento de { $roll } desfeito. { $name } está de novo na casa { $square }.
}
play-type-roll = Digite cada lançamento e pressione Enter.
play-type-each = Digite cada dado, como em { $example }, e pressione Enter.
play-type-total = Digite o total, ou cada dado como em { $example }, e pressione Enter.
play-unfinished = A partida não terminou.
play-saved =
    A partida não terminou e foi salva em { $path }
    Para continuar, execute: ladders play --resume
play-commands = Digite u para desfazer um lançamento, s para ver a casa de cada um, ? para as regras ou q para sair.
play-question = Pergunta: { $words }
play-answer = Resposta: { $words }
play-no-answer = O tabuleiro não traz a resposta desta.
play-unmoved = Nada se moveu.
play-refused = Nada se moveu: { $why }.
play-not-a-roll = { $entry } não é um lançamento
play-not-a-command = `{ $entry }` não é um lançamento nem um comando.
play-not-a-verdict = `{ $entry }` não é y nem n.
track-undone = a jogada de { $roll } foi desfeita
track-again = isso dá direito a jogar de novo
track-bumped = peão capturado: { $place }
track-put-back = peão devolvido: { $place }
track-nothing-to-undo = não há jogada para desfazer
track-not-a-roll = `{ $entry }` não é uma jogada; digite um número ou dados como 3+4, u para desfazer ou q para sair
track-no-quiz = `{ $entry }` é uma resposta errada, mas este jogo não tem perguntas; tire o x ou use --quiz 0.8
track-no-question-yet = nesse momento não há pergunta; ponha o x no lançamento ou na jogada que cai em uma
play-ask-verdict = { $name } acertou?
play-ask-roll = { $square ->
    [0] Vez de { $name }, no início:
   *[other] Vez de { $name }, na casa { $square }:
}
play-how-to-judge = Diga a resposta e digite y se estiver certa ou n se estiver errada.
play-how-to-see = Digite a para ver a resposta.
play-how-to-roll = Pressione Enter para lançar.
play-chances = Chances: { $chances }.
play-estimated-chances = Chances estimadas: { $chances }.
play-round = Rodada { $number }
play-wins = { $name } ganhou!
play-nobody-wins = Ninguém ganha
play-paused = Em pausa
play-moves = { $name } anda
play-to-answer = { $name } responde
play-again = { $name } de novo!
play-to-roll = Vez de { $name }
play-dice = Dados:
play-too-small = Janela pequena demais.
play-make-larger = Aumente-a (80x24 basta) ou pressione q e use --plain.
play-waits = O jogo espera.
key-space = Espaço
key-new = novo jogo
key-go-on = seguir
key-pause = pausar
key-right = certo
key-wrong = errado
key-roll = lançar
key-undo = desfazer
key-slower = lento
key-faster = rápido
key-help = ajuda
key-quit = sair
key-answer = mostra a resposta
help-keys = Teclas
help-rules = Regras
help-back = Qualquer tecla volta
help-more = ↑↓ mostram mais, outras teclas voltam
help-pause = Pausar ou continuar.
help-roll = Lançar os dados ou apressar um robô. Enter faz o mesmo.
help-verdict = Dizer se a sua resposta a uma pergunta estava certa ou errada.
help-answer = Mostrar a resposta, se o tabuleiro tiver uma.
help-undo = Desfazer o último lançamento de uma pessoa. Os dados voltam a cair do mesmo modo.
help-pace = Jogar mais rápido ou mais devagar. Os robôs agora esperam { $seconds } s.
help-scroll = Percorrer um tabuleiro que não cabe na janela.
help-quit = Sair. Uma partida não terminada fica salva, para `ladders play --resume`.
help-trapped = Quem tem a marca × está sem saída: dali não alcança a chegada.
help-waiting = Quem tem a marca ‖ ainda vai ficar sem jogar.

## The web page: why an edit is refused

fault-squares = um tabuleiro tem de 2 a { $most } casas, não { $count }
fault-columns = uma fileira tem de 1 a { NUMBER($most) } casas
fault-jump-off-board = a { $jump } tem uma ponta fora do tabuleiro; mantenha as duas entre 1 e { $last }
fault-jump-from-goal = a { $jump } começa na última casa, onde o jogo termina
fault-conflict = a { $one } e a { $other } começariam ambas na casa { $square }; remova uma primeiro
fault-cycle = as cobras e escadas que saem de { $squares } levariam umas às outras sem parar; remova uma delas
fault-label-off-board = há um texto na casa { $square }, fora do tabuleiro; mantenha os textos entre 1 e { $last }
fault-start = a casa inicial deve vir antes da casa de chegada, { $goal }
fault-goal = a casa de chegada deve estar entre { $first } e { $last }
fault-entry = “{ page-entry }” deve ser uma casa acima de { $start } e abaixo de { $goal }
fault-entry-alone = preencha primeiro “{ page-enter }”
fault-no-again = os dados nunca dão nenhum dos “{ page-again-rolls }”
fault-no-entry = os dados nunca dão nenhum dos “{ page-enter }”
fault-action-on-jump = a casa { $square } não pode ter “{ $action }” e também a { $jump }; remova uma primeiro
fault-action-off-board = “{ $action }” na casa { $square } está fora do tabuleiro ou leva para fora dele; fique entre 1 e { $last }
fault-action-on-goal = a casa { $square } é a última, onde o jogo termina, por isso não pode ter ação
fault-action-count = uma ação faz andar 1 casa ou mais, ou perder de 1 a 9 jogadas
fault-weights = { $count ->
    [one] “{ page-weights }” tem { $count } número para um dado de { $faces } faces; informe um para cada face ou deixe em branco
   *[other] “{ page-weights }” tem { $count } números para um dado de { $faces } faces; informe um para cada face ou deixe em branco
}
fault-bounce = quem tirasse { $roll } poderia bater no fim e voltar para fora de um tabuleiro de { $count } casas; use dados menores ou mude “{ page-overshoot }”
fault-endless-turn = com estes dados, todo lançamento daria direito a outro; mude “{ page-again }” ou os dados
fault-doubles = “{ page-again-doubles }” exige dois ou mais dados; mude os dados ou “{ page-again }”
fault-impossible-entry = “{ page-enter }” inclui { $roll }, que os dados nunca dão
fault-impossible-again = “{ page-again-rolls }” inclui { $roll }, que os dados nunca dão
fault-no-questions = nenhuma casa tem texto que sirva de pergunta, por isso nada é perguntado
fault-list-too-long = { $problem }; remova algumas ou aumente o tabuleiro em “{ page-name-and-size }”
fault-no-design = nenhum tabuleiro foi encontrado; { $advice }
fault-other-order = tente outra duração ou um tabuleiro novo de qualquer tamanho
fault-either = { $advice }, ou { $other }
fault-tape = { $advice }, ou escolha “{ page-adjust-this-one }”, que também pode mover e acrescentar saltos
fault-endless-bumps = os peões talvez estejam mandando uns aos outros ao início sem parar; desative essa regra ou mude os dados

## The web page

page-language-offline = esse idioma precisa de internet na primeira vez; conecte-se e escolha-o de novo
page-language = Idioma
page-tab-play = Jogar
page-tab-make = Criar
page-tab-explore = Explorar
page-tab-saved = Salvos
page-short-of-memory = este aparelho não conseguiu terminar a tarefa; pode estar com pouca memória
page-about = { $count ->
    [one] Cerca de { $time } para { $count } jogador
   *[other] Cerca de { $time } para { $count } jogadores
}
page-about-estimated = { page-about } (estimativa)
page-jump-ends = { $from } para { $to }
page-likeliest = { $players ->
    [1] jogadas é a duração mais provável
   *[other] rodadas é a duração mais provável
}
page-half-the-time = { $limit }, metade das vezes
page-99-in-100 = { $limit }, 99 vezes em 100
page-roll-doubles-to = Tire { $roll } com números iguais e vá à casa { $square }
page-roll-to = Tire { $roll } e vá à casa { $square }
page-after-turns = { $count ->
    [1] Após { $count } jogada
   *[other] Após { NUMBER($count) } jogadas
}
page-shorter-name = { $title }, versão curta
page-shorter-intro = { $count ->
    [one] A duração média para { $count } jogador, com cada mudança:
   *[other] A duração média para { $count } jogadores, com cada mudança:
}
page-play-it-so = Jogar assim
page-show-all-ways = Ver as { $count } opções
page-million = 1 milhão
page-billion = 1 bilhão
page-give-or-take = na simulação, com margem de { $error }
page-exact-average = { $players ->
    [1] média exata, em jogadas
   *[other] média exata, em rodadas
}
page-longest-game = { $players ->
    [1] jogadas na partida mais longa
   *[other] rodadas na partida mais longa
}
page-games-played = { $count ->
    [1] { $games } partida jogada.
   *[other] { $games } partidas jogadas.
}
page-seats-won = Vitórias por ordem de jogo: { $shares }.
page-go-forward = Avançar
page-go-back = Voltar
page-remove-action = Remover a ação da casa { $square }
page-added-jump = Adicionada uma { $jump }.
page-remove-jump = Remover a { $jump }
page-whole-number = informe um número inteiro em “{ $field }”
page-fewer-players = Menos jogadores
page-more-players = Mais jogadores
page-opened = Arquivo { $file } aberto.
page-from = De
page-to = Para
page-not-opened = Não foi possível abrir { $file }.
page-title-change-board = { $title }: trocar de tabuleiro
page-minutes-refused = informe os minutos com um número maior que 0, como 10 ou 7,5
page-count-squares = { $count ->
    [1] { $count } casa
   *[other] { NUMBER($count) } casas
}
page-designed-name = { $time } para { $players }
page-nearest = Este é o mais próximo que foi encontrado.
page-how-to-edit = Toque em duas casas para criar uma cobra ou escada, ou em uma só para pôr texto ou uma ação. Arraste uma ponta para movê-la.
page-undo-brings-back = Para recuperar, use Desfazer.
page-removed-jump = Removida a { $jump }.
page-square-has = Casa { $square }: { $feature }.
page-square-number = Casa { $square }
page-enter-leads = Enter liga a casa { $square } a esta.
page-enter-starts = Enter começa um salto aqui.
page-tap-where = Toque na casa de destino, ou no lápis para pôr texto ou uma ação.
page-moved-jump = Agora é uma { $jump }.
page-words-or-action = Texto ou ação da casa { $square }
page-removed-action = Removida a ação “{ $words }” da casa { $square }.
page-replaced-action = Substituída a ação “{ $words }” da casa { $square }.
page-removed-label = Removido o texto “{ $words }” da casa { $square }.
page-replaced-label = Substituído o texto “{ $words }” da casa { $square }.
page-removed-answer = Removida a resposta “{ $words }” da casa { $square }.
page-replaced-answer = Substituída a resposta “{ $words }” da casa { $square }.
page-count-labels = { $count ->
    [1] { $count } texto
   *[other] { NUMBER($count) } textos
}
page-count-answers = { $count ->
    [1] { $count } resposta
   *[other] { NUMBER($count) } respostas
}
page-two-squares = uma cobra ou escada precisa de duas casas diferentes
page-replaced-jump = A { $old } foi trocada por uma { $new }.
page-removed = Você removeu { $what }.
page-time-or-fewer = { $players ->
    [1] jogadas ({ $time }) ou menos
   *[other] rodadas ({ $time }) ou menos
}
page-or-fewer = { $players ->
    [1] jogadas ou menos
   *[other] rodadas ou menos
}
page-average-for = { $count ->
    [one] em média, para { $count } jogador
   *[other] em média, para { $count } jogadores
}
page-average-alone = jogadas em média, com um só jogador
page-9-in-10 = { $limit }, 9 vezes em 10
page-seconds-a-turn = Os tempos consideram { $count } segundos por jogada.
page-my-name = { $title } (minha versão)
page-deleted-board = Tabuleiro “{ $title }” apagado.
page-copy-name = { $title } (cópia)
page-replaced-picture = Substituída a figura de “{ $word }”.
page-removed-picture = Removida a figura de “{ $word }”.
page-no-such-word = Nenhuma palavra deste tabuleiro corresponde a { $files }.
page-added-pictures = { $count ->
    [1] { $count } figura adicionada.
   *[other] { $count } figuras adicionadas.
}
page-remove-picture = Remover a figura de { $word }
page-add-picture = Adicionar uma figura de { $word }
page-picture-too-large = “{ $file }” é grande demais; reduza a imagem para no máximo { $most } MB
page-picture-damaged = o arquivo “{ $file }” está danificado ou não é uma imagem; salve-o de novo como PNG ou JPEG
page-cannot-scale = este navegador não consegue redimensionar imagens
page-pictures-not-saved = O armazenamento deste navegador está bloqueado ou cheio, por isso as figuras só duram esta visita.
page-overshoot = Ao passar da última casa
page-again = Jogar de novo
page-again-rolls = Números para jogar de novo
page-again-doubles = Com números iguais
page-third = Na terceira vez seguida
page-enter = Números para começar
page-entry = Casa de entrada
page-weights = Pesos das faces
page-bump = Terminar a vez na casa de alguém manda esse peão ao início
page-quiz = Perguntas: resposta errada desfaz o movimento
page-chain = Uma cobra ou escada pode levar a outra
page-name-and-size = Nome e tamanho
page-adjust-this-one = Ajustar este
page-spinner = Roleta, de 1 a { $sides }
page-count-changes = { $count ->
    [1] { $count } mudança
   *[other] { $count } mudanças
}
page-rule-in-brief = { $rule }: { $value }
page-right-answers = Acertos em 100, para os computadores e os cálculos
page-1-to-100 = informe um número de 1 a 100
page-reach-or-pass = Ganha quem primeiro chegar à casa { $goal } ou passar dela.
page-hit-exactly = É preciso cair exatamente na casa { $goal }. Para que baste alcançar a casa { $goal }, escolha “{ page-win-anyway }” acima.
page-dice-hint = 2d8, ou 1,2,5
page-no-empty-square = nenhuma casa vazia pode receber uma pergunta; informe o número de uma casa
page-type-words = digite o texto ou a pergunta da casa
page-square-says = A casa { $square } diz “{ $words }”.
page-paste-words = cole ou digite as palavras, uma em cada linha
page-sample-words = vaca, galinha
page-answer = Resposta:
page-remove-label = Remover o texto da casa { $square }
page-ready = Pronto para jogar sem internet
page-so-far = { $count } até agora
page-estimated = As chances marcadas com ≈ são estimativas, feitas com muitas partidas simuladas.
page-rolled = Saiu { $roll }
page-is-rolling = { $name } está jogando…
page-roll-for = Lançar: { $name }
page-game-on = Partida em { $title }
page-question-for = { $players ->
    [1] Uma pergunta para você
   *[other] Uma pergunta para { $name }
}
page-roll-number = Lançamento { $number }.
page-first-to = Ganha quem chegar primeiro à casa { $square }.
page-game-took = { $count ->
    [one] A partida durou { $count } lançamento.
   *[other] A partida durou { NUMBER($count) } lançamentos.
}
page-turn-of = É a vez de { $name }.
page-goes-first = { $name } começa
page-you-start = { $square ->
    [0] Você começa fora do tabuleiro
   *[other] Você começa na casa { $square }
}
page-dice-so-far = { $dice } até agora.
page-which-die = { $players ->
    [1] Dado { $number } de { $dice }?
   *[other] Dado { $number } de { $dice } para { $name }?
}
page-what-roll = { $players ->
    [1] Quanto você tirou?
   *[other] Quanto { $name } tirou?
}
page-type-on = { $digits }… Continue digitando ou pressione Enter.
page-removed-player = { $name } saiu do jogo.
page-name-of-player = Nome do jogador { $number }
page-is-computer = O jogador { $number } é um computador
page-remove-player = Remover o jogador { $number }
page-must-miss = { $count ->
    [one] Perde { $count } jogada
   *[other] Perde { $count } jogadas
}
page-on-square-number = { $square ->
    [0] Início
   *[other] Casa { $square }
}
page-to-win = de ganhar
page-nobody-wins = A chance de ninguém ganhar é de { $chance }.
page-house-rules-absent = As suas regras próprias não estão neste tabuleiro.
page-designed-for = { $count ->
    [one] Foi feito para { $count } jogador.
   *[other] Foi feito para { $count } jogadores.
}
page-seat = { $count }º a jogar
page-there-are = Os disponíveis são { $names }.
page-standing = { $square ->
    [0] { $name } no início
   *[other] { $name } na casa { $square }
}
page-count-rolls = { $count ->
    [1] { $count } lançamento
   *[other] { NUMBER($count) } lançamentos
}
page-delete-game = Apagar a partida em { $title }
page-deleted-game = Apagada a partida de { $players } em { $title }.
page-bring-back-game = Restaurar a partida em { $title }
page-bring-back-board = Restaurar o tabuleiro { $title }
page-bin-days = Partidas e tabuleiros ficam aqui por { $count } dias.
page-delete-items = { $count ->
    [1] Apagar { $count } item
   *[other] Apagar { $count } itens
}
page-delete-named-board = Apagar o tabuleiro “{ $title }”
page-safari-clears = O Safari apaga os tabuleiros e as partidas desta página se você o usar por 7 dias sem voltar aqui. Para não perdê-los, adicione antes o Ladders à Tela de Início ou ao Dock, ou salve cada tabuleiro em um arquivo.
page-not-saved = O armazenamento deste navegador está bloqueado ou cheio. Você pode continuar jogando, mas nada de novo será salvo.
page-saved-by-newer = { $kind ->
    [game] Uma partida foi salva por uma versão mais recente do Ladders. Atualize para abri-la.
   *[other] Um tabuleiro ou ajuste foi salvo por uma versão mais recente do Ladders. Atualize para abri-lo.
}
page-saved-damaged = { $kind ->
    [game] Uma partida salva está danificada. Foi mantida como está.
   *[other] Um tabuleiro ou ajuste salvo está danificado. Foi mantido como está.
}
page-about-mini = Um jogo curto para crianças pequenas
page-about-empty = Sem saltos: um tabuleiro para você montar
page-classic = Clássico
page-empty = Vazio
page-cleared = { $count ->
    [1] { $count } lançamento apagado em { $title }.
   *[other] { NUMBER($count) } lançamentos apagados em { $title }.
}
page-chart-unit = { $players ->
    [1] Jogadas
   *[other] Rodadas, com { $players } jogadores
}
page-chart-average = média { $mean }
page-chart-simulated = Simulado
page-chart-exact = Exato
page-show-more = Ver mais (+{ NUMBER($count) })
page-sheet = Folha { $number }
page-sheets-and-changes = { $count ->
    [one] { $count } folha e a lista de mudanças
   *[other] { $count } folhas e a lista de mudanças
}
page-count-sheets = { $count ->
    [1] { $count } folha
   *[other] { $count } folhas
}
page-poster = Cartaz de { $count } folhas
page-add-kit-and-key = Incluir regras, peões, dados e folha de respostas
page-add-kit = Incluir regras, peões e dados
page-that-board-is-not = Esse tabuleiro não está salvo neste aparelho
page-that-game-is-not = Essa partida não está salva neste aparelho
page-this-link-cannot-be = Não é possível abrir este link
page-something-went-wrong = Algo deu errado
page-ladders-new-game = Ladders: nova partida
page-main = Principal
page-to-send-a-board = Para enviar um tabuleiro a alguém, use Compartilhar, em Criar.
page-it-may-have-been = Talvez esteja incompleto.
page-trying-the-board-without = Testando o tabuleiro sem cada salto
page-the-turns-that-each = As jogadas que cada salto acrescenta à partida de um jogador, em média.
page-solving-the-game = Calculando o jogo
page-what-each-jump-does = O efeito de cada salto
page-the-luckiest-game = A partida de mais sorte
page-searching = Procurando
page-does-going-first-help = Quem começa tem vantagem?
page-no-rolls-lead-to = Nenhum lançamento leva à casa de chegada.
page-busiest-squares = Mais visitadas
page-turns-to-go = Jogadas que faltam
page-chance-of-a-stop = Chance de parar
page-turn-by-turn = Jogada a jogada
page-shade-by = Colorir por
page-square-by-square = Casa a casa
page-trying-each-way = Testando cada opção
page-show-fewer = Ver menos
page-make-it-shorter = Encurtar o jogo
page-no-simple-change-makes = Nenhuma mudança simples encurta este jogo.
page-games = Partidas
page-or-any-number = Ou outro número
page-playing = Jogando
page-try-it-by-chance = Teste na sorte
page-play-many-games-and = Simule muitas partidas e veja quanto se aproximam dos valores acima.
page-simulate = Simular
page-turns = Jogadas
page-steps = Passos
page-action = Ação
page-on-square = Na casa
page-add-action = Incluir ação
page-add-jump = Incluir salto
page-remove-all = Remover tudo
page-squares = Casas
page-name = Nome
page-squares-in-a-row = Casas por fileira
page-add = Incluir
page-choose-a-board = Escolha um tabuleiro
page-open-a-board-file = Abrir de um arquivo
page-paste-cells = Colar células
page-pasted-board = Tabuleiro colado
page-cells-from-a-spreadsheet = Células de uma planilha, com os cabeçalhos
page-make-the-board = Criar o tabuleiro
page-your-boards = Seus tabuleiros
page-built-in = Prontos
page-changes-to-the-original = Mudanças no tabuleiro original
page-a-new-board = Novo tabuleiro
page-only-tape-over-snakes = Só cobrir cobras com fita
page-design-a-board = Gerar um tabuleiro
page-starting-point = Ponto de partida
page-minutes-at-most = Minutos, no máximo
page-minutes = Minutos
page-players = Jogadores
page-any-size = Tamanho livre
page-design-another = Gerar outro
page-design-it = Gerar
page-no-other-way-was = Não foi encontrada outra opção. Esta é a mais próxima.
page-use-this-board = Usar este tabuleiro
page-it-needs-no-change = Não precisa de mudanças.
page-exact-figures = Valores exatos.
page-working-it-out = Calculando…
page-a-round-is-one = Uma rodada é uma jogada de cada jogador.
page-game-length = Duração da partida
page-these-games-are-too = Estas partidas são longas demais para um gráfico.
page-my-board = Meu tabuleiro
page-undo = Desfazer
page-redo = Refazer
page-working-out-the-length = Calculando a duração
page-play-it = Jogar
page-design = Gerar
page-share = Compartilhar
page-save-file = Salvar arquivo
page-print = Imprimir
page-snakes-and-ladders = Cobras e escadas
page-words-and-questions = Palavras e perguntas
page-action-squares = Casas de ação
page-pictures-for-printing = Figuras para imprimir
page-house-rules = Regras próprias
page-blank-board = Tabuleiro vazio
page-make-a-copy = Duplicar
page-delete-board = Apagar tabuleiro
page-add-pictures-by-name = Incluir figuras pelo nome
page-give-the-squares-some = Primeiro, coloque palavras nas casas.
page-a-picture-is-printed = A figura é impressa acima da sua palavra, em qualquer tabuleiro deste aparelho. Para incluir várias de uma vez, dê aos arquivos o nome das palavras, como vaca.png.
page-print-this-board = Imprimir este tabuleiro
page-laying-out-the-sheets = Montando as folhas
page-paper = Papel
page-language-of-the-sheets = Idioma das folhas
page-size-of-the-board = Tamanho do tabuleiro
page-one-sheet = Uma folha
page-where-the-questions-go = Onde ficam as perguntas
page-on-the-board = No tabuleiro
page-on-cards-with-an = Em cartas, com folha de respostas
page-on-cards-with-answers = Em cartas, com respostas no verso
page-a-line-for-the = Uma linha para o nome do aluno
page-pictures-only-without-their = Só as figuras, sem as palavras
page-outlines-only-to-colour = Só os contornos, para colorir
page-a-class-set-each = Conjunto para a turma: cada cópia traz as palavras repetidas e misturadas
page-copies = Cópias
page-your-own-lines-after = Suas instruções, depois das regras
page-use-the-word-in = Use a palavra em uma frase.
page-print-or-save-as = Imprimir ou salvar em PDF
page-one-die = Um dado
page-two-dice = Dois dados
page-three-dice = Três dados
page-stay-where-you-are = Ficar onde está
page-win-anyway = Ganhar mesmo assim
page-bounce-back = Bater e voltar
page-never = Nunca
page-after-the-highest-roll = Com o número mais alto
page-after-certain-rolls = Com certos números
page-keep-rolling = Continuar jogando
page-move-then-stop = Andar e parar
page-lose-the-whole-turn = Perder a jogada toda
page-go-back-to-the = Voltar ao início
page-standard = Padrão
page-dice = Dados
page-start-square = Casa inicial
page-winning-square = Casa de chegada
page-standard-rules-one-die = Regras padrão: um dado e número exato para terminar.
page-off-the-board = Fora do tabuleiro
page-any-roll = Qualquer número
page-as-rolled = Conforme o dado
page-other-dice = Outros dados
page-this-browser-cannot-make = Este navegador não consegue criar um link. Salve um arquivo.
page-copied = Copiado.
page-this-browser-does-not = Este navegador não permite isso. Selecione o link e copie-o manualmente.
page-share-this-board = Compartilhar este tabuleiro
page-link = Link
page-copy-link = Copiar link
page-send = Enviar
page-the-link-holds-the = O link contém o tabuleiro inteiro e as regras. Nada é enviado a um servidor.
page-keep-and-edit = Salvar e editar
page-a-board-shared-with = Um tabuleiro compartilhado com você
page-none = Nenhuma
page-words = Palavras
page-answer-if-it-is = Resposta, se for uma pergunta
page-save = Salvar
page-board-editor-arrow-keys = Editor do tabuleiro. As setas movem o cursor, Enter escolhe uma casa e Delete remove o salto dela.
page-square = Casa
page-add-label = Incluir texto
page-enter-saves-and-moves = Enter salva e passa para a casa seguinte.
page-where-the-words-go = Onde ficam as palavras
page-repeat-and-shuffle = Repetir e misturar
page-in-order = Em ordem
page-how-to-give-the = Como inserir as palavras
page-one-by-one = Uma a uma
page-paste-a-list = Colar uma lista
page-remove-all-words = Remover as palavras
page-a-word-on-each = Uma palavra por linha, ou células com perguntas e respostas
page-fill-the-board = Preencher as casas
page-install-ladders = Instalar o Ladders
page-a-new-version-of = Há uma nova versão do Ladders.
page-update = Atualizar
page-new-game = Nova partida
page-start-over = Recomeçar
page-we-roll-real-dice = Usamos dados de verdade
page-zoom-in-on-the = Ampliar o tabuleiro
page-how-to-play = Como jogar
page-latest-rolls = Últimos lançamentos
page-explore-this-board = Explorar este tabuleiro
page-roll = Lançar
page-game-menu = Menu da partida
page-play-again = Jogar outra vez
page-move = Andar
page-add-player = Incluir jogador
page-add-computer = Incluir computador
page-who-is-playing = Quem vai jogar?
page-show-answer = Ver resposta
page-right = Acertou
page-wrong = Errou
page-use-them = Usá-las
page-forget-them = Descartá-las
page-change-board = Trocar tabuleiro
page-design-one = Gerar um
page-how-to-roll = Como lançar os dados
page-roll-on-screen = Lançar na tela
page-we-have-real-dice = Temos dados de verdade
page-start-game = Começar
page-snakes-and-ladders-anywhere = Cobras e escadas, em qualquer lugar
page-your-rules-real-dice = Suas regras, com ou sem dados de verdade, e cada lançamento salvo.
page-this-link-names-no = Este link não indica nenhum dos tabuleiros prontos
page-carry-on = Continuar
page-delete-them-for-good = Apagar para sempre
page-delete-for-good = Apagar para sempre?
page-finished = Terminadas
page-all-saved-games = Todas as partidas salvas
page-recently-deleted = Apagados recentemente
page-nothing-under-recently-deleted = Depois disso, nada em “Apagados recentemente” poderá ser restaurado.
page-saved-on-this-device = Salvos neste aparelho
page-a-game-is-saved = Cada partida fica salva aqui desde o primeiro lançamento.
page-licences = Licenças
page-untitled-board = Tabuleiro sem nome
page-delete-it = Apagar
page-it-was-made-by = Foi criado por uma versão mais recente do Ladders. Atualize esta página para abri-lo.
page-it-is-damaged-or = Está danificado ou incompleto. Peça que o enviem de novo.
page-zoom-in = Ampliar
page-board = Tabuleiro
page-drawing-the-board = Desenhando o tabuleiro
page-your-own-games-and = As suas partidas e os seus tabuleiros estão intactos.
page-go-to-your-games = Ver suas partidas
page-close = Fechar
page-restore = Restaurar
page-dismiss = Dispensar
page-cancel = Cancelar
page-cancelled = Cancelado.
page-try-again = Tentar de novo

## Games with choices: the printed rules

rule-pick-dice = Na sua vez, escolha primeiro que dados usar: { $sets }. Depois, jogue os dados ou gire a roleta.
rule-add = Se tirar vários números, some todos.
rule-get-numbers = Na sua vez, jogue os dados ou gire a roleta para tirar { $count } números.
rule-pick-die = Escolha um dos números.
rule-pick-die-or-sum = Escolha um dos números ou a soma deles.
rule-pick-direction = Ande esse número de casas para a frente, seguindo as setas, ou para trás: você escolhe. Não vale voltar para antes da casa 1. Cada casa funciona do mesmo modo, venha você de onde vier.
rule-zero = Se tirar 0, fique onde está.
rule-pick-ladder = Se cair no pé de uma escada, você escolhe: suba até o topo ou fique aí. O sinal ▲ mostra aonde ela leva.
rule-lucky-throw = Para isso, conta tudo o que saiu nos dados, seja qual for o número que você escolher.
any-highest = o maior total possível nos seus dados
any-alike = o mesmo número em todos os seus dados (dois ou mais)
kit-set = Dados { $set }
board-strategy = Faça a primeira jogada indicada que os dados permitirem.
board-strategy-back = O sinal de menos quer dizer para trás.
board-strategy-again = Se os dados derem direito a jogar outra vez, tente primeiro as jogadas depois de { $sign }.
board-strategy-first = Isto vale para a primeira jogada da sua vez.
board-strategy-usual = Onde não houver indicação, escolha o maior número, avance e suba.

## Games with choices: clauses of a move

move-picks = escolhe { $count }
move-moves-back = recua para a casa { $square }
move-goes-back = recua, caindo na casa { $square }
move-still = { $square ->
    [0] fica no início
   *[other] fica na casa { $square }
}
move-declines = fica no pé da escada

## Games with choices: the question, its options and a hint

pick-dice = Quais dados?
pick-step = Para onde?
pick-ladder = Subir a escada?
pick-forward = Avançar { $count } até { $square }
pick-back = Voltar { $count } até { $square }
pick-still = { $count }: ficar aqui
pick-climb = Subir até { $square }
pick-stay = Ficar na casa { $square }
pick-hint = Melhor opção: { $option }. Poupa { $turns } jogadas em média.
pick-hint-tie = Melhor opção: { $option }. Há outra igualmente boa.
pick-hint-safe = Melhor opção: { $option }. Com outra, você pode nunca terminar.
roll-pick-dice = escolha os dados antes de lançar
roll-pick-each-die = neste jogo escolhe-se um dos dados, por isso informe cada dado, como 3+4
roll-no-such-option = essa não é uma das opções
edit-pick = jogue dois dados e escolha um deles ou a soma
play-to-pick = { $name } escolhe
play-how-to-pick = Digite a letra da sua escolha, ou t para ver uma dica.
play-ask-pick = { $name } escolhe:
play-not-a-pick = `{ $entry }` não é uma das opções.
key-pick = escolher
key-tip = dica
help-pick = Escolher uma das opções.
help-tip = Mostrar a melhor escolha e quantas jogadas ela poupa.
fault-pick-one-die = para escolher um dado, são precisos dois ou mais; mude os dados ou “{ page-pick }”
fault-pick-weights = dados à escolha não podem ter pesos; deixe “{ page-weights }” em branco ou mude os dados
fault-pick-undo = um jogo com escolhas não pode ter “{ page-lose-the-whole-turn }”; mude “{ page-third }”
fault-pick-too-large = este jogo tem opções demais para calcular; use menos casas ou dados menores
fault-pick-design = não é possível gerar um tabuleiro para um jogo com escolhas; desative-as em “{ page-house-rules }”
page-pick = Com que número andar
page-pick-total = Sempre a soma
page-pick-die = Escolher um dado
page-pick-die-or-sum = Escolher um dado ou a soma
page-pick-direction = Os jogadores podem andar para trás
page-pick-ladder = Os jogadores podem recusar uma escada
page-small-or-ordinary = Escolher 1 a 3 ou 1 a 6
page-hint = Dica
page-tap-square = Toque na casa aonde quer ir ou em um botão.
page-policy = Como os computadores escolhem
page-policy-best = O melhor possível
page-policy-greedy = Como uma criança
page-skill = Quanto vale a estratégia
page-skill-best = jogadas em média, escolhendo o melhor possível
page-skill-greedy = jogadas, indo sempre o mais longe possível
page-skill-wins = das partidas ganhas pelo primeiro contra o segundo
page-best-play = Estes valores são para jogadores que escolhem o melhor possível.
page-greedy-play = Isto vale para jogadores que vão sempre o mais longe possível.
page-show-picks = Mostrar as melhores escolhas
