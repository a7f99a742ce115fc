## Classes

classes-title = Your class
classes-text = Give a class or a family the same set. They join from any browser on your network, or take turns here, and you see who needs help.
your-classes = Classes
your-classes-none = Start here. Paste your list of names, or let everyone type their own.
your-sets = Sets
your-sets-none = A set is what a class plays: hands of 24, a game of 2048, or puzzles of five in a row.
new-class = New class
new-set = New set
room-is-open = Back to the open room
pupil = Pupil
pupil-count =
    { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
class-name = Name of the class
class-needs-name = Please give the class a name.
roster-names = Pupils: paste your list, or type a name on each line
roster-optional = Leave it empty, and pupils type their own names.
roster-file = Open Excel or CSV…
roster-keep = Keep
roster-left-out = Not taken as names: { $rows }
roster-none-found = I found no names there.
roster-look-over = These are the names that I read. Please look them over, and press Keep again.
quoted = “{ $text }”
add-pupils = Add pupils
pupils-known = The class already has { $names }, so they were not added again. For another pupil of that name, add a number to it.
class-empty = This class has no pupils. Add some to begin.
class-no-roster = Pupils will type their names when they join. Press Play a set to begin.
delete-yes = Delete
delete-class = Delete class
delete-class-title = Delete { $name }?
delete-class-text = Its pupils and all their results will be gone for good.
delete-pupil = Delete pupil
delete-pupil-title = Delete { $name } from the class?
delete-pupil-text = Their results will be gone for good.
pupil-no-ideas = After a set of 24 or of puzzles, this shows how they do with each idea.
room-left-open = Room not closed
results-table = Results

## Sets

set-name = Name of the set
set-preview = What the class will get
set-hands = Hands
set-puzzles = Puzzles
set-minutes = Minutes
set-ideas = Ideas (none means any)
set-any-stars = Any
set-seconds = Time for each
set-untimed = No limit
set-rules = Cards and junior rules
set-own-hands = Type your own hands
set-own-hands-tip = One hand on each line. Add “= 10” for another target.
set-same-tiles = Everyone starts from this board, and gets the same new tiles.
set-deal-again = Deal again
set-keep = Keep
set-keep-and-play = Keep and play
set-play-tip = To play it, open a class and press Play a set.
set-answers = { $title }: answers
print-worksheet = Worksheet
paper-text = The answers print on a page of their own.
delete-set = Delete set
delete-set-title = Delete “{ $name }”?
delete-set-text = The results of classes that played it will stay.
play-a-set = Play a set
which-set = Set
way-own = Open a room
way-own-text = Pupils join from a browser, and each goes at their own pace.
way-live = Open a room for a live round
way-live-text = Everyone gets the same hand at once. Quicker right answers score more.
way-turns = Take turns here
way-turns-text = No network is needed. Each pupil picks their name at this computer.
turns-finish = Teacher: see the report

## The room

room-go-to = Scan the code, or open this address
room-type-number = Room number
qr-label = A QR code for { $address }
room-no-network = This computer is on no network. Join the class’s Wi-Fi, or let pupils take turns here.
room-nobody-yet = Nobody yet.
room-not-here = Not here yet: { $names }
cannot-join = Pupils cannot join?
check-network = Are they on the same network as this computer? A phone must use the Wi-Fi, not mobile data. Guest Wi-Fi often keeps devices apart.
check-firewall = Does this computer’s firewall let Suan in? If it asked, answer Allow.
check-http = Is the address typed whole, with the number after the colon? It starts with http, not https.
check-addresses = This computer has several addresses. Press another to show it:
check-one-address = This computer has no other address to try.
check-turns = If nothing helps, a phone’s hotspot makes a network of its own. Or close the room, and let pupils take turns here.
room-pupils = Pupils
room-pupils-text = Free a name if the wrong pupil took it, or its owner needs another device. The work done under it stays.
presence-here = here
presence-away = away
presence-removed = removed
free-name = Free the name
remove-pupil = Remove
let-back-in = Let back in
lock-room = Lock
unlock-room = Unlock
close-room = Close the room
close-room-title = Close the room?
close-room-text = Pupils can no longer answer. Everything that they have done is in the report.
reopen-room = Open the room again
show-projector = Show the room
round-show = Show solutions
round-next = Next hand
round-finish = Finish
projector-item = Hand { $number } of { $count }
projector-joined = { $done } joined
projector-joined-of = { $done } of { $of } joined
projector-solved = { $done } of { $of } solved it
projector-finished = { $done } of { $of } finished
projector-here = In the room
projector-leaders = In the lead
projector-end = That was the last hand. Well done, everyone!

## The report

report = Report
report-played = { $count } of { $of } played
report-columns = Columns
report-by-item = By question
report-by-idea = By idea
report-solved = Solved
report-result = Result
attendance = Took part
attendance-absent = Absent
attendance-unfinished = Unfinished
attendance-finished = Finished
total-unfinished = { $result }, unfinished
mark-seconds = { $seconds } s
mark-solved = solved in { $seconds } s
mark-missed = missed, after { $seconds } s
mark-open = not finished
mark-played = played for { $seconds } s
work-nothing = Nothing was tried.
work-solution = A solution: { $solution }
step-comma = { ", " }
go-over-title = Go over this one
go-over-missed =
    { $count ->
        [one] 1 pupil missed it
       *[other] { $count } pupils missed it
    }
go-over-show = Show it on the projector
go-over-hand = How can these make { $target }?
go-over-back = Step back
go-over-next = Next step
class-by-idea = The class, by idea
weakest-worksheet = Worksheet for the weakest idea
weakest-set = A set for the weakest idea
save-for-excel = Save for Excel
sheet-results = Results
sheet-seconds = Seconds
sheet-ideas = Ideas
sheet-idea-solved = { $idea }: solved
sheet-idea-tried = { $idea }: tried
sheet-out-of = out of { $count }
delete-run = Delete
delete-run-title = Delete this report?
delete-run-text = Everyone’s answers to it will be gone for good.

## Refusals

error-pupil_twice = Two pupils are called { $name }. Please add something to tell them apart, such as a number.
error-bad_pupil = “{ $name }…” cannot be a name. A name has up to 32 characters.
error-roster_unreadable = Suan could not read that list. Please save it as .xlsx or CSV with no password, or copy and paste the names.
error-roster_too_large = That is too large for a list of names. It can have up to { $megabytes } MB.
error-room_open = A room is open. Please close it first: you will find it on the Class page.
error-room_not_served = This computer did not let Suan open a room. Pupils can still take turns here.
error-typed_not_a_card = Line { $line }: “{ $word }” is not a card. Cards go from 1 to 13, with spaces between them.
error-typed_card_count = Line { $line }: a hand has 2 to 4 cards, and I counted { $count }.
error-typed_unsolvable = Line { $line }: those cards have no solution.
error-too_many_hands = A set can have up to { $limit } hands.
error-too_few_hands = Hands that fit all of that: { $count }. Please ask for fewer, or allow more ideas, stars or cards.
