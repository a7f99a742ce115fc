## Any lesson in a row

wrong-they_win = The other side finishes a line first. Look at their pieces before you move.
wrong-they_force = After that, they win whatever you do. Watch how, and try to get in the way.
wrong-blocked = That is a threat, but they can block it here. Look for a stronger move.
wrong-no_threat = That threatens nothing, so they get a free move. Make them answer you.
wrong-no_line = That does not finish a line. Look for the one that needs only one more.
wrong-no_four = That is not one short of five. Stay on the line of your three stones.
wrong-no_three = That is not an open three. Stay on the line of your two stones, close to them.
wrong-loose = That stone is too far away to help. Stay close to the others.
wrong-weak = That is close, but it leaves them the better game. Make a free pair, or spoil one of theirs.
wrong-race = You are close, but it is their turn. They finish first.
wrong-gap = That four has a gap, and White fills it. Keep all four together.
wrong-far = That is too far away. White still has room for an open four.
wrong-one_four = That is only one four, and White blocks it. Look for a point on two of your lines.
wrong-one_three = That is only one three, and White blocks it. Look for a point on two of your lines.
wrong-end = White grows the three at the other end, where it makes a second threat.
wrong-other_four = White’s block takes the point that you needed. Make the four there yourself.

## Tic-tac-toe

chapter-inarow-1 = Tic-tac-toe

lesson-win = Put three of your squares in a line.
lesson-win-1 = We take turns, and you are the purple squares. The first to get three in a line wins.
lesson-win-2 = Your two squares need one more. Press the green ring.
lesson-win-2-done = Three in a line! Lines can go down as well as across.
lesson-win-3 = A slanting line wins too.
lesson-win-4 = Find the cell that makes three.
wrong-win-4 = That is a corner, but not on the slant of your two squares. Follow them to the end.
lesson-win-5 = The last square can go in the middle of a line.
wrong-win-5 = That stops the circles, but you could have won. Look at the gap between your squares.
lesson-win-6 = Win with one move.

lesson-block = Stop two circles before they become three.
lesson-block-1 = Two circles are in a line, and I do not notice. They take the last cell and win.
lesson-block-2 = This time I take that cell first. That is a block.
lesson-block-3 = The circles need one more. Block them!
wrong-block-3 = You made two in a line, but it is their turn. They finish first.
lesson-block-4 = Where would the circles win? Go there first.
lesson-block-5 = Circles with a gap are just as dangerous.
lesson-block-6 = Both sides have two in a line. What is best?
lesson-block-6-done = Yes! Win if you can, and block if you cannot.
wrong-block-6 = There was no need to block. It is your turn, and you can win at once.

lesson-fork = Make two threats with one move.
lesson-fork-1 = Two in a line with the third cell free is a threat. I make two at once, a fork, and the circles can block only one.
lesson-fork-2 = Take the green ring to make two threats. Then finish the one that is left open.
wrong-fork-2 = That makes only one threat, and one is easy to block.
lesson-fork-3 = Find the cell that is in line with both of your squares.
wrong-fork-3 = The middle looks good, but circles block both of those lines.
lesson-fork-4 = Sometimes a block is a fork too.
lesson-fork-5 = Make two threats, then win.
wrong-fork-5 = That is only one threat, and the circles block it.

lesson-stop_fork = See their double threat coming.
lesson-stop_fork-1 = Here a corner is a trap. Their block makes two threats, and I lose.
lesson-stop_fork-2 = A side cell is safe, because they must block me. If the board fills with no line, it is a draw.
lesson-stop_fork-3 = The same trap, turned round. Make a threat from a side.
wrong-stop_fork-3 = They must block in the last corner, and that gives them two threats.
lesson-stop_fork-4 = Which cell would give the circles two threats? Do not let them have it.
wrong-stop_fork-4 = The corner between the circles is still free. From there they have two lines.
lesson-stop_fork-5 = Stop the fork before it comes.
wrong-stop_fork-5 = Your threat sends them to a corner, where their block makes two threats.
lesson-stop_fork-6 = The circles began in a corner. Only one cell is safe.
lesson-stop_fork-6-done = Yes, the middle! It lies on four lines, more than any other cell.

## Fives, fours and threes

chapter-inarow-2 = Fives, fours and threes

