four-chance-short = 出 4：1/{ $chance }
tiles-helped-record = 你的最好成绩：排行榜上记 { $points } 分。之后用了帮助，就随便玩玩吧。

## 提示和理由

hint-best = { $best }最好。
reason-may_lose_at_once = { $worse }之后，新方块有 { $percent }% 的可能落在“?”处，让游戏直接结束。
reason-big_tile_leaves_corner = { $worse }会把 { $tile } 拉出角落。
reason-next_move_may_be_forced = { $worse }之后，新方块有 { $percent }% 的可能落在“?”处，让你只剩一个方向可走。
reason-small_tile_trapped = { $worse }会让一个 { $tile } 困在大方块中间。
reason-chain_breaks = { $worse }会把排好的大方块拆散。
reason-merge_missed = { $worse }就错过了合并两个 { $tile }。
reason-other_is_better = 这里{ $better }更好。
reason-only_move = 只能{ $better }了。
bar-best = 最佳
bar-played = 你走的
bar-fine = 可以
bar-inaccuracy = 小失误
bar-mistake = 失误
bar-blunder = 大失误
bar-stuck = 走不动

## 观战和提醒

watch = 看教练玩
watching = 现在我来玩。按暂停或者方向键，就换你来。
pace = 速度
pace-slow = 慢
pace-steady = 中
pace-fast = 快
pace-fastest = 最快
safety-net = 失误提醒
safety-net-on = 失误提醒已打开。要出大失误时，我会先问你。
are-you-sure = 确定这样走吗？
play-it-anyway = 就这样走

## 复盘

in-progress = 进行中
reviewing = 教练正在看你的这一局…
review-accuracy = 准确率
review-blunders = 大失误
review-mistakes = 失误
review-inaccuracies = 小失误
review-at = 第 { $number } 步，共 { $moves } 步 · { $score } 分
review-end = 走完 { $moves } 步 · { $score } 分
review-played = 你走了{ $move }
review-last-position = 最后的局面
review-summary =
    { $count ->
        [0] 没挑出毛病，玩得真好！
       *[other] 有 { $count } 步最关键，就是图上的那些点。
    }
grade-fine = { $move }是好棋
grade-inaccuracy = { $move }是小失误
grade-mistake = { $move }是失误
grade-blunder = { $move }是大失误
bad-luck = 运气不好
bad-luck-text = { $move }没问题，只是新方块落得不巧。这不怪你。
move-number = 第 { $number } 步
first-move = 第一步
previous-move = 上一步
next-move = 下一步
last-move = 最后的局面
previous-moment = 上个关键步
next-moment = 下个关键步
try-from-here = 从这里再试

## 任意局面

mode-study2048 = 2048 研究
study-subtitle = 不计入排行榜
study-tip = 想怎么试都行，这里的提示和撤销随便用。
mode-editor2048 = 摆棋盘
editor-tip = 点下面的方块，一格一格地摆；也可以直接输入数字，用空格隔开。
editor-cell = 第 { $row } 行，第 { $column } 列
empty-cell = 空格
ask-the-coach = 问问教练

## 闯关

mode-level2048 = 2048 闯关
about-level2048 = 每关一个小目标。用的步数越少，得到的星星越多。
abandon-level2048 = 没走完的那一关要从头开始。已经得到的星星都还在。
level-grade-1 = 起步
level-grade-2 = 进阶
level-grade-3 = 有点难
level-grade-4 = 困难
level-grade-5 = 高手
goal-make_tile = 合出一个 { $tile }
goal-rescue_corner = 把最大的方块送回角落
goal-make_room = 腾出 { $cells } 个空格
level-stars = 最多走 { $limit } 步。{ $two } 步以内得两颗星；{ $three } 步以内且不用提示，得三颗星。
level-hint = 试试{ $best }。
moves-left = 剩余步数
out-of-moves = 步数用完了
level-failed = 这次没成功。同样的走法会出同样的方块，带着经验再试一次吧。
help-cost-level2048 = 这次过关只能得一颗星。
too-many-numbers = 数字比棋盘的格子还多。
think-again = 再想想
graph-legend = 局势走向和关键的几步
