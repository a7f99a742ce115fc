four-chance-short = Fours: 1 in { $chance }
twenty48-helped-record = Your best yet: { $points } counts in the high scores. You used help after that, so play on for fun.

## Hints and reasons

hint-best = { $best } is best.
hint-also-fine = { $move } is fine too.
sign-leaves_corner = { $worse } pulls the { $tile } out of its corner.
sign-breaks_chain = { $worse } pulls your chain of tiles apart.
sign-traps_tile = { $worse } traps the lit { $tile } among bigger tiles.
sign-merges_early = { $worse } joins the two { $tile }s too soon.
sign-leaves_no_pair = { $better } leaves two equal tiles in line, and { $worse } leaves none.
sign-leaves_dead_end = { $worse } leaves one cell, where a new { $tile } has nothing to join.
sign-regains_corner = { $better } puts the { $tile } back in a corner.
sign-keeps_corner = { $better } keeps the { $tile } in its corner.
sign-locks_row = { $better } leaves the line of the { $tile } full, so it cannot slide.
sign-joins = { $better } joins the two { $tile }s.
sign-lines_up = { $better } lines up two { $tile }s for the next move.
sign-makes_pair = { $better } makes a new { $tile }, in line with another.
sign-prepares = { $better } gets the board ready for { $next } on the next move.
sign-keeps_pair = { $better } keeps the two { $tile }s in line.
sign-builds_chain = { $better } brings the { $tile } next to the { $onto }.
sign-frees_cells =
    { $count ->
        [1] { $better } leaves you an empty cell.
       *[other] { $better } makes more room: { $count } empty cells.
    }
sign-holds_still = { $better } leaves your big tiles where they are.
sign-leaves_room =
    { $count ->
        [1] { $better } leaves one cell free for the new tile.
       *[other] { $better } leaves { $count } cells free.
    }
sign-only_move = { $better } is the only move.
sign-parts = The lit tiles can join to make { $tile }.
aim-likely =
    { $within ->
        [1] You then make a new { $tile } on the next move { $good }.
       *[other] You then make a new { $tile } within { $within } moves { $good }.
    }
aim-known =
    { $within ->
        [1] You can then make a new { $tile } on the next move.
       *[other] You can then make a new { $tile } in { $within } more moves.
    }
chance-0 = never
chance-1 = every time
chance-in-ten =
    { $count ->
        [0] almost never
        [1] 1 time in 10
        [10] almost always
       *[other] { $count } times in 10
    }
reason-make_tile = After { $better }, you make a new { $tile } within { $within } moves { $good }; after { $worse }, { $bad }.
reason-made-at-once = After { $worse }, you make that { $tile } within { $within } moves { $bad }.
reason-survive =
    { $within ->
        [0] After { $worse }, the new tile ends the game { $bad }; after { $better }, { $good }.
        [1] After { $worse }, the game ends by the next move { $bad }; after { $better }, { $good }.
       *[other] After { $worse }, the game ends within { $within } moves { $bad }; after { $better }, { $good }.
    }
reason-hold_corner = After { $better }, your biggest tile is in a corner { $within } moves later { $good }; after { $worse }, { $bad }.
reason-have_room = After { $better }, you have { $cells } or more empty cells { $within } moves later { $good }; after { $worse }, { $bad }.
reason-avoid_full_board = After { $worse }, the board fills up within { $within } moves { $bad }; after { $better }, { $good }.
reason-avoid_forced_move =
    { $within ->
        [0] After { $worse }, the new tile leaves you no choice of move { $bad }; after { $better }, { $good }.
       *[other] After { $worse }, you are left with no choice of move within { $within } moves { $bad }; after { $better }, { $good }.
    }
bar-best = best
bar-played = played
bar-stuck = no move

## Watching, and the safety net

watch = Watch
watching = I am playing now. Pause, or press an arrow key, to take over.
pace = Speed
pace-slow = Slow
pace-steady = Steady
pace-fast = Fast
pace-fastest = Fastest
safety-net = Safety net
safety-net-on = The safety net is on. I will ask before you make a blunder.
are-you-sure = Are you sure?
play-it-anyway = Play it anyway

## Review

review-accuracy = Accuracy
review-blunders = Blunders
review-mistakes = Mistakes
review-at = Move { $number } of { $moves } · score { $score }
review-end = After move { $moves } · score { $score }
review-played = Played: { $move }
grade-fine = { $move } was fine
grade-mistake = { $move } was a mistake
grade-blunder = { $move } was a blunder
bad-luck = Bad luck
bad-luck-text = { $move } was fine, but the lit tile landed badly. Nobody could have helped that.
not-graded = The coach’s move, so it is not graded
before-move = Before the move
board-score = Score { $score }
you-played = You played
coach-played = The coach played
better-move = Better:
benefit-make_tile = A new { $tile } within { $within } moves
benefit-survive =
    { $within ->
        [0] The new tile ends the game
        [1] Game over by the next move
       *[other] Game over within { $within } moves
    }
benefit-hold_corner = { $tile } in a corner after { $within } moves
benefit-have_room = { $cells } empty cells after { $within } moves
benefit-avoid_full_board = A full board within { $within } moves
benefit-avoid_forced_move =
    { $within ->
        [0] No choice on the next move
       *[other] No choice within { $within } moves
    }
show-both-ways = Show both ways
compare-again = Compare again
line-start = One way that it can go
line-move =
    { $count ->
        [0] { $move }
       *[other] Then move { $count }: { $move }
    }
reached-make_tile = There is the new { $tile }!
missed-make_tile = No new { $tile }
reached-survive = Still playing
missed-survive = No more moves
reached-hold_corner = In the corner
missed-hold_corner = The corner is lost
reached-have_room = Room to play
missed-have_room = Less room
reached-avoid_full_board = The board never filled
missed-avoid_full_board = The board is full
reached-avoid_forced_move = There is still a choice
missed-avoid_forced_move = No choice of move

## What a game shows

game-shows = What this game shows
outlook = Your chance of { $tile }: about { $percent }%
habit-kept = Kept on { $kept } of { $of } moves
habits-none-own = The coach played every move.
habits-too-short = It is too short to show your habits.
habits-one = No long stretch went wrong, but one habit would take you further.
habits-kept = You kept your habits well.
stretch-final = That is where the game was lost.
stretch-begins = Here the trouble began
stretch-corner_back = From move { $from }, your biggest tile was out of the corner for { $moves } moves.
stretch-chain = From move { $from }, your big tiles were out of order for { $moves } moves.
stretch-trapped_tile = From move { $from }, a small tile was trapped for { $moves } moves.
stretch-room = From move { $from }, the board was nearly full for { $moves } moves.
stretch-corner_back-advice = Clear a way to a corner, and slide the lit tile in.
stretch-chain-advice = Build the smaller lit tile up until it can join the larger.
stretch-trapped_tile-advice = Open a way to the lit tile, and bring it an equal one.
stretch-room-advice = Join small tiles first, to win back some room.

## Ideas

idea-corner = Keep the corner
idea-three_directions = Three directions
idea-locked_row = Lock the row
idea-chain = Build a chain
idea-line_up = Line up pairs
idea-wait_to_merge = Wait to join
idea-room = Make room
idea-trapped_tile = Free a small tile
idea-forced_move = Forced moves
idea-corner_back = Win the corner back
