mode-history = Your games
all-games = All
period = When
period-today = Today
period-week = This week
period-all = All time
one-day = One day
no-games = Play a game, and it will be here to replay and review.
no-games-found = No games here. Try another game or date.
history-list = What to list
history-games = Games
history-analyses = Analyses
no-analyses = Try a move of your own in a review, or open a record, and your analysis will be saved here.
no-analyses-found = No analyses here. Try another game or date.
more-analyses = Show more
past-analysis-unnamed = Untitled analysis
past-analysis-board = { $width } × { $height }
past-variations =
    { $count ->
        [one] 1 variation
       *[other] { $count } variations
    }
past-comments =
    { $count ->
        [one] 1 comment
       *[other] { $count } comments
    }
past-analysis-delete = Delete “{ $name }”
past-analysis-delete-title = Delete this analysis?
past-analysis-delete-text = “{ $name }” will be gone for good, with its variations and comments.
past-analysis-delete-drills = Its positions will also leave your mistakes to practise.
past-analysis-delete-yes = Delete
past-hands = { $solved } of { $hands } solved
past-hinted =
    { $count ->
        [one] 1 with a hint
       *[other] { $count } with hints
    }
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
you-win = You won
you-loss = The computer won
all-hands = All hands
move-count =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
not-finished = This one is not finished. Would you like to play on?
more-games = Show more
played-with-help = with help
before-help = before help
played-on-to = played on to { $points }
went-on-to = With help, you went on to { $points }.
try-numbered = try { $number }
counted-elsewhere = another go counts instead
unfinished = Not finished
