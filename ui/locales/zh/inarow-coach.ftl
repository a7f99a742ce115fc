## 提示：先说思路，再亮棋子，最后给出落点。复盘也用最后一句，所以它不分你我。

theme-win_now = 你马上就能赢！找找哪条线只差一个。
theme-win_now-stones = 你亮着的棋子只差一个就连成线了。
theme-win_now-move = 下在 { $cell } 就连成一线，赢了。
theme-fork = 你能同时做出两条快连成的线，对手只堵得住一条！
theme-fork-stones = 配合亮着的棋子再下一个，就有两处能赢。下哪里？
theme-fork-move = 下在 { $cell } 就是双杀：两条线都只差一个，只堵得住一条。
theme-fork_later = 你一定能赢。现在下对了，后面就能双杀。
theme-fork_later-stones = 从亮着的棋子想起。
theme-fork_later-move = 下在 { $cell }，不管对方怎么应，后面都有双杀。
theme-block_win = 小心！对手只差一个就赢了。
theme-block_win-stones = 对手亮着的棋子快连成线了，空的是哪一格？
theme-block_win-move = 下在 { $cell } 能堵住只差一个的那条线。
theme-stop_fork = 小心！对手下一步就能同时做出两条线。
theme-stop_fork-stones = 对手亮着的棋子能同时排出两条线，先破坏一条。
theme-stop_fork-move = 下在 { $cell }，对方就做不成双杀了。
theme-stop_fork_by_threat = 对手准备双杀了。抢先进攻，让对手只能来堵你。
theme-stop_fork_by_threat-stones = 对手亮着的棋子能做双杀。逼对手堵在一个没用的格子上。
theme-stop_fork_by_threat-move = 下在 { $cell }，对方必须马上来堵，就顾不上双杀了。
theme-stop_fork_early = 小心！有些格子下了，对手后面就能双杀。
theme-stop_fork_early-stones = 对手想用亮着的棋子做双杀，去挡它们的路。
theme-stop_fork_early-move = 下在 { $cell }，对方就逼不出双杀了。
theme-threaten = 你能做出一条只差一个的线，对手就得来堵。
theme-threaten-stones = 接着你亮着的棋子下。
theme-threaten-move = 下在 { $cell }，这条线就只差一个，对方必须堵。
theme-many_lines = 挑一个好几条线都经过的格子，双杀就是这样来的。
theme-many_lines-stones = 和你亮着的棋子排在一条线上，再给别的线留出路。
theme-many_lines-move = { $cell } 在好几条还通着的线上，以后有机会双杀。
theme-spoil_line = 对手有一条线起了头，趁早挡住它。
theme-spoil_line-stones = 对手亮着的棋子还有机会连成线。
theme-spoil_line-move = 下在 { $cell } 能破坏一条还通着的线。
theme-no_lines = 现在没有要堵的线，也没有能连成的线。
theme-no_lines-stones = { theme-no_lines }
theme-no_lines-move = 下在 { $cell } 很安全。
theme-finish_four = 你已经有四子了，再下一子就赢！
theme-finish_four-stones = 你亮着的四颗棋子只差一颗。
theme-finish_four-move = 下在 { $cell } 就连成一线，赢了。
theme-open_four = 你能连成两头都空着的四子，谁也挡不住！
theme-open_four-stones = 把你亮着的三颗棋子连成活四，两头都要空着。
theme-open_four-move = 下在 { $cell } 成活四，两头只挡得住一头。
theme-double_four = 有一手棋能同时做出两个四，对手只挡得住一个！
theme-double_four-stones = 找一个点，和你亮着的棋子做出两个四。
theme-double_four-move = 下在 { $cell } 成双四，只挡得住一个。
theme-four_three = 有一手棋能同时冲四、活三。对手挡四，你的三就长成活四。
theme-four_three-stones = 找到你亮着的两条线交叉的那个点。
theme-four_three-move = 下在 { $cell } 成四三：对方挡住四，活三就赢了。
theme-double_three = 有一手棋能同时做出两个活三，对手只挡得住一个！
theme-double_three-stones = 找到你亮着的两条线交叉的那个点。
theme-double_three-move = 下在 { $cell } 成双活三，只挡得住一个。
theme-by_fours = 一个接一个地冲四就能赢，对手每次都只能挡。
theme-by_fours-stones = 先用亮着的棋子冲四。冲哪一边，下一手才接得上？
theme-by_fours-move = 从 { $cell } 开始连续冲四，就能取胜。
theme-by_threats = 不停地活三、冲四，不让对手喘气，你就能赢。
theme-by_threats-stones =
    { $makes ->
        [four] 先用亮着的棋子冲四，
        [four_three] 先用亮着的棋子做四三，
        [double_three] 先用亮着的棋子做双活三，
       *[three] 先用亮着的棋子做活三，
    }挑那个还能带出别的线的点。
