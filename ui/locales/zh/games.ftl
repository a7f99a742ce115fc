## 游戏中

board = 棋盘
paused = 已暂停
paused-text = 计时停了，牌也先盖起来。
resume = 继续
play-again = 再来一局
restart = 重新开始
study-subtitle = 不计入排行榜
moves-left = 剩余步数
in-progress = 进行中

## 复盘

reviewing = 教练正在看这一局…
move-number = 第 { $number } 步
first-move = 第一步
previous-move = 上一步
next-move = 下一步
last-move = 最后的局面
previous-moment = 上个关键步
next-moment = 下个关键步
review-last-position = 最后的局面
review-summary =
    { $count ->
        [0] 没挑出毛病，玩得真好！
       *[other] 有 { $count } 步最关键，就是图上的那些点。
    }

## 复制

copy = 复制
copied = 已复制。
copy-by-hand = 请按 { $keys } 复制。
