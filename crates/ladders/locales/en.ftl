### English. Every other catalog translates this one, entry for entry.
### The syntax is Fluent's (projectfluent.org). docs/languages.md says how to add or correct one.

## Numbers, lists and sentences

decimal-mark = .
# Between thousands. A space must be written as { "\u202f" }.
group-mark = ,
percent = { $number }%
sentence = { $clause }.
# $items is all but the last, with commas.
list-and = { $items } and { $last }
list-or = { $items } or { $last }
# Ends a list that is cut short.
list-more = { NUMBER($count) } more
number-run = { $first } to { $last }
quotation = “{ $words }”
time-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
time-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
time-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
time-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
time-years = { $count ->
    [one] { $count } year
   *[other] { NUMBER($count) } years
}
time-ages = ages

## The board

board-title = Snakes and Ladders
# These two are printed in a small square, so they must be short.
board-start = START
board-finish = FINISH
# For a terminal's narrowest squares: at most 3 letters.
board-start-short = GO
board-finish-short = END
# Under a terminal's board, for pieces that are not on it.
board-off = OFF
board-pupil = Name:
# $features is a list of the three counts below.
board-contents = { NUMBER($count) } squares with { $features }
board-description = A board of { $count } squares with { $features }
count-ladders = { $count ->
    [one] { $count } ladder
   *[other] { NUMBER($count) } ladders
}
count-snakes = { $count ->
    [one] { $count } snake
   *[other] { NUMBER($count) } snakes
}
# Squares that say such things as "Roll again".
count-actions = { $count ->
    [one] { $count } action
   *[other] { NUMBER($count) } actions
}
# With no article. Other entries take it as $jump.
jump-name = { $kind ->
    [snake] snake from { $from } to { $to }
   *[ladder] ladder from { $from } to { $to }
}
# The five actions are printed in a small square: two or three short words.
action-forward = Go forward { $count }
action-back = Go back { $count }
action-start = Back to start
action-again = Roll again
action-miss = { $count ->
    [one] Miss a turn
   *[other] Miss { $count } turns
}
heat-visits = Turns begun on each square in an average game
heat-turns-left = Average turns left to finish from each square
heat-reach = Percent of games in which a turn ends on each square
heat-after = { $count ->
    [one] Percent of games on each square after { $count } turn
   *[other] Percent of games on each square after { NUMBER($count) } turns
}
chart-description = A chart of the lengths of games
chart-shares = { $size ->
    [1] Share of games
   *[other] Share of games, in steps of { NUMBER($size) }
}
poster-tile = Row { $row } of { $rows }, sheet { $column } of { $columns }. Cut along any dashed line, and glue that edge over its neighbour.

## The rules, for children. A counter is a player's piece, and a go is one roll and its move.

rule-start = { $square ->
    [0] Each player puts a counter on { board-start }, just outside square 1.
   *[other] Each player puts a counter on { board-start }, square { $square }.
}
# A sign is the round picture of an action. $place is `start` or `entry`.
rule-idle = { $kind ->
    [ladder] The ladder there does not move
    [snake] The snake there does not move
   *[sign] The sign there does not count for
} a counter that is put on { $place ->
    [start] { board-start }
   *[entry] it
}.
rule-take-turns = Choose who goes first, then take turns.
rule-fixed-number = On your turn, your number is always { $number }.
rule-roll = { $count ->
    [1] On your turn, roll the die.
    [2] On your turn, roll both dice and add them up.
   *[other] On your turn, roll { $count } dice (or one die { $count } times) and add them up.
}
rule-spin = { $count ->
    [1] On your turn, spin the spinner.
    [2] On your turn, spin the spinner twice and add up the numbers.
   *[other] On your turn, spin the spinner { $count } times and add up the numbers.
}
rule-spin-digits = { $count ->
    [1] On your turn, get a number in the way that the spinner's sheet explains.
   *[other] On your turn, get { $count } numbers in the way that the spinner's sheet explains, and add them up.
}
rule-move = Move forward that many squares, following the arrows.
# "a 6" or "a 1, 3 or 6". Other entries take it as $rolls. $first is there for English's article.
any-roll = { $first ->
    [8] an { $numbers }
    [11] an { $numbers }
    [18] an { $numbers }
   *[other] a { $numbers }
}
any-total = a total of { $numbers }
any-double = { $count ->
    [2] the same number twice (a double)
   *[other] the same number all { $count } times
}
rule-enter = Whenever your counter is on { board-start }, you need { $rolls } to leave.
rule-enter-move = Then move that many squares.
rule-enter-square = Then put your counter on square { $square }, and no further.
rule-enter-wait = With any other number, stay where you are.
rule-words = If you land on a word or a picture, say it aloud. If it is a question, answer it.
rule-quiz = If your number takes you to a word, a picture or a question, say it or answer it.
rule-question-sheet = For a square marked “{ $mark }”, look up its number on the sheet “{ kit-questions }”.
rule-cards-face-down = Shuffle the cards, and lay them face down in a pile. If you land on “?”, take the top card and answer it. Then put it under the pile.
rule-cards-face-up = Shuffle the cards, and lay them in a pile with the questions up. If you land on “?”, answer the top card. Turn it over to check, and put it under the pile.
rule-key = Another player checks it in the answer key.
rule-no-penalty = A mistake costs you nothing.
rule-penalty = If you are wrong, go back to where you were before that move, and your turn is over.
rule-quiz-ladder = At the foot of a ladder, climb only if you are right.
rule-quiz-exempt = Words by a snake's head or a round sign need no answer.
rule-ladder = If you land at the foot of a ladder, climb to its top. The sign ▲ shows where it leads.
rule-snake = If you land on a snake's head, slide down to its tail. The sign ▼ shows where it leads.
# $signs is such as “Go back 2” or “Go back 3”, or else this entry.
any-sign = a sign such as { $sign }
rule-forward = If you land on { $signs }, move forward that many squares.
rule-back = If you land on { $signs }, move back that many squares.
rule-to-start = If you land on { $signs }, put your counter back on { board-start }.
rule-again = If you land on { $signs }, have another go at once.
rule-again-once = If your number earned one too, you still get only one.
rule-miss = If you land on { $signs }, your turn is over.
rule-miss-even-so = If you land on { $signs }, your turn is over, even if your number earned another go.
rule-miss-wait = Then wait for as many of your turns as it says.
rule-chain = If a snake or ladder brings you to the start of another, take that one too.
rule-no-chain = If a snake or ladder brings you to the start of another, stay there. Take only one in each move.
rule-chain-signs = If a snake, ladder or sign brings you to another, follow that one too.
rule-no-chain-signs = If a snake, ladder or sign brings you to another, stay there. Follow only one in each move.
# $rolls is any-roll, any-total or any-double.
rule-lucky = If you get { $rolls }, make your move and then have another go, even if you could not move.
rule-third-free = There is no limit to these extra goes.
# $board is `again` if the board has a square "Roll again".
rule-third-stop = { $board ->
    [again] If that happens three times in a row, make the third move as usual, and then your turn is over, even on “{ action-again }”.
   *[plain] If that happens three times in one turn, make the third move as usual, and then your turn is over.
}
rule-third-undo = { $board ->
    [again] If that happens three times in a row, do not make the third move.
   *[plain] If that happens three times in one turn, do not make the third move.
} Go back to where you began the turn, and your turn is over.
rule-third-restart = { $board ->
    [again] If that happens three times in a row, do not make the third move.
   *[plain] If that happens three times in one turn, do not make the third move.
} Go back to { board-start }, and your turn is over.
rule-share = Any number of counters may share a square.
rule-bump = If your turn ends on the same square as other counters, they go back to { board-start }.
rule-bump-frees = If your turn ends on the same square as other counters, they go back to { board-start }, and miss no more turns.
rule-pass = You do not need an exact number to finish: reaching or passing square { $goal } is enough.
rule-pass-by-ladder = You do not need an exact number to finish: reaching or passing square { $goal } is enough, even by a ladder.
rule-exact = You must land exactly on square { $goal }.
rule-stay = If your number is too big, do not move.
rule-bounce = If your number is too big, go to { $last } and count the rest backwards.
rule-play-on-stay = If you pass it, play on. If your number would take you past square { $last }, do not move.
rule-play-on-bounce = If you pass it, play on. If your number would take you past square { $last }, go to { $last } and count the rest backwards.
rule-bounce-square = The square where you land works as usual.
rule-bounce-jumps = Snakes and ladders work as usual where you land.
rule-win = The first player to reach { board-finish }, square { $goal }, wins!

