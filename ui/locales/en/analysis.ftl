## The screen

analysis = Analysis
analyse = Analyse
mode-analysis = Analysis board
analysis-name = Name this analysis
variations-of = { $game }: my variations, { $date }
move-list = Moves
first-position = Start
earlier-moves = Earlier…
later-moves = Later…
comment-here = Write a comment on this position
promote = Make this variation the main line
delete-move = Delete this move and what follows it
undo-delete = Bring back what was deleted
keys-variations = Another variation
play-from-here = Play from here
engine = Engine
engine-would-help = This position is in a game that you are still playing, so the engine would count as help.

## In a row

pass = Pass
stones-set-up = Stones set up
change-rule = Change the rule
change-rule-text = The moves and comments stay, and are judged by the new rule.
change-rule-use = Use this rule
side-to-move = { $side } to move
side-chance = { $side } { $percent }%
side-has-won = { $side } won
drawn-here = A draw
step-back-to-see = Step back to see the engine’s moves, or press Review for the moments that decided the game.
search-depth = depth { $depth }
proven = Proven
proven-win = Wins
proven-win-in = Wins in { $count }
proven-loss = Loses
proven-loss-in = Loses in { $count }
proven-draw = Draws
mark-win = W
mark-loss = L
mark-draw = D
makes-fork = Fork
makes-open_four = Open four
makes-double_four = Double four
makes-four_three = Four-three
makes-threat = Threat
makes-four = Four
makes-double_three = Double three
makes-three = Three
makes-block = Block

## 2048

new-tile = New tile
tile-dealt = Deal tiles
tile-by-hand = I place them
place-new-tile = Where did the new tile land?
place-tile = A { $tile } in row { $row }, column { $column }
keys-place-tile = Place the new tile
stuck-here = No move is left
direction-best = Best
direction-fine = Fine
direction-inaccuracy = Not the best
direction-mistake = Mistake
direction-blunder = Blunder
direction-stuck = Nothing moves that way.
direction-joins = { $chance }% to join a second { $tile }, with the seven largest tiles in place.
direction-joins-beside = { $chance }% to join a second { $tile } beside the { $beside }, with the seven largest tiles in place.
direction-shifts = This moves one of the seven largest tiles.
direction-fault = { $label }: { $own }. With { $better }: { $best }.

## Setting up

set-up = Set up
set-up-title = Set up a position
set-up-tip = Click a point to put a stone there. Click it again to take it away.
set-up-stones = Stones to put down
set-up-to-move = To move

## Opening

open-record = Open
open-title = Open a game
open-tip-studyrow = Suan reads SGF, Piskvork, RIF, PlayOK and C5 records, links that carry moves, and lists of moves. You can also drop a file on the window.
open-tip-study2048 = Suan reads 2048verse replays (.vrs), and boards written row by row. You can also drop a file on the window.
choose-file = Choose a file…
paste-studyrow = Or paste a record, a link, or moves such as h8 i9 j10
paste-study2048 = Or paste a replay or a board
choose-record = Choose a game
search-records = Search by player, event or date
record-number = Game { $number }
records-found =
    { $count ->
        [0] No game matches
        [one] 1 game
       *[other] { $count } games
    }
records-earlier = Previous page
records-later = Next page

## Saving

save-record = Save
save-title = Save or copy
saved-in-history = This analysis is already saved. You will find it in History.
saved-once-changed = Once you add a move, a comment or a name, this is saved in History by itself.
save-to-file = Save as a file
save-sgf = SGF, with variations
save-psq = Piskvork, main line only
record-saved = The file is saved.
save-to-clipboard = Copy
copy-studyrow = The moves
copy-study2048 = The board as text
copy-picture = A picture of the board
board-picture = The board
picture-not-copied = This computer did not let Suan copy the picture.
practise-title = Practise the mistakes
practise-side = I played { $side }
practise-own = These were my moves
practice-added =
    { $count ->
        [one] One mistake is waiting for you on the Play page.
       *[other] { $count } mistakes are waiting for you on the Play page.
    }
practice-none = The coach found no mistakes there to practise. Well played!

## What cannot be read

format-sgf = SGF
format-psq = Piskvork .psq
format-rec = Piskvork .rec
format-rif = RIF
format-playok = PlayOK
format-c5 = C5
format-link = Link
format-list = Move list
record-place = { $place }:
record-at-game = game { $value }
record-at-line = line { $value }
record-at-number = move { $value }
record-at-word = “{ $value }”
error-record_too_large = That file is too large. A record can have up to { $megabytes } MB.
error-not_for_psq-set_up = A Piskvork file cannot hold stones that were set up. Please save this one as SGF.
error-not_for_psq-pass = A Piskvork file cannot hold a pass. Please save this one as SGF.
error-not_for_psq-line = A Piskvork file cannot say how many in a row win. Please save this one as SGF.
error-bad_record-no_moves = I found no moves in it.
error-bad_record-not_text = That is not a game record that Suan can read. It is not plain text.
error-bad_record-syntax = That does not belong there.
error-bad_record-cut_short = The game is cut short. Please copy all of it.
error-bad_record-size = A board is 3 to 20 cells each way.
error-bad_record-no_header = Its first lines are missing, so I cannot tell whether the cells count from 0 or from 1.
error-bad_record-empty_link = That link has no moves in it, and Suan does not go on the internet. Please save the game as a file.
error-bad_record-unreadable = That is not a move. A move is written like h8.
error-bad_record-off_board = That move is off the board.
error-bad_record-taken = That cell is already taken.
error-bad_record-over = That move comes after the game was over.
error-bad_record-colours = That move has the wrong colour. The two sides take turns.
error-bad_record-numbers = The numbers go back here. Please paste one game, with any side lines in brackets.
error-bad_record-list_too_long = That is too long for a list of moves. It can have up to { $limit } characters.
error-bad_record-too_large = That is too large. A record can have up to { $limit } MB.
error-bad_record-too_many_games = A file can hold up to { $limit } games.
error-bad_record-too_many_nodes = A game can hold up to { $limit } moves, with its variations.
error-bad_record-too_deep = A variation can be up to { $limit } moves long.
error-bad_record-comment_too_long = A comment can be up to { $limit } characters long.
error-bad_replay-foreign = That is not a 2048verse replay. One starts like 4x4-1_.
error-bad_replay-other_site = That replay is from another site. Suan reads those of 2048verse.
error-bad_replay-several = There are several 2048verse replays in it. Please give one at a time.
error-bad_replay-size = That 2048verse replay is on { $size }. The boards here are 3 × 3, 4 × 4 and 5 × 5.
error-bad_replay-too_large = A 2048verse replay can have up to { $megabytes } MB.
error-bad_replay-too_long = A 2048verse replay can be up to { $limit } moves long.
error-bad_replay-cut_short = That 2048verse replay is cut short at move { $number }.
error-bad_replay-character = At move { $number }, that 2048verse replay has “{ $word }”, which does not belong in one. Please download it again.
error-bad_replay-slide = At move { $number } of that 2048verse replay, the slide moves nothing.
error-bad_replay-tile = At move { $number } of that 2048verse replay, the new tile has no place.
