## Any lesson of 2048

wrong-off_corner = That pulls your biggest tile out of its corner. A small tile could take its place.
wrong-down = Down pulls your big tiles off the top wall. Small tiles can then slip in behind them.
wrong-no_down = In this game, Down is only for when nothing else moves. Try left, up or right.

## How the tiles move

chapter-twenty48-1 = How the tiles move

idea-slide = Slide the tiles
lesson-slide = Tiles slide until they meet a wall or another tile.
lesson-slide-1 = This is a tile. Watch it slide left, all the way to the wall.
lesson-slide-2 = Now you slide it right. Press the → key, or the green arrow.
lesson-slide-2-done = You did it! It slid until it met the wall.
wrong-slide-2-left = It slid to another wall. Press the arrow that points right: →
lesson-slide-3 = Slide the 4 to the wall at the top.
lesson-slide-3-done = Up it goes!
wrong-slide-3-left = That went sideways. The top wall needs the arrow that points up: ↑
wrong-slide-3-down = That is the bottom wall. Try the opposite arrow.
lesson-slide-4 = All the tiles slide at once. The 2 bumps into the 4 and stops.
lesson-slide-5 = Push all the tiles to the left.
lesson-slide-5-done = One slide moved all four. The 4 stopped behind the 8.
wrong-slide-5-right = They all went right. Left is the other way: ←
wrong-slide-5-up = Up and down do not move a tile sideways. Press the arrow that points left: ←
lesson-slide-6 = Take the 8 to a corner in two slides. First go up, then left.
lesson-slide-6-done = Two walls meet here, so this is a corner. Remember it for later!
wrong-slide-6-left = The first slide is up. Then comes left.
wrong-slide-6-right-1 = Good, you went up. Now slide left.

idea-join = Join two tiles
lesson-join = Two equal tiles join into one, twice as big.
lesson-join-1 = When two equal tiles bump, they join. 2 and 2 make 4.
lesson-join-2 = One 4 is above the other. Slide up to join them.
lesson-join-2-done = 4 and 4 make 8! Both up and down join them.
wrong-join-2-left = They slid side by side and never bumped. Push one towards the other.
lesson-join-3 = A 2 and a 4 are not equal. They bump, but they do not join.
lesson-join-4 = Find two equal tiles, and join them.
lesson-join-4-done = 8 and 8 make 16!
wrong-join-4-up = The 8s bumped only into other numbers. They are in one row, so slide sideways.
lesson-join-5 = There are three 4s. Join two of them.
lesson-join-5-done = Nothing stood between those two.
wrong-join-5-right = The 2 stands between these 4s, so they cannot meet. Look for one 4 above another.
lesson-join-6 = One slide can join two pairs at once. Find it!
lesson-join-6-done = You made a 4 and a 16 with one slide.
wrong-join-6-left = No row has two equal tiles. The 2s and the 8s stand one above the other.

idea-grow = Grow a big tile
lesson-grow = Keep joining, and small tiles grow into big ones.
lesson-grow-1 = In a real game, a new small tile appears after every slide. Here comes a 2.
lesson-grow-2 = Make an 8. Join the 2s first, and then the 4s.
lesson-grow-2-done = Two joins, and there is your 8!
lesson-grow-3 = A tile joins only once in a slide. So I need two slides to make this 16.
lesson-grow-4 = Make a 16. Slide as often as you like.
lesson-grow-5 = Make a 16 again. This time, bring the tiles together first.
lesson-grow-6 = Now make a 32. Use the new tiles too!
lesson-grow-6-done = A 32! Joining tiles like this is the whole game.

idea-win_or_lose = Win and lose
lesson-win_or_lose = Make 2048 before the board fills up.
lesson-win_or_lose-1 = I slide, and a new 2 fills the last cell. No equal tiles touch, so the game is over.
lesson-win_or_lose-2 = This board is full too, but two 4s are neighbours. Join them to free a cell.
lesson-win_or_lose-2-done = A free cell, so the game goes on!
lesson-win_or_lose-3 = Only two tiles here can join, so find them. If a slide moves nothing, try another.
lesson-win_or_lose-3-done = You found the two 8s.
lesson-win_or_lose-4 = Only one cell is free. Join two tiles to get more room.
lesson-win_or_lose-4-done = Every join frees a cell.
wrong-win_or_lose-4-left = That joined nothing, and a new tile filled the last cell. The two 4s at the left are your last chance.
lesson-win_or_lose-5 = Tiles keep doubling: 64, 128, 256, 512. Two 512s make 1024.
lesson-win_or_lose-6 = Make the 2048 tile, and you win!
lesson-win_or_lose-6-done = 2048! The next lessons show how to get there from the start.
wrong-win_or_lose-6-right = One 1024 is above the other. Slide up or down to join them.