## The sheets that go with a printed board

kit-rules = How to play
kit-cut-outs = Cut out and play
kit-counters = Counters
kit-counters-how = Cut out one for each player. They last longer if you glue this sheet to card first.
kit-dice = { $count ->
    [one] Die
   *[other] Dice
}
kit-dice-how = Cut along the solid line and fold along the dashed lines, with the faces outside. Then glue each tab under the face that it meets.
# One word, on each tab of the paper die.
kit-glue = glue
kit-spinner = Spinner
kit-spinner-how = Bend out one end of a paper clip as a pointer. Hold a pencil on the centre dot, through the clip's loop, and flick the clip. If it stops on a line, spin again.
kit-spinner-loaded = Some numbers are meant to come up more often than others.
kit-digits = To get one number, spin { $count } times and write down the digits in order.
kit-digits-round = Together they are your number, and { $zeros } means { $last }.
kit-digits-bounded = Together they are your number. If it is { $zeros } or more than { $last }, start again.
kit-digits-table = Find them in the table, where the bold type gives your number or says to start again.
kit-table = Spinner table
# One short word in that table, for digits that stand for no number.
kit-table-again = again
kit-questions = Questions
kit-cards = Question cards
kit-cards-how = Cut along the dashed lines.
kit-cards-two-sided = Print this sheet and the next on the two sides of one, turned on its long edge. Cut along the dashed lines.
kit-cards-backs = Answers
kit-key = Answer key
kit-key-by-card = { $title }: by the number on the card

## What is said about a printout or a list of words. These are clauses, with no capital or full stop.

print-small-squares = the squares are only { $size } mm wide on this paper; a poster has more room
print-questions = { $count ->
    [one] the words of one square do not fit at 7 points, so they follow on a numbered sheet
   *[other] the words of { NUMBER($count) } squares do not fit at 7 points, so they follow on a numbered sheet
}
print-two-sided = print sheets { $first } to { $last } on both sides of the paper, turned on its long edge
print-label-too-long = the words of square { $square } are over { NUMBER($most) } characters long; use fewer
print-no-questions = there are no words to put on cards
print-too-large = the squares' pictures come to { $size } MB, and the most is { $most }; make fewer copies at a time, or use a smaller board
words-too-many = the list has words for { $last } squares, empty lines counted, but the board has { $squares }
words-none = the list has no words; write one on each line
words-no-room = no square of this board can hold a word; use a larger one
words-copies = a set of this board can have 1 to { $most } copies
words-too-few = { $count ->
    [one] these words gave only { $count } different page; add words, or ask for fewer copies
   *[other] these words gave only { $count } different pages; add words, or ask for fewer copies
}
words-no-actions = the column Action is left out, and the board keeps its own actions
words-repeated = { $count ->
    [one] left out { $count } repeated word, so that all come equally often
   *[other] left out { NUMBER($count) } repeated words, so that all come equally often
}
words-left-over = a board has room for only { NUMBER($room) } of the { NUMBER($count) } words
words-side-by-side = some squares side by side have the same word; add more words

## A move, as one sentence: move-throw, and then a list of the clauses after it.
## "Ann rolls 4, lands on 4 and climbs a ladder to 14." A $square of 0 is the start, off the board.

