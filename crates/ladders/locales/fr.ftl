### French. Model-made from en.ftl, whose comments explain each entry.

## Numbers, lists and sentences

decimal-mark = ,
group-mark = { "\u202f" }
percent = { $number } %
sentence = { $clause }.
list-and = { $items } et { $last }
list-or = { $items } ou { $last }
list-more = { $count ->
    [one] { NUMBER($count) } autre
   *[other] { NUMBER($count) } autres
}
number-run = { $first } à { $last }
quotation = « { $words } »
time-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
time-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
time-hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
time-days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
time-years = { $count ->
    [one] { $count } an
   *[other] { NUMBER($count) } ans
}
time-ages = une éternité

## The board

board-title = Serpents et échelles
board-start = DÉPART
board-finish = ARRIVÉE
board-start-short = DÉP
board-finish-short = FIN
board-off = HORS
board-pupil = Prénom :
board-contents = { NUMBER($count) } cases avec { $features }
board-description = Un plateau de { $count } cases avec { $features }
count-ladders = { $count ->
    [one] { $count } échelle
   *[other] { NUMBER($count) } échelles
}
count-snakes = { $count ->
    [one] { $count } serpent
   *[other] { NUMBER($count) } serpents
}
count-actions = { $count ->
    [one] { $count } action
   *[other] { NUMBER($count) } actions
}
jump-name = { $kind ->
    [snake] serpent de { $from } à { $to }
   *[ladder] échelle de { $from } à { $to }
}
action-forward = Avance de { $count }
action-back = Recule de { $count }
action-start = Retour au départ
action-again = Rejoue
action-miss = { $count ->
    [one] Passe un tour
   *[other] Passe { $count } tours
}
heat-visits = Tours commencés sur chaque case dans une partie moyenne
heat-turns-left = Tours restants en moyenne pour finir depuis chaque case
heat-reach = Pourcentage de parties où un tour se termine sur chaque case
heat-after = { $count ->
    [one] Pourcentage de parties sur chaque case après { $count } tour
   *[other] Pourcentage de parties sur chaque case après { NUMBER($count) } tours
}
chart-description = Un graphique de la durée des parties
chart-shares = { $size ->
    [1] Proportion de parties
   *[other] Proportion de parties, par tranches de { NUMBER($size) }
}
poster-tile = Rangée { $row } sur { $rows }, feuille { $column } sur { $columns }. Découpe sur les pointillés, s’il y en a, et colle ce bord sur la feuille voisine.

## The rules

rule-start = { $square ->
    [0] Chaque joueur pose un pion sur la case { board-start }, juste avant la case 1.
   *[other] Chaque joueur pose un pion sur la case { board-start } (case { $square }).
}
rule-idle = { $kind ->
    [ladder] L’échelle de cette case ne fait pas monter un pion que l’on y pose.
    [snake] Le serpent de cette case ne fait pas descendre un pion que l’on y pose.
   *[sign] Le symbole de cette case ne compte pas pour un pion que l’on y pose.
}
rule-take-turns = Choisissez qui commence, puis jouez à tour de rôle.
rule-fixed-number = À ton tour, ton nombre est toujours { $number }.
rule-roll = { $count ->
    [1] À ton tour, lance le dé.
    [2] À ton tour, lance les deux dés et additionne les points.
   *[other] À ton tour, lance { $count } dés (ou { $count } fois un dé) et additionne les points.
}
rule-spin = { $count ->
    [1] À ton tour, fais tourner la roulette.
    [2] À ton tour, fais tourner la roulette deux fois et additionne les nombres.
   *[other] À ton tour, fais tourner la roulette { $count } fois et additionne les nombres.
}
rule-spin-digits = { $count ->
    [1] À ton tour, tire un nombre comme l’explique la feuille de la roulette.
   *[other] À ton tour, tire { $count } nombres comme l’explique la feuille de la roulette, et additionne-les.
}
rule-move = Avance d’autant de cases, en suivant les flèches.
any-roll = un { $numbers }
any-total = un total de { $numbers }
any-double = { $count ->
    [2] deux fois le même nombre (un double)
   *[other] { $count } fois le même nombre
}
rule-enter = Chaque fois que ton pion est sur la case { board-start }, il te faut { $rolls } pour en sortir.
rule-enter-move = Avance alors d’autant de cases.
rule-enter-square = Pose alors ton pion sur la case { $square }, sans aller plus loin.
rule-enter-wait = Avec un autre nombre, reste où tu es.
rule-words = Si tu tombes sur un mot ou une image, dis le mot à voix haute. Si c’est une question, réponds-y.
rule-quiz = Si ton nombre t’amène sur un mot, une image ou une question, dis le mot ou donne la réponse.
rule-question-sheet = Pour une case marquée « { $mark } », cherche son numéro sur la feuille « { kit-questions } ».
rule-cards-face-down = Mélange les cartes et fais-en une pioche, face cachée. Si tu tombes sur « ? », tire la carte du dessus et réponds. Remets-la ensuite sous la pioche.
rule-cards-face-up = Mélange les cartes et fais-en une pioche, côté question visible. Si tu tombes sur « ? », réponds à la carte du dessus. Retourne-la pour vérifier, puis remets-la sous la pioche.
rule-key = Un autre joueur vérifie dans le corrigé.
rule-no-penalty = Si tu te trompes, tu ne perds rien.
rule-penalty = Si tu te trompes, retourne là où tu étais avant ce déplacement, et ton tour est fini.
rule-quiz-ladder = Au pied d’une échelle, ne monte que si ta réponse est juste.
rule-quiz-exempt = Pas besoin de répondre sur une case avec une tête de serpent ou un symbole rond.
rule-ladder = Si tu tombes au pied d’une échelle, grimpe tout en haut. Le signe ▲ indique où elle mène.
rule-snake = Si tu tombes sur la tête d’un serpent, glisse jusqu’à sa queue. Le signe ▼ indique où il mène.
any-sign = un symbole comme { $sign }
rule-forward = Si tu tombes sur { $signs }, avance d’autant de cases.
rule-back = Si tu tombes sur { $signs }, recule d’autant de cases.
rule-to-start = Si tu tombes sur { $signs }, remets ton pion sur la case { board-start }.
rule-again = Si tu tombes sur { $signs }, rejoue tout de suite.
rule-again-once = Si ton nombre te faisait déjà rejouer, tu ne rejoues qu’une fois.
rule-miss = Si tu tombes sur { $signs }, ton tour est fini.
rule-miss-even-so = Si tu tombes sur { $signs }, ton tour est fini, même si ton nombre te faisait rejouer.
rule-miss-wait = Passe ensuite autant de tours que la case l’indique.
rule-chain = Si un serpent ou une échelle t’amène sur une tête de serpent ou au pied d’une échelle, glisse ou grimpe encore.
rule-no-chain = Si un serpent ou une échelle t’amène sur une tête de serpent ou au pied d’une échelle, restes-y. Tu ne glisses ou ne grimpes qu’une fois par déplacement.
rule-chain-signs = Si un serpent, une échelle ou un symbole t’amène sur un autre, suis aussi celui-là.
rule-no-chain-signs = Si un serpent, une échelle ou un symbole t’amène sur un autre, restes-y. Tu n’en suis qu’un par déplacement.
rule-lucky = Si tu obtiens { $rolls }, déplace ton pion puis rejoue, même si tu n’as pas pu bouger.
rule-third-free = Tu peux rejouer ainsi sans limite.
rule-third-stop = { $board ->
    [again] Si cela arrive trois fois de suite, fais le troisième déplacement normalement, puis ton tour est fini, même sur « { action-again } ».
   *[plain] Si cela arrive trois fois dans le même tour, fais le troisième déplacement normalement, puis ton tour est fini.
}
rule-third-undo = { $board ->
    [again] Si cela arrive trois fois de suite, ne fais pas le troisième déplacement. Retourne là où tu étais au début du tour, et ton tour est fini.
   *[plain] Si cela arrive trois fois dans le même tour, ne fais pas le troisième déplacement. Retourne là où tu étais au début du tour, et ton tour est fini.
}
rule-third-restart = { $board ->
    [again] Si cela arrive trois fois de suite, ne fais pas le troisième déplacement. Retourne à la case { board-start }, et ton tour est fini.
   *[plain] Si cela arrive trois fois dans le même tour, ne fais pas le troisième déplacement. Retourne à la case { board-start }, et ton tour est fini.
}
rule-share = Plusieurs pions peuvent occuper la même case.
rule-bump = Si ton tour se termine sur la même case que d’autres pions, ils retournent à la case { board-start }.
rule-bump-frees = Si ton tour se termine sur la même case que d’autres pions, ils retournent à la case { board-start } et n’ont plus de tour à passer.
rule-pass = Pas besoin de tomber pile pour finir : il suffit d’atteindre ou de dépasser la case { $goal }.
rule-pass-by-ladder = Pas besoin de tomber pile pour finir : il suffit d’atteindre ou de dépasser la case { $goal }, même par une échelle.
rule-exact = Tu dois tomber pile sur la case { $goal }.
rule-stay = Si ton nombre est trop grand, ne bouge pas.
rule-bounce = Si ton nombre est trop grand, va jusqu’à la case { $last }, puis recule d’autant de cases qu’il te reste de points.
rule-play-on-stay = Si tu la dépasses, continue à jouer. Si ton nombre devait te faire dépasser la case { $last }, ne bouge pas.
rule-play-on-bounce = Si tu la dépasses, continue à jouer. Si ton nombre devait te faire dépasser la case { $last }, va jusqu’à la case { $last }, puis recule d’autant de cases qu’il te reste de points.
rule-bounce-square = La case où tu t’arrêtes compte comme d’habitude.
rule-bounce-jumps = Là où tu t’arrêtes, les serpents et les échelles comptent comme d’habitude.
rule-win = Le premier joueur qui atteint la case { board-finish } (case { $goal }) a gagné !

