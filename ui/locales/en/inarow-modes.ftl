## Boards

mode-fiverow = Five in a row
about-fiverow = Get five in a row on a 15 × 15 board. Beat a level with no help to open the next.
status-five =
    { $level ->
        [0] Seven levels to beat
       *[other] Level { $level } beaten
    }
five-level = Play against level
five-level-number = Level { $level }
five-side = I play
five-side-first = Black (moves first)
five-side-second = White
own-side = Who starts
own-side-first = Me
own-side-second = The other side
exactly-five = Exactly five
inarow-rule = Rule
inarow-rule-free = Longer lines win
inarow-rule-exact = Exact line only
inarow-rule-renju = Renju
mode-boardrow = Other boards
about-boardrow = Four in a row on a small board, or any size from 3 × 3 to 20 × 20.
inarow-size = { $width } × { $height }, { $line } to win
own-size = My own
inarow-width = Width
inarow-height = Height
inarow-line = In a row to win
strongest = Strongest
mode-studyrow = Playing on
abandon-fiverow = { abandon-row }
abandon-boardrow = { abandon-row }
abandon-studyrow = You can still review this game afterwards.
help-cost-fiverow = You can play on, but this game will not count as a win or open the next level, and your streak will end.
help-cost-boardrow = { help-cost-row }
teach-five = Get { $line } in a row: across, down or slanting. Click a spot, or move with the arrow keys and press Enter.
five-tip = Before each move, ask two things: can I win now, and can they?
keys-walk = Move on the board, and place
move-numbers = Numbers
resign = Resign
resign-title = Resign this game?
resign-text = The other side wins. You can review the game afterwards.

## Renju, Swap2 and the clock

renju = Renju
renju-tip = In Renju, Black needs exactly five, and may not make two open threes or two fours with one stone. White may do anything.
renju-crosses = A red cross marks a point where Black may not play. White wins with a four that can only be blocked there.
inarow-opening = Opening: { $name }
option-swap2 = Opening
option-swap2-false = Usual
option-swap2-true = Swap2
swap2-side = First three stones
swap2-side-first = I place them
swap2-side-second = I choose after
swap2-place_three =
    { $stone ->
        [1] Place three stones: black, white, black. The other player then picks a colour, so keep it fair.
        [2] Now the white stone. You might end up with either colour.
       *[other] One more black stone, and then the other player picks a colour.
    }
swap2-first_choice = Which colour would you like? White moves next. Or add two stones, and let them pick.
swap2-place_two =
    { $stone ->
        [4] Add a white stone, then a black one. The other player then picks a colour, so keep it fair.
       *[other] Now the black stone, and then the other player picks a colour.
    }
swap2-last_choice = Two stones were added, so now you pick. Which colour would you like? White moves next.
swap2-computer-place_three = The computer is placing three stones. Then you pick a colour.
swap2-computer-first_choice = The computer is looking at your stones, to pick a colour.
swap2-computer-place_two = The computer likes neither colour better, so it is adding two stones. Then you pick.
swap2-computer-last_choice = { swap2-computer-first_choice }
swap2-take-black = Take Black
swap2-take-white = Take White
swap2-take-add_two = Add two stones
swap2-you-took = You took { $taken }. From here on, you play only { $yours }.
swap2-computer-took = The computer took { $taken }, so you play { $yours }.
swap2-settled-two = { $black } plays Black, and { $white } plays White.
swap2-hint-stone = Try { $cell }. It helps to keep the game even, whichever colour you get.
swap2-hint-black = Black looks better placed here. I would take Black.
swap2-hint-white = White looks better placed here, and moves next. I would take White.
swap2-hint-add_two = This looks even. Take either colour, or add two stones.
swap2-as = Swap2, you had { $colour }
seat-computer = Computer
seat-friend = Friend
seat-turn = { $name } to play
seat-won = { $name } wins!
friend-won = Your friend won
clock-choice = Clock: time for the game + time added each move
clock-none = No clock
clock-minutes = { $minutes } min + { $increment } s
clock-seconds = { $seconds } s + { $increment } s
clock-you-lost = Your time ran out. Good try! A longer clock gives you more time to think.
clock-lost = { $name } ran out of time.
clock-on-time = time ran out
paused-stones = The clock has stopped and the stones are hidden.

## Puzzles

mode-puzzlerow = Five-in-a-row puzzles
about-puzzlerow = In each puzzle you can force a win. Start wherever you like. Each hint or miss costs a star.
win-in = Win in { $count }
puzzle-number = Puzzle { $level }
puzzle-defend = Stop the threat
puzzle-to_move =
    { $task ->
        [defend] You are { $you }, and { $other } is about to win. Find a move that holds.
        [defend_again] You are { $you }. Your four is blocked, and the threat from { $other } is still there.
       *[win] You are { $you }. Make five in a row, whatever { $other } does.
    }
puzzle-refuted =
    { $idea ->
        [four] After { $tried }, { $other } makes five at { $cell }. Take it back, and try again.
       *[other] After { $tried }, { $other } can force a win, starting at { $cell }. Watch how, and try again.
    }
puzzle-show-win = Show the whole win
puzzle-show-win-cost = Seeing the whole win counts as a hint at every move.
puzzle-hinting = { thinking }
puzzle-replying = { $other } is thinking.
puzzle-escaped = After their { $cell }, there is no forced win in the moves that are left. Take it back, and try another move.
puzzle-doubted = After their { $cell }, I cannot find a forced win, though there may be one. Try another move. This one costs you nothing.
puzzle-done =
    { $stars ->
        [one] Solved, with one star!
       *[other] Solved, with { $stars } stars!
    }
next-puzzle = Next puzzle
five-opened = Well played! Level { $level } is open to you.

## Rated puzzles, and those of one idea

mode-ratedrow = Rated puzzles
short-ratedrow = Rated
about-ratedrow = Wins to find and threats to stop, picked so that you solve about three in four. Your rating follows your first try at each.
status-ratedrow = Your rating: { $rating }
help-cost-ratedrow = This rated puzzle will count as not solved.
mode-idearow = Five-in-a-row practice
series-puzzle = Puzzle
series-solved = Solved first try
series-skip = Skip
series-again = Five more
series-done = Done
series-solved-win = Five in a row!
series-solved-defend = That holds. Well defended!
series-provisional = The “?” means that I am still finding your level. A hint or a wrong move counts as a miss.
series-tip = Take your time. A hint or a wrong move ends the try that counts.
series-first-try-solved = Solved at the first try. Rating { $change }.
series-first-try-missed = The first try missed. Rating { $change }.
series-first-try-helped = You had help. Rating { $change }.
series-result = You solved { $solved } of { $count } at the first try.
chart-ratingrow = Five-in-a-row rating
chart-ratingrow-note = now
