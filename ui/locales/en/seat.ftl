## Getting in

seat-welcome = Join your class
room-number = Room number
room-number-tip = It is on the teacher’s screen.
seat-join = Join
seat-pick-name = We are playing “{ $set }”. Which name is yours?
seat-type-name = We are playing “{ $set }”. What is your name?
seat-your-name = Your name
seat-taken = taken
seat-done = finished
seat-offline = Looking for the room… Your answers so far are safe.

## Playing

seat-hello = Hello, { $name }!
seat-not-me = That is not me
set-items-make24 =
    { $count ->
        [one] 1 hand
       *[other] { $count } hands
    }
set-items-inarow =
    { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    }
set-items-twenty48 = One game
seat-time = { $time }
seat-time-each = { $time } each
seat-how-make24 = Touch a card, a sign and another card to join them. You can type your answer too.
seat-how-twenty48 = Swipe, or use the arrows, to join tiles. Everyone gets the same ones.
seat-how-inarow = Find the move that wins, or that stops a threat. You have one try at each puzzle.
seat-wait-for-teacher = Your teacher will start soon.
seat-wait-for-others = Let’s wait for the others.
seat-wait-for-next = The next hand will come soon.
seat-skip = Skip this one
seat-next = Next
seat-finish = Finish
seat-stop = Stop for now
seat-next-pupil = Someone else’s turn
seat-right = That’s right!
seat-right-points = That’s right! { $points } points.
seat-missed = Not this time.
seat-played = No more moves.
seat-time-up = Time is up.
seat-one-way = One way to do it:
seat-the-way = Here is the way: { $moves }.
seat-goal-win =
    { $count ->
        [one] You are { $side }. Make five with this move.
       *[other] You are { $side }. Win in { $count } moves.
    }
seat-goal-defend = You are { $side }. Stop the threat.
seat-touch-twice = Touch a point twice to play there.
seat-doubted = I cannot tell whether that wins. Please try another move. It costs you nothing.
seat-well-done = Well done, { $name }!
seat-final-solved = All done! You solved { $solved } of { $count }.
seat-final-none = All done! Those were hard ones. Thank you for trying.
seat-final-score = You scored { $points }. Well played!
seat-points = { $points } points

## Refusals

error-wrong_room_number = That is not the room’s number. Please look at the teacher’s screen again.
error-room_closed = The room is closed. Thank you for playing!
error-room_locked = The room is locked. Please ask your teacher to unlock it.
error-too_many_names = This page has taken many names. Please reload it.
error-seat_taken = Someone has that name already. If it is yours, ask your teacher to free it.
error-seat_lost = Your name is open somewhere else, or your teacher has freed it.
error-pupil_removed = Your teacher has taken this name out of the room.
error-too_many_pupils = A class can have up to { $limit } pupils.
error-too_fast = That was too quick. Please slow down a little.
error-set_damaged = This set could not be read. The others are safe.
