## 棋盘

mode-fiverow = 五子棋
about-fiverow = 在 15 × 15 的棋盘上先连成五子。不用帮助赢下一级，就能挑战下一级。
status-five =
    { $level ->
        [0] 六级对手等你挑战
       *[other] 已战胜 { $level } 级
    }
five-level = 对手级别
five-level-number = { $level } 级
exactly-five = 长连不算
option-exact = 长连
option-exact-false = 也算赢
option-exact-true = 长连不算赢
mode-boardrow = 其他棋盘
about-boardrow = 小棋盘上的四子棋，或者 3 × 3 到 19 × 19 的任意大小。
row-size = { $width } × { $height }，连 { $line } 子
own-size = 自定义
row-width = 宽
row-height = 高
row-line = 连几子获胜
strongest = 最强
mode-studyrow = 接着下
abandon-fiverow = { abandon-row }
abandon-boardrow = { abandon-row }
abandon-studyrow = 这一局以后还能复盘。
help-cost-fiverow = 你可以接着下，但这一局不算胜局，也不能解锁下一级。
help-cost-boardrow = { help-cost-row }
teach-five = 横、竖、斜，先连成 { $line } 子就赢。点一下落子，也可以用方向键移动、回车落子。
five-tip = 每下一手先问两句：我能马上赢吗？对手呢？
keys-walk = 在棋盘上移动、落子
move-numbers = 手数
resign = 认输
resign-title = 要认输吗？
resign-text = 这一局算对方赢。之后可以复盘。

## 提示和威胁

theme-win_now = 这一手就能赢。看看亮着的棋子。
theme-block_win = 对手再下一手就赢了。看看亮着的棋子。
theme-forced_win = 这里有一条必胜路线。你能找到第一手吗？
theme-stop_open_three = 对手马上要连出一条挡不住的线。看看亮着的棋子。
theme-make_double_threat = 有一手棋能同时做出两个威胁。
theme-hold_draw = 双方都不出错就是和棋。找一手守得住的。
theme-build = 找一手对自己最有用、又能限制对手的棋。
row-hint-move = 试试 { $cell }，就是绿圈的位置。
threats = 看威胁
overlay-threats = 虚线标出的是那一方想下的要点。带“!”的，一下就赢。
overlay-values = 每个空格上写着：下在这里，双方都不出错，结果会怎样。
value-win = 胜
value-draw = 和
value-loss = 负

## 复盘

paste-game = 粘贴在别处下的棋谱
bad-move-unreadable = 第 { $number } 手“{ $word }”看不懂。请写成字母加数字，比如 h8。
bad-move-off_board = 第 { $number } 手“{ $word }”在棋盘外面。
bad-move-taken = 第 { $number } 手“{ $word }”的位置已经有棋子了。
bad-move-over = 第 { $number } 手“{ $word }”之前，这局棋已经结束了。
row-result =
    { $result ->
        [win] 方块胜
        [loss] 圆圈胜
        [draw] 和棋
        [live] 进行中
       *[left] 没下完
    }
row-moves = { $count } 步
row-graph-legend = 方块的胜率
row-review-at = 第 { $number } 手，共 { $moves } 手
row-review-end = 下完 { $moves } 手
row-review-played = 下在 { $played }
moment-missed_win = 错过了胜机
moment-missed_win-text =
    { $proven ->
        [true] 下 { $better } 就是必胜，开头几手看棋盘上的数字。实战下了 { $played }。
       *[false] 下 { $better } 很有希望赢。实战下了 { $played }。
    }
moment-missed_block = 漏防了
moment-missed_block-text =
    { $proven ->
        [true] 下 { $better } 能挡住对方。下了 { $played }，对方就必胜了。
       *[false] 下 { $better } 能挡住对方，{ $played } 挡不住。
    }
moment-losing_move = 转折点
moment-losing_move-text =
    { $proven ->
        [true] 下了 { $played }，对方就必胜了。{ $better } 更好。
       *[false] { $played } 之后形势就变了。{ $better } 更好。
    }
copy-moves = 复制棋谱
copy = 复制
copied = 已复制。
copy-by-hand = 请按 Ctrl+C 复制。

## 杀棋题

mode-puzzlerow = 五子棋杀棋题
about-puzzlerow = 你执方块，每道题都有必胜的下法。从哪一题开始都行。用一次提示或者下错一次，少一颗星。
win-in = { $count } 手取胜
puzzle-number = 第 { $level } 题
puzzle-to_move = 你执方块。只要还是必胜，下哪里都算对。
puzzle-hinting = { thinking }
puzzle-replying = 圆圈正在想办法防守。
puzzle-escaped = 对方下 { $cell } 之后，我就找不到必胜的下法了。退回去，换一手试试。
puzzle-done = 做出来了，得到 { $stars } 颗星！
next-puzzle = 下一题
no-moments = 这一局没有哪一手是决定胜负的。
five-opened = 下得好！可以挑战 { $level } 级了。
mode-pasterow = 粘贴棋谱复盘
