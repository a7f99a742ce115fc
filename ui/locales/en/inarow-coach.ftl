## Hints and threats

theme-win_now = You can win with this very move. Look at the lit stones.
theme-block_win = They are one move from winning. Look at the lit stones.
theme-forced_win = You have a forced win from here. Can you find the first move?
theme-stop_open_three = They are about to make a line that you cannot stop. Look at the lit stones.
theme-make_double_threat = You can make two threats with one move.
theme-hold_draw = With best play this is a draw. Find a move that keeps it.
theme-build = Look for the move that does most for your lines, and least for theirs.
inarow-hint-move = Try { $cell }, where the green ring is.
threats = Threats
overlay-threats = A dashed shape is where that side threatens to play. One with “!” wins at once.
overlay-values = Each free cell shows how the game ends if you play there and nobody slips.
value-win = win
value-draw = draw
value-loss = loss

## Review

paste-game = Paste a game that was played elsewhere
inarow-result =
    { $result ->
        [black] Black won
        [white] White won
        [square] Squares won
        [circle] Circles won
        [draw] Draw
        [live] In progress
       *[left] Not finished
    }
inarow-graph-legend = Chances for { $side }
inarow-review-at = Move { $number } of { $moves }
inarow-review-end = After move { $moves }
inarow-side =
    { $shape ->
        [black] Black
        [white] White
        [square] Squares
       *[circle] Circles
    }
inarow-review-resigned = { $mover } resigned here.
inarow-review-played = Plays { $played }
moment-missed_win = { $mover } missed a win
moment-missed_win-text =
    { $proven ->
        [true] { $better } forces a win. { $played } was played instead.
       *[false] { $better } looks winning. { $played } was played instead.
    }
moment-now-lost = Now { $other } can force a win.
moment-line = The numbers show how play could go.
moment-missed_block = { $mover } missed a block
moment-missed_block-text =
    { $proven ->
        [true] { $better } would have stopped the threat. After { $played } { $other } can force a win.
       *[false] { $better } would have stopped the threat, and { $played } does not.
    }
moment-quicker_loss = { $mover } could have held out longer
moment-quicker_loss-text = { $better } blocks this threat, and { $played } does not. But it is very late, and I see no move that saves the game.
moment-losing_move = { $mover } slipped
moment-losing_move-text =
    { $proven ->
        [true] After { $played } { $other } can force a win. { $better } was better.
       *[false] The game turns after { $played }. { $better } was better.
    }
copy-moves = Copy moves
no-moments = No single move decided this game.
