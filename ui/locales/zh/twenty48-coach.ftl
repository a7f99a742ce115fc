four-chance-short = 出 4：1/{ $chance }
twenty48-helped-record = 你的最好成绩：排行榜上记 { $points } 分。之后用了帮助，就随便玩玩吧。

## 提示和理由

hint-best = { $best }最好。
reason-may_lose_at_once = { $worse }之后，有 { $percent }% 的可能，“?”处的新方块会让游戏直接结束。
reason-big_tile_leaves_corner = { $worse }会把 { $tile } 拉出角落。
reason-next_move_may_be_forced = { $worse }之后，有 { $percent }% 的可能，“?”处的新方块会让你只剩一个方向可走。
reason-small_tile_trapped = { $worse }会让一个 { $tile } 困在大方块中间。
reason-chain_breaks = { $worse }会把排好的大方块拆散。
reason-merge_missed = { $worse }就错过了合并两个 { $tile }。
reason-other_is_better = 这里{ $better }更好。
reason-only_move = 只能{ $better }了。
bar-best = 最佳
bar-played = 实走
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

review-accuracy = 准确率
review-blunders = 大失误
review-mistakes = 失误
review-inaccuracies = 小失误
review-at = 第 { $number } 步，共 { $moves } 步 · { $score } 分
review-end = 走完 { $moves } 步 · { $score } 分
review-played = 这一步：{ $move }
grade-fine = { $move }是好棋
grade-inaccuracy = { $move }是小失误
grade-mistake = { $move }是失误
grade-blunder = { $move }是大失误
bad-luck = 运气不好
bad-luck-text = { $move }没问题，只是新方块落得不巧。这谁也没办法。
