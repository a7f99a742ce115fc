## 连线棋各课通用

wrong-they_win = 对方先连成了。落子之前，先看看对方的棋。
wrong-they_force = 这样下，对方怎么都能赢。看看他们的走法，想办法拦住。
wrong-blocked = 这是一个威胁，可是对方能挡在这里。找一步更厉害的。
wrong-no_threat = 这一步没有威胁，对方就腾出手了。要逼着对方来挡。
wrong-no_line = 这一步没有连成线。找一找只差一个的那条。
wrong-no_four = 这还不是只差一个成五。要下在你三个子的那条线上。
wrong-no_three = 这不是活三。要下在你两个子的那条线上，靠近它们。
wrong-loose = 这个子太远，帮不上忙。要靠近其他棋子。
wrong-weak = 位置够近，可是对方更好走了。连出两个子，或者挡住对方的两个子。
wrong-race = 你也快连成了，可是轮到对方了。他们先连成。
wrong-gap = 这个四中间有空位，白棋一填就没了。要让四个连在一起。
wrong-far = 离得太远了。白棋还是有地方做活四。
wrong-one_four = 这样只有一个四，白棋一挡就没了。找一个同时在你两条线上的点。
wrong-one_three = 这样只有一个三，白棋一挡就没了。找一个同时在你两条线上的点。
wrong-end = 白棋往另一头长，在那里做出了第二个威胁。
wrong-other_four = 白棋一挡，正好占了你要的点。你要自己在那里冲四。

## 井字棋

chapter-inarow-1 = 井字棋

lesson-win = 把你的三个方块连成一条线。
lesson-win-1 = 两个人轮流下，你是紫色方块。谁先把三个连成一条线，谁就赢。
lesson-win-2 = 你的两个方块还差一个。点一下绿色的圈。
lesson-win-2-done = 三个连成线了！横着、竖着都算。
lesson-win-3 = 斜着连成线也算赢。
lesson-win-4 = 找到能连成三个的那一格。
wrong-win-4 = 这是角上，可是不在你两个方块的斜线上。顺着它们看到头。
lesson-win-5 = 最后一个方块也可以放在中间。
wrong-win-5 = 这样挡住了圆圈，可你本来能赢。看看你两个方块中间的空格。
lesson-win-6 = 一步获胜。

lesson-block = 在两个圆圈变成三个之前挡住它们。
lesson-block-1 = 两个圆圈连在一起了，我却没注意。它们占了最后一格，赢了。
lesson-block-2 = 这一次我先占住那一格。这就叫堵住。
lesson-block-3 = 圆圈还差一个就赢了。快挡住！
wrong-block-3 = 你连了两个，可是轮到对方了。他们先连成。
lesson-block-4 = 圆圈下在哪里会赢？抢先占住它。
lesson-block-5 = 中间隔着空格的圆圈一样危险。
lesson-block-6 = 两边都连了两个。下哪里最好？
lesson-block-6-done = 对！能赢就赢，不能赢再挡。
wrong-block-6 = 不用挡。现在轮到你，一步就能赢。

lesson-fork = 一步造出两个威胁。
lesson-fork-1 = 再下一个就能赢，叫作威胁。我一步造出两个威胁，叫作双杀，圆圈只能挡一个。
lesson-fork-2 = 下在绿圈上，造出两个威胁。再把没被挡住的那条连完。
wrong-fork-2 = 这样只有一个威胁，很容易被挡住。
lesson-fork-3 = 找一个和你两个方块都在一条线上的格子。
wrong-fork-3 = 中间看着不错，可是那两条线上都有圆圈。
lesson-fork-4 = 有时候，挡的那一步正好也是双杀。
lesson-fork-5 = 先造两个威胁，再获胜。
wrong-fork-5 = 这样只有一个威胁，圆圈一挡就没了。

lesson-stop_fork = 提前看出对方的双杀。
lesson-stop_fork-1 = 这里下角是个陷阱。对方一挡，正好造出两个威胁，我就输了。
lesson-stop_fork-2 = 下在边上就安全，因为对方得来挡我。格子下满还没人连成线，就是平局。
lesson-stop_fork-3 = 同一个陷阱，换了个方向。从边上造一个威胁。
wrong-stop_fork-3 = 对方只好挡在最后一个角，正好得到两个威胁。
lesson-stop_fork-4 = 哪一格会让圆圈得到两个威胁？别让它们得逞。
wrong-stop_fork-4 = 两个圆圈之间的角还空着。它们下在那里就有两条线。
lesson-stop_fork-5 = 在双杀出现之前拦住它。
wrong-stop_fork-5 = 你的威胁把对方逼到角上，一挡就成了双杀。
lesson-stop_fork-6 = 圆圈先下在角上。只有一格是安全的。
lesson-stop_fork-6-done = 对，就是中间！它在四条线上，比哪一格都多。

## 五连、四和三

chapter-inarow-2 = 五连、四和三