## A home for the big tile

chapter-twenty48-2 = A home for the big tile

lesson-corner = Keep your biggest tile in one corner.
lesson-corner-1 = In a corner, your biggest tile is out of the way. I slide up and left, and the 256 never moves.
lesson-corner-2 = Join the two 4s. Slide towards the corner, so that the 256 stays.
lesson-corner-2-done = The 4s joined, and the 256 is still at home.
lesson-corner-3 = See what happens if I slide away from the corner. The 256 leaves, and a little 2 takes its place!
lesson-corner-4 = Join some tiles, and keep the 256 in its corner.
lesson-corner-4-done = Two joins, and the 256 did not move.
lesson-corner-5 = Any corner will do, if you stick to it. Join the 64s without moving the 256.
lesson-corner-5-done = The new 128 sits right beside the 256.
lesson-corner-6 = Now play on until you make a 64. Keep your biggest tile in the top left corner all the way.
lesson-corner-6-done = A 64! Play every game this way, from the first big tile on.

lesson-three_directions = Never slide away from the wall where your big tiles are.
lesson-three_directions-1 = My big tiles live along the top wall. If I slide down, they fall off it and a 2 gets in.
lesson-three_directions-2 = So use only left, up and right. Both up and down join these 2s, so choose up.
lesson-three_directions-2-done = The same join, and the big tiles stay on their wall.
wrong-three_directions-2-right = Right is one of your three, but here it joins nothing. It also shuts the 8 in behind a 32.
lesson-three_directions-3 = Left and up move nothing here. What now?
lesson-three_directions-3-done = Right is your third direction. The top row did not move.
lesson-three_directions-4 = Nothing can join yet. Find the slide that leaves the big tiles where they are.
lesson-three_directions-4-done = A small move, and nothing is spoilt.
lesson-three_directions-5 = This player keeps the big tiles on the left wall. Which slide is safe for them?
lesson-three_directions-5-done = With the big tiles on the left, it is Right that you leave out.
wrong-three_directions-5-right = Right pulls the 64 and the 16 off their wall. Here, that is the direction to leave out.
lesson-three_directions-6 = Make a 128 with only left, up and right. Keep the corner too.
lesson-three_directions-6-done = A 128! Save Down for when nothing else moves.

lesson-locked_row = Fill the big tile’s row before you slide away from the corner.
lesson-locked_row-1 = A full row of different tiles is locked. I fill the gap, and then even Right cannot move the 256.
wrong-open_row = The top row has a gap, so the whole row slides. Your biggest tile has left its corner.
lesson-locked_row-2 = The top row has a gap. Slide a tile into it, to lock the row.
lesson-locked_row-2-done = Locked! Now left and right are both safe.
wrong-locked_row-2-left = That joins two 4s, but the gap is still there. The 4 below the gap could have filled it.
lesson-locked_row-3 = The two 2s could join. Is something else more urgent?
lesson-locked_row-3-done = Even a little 2 can lock the row.
wrong-locked_row-3-left = The 2s joined, but the top row is still open. Fill its gap first.
lesson-locked_row-4 = Careful: this row is full, but the two 32s can join. So it is not locked, and Right moves the 128.
lesson-locked_row-5 = Is the top row locked? Choose your slide.
lesson-locked_row-5-done = It was not locked, so you joined towards the corner.
wrong-locked_row-5-right = The two 128s joined, so the row slid. Now the corner is empty.
lesson-locked_row-6 = And is this one locked? Bring the two 8s together.
lesson-locked_row-6-done = It is locked, so Right was safe. Next, Up will join the 8s.

## Building big tiles

chapter-twenty48-3 = Building big tiles

