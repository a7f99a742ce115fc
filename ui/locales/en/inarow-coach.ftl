## Hints: the idea, its stones, and the move. Reviews use the last too, so it names neither side.

theme-win_now = You can win right now! Look for a line that needs just one more.
theme-win_now-stones = Your lit marks need just one more.
theme-win_now-move = { $cell } finishes the line and wins.
theme-fork = You can make two ways to win at once. They can block only one!
theme-fork-stones = One more beside your lit marks leaves two ways to win. Where?
theme-fork-move = { $cell } makes a fork: two ways to win, and only one can be blocked.
theme-fork_later = You can win for sure. The right move now leads to a fork later.
theme-fork_later-stones = Start from the lit marks.
theme-fork_later-move = { $cell } leads to a fork, whatever the reply.
theme-block_win = Careful! They need just one more to win.
theme-block_win-stones = Their lit marks are nearly a line. Where is the gap?
theme-block_win-move = { $cell } blocks the line that needs just one more.
theme-stop_fork = Careful! Next turn they could make two ways to win at once.
theme-stop_fork-stones = Their lit marks can make two lines at once. Spoil one of them.
theme-stop_fork-move = { $cell } takes the fork away.
theme-stop_fork_by_threat = They are ready to make a fork. Keep them busy: make them block you instead.
theme-stop_fork_by_threat-stones = Their lit marks could fork. Make them block on a cell that does not help them.
theme-stop_fork_by_threat-move = { $cell } must be blocked at once, which leaves no time for the fork.
theme-stop_fork_early = Careful! Some cells here would let them make a fork later.
theme-stop_fork_early-stones = Their lit marks are the start of a fork. Get in the way of their lines.
theme-stop_fork_early-move = { $cell } leaves no way to force a fork.
theme-threaten = You can make a line that needs just one more. Then they must block it.
theme-threaten-stones = Add to your lit marks.
theme-threaten-move = { $cell } makes a line that needs just one more, so it must be blocked.
theme-many_lines = Pick a cell with many open lines through it. That is how forks begin.
theme-many_lines-stones = Line up with your lit marks, and keep another line open too.
theme-many_lines-move = { $cell } lies on more than one open line, so it can grow into a fork.
theme-spoil_line = They have started a line. Get in its way while it is easy.
theme-spoil_line-stones = Their lit marks could still grow into a line.
theme-spoil_line-move = { $cell } spoils a line that was still open.
theme-no_lines = There is nothing to block right now, and nothing to finish.
theme-no_lines-stones = { theme-no_lines }
theme-no_lines-move = { $cell } is safe.
theme-finish_four = You have a four. One more stone wins!
theme-finish_four-stones = Your four lit stones need just one more.
theme-finish_four-move = { $cell } completes the line and wins.
theme-open_four = You can make four in a row with both ends open. Nobody can block both!
theme-open_four-stones = Turn your lit three into a four with both ends free.
theme-open_four-move = { $cell } makes an open four. Only one end can be blocked.
theme-double_four = One stone can make two fours at once. They can block only one!
theme-double_four-stones = Find the point that makes two fours with your lit stones.
theme-double_four-move = { $cell } makes two fours at once. Only one can be blocked.
theme-four_three = One stone can make a four and an open three. While they block the four, your three grows.
theme-four_three-stones = Find the point where your two lit lines cross.
theme-four_three-move = { $cell } makes a four and an open three. After the four is blocked, the three wins.
theme-double_three = One stone can make two open threes. They can stop only one!
theme-double_three-stones = Find the point where your two lit lines cross.
theme-double_three-move = { $cell } makes two open threes. Only one can be stopped.
theme-by_fours = You can win by making one four after another. They must block each time.
theme-by_fours-stones = Make your first four with the lit stones. Which way helps the next one?
theme-by_fours-move = { $cell } starts a run of fours that ends in a win.
theme-by_threats = You can win if you keep them busy with open threes and fours.
theme-by_threats-stones =
    { $makes ->
        [four] Start by making a four with the lit stones.
        [four_three] Start by making a four and a three with the lit stones.
        [double_three] Start by making two open threes with the lit stones.
       *[three] Start by making an open three with the lit stones.
    } Pick the point that also builds another line.
theme-by_threats-move =
    { $makes ->
        [four] { $cell } makes a four.
        [four_three] { $cell } makes a four and a three.
        [double_three] { $cell } makes two open threes.
       *[three] { $cell } makes an open three.
    } Whatever the reply, another threat follows, until one wins.