player-name = Player { $number }
player-computer = Computer { $number }
# $roll is such as "4" or "7 (3+4)".
move-throw = { $name } rolls { $roll }
move-lands = lands on { $square }
move-reaches = reaches { $square }
move-moves = moves to { $square }
move-bounces = bounces off { $last } back to { $square }
move-past-goal = { $square ->
    [0] stays on the start, as that would pass the goal
   *[other] stays on { $square }, as that would pass the goal
}
move-past-end = { $square ->
    [0] stays on the start, as that would pass the last square
   *[other] stays on { $square }, as that would pass the last square
}
move-waits = waits on the start for a roll of { $numbers }
move-enters = enters on { $square }
move-forfeits = { $square ->
    [0] is sent back to the start for a third lucky roll in a row
   *[other] is sent back to { $square } for a third lucky roll in a row
}
move-right = gets { $question } right
move-wrong = gets { $question } wrong
move-returns = { $square ->
    [0] goes back to the start
   *[other] goes back to { $square }
}
move-climbs = climbs a ladder to { $square }
move-slides = slides down a snake to { $square }
move-forward = goes forward { $count } to { $square }
move-back = goes back { $count } to { $square }
move-chain = takes a chain of { $count } jumps to { $square }
move-must-miss = { $count ->
    [one] must miss a turn
   *[other] must miss { $count } turns
}

## Sentences that may follow a move, and others about a match

match-label = It says { $words }.
match-passed = That is past the goal, which is enough.
match-passed-exact = That is past the goal, which must be hit exactly.
match-bumps = That bumps { $names } back to the start.
match-again = Another roll!
match-trapped = { $name } is trapped: no rolls lead from there to the goal.
# This one and the next two are clauses, with no full stop.
match-misses = { $count ->
    [one] { $name } misses a turn
   *[other] { $name } misses { $count } turns
}
match-is-on = { $square ->
    [0] { $name } is on the start
   *[other] { $name } is on { $square }
}
match-now-on = { $players ->
    [1] You are now on square { $square }
   *[other] { $name } is now on square { $square }
}
match-all-on = { $square ->
    [0] { $names } are on the start.
   *[other] { $names } are on { $square }.
}
match-must-miss = { $count ->
    [one] { $name } must miss a turn.
   *[other] { $name } must miss { $count } turns.
}
match-victory = { $players ->
    [1] You Win!
   *[other] { $name } Wins!
}
match-won = { $name } wins in round { $round }!
match-all-trapped = Nobody can win: every piece is trapped.
match-too-long = Nobody has won in { NUMBER($count) } rolls, so the game is given up.

## Why a roll is refused. These are clauses.

roll-impossible-total = the dice cannot give { $roll }; they give { $numbers }
roll-impossible-face = a die cannot show { $face }; it shows { $numbers }
roll-dice-count = that is { $given } dice, but this game throws { $expected }
roll-each-die = doubles roll again in this game, so give each die, such as 3+4
roll-game-over = the game is over; take back the last roll or start again
roll-no-question = that roll lands on no question, so it cannot have been answered wrongly
roll-undecided = the last roll waits for a decision; make it, or take the roll back
roll-nothing-to-decide = there is nothing to decide

## Ways to change a game or a bought board. These are clauses that tell the reader what to do.

# Joins two of them.
edit-both = { $first }, and { $second }
edit-tape-snakes = { $count ->
    [one] tape over the snake on { $squares }
   *[other] tape over the snakes on { $squares }
}
edit-tape = tape over what is on { $squares }
edit-two-dice = use two dice
edit-one-die = use one ordinary die
edit-spinner = use a spinner of 1 to { $sides }
edit-goal = play first to { $square }
edit-pass = drop the exact finish
edit-bounce = bounce back from the last square
edit-no-bump = stop sending each other back
edit-any-roll = let any roll leave the start
edit-third = allow three lucky rolls in a row
edit-no-chain = take only one snake or ladder for each roll
edit-no-quiz = let a wrong answer keep its move
edit-other = play with { $rule }
change-remove = remove the { $jump }
change-add = add a { $jump }
change-replace = replace the { $old } with a { $new }
change-move = { $end ->
    [head] take the snake from { $from } to { $to } and move its head to { $square }
    [tail] take the snake from { $from } to { $to } and move its tail to { $square }
    [foot] take the ladder from { $from } to { $to } and move its foot to { $square }
   *[top] take the ladder from { $from } to { $to } and move its top to { $square }
}
advice-end-wait = let a roll past the goal win, which ends the wait for an exact roll
advice-end-traps = let a roll past the goal win, so that no piece is trapped near it
advice-more-minutes = ask for { $minutes } minutes or more
advice-fewer-minutes = ask for { $minutes } minutes or less
advice-more-squares = use more squares than { $count }
advice-fewer-squares = use fewer squares than { $count }

## Slips in a board that have no effect. These are clauses.

slip-on-goal = square { $square } is the goal, so the jump or action there never fires
slip-answer-alone = square { $square } has an answer but no label to be its question
slip-label-like-action = the label on square { $square } reads like an action, but a label does nothing; to play it, make it the square's action

## What teachers write in a spreadsheet. These are not translations, but lists of what to accept,
## with commas between. Case and accents do not matter. English is read in more ways, by the code.

# Whole cells. They head a column, or name a kind of jump.
read-square = square
# The number of a row, which is its square only where no column says more.
read-number = number
read-word = word, question
read-answer = answer
# It goes before a letter, in a question with several options.
read-option = option
read-action = action
read-from = from
read-to = to, goes to
read-type = type
read-snake = snake, snakes
read-ladder = ladder, ladders
# The words and phrases of an action, such as "go back 3 squares". Every word of it must be listed.
read-do-forward = forward
read-do-back = back
read-do-start = start
read-do-again = again
read-do-miss = miss
read-do-turn = turn, turns
read-do-die = die, dice
read-do-square = square, squares
# Words such as "to", which make a number a place and not a distance.
read-do-to = to
# Words that add nothing, such as articles and "go".
read-do-nothing = go, the
# The numbers from one upwards, with a slash between two words for one number.
read-numbers = one, two, three, four, five, six