lesson-chain = Keep your tiles in order, from the biggest down.
lesson-chain-1 = Tiles in order, from big to small, make a chain. At the end of the row it turns back, like a snake.
lesson-chain-2 = The chain turns under the 32, so the second row starts at the right. Slide that way.
lesson-chain-2-done = 8, 4 and 2 carry the chain on.
wrong-chain-2-left = That pulls the 8 away from the 32. The chain now stops at the end of the top row.
lesson-chain-3 = Make the chain longer.
lesson-chain-3-done = 256, 128, 16, 8: all in order.
wrong-chain-3-left = Two 2s joined, but the 16 and the 8 are still outside the chain. There is room for them in the top row.
lesson-chain-4 = Join two 4s. Which way keeps the chain whole?
lesson-chain-4-done = 32, 16, 8, 4: the snake has grown.
wrong-chain-4-left = The 16 has slid away from the 32. The chain breaks at its turn.
lesson-chain-5 = One slide can grow this chain and make it longer too.
lesson-chain-5-done = 512, 64, 32, 8, and the row is locked as well.
wrong-chain-5-left = That adds nothing to the chain. The two 16s are ready to join it as a 32.
lesson-chain-6 = The chain ends at the 16. Give it its next tile.
lesson-chain-6-done = The 8 is under the 16, where it can grow into its twin.
wrong-chain-6-up = You made an 8, but far from the 16. The chain goes on under the 16.

idea-roll_up = Roll up the chain
lesson-roll_up = Match the smallest tile of a chain, and it all rolls up.
lesson-roll_up-1 = This is what a chain is for. One more 8, and it rolls up all the way to 128!
lesson-roll_up-2 = Make a 64. Start at the small end, with the two 4s.
lesson-roll_up-2-done = Each join made the twin for the next.
lesson-roll_up-3 = Make a 256. First you need a second 16, under the first.
lesson-roll_up-4 = This chain turns into the second row. Roll it up to 512.
lesson-roll_up-5 = Here is the end of a winning game. Make 2048!
lesson-roll_up-5-done = 2048! Good games end just like this.

lesson-line_up = Use this slide to get the next join ready.
lesson-line_up-1 = The two 64s cannot join yet. One slide lines them up, and the next joins them.
lesson-line_up-2 = The top row is locked, so only the tiles below it move. Put the lower 16 under the other.
lesson-line_up-2-done = They are lined up, so Up will join them.
wrong-line_up-2-up = That joins only two 2s. The 16s matter more, and they are still apart.
lesson-line_up-3 = Line up the two 128s. Picture where the lower one will stop.
lesson-line_up-3-done = The 2 stopped it in just the right place.
wrong-line_up-3-left = The lower 128 did not move. It has to go one cell to the right.
lesson-line_up-4 = Find the biggest pair, and line it up.
lesson-line_up-4-done = The 32s are ready to join.
wrong-line_up-4-left = The two 32s are still corner to corner. Tiles join only in a straight line.
lesson-line_up-5 = You could join small tiles now. Can you get something bigger ready?
lesson-line_up-5-done = The 32s will make a 64, right beside the other 64.
wrong-line_up-5-up = The small tiles joined, but the 32s are still apart. Lining those up is worth more.
wrong-line_up-5-left = Only a 2 moved. The lower 32 needs to go the other way.
lesson-line_up-6 = A pair can line up in the lower rows too. Get two 16s ready.
lesson-line_up-6-done = One 16 is above the other, and so are two 2s.
wrong-line_up-6-up = Now a 4 stands between the two 16s. It will be hard to get out.

lesson-wait_to_merge = A pair can wait while you line up another.
lesson-wait_to_merge-1 = I could join the 4s now, but they can wait. First I line up the 2s, and then one slide joins both pairs.
lesson-wait_to_merge-2 = The 4s at the wall will stay together. Line up the 2s first.
lesson-wait_to_merge-2-done = Now Up will join two pairs at once.
wrong-wait_to_merge-2-up = The 4s joined, but the 2s are still apart. The 4s could have waited.
wrong-wait_to_merge-2-right = That shuts a 2 in between two 4s. Sliding left puts its twin under it.
lesson-wait_to_merge-3 = The 2s can join now. Can you get more pairs ready first?
lesson-wait_to_merge-3-done = The 8s, the 4s and the 2s are all ready for Up.
wrong-wait_to_merge-3-up = That was just one join. Wait a move, and the 8s and the 4s line up too.
lesson-wait_to_merge-4 = Where a join happens matters too. I wait a move, so that my new 32 lands under the other 32.
lesson-wait_to_merge-5 = The 2s will make a 4. Where would that 4 be most useful?
lesson-wait_to_merge-5-done = They will join under the other 4. The 8s are lined up as well.
wrong-wait_to_merge-5-up = The new 4 is far from the other 4. Move the pair first, and join it afterwards.
lesson-wait_to_merge-6 = Two pairs are ready. Can you make it three?
lesson-wait_to_merge-6-done = Three pairs, and one slide up joins them all.
wrong-wait_to_merge-6-up = Two pairs joined, but two more 2s were left apart. One slide would have lined them up.
wrong-wait_to_merge-6-right = That splits up the two 8s. Wait with a slide that keeps your pairs together.

