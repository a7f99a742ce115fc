practise = Practise
next-mistakes =
    { $count ->
        [one] One mistake from your own games is ready for another look.
       *[other] { $count } mistakes from your own games are ready for another look.
    }
next-new-game = Try { $mode } next, and your charts will begin to grow.
next-game = { $mode } has waited longest for you. How about a game?
mode-technique24 = Practice in one idea
chart-label = From { $first } on { $from } to { $last } on { $to }
chart-rating24 = 24 rating
chart-rating24-note = now
chart-speed24 = 24 speed
chart-speed24-note =
    { $count ->
        [one] for your one hand
       *[other] per hand, in your last { $count }
    }
chart-score2048 = 2048 score
chart-score2048-note =
    { $count ->
        [one] in one game, before any help
       *[other] mean of { $count }, before any help
    }
chart-accuracy2048 = 2048 accuracy
chart-accuracy2048-note = { chart-score2048-note }
chart-level = In-a-row level
chart-level-note = the strongest level reached
next-idea = In { $game }, “{ $idea }” needs the most practice.
ideas-title = Ideas
ideas-text = How often you got each right lately. Pick one for its lesson.
practise-idea = Practise: { $idea }
progress-empty = Play a game or take a lesson, and this page will show how you are coming along.
ideas-unmet = Not met yet:
