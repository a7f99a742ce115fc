## 提示和威胁

theme-win_now = 这一手就能赢。看看亮着的棋子。
theme-block_win = 对手再下一手就赢了。看看亮着的棋子。
theme-forced_win = 这里有一条必胜路线。你能找到第一手吗？
theme-stop_open_three = 对手马上要连出一条挡不住的线。看看亮着的棋子。
theme-make_double_threat = 有一手棋能同时做出两个威胁。
theme-hold_draw = 双方都不出错就是和棋。找一手守得住的。
theme-build = 找一手对自己最有用、又能限制对手的棋。
inarow-hint-move = 试试 { $cell }，就是绿圈的位置。
threats = 看威胁
overlay-threats = 虚线标出的是那一方想下的要点。带“!”的，一下就赢。
overlay-values = 每个空格上写着：下在这里，双方都不出错，结果会怎样。
value-win = 胜
value-draw = 和
value-loss = 负

## 复盘

paste-game = 粘贴在别处下的棋谱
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
moment-missed_win-text =
    { $proven ->
        [true] 下 { $better } 就是必胜。实战下了 { $played }。
       *[false] 下 { $better } 很有希望赢。实战下了 { $played }。
    }
moment-now-lost = 这样一来，{ $other }就必胜了。
moment-line = 棋盘上的数字是接下来可能的下法。
moment-missed_block = { $mover }漏防了
moment-missed_block-text =
    { $proven ->
        [true] 下 { $better } 能挡住。下了 { $played }，{ $other }就必胜了。
       *[false] 下 { $better } 能挡住{ $other }，{ $played } 挡不住。
    }
moment-quicker_loss = { $mover }本可以多守几步
moment-quicker_loss-text = { $better } 能挡住眼前的威胁，{ $played } 挡不住。不过这时已经太晚，我找不到能守住的下法了。
moment-losing_move = { $mover }下错了
moment-losing_move-text =
    { $proven ->
        [true] 下了 { $played }，{ $other }就必胜了。{ $better } 更好。
       *[false] { $played } 之后形势就变了。{ $better } 更好。
    }
copy-moves = 复制棋谱
no-moments = 这一局没有哪一手是决定胜负的。
