## The screen

analysis = 分析
analyse = 分析
mode-analysis = 分析棋盘
analysis-name = 给这份分析起个名字
variations-of = { $game }的变化，{ $date }
move-list = 棋谱
first-position = 开始
earlier-moves = 更早的……
later-moves = 后面的……
comment-here = 给这个局面写注释
promote = 把这个变化设为主线
delete-move = 删除这一步和它后面的棋
undo-delete = 恢复删除的棋
keys-variations = 换一个变化
play-from-here = 从这里下
engine = 引擎
engine-would-help = 你有一局还没下完，正好是这个局面。看引擎的分析会算作使用帮助。

## In a row

pass = 停一手
stones-set-up = 摆子
change-rule = 更改规则
change-rule-text = 棋步和注释都会保留，改按新的规则判断。
change-rule-use = 用这个规则
side-to-move = 轮到{ $side }
side-chance = { $side } { $percent }%
side-has-won = { $side }赢了
drawn-here = 和棋
step-back-to-see = 往回退就能看到引擎推荐的下法，也可以点“复盘”看看胜负的关键。
search-depth = 深度 { $depth }
proven = 已证明
proven-win = 必胜
proven-win-in = { $count } 手胜
proven-loss = 必败
proven-loss-in = { $count } 手负
proven-draw = 和棋
mark-win = 胜
mark-loss = 负
mark-draw = 和
makes-fork = 双杀
makes-open_four = 活四
makes-double_four = 四四
makes-four_three = 四三
makes-threat = 叫杀
makes-four = 冲四
makes-double_three = 三三
makes-three = 活三
makes-block = 挡

## 2048

new-tile = 新方块
tile-dealt = 随机出块
tile-by-hand = 我来放
place-new-tile = 新方块落在哪一格？
place-tile = 在第 { $row } 行第 { $column } 列放 { $tile }
keys-place-tile = 放新方块
stuck-here = 没有可以走的了
direction-best = 最好
direction-fine = 可以
direction-inaccuracy = 不够好
direction-mistake = 失误
direction-blunder = 大失误
direction-stuck = 这个方向滑不动。
direction-joins = 最大的七块不动，合并两个 { $tile } 的机会是 { $chance }%。
direction-joins-beside = 最大的七块不动，在 { $beside } 旁边合并两个 { $tile } 的机会是 { $chance }%。
direction-shifts = 最大的七块里，有方块会被挪动。
direction-fault = { $label }：{ $own }。改成{ $better }：{ $best }。

## Setting up

set-up = 摆棋
set-up-title = 摆一个局面
set-up-tip = 点一下放一颗棋子，再点一下拿走。
set-up-stones = 要摆的棋子
set-up-to-move = 轮到谁下

## Opening

open-record = 打开
open-title = 打开棋谱
open-tip-studyrow = 可以打开 SGF、Piskvork、RIF、PlayOK、C5 棋谱，带着法的链接，或者一串着法。也可以把文件直接拖到窗口里。
open-tip-study2048 = 可以打开 2048verse 的录像（.vrs），或者一行一行写出来的棋盘。也可以把文件直接拖到窗口里。
choose-file = 选择文件……
paste-studyrow = 或者粘贴棋谱、链接，或 h8 i9 j10 这样的着法
paste-study2048 = 或者粘贴录像或棋盘
choose-record = 选一局棋
search-records = 按棋手、比赛或日期查找
record-number = 第 { $number } 局
records-found = 共 { $count } 局
records-earlier = 上一页
records-later = 下一页

## Saving

