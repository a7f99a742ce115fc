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
five-side = I play
five-side-first = Black (moves first)
five-side-second = White
own-side = Who starts
own-side-first = Me
own-side-second = The other side
exactly-five = Exactly five
option-exact = A longer line
option-exact-false = Wins too
option-exact-true = Exact line only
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

## Puzzles

mode-puzzlerow = Five-in-a-row puzzles
about-puzzlerow = In each puzzle you can force a win. Start wherever you like. Each hint or miss costs a star.
win-in = Win in { $count }
puzzle-number = Puzzle { $level }
puzzle-to_move = You are { $you }. Make five in a row, whatever { $other } does.
puzzle-hinting = { thinking }
puzzle-replying = { $other } is looking for a way out.
puzzle-escaped = After their { $cell }, there is no forced win in the moves that are left. Take it back, and try another move.
puzzle-doubted = After their { $cell }, I cannot find a forced win, though there may be one. Try another move. This one costs you nothing.
puzzle-done =
    { $stars ->
        [one] Solved, with one star!
       *[other] Solved, with { $stars } stars!
    }
next-puzzle = Next puzzle
five-opened = Well played! Level { $level } is open to you.
mode-pasterow = Review a pasted game
