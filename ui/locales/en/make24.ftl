game-make24 = 24

## The felt

goal = Use every card once to make
goal-whole = Whole numbers only. Use every card once to make
card-label =
    { $value } of { $suit ->
        [spades] spades
        [hearts] hearts
        [clubs] clubs
       *[diamonds] diamonds
    }
operator-plus = Plus
operator-minus = Minus
operator-times = Times
operator-divide = Divided by
answer-label = Your answer
answer-placeholder = Or type a sum, like 1+2
check = Check
keys-check = Check a typed answer
undo-to-go-back = Undo takes a step back.
type-the-dealt-cards = A typed answer uses the cards as they were dealt. Undo shows them again.
pick-a-card-first = Pick a card first, then a sign.
teach-make24 = Click a card, a sign, then another card: the two join into one. Or type it all, like (7−3)×(4+2).

## What is wrong with an answer

fault-too_long = That is too long. An answer can have up to { $limit } characters.
fault-divide_by_zero = That divides by zero, and nobody can do that.
fault-wrong_step-makes = Look again at “{ $step }”. It makes { $value }.
fault-wrong_step-lacks = In “{ $step }”, there is no { $number } left to use.
fault-wrong_step-unused = You still need to use what “{ $step }” makes.
fault-wrong_step-unequal = One side of an “=” makes { $left }, and the other makes { $right }. Start each new step after a comma.
fault-wrong_value = You made { $value }, not { $target }.
fault-wrong_value-close = You made { $value }, not { $target }. Close!
fault-not_a_sum = Only + and − count here.
fault-not_whole = That gives { $value } on the way. Only whole numbers from 0 up count here.
fault-wrong_cards-foreign =
    { $count ->
        [one] There is no { $cards } among your cards.
       *[other] { $cards } are not among your cards.
    }
fault-wrong_cards-repeated = You used { $cards } too often.
fault-wrong_cards-unused = You still need to use { $cards }.
syntax-empty = Type an answer first, or click the cards.
syntax-unknown_symbol = “{ $symbol }” cannot be used. Use your cards, + − × ÷ and brackets.
syntax-missing_number = A number is missing next to a sign or a bracket.
syntax-missing_sign = Two numbers need a sign between them.
syntax-brackets = A bracket has lost its partner.
syntax-ambiguous_division = That can be read in two ways. Please add a × or brackets.
syntax-equation = Only the number you are making can stand after “=”.

## Quick 24

mode-quick24 = Quick 24
about-quick24 = Thirteen hands against the clock, with three hints. Standard has all 52 cards and 90 seconds a hand. Gentle has cards 1 to 10, whole numbers and three minutes.
option-gentle = Rules
option-gentle-false = Standard
option-gentle-true = Gentle
rules-standard = Standard
rules-gentle = Gentle
scoring-quick24 = A run is 13 hands. Each pass earns 100 points, plus the seconds left unless the hand was hinted or paused.
status-quick24 = Make 24 from four cards
status-quick-best = Most hands passed in a run: { $best }
status-quick-live = At level { $level }
status-quick-live-best = At level { $level } · most passed: { $best }
abandon-quick24 =
    { $scored ->
        [true] Your score is saved, but you cannot come back to this run.
       *[false] A run goes in the high scores only once its 13 hands are played.
    }
quick-level = { $rules } · level { $level } of { $hands }
quick-level-beyond = { $rules } · level { $level }, past the { $hands } ranked hands
deal-and-start = Deal, and start the clock
deal-gently = Deal easier cards
leaders-make24 = Top Quick 24
seconds-left = Seconds left
tested = Tested
passed = Passed
cards-left = { $count } left
hints-left = Hints left: { $count }
pause = Pause
give-up = Give up
new-run = New run
deck-reshuffled = The deck ran out, so it was shuffled again.
hand-replaced =
    { $count ->
        [one] One hand had no solution, so it was replaced for free.
       *[other] { $count } hands had no solution, so they were replaced for free.
    }
quick-tip = Every hand here can be solved. Seconds left are bonus points, unless you pause or take a hint.
quick-hinted = Here is one way. Read it through, then press Enter. It earns 100 points, with no time bonus.
quick-was-paused = This hand was paused, so it earns 100 points with no time bonus.
hand-passed = Right! +{ $points }
hand-timed_out = Time is up. Here is one way:
hand-gave_up = Here is one way:
go-on = Go on?
go-on-yes = Yes
go-on-no = No, later
next-hand = Next hand
next-hand-soon = The next hand is on its way.
waiting-for-you = Still there? Go on?
run-over = You passed { $passed } of { $hands }
run-over-helped = Finished, with help
last-hand = One way to solve the last hand:

## Practice

mode-practice24 = 24 practice
about-practice24 = No clock and no score. Some hands have no solution: can you tell which?
status-practice24 = No clock, no hurry
practice-subtitle = No clock
option-ace_high = An ace counts
option-ace_high-false = 1
option-ace_high-true = 14
option-whole = Along the way
option-whole-false = Any number
option-whole-true = Whole numbers only
hands-dealt = Dealt
hands-right = Right
deal = Deal
reveal = Answer
no-solution = No solution
practice-tip = Some hands cannot be solved. If you think this is one, press “No solution”.
practice-undealt = Ready when you are.
practice-claimed_wrongly = There is a way. Keep looking!
practice-claimed_rightly = Right! This hand has no solution.
practice-solved = Right!
practice-solved-hinted = Solved, with a hint.
practice-claimed_rightly-hinted = As the hint said, this hand has no solution.
practice-revealed = Here is one way:
