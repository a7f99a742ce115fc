game-inarow = 连线棋
mode-row = 井字棋
about-row = 先把三个棋子连成一线就赢。可以和电脑下，也可以和身边的朋友下。
option-opponent = 对手
option-opponent-easy = 简单
option-opponent-normal = 普通
option-opponent-perfect = 完美
option-opponent-null = 朋友
option-squares = 谁先走
option-squares-first = 方块（我）
option-squares-second = 圆圈
scoring-row = 连胜是连续赢的局数。用过提示、撤销或看威胁，赢了不算胜；走过一步再重新开始，算负。
scoring-row-perfect = 这个对手谁也赢不了，所以这里的连胜算的是连续战平的局数。
status-row = 三子连成一线
status-row-level = 已战胜或战平：{ $level }
abandon-row = 和电脑下棋时，走过一步再重新开始就算输。
help-cost-row = 你可以接着下，但这一局不再算胜局或平局，连胜也会中断。
inarow-against = { $name } 对电脑 · { $level }
inarow-two-people = 双人对战
cell-label =
    { $number } 号格：{ $mark ->
        [square] 方块
        [circle] 圆圈
        [black] 黑子
        [white] 白子
       *[none] 空
    }
cell-called = { $number }
cell-number = 格子编号
place = 落子
keys-place = 落子
inarow-draw = 平局
inarow-turn =
    { $shape ->
        [black] 轮到黑方
        [white] 轮到白方
        [square] 轮到方块
       *[circle] 轮到圆圈
    }
inarow-won =
    { $shape ->
        [black] 黑方赢了！
        [white] 白方赢了！
        [square] 方块赢了！
       *[circle] 圆圈赢了！
    }
inarow-turn-computer-game =
    { $isYou ->
        [true] 轮到你了
       *[false] 电脑正在想
    }
inarow-won-computer-game =
    { $isYou ->
        [true] 你赢了！
       *[false] 电脑赢了
    }
teach-row = 点一个格子，或者输入编号再按回车。横、竖、斜，三个连成一线就赢。
inarow-tip-easy = 落子前先看看：你能马上赢吗？对手呢？
inarow-tip-normal = 这个对手一次只能堵一条线。你能同时做出两条吗？
inarow-tip-perfect = 这个对手从不出错，下成平局就是最好的结果。
inarow-tip-null = 轮流落子。中心和四个角最有用。
inarow-helped = 这局用过帮助，不算胜局或平局。
inarow-after-win = 下得好！
inarow-after-loss = 别灰心。复盘一下，也许能找到更好的下法。
inarow-after-draw = 谁也没连成，守得不错！
inarow-after-perfect-draw = 你战平了完美对手，没有比这更好的了！
inarow-after-two = 下得精彩！换个人先走，再来一局吧。
inarow-record = 个人新纪录：连续 { $streak } 局！
leaders-inarow = 连胜排行

## 连珠规则

cell-forbidden =
    { $label }，黑方{ $kind ->
        [overline] 长连
        [double_four] 四四
       *[double_three] 三三
    }禁手
foul-overline = { $cell } 会连成六个或更多黑子，是长连禁手。黑方要正好连成五子。
foul-double_four = { $cell } 会同时做出两个四，是四四禁手，黑方不能下。
foul-double_three = { $cell } 会同时做出两个活三，是三三禁手，黑方不能下。
opening-direct =
    { $number ->
        [1] 寒星
        [2] 溪月
        [3] 疏星
        [4] 花月
        [5] 残月
        [6] 雨月
        [7] 金星
        [8] 松月
        [9] 丘月
        [10] 新月
        [11] 瑞星
        [12] 山月
       *[13] 游星
    }局（直指 { $number }）
opening-indirect =
    { $number ->
        [1] 长星
        [2] 峡月
        [3] 恒星
        [4] 水月
        [5] 流星
        [6] 云月
        [7] 浦月
        [8] 岚月
        [9] 银月
        [10] 明星
        [11] 斜月
        [12] 名月
       *[13] 彗星
    }局（斜指 { $number }）

## 技巧

idea-win = 连成一线
idea-block = 堵住
idea-fork = 双杀
idea-stop_fork = 防双杀
idea-four = 冲四
idea-open_four = 活四
idea-open_three = 活三
idea-broken_three = 跳活三
idea-which_end = 挡哪一头
idea-double_four = 双四
idea-four_three = 四三
idea-double_three = 双活三
idea-by_fours = 连续冲四
idea-by_threats = 连续进攻
idea-counter_four = 冲四反击
idea-sound_start = 稳健开局
idea-forbidden = 禁手
idea-force_forbidden = 抓禁手
