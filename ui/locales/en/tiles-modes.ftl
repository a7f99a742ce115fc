## Any position

mode-study2048 = 2048 study
study-tip = Try anything you like. Hints and undo are free here.
mode-editor2048 = Set up a board
editor-tip = Click the tiles below, cell by cell, or type the numbers with spaces between them.
editor-cell = Row { $row }, column { $column }
empty-cell = Empty cell
ask-the-coach = Ask the coach

## Levels

mode-level2048 = 2048 levels
about-level2048 = Short puzzles with one goal each. The fewer moves you need, the more stars you earn.
abandon-level2048 = The level that you started will begin again. Your stars are kept.
level-grade-1 = First steps
level-grade-2 = Getting there
level-grade-3 = Tricky
level-grade-4 = Hard
level-grade-5 = Expert
goal-make_tile = Make a { $tile } tile
goal-rescue_corner = Bring your biggest tile back into a corner
goal-make_room = Make room: get { $cells } empty cells
level-stars = The limit is { $limit } moves. Within { $two } earns two stars, and within { $three } with no hints earns three.
level-hint = Try { $best }.
out-of-moves = Out of moves
level-failed = Not this time. The same moves bring the same tiles, so use what you have learnt.
help-cost-level2048 = This go at the level will earn one star.
too-many-numbers = That is more numbers than this board has cells.
think-again = Think again
graph-legend = Prospects and key moments
