## Any position

mode-study2048 = 2048 study
study-tip = Try anything you like. Hints and undo are free here.
editor-tip = Click the tiles below, cell by cell, or type the numbers with spaces between them. You can paste a whole board too.
editor-text = Board as text
editor-text-tip = Type or paste the rows, one to a line. Write 0 for an empty cell.
editor-text-use = Set it up
editor-cell = Row { $row }, column { $column }
empty-cell = Empty cell

## Against the clock

mode-timed2048 = Time trial
about-timed2048 = Score as much as you can in a few minutes, on the 4 × 4 board. The clock starts with your first move.
status-timed2048 = A few minutes against the clock
status-time-trial-best = Best { $best }
abandon-timed2048 = You cannot come back to this board. The score that you earned without help is kept.
help-cost-timed2048 = Your score so far is saved in the high scores. You can play on until the time is up, but later points will not count.
scoring-timed2048 = A game counts until the time is up, or up to its first undo or hint. A game left for a new one counts as it stood.
option-minutes = Time
option-minutes-3 = 3 minutes
option-minutes-5 = 5 minutes
time-trial-left = Time left
time-trial-ready = The clock starts with your first move. Ready?
time-trial-tip = Be quick, and keep your biggest tile in a corner. The game also ends if you cannot move.
time-trial-paused = The clock has stopped and the tiles are hidden.
time-trial-over = Time is up!

## Levels

mode-level2048 = 2048 levels
about-level2048 = Short puzzles with one goal each. The fewer moves and hints you need, the more stars you earn.
abandon-level2048 = The level that you started will begin again. Your stars are kept.
level-grade-1 = First steps
level-grade-2 = Getting there
level-grade-3 = Tricky
level-grade-4 = Hard
level-grade-5 = Expert
goal-make_tile = Make a { $tile } tile
goal-rescue_corner = Bring your biggest tile back into a corner
goal-make_room = Make room: get { $cells } empty cells
level-stars = You have { $limit } moves. Three stars: within { $three }, with no hint. Two stars: within { $two }, with up to { $hints } hints.
level-hint = Try { $best }.
level-avoid = After { $worse }, the goal cannot be reached in time.
level-no-way = From here the goal cannot be reached in time. Restart, and try another way.
level-no-way-seen = I cannot find a way to the goal from here. You can play on, or restart.
out-of-moves = Out of moves
level-failed = Not this time. The same moves bring the same tiles, so use what you have learnt.
help-cost-level2048 = This go at the level will earn one star.
too-many-numbers = That is more numbers than this board has cells.
think-again = Think again
