## Hints

nudge-have = You already have { $have }.
nudge-pair =
    Try to make { $make }, then { $operation ->
        [add] add
        [subtract] subtract
        [multiply] multiply
       *[divide] divide
    }.
nudge-finish =
    { $operation ->
        [add] Add them.
        [subtract] Take one from the other.
        [multiply] Multiply them.
       *[divide] Divide one by the other.
    }
nudge-spare = What is left over can be { $spare }, which changes nothing.
nudge-sum =
    { $subtracts ->
        [true] Adding and subtracting are all you need.
       *[false] Try adding them all up.
    }
nudge-keep = You already have { $target }. Get a { $spare } from the rest, which changes nothing.
advice-move = Start with the lit cards: { $step }.
advice-dead_end = This way is a dead end. Press Undo, and try another step.
advice-no_solution = These cards have no solution under these rules.

## After a hand

difficulty = Difficulty
your-solution = Your solution
other-solutions =
    { $count ->
        [0] That is the only way!
        [one] One other way
       *[other] { $count } other ways
    }
solution-count =
    { $count ->
        [one] The only solution
       *[other] { $count } solutions, easiest first
    }
no-solution-text = Nobody can solve this hand, however they try.

## After a run

review-title = Hand by hand
review-cards = Cards
review-time = Your time
review-typical = Typical
review-solution = Solution
review-typical-note = The typical time is for people who play a lot, so do not mind being slower.
review-passed = { $seconds } s
retry-missed =
    { $count ->
        [one] Retry the one you missed
       *[other] Retry the { $count } you missed
    }

## Techniques

idea-add_them_up = Add them up
idea-add_and_subtract = Add and subtract
idea-factor_pair = Factor pair
idea-multiply_then_adjust = Multiply, then adjust
idea-divide_then_adjust = Divide, then adjust
idea-divide_down = Divide down
idea-times_one = Times one
idea-make_one = Make a 1
idea-make_zero = Make a 0
idea-common_factor = Common factor
idea-big_numbers = Big numbers
idea-fractions = Fractions
tip-add_them_up = Sometimes the cards just add up. Check that first.
tip-add_and_subtract = If the total is too big, take one card away instead of adding it.
tip-factor_pair =
    { $target ->
        [24] Look for two numbers to multiply. For 24, try 3 and 8, 4 and 6, or 2 and 12.
       *[other] Look for two numbers that multiply to make { $target }.
    }
tip-multiply_then_adjust =
    { $target ->
        [24] Multiply to get close, then add or take away the rest: 3 × 7 is 21, and 3 more is 24.
       *[other] Multiply to get close to { $target }, then add or take away the rest.
    }
tip-divide_then_adjust =
    { $target ->
        [24] Divide to make a small number, then add it or take it away: 20 + 8 ÷ 2.
       *[other] Divide to make a small number, then add it or take it away.
    }
tip-divide_down =
    { $target ->
        [24] Build a bigger number, then divide it down: 48 ÷ 2, or 72 ÷ 3.
       *[other] Build a multiple of { $target }, then divide it down.
    }
tip-times_one = Multiplying by 1 changes nothing, so a spare ace is easy to use up.
tip-make_one = Two cards can make 1, as in 5 − 4 or 7 ÷ 7. Add it, take it away, or multiply by it to change nothing.
tip-make_zero = Two equal numbers make 0, and adding 0 changes nothing.
tip-common_factor = Count in groups: five eights minus two eights is three eights.
tip-big_numbers =
    { $target ->
        [24] It is fine to go far past the goal and come back: 9 × 10 − 6 × 11.
       *[other] It is fine to go far past { $target } and come back.
    }
tip-fractions =
    { $target ->
        [24] A fraction can help on the way: 5 − 1/5 is 24/5, and 5 times that is 24. Dividing by 1/3 triples a number.
       *[other] A fraction can help on the way. Dividing by 1/3 triples a number.
    }
no-solution-whole = This hand cannot be solved with whole numbers only.
whole-numbers-counted = Ways with fractions are not counted here.
their-solution = Their solution