theme-quiet_win = You can win, but not by attacking at once. First get ready.
theme-quiet_win-stones = The first move belongs with the lit stones.
theme-quiet_win-move = { $cell } gets ready for more threats than can be stopped.
theme-block_and_win = They have an open three. Block it in the right place, and your own attack wins!
theme-block_and_win-stones = Block their lit three with a stone that also joins your own lines.
theme-block_and_win-move = { $cell } blocks the three, and starts an attack that wins against any defence.
theme-block_four = Careful! They have a four, and need just one more stone.
theme-block_four-stones = Their four lit stones are nearly a line. Where is the gap?
theme-block_four-move = { $cell } blocks the four.
theme-stop_open_three = Careful! They have three in a row with both ends open. Block it before it grows.
theme-stop_open_three-stones = Their lit three can become an open four. Block right beside it.
theme-stop_open_three-move = { $cell } blocks the open three before it becomes an open four.
theme-stop_broken_three = Careful! They have a three with a gap in it. It is as strong as an open three.
theme-stop_broken_three-stones = If they fill the gap in their lit stones, they have an open four.
theme-stop_broken_three-move = { $cell } blocks the broken three before it becomes an open four.
theme-which_end = You must block their three, but not every block is enough.
theme-which_end-stones = Block the lit three where your stone also gets in the way of their other stones.
theme-which_end-move = { $cell } blocks the three in the right place, so the attack runs out.
theme-counter_four = Blocking is not enough here. First make a four of your own, which they must answer.
theme-counter_four-stones = Their lit stones are the danger. Find a four that puts one of your stones in their way.
theme-counter_four-move = { $cell } makes a four that must be answered. That gains the extra stone that the defence needs.
theme-stop_double_four = Careful! Next turn they could make two fours at once.
theme-stop_double_four-stones = Their lit stones can make two fours with one move. Spoil one of them.
theme-stop_double_four-move = { $cell } stops the double four.
theme-stop_four_three = Careful! Next turn they could make a four and an open three at once.
theme-stop_four_three-stones = Their two lit lines cross at one point. Take it, or spoil one of the lines.
theme-stop_four_three-move = { $cell } stops the four-three.
theme-stop_double_three = Careful! Next turn they could make two open threes at once.
theme-stop_double_three-stones = Their two lit lines cross at one point. Take it, or spoil one of the lines.
theme-stop_double_three-move = { $cell } stops the double three.
theme-stop_fours = Careful! They are ready to win with one four after another.
theme-stop_fours-stones = Their first four would use the lit stones. Follow it in your head, and break the run.
theme-stop_fours-move = { $cell } breaks the run of fours.
theme-stop_threats = Careful! They are ready to attack with threes and fours until they win.
theme-stop_threats-stones = Their attack needs the line of the lit stones. Block it now.
theme-stop_threats-move = { $cell } blocks a line of the attack before it starts.
theme-hit_back = Careful! They are getting an attack ready. Build lines of your own, so that you can hit back.
theme-hit_back-stones = Line up with your lit stones, close to theirs.
theme-hit_back-move = { $cell } builds lines to hit back with, which slows the attack down.
theme-make_four = Make a four. They must block it, and then it is your turn again.
theme-make_four-stones = Your lit stones can make a four.
theme-make_four-move = { $cell } makes a four that must be blocked, and so gains a stone for free.
theme-make_three = You can make a three with room at both ends. They will have to answer it.
theme-make_three-stones = Your lit stones can grow into a three.
theme-make_three-move = { $cell } attacks first, with a three that must be answered.
theme-prepare = You can get a win ready with a quiet move. They must notice it in time.
theme-prepare-stones = Add a stone that works together with your lit stones.
theme-prepare-move =
    { $cell } gets ready for { $idea ->
        [double_four] a double four
        [four_three] a four-three
        [double_three] a double three
        [by_fours] a win by fours
        [force_forbidden] a win by a forbidden point
       *[other] a win by threats
    }, which must be stopped at once.
theme-make_two = Line up two stones with room at both ends. Open threes grow from those.
theme-make_two-stones = Line up with a lit stone, where nothing is in the way.
theme-make_two-move = { $cell } makes an open two, ready to become an open three.
theme-spoil_three = They have a three that could make a four whenever they like. Take that away.
theme-spoil_three-stones = Their lit stones could make a four.
theme-spoil_three-move = { $cell } takes away a four that could have started an attack.
theme-spoil_two = They have two stones in a line with room to grow. Get in their way early.
theme-spoil_two-stones = Their lit stones could become an open three.
theme-spoil_two-move = { $cell } gets in the way of an open two before it becomes an open three.
theme-centre = Start in the middle, where lines have room to grow every way.
theme-centre-stones = { theme-centre }
theme-centre-move = { $cell } has room for lines in every direction.
theme-stay_close = Stay close to the other stones. A stone far away neither attacks nor defends.
theme-stay_close-stones = Play near the lit stones.
theme-stay_close-move = { $cell } stays close, where it can both attack and defend.
theme-force_forbidden = You can win with a four that Black may not block, because the block is a forbidden point.
theme-force_forbidden-stones = Start with the lit stones. Aim at a point that is forbidden to Black, or soon will be.
theme-force_forbidden-move =
    { $makes ->
        [forced_foul] { $cell } makes a four whose only block is forbidden to Black.
       *[other] { $cell } starts an attack that ends with a four which Black may not block.
    }