theme-by_threats-move =
    { $makes ->
        [four] 下在 { $cell } 冲四。
        [four_three] 下在 { $cell } 做四三。
        [double_three] 下在 { $cell } 做双活三。
       *[three] 下在 { $cell } 做活三。
    }不管对方怎么挡，都有下一手进攻，一直攻到赢。
theme-quiet_win = 你能赢，但别急着进攻，先做好准备。
theme-quiet_win-stones = 第一手和亮着的棋子有关。
theme-quiet_win-move = 先下在 { $cell } 做准备，后面的进攻就挡不住了。
theme-block_and_win = 对手有活三。挡对了地方，你自己的进攻就能赢！
theme-block_and_win-stones = 挡对手亮着的三，同时让这颗子连上你自己的线。
theme-block_and_win-move = 下在 { $cell }，既挡住了三，又能发起挡不住的进攻。
theme-block_four = 小心！对手冲四了，再下一子就赢。
theme-block_four-stones = 对手亮着的四颗棋子只差一颗，空的是哪个点？
theme-block_four-move = 下在 { $cell } 挡住冲四。
theme-stop_open_three = 小心！对手有三子连着，两头都空。快挡住它。
theme-stop_open_three-stones = 对手亮着的活三能长成活四，紧贴着它挡。
theme-stop_open_three-move = 下在 { $cell } 挡住活三，不让它长成活四。
theme-stop_broken_three = 小心！对手有个中间空一格的三，和活三一样厉害。
theme-stop_broken_three-stones = 对手只要填上亮着的棋子中间的空，就是活四。
theme-stop_broken_three-move = 下在 { $cell } 挡住跳活三，不让它长成活四。
theme-which_end = 必须挡对手的三，但不是挡哪里都行。
theme-which_end-stones = 挡亮着的三时，要顺便挡住对手别的棋子的路。
theme-which_end-move = 挡在 { $cell } 才对，对方的进攻就接不上了。
theme-counter_four = 这里光挡是挡不住的。先自己冲四，让对手来应。
theme-counter_four-stones = 危险来自对手亮着的棋子。找一手冲四，顺便挡住对手的路。
theme-counter_four-move = 先在 { $cell } 冲四，对方必须应，防守就多出一颗子。
theme-stop_double_four = 小心！对手下一手就能同时做出两个四。
theme-stop_double_four-stones = 对手亮着的棋子一手就能成双四，先破坏一条。
theme-stop_double_four-move = 下在 { $cell } 防住双四。
theme-stop_four_three = 小心！对手下一手就能同时冲四、活三。
theme-stop_four_three-stones = 对手亮着的两条线交在一个点上。抢下这个点，或者破坏一条线。
theme-stop_four_three-move = 下在 { $cell } 防住四三。
theme-stop_double_three = 小心！对手下一手就能同时做出两个活三。
theme-stop_double_three-stones = 对手亮着的两条线交在一个点上。抢下这个点，或者破坏一条线。
theme-stop_double_three-move = 下在 { $cell } 防住双活三。
theme-stop_fours = 小心！对手准备连续冲四取胜。
theme-stop_fours-stones = 对手会先用亮着的棋子冲四。在心里往下算一算，把它打断。
theme-stop_fours-move = 下在 { $cell } 能打断连续冲四。
theme-stop_threats = 小心！对手准备连续活三、冲四，一直攻到赢。
theme-stop_threats-stones = 对手的进攻要用亮着的这条线，现在就挡住它。
theme-stop_threats-move = 下在 { $cell }，抢先挡住进攻要用的一条线。
theme-hit_back = 小心！对手在准备进攻。你也把自己的线做起来，到时候才能反击。
theme-hit_back-stones = 靠近对手，和你亮着的棋子排成线。
theme-hit_back-move = 下在 { $cell } 做好反击的线，对方就不能放手进攻了。
theme-make_four = 先冲四。对手必须挡，接着又轮到你。
theme-make_four-stones = 你亮着的棋子能冲四。
theme-make_four-move = 在 { $cell } 冲四，对方必须挡，白赚一颗子。
theme-make_three = 你能做出一个两头都空的三，对手就得来应。
theme-make_three-stones = 你亮着的棋子能长成活三。
theme-make_three-move = 下在 { $cell } 做出活三，对方必须应，先手就保住了。
theme-prepare = 你可以悄悄做好取胜的准备，对手得及时发现才行。
theme-prepare-stones = 添一颗能和你亮着的棋子配合的子。
theme-prepare-move =
    下在 { $cell }，下一手就有{ $idea ->
        [double_four] 双四
        [four_three] 四三
        [double_three] 双活三
        [by_fours] 连续冲四
        [force_forbidden] 抓禁手的杀棋
       *[other] 连续进攻
    }，对方必须马上防。