idea-five = Five in a row
lesson-five = A bigger board, and a longer line.
lesson-five-1 = Stones go where the lines cross, and you are Black. Five or more in a line win.
lesson-five-2 = You have four. Put the fifth on the green ring.
lesson-five-3 = Slanting lines count too. Make five.
lesson-five-4 = The fifth stone can fill a gap.
lesson-five-5 = Look along every line. One stone wins.

lesson-four = One stone short of five: it must be blocked at once.
lesson-four-1 = A four is one stone short of five. White must block it at once.
lesson-four-2 = Make a four.
lesson-four-2-done = That is a four. White has only one move now.
lesson-four-3 = A four may have a gap in it. Make one.
lesson-four-4 = Now White has a four. Block it.
lesson-four-5 = You have three in a line, but look at White first.

lesson-open_four = A four with both ends free cannot be stopped.
lesson-open_four-1 = A four with both ends free is an open four. White blocks one end, and I win at the other.
lesson-open_four-2 = Make a four with both ends free. Then finish it.
lesson-open_four-3 = A white stone is near one end. Choose the other with care.
wrong-open_four-3 = That end runs into the white stone. Only one end is free, so one block stops it.
lesson-open_four-4 = The edge of the board blocks a line too.
wrong-open_four-4 = That end touches the edge, so only one end is free.
lesson-open_four-5 = You have two lines of three. Only one can become an open four.
wrong-open_four-5 = That line is closed at one end, so White blocks the other.

lesson-open_three = Three with room on both sides: stop it now.
lesson-open_three-1 = Three with both ends free is an open three. I do not block White’s, so it grows and I lose.
lesson-open_three-2 = So block an open three right next to it.
lesson-open_three-2-done = Good. Now it can only become a four that you can block.
lesson-open_three-3 = Find White’s open three, and stop it.
lesson-open_three-4 = Now make an open three of your own.
lesson-open_three-4-done = White must answer that, so you lead the game.
lesson-open_three-5 = You could make a three too. But whose is faster?
wrong-open_three-5 = Your three is one move behind. White makes an open four first.

lesson-broken_three = A three with a gap is just as strong.
lesson-broken_three-1 = Three with a gap is a broken three. Filling the gap makes an open four.
lesson-broken_three-2 = Fill the gap, then make five.
lesson-broken_three-3 = Find your broken three, and win.
lesson-broken_three-4 = Now White has one. Block it in the gap, or at either end.
lesson-broken_three-5 = White is about to win. Can you see how?

## Two threats at once

chapter-inarow-3 = Two threats at once

lesson-double_four = One stone, two fours.
lesson-double_four-1 = Each of my threes is blocked at one end. Where they cross, one stone makes two fours.
lesson-double_four-2 = Play where your two lines cross. Then finish the one that White leaves.
lesson-double_four-3 = Find the point that makes two fours.
lesson-double_four-4 = These lines have gaps. Look for where they meet.
lesson-double_four-5 = Win in two moves.

lesson-four_three = A four that must be blocked, and a three that then wins.
lesson-four_three-1 = One stone makes a four and an open three. White must block the four, so the three goes on to win.
lesson-four_three-2 = Make the four and the three together. Then grow the three into five.
lesson-four_three-3 = Find the four that also makes a three.
lesson-four_three-4 = This four has a gap. Win in three moves.
lesson-four_three-5 = Win in three moves.

lesson-double_three = Two open threes: only one can be blocked.
lesson-double_three-1 = One stone makes two open threes. White stops one, and the other becomes an open four.
lesson-double_three-2 = Play where your two pairs cross. Then use the three that is left.
lesson-double_three-3 = Make two threes with one stone.
lesson-double_three-4 = One of the threes may be a broken one.
lesson-double_three-5 = Now White is ready to make two threes. Get in the way first.

lesson-which_end = Block a three on the side where it would do harm.
lesson-which_end-1 = I block the wrong end. White grows the other way, meets more white stones, and makes two fours.
lesson-which_end-2 = Block at the end where White has more stones waiting.
lesson-which_end-2-done = Good. One stone spoils both lines.
lesson-which_end-3 = Stop the three. Which end has white helpers?
lesson-which_end-4 = Try each end in your head before you choose.
lesson-which_end-5 = Only one end is safe.

## Long attacks

chapter-inarow-4 = Long attacks

lesson-by_fours = Four after four, and White never gets a free move.
lesson-by_fours-1 = Each four leaves White one move, and brings me a new stone. My second four also makes a three, and that wins.
lesson-by_fours-2 = Follow the rings. Watch how each four prepares the next.
lesson-by_fours-3 = Start with a four whose new stone joins another line.
lesson-by_fours-4 = Win in four moves, with a four each time.