theme-stop_forced_foul = Careful! They are ready to make a four that you may not block, because the block is a forbidden point.
theme-stop_forced_foul-stones = Their attack starts from the lit stones. Stop it, or make the forbidden point safe to play.
theme-stop_forced_foul-move = { $cell } stops White from forcing a forbidden point.
theme-block_forbidden = They have a four, and the only block is a forbidden point.
theme-block_forbidden-stones = Your lit stones make that point forbidden. Next time, watch for white lines that aim at such a point.
theme-block_forbidden-move = Black may not block the four, so { $cell } is as good as any other move.
inarow-hint-lost = Even so, { $other } can force a win, and I see no move that stops it.

## A forced win, played out

playout-win =
    { $shape ->
        [black] Show Black’s win
        [white] Show White’s win
        [square] Show Squares’ win
       *[circle] Show Circles’ win
    }
playout-threat = Show the threat
playout-if-ignored = This is what happens if nothing is done about it.
ply-line = { $side }: { $cell } completes the line and wins.
ply-fork = { $side }: { $cell } makes a fork, with two ways to win.
ply-open_four = { $side }: { $cell } makes an open four, which can win at either end.
ply-double_four = { $side }: { $cell } makes two fours at once.
ply-forced_foul = { $side }: { $cell } makes a four, and the only block is a forbidden point.
ply-four_three = { $side }: { $cell } makes a four and an open three at once.
ply-threat = { $side }: { $cell } makes a line that needs just one more.
ply-four = { $side }: { $cell } makes a four, which must be blocked.
ply-double_three = { $side }: { $cell } makes two open threes at once.
ply-three = { $side }: { $cell } makes an open three, which must be answered.
ply-block = { $side }: { $cell } blocks.
ply-quiet = { $side }: { $cell } gets the next threats ready.
ply-too_late = { $side }: { $cell } blocks one way to win, but there is another.
ply-barred = { $side } may not block, and plays { $cell } instead.
ply-delay = { $side }: { $cell } must be blocked, but it only puts off the end.
ply-resist = { $side }: { $cell } is one try. Every other loses too.

## Threats

threats = Threats
overlay-threats = A dashed shape is where that side threatens to play. One with “!” wins at once.
overlay-values = Each free cell shows how the game ends if you play there and nobody slips.
value-win = win
value-draw = draw
value-loss = loss

## Review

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
moment-missed_block = { $mover } missed a block
moment-quicker_loss = { $mover } could have held out longer
moment-losing_move = { $mover } slipped
moment-forbidden = { $mover } played a forbidden point
moment-instead = { $played } was played instead.
moment-now-lost = { $played } was played instead, and now { $other } can force a win.
moment-too-late = It is late, though: I see no move that saves the game.
lapse-block = { $played } leaves the lit line open, and { $other } can finish it.
lapse-stop_fork =
    { $later ->
        [true] { $played } lets { $other } force a fork, starting on { $first }.
       *[false] { $played } lets { $other } make a fork on { $first }, with the lit marks.
    }
lapse-four = { $played } leaves the lit four open, and { $other } can win at { $first }.
lapse-open_three = { $played } leaves the lit three open, and { $other } can make an open four.
lapse-broken_three = { $played } leaves the lit broken three, and { $other } can make an open four at { $first }.
lapse-which_end = { $played } blocks the lit three in the wrong place: { $other } can still force a win, starting at { $first }.
lapse-counter_four = { $played } blocks, but no block is enough: { $other } can still force a win, starting at { $first }.
lapse-double_four = { $played } lets { $other } make two fours at { $first }, with the lit stones.
lapse-four_three = { $played } lets { $other } make a four-three at { $first }, with the lit stones.
lapse-double_three = { $played } lets { $other } make two open threes at { $first }, with the lit stones.
lapse-by_fours = { $played } lets { $other } win with one four after another, starting at { $first }.
lapse-by_threats = { $played } lets { $other } win with a run of threes and fours, starting at { $first }.
lapse-forbidden = { $played } lets { $other } win by forcing a forbidden point, starting at { $first }.
lapse-hasty_four = { $played } attacks, but the forced block on { $first } helps { $other }, who can then force a win.
lapse-unproven =
    { $idea ->
        [which_end] { $played } blocks the lit three in the weaker place, and { $other } can take the lead.
       *[other] { $played } lets { $other } take the lead.
    }
moment-better = There was a better way.
no-moments = No single move decided this game.
