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
five-side = 我执
five-side-first = 黑（先手）
five-side-second = 白
own-side = 谁先走
own-side-first = 我
own-side-second = 对方
exactly-five = 五子棋（无长连）
option-exact = 长连
option-exact-false = 也算赢
option-exact-true = 长连不算赢
mode-boardrow = 其他棋盘
about-boardrow = 小棋盘上的四子棋，或者 3 × 3 到 20 × 20 的任意大小。
inarow-size = { $width } × { $height }，连 { $line } 子
own-size = 自定义
inarow-width = 宽
inarow-height = 高
inarow-line = 连几子获胜
strongest = 最强
mode-studyrow = 接着下
abandon-fiverow = { abandon-row }
abandon-boardrow = { abandon-row }
abandon-studyrow = 这一局以后还能复盘。
help-cost-fiverow = 你可以接着下，但这一局不算胜局，不能解锁下一级，连胜也会中断。
help-cost-boardrow = { help-cost-row }
teach-five = 横、竖、斜，先连成 { $line } 子就赢。点一下落子，也可以用方向键移动、回车落子。
five-tip = 每下一手先问两句：我能马上赢吗？对手呢？
keys-walk = 在棋盘上移动、落子
move-numbers = 手数
resign = 认输
resign-title = 要认输吗？
resign-text = 这一局算对方赢。之后可以复盘。

## 杀棋题

mode-puzzlerow = 五子棋杀棋题
about-puzzlerow = 每道题都有必胜的下法。从哪一题开始都行。用一次提示或者下错一次，少一颗星。
win-in = { $count } 手取胜
puzzle-number = 第 { $level } 题
puzzle-to_move = 你是{ $you }。不管{ $other }怎么挡，都要连成五子。
puzzle-hinting = { thinking }
puzzle-replying = { $other }正在想办法防守。
puzzle-escaped = 对方下 { $cell } 之后，剩下的步数里就没有必胜的下法了。退回去，换一手试试。
puzzle-doubted = 对方下 { $cell } 之后，我找不到必胜的下法，不过也许还有。换一手试试吧，这一手不扣分。
puzzle-done = 做出来了，得到 { $stars } 颗星！
next-puzzle = 下一题
five-opened = 下得好！可以挑战 { $level } 级了。
mode-pasterow = 粘贴棋谱复盘
