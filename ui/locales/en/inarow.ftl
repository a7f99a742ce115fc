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

## Renju

cell-forbidden =
    { $label }, forbidden to Black: { $kind ->
        [overline] six or more in a row
        [double_four] two fours
       *[double_three] two open threes
    }
foul-overline = { $cell } makes six or more black stones in a row. In Renju, Black needs exactly five.
foul-double_four = { $cell } makes two fours at once. In Renju, Black may not do that.
foul-double_three = { $cell } makes two open threes at once. In Renju, Black may not do that.
opening-direct =
    { $number ->
        [1] Kansei, the Cold Star
        [2] Keigetsu, the Valley Moon
        [3] Sosei, the Distant Star
        [4] Kagetsu, the Flower Moon
        [5] Zangetsu, the Waning Moon
        [6] Ugetsu, the Rain Moon
        [7] Kinsei, the Gold Star
        [8] Shogetsu, the Pine Moon
        [9] Kyugetsu, the Hill Moon
        [10] Shingetsu, the New Moon
        [11] Zuisei, the Lucky Star
        [12] Sangetsu, the Mountain Moon
       *[13] Yusei, the Wandering Star
    } (D{ $number })
opening-indirect =
    { $number ->
        [1] Chosei, the Long Star
        [2] Kyogetsu, the Gorge Moon
        [3] Kosei, the Fixed Star
        [4] Suigetsu, the Water Moon
        [5] Ryusei, the Shooting Star
        [6] Ungetsu, the Cloud Moon
        [7] Hogetsu, the Bay Moon
        [8] Rangetsu, the Storm Moon
        [9] Gingetsu, the Silver Moon
        [10] Myojo, the Bright Star
        [11] Shagetsu, the Slanting Moon
        [12] Meigetsu, the Famous Moon
       *[13] Suisei, the Comet
    } (I{ $number })

## Ideas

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
