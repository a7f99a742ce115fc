## 提示

nudge-have = 已经有 { $have } 了。
nudge-pair =
    试着凑出 { $make }，再{ $operation ->
        [add] 相加
        [subtract] 相减
        [multiply] 相乘
       *[divide] 相除
    }。
nudge-finish =
    把它们{ $operation ->
        [add] 相加
        [subtract] 相减
        [multiply] 相乘
       *[divide] 相除
    }。
nudge-spare = 剩下的当作 { $spare } 用掉，不影响结果。
nudge-sum =
    { $subtracts ->
        [true] 只用加减就够了。
       *[false] 试试把它们全加起来。
    }
nudge-keep = 已经有 { $target } 了。把剩下的当作 { $spare } 用掉，不影响结果。
advice-move = 先算亮着的两张牌：{ $step }。
advice-dead_end = 这条路走不通。按“撤销”，换一步试试。
advice-no_solution = 按现在的规则，这手牌无解。

## 做完一题

difficulty = 难度
your-solution = 你的解法
other-solutions =
    { $count ->
        [0] 这是唯一的解法！
       *[other] 还有 { $count } 种解法
    }
solution-count =
    { $count ->
        [1] 唯一的解法
       *[other] 共 { $count } 种解法，从易到难
    }
no-solution-text = 这手牌怎么算都算不出来。

## 做完一轮

review-title = 逐题回顾
review-cards = 牌
review-time = 你的用时
review-typical = 常见用时
review-solution = 解法
review-typical-note = 常见用时来自经常玩的人，比他们慢一些很正常。
review-passed = { $seconds } 秒
retry-missed = 重做 { $count } 道错题

## 技巧

idea-add_them_up = 连加
idea-add_and_subtract = 加减混合
idea-factor_pair = 凑因数
idea-multiply_then_adjust = 先乘后加减
idea-divide_then_adjust = 先除后加减
idea-divide_down = 凑倍数再除
idea-times_one = 乘 1
idea-make_one = 凑 1
idea-make_zero = 凑 0
idea-common_factor = 公因数
idea-big_numbers = 大数
idea-fractions = 分数
tip-add_them_up = 有时候全加起来正好。先试试这个。
tip-add_and_subtract = 加起来太大，就把其中一张改成减。
tip-factor_pair =
    { $target ->
        [24] 凑两个数相乘。算 24 就想：三八二十四、四六二十四、2 乘 12。
       *[other] 凑两个数，乘起来正好是 { $target }。
    }
tip-multiply_then_adjust =
    { $target ->
        [24] 先乘出一个接近的数，再加减补齐：三七二十一，再加 3 就是 24。
       *[other] 先乘出一个接近 { $target } 的数，再加减补齐。
    }
tip-divide_then_adjust =
    { $target ->
        [24] 先除出一个小一点的数，再加上或减去它：20 + 8 ÷ 2。
       *[other] 先除出一个小一点的数，再加上或减去它。
    }
tip-divide_down =
    { $target ->
        [24] 先凑一个倍数，再除回来：48 ÷ 2，或者 72 ÷ 3。
       *[other] 先凑一个 { $target } 的倍数，再除回来。
    }
tip-times_one = 乘 1 不改变结果，多出来的 A 很好用掉。
tip-make_one = 两张牌可以凑出 1，比如 5 − 4 或 7 ÷ 7。可以加上它、减去它，或者乘上它，不改变结果。
tip-make_zero = 两个相同的数相减得 0，加 0 不改变结果。
tip-common_factor = 一组一组地数：5 个 8 减去 2 个 8，就是 3 个 8。
tip-big_numbers =
    { $target ->
        [24] 不怕数变大，还可以再减回来：9 × 10 − 6 × 11。
       *[other] 不怕数比 { $target } 大很多，还可以再减回来。
    }
tip-fractions =
    { $target ->
        [24] 中间可以出现分数：5 − 1/5 是 24/5，再乘 5 就是 24。除以 1/3，就等于乘 3。
       *[other] 中间可以出现分数。除以 1/3，就等于乘 3。
    }
no-solution-whole = 只用整数的话，这手牌无解。
whole-numbers-counted = 这里不算用到分数的解法。
their-solution = 这位玩家的解法