save-record = 保存
save-title = 保存或复制
saved-in-history = 这份分析已经自动保存，在“记录”里可以找到。
saved-once-changed = 只要加一步棋、写一条注释或者起个名字，就会自动保存到“记录”里。
save-to-file = 保存为文件
save-sgf = SGF（含变化和注释）
save-psq = Piskvork（只有主线）
record-saved = 文件保存好了。
save-to-clipboard = 复制
copy-studyrow = 着法
copy-study2048 = 棋盘的文字
copy-picture = 棋盘的图片
board-picture = 棋盘
picture-not-copied = 这台电脑不允许复制图片。
practise-title = 加入错题本
practise-side = 我是{ $side }
practise-own = 这是我走的
practice-added = 有 { $count } 道错题加进了错题本，在“游戏”页可以复习。
practice-none = 教练没有找到需要练习的错题，下得真不错！

## What cannot be read

format-sgf = SGF
format-psq = Piskvork .psq
format-rec = Piskvork .rec
format-rif = RIF
format-playok = PlayOK
format-c5 = C5
format-link = 链接
format-list = 着法
record-place = { $place }：
record-at-game = 第 { $value } 局
record-at-line = 第 { $value } 行
record-at-number = 第 { $value } 手
record-at-word = “{ $value }”
error-record_too_large = 文件太大了，棋谱文件最多 { $megabytes } MB。
error-not_for_psq-set_up = Piskvork 文件存不了摆好的棋子，这一局请保存为 SGF。
error-not_for_psq-pass = Piskvork 文件存不了“停一手”，这一局请保存为 SGF。
error-not_for_psq-line = Piskvork 文件记不下连几子算赢，这一局请保存为 SGF。
error-bad_record-no_moves = 里面没有找到着法。
error-bad_record-not_text = 这不是文字格式的棋谱，打不开。
error-bad_record-syntax = 这里的写法不对。
error-bad_record-cut_short = 棋谱不完整，请把它全部复制过来。
error-bad_record-size = 棋盘每边只能是 3 到 20 格。
error-bad_record-no_header = 缺少开头几行，看不出坐标是从 0 还是从 1 数起。
error-bad_record-empty_link = 这个链接里没有着法，而“算”不会上网。请把棋谱存成文件再打开。
error-bad_record-unreadable = 这不是一步棋。着法要写成 h8 这样。
error-bad_record-off_board = 这一手在棋盘外面。
error-bad_record-taken = 这个位置已经有棋子了。
error-bad_record-over = 这一手之前，棋局已经结束了。
error-bad_record-colours = 这一手的颜色不对，双方要轮流下。
error-bad_record-numbers = 序号在这里倒回去了。请只粘贴一局棋，变化图放在括号里。
error-bad_record-list_too_long = 内容太长了，一串着法最多 { $limit } 个字符。
error-bad_record-too_large = 内容太大了，棋谱最多 { $limit } MB。
error-bad_record-too_many_games = 一个文件最多 { $limit } 局棋。
error-bad_record-too_many_nodes = 一局棋连同变化最多 { $limit } 手。
error-bad_record-too_deep = 一个变化最多 { $limit } 手。
error-bad_record-comment_too_long = 一条注释最多 { $limit } 个字。
error-bad_replay-foreign = 这不是 2048verse 的录像，录像的开头像 4x4-1_ 这样。
error-bad_replay-other_site = 这是别的网站的录像，只能打开 2048verse 的。
error-bad_replay-several = 里面有好几段 2048verse 录像，请一次打开一段。
error-bad_replay-size = 这段 2048verse 录像的棋盘是 { $size }，这里只有 3 × 3、4 × 4 和 5 × 5。
error-bad_replay-too_large = 2048verse 录像最多 { $megabytes } MB。
error-bad_replay-too_long = 2048verse 录像最多 { $limit } 步。
error-bad_replay-cut_short = 这段 2048verse 录像到第 { $number } 步就断了。
error-bad_replay-character = 这段 2048verse 录像的第 { $number } 步里有不该出现的“{ $word }”。请重新下载一次。
error-bad_replay-slide = 这段 2048verse 录像的第 { $number } 步滑不动。
error-bad_replay-tile = 这段 2048verse 录像的第 { $number } 步，新方块放不下。
