lesson-of = 课程：{ $idea }
mode-lesson24 = { tab-learn }
mode-lesson2048 = { tab-learn }
mode-lessonrow = { tab-learn }

## 学习路线

star-count = { $count } 颗星
levels-range = 第 { $first } 到 { $last } 关
levels-done = 已过 { $done }/{ $all } 关
stop-passed = 你已经会了
stop-closed = 学完前一课开放
to-path = 看学习路线
next-stop = 接着学：{ $stop }

## 上课

page-show = 看一看
page-guided = 跟我做
page-alone = 自己来
page-count = 第 { $page } 步，共 { $pages } 步
show-me = 演给我看
watch-again = 再看一遍
lesson-next = 下一步
lesson-go-on = 很好，接着来。
praise-0 = 就是这样！
praise-1 = 做得好！
praise-2 = 对，你会了！
praise-3 = 完全正确！
remember = 记住
lesson-done = 这一课学完了！
lesson-again = 再学一遍
wrong-another_way = 这次不该往这边滑。看看方块都去了哪里，再换个方向。

## 小测验

take-check = 我会了，考考我
check-title = 小测验
check-question = 这次没有提示
check-any-time = 这个小测验随时都可以再做。
check-passed-none = 我们从头学起吧，很快就能学会！
check-passed-some = 前 { $count } 部分你已经会了，可以跳过。
check-passed-all = 你全都会了！
check-opens-make24 = 学习路线会从那里接着走，之前的关卡都已开放。
check-opens-twenty48 = { check-opens-make24 }
check-opens-inarow = 五子棋里更强的对手已经开放。

## 首页

ask-new = 这些游戏你是第一次玩吗？
ask-new-text = 每个游戏我都能教你，一次只要几分钟。
answer-new = 是的，教教我
answer-played = 不，我玩过
ask-first-game = 你想先学哪一个？
ask-first-game-text = 第一课会从头教起。
ask-check = 做个小测验，跳过会的部分
ask-check-text = 几道题就能找到你该从哪里学起，还能开放更难的关卡和对手。
next-for-you = { $game }：已完成 { $behind }/{ $stops }
next-weak = 根据你玩{ $game }的情况
next-levels = 把学到的用起来，去收集星星吧。
all-learnt = 所有课程你都学完了！
all-learnt-text = 想复习哪一课，随时都可以。
today = 今天
today-streak = 连续 { $count } 天
mistakes-none = 你在游戏里的错题会收在这里，再练一遍。
start-lesson = 学{ $game }
lessons = 课程
short-level24 = 闯关
short-rated24 = 等级分
short-race24 = 抢答
short-find24 = 找全解
short-practice24 = 练习
short-level2048 = 闯关
short-boardrow = 其他棋盘
short-puzzlerow = 残局
learn-first = 先学：
offer-twenty48 = 3 × 3 和 5 × 5
## 离开和手误

abandon-lesson24 = 另一课你才上到一半，下次要从第一步重新开始。
abandon-lesson2048 = { abandon-lesson24 }
abandon-lessonrow = { abandon-lesson24 }
bigger-card-first = 这样算不了。要先点大的那张。
no-even-share = 这两张除不尽。换个符号试试。
