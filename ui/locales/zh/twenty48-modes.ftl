## 任意局面

mode-study2048 = 2048 研究
study-tip = 想怎么试都行，这里的提示和撤销随便用。
editor-tip = 点下面的方块，一格一格地摆；也可以输入数字，用空格隔开，或者粘贴整个棋盘。
editor-text = 用文字输入
editor-text-tip = 输入或粘贴棋盘，每行写一排，空格子写 0。
editor-text-use = 摆上去
editor-cell = 第 { $row } 行，第 { $column } 列
empty-cell = 空格

## 限时

mode-timed2048 = 限时赛
about-timed2048 = 在 4 × 4 的棋盘上，看看几分钟里能得多少分。走出第一步才开始计时。
status-timed2048 = 几分钟，和时间赛跑
status-time-trial-best = 最高 { $best } 分
abandon-timed2048 = 这一局不能再继续了。没用帮助时得到的分数会保留。
help-cost-timed2048 = 现在的分数会记入排行榜。你可以接着玩到时间结束，但之后的得分不算。
scoring-timed2048 = 成绩算到时间结束，或第一次撤销、看提示之前。中途换新的一局，按当时的分数算。
option-minutes = 时间
option-minutes-3 = 3 分钟
option-minutes-5 = 5 分钟
time-trial-left = 剩余时间
time-trial-ready = 走出第一步就开始计时。准备好了吗？
time-trial-tip = 手要快，最大的方块留在角落。走不动了也会结束。
time-trial-paused = 计时停了，方块也藏起来了。
time-trial-over = 时间到！

## 闯关

mode-level2048 = 2048 闯关
about-level2048 = 每关一个小目标。用的步数和提示越少，得到的星星越多。
abandon-level2048 = 没走完的那一关要从头开始。已经得到的星星都还在。
level-grade-1 = 起步
level-grade-2 = 进阶
level-grade-3 = 有点难
level-grade-4 = 困难
level-grade-5 = 高手
goal-make_tile = 合出一个 { $tile }
goal-rescue_corner = 把最大的方块送回角落
goal-make_room = 腾出 { $cells } 个空格
level-stars = 最多走 { $limit } 步。三颗星：{ $three } 步以内，不用提示。两颗星：{ $two } 步以内，提示不超过 { $hints } 次。
level-hint = 试试{ $best }。
level-avoid = 如果{ $worse }，就来不及完成目标了。
level-no-way = 从这里已经来不及完成目标了。重新开始，换个走法吧。
level-no-way-seen = 从这里我找不到完成目标的走法。可以接着试，也可以重新开始。
out-of-moves = 步数用完了
level-failed = 这次没成功。同样的走法会出同样的方块，带着经验再试一次吧。
help-cost-level2048 = 这次过关只能得一颗星。
too-many-numbers = 数字比棋盘的格子还多。
think-again = 再想想