## Getting out of trouble

chapter-twenty48-4 = Getting out of trouble

lesson-room = On a crowded board, free cells come first.
lesson-room-1 = With only one free cell, the next tile could end the game. So I take the slide that joins the most.
lesson-room-2 = One cell is left. Join both pairs, and you can breathe again.
lesson-room-2-done = Each join freed a cell.
wrong-room-2-right = That splits both pairs. One new 2, and the game is over.
lesson-room-3 = The 2s can join either way. Which way leaves you another pair?
lesson-room-3-done = The new 4 is under another 4, so you can go on.
wrong-room-3-right = No pair is left. A new 2 fills the last cell, and the game is over.
lesson-room-4 = The new tile will land in the cell that you free. Where can it find a twin?
lesson-room-4-done = A 2 and a 4 touch that cell, so either new tile can join.
wrong-room-4-left = A new 2 has no twin here, so the game is over. Free the cell at the other end.
lesson-room-5 = Count the pairs that each slide leaves for the next. Which makes the most room?
lesson-room-5-done = Two pairs are lined up, so the next slide frees two cells.
wrong-room-5-up = That frees one cell, but leaves no pair at all. Another slide gets two pairs ready.
lesson-room-6 = Crowded again! Look one slide ahead.
lesson-room-6-done = The 32s and the 4s are both ready to join.
wrong-room-6-up = The 4s joined, but no pair is left. You could have lined up the 32s and two 4s.

lesson-trapped_tile = Do not let bigger tiles wall in a small one.
lesson-trapped_tile-1 = This 2 has only bigger neighbours, so it is trapped. I bring it a twin, and it can grow.
lesson-trapped_tile-2 = The 2 in the top row is trapped. Slide another 2 under it.
lesson-trapped_tile-2-done = Now it has a twin, and Up will free it.
wrong-trapped_tile-2-up = You used up the 2 that could have freed it. It is still trapped.
lesson-trapped_tile-3 = A 2 is stuck among the 8s. Bring it a twin.
lesson-trapped_tile-3-done = The two 2s touch, so they can join.
wrong-trapped_tile-3-up = The 2 still has only bigger neighbours. Look at the row below it.
wrong-trapped_tile-3-right = Now a 16 is under the 2, and it is still trapped. Join the 8s the other way.
lesson-trapped_tile-4 = The 16 is trapped, with a 64 under it. Open a way to it.
lesson-trapped_tile-4-done = The 64 has moved off, so small tiles can reach the 16.
wrong-trapped_tile-4-up = Two pairs joined, but the 64 still shuts the 16 in. Move the 64 away first.
lesson-trapped_tile-5 = It is best not to trap a tile at all. Keep a way open to the 2.
lesson-trapped_tile-5-done = The cell under the 2 is still free for its twin.
wrong-trapped_tile-5-up = That 4 has shut the last door. Now the 2 is trapped.
lesson-trapped_tile-6 = Find the trapped tile, and help it.
lesson-trapped_tile-6-done = The 2 has its twin, and the 16s can still join.
wrong-trapped_tile-6-up = The 16s joined, but the 2 beside the 32 is still trapped. Its twin has turned into a 4.
wrong-trapped_tile-6-left = The 2 beside the 32 is still trapped. Its twin is in the row below.

lesson-forced_move = Before you slide, make sure a safe slide will be left.
lesson-forced_move-1 = I join the 4s, and a new 2 fills the row. Now left, right and up all move nothing.
lesson-forced_move-2 = So I am forced to slide down, and my corner is lost. The trouble began one slide earlier.
lesson-forced_move-3 = A new tile may fill this row again. Slide so that a pair is left in it.
lesson-forced_move-3-done = The row is full again, but you have pairs to join.
wrong-forced_move-3-left = If a 2 lands in the gap, nothing can join. Then Down is your only move.
lesson-forced_move-4 = Up joins two pairs. But what would be left afterwards?
lesson-forced_move-4-done = A spare tile below the full rows keeps your safe slides.
wrong-forced_move-4-up = That leaves one gap, and a new 2 can fill it. Then Down is your only move.
lesson-forced_move-5 = Three full rows can be just as stuck. Leave the gap where a new tile will find a twin.
lesson-forced_move-5-done = A new 2 or a new 4 has a twin there.
wrong-forced_move-5-left = A new 2 in that gap has no twin. Then Down is your only move.
lesson-forced_move-6 = The two 32s are tempting. Is it safe to join them now?
lesson-forced_move-6-done = Well spotted! You keep a safe slide, wherever the new tile lands.
wrong-forced_move-6-up = If a 4 lands in the gap, the two rows are stuck. Then Down is your only move.
lesson-forced_move-7 = You can be forced to go right, too. Keep a slide that leaves the 256 at home.
lesson-forced_move-7-done = The 64s are still a pair, so Left is there when you need it.
wrong-forced_move-7-left = If a 2 lands beside the 8, left and up are both stuck. Right or Down then spoils your top row.

