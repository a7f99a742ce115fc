## 棋盘

mode-fiverow = 五子棋
about-fiverow = 在 15 × 15 的棋盘上先连成五子。不用帮助赢下一级，就能挑战下一级。
status-five =
    { $level ->
        [0] 七级对手等你挑战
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
inarow-rule = 规则
inarow-rule-free = 长连也算赢
inarow-rule-exact = 长连不算赢
inarow-rule-renju = 连珠（有禁手）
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

## 连珠、Swap2 和棋钟

renju = 连珠规则
renju-tip = 连珠规则：黑方要正好连成五子，也不能一手做出两个活三或两个四。白方没有禁手。
renju-crosses = 红叉是禁手点，黑方不能下。白方冲的四如果只能挡在禁手点，白方就赢了。
inarow-opening = 开局：{ $name }
option-swap2 = 开局
option-swap2-false = 普通
option-swap2-true = Swap2 交换
swap2-side = 开局三子
swap2-side-first = 我来摆
swap2-side-second = 对方摆，我来选
swap2-place_three =
    { $stone ->
        [1] 先摆三个子：黑、白、黑。摆完由对方选颜色，所以要摆得公平。
        [2] 现在摆白子。你最后可能执黑，也可能执白。
       *[other] 再摆一个黑子，然后由对方选颜色。
    }
swap2-first_choice = 你想执黑还是执白？下一手轮到白方。拿不准的话，可以再摆两子，让对方来选。
swap2-place_two =
    { $stone ->
        [4] 先摆一个白子，再摆一个黑子。摆完由对方选颜色，所以要摆得公平。
       *[other] 现在摆黑子，然后由对方选颜色。
    }
swap2-last_choice = 对方又摆了两子，现在由你来选。你想执黑还是执白？下一手轮到白方。
swap2-computer-place_three = 电脑正在摆三个子，摆完由你选颜色。
swap2-computer-first_choice = 电脑正在看你摆的棋，准备选颜色。
swap2-computer-place_two = 电脑觉得黑白差不多，要再摆两子，然后由你来选。
swap2-computer-last_choice = { swap2-computer-first_choice }
swap2-take-black = 执黑
swap2-take-white = 执白
swap2-take-add_two = 再摆两子
swap2-you-took = 你选了{ $taken }。从现在起，你只下{ $yours }的棋。
swap2-computer-took = 电脑选了{ $taken }，所以你是{ $yours }。
swap2-settled-two = { $black }执黑，{ $white }执白。
swap2-hint-stone = 试试 { $cell }。这样局面比较均衡，你执黑执白都不吃亏。
swap2-hint-black = 这个局面黑方更好，我会选执黑。
swap2-hint-white = 这个局面白方更好，而且轮到白方下，我会选执白。
swap2-hint-add_two = 局面看起来很均衡。选哪一方都行，也可以再摆两子。
swap2-as = Swap2 交换，你是{ $colour }
seat-computer = 电脑
seat-friend = 朋友
seat-turn = 轮到{ $name }
seat-won = { $name }赢了！
friend-won = 朋友赢了
clock-choice = 棋钟：每方用时 + 每步加秒
clock-none = 不计时
clock-minutes = { $minutes } 分 + { $increment } 秒
clock-seconds = { $seconds } 秒 + { $increment } 秒
clock-you-lost = 你的时间用完了。别灰心，把用时选长一点，就能多想一会儿。
clock-lost = { $name }的时间用完了。
clock-on-time = 超时
paused-stones = 计时停了，棋子也先藏起来。

## 杀棋题

mode-puzzlerow = 五子棋杀棋题
about-puzzlerow = 每道题都有必胜的下法。从哪一题开始都行。用一次提示或者下错一次，少一颗星。
win-in = { $count } 手取胜
puzzle-number = 第 { $level } 题
puzzle-defend = 防住对手
puzzle-to_move =
    { $task ->
        [defend] 你是{ $you }，{ $other }快要赢了。找一手守得住的棋。
        [defend_again] 你是{ $you }。冲四被挡住了，{ $other }的威胁还在。
       *[win] 你是{ $you }。不管{ $other }怎么挡，都要连成五子。
    }
puzzle-refuted =
    { $idea ->
        [four] 下了 { $tried }，{ $other }在 { $cell } 就连成五子了。退回去再试试。
       *[other] 下了 { $tried }，{ $other }从 { $cell } 开始就必胜了。看看是怎么赢的，再试一次。
    }
puzzle-show-win = 看完整赢法
puzzle-show-win-cost = 看完整赢法，相当于每一手都用了提示。
puzzle-hinting = { thinking }
puzzle-replying = { $other }正在想。
puzzle-escaped = 对方下 { $cell } 之后，剩下的步数里就没有必胜的下法了。退回去，换一手试试。
puzzle-doubted = 对方下 { $cell } 之后，我找不到必胜的下法，不过也许还有。换一手试试吧，这一手不扣分。
puzzle-done = 做出来了，得到 { $stars } 颗星！
next-puzzle = 下一题
five-opened = 下得好！可以挑战 { $level } 级了。

## 等级分挑战和专项练习

mode-ratedrow = 等级分挑战
short-ratedrow = 等级分
about-ratedrow = 有杀棋题，也有防守题，按你的水平挑选，大约四道能做对三道。等级分只看每道题的第一次尝试。
status-ratedrow = 你的等级分：{ $rating }
help-cost-ratedrow = 这道等级分挑战题会算作没做出来。
mode-idearow = 五子棋专项练习
series-puzzle = 题目
series-solved = 一次做对
series-skip = 跳过
series-again = 再来五题
series-done = 完成
series-solved-win = 连成五子！
series-solved-defend = 守住了，防得好！
series-provisional = “?”表示我还在摸你的水平。用提示或者下错，都算没做对。
series-tip = 慢慢想。用了提示或者下错，这道题就不加分了。
series-first-try-solved = 一次就做对了。等级分 { $change }。
series-first-try-missed = 第一次没做对。等级分 { $change }。
series-first-try-helped = 这道题用了帮助。等级分 { $change }。
series-result = { $count } 道题，你一次做对了 { $solved } 道。
chart-ratingrow = 五子棋等级分
chart-ratingrow-note = 当前