## The game in a terminal. Keys keep their letters in every language.

play-goal = First to { $square } wins.
play-signs = ▲ is a ladder and ▼ a snake, with the square it leads to.
play-bot = Bot { $number }
play-not-real-dice = The dice are rolled for you; to type your own, give --real-dice.
play-estimates = Chances marked ~ are estimates, from simulated games.
play-nothing-to-undo = There is no roll to take back.
play-undone = { $square ->
    [0] Took back the roll of { $roll }. { $name } is on the start again.
   *[other] Took back the roll of { $roll }. { $name } is on { $square } again.
}
play-type-roll = Type each roll and press Enter.
play-type-each = Type each die, as in { $example }, and press Enter.
play-type-total = Type the total, or each die as in { $example }, and press Enter.
play-unfinished = The game is unfinished.
play-saved =
    The game is unfinished, and saved as { $path }
    To go on with it, run: ladders play --resume
play-commands = Type u to take a roll back, s for everyone's square, ? for the rules, or q to quit.
play-question = Question: { $words }
play-answer = Answer: { $words }
play-no-answer = The board gives no answer to this one.
play-unmoved = Nothing has moved.
play-refused = Nothing has moved: { $why }.
play-not-a-roll = { $entry } is not a roll
play-not-a-command = `{ $entry }` is not a roll or a command.
play-not-a-verdict = `{ $entry }` is not y or n.
track-undone = took back the roll of { $roll }
track-again = that earns another roll
track-bumped = bumped: { $place }
track-put-back = put back: { $place }
track-nothing-to-undo = there is no roll to take back
track-not-a-roll = `{ $entry }` is not a roll; give a number or dice such as 3+4, u to take a roll back, or q to quit
track-no-quiz = `{ $entry }` is a wrong answer, but this game has no quiz; leave out the x, or give --quiz 0.8
track-no-question-yet = no question is asked at that point; put the x on the roll or the step that lands on one
play-ask-verdict = Is { $name } right?
play-ask-roll = { $square ->
    [0] { $name } to roll, from the start:
   *[other] { $name } to roll, from { $square }:
}
play-how-to-judge = Say the answer, then type y if it is right or n if it is wrong.
play-how-to-see = Type a to see it.
play-how-to-roll = Press Enter to roll.
play-chances = Chances: { $chances }.
play-estimated-chances = Estimated chances: { $chances }.
play-round = Round { $number }
# The next seven have room for about 12 letters beside the name.
play-wins = { $name } wins!
play-nobody-wins = Nobody wins
play-paused = Paused
play-moves = { $name } moves
play-to-answer = { $name } to answer
play-again = { $name } again!
play-to-roll = { $name } to roll
play-dice = Dice:
play-too-small = Window too small.
play-make-larger = Make it larger (80x24 is enough), or press q and use --plain.
play-waits = The game waits.
# The name of the space bar, and then what keys do, in about 7 letters each.
key-space = Space
key-new = new game
key-go-on = go on
key-pause = pause
key-right = right
key-wrong = wrong
key-roll = roll
key-undo = undo
key-slower = slower
key-faster = faster
key-help = help
key-quit = quit
key-answer = shows the answer
help-keys = Keys
help-rules = Rules
help-back = Any key goes back
help-more = ↑↓ for more, other keys go back
help-pause = Pause, or go on.
help-roll = Roll, or hurry a bot. Enter does the same.
help-verdict = Say that your answer to a question was right, or wrong.
help-answer = Show the answer, if the board has one.
help-undo = Take back the last roll that a person made. Rolled dice fall the same again.
help-pace = Play faster or slower. Bots now wait { $seconds } s.
help-scroll = Look along a board that is too large for the window.
help-quit = Quit. An unfinished game is saved, for `ladders play --resume`.
help-trapped = A player marked × is trapped, and cannot reach the goal from there.
help-waiting = A player marked ‖ has turns to miss.

## The web page: why an edit is refused, or has no effect. These are clauses.

fault-squares = a board has 2 to { $most } squares, not { $count }
fault-columns = a row has 1 to { NUMBER($most) } squares
fault-jump-off-board = the { $jump } has an end off the board; keep both ends within 1 to { $last }
fault-jump-from-goal = the { $jump } starts on the last square, where the game ends
fault-conflict = the { $one } and the { $other } would both start on square { $square }; remove one first
fault-cycle = the snakes and ladders from { $squares } would lead into one another for ever; remove one of them
fault-label-off-board = a label is on square { $square }, off the board; keep labels within 1 to { $last }
fault-start = the start square must be below the winning square, { $goal }
fault-goal = the winning square must be from { $first } to { $last }
fault-entry = “{ page-entry }” must be a square above { $start } and below { $goal }
fault-entry-alone = give the “{ page-enter }” first
fault-no-again = the dice never give any of the “{ page-again-rolls }”
fault-no-entry = the dice never give any of the “{ page-enter }”
fault-action-on-jump = square { $square } cannot have both “{ $action }” and the { $jump }; remove one first
fault-action-off-board = “{ $action }” on square { $square } is off the board or leads off it; keep within 1 to { $last }
fault-action-on-goal = square { $square } is the last, where the game ends, so it can have no action
fault-action-count = an action moves 1 square or more, or misses 1 to 9 turns
fault-weights = { $count ->
    [one] “{ page-weights }” has { $count } number for a die of { $faces } faces; give one for each face, or clear it
   *[other] “{ page-weights }” has { $count } numbers for a die of { $faces } faces; give one for each face, or clear it
}
fault-bounce = a roll of { $roll } could bounce back off a board of { $count } squares; use smaller dice, or change “{ page-overshoot }”
fault-endless-turn = with these dice every roll would earn another; change “{ page-again }” or the dice
fault-doubles = “{ page-again-doubles }” needs two or more dice; change the dice or “{ page-again }”
fault-impossible-entry = “{ page-enter }” has { $roll }, which the dice never give
fault-impossible-again = “{ page-again-rolls }” has { $roll }, which the dice never give
fault-no-questions = no square has words that can be a question, so nothing is asked
fault-list-too-long = { $problem }; remove some, or make the board larger under “{ page-name-and-size }”
fault-no-design = no board was found; { $advice }
fault-other-order = try other minutes, or a new board of any size
fault-either = { $advice }, or { $other }
fault-tape = { $advice }, or choose “{ page-adjust-this-one }”, which may move and add jumps too
fault-endless-bumps = pieces may be sending each other to the start for ever; turn that rule off, or change the dice