idea-five = 五子连珠
lesson-five = 棋盘更大，线也更长。
lesson-five-1 = 棋子下在交叉点上，你用黑棋。五个或更多连成一条线就赢。
lesson-five-2 = 你已经有四个了。把第五个下在绿圈上。
lesson-five-3 = 斜线也算。连成五个。
lesson-five-4 = 第五个也可以填在中间。
lesson-five-5 = 每条线都看一看。一步就能赢。

lesson-four = 差一个就成五，必须马上挡。
lesson-four-1 = 差一个就成五，叫作四；只有一处能成五的叫冲四。白棋必须马上挡。
lesson-four-2 = 下出一个四。
lesson-four-2-done = 这就是冲四。白棋现在只有一步可走。
lesson-four-3 = 四的中间可以有空位。下出一个四。
lesson-four-4 = 现在白棋有四了。挡住它。
lesson-four-5 = 你有三个连在一起，不过先看看白棋。

lesson-open_four = 两头都空的四，挡不住。
lesson-open_four-1 = 两头都空的四叫活四。白棋挡一头，我就在另一头成五。
lesson-open_four-2 = 下出两头都空的四。再连成五。
lesson-open_four-3 = 有一头附近有白子。想好往哪头长。
wrong-open_four-3 = 这一头撞上了白子。只剩一头空着，一挡就没了。
lesson-open_four-4 = 棋盘的边也会挡住一条线。
wrong-open_four-4 = 这一头顶到了边，只剩一头空着。
lesson-open_four-5 = 你有两条三连。只有一条能变成活四。
wrong-open_four-5 = 这条线有一头被堵住了，白棋挡住另一头就行。

lesson-open_three = 两边都有空的三，现在就得挡。
lesson-open_three-1 = 两头都空的三叫活三。我没挡白棋的活三，它变成活四，我就输了。
lesson-open_three-2 = 所以要紧挨着活三挡住它。
lesson-open_three-2-done = 很好。它现在最多变成挡得住的四。
lesson-open_three-3 = 找到白棋的活三，挡住它。
lesson-open_three-4 = 现在你自己来做一个活三。
lesson-open_three-4-done = 白棋必须应，主动权就在你手里。
lesson-open_three-5 = 你也能做一个三。可是谁更快？
wrong-open_three-5 = 你的三慢了一步。白棋先做成活四。

lesson-broken_three = 隔一个空的三，一样厉害。
lesson-broken_three-1 = 中间隔一个空的三叫跳三。填上空位就是活四。
lesson-broken_three-2 = 填上空位，再连成五。
lesson-broken_three-3 = 找到你的跳三，赢下来。
lesson-broken_three-4 = 现在白棋有跳三了。挡在空位上，或者任意一头。
lesson-broken_three-5 = 白棋快要赢了。你看出来了吗？

## 一子两用

chapter-inarow-3 = 一子两用

lesson-double_four = 一个子，两个四。
lesson-double_four-1 = 我的两个三都被挡住了一头。在它们交叉的地方，一个子做出两个四。
lesson-double_four-2 = 下在两条线的交叉点。再把白棋没挡的那条连完。
lesson-double_four-3 = 找到能做出两个四的点。
lesson-double_four-4 = 这两条线都有空位。看看它们在哪里相交。
lesson-double_four-5 = 两步获胜。

lesson-four_three = 冲四逼对方挡，再用活三取胜。
lesson-four_three-1 = 一个子同时做出冲四和活三。白棋必须挡四，活三就能一路获胜。
lesson-four_three-2 = 同时做出冲四和活三。再把活三连成五。
lesson-four_three-3 = 找到那个同时做出活三的冲四。
lesson-four_three-4 = 这个四中间有空位。三步获胜。
lesson-four_three-5 = 三步获胜。

lesson-double_three = 两个活三，只能挡住一个。
lesson-double_three-1 = 一个子做出两个活三。白棋挡住一个，另一个就变成活四。
lesson-double_three-2 = 下在两对棋子的交叉点。再用剩下的那个活三。
lesson-double_three-3 = 用一个子做出两个活三。
lesson-double_three-4 = 其中一个也可以是跳三。
lesson-double_three-5 = 现在白棋准备做双三了。抢先破坏它。

lesson-which_end = 挡活三，要挡在有后招的那一头。
lesson-which_end-1 = 我挡错了一头。白棋往另一头下，连上别的白子，做成了双四。
lesson-which_end-2 = 挡在有别的白子接应的那一头。
lesson-which_end-2-done = 很好。一个子破坏了两条线。
lesson-which_end-3 = 挡住活三。哪一头有白子接应？
lesson-which_end-4 = 先在心里把两头都试一试，再落子。
lesson-which_end-5 = 只有一头是安全的。

## 连续进攻

chapter-inarow-4 = 连续进攻

lesson-by_fours = 一个冲四接一个，白棋腾不出手。
lesson-by_fours-1 = 每个冲四都让白棋只有一步可走，还给我添了一个子。第二个冲四同时做出活三，就赢了。
lesson-by_fours-2 = 跟着圈走。看看每个冲四怎样为下一个做准备。
lesson-by_fours-3 = 先冲一个四，让新下的子连上另一条线。
lesson-by_fours-4 = 每一步都冲四，四步获胜。

