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
drill-task-block = You played { $move }, but the other side had a threat. Can you stop it?
drill-wrong = { $move } is not it. Have another look.
drill-best = Yes! { $move } is the best move.
drill-good = Yes! { $move } is just about as good as my choice, { $best }.
drill-answer = The best move is { $best }.
drill-later = This one will come back after a longer break.
drill-soon = This one will come back soon, so that it sticks.
