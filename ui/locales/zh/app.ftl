app-name = Suan
tagline = 三个动脑筋的小游戏

## 通用

back = 返回
cancel = 取消
close = 关闭
save = 保存
saved = 已保存
on = 开
off = 关
try-again = 再试一次
failure-title = 出了点问题
not-saved = 没能保存
nothing-lost = 你的游戏还和刚才一样。
tab-home = 游戏
tab-learn = 学习
tab-scores = 排行榜
tab-classes = 课堂
tab-settings = 设置
account-menu = 当前玩家：{ $name }
shortcuts = 快捷键
keys-next-control = 移到下一个按钮
keys-this-list = 显示这张表

## 玩家

guest = 游客
name = 名字
password = 密码
password-optional = 密码（可不填）
password-optional-note = 不需要密码的话，空着就行。
password-again = 再输一遍密码
password-once-more = 请把密码再输一遍。
passwords-differ = 两次输入的密码不一样，请再输一遍。
current-password = 现在的密码
new-password = 新密码
first-welcome = 你好！你叫什么名字？
who-is-playing = 谁来玩？
new-profile = 新玩家
new-profile-text = 注册以后，你的游戏和成绩都会存在这台电脑上。
create-profile = 注册
make-profile = 注册玩家
play-as-guest = 游客试玩
guest-offer = 注册一下，留住成绩
guest-keeps-scores = 游客的游戏和成绩都会归你，排行榜上也会写上你的名字。
guest-games = 游客在这里玩过 { $count } 局，是你玩的吗？
guest-analyses = 游客在这里留下了 { $count } 份分析，是你的吗？
guest-games-mine = 是我，留给我
guest-games-not-mine = 不是
kept-for = 已经记在{ $name }名下。
log-in = 登录
log-out = 退出登录
forgot-password = 忘记密码了？
reset-password = 重设密码
reset-text = 请输入设置密码时抄下来的恢复码。
recovery-code = 恢复码
recovery-lost = 恢复码也丢了？可以请大人在终端里输入：
name-in-command = "名字"
recovery-title = 你的恢复码
recovery-text = 忘记密码时，可以用它重设。它只显示这一次，请现在抄下来。
recovery-noted = 我抄好了
rename = 改名字
add-password = 设置密码
change-password = 修改密码
remove-password = 取消密码
remove-password-text = 用这台电脑的人都能打开你的档案。
delete-profile = 删除玩家
delete-title = 要删除“{ $name }”吗？
delete-text = 游戏、分析和成绩会一起删除。在之后用到 Suan 的 30 天里，还可以在登录页找回来。
deleted-days-left = 已删除，剩 { $days } 天
restore-title = 要找回“{ $name }”吗？
restore-text = 这位玩家已被删除，不过游戏和成绩都还在。
restore = 找回
unreadable-profiles = 有 { $count } 位玩家的资料读不出来。

## 首页

welcome-new = 欢迎你，{ $name }！
welcome-back = 欢迎回来，{ $name }
welcome-guest = 欢迎！
play = 开始
continue = 继续
modes = 选玩法
options = 选项
start = 开始
start-new = 重新开始

## 游戏中

coach = 教练
hint = 提示
undo = 撤销
new-game = 新游戏
keep-going = 接着玩
abandon-title = 要重新开始吗？
undo-title = 要撤销这一步吗？
help-title = 要使用帮助吗？
help-accept = 使用帮助
placing = 在排行榜上排第 { $rank } 名。
placing-helped = 成绩按第一次使用帮助之前算：{ $points } 分。
record-own = 你的最好成绩！排行榜第 { $rank } 名。
record-table = 新纪录！排行榜第 { $rank } 名。

## 排行榜

game = 游戏
rule-set = 规则
rank = 名次
score = 得分
best = 最高分
date = 日期
wins = 胜
draws = 平
losses = 负
best-streak = 最长连胜
streak-of = 连续 { $count } 局
you = 你
your-best = 个人最佳
no-scores = 还没有成绩，来当第一名吧！
unreadable-scores = 有 { $count } 条成绩读不出来。

## 设置

look-and-sound = 外观和声音
language = 语言
theme = 配色
sound = 音效
follow-system = 跟随系统
theme-light = 浅色
theme-dark = 深色

## 教练和关卡

next-hint = 再提示
review = 复盘
thinking = 正在想…
clear = 清空
stars = 星星
stars-earned = 得到 { $count } 颗星，共 3 颗
stars-difficulty = 难度 { $count } 星，最高 5 星
status-stars = 已得 { $count } 颗星
level-number = 第 { $level } 关
level-label = 第 { $level } 关，已得 { $stars } 颗星
level-locked = 第 { $level } 关，未解锁
level-done = 过关啦，得到 { $stars } 颗星！
path-done = 最后一关也通过了！
next-level = 下一关
all-levels = 所有关卡
tab-daily = 每日挑战
tab-progress = 进步
tab-history = 记录
done = 完成
zoom = 界面大小
settings-set-aside = 语言、颜色和声音的设置读不出来了，请重新选一下。旧文件保存在 { $path }。
show-log = 查看错误日志
log-title = 错误日志
log-text = 出了问题时，这份日志能帮忙查找原因，里面没有密码。文件位置：{ $path }
log-empty = 一切正常，没有错误。
announce-cards = 桌上的牌：{ $cards }
announce-tiles = { $score } 分。{ $board }
not-yet = 先等一等
continue-last = 继续上一局
