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
chart-speed24-note =
    { $count ->
        [one] for your one hand
       *[other] per hand, in your last { $count }
    }
chart-speed24-empty = Pass a hand of Quick 24 to see your speed.
chart-score2048 = 2048 score
chart-score2048-note =
    { $count ->
        [one] in one game, before any help
       *[other] mean of { $count }, before any help
    }
chart-score2048-empty = Finish a game of 2048 to see your scores.
chart-accuracy2048 = 2048 accuracy
chart-accuracy2048-note = { chart-score2048-note }
chart-accuracy2048-empty = The coach measures each game of 20 moves or more that you finish on 3 × 3 or 4 × 4.
chart-level = In-a-row level
chart-level-note = the strongest level reached
chart-level-empty = Win against the computer to climb its levels.
