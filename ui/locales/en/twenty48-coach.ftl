four-chance-short = Fours: 1 in { $chance }
twenty48-helped-record = Your best yet: { $points } counts in the high scores. You used help after that, so play on for fun.

## Hints and reasons

hint-best = { $best } is best.
reason-may_lose_at_once = After { $worse }, there is a { $percent }% chance that a new tile at “?” ends the game.
reason-big_tile_leaves_corner = { $worse } pulls the { $tile } out of its corner.
reason-next_move_may_be_forced = After { $worse }, there is a { $percent }% chance that a new tile at “?” leaves you only one move.
reason-small_tile_trapped = { $worse } leaves a { $tile } trapped among bigger tiles.
reason-chain_breaks = { $worse } breaks up the chain of big tiles.
reason-merge_missed = { $worse } misses joining the two { $tile }s.
reason-other_is_better = { $better } is the better move here.
reason-only_move = { $better } is the only move.
bar-best = best
bar-played = played
bar-fine = fine
bar-inaccuracy = slip
bar-mistake = mistake
bar-blunder = blunder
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
review-inaccuracies = Slips
review-at = Move { $number } of { $moves } · score { $score }
review-end = After move { $moves } · score { $score }
review-played = Played: { $move }
grade-fine = { $move } was a good move
grade-inaccuracy = { $move } was a slip
grade-mistake = { $move } was a mistake
grade-blunder = { $move } was a blunder
bad-luck = Bad luck
bad-luck-text = { $move } was fine, but the new tile landed badly. Nobody could have helped that.