## The web page. Buttons and tabs must fit a narrow phone, so keep them short.

page-language-offline = that language needs a signal the first time; connect, and choose it again
page-language = Language
page-tab-play = Play
page-tab-make = Make
page-tab-explore = Explore
page-tab-saved = Saved
page-short-of-memory = this device could not finish the work; it may be short of memory
page-about = { $count ->
    [one] About { $time } for { $count } player
   *[other] About { $time } for { $count } players
}
page-about-estimated = { page-about } (estimated)
page-jump-ends = { $from } to { $to }
page-likeliest = { $players ->
    [1] turns is the likeliest length
   *[other] rounds is the likeliest length
}
page-half-the-time = { $limit }, half the time
page-99-in-100 = { $limit }, 99 times in 100
page-roll-doubles-to = Roll { $roll } as doubles, to square { $square }
page-roll-to = Roll { $roll }, to square { $square }
page-after-turns = { $count ->
    [one] After { $count } turn
   *[other] After { NUMBER($count) } turns
}
page-shorter-name = { $title }, shorter
page-shorter-intro = { $count ->
    [one] The average game for { $count } player, if you…
   *[other] The average game for { $count } players, if you…
}
page-play-it-so = Play it so
page-show-all-ways = Show all { $count } ways
page-million = 1 million
page-billion = 1 billion
page-give-or-take = simulated, give or take { $error }
page-exact-average = { $players ->
    [1] exact average, in turns
   *[other] exact average, in rounds
}
page-longest-game = { $players ->
    [1] turns in the longest game
   *[other] rounds in the longest game
}
page-games-played = { $count ->
    [one] { $games } game played.
   *[other] { $games } games played.
}
page-seats-won = The seats won { $shares }.
page-go-forward = Go forward
page-go-back = Go back
page-remove-action = Remove the action of square { $square }
page-added-jump = Added a { $jump }.
page-remove-jump = Remove the { $jump }
page-whole-number = give “{ $field }” as a whole number
page-fewer-players = Fewer players
page-more-players = More players
page-opened = Opened { $file }.
page-from = From
page-to = To
page-not-opened = { $file } could not be opened.
page-title-change-board = { $title }: change board
page-minutes-refused = give the minutes as a number above 0, such as 10 or 7.5
page-count-squares = { $count ->
    [one] { $count } square
   *[other] { NUMBER($count) } squares
}
page-designed-name = { $time } for { $players }
page-nearest = This is the nearest that was found.
page-how-to-edit = Tap two squares to add a snake or ladder, or one for words or an action. Drag an end to move it.
page-undo-brings-back = Undo brings it back.
page-removed-jump = Removed the { $jump }.
page-square-has = Square { $square }: { $feature }.
page-square-number = Square { $square }
page-enter-leads = Enter leads { $square } here.
page-enter-starts = Enter starts a jump here.
page-tap-where = Tap where it should lead, or the pencil for words or an action.
page-moved-jump = It is now a { $jump }.
page-words-or-action = Words or action for square { $square }
page-removed-action = Removed the action “{ $words }” of square { $square }.
page-replaced-action = Replaced the action “{ $words }” of square { $square }.
page-removed-label = Removed the label “{ $words }” of square { $square }.
page-replaced-label = Replaced the label “{ $words }” of square { $square }.
page-removed-answer = Removed the answer “{ $words }” of square { $square }.
page-replaced-answer = Replaced the answer “{ $words }” of square { $square }.
page-count-labels = { $count ->
    [one] { $count } label
   *[other] { NUMBER($count) } labels
}
page-count-answers = { $count ->
    [one] { $count } answer
   *[other] { NUMBER($count) } answers
}
page-two-squares = a snake or ladder needs two different squares
page-replaced-jump = Replaced the { $old } with a { $new }.
page-removed = Removed { $what }.
page-time-or-fewer = { $players ->
    [1] turns ({ $time }) or fewer
   *[other] rounds ({ $time }) or fewer
}
page-or-fewer = { $players ->
    [1] turns or fewer
   *[other] rounds or fewer
}
page-average-for = { $count ->
    [one] on average for { $count } player
   *[other] on average for { $count } players
}
page-average-alone = turns on average, playing alone
page-9-in-10 = { $limit }, 9 times in 10
page-seconds-a-turn = Times allow { $count } seconds a turn.
page-my-name = My { $title }
page-deleted-board = Deleted the board “{ $title }”.
page-copy-name = { $title } copy
page-replaced-picture = Replaced the picture of “{ $word }”.
page-removed-picture = Removed the picture of “{ $word }”.
page-no-such-word = No word of this board is named by { $files }.
page-added-pictures = { $count ->
    [one] Added { $count } picture.
   *[other] Added { $count } pictures.
}
page-remove-picture = Remove the picture of { $word }
page-add-picture = Add a picture of { $word }
page-picture-too-large = “{ $file }” is too large; scale it down to at most { $most } MB
page-picture-damaged = “{ $file }” is damaged, or is not a picture; save it again as PNG or JPEG
page-cannot-scale = this browser cannot scale pictures
page-pictures-not-saved = This browser’s storage is blocked or full, so pictures last only for this visit.
page-overshoot = A roll past the last square
page-again = Roll again
page-again-rolls = Rolls that go again
page-again-doubles = After doubles
page-third = Three of those in a row
page-enter = Rolls needed to start
page-entry = Starting roll leads to
page-weights = Loaded faces
page-bump = Ending a turn on someone sends them to the start
page-quiz = Quiz: a wrong answer takes the move back
page-chain = One snake or ladder can lead into another
page-name-and-size = Name and size
page-adjust-this-one = Adjust this one
page-spinner = Spinner, 1 to { $sides }
page-count-changes = { $count ->
    [one] { $count } change
   *[other] { $count } changes
}
page-rule-in-brief = { $rule }: { $value }
page-right-answers = Right answers in 100, for computers and the figures
page-1-to-100 = give a number from 1 to 100
page-reach-or-pass = The first to reach or pass { $goal } wins.
page-hit-exactly = Square { $goal } must be hit exactly. For “first to { $goal }”, choose “{ page-win-anyway }” above.
page-dice-hint = 2d8, or 1,2,5
page-no-empty-square = no empty square can hold a question; give a square’s number
page-type-words = type the square’s words or question
page-square-says = Square { $square } says “{ $words }”.
page-paste-words = paste or type the words, one on each line
page-sample-words = cow, hen
page-answer = Answer:
page-remove-label = Remove the label of square { $square }
page-ready = Ready to play with no signal
page-so-far = { $count } so far
page-estimated = The chances marked ≈ are estimates, from playing out many games.
page-rolled = Rolled { $roll }
page-is-rolling = { $name } is rolling…
page-roll-for = Roll for { $name }
page-game-on = Game on { $title }
page-question-for = { $players ->
    [1] A question for you
   *[other] A question for { $name }
}
page-roll-number = Roll { $number }.
page-first-to = First to square { $square } wins.
page-game-took = { $count ->
    [one] The game took { $count } roll.
   *[other] The game took { NUMBER($count) } rolls.
}
page-turn-of = It is { $name }’s turn.
page-goes-first = { $name } goes first
page-you-start = { $square ->
    [0] You start off the board
   *[other] You start on square { $square }
}
page-dice-so-far = { $dice } so far.
page-which-die = { $players ->
    [1] Die { $number } of { $dice }?
   *[other] Die { $number } of { $dice } for { $name }?
}
page-what-roll = { $players ->
    [1] What did you roll?
   *[other] What did { $name } roll?
}
page-type-on = { $digits }… Type on, or press Enter.
page-removed-player = Removed { $name }.
page-name-of-player = Name of player { $number }
page-is-computer = Player { $number } is a computer
page-remove-player = Remove player { $number }
page-must-miss = { $count ->
    [one] Must miss { $count } turn
   *[other] Must miss { $count } turns
}
page-on-square-number = { $square ->
    [0] Start
   *[other] On { $square }
}
page-to-win = to win
page-nobody-wins = The chance that nobody wins is { $chance }.
page-house-rules-absent = Your house rules are not on this board.
page-designed-for = { $count ->
    [one] It was designed for { $count } player.
   *[other] It was designed for { $count } players.
}
page-seat = Seat { $count }
page-there-are = There are { $names }.
page-standing = { $square ->
    [0] { $name } on the start
   *[other] { $name } on { $square }
}
page-count-rolls = { $count ->
    [one] { $count } roll
   *[other] { NUMBER($count) } rolls
}
page-delete-game = Delete the game on { $title }
page-deleted-game = Deleted the game on { $title } of { $players }.
page-bring-back-game = Bring back the game on { $title }
page-bring-back-board = Bring back the board { $title }
page-bin-days = Games and boards wait here for { $count } days.
page-delete-items = { $count ->
    [one] Delete { $count } item
   *[other] Delete { $count } items
}
page-delete-named-board = Delete the board “{ $title }”
page-safari-clears = Safari clears this page’s boards and games if you use it for 7 days without coming back. To keep them, add Ladders to your Home Screen or Dock first, or save each board as a file.
page-not-saved = This browser’s storage is blocked or full. You can play on, but nothing new is saved.
page-saved-by-newer = { $kind ->
    [game] A game was saved by a newer version of Ladders. Update to open it.
   *[other] A board or setting was saved by a newer version of Ladders. Update to open it.
}
page-saved-damaged = { $kind ->
    [game] A saved game is damaged. It has been left as it is.
   *[other] A saved board or setting is damaged. It has been left as it is.
}
page-about-mini = A short game for small children
page-about-empty = No jumps: a board to build on
page-classic = Classic
page-empty = Empty
page-cleared = { $count ->
    [one] Cleared { $count } roll on { $title }.
   *[other] Cleared { NUMBER($count) } rolls on { $title }.
}
page-chart-unit = { $players ->
    [1] Turns
   *[other] Rounds, with { $players } players
}
page-chart-average = average { $mean }
page-chart-simulated = Simulated
page-chart-exact = Exact
page-show-more = Show more ({ NUMBER($count) } left)
page-sheet = Sheet { $number }
page-sheets-and-changes = { $count ->
    [one] { $count } sheet, and the list of changes
   *[other] { $count } sheets, and the list of changes
}
page-count-sheets = { $count ->
    [one] { $count } sheet
   *[other] { $count } sheets
}
page-poster = A poster of { $count } sheets
page-add-kit-and-key = Add the rules, counters, dice and answer key
page-add-kit = Add the rules, counters and dice
page-that-board-is-not = That board is not saved on this device
page-that-game-is-not = That game is not saved on this device
page-this-link-cannot-be = This link cannot be opened
page-something-went-wrong = Something went wrong
page-ladders-new-game = Ladders: new game
page-main = Main
page-to-send-a-board = To send a board to someone, use Share in Make.
page-it-may-have-been = It may have been cut short.
page-trying-the-board-without = Trying the board without each
page-the-turns-that-each = The turns that each adds to one player’s game, on average.
page-solving-the-game = Solving the game
page-what-each-jump-does = What each jump does
page-the-luckiest-game = The luckiest game
page-searching = Searching
page-does-going-first-help = Does going first help?
page-no-rolls-lead-to = No rolls lead to the winning square.
page-busiest-squares = Busiest squares
page-turns-to-go = Turns to go
page-chance-of-a-stop = Chance of a stop
page-turn-by-turn = Turn by turn
page-shade-by = Shade by
page-square-by-square = Square by square
page-trying-each-way = Trying each way
page-show-fewer = Show fewer
page-make-it-shorter = Make it shorter
page-no-simple-change-makes = No simple change makes this game shorter.
page-games = Games
page-or-any-number = Or any number
page-playing = Playing
page-try-it-by-chance = Try it by chance
page-play-many-games-and = Play many games, and see how near they come to the figures above.
page-simulate = Simulate
page-turns = Turns
page-steps = Steps
page-action = Action
page-on-square = On square
page-add-action = Add action
page-add-jump = Add jump
page-remove-all = Remove all
page-squares = Squares
page-name = Name
page-squares-in-a-row = Squares in a row
page-add = Add
page-choose-a-board = Choose a board
page-open-a-board-file = Open a board file
page-paste-cells = Paste cells
page-pasted-board = Pasted board
page-cells-from-a-spreadsheet = Cells from a spreadsheet, with their headings
page-make-the-board = Make the board
page-your-boards = Your boards
page-built-in = Built in
page-changes-to-the-original = Changes to the original board
page-a-new-board = A new board
page-only-tape-over-snakes = Only tape over snakes
page-design-a-board = Design a board
page-starting-point = Starting point
page-minutes-at-most = Minutes, at most
page-minutes = Minutes
page-players = Players
page-any-size = Any size
page-design-another = Design another
page-design-it = Design it
page-no-other-way-was = No other way was found. This is the nearest.
page-use-this-board = Use this board
page-it-needs-no-change = It needs no change.
page-exact-figures = Exact figures.
page-working-it-out = Working it out…
page-a-round-is-one = A round is one turn for each player.
page-game-length = Game length
page-these-games-are-too = These games are too long to chart.
page-my-board = My board
page-undo = Undo
page-redo = Redo
page-working-out-the-length = Working out the length
page-play-it = Play it
page-design = Design
page-share = Share
page-save-file = Save file
page-print = Print
page-snakes-and-ladders = Snakes and ladders
page-words-and-questions = Words and questions
page-action-squares = Action squares
page-pictures-for-printing = Pictures for printing
page-house-rules = House rules
page-blank-board = Blank board
page-make-a-copy = Make a copy
page-delete-board = Delete board
page-add-pictures-by-name = Add pictures by name
page-give-the-squares-some = Give the squares some words first.
page-a-picture-is-printed = A picture is printed over its word, on any board of this device. To add many at once, name the files after the words, as in cow.png.
page-print-this-board = Print this board
page-laying-out-the-sheets = Laying out the sheets
page-paper = Paper
page-language-of-the-sheets = Language of the sheets
page-size-of-the-board = Size of the board
page-one-sheet = One sheet
page-where-the-questions-go = Where the questions go
page-on-the-board = On the board
page-on-cards-with-an = On cards, with an answer key
page-on-cards-with-answers = On cards, with answers on the back
page-a-line-for-the = A line for the pupil’s name
page-pictures-only-without-their = Pictures only, without their words
page-outlines-only-to-colour = Outlines only, to colour in
page-a-class-set-each = A class set: each copy has the words repeated and shuffled
page-copies = Copies
page-your-own-lines-after = Your own lines, after the rules
page-use-the-word-in = Use the word in a sentence.
page-print-or-save-as = Print or save as PDF
page-one-die = One die
page-two-dice = Two dice
page-three-dice = Three dice
page-stay-where-you-are = Stay where you are
page-win-anyway = Win anyway
page-bounce-back = Bounce back
page-never = Never
page-after-the-highest-roll = After the highest roll
page-after-certain-rolls = After certain rolls
page-keep-rolling = Keep rolling
page-move-then-stop = Move, then stop
page-lose-the-whole-turn = Lose the whole turn
page-go-back-to-the = Go back to the start
page-standard = Standard
page-dice = Dice
page-start-square = Start square
page-winning-square = Winning square
page-standard-rules-one-die = Standard rules: one die, and an exact roll to finish.
page-off-the-board = Off the board
page-any-roll = Any roll
page-as-rolled = As rolled
page-other-dice = Other dice
page-this-browser-cannot-make = This browser cannot make a link. Save a file.
page-copied = Copied.
page-this-browser-does-not = This browser does not allow that. Select the link and copy it by hand.
page-share-this-board = Share this board
page-link = Link
page-copy-link = Copy link
page-send = Send
page-the-link-holds-the = The link holds the whole board and its rules. Nothing is uploaded.
page-keep-and-edit = Keep and edit
page-a-board-shared-with = A board shared with you
page-none = None
page-words = Words
page-answer-if-it-is = Answer, if it is a question
page-save = Save
page-board-editor-arrow-keys = Board editor. Arrow keys move, Enter chooses a square, Delete removes its jump.
page-square = Square
page-add-label = Add label
page-enter-saves-and-moves = Enter saves, and moves to the next square.
page-where-the-words-go = Where the words go
page-repeat-and-shuffle = Repeat and shuffle
page-in-order = In order
page-how-to-give-the = How to give the words
page-one-by-one = One by one
page-paste-a-list = Paste a list
page-remove-all-words = Remove all words
page-a-word-on-each = A word on each line, or cells with questions and answers
page-fill-the-board = Fill the board
page-install-ladders = Install Ladders
page-a-new-version-of = A new version of Ladders is ready.
page-update = Update
page-new-game = New game
page-start-over = Start over
page-we-roll-real-dice = We roll real dice
page-zoom-in-on-the = Zoom in on the board
page-how-to-play = How to play
page-latest-rolls = Latest rolls
page-explore-this-board = Explore this board
page-roll = Roll
page-game-menu = Game menu
page-play-again = Play again
page-move = Move
page-add-player = Add player
page-add-computer = Add computer
page-who-is-playing = Who is playing?
page-show-answer = Show answer
page-right = Right
page-wrong = Wrong
page-use-them = Use them
page-forget-them = Forget them
page-change-board = Change board
page-design-one = Design one
page-how-to-roll = How to roll
page-roll-on-screen = Roll on screen
page-we-have-real-dice = We have real dice
page-start-game = Start game
page-snakes-and-ladders-anywhere = Snakes and Ladders, anywhere
page-your-rules-real-dice = Your rules, real dice or none, and every roll saved.
page-this-link-names-no = This link names no built-in board
page-carry-on = Carry on
page-delete-them-for-good = Delete them for good
page-delete-for-good = Delete for good?
page-finished = Finished
page-all-saved-games = All saved games
page-recently-deleted = Recently deleted
page-nothing-under-recently-deleted = Nothing under “Recently deleted” can be restored after this.
page-saved-on-this-device = Saved on this device
page-a-game-is-saved = A game is saved here from its first roll.
page-licences = Licences
page-untitled-board = Untitled board
page-delete-it = Delete it
page-it-was-made-by = It was made by a newer version of Ladders. Update this page to open it.
page-it-is-damaged-or = It is damaged, or was cut short. Ask for it to be sent again.
page-zoom-in = Zoom in
page-board = Board
page-drawing-the-board = Drawing the board
page-your-own-games-and = Your own games and boards are untouched.
page-go-to-your-games = Go to your games
page-close = Close
page-restore = Restore
page-dismiss = Dismiss
page-cancel = Cancel
page-cancelled = Cancelled.
page-try-again = Try again