## The printed sheets

kit-rules = Règles du jeu
kit-cut-outs = Découpe et joue
kit-counters = Pions
kit-counters-how = Découpe un pion par joueur. Ils dureront plus longtemps si tu colles d’abord cette feuille sur du carton.
kit-dice = { $count ->
    [one] Dé
   *[other] Dés
}
kit-dice-how = Découpe sur le trait plein et plie sur les pointillés, les faces vers l’extérieur. Colle ensuite chaque languette sous la face qu’elle touche.
kit-glue = colle
kit-spinner = Roulette
kit-spinner-how = Déplie un bout d’un trombone pour faire une aiguille. Tiens un crayon sur le point central, dans la boucle du trombone, et donne une pichenette au trombone. S’il s’arrête sur un trait, recommence.
kit-spinner-loaded = Certains nombres sortent plus souvent que d’autres : c’est fait exprès.
kit-digits = Pour obtenir un nombre, fais tourner la roulette { $count } fois et note les chiffres dans l’ordre.
kit-digits-round = Ensemble, ils forment ton nombre, et { $zeros } vaut { $last }.
kit-digits-bounded = Ensemble, ils forment ton nombre. Si c’est { $zeros } ou plus de { $last }, recommence.
kit-digits-table = Cherche-les dans le tableau : ce qui est en gras te donne ton nombre ou te dit de recommencer.
kit-table = Tableau de la roulette
kit-table-again = refais
kit-questions = Questions
kit-cards = Cartes questions
kit-cards-how = Découpe sur les pointillés.
kit-cards-two-sided = Imprime cette page et la suivante en recto verso, reliure sur le bord long. Découpe sur les pointillés.
kit-cards-backs = Réponses
kit-key = Corrigé
kit-key-by-card = { $title } : par numéro de carte

## Printouts and lists of words

print-small-squares = les cases ne font que { $size } mm de large sur ce papier ; une affiche offre plus de place
print-questions = { $count ->
    [one] le texte d’une case ne tient pas en 7 points ; il figure donc à la suite, sur une feuille numérotée
   *[other] les textes de { NUMBER($count) } cases ne tiennent pas en 7 points ; ils figurent donc à la suite, sur une feuille numérotée
}
print-two-sided = imprime les pages { $first } à { $last } en recto verso, reliure sur le bord long
print-label-too-long = le texte de la case { $square } dépasse { NUMBER($most) } caractères ; raccourcis-le
print-no-questions = il n’y a pas de mots à mettre sur des cartes
print-too-large = les images des cases pèsent { $size } Mo, et le maximum est de { $most } ; fais moins d’exemplaires à la fois, ou prends un plateau plus petit
words-too-many = la liste a des mots pour { $last } cases, lignes vides comprises, mais le plateau en a { $squares }
words-none = la liste ne contient aucun mot ; écris-en un par ligne
words-no-room = aucune case de ce plateau ne peut recevoir de mot ; prends un plateau plus grand
words-copies = une série de ce plateau peut compter de 1 à { $most } exemplaires
words-too-few = { $count ->
    [one] ces mots n’ont donné que { $count } page différente ; ajoute des mots, ou demande moins d’exemplaires
   *[other] ces mots n’ont donné que { $count } pages différentes ; ajoute des mots, ou demande moins d’exemplaires
}
words-no-actions = la colonne Action est ignorée, et le plateau garde ses propres actions
words-repeated = { $count ->
    [one] { $count } mot en double a été ignoré, pour que tous reviennent aussi souvent
   *[other] { NUMBER($count) } mots en double ont été ignorés, pour que tous reviennent aussi souvent
}
words-left-over = un plateau n’a de place que pour { NUMBER($room) } des { NUMBER($count) } mots
words-side-by-side = des cases voisines ont le même mot ; ajoute des mots

## A move