theme-make_two = 把两颗棋子排在一条线上，两头留空，以后就能活三。
theme-make_two-stones = 和亮着的棋子排成一线，挑没有阻挡的方向。
theme-make_two-move = 下在 { $cell } 做出活二，以后能长成活三。
theme-spoil_three = 对手有个三，随时能冲四。先把它废掉。
theme-spoil_three-stones = 对手亮着的棋子能冲四。
theme-spoil_three-move = 下在 { $cell }，对方就不能从这里冲四进攻了。
theme-spoil_two = 对手有两颗棋子排成一线，两头都空。趁早挡一挡。
theme-spoil_two-stones = 对手亮着的棋子能长成活三。
theme-spoil_two-move = 下在 { $cell } 挡住活二，不让它顺利长成活三。
theme-centre = 从中间下起，往哪个方向都有地方连。
theme-centre-stones = { theme-centre }
theme-centre-move = { $cell } 四面八方都有空间。
theme-stay_close = 贴近别的棋子下。离得太远，既攻不了，也守不了。
theme-stay_close-stones = 在亮着的棋子附近下。
theme-stay_close-move = { $cell } 离得近，能攻也能守。
theme-force_forbidden = 你能抓禁手取胜：冲一个四，让黑方要挡的地方正好是禁手。
theme-force_forbidden-stones = 从亮着的棋子下手，瞄准黑方的禁手点，或者快要变成禁手的点。
theme-force_forbidden-move =
    { $makes ->
        [forced_foul] 在 { $cell } 冲四，唯一能挡的地方是黑方的禁手。
       *[other] 从 { $cell } 开始进攻，最后冲四抓黑方的禁手。
    }
theme-stop_forced_foul = 小心！对手准备抓你的禁手：一旦冲四，你要挡的地方却不能下。
theme-stop_forced_foul-stones = 对手要用亮着的棋子进攻。先挡住它，或者想办法解禁。
theme-stop_forced_foul-move = 下在 { $cell }，白方就抓不成禁手了。
theme-block_forbidden = 对手冲四了，可唯一能挡的地方是禁手。
theme-block_forbidden-stones = 你亮着的棋子让那里成了禁手。下次要留意瞄着禁手点的白棋。
theme-block_forbidden-move = 黑方不能挡这个四，下在 { $cell } 和下在别处都一样。
inarow-hint-lost = 不过即使这样，{ $other }还是有必胜的下法，我找不到挡得住的棋了。

## 演示必胜下法

playout-win =
    { $shape ->
        [black] 看黑方怎么赢
        [white] 看白方怎么赢
        [square] 看方块怎么赢
       *[circle] 看圆圈怎么赢
    }