## Games with choices: the printed rules

# $sets is such as "A (1–3) or B (1–6)".
rule-pick-dice = On your turn, first choose which dice to use: { $sets }. Then roll or spin them.
rule-add = If you get several numbers, add them up.
rule-get-numbers = On your turn, roll or spin to get { $count } numbers.
rule-pick-die = Choose one of the numbers.
rule-pick-die-or-sum = Choose one of the numbers, or their total.
rule-pick-direction = Move that many squares, forward along the arrows or backward: you choose. You may not go back past square 1. A square works the same whichever way you come to it.
rule-zero = With a 0, stay where you are.
rule-pick-ladder = If you land at the foot of a ladder, you choose: climb to its top, or stay there. The sign ▲ shows where it leads.
rule-lucky-throw = What counts for that is the whole roll, whichever number you choose.
# These two are taken as $rolls, where the dice are chosen.
any-highest = the highest total that your dice have
any-alike = the same number on all your dice (two or more)
# The heading of one set of dice to cut out. $set is such as "A (1–3)".
kit-set = Dice { $set }
board-strategy = Make the first move shown that your dice allow.
board-strategy-back = A minus means back.
board-strategy-again = If your throw earns another go, try the moves after { $sign } first.
board-strategy-first = This is for the first roll of a turn.
board-strategy-usual = Where nothing is shown, take the largest number, go forward and climb.