player-name = Joueur { $number }
player-computer = Ordinateur { $number }
move-throw = { $name } fait { $roll }
move-lands = tombe sur la case { $square }
move-reaches = atteint la case { $square }
move-moves = va à la case { $square }
move-bounces = rebondit sur la case { $last } pour revenir à la case { $square }
move-past-goal = { $square ->
    [0] reste au départ pour ne pas dépasser l’arrivée
   *[other] reste sur la case { $square } pour ne pas dépasser l’arrivée
}
move-past-end = { $square ->
    [0] reste au départ pour ne pas dépasser la dernière case
   *[other] reste sur la case { $square } pour ne pas dépasser la dernière case
}
move-waits = attend au départ de faire { $numbers }
move-enters = entre en jeu sur la case { $square }
move-forfeits = { $square ->
    [0] retourne au départ pour un troisième coup de chance d’affilée
   *[other] retourne à la case { $square } pour un troisième coup de chance d’affilée
}
move-right = répond juste à { $question }
move-wrong = se trompe sur { $question }
move-returns = { $square ->
    [0] retourne au départ
   *[other] retourne à la case { $square }
}
move-climbs = grimpe à l’échelle jusqu’à la case { $square }
move-slides = glisse sur un serpent jusqu’à la case { $square }
move-forward = avance de { $count } jusqu’à la case { $square }
move-back = recule de { $count } jusqu’à la case { $square }
move-chain = enchaîne { $count } sauts jusqu’à la case { $square }
move-must-miss = { $count ->
    [one] doit passer un tour
   *[other] doit passer { $count } tours
}

## A match

match-label = La case dit { $words }.
match-passed = L’arrivée est dépassée, et cela suffit.
match-passed-exact = L’arrivée est dépassée, mais il faut tomber pile dessus.
match-bumps = Cela renvoie { $names } au départ.
match-again = Encore un lancer !
match-trapped = { $name } est dans une impasse : aucun lancer ne mène de là à l’arrivée.
match-misses = { $count ->
    [one] { $name } passe son tour
   *[other] { $name } passe { $count } tours
}
match-is-on = { $square ->
    [0] { $name } est au départ
   *[other] { $name } est sur la case { $square }
}
match-now-on = { $players ->
    [1] Tu es maintenant sur la case { $square }
   *[other] { $name } est maintenant sur la case { $square }
}
match-all-on = { $square ->
    [0] { $names } sont au départ.
   *[other] { $names } sont sur la case { $square }.
}
match-must-miss = { $count ->
    [one] { $name } doit passer un tour.
   *[other] { $name } doit passer { $count } tours.
}
match-victory = { $players ->
    [1] Tu as gagné !
   *[other] { $name } a gagné !
}
match-won = { $name } gagne au tour { $round } !
match-all-trapped = Personne ne peut gagner : tous les pions sont bloqués.
match-too-long = Personne n’a gagné en { NUMBER($count) } lancers : la partie est abandonnée.

## Why a roll is refused

roll-impossible-total = les dés ne peuvent pas donner { $roll } ; ils donnent { $numbers }
roll-impossible-face = un dé ne peut pas donner { $face } ; il donne { $numbers }
roll-dice-count = ce jeu se joue avec un autre nombre de dés : { $expected }, et non { $given }
roll-each-die = un double fait rejouer dans ce jeu ; indique donc chaque dé, par exemple 3+4
roll-game-over = la partie est finie ; annule le dernier lancer ou recommence
roll-no-question = ce lancer ne mène à aucune question ; il ne peut donc pas y avoir de mauvaise réponse
roll-undecided = le dernier lancer attend une décision ; prends-la, ou annule le lancer
roll-nothing-to-decide = il n’y a rien à décider

## Ways to change a game

edit-both = { $first }, et { $second }
edit-tape-snakes = { $count ->
    [one] masquer le serpent de la case { $squares }
   *[other] masquer les serpents des cases { $squares }
}
edit-tape = masquer ce qui se trouve en { $squares }
edit-two-dice = jouer avec deux dés
edit-one-die = jouer avec un seul dé ordinaire
edit-spinner = jouer avec une roulette de 1 à { $sides }
edit-goal = placer l’arrivée sur la case { $square }
edit-pass = ne plus exiger de tomber pile sur l’arrivée
edit-bounce = rebondir sur la dernière case
edit-no-bump = ne plus se renvoyer au départ
edit-any-roll = quitter le départ avec n’importe quel lancer
edit-third = autoriser trois coups de chance d’affilée
edit-no-chain = ne prendre qu’un serpent ou une échelle par lancer
edit-no-quiz = avancer même avec une mauvaise réponse
edit-other = jouer avec { $rule }
change-remove = retirer : { $jump }
change-add = ajouter : { $jump }
change-replace = remplacer : { $old } devient { $new }
change-move = { $end ->
    [head] mettre la tête du serpent de { $from } à { $to } sur la case { $square }
    [tail] mettre la queue du serpent de { $from } à { $to } sur la case { $square }
    [foot] mettre le pied de l’échelle de { $from } à { $to } sur la case { $square }
   *[top] mettre le haut de l’échelle de { $from } à { $to } sur la case { $square }
}
advice-end-wait = permettre de gagner en dépassant l’arrivée, pour ne plus attendre de tomber pile
advice-end-traps = permettre de gagner en dépassant l’arrivée, pour qu’aucun pion ne reste bloqué tout près
advice-more-minutes = demander au moins { $minutes } min
advice-fewer-minutes = demander au plus { $minutes } min
advice-more-squares = prendre plus de { $count } cases
advice-fewer-squares = prendre moins de { $count } cases

## Slips in a board

slip-on-goal = la case { $square } est l’arrivée ; son saut ou son action ne se déclenche donc jamais
slip-answer-alone = la case { $square } a une réponse, mais aucun texte qui serve de question
slip-label-like-action = le texte de la case { $square } ressemble à une action, mais un texte n’a aucun effet ; pour qu’il compte, fais-en l’action de la case

## What teachers write in a spreadsheet

read-square = case, numéro de case, numéro de la case, n° de case, sur la case
read-number = numéro, n°
read-word = mot, mots, question, questions, texte, textes, étiquette, étiquettes, consigne, consignes, vocabulaire, énoncé, opération
read-answer = réponse, réponses, bonne réponse, corrigé, solution, solutions, résultat
read-option = choix, proposition
read-action = action, actions, effet, effets
read-from = de, depuis, départ, début, origine, case départ, case de départ, de la case, part de
read-to = vers, va à, va vers, va en, aller à, mène à, jusqu’à, arrivée, case arrivée, case d’arrivée, à la case, vers la case, destination
read-type = type, sorte, type de saut
read-snake = serpent, serpents
read-ladder = échelle, échelles
read-do-forward = avance, avances, avancez, avancer, en avant, vers l’avant
read-do-back = recule, recules, reculez, reculer, recul, retour, reviens, revenez, revenir, arrière, en arrière, vers l’arrière, retour en arrière, reviens en arrière, revenez en arrière, revenir en arrière
read-do-start = départ, début, point de départ
read-do-again = rejoue, rejoues, rejouez, rejouer, relance, relances, relancez, relancer, encore, à nouveau, de nouveau, supplémentaire, un tour supplémentaire, un autre tour, un tour de plus, encore un tour, une autre fois, une nouvelle fois, une deuxième fois, une seconde fois, une fois de plus
read-do-miss = passe, passes, passez, passer, saute, sautes, sautez, sauter, perds, perdez, perdre, attends, attendez, attendre
read-do-turn = tour, tours
read-do-die = le dé, les dés, un dé, dés
read-do-square = case, cases
read-do-to = à, au, en, sur, vers, jusque, jusqu’à, jusqu’au, jusqu’en, numéro
read-do-nothing = va, vas, allez, aller, retourne, retournes, retournez, retourner, repars, repartez, repartir, recommence, recommences, recommencez, recommencer, joue, joues, jouez, jouer, lance, lances, lancez, lancer, jette, jettes, jetez, jeter, du, d, le, la, les, l, tu, vous, toi, ton, ta, tes, votre, vos, son, pion, prochain, prochains, suivant, dois, devez, peux, pouvez, pendant, depuis, directement, une fois, de
read-numbers = un/une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix

