## History

mode-history = Your games
all-games = All
period = When
period-today = Today
period-week = This week
period-all = All time
one-day = One day
no-games = Play a game, and it will be here to replay and review.
no-games-found = No games here. Try another game or date.
past-hands = { $solved } of { $hands } solved
replay = Play it through
review-game-of = Review this game of { $name }
review-latest-of = Review the latest game of { $name }
hand-number = Hand { $number } of { $hands }
outcome-solved = Solved
outcome-hinted = Solved with a hint
outcome-missed = This one got away
outcome-unseen = The time ran out
solved-in = Solved in { $seconds } s
asked-for-hint = Asked for a hint
replay-hand-tip = Step on to see how this hand went. Its solutions come at its end.
try-this-hand = Try this hand

## Mistakes

mistakes-due =
    { $count ->
        [one] 1 mistake to practise
       *[other] { $count } mistakes to practise
    }
mistakes-done = All practised for today
drill-title = Learn from mistakes
mode-drill24 = { drill-title }
mode-drill2048 = { drill-title }
mode-drillrow = { drill-title }
next-mistake = Next
show-answer = Show the answer
drill-task-2048 = In your game you played { $move }. Can you find a better move?
drill-task-win = You played { $move }, but there was a win. Can you find it?
drill-task-block = You played { $move }, but the circles had a threat. Can you stop it?
drill-wrong = { $move } is not it. Have another look.
drill-best = Yes! { $move } is the best move.
drill-good = Yes! { $move } is just about as good as my choice, { $best }.
drill-answer = The best move is { $best }.
drill-later = This one will come back after a longer break.
drill-soon = This one will come back soon, so that it sticks.

## Daily challenges and codes

daily-title = Daily challenges
daily-count = Daily: { $done } of { $all }
mode-daily24 = Daily 24
mode-daily2048 = Daily 2048
mode-dailyrow = Daily five in a row
about-daily24 = Five hands against the clock, with one hint. You have one try.
about-daily2048 = One game, with the same tiles for everyone. You have one try.
about-dailyrow = A puzzle: make five in a row, whatever the circles do. Each miss costs points.
daily-row-costs = Make five in a row in { $count } moves. Each hint or miss costs 200 points, and hints lead all the way to the end.
daily-results = See today’s table
no-scores-today = Nobody has played today. Be the first!
day-streak =
    { $count ->
        [one] Streak: 1 day
       *[other] Streak: { $count } days
    }
points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
copy-result = Copy result
finish-day = Finish { $day }
daily-leave-title = Leave the earlier challenge?
daily-leave-text = It will count as it stands, and you cannot go back to it.
finish = Finish
finish-title = Finish here?
finish-text = Your score so far will be your result.
tiles-finished = Finished!
placing-challenge = Your place in this challenge: { $rank }
placing-challenge-helped = You used help, so this challenge counts as { $points }.
help-cost-daily24 = Your daily challenge will count only up to now.
help-cost-daily2048 = Your score so far will be your result for the day. You can play on for fun.
help-cost-dailyrow = The daily puzzle will earn only 100 points.
help-cost-code24 = { help-cost-quick24 }
help-cost-code2048 = Your score so far is saved for this code. You can play on, but later points will not count.
abandon-code24 = The challenge that you started will end with no score.
abandon-code2048 = { abandon-2048 }
mode-code24 = 24 challenge
mode-code2048 = 2048 challenge
codes-title = Challenge codes
codes-text = With one code, a friend or a whole class plays the very same cards or tiles.
code-label = Challenge code
code-name = Code { $code }
make-code = Make a code
code-made = Give this code to the others. They type it on the Daily page.
code-rules-cards = 24, standard
code-rules-gentle_cards = 24, gentle
code-rules-tiles3 = 2048 on 3 × 3
code-rules-tiles4 = 2048 on 4 × 4
code-rules-tiles5 = 2048 on 5 × 5

## The Progress page

practise = Practise
next-mistakes =
    { $count ->
        [one] One mistake from your own games is ready for another look.
       *[other] { $count } mistakes from your own games are ready for another look.
    }
next-technique = “{ $technique }” is the 24 trick that gets away most. Try a few hands of it.
next-new-game = Try { $mode } next, and your charts will begin to grow.
next-game = { $mode } has waited longest for you. How about a game?
mode-technique24 = 24 trick practice
techniques-title = 24 tricks
techniques-text = Solved, of your latest hands with each. Pick one to practise.
chart-label = From { $first } on { $from } to { $last } on { $to }
chart-rating24 = 24 rating
chart-rating24-note = now
chart-rating24-empty = Solve a rated puzzle to get a rating.
chart-speed24 = 24 speed
chart-speed24-note = per hand, in recent games
chart-speed24-empty = Pass a hand of Quick 24 to see your speed.
chart-score2048 = 2048 score
chart-score2048-note = lately, without help
chart-score2048-empty = Finish a game of 2048 to see your scores.
chart-accuracy2048 = 2048 accuracy
chart-accuracy2048-note = lately
chart-accuracy2048-empty = The coach measures each game that you finish.
chart-level = In-a-row level
chart-level-note = the strongest level reached
chart-level-empty = Win against the computer to climb its levels.

## Files and backups

files-title = Files
files-text = Take a profile to another computer, or open everyone’s scores in a spreadsheet.
export-profile = Save my profile to a file
import-profile = Bring in a profile from a file
export-scores = Save the scores for Excel
profile-file-name = Suan profile { $name }
scores-file-name = Suan scores
one-moment = One moment…
file-failed = That did not work
nothing-changed = Nothing has changed.
exported =
    { $count ->
        [one] The file holds your one game, with its score and your levels. It has no password in it.
       *[other] The file holds your { $count } games, with their scores and your levels. It has no password in it.
    }
export-left-out =
    { $count ->
        [one] One game could not be read, and was left out.
       *[other] { $count } games could not be read, and were left out.
    }
scores-exported = The file has a row for each player in each table.
best-score = Best score
games-played = Games
import-holds =
    { $count ->
        [one] This file holds one of { $name }’s games.
       *[other] This file holds { $count } of { $name }’s games.
    }
import-clash = Someone here is called { $name } already. Is that the same person?
import-known = { $name } has some of these games here already. Only what is new will be added.
password-of = Password of { $name }
import-add = Add to { $name }
import-other-name = If it is someone else, choose another name
import-no-password = The new profile has no password. You can add one in Settings.
import-new = Make a new profile
imported-title = The profile of { $name } is ready
imported-added =
    { $count ->
        [one] One game was added.
       *[other] { $count } games were added.
    }
imported-already =
    { $count ->
        [one] One was here already.
       *[other] { $count } were here already.
    }
imported-differing =
    { $count ->
        [one] One game went on differently on the two computers. Both ways are in History, and the better score counts.
       *[other] { $count } games went on differently on the two computers. Both ways are in History, and the better score counts.
    }
backup-offer = Suan has a good copy of everyone’s games from { $day }.
backup-restore = Bring the games back
you-win = You won
you-loss = The computer won
no-streak = Play each day for a streak
all-hands = All hands
recent-codes = Results of recent codes:
challenge-hand = { $rules } · hand { $level } of { $hands }
about-code2048 = Everyone with this code gets the same tiles. Press Finish to hand in your score. Each try is listed.
last-backup = Suan copies everyone’s games each day that it is used. The latest copy is from { $day }.
no-backup = There is no backup yet. If this stays so, look in the error log.
