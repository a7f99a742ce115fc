daily-title = Daily challenges
daily-count = Daily: { $done } of { $all }
mode-daily24 = Daily 24
mode-daily2048 = Daily 2048
mode-dailyrow = Daily five in a row
about-daily24 = Five hands against the clock, with one hint. You have one try.
about-daily2048 = One game, with the same tiles for everyone. You have one try.
about-dailyrow = A puzzle: make five in a row, whatever the other side does. Each miss costs points.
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
finish-text-helped = Your result is what you had before you used help: { $points }.
twenty48-finished = Finished!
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
codes-text = With one code, friends far apart play the very same cards or tiles.
code-label = Challenge code
code-name = Code { $code }
make-code = Make a code
code-made = Everyone who types this code on the Daily page plays the same game. The table below has only the tries on this computer. To collect a whole class’s results, use the Class page.
code-rules-make24 = 24, standard
code-rules-make24-gentle = 24, gentle
code-rules-twenty48-3 = 2048 on 3 × 3
code-rules-twenty48-4 = 2048 on 4 × 4
code-rules-twenty48-5 = 2048 on 5 × 5
no-streak = Play each day for a streak
recent-codes = Recent codes:
challenge-hand = { $rules } · hand { $level } of { $hands }
about-code2048 = Everyone with this code gets the same tiles. Press Finish to hand in your score. Each try is listed.
open-code = Open
which-try = Try
try-number =
    { $number ->
        [1] First
       *[other] No. { $number }
    }