## The game in a terminal

play-goal = Pour gagner, atteins la case { $square } avant les autres.
play-signs = ▲ est une échelle et ▼ un serpent, avec la case où ils mènent.
play-bot = Robot { $number }
play-not-real-dice = Les dés sont lancés pour toi ; pour saisir les tiens, ajoute --real-dice.
play-estimates = Les chances marquées ~ sont estimées d’après des parties simulées.
play-nothing-to-undo = Il n’y a aucun lancer à annuler.
play-undone = { $square ->
    [0] Lancer de { $roll } annulé. { $name } est de nouveau au départ.
   *[other] Lancer de { $roll } annulé. { $name } est de nouveau sur la case { $square }.
}
play-type-roll = Tape chaque lancer, puis appuie sur Entrée.
play-type-each = Tape chaque dé, par exemple { $example }, puis appuie sur Entrée.
play-type-total = Tape le total, ou chaque dé comme dans { $example }, puis appuie sur Entrée.
play-unfinished = La partie n’est pas finie.
play-saved =
    La partie n’est pas finie ; elle est enregistrée dans { $path }
    Pour la reprendre, lance : ladders play --resume
play-commands = Tape u pour annuler un lancer, s pour la case de chacun, ? pour les règles ou q pour quitter.
play-question = Question : { $words }
play-answer = Réponse : { $words }
play-no-answer = Le plateau ne donne pas de réponse à cette question.
play-unmoved = Rien n’a bougé.
play-refused = Rien n’a bougé : { $why }.
play-not-a-roll = { $entry } n’est pas un lancer
play-not-a-command = `{ $entry }` n’est ni un lancer ni une commande.
play-not-a-verdict = `{ $entry }` n’est ni y ni n.
track-undone = le lancer de { $roll } est annulé
track-again = cela permet de rejouer
track-bumped = pion chassé : { $place }
track-put-back = pion remis : { $place }
track-nothing-to-undo = il n’y a aucun lancer à annuler
track-not-a-roll = `{ $entry }` n’est pas un lancer ; tape un nombre ou des dés comme 3+4, u pour annuler ou q pour quitter
track-no-quiz = `{ $entry }` est une mauvaise réponse, mais ce jeu n’a pas de quiz ; enlève le x, ou ajoute --quiz 0.8
track-no-question-yet = aucune question n’est posée à ce moment ; mets le x sur le lancer ou le déplacement qui mène à une question
play-ask-verdict = { $name } a bien répondu ?
play-ask-roll = { $square ->
    [0] { $name } lance, depuis le départ :
   *[other] { $name } lance, depuis la case { $square } :
}
play-how-to-judge = Dis la réponse, puis tape y si elle est juste ou n si elle est fausse.
play-how-to-see = Tape a pour la voir.
play-how-to-roll = Appuie sur Entrée pour lancer.
play-chances = Chances : { $chances }.
play-estimated-chances = Chances estimées : { $chances }.
play-round = Tour { $number }
play-wins = { $name } a gagné !
play-nobody-wins = Aucun gagnant
play-paused = En pause
play-moves = { $name } joue
play-to-answer = { $name } répond
play-again = { $name } rejoue !
play-to-roll = { $name }, à toi
play-dice = Dés :
play-too-small = Fenêtre trop petite.
play-make-larger = Agrandis-la (80x24 suffit), ou appuie sur q et utilise --plain.
play-waits = La partie attend.
key-space = Espace
key-new = rejouer
key-go-on = suite
key-pause = pause
key-right = juste
key-wrong = faux
key-roll = lancer
key-undo = annuler
key-slower = lent
key-faster = rapide
key-help = aide
key-quit = quitter
key-answer = montre la réponse
help-keys = Touches
help-rules = Règles
help-back = Une touche pour revenir
help-more = ↑↓ : suite, autre touche : retour
help-pause = Faire une pause, ou reprendre.
help-roll = Lancer, ou presser un robot. Entrée fait de même.
help-verdict = Dire si ta réponse à une question était juste ou fausse.
help-answer = Montrer la réponse, si le plateau en a une.
help-undo = Annuler le dernier lancer d’une personne. Les dés retomberont de la même façon.
help-pace = Jouer plus ou moins vite. Les robots attendent { $seconds } s.
help-scroll = Parcourir un plateau trop grand pour la fenêtre.
help-quit = Quitter. Une partie en cours est enregistrée, pour `ladders play --resume`.
help-trapped = Un joueur marqué × est bloqué : de là, il ne peut pas atteindre l’arrivée.
help-waiting = Un joueur marqué ‖ a des tours à passer.

## The web page: refused edits

fault-squares = un plateau a de 2 à { $most } cases, pas { $count }
fault-columns = une rangée a de 1 à { NUMBER($most) } cases
fault-jump-off-board = ce saut ({ $jump }) sort du plateau ; garde ses deux bouts entre 1 et { $last }
fault-jump-from-goal = ce saut ({ $jump }) part de la dernière case, où la partie se termine
fault-conflict = deux sauts ({ $one } et { $other }) partiraient de la case { $square } ; retires-en un d’abord
fault-cycle = les serpents et les échelles des cases { $squares } formeraient une boucle sans fin ; retires-en un
fault-label-off-board = il y a un texte sur la case { $square }, hors du plateau ; garde les textes entre 1 et { $last }
fault-start = la case de départ doit être avant la case d’arrivée, { $goal }
fault-goal = la case d’arrivée doit être entre { $first } et { $last }
fault-entry = « { page-entry } » doit être une case après { $start } et avant { $goal }
fault-entry-alone = indique d’abord les « { page-enter } »
fault-no-again = les dés ne donnent jamais aucun des « { page-again-rolls } »
fault-no-entry = les dés ne donnent jamais aucun des « { page-enter } »
fault-action-on-jump = la case { $square } ne peut pas avoir à la fois « { $action } » et un saut ({ $jump }) ; retire d’abord l’un des deux
fault-action-off-board = l’action « { $action } » de la case { $square } est hors du plateau ou en fait sortir ; reste entre 1 et { $last }
fault-action-on-goal = la case { $square } est la dernière, où la partie se termine ; elle ne peut donc pas avoir d’action
fault-action-count = une action déplace d’au moins 1 case, ou fait passer de 1 à 9 tours
fault-weights = { $count ->
    [one] « { page-weights } » contient { $count } nombre pour un dé à { $faces } faces ; donnes-en un par face, ou vide ce champ
   *[other] « { page-weights } » contient { $count } nombres pour un dé à { $faces } faces ; donnes-en un par face, ou vide ce champ
}
fault-bounce = un lancer de { $roll } pourrait faire rebondir hors d’un plateau de { $count } cases ; prends des dés plus petits, ou change « { page-overshoot } »
fault-endless-turn = avec ces dés, chaque lancer ferait rejouer ; change « { page-again } » ou les dés
fault-doubles = « { page-again-doubles } » demande au moins deux dés ; change les dés ou « { page-again } »
fault-impossible-entry = « { page-enter } » contient { $roll }, que les dés ne donnent jamais
fault-impossible-again = « { page-again-rolls } » contient { $roll }, que les dés ne donnent jamais
fault-no-questions = aucune case n’a de texte qui puisse servir de question ; rien n’est donc demandé
fault-list-too-long = { $problem } ; retire des mots, ou agrandis le plateau dans « { page-name-and-size } »
fault-no-design = aucun plateau n’a été trouvé ; tu peux { $advice }
fault-other-order = essayer une autre durée, ou un nouveau plateau de taille libre
fault-either = { $advice }, ou { $other }
fault-tape = { $advice }, ou choisir « { page-adjust-this-one } », qui peut aussi déplacer et ajouter des sauts
fault-endless-bumps = les pions se renvoient peut-être au départ sans fin ; désactive cette règle, ou change les dés

