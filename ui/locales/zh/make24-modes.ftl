help-cost-quick24 = 这一轮的成绩只算到现在。你可以接着玩，但之后的分数不再计入。
help-cost-rated24 = 这道等级分题会算作没做出来。

## 自定义练习

option-cards = 张数
option-cards-2 = 2
option-cards-3 = 3
option-cards-4 = 4
option-cards-5 = 5
practice-lowest = 最小的牌
practice-highest = 最大的牌
practice-target = 要算出的数

## 闯关

mode-level24 = 24点闯关
about-level24 = 不计时，一次学一招。不用提示得三颗星；用了提示但没看答案，得两颗星。
abandon-level24 = 没做完的那一关下次要从头开始。已经得到的星星都还在。
series-hand = 题目
level-mixed = 这一关把学过的几招混在一起。这手牌该用哪一招？
mode-retry24 = 24点错题重做
retry-tip = 这道题你见过。不着急，慢慢想。
retry-done = 错题全做对了！

## 等级分

mode-rated24 = 等级分挑战
about-rated24 = 按你的水平出题，四道里大约能做对三道。等级分只看每题两分钟内的第一次作答。
status-rated24 = 你的等级分：{ $rating }
rated-subtitle = 只算第一次作答
rating = 等级分
rated-solved = 已做对
rated-seconds = 剩余秒数
rated-provisional = “?”表示还在摸底，有的题会比较难。用提示或者答错，这题就算没做出来。
rated-tip = 用提示或者答错，这题就算没做出来；暂停过的题不加分。
first-try-solved = 一次做对，等级分 { $change }。
first-try-missed = 第一次没答对，等级分 { $change }。把它做出来，也是很好的练习。
first-try-helped = 用了帮助，等级分 { $change }。正好学会这一题。
first-try-timed_out = 两分钟到了，等级分 { $change }。现在可以慢慢想。

## 抢答

mode-race24 = 24点抢答
about-race24 = 两到四个人，一人一个键。谁先拍下谁作答：写出算式，或者说无解。
status-race24 = 看谁拍得快
abandon-race24 = 这场比赛的比分会清零。
option-to_win = 几分获胜
option-to_win-3 = 3
option-to_win-5 = 5
option-to_win-10 = 10
option-seconds = 作答秒数
option-seconds-5 = 5
option-seconds-10 = 10
option-seconds-20 = 20
option-highest = 牌的范围
option-highest-10 = 1 到 10
option-highest-13 = 1 到 13
racers = 人数
racer-number = 玩家 { $number }
race-subtitle = 先得 { $count } 分获胜
race-ready = 把手指放在自己的键上！
race-open = 想出来了？快拍你的键！
race-answering = { $name }请作答，还剩 { $seconds } 秒
race-tip = 想出答案或者确定无解，再拍键。答错了，这一题就不能再抢。
race-answer-tip = 点牌或者写算式。如果算不出来，就按“无解”。
race-point = { $name }得一分！
race-point-claim = 确实无解！{ $name }得一分。
race-won = { $name }赢了比赛！
race-winner = { $name }获胜
race-taken = { $name }抢到了
miss-wrong_answer = { $name }没答对。还有谁？
miss-wrong_claim = { $name }没答对。还有谁？
miss-too_slow = { $name }的时间到了。还有谁？

## 一题多解

mode-find24 = 一题多解
about-find24 = 一手牌，好几种解法。只是换换顺序，还算同一种。
status-find24 = 一手牌，多种解法
abandon-find24 = 这手牌已经找到的解法不会保留。
option-many = 解法数量
option-many-false = 3 到 4 种
option-many-true = 5 种以上
found = 已找到
not-found = 其余的解法
reveal-rest = 看答案
find-tip = 这手牌有 { $total } 种不同的解法。你能全找出来吗？
find-dead-end = 这条路上没有新解法了。按“撤销”，换一步试试。
new-idea = 新解法！还剩 { $count } 种。
same-idea = { $formula } 是对的，不过和 { $other } 是同一个思路。
found-all = { $total } 种全找到了！
found-some = { $total } 种里你找到了 { $found } 种。
found-with-hints = { $total } 种都齐了，其中 { $count } 种看了提示。

## 解题器

mode-solver24 = 解题器
solver-title = 你桌上是哪几张牌？
solver-cards = 2 到 7 张牌
solver-ask = 有解吗？
solver-tip = 我先只告诉你有没有解。要不要提示，由你决定。
solver-solvable = 有解！可以再想想，也可以要个提示。
show-all = 全部解法
show-more = 更多解法
other-cards = 换一手牌

## 练习卷

mode-worksheet24 = 打印练习卷
about-worksheet24 = 一页十二道题，另附一页答案。
option-stars = 难度星级
option-stars-1 = 1
option-stars-2 = 2
option-stars-3 = 3
option-stars-4 = 4
option-stars-5 = 5
other-hands = 换一批
print = 打印
worksheet-title = 算24点
worksheet-answers = 算24点：答案
worksheet-task = 每张牌用一次，可以用 + − × ÷ 和括号。
worksheet-task-whole = 每张牌用一次，可以用 + − × ÷ 和括号。不需要用到分数。
worksheet-more = 另有 { $count } 种
found-already = 这一种你已经找到过了。
help-cost-level24 = 这次过关只能得一颗星。
first-try-solved_after_pause = 做对了！这题暂停过，所以等级分不变。
worksheet-name = 姓名
solver-example = 例如：3 3 8 8
## 入门
option-sums_only = 运算符号
option-sums_only-false = + − × ÷
option-sums_only-true = 只用 + 和 −
option-small_targets = 要算出什么
option-small_targets-false = 每次都一样
option-small_targets-true = 20 以内的数
practice-tip-junior = 这里每一手都有解。慢慢来。
worksheet-title-junior = 凑出这个数
worksheet-answers-junior = 凑出这个数：答案
worksheet-task-sums = 每张牌用一次，只用 + 和 −。
