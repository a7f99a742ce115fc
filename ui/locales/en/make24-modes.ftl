help-cost-quick24 = Your run will count only up to now. You can play on, but later points will not count.
help-cost-rated24 = This rated puzzle will count as not solved.

## Custom practice

option-cards = Cards
option-cards-2 = 2
option-cards-3 = 3
option-cards-4 = 4
option-cards-5 = 5
practice-lowest = Lowest card
practice-highest = Highest card
practice-target = Number to make

## Levels

mode-level24 = 24 levels
about-level24 = Practise one idea at a time, with no clock. No hints earns three stars, and hints short of the solution earn two.
abandon-level24 = The level that you started will begin again next time. Your stars are kept.
series-hand = Hand
level-mixed = This level mixes ideas that you know. Which one fits these cards?
mode-retry24 = 24 second try
retry-tip = You have seen this one before. Take all the time you need.
retry-done = You solved them all!

## Rated puzzles

mode-rated24 = Rated puzzles
about-rated24 = Hands picked for you, so that you solve about three in four. Your rating follows your first try at each, within two minutes.
status-rated24 = Your rating: { $rating }
rated-subtitle = Only the first try counts
rating = Rating
rated-solved = Solved
rated-seconds = Seconds
rated-provisional = The “?” means that I am still finding your level, so some hands will be hard. A hint or a wrong answer counts as a miss.
rated-tip = A hint or a wrong answer ends the try that counts, and a paused hand gains nothing.
first-try-solved = Solved at the first try. Rating { $change }.
first-try-missed = The first try missed. Rating { $change }. Solving it is still good practice.
first-try-helped = You had help. Rating { $change }. Now you can learn this one.
first-try-timed_out = The two minutes ran out. Rating { $change }. There is no hurry now.

## Race

mode-race24 = 24 race
about-race24 = Two to four people, one key each. Slap yours first, then show the answer, or say that there is none.
status-race24 = Who slaps first?
abandon-race24 = The points of this race will be lost.
option-to_win = Points to win
option-to_win-3 = 3
option-to_win-5 = 5
option-to_win-10 = 10
option-seconds = Seconds to answer
option-seconds-5 = 5
option-seconds-10 = 10
option-seconds-20 = 20
option-highest = Card values
option-highest-10 = 1 to 10
option-highest-13 = 1 to 13
racers = Players
racer-number = Player { $number }
race-subtitle = First to { $count }
race-ready = Fingers on your keys!
race-open = Know the answer? Slap your key!
race-answering = { $name }, your turn! Seconds left: { $seconds }
race-tip = Slap only when you know the answer, or know that there is none. A miss puts you out of this hand.
race-answer-tip = Click the cards or type your answer. If there is none, press “No solution”.
race-point = A point for { $name }!
race-point-claim = No solution! A point for { $name }.
race-won = { $name } wins the race!
race-winner = { $name } won
race-taken = { $name } took it
miss-wrong_answer = Not quite, { $name }. Anyone else?
miss-wrong_claim = That is a miss, { $name }. Anyone else?
miss-too_slow = Time is up, { $name }. Anyone else?

## Find them all

mode-find24 = Find them all
about-find24 = One hand, several solutions. The same steps in another order are the same idea.
status-find24 = One hand, many ways
abandon-find24 = The solutions that you found for this hand will be lost.
option-many = Solutions to find
option-many-false = 3 or 4
option-many-true = 5 or more
found = Found
not-found = The others
reveal-rest = Show rest
find-tip = This hand has { $total } different solutions. Can you find them all?
find-dead-end = No new solution lies this way. Press Undo, and try another step.
new-idea = A new one! { $count } to go.
same-idea = { $formula } is right, but it is the same idea as { $other }.
found-all = You found all { $total }!
found-some = You found { $found } of { $total }.
found-with-hints =
    { $count ->
        [one] That is all { $total }, one of them with a hint.
       *[other] That is all { $total }, { $count } of them with hints.
    }

## Solver

mode-solver24 = Solver
solver-title = Which cards are on your table?
solver-cards = 2 to 7 cards
solver-ask = Is there a solution?
solver-tip = I will only say whether it can be done. After that, you choose how much help you want.
solver-solvable = Yes, this can be solved! Keep thinking, or ask for a hint.
show-all = Show all
show-more = Show more
other-cards = New cards

## Worksheets

mode-worksheet24 = Worksheets
about-worksheet24 = Twelve hands on one page, and their answers on another.
option-stars = Difficulty, in stars
option-stars-1 = 1
option-stars-2 = 2
option-stars-3 = 3
option-stars-4 = 4
option-stars-5 = 5
other-hands = Other hands
print = Print
worksheet-title = Make 24
worksheet-answers = Make 24: answers
worksheet-task = Use each card once, with + − × ÷ and brackets.
worksheet-task-whole = Use each card once, with + − × ÷ and brackets. No fractions are needed.
worksheet-more = and { $count } more
found-already = You have found that one already.
help-cost-level24 = This go at the level will earn one star.
first-try-solved_after_pause = Solved! The hand was paused, so your rating stays as it is.
worksheet-name = Name
solver-example = For example, 3 3 8 8
## For beginners
option-sums_only = Signs
option-sums_only-false = + − × ÷
option-sums_only-true = Only + and −
option-small_targets = What to make
option-small_targets-false = The same each time
option-small_targets-true = A small number
practice-tip-junior = Every hand here can be solved. Take your time.
worksheet-title-junior = Make the number
worksheet-answers-junior = Make the number: answers
worksheet-task-sums = Use each card once, with + and −.
