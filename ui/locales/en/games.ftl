## Playing

board = Board
paused = Paused
paused-text = The clock has stopped and the cards are hidden.
resume = Carry on
play-again = Play again
restart = Restart
study-subtitle = Not for the high scores
moves-left = Moves left
in-progress = In progress

## Reviewing

reviewing = The coach is going through the game…
move-number = Move { $number }
first-move = First move
previous-move = Previous move
next-move = Next move
last-move = Last position
previous-moment = Earlier moment
next-moment = Next moment
review-last-position = The last position
review-summary =
    { $count ->
        [0] I found nothing to fault. Well played!
        [one] One moment mattered most. It is the dot on the graph.
       *[other] { $count } moments mattered most. They are the dots on the graph.
    }

## Copying

copy = Copy
copied = Copied.
copy-by-hand = Press { $keys } to copy.