## Games with choices: clauses of a move, as above

move-picks = picks { $count }
move-moves-back = moves back to { $square }
move-goes-back = goes back to { $square }
move-still = { $square ->
    [0] stays on the start
   *[other] stays on { $square }
}
move-declines = stays at the foot of the ladder

## Games with choices: the question, its options on buttons, and a hint

pick-dice = Which dice?
pick-step = Where to?
pick-ladder = Climb the ladder?
pick-forward = Forward { $count } to { $square }
pick-back = Back { $count } to { $square }
pick-still = { $count }: stay put
pick-climb = Climb to { $square }
pick-stay = Stay on { $square }
# $option is one of the five above, or a set of dice. $turns has decimals.
pick-hint = Best: { $option }. It saves { $turns } turns on average.
pick-hint-tie = Best: { $option }. Another is just as good.
pick-hint-safe = Best: { $option }. With another you might never finish.
roll-pick-dice = choose the dice before the roll
roll-pick-each-die = one of the dice is picked in this game, so give each die, such as 3+4
roll-no-such-option = that is not one of the options
edit-pick = throw two dice and pick one of them or their total
play-to-pick = { $name } to pick
play-how-to-pick = Type the letter of your pick, or t for a tip.
play-ask-pick = { $name } to pick:
play-not-a-pick = `{ $entry }` is not one of the options.
key-pick = pick
key-tip = tip
help-pick = Pick one of the options.
help-tip = Show the best pick, and the turns that it saves.
fault-pick-one-die = picking a die needs two or more dice; change the dice, or “{ page-pick }”
fault-pick-weights = dice that are chosen cannot be loaded; clear “{ page-weights }”, or change the dice
fault-pick-undo = a game with choices cannot have “{ page-lose-the-whole-turn }”; change “{ page-third }”
fault-pick-too-large = this game has too many options to work out; use fewer squares or smaller dice
fault-pick-design = a board cannot be designed for a game with choices; turn them off under “{ page-house-rules }”
page-pick = Which number to move by
page-pick-total = Always the total
page-pick-die = Pick one die
page-pick-die-or-sum = Pick one die or the total
page-pick-direction = Players may move backward
page-pick-ladder = Players may refuse a ladder
page-small-or-ordinary = Choose 1 to 3, or 1 to 6
page-hint = Hint
page-tap-square = Tap the square to go to, or a button.
page-policy = How the computers choose
page-policy-best = As well as can be
page-policy-greedy = As a child does
page-skill = What skill is worth
page-skill-best = turns on average, choosing as well as can be
page-skill-greedy = turns, always going as far as one can
page-skill-wins = of games won by the first against the second
page-best-play = These figures are for players who choose as well as can be.
page-greedy-play = This is for players who always go as far as they can.
page-show-picks = Show the best choices