## The web page

page-language-offline = cette langue a besoin du réseau la première fois ; connecte-toi, puis choisis-la de nouveau
page-language = Langue
page-tab-play = Jouer
page-tab-make = Créer
page-tab-explore = Explorer
page-tab-saved = Mes jeux
page-short-of-memory = cet appareil n’a pas pu finir le calcul ; il manque peut-être de mémoire
page-about = { $count ->
    [one] Environ { $time } pour { $count } joueur
   *[other] Environ { $time } pour { $count } joueurs
}
page-about-estimated = { page-about } (estimation)
page-jump-ends = { $from } à { $to }
page-likeliest = { $players ->
    [1] tours : la durée la plus probable
   *[other] tours de table : la durée la plus probable
}
page-half-the-time = { $limit }, une fois sur deux
page-99-in-100 = { $limit }, 99 fois sur 100
page-roll-doubles-to = Faire { $roll } avec un double, jusqu’à la case { $square }
page-roll-to = Faire { $roll }, jusqu’à la case { $square }
page-after-turns = { $count ->
    [one] Après { $count } tour
   *[other] Après { NUMBER($count) } tours
}
page-shorter-name = { $title }, version courte
page-shorter-intro = { $count ->
    [one] La durée moyenne pour { $count } joueur, si tu préfères…
   *[other] La durée moyenne pour { $count } joueurs, si tu préfères…
}
page-play-it-so = Jouer ainsi
page-show-all-ways = Voir les { $count } façons
page-million = 1 million
page-billion = 1 milliard
page-give-or-take = par simulation, à { $error } près
page-exact-average = { $players ->
    [1] moyenne exacte, en tours
   *[other] moyenne exacte, en tours de table
}
page-longest-game = { $players ->
    [1] tours dans la partie la plus longue
   *[other] tours de table dans la partie la plus longue
}
page-games-played = Parties jouées : { $games }.
page-seats-won = Victoires, dans l’ordre de jeu : { $shares }.
page-go-forward = Avancer
page-go-back = Reculer
page-remove-action = Retirer l’action de la case { $square }
page-added-jump = Ajout : { $jump }.
page-remove-jump = Retirer : { $jump }
page-whole-number = indique un nombre entier pour « { $field } »
page-fewer-players = Moins de joueurs
page-more-players = Plus de joueurs
page-opened = Fichier ouvert : { $file }.
page-from = De
page-to = Vers
page-not-opened = Impossible d’ouvrir { $file }.
page-title-change-board = { $title } : changer de plateau
page-minutes-refused = indique un nombre de minutes supérieur à 0, comme 10 ou 7,5
page-count-squares = { $count ->
    [one] { $count } case
   *[other] { NUMBER($count) } cases
}
page-designed-name = { $time } pour { $players }
page-nearest = C’est le résultat le plus proche.
page-how-to-edit = Touche deux cases pour ajouter un serpent ou une échelle, ou une seule pour un texte ou une action. Fais glisser un bout pour le déplacer.
page-undo-brings-back = « { page-undo } » permet de revenir en arrière.
page-removed-jump = Suppression : { $jump }.
page-square-has = Case { $square } : { $feature }.
page-square-number = Case { $square }
page-enter-leads = Entrée relie la case { $square } à celle-ci.
page-enter-starts = Entrée commence un saut ici.
page-tap-where = Touche la case où mène le saut, ou le crayon pour un texte ou une action.
page-moved-jump = Désormais : { $jump }.
page-words-or-action = Texte ou action de la case { $square }
page-removed-action = Action « { $words } » retirée de la case { $square }.
page-replaced-action = Action « { $words } » remplacée sur la case { $square }.
page-removed-label = Texte « { $words } » retiré de la case { $square }.
page-replaced-label = Texte « { $words } » remplacé sur la case { $square }.
page-removed-answer = Réponse « { $words } » retirée de la case { $square }.
page-replaced-answer = Réponse « { $words } » remplacée sur la case { $square }.
page-count-labels = { $count ->
    [one] { $count } texte
   *[other] { NUMBER($count) } textes
}
page-count-answers = { $count ->
    [one] { $count } réponse
   *[other] { NUMBER($count) } réponses
}
page-two-squares = il faut deux cases différentes pour un serpent ou une échelle
page-replaced-jump = Remplacement : { $old } devient { $new }.
page-removed = Suppression : { $what }.
page-time-or-fewer = { $players ->
    [1] tours ({ $time }) ou moins
   *[other] tours de table ({ $time }) ou moins
}
page-or-fewer = { $players ->
    [1] tours ou moins
   *[other] tours de table ou moins
}
page-average-for = { $count ->
    [one] en moyenne pour { $count } joueur
   *[other] en moyenne pour { $count } joueurs
}
page-average-alone = tours en moyenne, en solo
page-9-in-10 = { $limit }, 9 fois sur 10
page-seconds-a-turn = Les durées comptent { $count } s par tour.
page-my-name = { $title } (ma version)
page-deleted-board = Plateau « { $title } » supprimé.
page-copy-name = { $title } (copie)
page-replaced-picture = Image du mot « { $word } » remplacée.
page-removed-picture = Image du mot « { $word } » retirée.
page-no-such-word = Aucun mot de ce plateau ne correspond à { $files }.
page-added-pictures = { $count ->
    [one] { $count } image ajoutée.
   *[other] { $count } images ajoutées.
}
page-remove-picture = Retirer l’image du mot { $word }
page-add-picture = Ajouter une image au mot { $word }
page-picture-too-large = le fichier « { $file } » est trop lourd ; réduis-le à { $most } Mo au plus
page-picture-damaged = le fichier « { $file } » est abîmé ou n’est pas une image ; enregistre-le de nouveau en PNG ou en JPEG
page-cannot-scale = ce navigateur ne peut pas redimensionner les images
page-pictures-not-saved = Le stockage de ce navigateur est bloqué ou plein : les images ne seront gardées que le temps de cette visite.
page-overshoot = Lancer qui dépasse la dernière case
page-again = Rejouer
page-again-rolls = Lancers qui font rejouer
page-again-doubles = Après un double
page-third = Au troisième d’affilée
page-enter = Lancers pour démarrer
page-entry = Case atteinte en démarrant
page-weights = Faces truquées
page-bump = Finir son tour sur un pion le renvoie au départ
page-quiz = Quiz : une mauvaise réponse annule le déplacement
page-chain = Les serpents et les échelles peuvent s’enchaîner
page-name-and-size = Nom et taille
page-adjust-this-one = Ajuster celui-ci
page-spinner = Roulette, 1 à { $sides }
page-count-changes = { $count ->
    [one] { $count } changement
   *[other] { $count } changements
}
page-rule-in-brief = { $rule } : { $value }
page-right-answers = Bonnes réponses sur 100, pour les ordinateurs et les calculs
page-1-to-100 = indique un nombre de 1 à 100
page-reach-or-pass = Le premier qui atteint ou dépasse la case { $goal } gagne.
page-hit-exactly = Il faut tomber pile sur la case { $goal }. Pour jouer au « premier à { $goal } », choisis « { page-win-anyway } » ci-dessus.
page-dice-hint = 2d8, ou 1,2,5
page-no-empty-square = aucune case vide ne peut recevoir de question ; indique un numéro de case
page-type-words = tape le texte ou la question de la case
page-square-says = La case { $square } dit « { $words } ».
page-paste-words = colle ou tape les mots, un par ligne
page-sample-words = vache, poule
page-answer = Réponse :
page-remove-label = Retirer le texte de la case { $square }
page-ready = Prêt à jouer hors ligne
page-so-far = { $count } jusqu’ici
page-estimated = Les chances marquées ≈ sont estimées en simulant de nombreuses parties.
page-rolled = Résultat : { $roll }
page-is-rolling = { $name } lance…
page-roll-for = Lancer pour { $name }
page-game-on = Partie sur { $title }
page-question-for = { $players ->
    [1] Une question pour toi
   *[other] Une question pour { $name }
}
page-roll-number = Lancer { $number }.
page-first-to = Le premier à la case { $square } gagne.
page-game-took = { $count ->
    [one] La partie a duré { $count } lancer.
   *[other] La partie a duré { NUMBER($count) } lancers.
}
page-turn-of = C’est à { $name } de jouer.
page-goes-first = { $name } commence
page-you-start = { $square ->
    [0] Tu commences hors du plateau
   *[other] Tu commences sur la case { $square }
}
page-dice-so-far = { $dice } jusqu’ici.
page-which-die = { $players ->
    [1] Dé { $number } sur { $dice } ?
   *[other] Dé { $number } sur { $dice } pour { $name } ?
}
page-what-roll = { $players ->
    [1] Combien as-tu fait ?
   *[other] Combien a fait { $name } ?
}
page-type-on = { $digits }… Continue, ou appuie sur Entrée.
page-removed-player = { $name } ne joue plus.
page-name-of-player = Nom du joueur { $number }
page-is-computer = Le joueur { $number } est un ordinateur
page-remove-player = Retirer le joueur { $number }
page-must-miss = { $count ->
    [one] Doit passer { $count } tour
   *[other] Doit passer { $count } tours
}
page-on-square-number = { $square ->
    [0] Départ
   *[other] Case { $square }
}
page-to-win = de gagner
page-nobody-wins = La probabilité que personne ne gagne est de { $chance }.
page-house-rules-absent = Tes règles maison ne sont pas sur ce plateau.
page-designed-for = { $count ->
    [one] Il a été conçu pour { $count } joueur.
   *[other] Il a été conçu pour { $count } joueurs.
}
page-seat = Jouer à { $count }
page-there-are = Il y a { $names }.
page-standing = { $square ->
    [0] { $name } au départ
   *[other] { $name } sur la case { $square }
}
page-count-rolls = { $count ->
    [one] { $count } lancer
   *[other] { NUMBER($count) } lancers
}
page-delete-game = Supprimer la partie sur { $title }
page-deleted-game = Partie sur { $title } supprimée ({ $players }).
page-bring-back-game = Restaurer la partie sur { $title }
page-bring-back-board = Restaurer le plateau { $title }
page-bin-days = Les parties et les plateaux restent ici { $count } jours.
page-delete-items = { $count ->
    [one] Supprimer { $count } élément
   *[other] Supprimer { $count } éléments
}
page-delete-named-board = Supprimer le plateau « { $title } »
page-safari-clears = Safari efface les plateaux et les parties de cette page si tu l’utilises 7 jours sans revenir ici. Pour les garder, ajoute d’abord Ladders à ton écran d’accueil ou au Dock, ou enregistre chaque plateau dans un fichier.
page-not-saved = Le stockage de ce navigateur est bloqué ou plein. Tu peux continuer à jouer, mais plus rien n’est enregistré.
page-saved-by-newer = { $kind ->
    [game] Une partie a été enregistrée par une version plus récente de Ladders. Fais la mise à jour pour l’ouvrir.
   *[other] Un plateau ou un réglage a été enregistré par une version plus récente de Ladders. Fais la mise à jour pour l’ouvrir.
}
page-saved-damaged = { $kind ->
    [game] Une partie enregistrée est abîmée. Elle a été laissée telle quelle.
   *[other] Un plateau ou un réglage enregistré est abîmé. Il a été laissé tel quel.
}
page-about-mini = Une partie courte pour les petits
page-about-empty = Aucun saut : un plateau à compléter
page-classic = Classique
page-empty = Vide
page-cleared = { $count ->
    [one] { $count } lancer effacé sur { $title }.
   *[other] { NUMBER($count) } lancers effacés sur { $title }.
}
page-chart-unit = { $players ->
    [1] Tours
   *[other] Tours de table, à { $players } joueurs
}
page-chart-average = moyenne { $mean }
page-chart-simulated = Simulation
page-chart-exact = Calcul exact
page-show-more = Voir plus (encore { NUMBER($count) })
page-sheet = Feuille { $number }
page-sheets-and-changes = { $count ->
    [one] { $count } feuille, et la liste des changements
   *[other] { $count } feuilles, et la liste des changements
}
page-count-sheets = { $count ->
    [one] { $count } feuille
   *[other] { $count } feuilles
}
page-poster = Une affiche de { $count } feuilles
page-add-kit-and-key = Ajouter les règles, les pions, les dés et le corrigé
page-add-kit = Ajouter les règles, les pions et les dés
page-that-board-is-not = Ce plateau n’est pas enregistré sur cet appareil
page-that-game-is-not = Cette partie n’est pas enregistrée sur cet appareil
page-this-link-cannot-be = Impossible d’ouvrir ce lien
page-something-went-wrong = Un problème est survenu
page-ladders-new-game = Ladders : nouvelle partie
page-main = Menu principal
page-to-send-a-board = Pour envoyer un plateau à quelqu’un, utilise « Partager » dans « Créer ».
page-it-may-have-been = Il a peut-être été tronqué.
page-trying-the-board-without = Essai du plateau sans chaque saut
page-the-turns-that-each = Les tours que chacun ajoute à la partie d’un joueur, en moyenne.
page-solving-the-game = Analyse du jeu
page-what-each-jump-does = L’effet de chaque saut
page-the-luckiest-game = La partie la plus chanceuse
page-searching = Recherche
page-does-going-first-help = Commencer, est-ce un avantage ?
page-no-rolls-lead-to = Aucun lancer ne mène à la case d’arrivée.
page-busiest-squares = Cases fréquentées
page-turns-to-go = Tours restants
page-chance-of-a-stop = Chances d’arrêt
page-turn-by-turn = Tour par tour
page-shade-by = Colorer selon
page-square-by-square = Case par case
page-trying-each-way = Essai de chaque façon
page-show-fewer = Voir moins
page-make-it-shorter = Écourter la partie
page-no-simple-change-makes = Aucun changement simple n’écourte cette partie.
page-games = Parties
page-or-any-number = Ou un autre nombre
page-playing = Parties en cours
page-try-it-by-chance = Laisser faire le hasard
page-play-many-games-and = Simule beaucoup de parties, et vois si elles s’approchent des chiffres ci-dessus.
page-simulate = Simuler
page-turns = Tours
page-steps = Cases
page-action = Action
page-on-square = Sur la case
page-add-action = Ajouter l’action
page-add-jump = Ajouter le saut
page-remove-all = Tout retirer
page-squares = Cases
page-name = Nom
page-squares-in-a-row = Cases par rangée
page-add = Ajouter
page-choose-a-board = Choisir un plateau
page-open-a-board-file = Ouvrir un fichier
page-paste-cells = Coller des cellules
page-pasted-board = Plateau collé
page-cells-from-a-spreadsheet = Cellules d’un tableur, avec leurs en-têtes
page-make-the-board = Créer le plateau
page-your-boards = Tes plateaux
page-built-in = Plateaux fournis
page-changes-to-the-original = Changements apportés au plateau d’origine
page-a-new-board = Un nouveau plateau
page-only-tape-over-snakes = Juste masquer des serpents
page-design-a-board = Générer un plateau
page-starting-point = Point de départ
page-minutes-at-most = Minutes, au plus
page-minutes = Minutes
page-players = Joueurs
page-any-size = Taille libre
page-design-another = En générer un autre
page-design-it = Générer
page-no-other-way-was = Aucune autre solution n’a été trouvée. Voici la plus proche.
page-use-this-board = Prendre ce plateau
page-it-needs-no-change = Il n’y a rien à changer.
page-exact-figures = Chiffres exacts.
page-working-it-out = Calcul en cours…
page-a-round-is-one = Dans un tour de table, chaque joueur joue son tour.
page-game-length = Durée de la partie
page-these-games-are-too = Ces parties sont trop longues pour un graphique.
page-my-board = Mon plateau
page-undo = Annuler
page-redo = Rétablir
page-working-out-the-length = Calcul de la durée
page-play-it = Y jouer
page-design = Générer
page-share = Partager
page-save-file = Télécharger
page-print = Imprimer
page-snakes-and-ladders = Serpents et échelles
page-words-and-questions = Mots et questions
page-action-squares = Cases action
page-pictures-for-printing = Images à imprimer
page-house-rules = Règles maison
page-blank-board = Plateau vierge
page-make-a-copy = Dupliquer
page-delete-board = Supprimer le plateau
page-add-pictures-by-name = Ajouter des images par nom
page-give-the-squares-some = Mets d’abord des mots sur les cases.
page-a-picture-is-printed = Une image s’imprime au-dessus de son mot, sur tous les plateaux de cet appareil. Pour en ajouter plusieurs d’un coup, donne aux fichiers le nom des mots, par exemple vache.png.
page-print-this-board = Imprimer ce plateau
page-laying-out-the-sheets = Mise en page des feuilles
page-paper = Papier
page-language-of-the-sheets = Langue des feuilles
page-size-of-the-board = Taille du plateau
page-one-sheet = Une feuille
page-where-the-questions-go = Place des questions
page-on-the-board = Sur le plateau
page-on-cards-with-an = Sur des cartes, avec un corrigé
page-on-cards-with-answers = Sur des cartes, réponses au dos
page-a-line-for-the = Une ligne pour le prénom de l’élève
page-pictures-only-without-their = Images seules, sans leurs mots
page-outlines-only-to-colour = Contours seuls, à colorier
page-a-class-set-each = Une série pour la classe : mots répétés et mélangés sur chaque exemplaire
page-copies = Exemplaires
page-your-own-lines-after = Tes consignes, après les règles
page-use-the-word-in = Utilise le mot dans une phrase.
page-print-or-save-as = Imprimer ou créer un PDF
page-one-die = Un dé
page-two-dice = Deux dés
page-three-dice = Trois dés
page-stay-where-you-are = Rester sur place
page-win-anyway = Gagner quand même
page-bounce-back = Rebondir
page-never = Jamais
page-after-the-highest-roll = Après le plus haut lancer
page-after-certain-rolls = Après certains lancers
page-keep-rolling = Rejouer encore
page-move-then-stop = Avancer, puis s’arrêter
page-lose-the-whole-turn = Perdre tout le tour
page-go-back-to-the = Retourner au départ
page-standard = Classiques
page-dice = Dés
page-start-square = Case de départ
page-winning-square = Case d’arrivée
page-standard-rules-one-die = Règles classiques : un dé, et il faut tomber pile pour finir.
page-off-the-board = Hors du plateau
page-any-roll = Tous
page-as-rolled = Selon le lancer
page-other-dice = Autres dés
page-this-browser-cannot-make = Ce navigateur ne peut pas créer de lien. Télécharge le fichier.
page-copied = Lien copié.
page-this-browser-does-not = Ce navigateur ne le permet pas. Sélectionne le lien et copie-le toi-même.
page-share-this-board = Partager ce plateau
page-link = Lien
page-copy-link = Copier le lien
page-send = Envoyer
page-the-link-holds-the = Le lien contient tout le plateau et ses règles. Rien n’est mis en ligne.
page-keep-and-edit = Garder et modifier
page-a-board-shared-with = Un plateau partagé avec toi
page-none = Aucune
page-words = Mots
page-answer-if-it-is = Réponse, si c’est une question
page-save = Enregistrer
page-board-editor-arrow-keys = Éditeur de plateau. Les flèches déplacent le curseur, Entrée choisit une case, Suppr retire son saut.
page-square = Case
page-add-label = Ajouter le texte
page-enter-saves-and-moves = Entrée enregistre et passe à la case suivante.
page-where-the-words-go = Place des mots
page-repeat-and-shuffle = Répéter et mélanger
page-in-order = Dans l’ordre
page-how-to-give-the = Saisie des mots
page-one-by-one = Un par un
page-paste-a-list = Coller une liste
page-remove-all-words = Retirer tous les mots
page-a-word-on-each = Un mot par ligne, ou des cellules avec questions et réponses
page-fill-the-board = Remplir le plateau
page-install-ladders = Installer Ladders
page-a-new-version-of = Une nouvelle version de Ladders est prête.
page-update = Mettre à jour
page-new-game = Nouvelle partie
page-start-over = Recommencer
page-we-roll-real-dice = On lance de vrais dés
page-zoom-in-on-the = Zoomer sur le plateau
page-how-to-play = Règles du jeu
page-latest-rolls = Derniers lancers
page-explore-this-board = Explorer ce plateau
page-roll = Lancer
page-game-menu = Menu de la partie
page-play-again = Rejouer
page-move = Avancer
page-add-player = Ajouter un joueur
page-add-computer = Ajouter un ordi
page-who-is-playing = Qui joue ?
page-show-answer = Voir la réponse
page-right = Juste
page-wrong = Faux
page-use-them = Les utiliser
page-forget-them = Les oublier
page-change-board = Autre plateau
page-design-one = En générer un
page-how-to-roll = Comment lancer
page-roll-on-screen = Dés à l’écran
page-we-have-real-dice = On a de vrais dés
page-start-game = Commencer
page-snakes-and-ladders-anywhere = Serpents et échelles, partout
page-your-rules-real-dice = Tes règles, avec ou sans vrais dés, et chaque lancer enregistré.
page-this-link-names-no = Ce lien ne désigne aucun plateau fourni
page-carry-on = Reprendre
page-delete-them-for-good = Supprimer définitivement
page-delete-for-good = Supprimer définitivement ?
page-finished = Parties terminées
page-all-saved-games = Toutes les parties
page-recently-deleted = Corbeille
page-nothing-under-recently-deleted = Le contenu de la « Corbeille » ne pourra plus être restauré.
page-saved-on-this-device = Enregistré sur cet appareil
page-a-game-is-saved = Une partie est enregistrée ici dès son premier lancer.
page-licences = Licences
page-untitled-board = Plateau sans nom
page-delete-it = Supprimer
page-it-was-made-by = Il a été créé par une version plus récente de Ladders. Mets cette page à jour pour l’ouvrir.
page-it-is-damaged-or = Il est abîmé ou a été tronqué. Demande qu’on te le renvoie.
page-zoom-in = Zoomer
page-board = Plateau
page-drawing-the-board = Dessin du plateau
page-your-own-games-and = Tes parties et tes plateaux sont intacts.
page-go-to-your-games = Voir tes parties
page-close = Fermer
page-restore = Restaurer
page-dismiss = Masquer
page-cancel = Annuler
page-cancelled = Annulé.
page-try-again = Réessayer

