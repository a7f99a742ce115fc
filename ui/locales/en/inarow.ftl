game-inarow = In a row
mode-row = Tic-tac-toe
about-row = Get three in a row before the other side does. Play the computer, or a friend beside you.
option-opponent = Play against
option-opponent-easy = Easy
option-opponent-normal = Normal
option-opponent-perfect = Perfect
option-opponent-null = Friend
option-squares = Who starts
option-squares-first = Squares (me)
option-squares-second = Circles
scoring-row = A streak counts wins in a row. A game won with a hint, an undo or Threats is no win, and restarting after your first move is a loss.
scoring-row-perfect = Nobody can beat this level, so here a streak counts draws in a row.
status-row = Get three in a row
status-row-level = Hardest level won or drawn: { $level }
abandon-row = Against the computer, starting again after your first move counts as a loss.
help-cost-row = You can play on, but this game will not count as a win or a draw, and your streak will end.
inarow-against = { $name } against the computer · { $level }
inarow-two-people = Two people
cell-label =
    Cell { $number }: { $mark ->
        [square] square
        [circle] circle
        [black] black
        [white] white
       *[none] empty
    }
cell-called = Cell { $number }
cell-number = Cell number
place = Place
keys-place = Place a mark
inarow-draw = It is a draw
inarow-turn =
    { $shape ->
        [black] Black to move
        [white] White to move
        [square] Squares to move
       *[circle] Circles to move
    }
inarow-won =
    { $shape ->
        [black] Black wins!
        [white] White wins!
        [square] Squares win!
       *[circle] Circles win!
    }
inarow-turn-computer-game =
    { $isYou ->
        [true] Your turn
       *[false] The computer is thinking
    }
inarow-won-computer-game =
    { $isYou ->
        [true] You win!
       *[false] The computer wins
    }
teach-row = Click a cell, or type its number and press Enter. Three in a row wins: across, down or slanting.
inarow-tip-easy = Before you move, look: can you win now? Can they?
inarow-tip-normal = This level blocks one threat. Can you make two at once?
inarow-tip-perfect = This level never slips. A draw is the best that anyone can do.
inarow-tip-null = Take turns. The centre and the corners are the strongest cells.
inarow-helped = You used help, so this game does not count as a win or a draw.
inarow-after-win = Well played!
inarow-after-loss = Good try. A review may show what to do next time.
inarow-after-draw = Neither side got through. Well defended!
inarow-after-perfect-draw = You held the perfect level. Nobody can do better!
inarow-after-two = Good game! Swap who starts, and play again.
inarow-record = Your best streak: { $streak }!
leaders-inarow = Top streaks

idea-win = Finish a line
idea-block = Block
idea-fork = Fork
idea-stop_fork = Stop a fork
idea-four = Four
idea-open_four = Open four
idea-open_three = Open three
idea-broken_three = Broken three
idea-which_end = Which end to block
idea-double_four = Double four
idea-four_three = Four-three
idea-double_three = Double three
idea-by_fours = Win by fours
idea-by_threats = Win by threats
idea-counter_four = Answer with a four
idea-sound_start = A sound start
idea-forbidden = Forbidden points
idea-force_forbidden = Forcing a forbidden point