lesson-by_threats = Open threes force White too.
lesson-by_threats-1 = I start with an open three, and White must block it. The stone I added helps me make two more.
lesson-by_threats-2 = First one three, then two at once. Follow the rings.
lesson-by_threats-3 = Start with a three whose new stone helps another line.
lesson-by_threats-4 = Win in four moves, with a threat each time.

lesson-counter_four = A four comes before any three.
lesson-counter_four-1 = White has an open three, but I need not block it. My four must be answered first, and it starts a win.
lesson-counter_four-2 = White has an open three. Are you faster?
wrong-counter_four-2 = That is safe, but you had a win. Fours go first.
lesson-counter_four-3 = White has two threes, and I can block only one. So I block it with a four, which wins me a move for the other.
lesson-counter_four-4 = Block one three with a four. Then block the other.
wrong-counter_four-4 = A plain block stops one three, and the other wins. Block with a four.
lesson-counter_four-5 = Stop both threes.

lesson-sound_start = Start in the middle, and keep your stones close.
lesson-sound_start-1 = Begin in the middle, where lines have room in every direction. Then keep your stones close, so that each helps the others.
lesson-sound_start-2 = Make a pair that White has not blocked.
lesson-sound_start-2-done = A free pair can grow into an open three.
lesson-sound_start-3 = Play a stone that is in line with both of yours.
lesson-sound_start-4 = Now you are White. Stay close, and get in the way of Black’s pair.
lesson-sound_start-5 = You are Black again. Find a stone that attacks and defends at once.
wrong-corner = Near a corner there is little room for five. Stay with the other stones.

## Renju

chapter-inarow-5 = Renju

wrong-two_threes = That makes two open threes, which Renju forbids Black. Keep off the red crosses.
wrong-two_fours = That makes two fours, which Renju forbids Black. Keep off the red crosses.
wrong-overline = That makes more than five, which Renju forbids Black. Look for exactly five.
wrong-on_cross = You took the forbidden point yourself, so Black can block. Leave it as the only way to stop your four.

lesson-forbidden = In Renju, Black may not make two threes, two fours, or more than five.
lesson-forbidden-1 = Black starts, so Renju gives Black extra rules to keep it fair. The red cross is forbidden: it would make two open threes.
lesson-forbidden-2 = One four and one three together are allowed. Play the green ring, and go on to five.
lesson-forbidden-2-done = Yes! The four-three is how Black wins in Renju.
lesson-forbidden-3 = Two fours with one stone are forbidden too. Both lit lines would become fours at the cross.
lesson-forbidden-4 = Keep off the cross, and find a four-three. Win in three moves.
lesson-forbidden-5 = Black needs exactly five. This cross would make six in a row, so it is forbidden.
lesson-forbidden-6 = Make exactly five.
lesson-forbidden-6-done = Yes! Exactly five always wins, whatever else that stone makes.

lesson-force_forbidden = As White, make a four that Black may not block.
lesson-force_forbidden-1 = Now I am White, and nothing is forbidden to me. I aim a four at the cross, where Black may not block, and I win there.
lesson-force_forbidden-2 = You are White. Make a four with the cross as its gap, then fill it.
lesson-force_forbidden-2-done = Black saw your four, but was not allowed to stop it.
lesson-force_forbidden-3 = Find the white line that points at a cross. Win in two moves.
lesson-force_forbidden-4 = There is no cross yet, so I make Black block a four. That block makes a cross, and my next four aims at it.
lesson-force_forbidden-5 = Win in three moves. Start with a four whose block gives Black a forbidden point.
wrong-force_forbidden-5 = That block gives you no cross to aim at. Make the four the other way, so that Black must play where you just did.

## The check

lesson-check-inarow-1 = It is your move. Do not lose!
lesson-check-inarow-2 = Win in two moves.
lesson-check-inarow-3 = Stop White.
lesson-check-inarow-4 = Win in two moves.
lesson-check-inarow-5 = Win in three moves.
lesson-check-inarow-6 = Stop White.
lesson-check-inarow-7 = Win in four moves.
lesson-check-inarow-8 = Win in four moves.
lesson-check-inarow-9 = This is Renju, and you are Black. Win in three moves.
lesson-check-inarow-10 = This is Renju, and you are White. Win in two moves.