lesson-by_threats = 活三也能逼着白棋应。
lesson-by_threats-1 = 我先做一个活三，白棋必须挡。我刚下的子又帮我做出两个活三。
lesson-by_threats-2 = 先做一个活三，再做双三。跟着圈走。
lesson-by_threats-3 = 先做一个活三，让新下的子帮到另一条线。
lesson-by_threats-4 = 每一步都造出威胁，四步获胜。

lesson-counter_four = 冲四比活三更急。
lesson-counter_four-1 = 白棋有活三，可我不用挡。我的冲四必须先应，而且能一路赢下去。
lesson-counter_four-2 = 白棋有活三。你能更快吗？
wrong-counter_four-2 = 这样是安全了，可你本来能赢。冲四总是更快。
lesson-counter_four-3 = 白棋有两个活三，我只能挡一个。所以我用冲四来挡，就多出一步去挡另一个。
lesson-counter_four-4 = 用冲四挡住一个活三。再挡另一个。
wrong-counter_four-4 = 普通的挡法只能挡一个，另一个就赢了。要用冲四来挡。
lesson-counter_four-5 = 把两个活三都挡住。

lesson-sound_start = 从中间开始，让棋子靠在一起。
lesson-sound_start-1 = 从中间开始，四面八方都有空间。然后让棋子靠在一起，互相帮忙。
lesson-sound_start-2 = 做一个没被白棋挡住的二连。
lesson-sound_start-2-done = 没被挡住的二连，就能长成活三。
lesson-sound_start-3 = 下一个子，和你的两个子都能连上。
lesson-sound_start-4 = 现在你执白。贴近一点，挡住黑棋的二连。
lesson-sound_start-5 = 你又执黑了。找一步又能进攻又能防守的棋。
wrong-corner = 角上没什么地方连五。要和其他棋子靠在一起。

## 连珠

chapter-inarow-5 = 连珠规则：禁手

wrong-two_threes = 这一手同时做出两个活三，是三三禁手。黑棋要避开红叉。
wrong-two_fours = 这一手同时做出两个四，是四四禁手。黑棋要避开红叉。
wrong-overline = 这一手超过了五个，是长连禁手。找找正好连成五个的地方。
wrong-on_cross = 你自己占了禁手点，黑棋就能挡了。把它空出来，让黑棋只能挡在那里。

lesson-forbidden = 按连珠规则，黑棋不能下三三、四四和长连。
lesson-forbidden-1 = 黑棋先下占便宜，所以连珠规则给黑棋加了限制。红叉处会同时做出两个活三，是禁手，不能下。
lesson-forbidden-2 = 一个冲四加一个活三不是禁手。下在绿圈上，再连成五。
lesson-forbidden-2-done = 对！有禁手时，黑棋就靠四三取胜。
lesson-forbidden-3 = 一个子做出两个四也是禁手。下在红叉上，亮着的两条线都会变成四。
lesson-forbidden-4 = 避开红叉，找到四三。三步获胜。
lesson-forbidden-5 = 黑棋要正好连成五个。红叉处会连成六个，这叫长连，也是禁手。
lesson-forbidden-6 = 正好连成五个。
lesson-forbidden-6-done = 对！只要正好连成五个就赢了，不算禁手。

lesson-force_forbidden = 执白时，冲一个黑棋不能挡的四。
lesson-force_forbidden-1 = 现在我执白，白棋没有禁手。我对着红叉冲四，黑棋不能挡，我就在那里连成五。
lesson-force_forbidden-2 = 你执白。冲一个四，让空位正好是红叉，再把它填上。
lesson-force_forbidden-2-done = 黑棋看见了你的四，可就是不能挡。
lesson-force_forbidden-3 = 找到对着红叉的那条白线。两步获胜。
lesson-force_forbidden-4 = 现在还没有红叉，我先冲四逼黑棋挡。这一挡就出现了红叉，我再对着它冲四。
lesson-force_forbidden-5 = 三步获胜。先冲一个四，让黑棋挡出一个禁手点。
wrong-force_forbidden-5 = 黑棋这样挡，你抓不到禁手。换个地方冲四，逼黑棋挡在你刚才下的位置。

## 小测验

lesson-check-inarow-1 = 轮到你了。别输！
lesson-check-inarow-2 = 两步获胜。
lesson-check-inarow-3 = 挡住白棋。
lesson-check-inarow-4 = 两步获胜。
lesson-check-inarow-5 = 三步获胜。
lesson-check-inarow-6 = 挡住白棋。
lesson-check-inarow-7 = 四步获胜。
lesson-check-inarow-8 = 四步获胜。
lesson-check-inarow-9 = 这一题有禁手，你执黑。三步获胜。
lesson-check-inarow-10 = 这一题有禁手，你执白。两步获胜。