## Choices: the printed rules

rule-pick-dice = À ton tour, choisis d’abord tes dés : { $sets }. Puis lance-les ou fais tourner la roulette.
rule-add = Si tu obtiens plusieurs nombres, additionne-les.
rule-get-numbers = À ton tour, lance les dés ou fais tourner la roulette pour obtenir { $count } nombres.
rule-pick-die = Choisis l’un des nombres.
rule-pick-die-or-sum = Choisis l’un des nombres, ou leur total.
rule-pick-direction = Avance d’autant de cases en suivant les flèches, ou recule d’autant : c’est toi qui choisis. Tu ne peux pas reculer plus loin que la case 1. Une case a le même effet, que tu y arrives en avançant ou en reculant.
rule-zero = Avec un 0, reste où tu es.
rule-pick-ladder = Si tu tombes au pied d’une échelle, tu as le choix : grimpe tout en haut, ou reste où tu es. Le signe ▲ indique où elle mène.
rule-lucky-throw = Pour cela, c’est le lancer entier qui compte, quel que soit le nombre choisi.
any-highest = le plus grand total possible avec tes dés
any-alike = le même nombre sur tous tes dés (au moins deux)
kit-set = Dés { $set }
board-strategy = Joue le premier déplacement indiqué que tes dés permettent.
board-strategy-back = Un signe moins veut dire en arrière.
board-strategy-again = Si ton lancer te fait rejouer, essaie d’abord les déplacements après { $sign }.
board-strategy-first = Cela vaut pour le premier lancer d’un tour.
board-strategy-usual = Si rien n’est indiqué, prends le plus grand nombre, avance et grimpe.