lesson-corner_back = If your biggest tile slips out, bring it to a corner first.
lesson-corner_back-1 = The 256 has slipped out, but its corner is still empty. I take it back at once.
lesson-corner_back-2 = The 8s and the 2s could join, but the corner comes first. Take the 256 home.
lesson-corner_back-2-done = Home again, before anything could get in.
wrong-corner_back-2-up = A 2 has slid into the corner. Now the 256 is shut out.
lesson-corner_back-3 = This corner is taken, but the way to the other is clear. So I move house!
lesson-corner_back-4 = Get the 256 into a corner.
lesson-corner_back-4-done = A new corner, and the 128 and the 64 are close by.
wrong-corner_back-4-up = That 2 now blocks the way to the free corner.
wrong-corner_back-4-down = The 256 is still in no corner. Look along the top row.
lesson-corner_back-5 = If both corners are taken, grow the tile that is in one. When it matches your biggest, join them there.
lesson-corner_back-6 = A 128 is in the corner. Get ready to grow it.
lesson-corner_back-6-done = Next, Up makes a 256 in the corner.
wrong-corner_back-6-up = You made a 256, but not in a corner. The lower 128 could have joined the one that is there.
wrong-corner_back-6-right = That does nothing for the corner. Bring the lower 128 under it.
lesson-corner_back-7 = What is most urgent here?
lesson-corner_back-7-done = The corner first. The other joins can come later.
wrong-corner_back-7-up = The 16s joined, but a new tile can land in the corner. Then the 512 is shut out.

idea-all_habits = All together
lesson-all_habits = Corner first, then a safe next slide, then the chain.
lesson-all_habits-1 = Watch the habits work together. I lock the row, join below it, and feed the end of the chain.
lesson-all_habits-2 = The corner is safe, so ask what the next tile could do. Join the 2s so that a pair is left.
lesson-all_habits-2-done = The two 4s give you a safe next slide.
wrong-all_habits-2-left = A new 2 in that gap leaves no pair. Then Down is your only move.
lesson-all_habits-3 = Which habit does this board need?
lesson-all_habits-3-done = Winning the corner back comes before any join.
wrong-all_habits-3-up = A 2 has taken the corner, and the 256 is shut out.
lesson-all_habits-4 = And this one?
lesson-all_habits-4-done = The row was locked, so you could line up the 32s.
wrong-all_habits-4-up = Nothing joined, and the two 32s are still apart. The top row is locked, so use your third direction.
lesson-all_habits-5 = One more.
lesson-all_habits-5-done = You locked the row.
wrong-all_habits-5-left = That lines up two 2s, but the top row is still open. Lock it while you can.
lesson-all_habits-6 = Now play a real stretch, and make a 256. Take your time over each slide.
lesson-all_habits-6-done = A 256! The same habits take you to 2048.

## The check

lesson-check-twenty48-1 = Make an 8 with one slide.
wrong-check-twenty48-1-up = The two 4s are in one row, so they join sideways.
lesson-check-twenty48-2 = Make a 16 with one slide.
wrong-check-twenty48-2-left = The 4 stands between those two 8s. The other pair is one above the other.
lesson-check-twenty48-3 = Join the two 8s the better way.
lesson-check-twenty48-4 = Find the best slide.
wrong-check-twenty48-4-left = The 8s joined, but the top row is still open. Up would have locked it.
lesson-check-twenty48-5 = Which slide keeps the tiles in order?
wrong-check-twenty48-5-left = That pulls the 8 away from the 32, and breaks the chain.
lesson-check-twenty48-6 = Get the biggest join ready.
wrong-check-twenty48-6-up = That joins only two 2s. Left would have lined up two 16s.
lesson-check-twenty48-7 = Find the slide that is safe wherever the new tile lands.
wrong-check-twenty48-7-up = A new 2 can fill that row. Then Down is your only move.
lesson-check-twenty48-8 = Find the best slide.
wrong-check-twenty48-8-up = A 2 has taken the corner. Left would have brought the 512 home.
