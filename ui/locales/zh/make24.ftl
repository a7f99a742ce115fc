game-make24 = 24点

## 牌桌

goal = 每张牌用一次，算出
goal-whole = 只用整数，每张牌用一次，算出
card-label =
    { $suit ->
        [spades] 黑桃
        [hearts] 红桃
        [clubs] 梅花
       *[diamonds] 方块
    } { $value }
operator-plus = 加
operator-minus = 减
operator-times = 乘
operator-divide = 除以
answer-label = 你的算式
answer-placeholder = 也可以写算式，比如 1+2
check = 提交
keys-check = 提交算式
undo-to-go-back = 按“撤销”可以退回一步。
type-the-dealt-cards = 写算式要用最初发的那几张牌。按“撤销”就能再看到它们。
pick-a-card-first = 先点一张牌，再点运算符号。
teach-make24 = 点一张牌、一个符号、再点一张牌，两张就合成一张。也可以直接写算式，比如 (7−3)×(4+2)。

## 算式哪里不对

fault-too_long = 算式太长了，最多 { $limit } 个字符。
fault-divide_by_zero = 0 不能做除数哦。
fault-wrong_step-makes = 再看看“{ $step }”，这一步算出来是 { $value }。
fault-wrong_step-lacks = “{ $step }”这一步里，已经没有 { $number } 可以用了。
fault-wrong_step-unused = “{ $step }”算出的数，还没有用上。
fault-wrong_step-unequal = 等号一边是 { $left }，另一边是 { $right }，不相等。每一步之间请用逗号隔开。
fault-wrong_value = 算出来是 { $value }，不是 { $target }。
fault-wrong_value-close = 算出来是 { $value }，离 { $target } 只差一点！
fault-not_a_sum = 这里只能用 + 和 −。
fault-not_whole = 中间算出了 { $value }。这里不能出现分数和负数。
fault-wrong_cards-foreign = 你的牌里没有 { $cards }。
fault-wrong_cards-repeated = { $cards } 用的次数太多了。
fault-wrong_cards-unused = 还有 { $cards } 没用上。
syntax-empty = 先写一个算式，或者点牌来算。
syntax-unknown_symbol = 不能用“{ $symbol }”。只能用牌上的数、+ − × ÷ 和括号。
syntax-missing_number = 符号或括号旁边少了一个数。
syntax-missing_sign = 两个数之间要有运算符号。
syntax-brackets = 括号没有配成对。
syntax-ambiguous_division = 这样写有两种读法，请补上 × 或括号。
syntax-equation = 等号后面只能写要算出的那个数。

## 速算24点

mode-quick24 = 速算24点
about-quick24 = 限时挑战 13 题，有三次提示。标准规则用 52 张牌，每题 90 秒；入门规则只用 1 到 10 和整数，每题三分钟。
option-gentle = 规则
option-gentle-false = 标准
option-gentle-true = 入门
rules-standard = 标准
rules-gentle = 入门
scoring-quick24 = 一轮 13 题。每过一题得 100 分，再加上剩余秒数；用过提示或暂停过的题不加时间分。
status-quick24 = 用四张牌算出 24
status-quick-best = 一轮最多通过 { $best } 题
status-quick-live = 正在做第 { $level } 题
status-quick-live-best = 正在做第 { $level } 题 · 最多通过 { $best } 题
abandon-quick24 =
    { $scored ->
        [true] 成绩已经记下了，不过这一轮就回不来了。
       *[false] 一轮要做完 13 题，成绩才能上排行榜。
    }
quick-level = { $rules } · 第 { $level } 题，共 { $hands } 题
quick-level-beyond = { $rules } · 第 { $level } 题（前 { $hands } 题计入排名）
deal-and-start = 发牌，开始计时
deal-gently = 发简单的牌，时间更长
leaders-make24 = 速算24点排行
seconds-left = 剩余秒数
tested = 已测试
passed = 已通过
cards-left = 剩 { $count } 张
hints-left = 还有 { $count } 次提示
pause = 暂停
give-up = 放弃本题
new-run = 新一轮
deck-reshuffled = 牌发完了，已经重新洗牌。
hand-replaced = 刚才有 { $count } 手牌无解，已经换掉，不扣分。
quick-tip = 这里每道题都有解。剩余秒数会加进得分，但暂停或用了提示就不加。
quick-hinted = 这是一种解法，看懂了就按回车。这题得 100 分，不加时间分。
quick-was-paused = 这题暂停过，答对得 100 分，不加时间分。
hand-passed = 答对了！+{ $points }
hand-timed_out = 时间到。可以这样算：
hand-gave_up = 可以这样算：
go-on = 继续吗？
go-on-yes = 继续
go-on-no = 下次再玩
next-hand = 下一题
next-hand-soon = 马上进入下一题。
waiting-for-you = 还在吗？要继续吗？
run-over = { $hands } 题通过了 { $passed } 题
run-over-helped = 在帮助下做完了
last-hand = 最后一题可以这样算：

## 练习

mode-practice24 = 24点练习
about-practice24 = 不计时，不计分。有的牌是无解的，你看得出来吗？
status-practice24 = 不计时，慢慢想
practice-subtitle = 不计时
option-ace_high = A 算作
option-ace_high-false = 1
option-ace_high-true = 14
option-whole = 中间结果
option-whole-false = 不限
option-whole-true = 不能有分数和负数
hands-dealt = 已发牌
hands-right = 已答对
deal = 发牌
reveal = 答案
no-solution = 无解
practice-tip = 有的牌算不出来。如果你觉得这手牌无解，就按“无解”。
practice-undealt = 准备好就发牌吧。
practice-claimed_wrongly = 这题有解，再想想！
practice-claimed_rightly = 答对了！这手牌确实无解。
practice-solved = 答对了！
practice-solved-hinted = 看着提示做出来了。
practice-claimed_rightly-hinted = 和提示说的一样，这手牌无解。
practice-revealed = 可以这样算：
