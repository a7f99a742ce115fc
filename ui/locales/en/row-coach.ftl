## Boards

mode-fiverow = Five in a row
about-fiverow = Get five in a row on a 15 × 15 board. Beat a level with no help to open the next.
status-five =
    { $level ->
        [0] Six levels to beat
       *[other] Level { $level } beaten
    }
five-level = Play against level
five-level-number = Level { $level }
exactly-five = Exactly five
option-exact = A longer line
option-exact-false = Wins too
option-exact-true = Exact line only
mode-boardrow = Other boards
about-boardrow = Four in a row on a small board, or any size from 3 × 3 to 19 × 19.
row-size = { $width } × { $height }, { $line } to win
own-size = My own
row-width = Width
row-height = Height
row-line = In a row to win
strongest = Strongest
mode-studyrow = Playing on
abandon-fiverow = { abandon-row }
abandon-boardrow = { abandon-row }
abandon-studyrow = You can still review this game afterwards.
help-cost-fiverow = You can play on, but this game will not count as a win or open the next level.
help-cost-boardrow = { help-cost-row }
teach-five = Get { $line } in a row: across, down or slanting. Click a spot, or move with the arrow keys and press Enter.
five-tip = Before each move, ask two things: can I win now, and can they?
keys-walk = Move on the board, and place
move-numbers = Numbers
resign = Resign
resign-title = Resign this game?
resign-text = The other side wins. You can review the game afterwards.

## Hints and threats

theme-win_now = You can win with this very move. Look at the lit stones.
theme-block_win = They are one move from winning. Look at the lit stones.
theme-forced_win = You have a forced win from here. Can you find the first move?
theme-stop_open_three = They are about to make a line that you cannot stop. Look at the lit stones.
theme-make_double_threat = You can make two threats with one move.
theme-hold_draw = With best play this is a draw. Find a move that keeps it.
theme-build = Look for the move that does most for your lines, and least for theirs.
row-hint-move = Try { $cell }, where the green ring is.
threats = Threats
overlay-threats = A dashed shape is where that side threatens to play. One with “!” wins at once.
overlay-values = Each free cell shows how the game ends if you play there and nobody slips.
value-win = win
value-draw = draw
value-loss = loss

## Review

paste-game = Paste a game that was played elsewhere
bad-move-unreadable = Move { $number }, “{ $word }”, is not a move. Write a letter and a number, like h8.
bad-move-off_board = Move { $number }, “{ $word }”, is off the board.
bad-move-taken = Move { $number }, “{ $word }”, is on a cell that is already taken.
bad-move-over = Move { $number }, “{ $word }”, comes after the game was over.
row-result =
    { $result ->
        [win] Squares won
        [loss] Circles won
        [draw] Draw
        [live] In progress
       *[left] Not finished
    }
row-moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
row-graph-legend = The squares’ chances
row-review-at = Move { $number } of { $moves }
row-review-end = After move { $moves }
row-review-played = Plays { $played }
moment-missed_win = A win was missed
moment-missed_win-text =
    { $proven ->
        [true] { $better } forces a win. The numbers show how it starts. { $played } was played instead.
       *[false] { $better } looks winning. { $played } was played instead.
    }
moment-missed_block = A block was missed
moment-missed_block-text =
    { $proven ->
        [true] { $better } would have stopped their threat. After { $played } they have a forced win.
       *[false] { $better } would have stopped their threat, and { $played } does not.
    }
moment-losing_move = A turning point
moment-losing_move-text =
    { $proven ->
        [true] After { $played } the other side has a forced win. { $better } was better.
       *[false] The game turns after { $played }. { $better } was better.
    }
copy-moves = Copy moves
copy = Copy
copied = Copied.
copy-by-hand = Press Ctrl+C to copy.

## Puzzles

mode-puzzlerow = Five-in-a-row puzzles
about-puzzlerow = You are the squares, and you can force a win. Start wherever you like. Each hint or miss costs a star.
win-in = Win in { $count }
puzzle-number = Puzzle { $level }
puzzle-to_move = You are the squares. Any move that still forces the win is right.
puzzle-hinting = { thinking }
puzzle-replying = The circles are looking for a way out.
puzzle-escaped = After their { $cell }, I see no forced win. Take it back, and try another move.
puzzle-done =
    { $stars ->
        [one] Solved, with one star!
       *[other] Solved, with { $stars } stars!
    }
next-puzzle = Next puzzle
no-moments = No single move decided this game.
five-opened = Well played! Level { $level } is open to you.
mode-pasterow = Review a pasted game