## Choices: clauses of a move

move-picks = choisit { $count }
move-moves-back = recule jusqu’à la case { $square }
move-goes-back = tombe en reculant sur la case { $square }
move-still = { $square ->
    [0] reste au départ
   *[other] reste sur la case { $square }
}
move-declines = reste au pied de l’échelle

## Choices: questions, options and hints

pick-dice = Quels dés ?
pick-step = Où aller ?
pick-ladder = Grimper à l’échelle ?
pick-forward = Avancer de { $count }, case { $square }
pick-back = Reculer de { $count }, case { $square }
pick-still = { $count } : ne pas bouger
pick-climb = Grimper case { $square }
pick-stay = Rester case { $square }
pick-hint = Meilleur choix : { $option }. Tours gagnés en moyenne : { $turns }.
pick-hint-tie = Meilleur choix : { $option }. Un autre est tout aussi bon.
pick-hint-safe = Meilleur choix : { $option }. Avec un autre, tu risques de ne jamais finir.
roll-pick-dice = choisis les dés avant de lancer
roll-pick-each-die = on choisit l’un des dés dans ce jeu ; indique donc chaque dé, par exemple 3+4
roll-no-such-option = ce choix n’est pas proposé
edit-pick = lancer deux dés et choisir l’un des deux ou leur total
play-to-pick = { $name } choisit
play-how-to-pick = Tape la lettre de ton choix, ou t pour un conseil.
play-ask-pick = { $name } choisit :
play-not-a-pick = `{ $entry }` ne fait pas partie des choix.
key-pick = choisir
key-tip = conseil
help-pick = Choisir l’une des options.
help-tip = Montrer le meilleur choix, et les tours qu’il fait gagner.
fault-pick-one-die = pour choisir un dé, il en faut au moins deux ; change les dés ou « { page-pick } »
fault-pick-weights = des dés au choix ne peuvent pas être truqués ; vide « { page-weights } », ou change les dés
fault-pick-undo = « { page-lose-the-whole-turn } » est impossible dans un jeu avec des choix ; change « { page-third } »
fault-pick-too-large = ce jeu a trop de choix à calculer ; prends moins de cases ou des dés plus petits
fault-pick-design = impossible de générer un plateau pour un jeu avec des choix ; désactive-les dans « { page-house-rules } »
page-pick = De combien avancer
page-pick-total = Toujours du total
page-pick-die = Choisir un dé
page-pick-die-or-sum = Choisir un dé ou le total
page-pick-direction = On peut reculer
page-pick-ladder = On peut refuser une échelle
page-small-or-ordinary = Au choix : 1 à 3, ou 1 à 6
page-hint = Conseil
page-tap-square = Touche la case où aller, ou un bouton.
page-policy = Comment les ordinateurs choisissent
page-policy-best = Le mieux possible
page-policy-greedy = Comme un enfant
page-skill = Ce que rapporte la stratégie
page-skill-best = tours en moyenne, en choisissant au mieux
page-skill-greedy = tours, en allant toujours le plus loin possible
page-skill-wins = des parties gagnées par le premier contre le second
page-best-play = Ces chiffres valent pour des joueurs qui choisissent au mieux.
page-greedy-play = Cela vaut pour des joueurs qui vont toujours le plus loin possible.
page-show-picks = Montrer les meilleurs choix
