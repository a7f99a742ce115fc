four-chance-short = 出 4：1/{ $chance }
twenty48-helped-record = 你的最好成绩：排行榜上记 { $points } 分。之后用了帮助，就随便玩玩吧。

## 提示和理由

hint-best = { $best }最好。
hint-also-fine = { $move }也可以。
sign-leaves_corner = { $worse }会把 { $tile } 拉出角落。
sign-breaks_chain = { $worse }会把从大到小排好的方块拆散。
sign-traps_tile = { $worse }会让亮着的 { $tile } 困在大方块中间。
sign-merges_early = { $worse }急着合并两个 { $tile }，太早了。
sign-leaves_no_pair = { $better }之后还有一对方块能合并，{ $worse }之后一对也没有。
sign-leaves_dead_end = { $worse }之后只剩一个空格，那里出 { $tile } 就没法合并了。
sign-regains_corner = { $better }能让 { $tile } 回到角落。
sign-keeps_corner = { $better }能让 { $tile } 留在角落。
sign-locks_row = { $better }之后，{ $tile } 所在的一排是满的，不会滑动。
sign-joins = { $better }能合并两个 { $tile }。
sign-lines_up = { $better }能把两个 { $tile } 对齐，下一步就能合并。
sign-makes_pair = { $better }能合成一个 { $tile }，正好和另一个 { $tile } 对齐。
sign-prepares = 先{ $better }，为下一步{ $next }做好准备。
sign-keeps_pair = { $better }之后，两个 { $tile } 还是对齐的。
sign-builds_chain = { $better }能让 { $tile } 挨着 { $onto }。
sign-frees_cells = { $better }腾出的地方更多，有 { $count } 个空格。
sign-holds_still = { $better }不会挪动大方块。
sign-leaves_room = { $better }之后还有 { $count } 个空格。
sign-only_move = 只能{ $better }了。
sign-parts = 亮着的方块可以合成 { $tile }。
aim-likely = 接下来 { $within } 步内，{ $good }合成新的 { $tile }。
aim-known = 再走 { $within } 步，就能合成新的 { $tile }。
chance-0 = 不会
chance-1 = 一定会
chance-in-ten =
    { $count ->
        [0] 几乎不会
        [10] 几乎每次都会
       *[other] 10 次里有 { $count } 次会
    }
reason-make_tile = 会不会在 { $within } 步内合成新的 { $tile }？{ $better }之后，{ $good }；{ $worse }之后，{ $bad }。
reason-made-at-once = 如果{ $worse }，接下来 { $within } 步内，{ $bad }合成这个 { $tile }。
reason-survive =
    { $within ->
        [0] 新方块会不会让游戏直接结束？{ $worse }之后，{ $bad }；{ $better }之后，{ $good }。
       *[other] 游戏会不会在 { $within } 步内结束？{ $worse }之后，{ $bad }；{ $better }之后，{ $good }。
    }
reason-hold_corner = { $within } 步后，最大的方块会不会在角落？{ $better }之后，{ $good }；{ $worse }之后，{ $bad }。
reason-have_room = { $within } 步后，会不会至少有 { $cells } 个空格？{ $better }之后，{ $good }；{ $worse }之后，{ $bad }。
reason-avoid_full_board = 棋盘会不会在 { $within } 步内填满？{ $worse }之后，{ $bad }；{ $better }之后，{ $good }。
reason-avoid_forced_move =
    { $within ->
        [0] 下一步会不会没得选？{ $worse }之后，{ $bad }；{ $better }之后，{ $good }。
       *[other] 会不会在 { $within } 步内遇到没得选的局面？{ $worse }之后，{ $bad }；{ $better }之后，{ $good }。
    }
bar-best = 最佳
bar-played = 实走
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

review-accuracy = 准确率
review-blunders = 大失误
review-mistakes = 失误
review-at = 第 { $number } 步，共 { $moves } 步 · { $score } 分
review-end = 走完 { $moves } 步 · { $score } 分
review-played = 这一步：{ $move }
grade-fine = { $move }没问题
grade-mistake = { $move }是失误
grade-blunder = { $move }是大失误
bad-luck = 运气不好
bad-luck-text = { $move }没问题，只是亮着的新方块落得不巧。这谁也没办法。
not-graded = 这一步是教练走的，不评分
before-move = 走之前
board-score = { $score } 分
you-played = 你走了
coach-played = 教练走了
better-move = 更好：
benefit-make_tile = { $within } 步内合成新的 { $tile }
benefit-survive =
    { $within ->
        [0] 游戏直接结束
       *[other] { $within } 步内游戏结束
    }
benefit-hold_corner = { $within } 步后 { $tile } 在角落
benefit-have_room = { $within } 步后至少有 { $cells } 个空格
benefit-avoid_full_board = { $within } 步内棋盘填满
benefit-avoid_forced_move =
    { $within ->
        [0] 下一步没得选
       *[other] { $within } 步内没得选
    }
show-both-ways = 两种走法都看看
compare-again = 回到对比
line-start = 可能会这样发展
line-move =
    { $count ->
        [0] { $move }
       *[other] 之后第 { $count } 步：{ $move }
    }
reached-make_tile = 新的 { $tile } 合成了！
missed-make_tile = 没有合成新的 { $tile }
reached-survive = 还能继续玩
missed-survive = 走不动了
reached-hold_corner = 在角落里
missed-hold_corner = 角落丢了
reached-have_room = 空格够用
missed-have_room = 空格更少
reached-avoid_full_board = 棋盘一直没满
missed-avoid_full_board = 棋盘满了
reached-avoid_forced_move = 还有得选
missed-avoid_forced_move = 没得选了

## 这一局的习惯

game-shows = 这一局告诉我们
outlook = 你合成 { $tile } 的机会：约 { $percent }%
habit-kept = { $of } 步里做到了 { $kept } 步
habits-none-own = 每一步都是教练走的。
habits-too-short = 这一局太短，还看不出习惯。
habits-one = 没有哪一段一直不顺，不过再练好一个习惯，还能走得更远。
habits-kept = 好习惯都保持得不错。
stretch-final = 这一局就输在这里。
stretch-begins = 麻烦从这里开始
stretch-corner_back = 从第 { $from } 步起，最大的方块有 { $moves } 步不在角落。
stretch-chain = 从第 { $from } 步起，大方块有 { $moves } 步没按大小排好。
stretch-trapped_tile = 从第 { $from } 步起，有 { $moves } 步都有小方块被困住。
stretch-room = 从第 { $from } 步起，棋盘有 { $moves } 步都快满了。
stretch-corner_back-advice = 先腾出通往角落的路，再把亮着的方块滑进去。
stretch-chain-advice = 先把亮着的小方块养大，再和旁边的大方块合并。
stretch-trapped_tile-advice = 给亮着的方块让出一条路，再送一个一样的过去。
stretch-room-advice = 先合并小方块，把空格腾出来。

## 思路

idea-corner = 守住角落
idea-three_directions = 只用三个方向
idea-locked_row = 锁住一排
idea-chain = 从大到小排
idea-line_up = 先对齐
idea-wait_to_merge = 别急着合并
idea-room = 留出空格
idea-trapped_tile = 救出小方块
idea-forced_move = 别走到没得选
idea-corner_back = 夺回角落