playout-threat = 看不防会怎样
playout-if-ignored = 如果不去防，就会变成这样。
ply-line = { $side }下在 { $cell }，连成一线，赢了。
ply-fork = { $side }下在 { $cell }，双杀：两条线都只差一个。
ply-open_four = { $side }下在 { $cell }，成活四，两头都能赢。
ply-double_four = { $side }下在 { $cell }，同时做出两个四。
ply-forced_foul = { $side }在 { $cell } 冲四，唯一能挡的地方是禁手。
ply-four_three = { $side }下在 { $cell }，同时冲四、活三。
ply-threat = { $side }下在 { $cell }，这条线只差一个了。
ply-four = { $side }下在 { $cell } 冲四，对方必须挡。
ply-double_three = { $side }下在 { $cell }，同时做出两个活三。
ply-three = { $side }下在 { $cell } 做活三，对方必须应。
ply-block = { $side }挡在 { $cell }。
ply-quiet = { $side }下在 { $cell }，为后面的进攻做准备。
ply-too_late = { $side }在 { $cell } 挡住一处，可还有另一处。
ply-barred = { $side }不能挡，只好下在 { $cell }。
ply-delay = { $side }在 { $cell } 反攻一手，但只能拖延一下。
ply-resist = { $side }试着下在 { $cell }，下别处也一样会输。

## 威胁

threats = 看威胁
overlay-threats = 虚线标出的是那一方想下的要点。带“!”的，一下就赢。
overlay-values = 每个空格上写着：下在这里，双方都不出错，结果会怎样。
value-win = 胜
value-draw = 和
value-loss = 负

## 复盘

inarow-result =
    { $result ->
        [black] 黑胜
        [white] 白胜
        [square] 方块胜
        [circle] 圆圈胜
        [draw] 和棋
        [live] 进行中
       *[left] 没下完
    }
inarow-graph-legend = { $side }的胜率
inarow-review-at = 第 { $number } 手，共 { $moves } 手
inarow-review-end = 下完 { $moves } 手
inarow-side =
    { $shape ->
        [black] 黑方
        [white] 白方
        [square] 方块
       *[circle] 圆圈
    }
inarow-review-resigned = { $mover }在这里认输了。
inarow-review-played = 下在 { $played }
moment-missed_win = { $mover }错过了胜机
moment-missed_block = { $mover }漏防了
moment-quicker_loss = { $mover }本可以多守几步
moment-losing_move = { $mover }下错了
moment-forbidden = { $mover }下了禁手
moment-instead = 实战下在了 { $played }。
moment-now-lost = 实战下在了 { $played }，这样{ $other }反而必胜了。
moment-too-late = 不过这时已经太晚，我找不到能守住的下法了。
lapse-block = 下在 { $played }，亮着的那条线没堵上，{ $other }就能连成。
lapse-stop_fork =
    { $later ->
        [true] 下在 { $played }，{ $other }从 { $first } 开始就能逼出双杀。
       *[false] 下在 { $played }，{ $other }就能在 { $first } 用亮着的棋子做双杀。
    }
lapse-four = 下在 { $played }，亮着的四没挡住，{ $other }下 { $first } 就赢了。
lapse-open_three = 下在 { $played }，亮着的活三没挡住，{ $other }就能连成活四。
lapse-broken_three = 下在 { $played }，亮着的跳活三没挡住，{ $other }下 { $first } 就成活四。
lapse-which_end = { $played } 挡了亮着的三，可挡错了地方：{ $other }从 { $first } 开始还是必胜。
lapse-counter_four = { $played } 挡了，可光挡不够：{ $other }从 { $first } 开始还是必胜。
lapse-double_four = 下在 { $played }，{ $other }就能在 { $first } 用亮着的棋子做成双四。
lapse-four_three = 下在 { $played }，{ $other }就能在 { $first } 用亮着的棋子做成四三。
lapse-double_three = 下在 { $played }，{ $other }就能在 { $first } 用亮着的棋子做成双活三。
lapse-by_fours = 下在 { $played }，{ $other }就能从 { $first } 开始连续冲四取胜。
lapse-by_threats = 下在 { $played }，{ $other }就能从 { $first } 开始连续进攻取胜。
lapse-forbidden = 下在 { $played }，{ $other }就能从 { $first } 开始抓禁手取胜。
lapse-hasty_four = { $played } 是进攻，可{ $other }挡在 { $first } 正好用得上，接着就必胜了。
lapse-unproven =
    { $idea ->
        [which_end] { $played } 挡了亮着的三，可地方不够好，{ $other }会占上风。
       *[other] 下在 { $played }，{ $other }会占上风。
    }
moment-better = 本来有更好的下法。
no-moments = 这一局没有哪一手是决定胜负的。
