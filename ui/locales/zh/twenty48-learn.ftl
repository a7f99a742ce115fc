## Any lesson of 2048

wrong-off_corner = 这样最大的方块就离开角落了，小方块可能会抢走它的位置。
wrong-down = 向下会把大方块从顶上拉下来，小方块就会钻到它们后面。
wrong-no_down = 这一局里，别的方向都走不动时才能向下。试试向左、向上或向右。

## How the tiles move

chapter-twenty48-1 = 方块怎么动

idea-slide = 滑动方块
lesson-slide = 方块会一直滑，碰到墙或别的方块才停。
lesson-slide-1 = 这是一个方块。看，它向左滑，一直滑到墙边。
lesson-slide-2 = 现在你来，让它向右滑。按键盘上的 →，或者点绿色的箭头。
lesson-slide-2-done = 成功啦！它一直滑到墙边才停。
wrong-slide-2-left = 它滑到别的墙边去了。要按指向右边的箭头：→
lesson-slide-3 = 把 4 滑到最上面的墙边。
lesson-slide-3-done = 滑上去啦！
wrong-slide-3-left = 这是横着滑。要去最上面，就按向上的箭头：↑
wrong-slide-3-down = 这是最下面的墙。试试相反的箭头。
lesson-slide-4 = 所有方块会一起滑。2 碰到 4，就停下来了。
lesson-slide-5 = 把所有方块都推到左边。
lesson-slide-5-done = 滑一下，四个方块都动了。4 停在了 8 的旁边。
wrong-slide-5-right = 它们都去右边了。左边在另一头：←
wrong-slide-5-up = 向上、向下都不会让方块横着走。要按指向左边的箭头：←
lesson-slide-6 = 滑两下，把 8 送到角落：先向上，再向左。
lesson-slide-6-done = 两面墙碰头的地方就是角落。记住它，以后用得上！
wrong-slide-6-left = 第一下要向上，然后才向左。
wrong-slide-6-right-1 = 向上走对了，现在该向左了。

idea-join = 合并方块
lesson-join = 两个一样的方块会合成一个，数字翻一倍。
lesson-join-1 = 两个一样的方块撞到一起，就会合并。2 和 2 合成 4。
lesson-join-2 = 一个 4 在另一个 4 的上面。向上滑，让它们合并。
lesson-join-2-done = 4 和 4 合成了 8！向上、向下都能合并它们。
wrong-join-2-left = 它们各滑各的，没有撞上。要把一个推向另一个。
lesson-join-3 = 2 和 4 不一样。它们撞上了，也不会合并。
lesson-join-4 = 找出两个一样的方块，把它们合并。
lesson-join-4-done = 8 和 8 合成了 16！
wrong-join-4-up = 8 只撞上了别的数字。两个 8 在同一排，要横着滑。
lesson-join-5 = 这里有三个 4。合并其中的两个。
lesson-join-5-done = 这两个 4 中间没有东西挡着。
wrong-join-5-right = 2 挡在这两个 4 中间，它们碰不到。竖着找找看。
lesson-join-6 = 滑一下可以同时合并两对。找找看！
lesson-join-6-done = 只滑一下，你就合出了 4 和 16。
wrong-join-6-left = 每一排里都没有一样的方块。两个 2 和两个 8 都是一上一下。

idea-grow = 越合越大
lesson-grow = 不停地合并，小方块就会长成大方块。
lesson-grow-1 = 真正玩的时候，每滑一下都会冒出一个新的小方块。看，来了一个 2。
lesson-grow-2 = 合出一个 8。先合并两个 2，再合并两个 4。
lesson-grow-2-done = 合并两次，8 就出来啦！
lesson-grow-3 = 滑一下，每个方块只能合并一次。所以我要滑两下才能合出 16。
lesson-grow-4 = 合出一个 16。想滑几下都可以。
lesson-grow-5 = 再合出一个 16。这次要先把方块聚到一起。
lesson-grow-6 = 现在合出一个 32。新冒出来的方块也用得上！
lesson-grow-6-done = 合出 32 啦！这个游戏就是这样越合越大。

idea-win_or_lose = 输和赢
lesson-win_or_lose = 在棋盘塞满之前合出 2048。
lesson-win_or_lose-1 = 我滑一下，新的 2 填满了最后一格。挨着的方块都不一样，游戏就结束了。
lesson-win_or_lose-2 = 这个棋盘也满了，不过有两个 4 挨在一起。合并它们，就能空出一格。
lesson-win_or_lose-2-done = 有空格了，可以接着玩！
lesson-win_or_lose-3 = 这里只有两个方块能合并，找找看。滑不动的话，就换个方向。
lesson-win_or_lose-3-done = 你找到了那两个 8。
lesson-win_or_lose-4 = 只剩一个空格了。合并两个方块，多腾点地方。
lesson-win_or_lose-4-done = 每合并一次，就多一个空格。
wrong-win_or_lose-4-left = 这一下什么也没合并，新方块又填上了最后一格。左边的两个 4 是你最后的机会。
lesson-win_or_lose-5 = 方块会一直翻倍：64、128、256、512。两个 512 合成 1024。
lesson-win_or_lose-6 = 合出 2048，你就赢了！
lesson-win_or_lose-6-done = 2048！接下来的课会教你怎样从头玩到这里。
wrong-win_or_lose-6-right = 两个 1024 是一上一下的。向上或向下滑才能合并。

## A home for the big tile

chapter-twenty48-2 = 给大方块安个家

lesson-corner = 让最大的方块一直待在一个角落里。
lesson-corner-1 = 最大的方块待在角落里，就不会挡路。我只向上、向左滑，256 一动也不动。
lesson-corner-2 = 合并两个 4。要朝着角落滑，256 才不会动。
lesson-corner-2-done = 两个 4 合并了，256 还在家里。
lesson-corner-3 = 看看朝反方向滑会怎样。256 离开了角落，小小的 2 抢走了它的位置！
lesson-corner-4 = 合并方块，还要让 256 留在角落里。
lesson-corner-4-done = 合并了两对，256 没有动。
lesson-corner-5 = 哪个角落都行，认准一个就好。合并两个 64，别让 256 动。
lesson-corner-5-done = 新的 128 正好挨着 256。
lesson-corner-6 = 接着玩，合出一个 64。最大的方块要一直留在左上角。
lesson-corner-6-done = 合出 64 啦！以后每一局，一有大方块就这样守住它。

lesson-three_directions = 大方块靠着哪面墙，就别朝相反的方向滑。
lesson-three_directions-1 = 我的大方块都靠着上面的墙。一向下滑，它们就掉了下来，2 趁机钻了进去。
lesson-three_directions-2 = 所以只用左、上、右三个方向。向上、向下都能合并这两个 2，那就选向上。
lesson-three_directions-2-done = 一样是合并，大方块还稳稳地靠着墙。
wrong-three_directions-2-right = 向右可以用，但这里什么也合不了，还让 32 把 8 堵住了。
lesson-three_directions-3 = 这里向左、向上都滑不动。怎么办？
lesson-three_directions-3-done = 向右就是你的第三个方向。最上面一排没有动。
lesson-three_directions-4 = 现在还没有能合并的。找一个不会带动大方块的方向。
lesson-three_directions-4-done = 小小的一步，什么都没弄乱。
lesson-three_directions-5 = 这位玩家把大方块靠在左边的墙上。往哪边滑才安全？
lesson-three_directions-5-done = 大方块靠左时，不能用的方向就是向右。
wrong-three_directions-5-right = 向右会把 64 和 16 从墙边拉走。在这里，不能用的是向右。
lesson-three_directions-6 = 只用左、上、右，合出一个 128。角落也要守住。
lesson-three_directions-6-done = 合出 128 啦！别的方向都滑不动时，才向下。

lesson-locked_row = 先把大方块那一排填满，再朝角落的反方向滑。
lesson-locked_row-1 = 一排填满了，又没有能合并的，就锁住了。我先补上空格，这下向右也带不动 256 了。
wrong-open_row = 最上面一排有空格，整排都跟着滑了。最大的方块离开了角落。
lesson-locked_row-2 = 最上面一排有个空格。滑一个方块进去，把这一排锁住。
lesson-locked_row-2-done = 锁住了！现在向左、向右都安全。
wrong-locked_row-2-left = 两个 4 是合并了，可空格还在。空格下面的 4 本来可以补上去。
lesson-locked_row-3 = 两个 2 可以合并。有没有更要紧的事？
lesson-locked_row-3-done = 小小的 2 也能锁住一排。
wrong-locked_row-3-left = 两个 2 合并了，可最上面一排还没锁住。先补上空格。
lesson-locked_row-4 = 小心：这一排虽然满了，两个 32 却能合并。它没锁住，向右就会带动 128。
lesson-locked_row-5 = 最上面一排锁住了吗？选一个方向。
lesson-locked_row-5-done = 它没锁住，所以要朝着角落合并。
wrong-locked_row-5-right = 两个 128 一合并，整排就滑动了。角落空了出来。
lesson-locked_row-6 = 那这一排锁住了吗？让两个 8 靠到一起。
lesson-locked_row-6-done = 锁住了，所以向右很安全。下一步向上，两个 8 就能合并。

## Building big tiles

chapter-twenty48-3 = 合出大方块

lesson-chain = 把方块从大到小排好。
lesson-chain-1 = 方块从大到小一个挨一个，就像一条链子。排到头再拐回来，像小蛇一样。
lesson-chain-2 = 链子在 32 下面拐弯，所以第二排从右边排起。就往右滑。
lesson-chain-2-done = 8、4、2 把链子接了下去。
wrong-chain-2-left = 8 被拉离了 32，链子到第一排的尽头就断了。
lesson-chain-3 = 让链子变长。
lesson-chain-3-done = 256、128、16、8，排得整整齐齐。
wrong-chain-3-left = 两个 2 合并了，可 16 和 8 还在链子外面。最上面一排正好有位置。
lesson-chain-4 = 合并两个 4。往哪边滑，链子才不会断？
lesson-chain-4-done = 32、16、8、4，小蛇又变长了。
wrong-chain-4-left = 16 从 32 下面滑走了，链子在拐弯的地方断了。
lesson-chain-5 = 滑一下，就能让链子又变大又变长。
lesson-chain-5-done = 512、64、32、8，这一排也锁住了。
wrong-chain-5-left = 这一步没给链子添上什么。两个 16 正等着合成 32 呢。
lesson-chain-6 = 链子排到 16 就没了。给它接上下一个方块。
lesson-chain-6-done = 8 到了 16 的下面，长大以后就能和它合并。
wrong-chain-6-up = 你合出了 8，可它离 16 太远了。链子要从 16 下面接。

idea-roll_up = 一路合并
lesson-roll_up = 给链子最小的一头配上对，整条链子就能一路合并。
lesson-roll_up-1 = 排链子就是为了这一刻。再来一个 8，就能一路合并到 128！
lesson-roll_up-2 = 合出一个 64。从小的那头开始，先合并两个 4。
lesson-roll_up-2-done = 每合并一次，正好给下一个配上对。
lesson-roll_up-3 = 合出一个 256。先在 16 下面再合出一个 16。
lesson-roll_up-4 = 这条链子拐进了第二排。把它一路合并到 512。
lesson-roll_up-5 = 这一局快要赢了。合出 2048 吧！
lesson-roll_up-5-done = 2048！玩得好的局，最后都是这样赢的。

lesson-line_up = 用这一步，为下一步合并做好准备。
lesson-line_up-1 = 两个 64 现在还合不了。先滑一下让它们对齐，再滑一下就合并了。
lesson-line_up-2 = 最上面一排锁住了，只有下面的方块会动。把下面的 16 移到另一个 16 的正下方。
lesson-line_up-2-done = 对齐了，下一步向上就能合并。
wrong-line_up-2-up = 这样只合并了两个 2。两个 16 更要紧，它们还没对齐。
lesson-line_up-3 = 让两个 128 对齐。先想想下面那个会停在哪里。
lesson-line_up-3-done = 2 正好把它挡在了合适的位置。
wrong-line_up-3-left = 下面的 128 没有动。它得往右挪一格。
lesson-line_up-4 = 找出最大的一对，让它们对齐。
lesson-line_up-4-done = 两个 32 随时可以合并了。
wrong-line_up-4-left = 两个 32 还是斜对着。方块要在一条直线上才能合并。
lesson-line_up-5 = 现在可以合并小方块。能不能为更大的做好准备？
lesson-line_up-5-done = 两个 32 会合成 64，正好挨着另一个 64。
wrong-line_up-5-up = 小方块合并了，两个 32 却还没对齐。对齐它们更划算。
wrong-line_up-5-left = 只有一个 2 动了。下面的 32 得往另一边去。
lesson-line_up-6 = 在下面几排也可以对齐。让两个 16 准备好。
lesson-line_up-6-done = 两个 16 一上一下对齐了，两个 2 也是。
wrong-line_up-6-up = 一个 4 夹在了两个 16 中间，很难再弄出来。

lesson-wait_to_merge = 能合并的一对可以先等等，趁机再对齐一对。
lesson-wait_to_merge-1 = 两个 4 现在就能合并，不过不用急。我先对齐两个 2，再滑一下就能合并两对。
lesson-wait_to_merge-2 = 墙边的两个 4 不会分开。先把两个 2 对齐。
lesson-wait_to_merge-2-done = 现在向上，就能一次合并两对。
wrong-wait_to_merge-2-up = 两个 4 合并了，两个 2 却还分着。其实 4 可以等一等。
wrong-wait_to_merge-2-right = 这样 2 就夹在两个 4 中间了。向左滑，另一个 2 才会到它下面。
lesson-wait_to_merge-3 = 两个 2 现在就能合并。能不能先多对齐几对？
lesson-wait_to_merge-3-done = 两个 8、两个 4、两个 2 都对齐了，就等向上。
wrong-wait_to_merge-3-up = 这样只合并了一对。等一步，两个 8 和两个 4 也能对齐。
lesson-wait_to_merge-4 = 在哪里合并也很重要。我先等一步，让新的 32 正好落在另一个 32 下面。
lesson-wait_to_merge-5 = 两个 2 会合成 4。这个 4 放在哪里最有用？
lesson-wait_to_merge-5-done = 它们会在另一个 4 下面合并。两个 8 也对齐了。
wrong-wait_to_merge-5-up = 新的 4 离另一个 4 太远了。先把这一对挪过去，再合并。
lesson-wait_to_merge-6 = 已经有两对能合并了。能不能凑成三对？
lesson-wait_to_merge-6-done = 三对都齐了，向上一滑就全部合并。
wrong-wait_to_merge-6-up = 合并了两对，可还有两个 2 没对齐。先滑一下就能对齐它们。
wrong-wait_to_merge-6-right = 两个 8 被拆开了。要等，也得选一个不拆散它们的方向。

## Getting out of trouble

chapter-twenty48-4 = 化险为夷

lesson-room = 棋盘快满时，先腾出空格。
lesson-room-1 = 只剩一个空格，下一个新方块就可能结束游戏。所以我选合并得最多的方向。
lesson-room-2 = 只剩一格了。把两对都合并，就能喘口气。
lesson-room-2-done = 每合并一对，就空出一格。
wrong-room-2-right = 两对都被拆散了。再来一个 2，游戏就结束了。
lesson-room-3 = 两个 2 往哪边都能合并。往哪边滑，还能再留下一对？
lesson-room-3-done = 新的 4 在另一个 4 下面，可以接着玩。
wrong-room-3-right = 一对也不剩了。新的 2 填上最后一格，游戏就结束了。
lesson-room-4 = 新方块会落在你空出的那一格。落在哪里，它才有伴？
lesson-room-4-done = 那一格挨着一个 2 和一个 4，来哪个都能合并。
wrong-room-4-left = 新的 2 在这里没有伴，游戏结束了。要空出另一头的格子。
lesson-room-5 = 数一数，每个方向能给下一步留下几对。哪个方向腾出的地方最多？
lesson-room-5-done = 对齐了两对，下一步就能空出两格。
wrong-room-5-up = 空出了一格，却一对也没留下。换个方向，能对齐两对。
lesson-room-6 = 又快满了！往后多想一步。
lesson-room-6-done = 两个 32 和两个 4 都能合并了。
wrong-room-6-up = 两个 4 合并了，可一对也不剩。本来可以同时对齐两个 32 和两个 4。

lesson-trapped_tile = 别让大方块把小方块围死。
lesson-trapped_tile-1 = 这个 2 的邻居都比它大，它被困住了。我送一个 2 过去，它就能长大。
lesson-trapped_tile-2 = 最上面一排的 2 被困住了。把另一个 2 滑到它下面。
lesson-trapped_tile-2-done = 它有伴了，向上一滑就能得救。
wrong-trapped_tile-2-up = 能救它的那个 2 被用掉了，它还困在那里。
lesson-trapped_tile-3 = 有个 2 卡在几个 8 中间。给它送个伴。
lesson-trapped_tile-3-done = 两个 2 挨上了，可以合并。
wrong-trapped_tile-3-up = 这个 2 的邻居还是都比它大。看看它下面那一排。
wrong-trapped_tile-3-right = 2 的下面变成了 16，它还是出不来。换个方向合并两个 8。
lesson-trapped_tile-4 = 16 被下面的 64 堵住了。给它让出一条路。
lesson-trapped_tile-4-done = 64 让开了，小方块又能靠近 16 了。
wrong-trapped_tile-4-up = 合并了两对，可 64 还堵着 16。先把 64 挪开。
lesson-trapped_tile-5 = 最好一开始就别把方块困住。给 2 留一条路。
lesson-trapped_tile-5-done = 2 的下面还空着，等着另一个 2。
wrong-trapped_tile-5-up = 这个 4 关上了最后一扇门，2 被困住了。
lesson-trapped_tile-6 = 找出被困住的方块，帮帮它。
lesson-trapped_tile-6-done = 2 有伴了，两个 16 也还能合并。
wrong-trapped_tile-6-up = 两个 16 合并了，可 32 旁边的 2 还困着。能救它的 2 变成了 4。
wrong-trapped_tile-6-left = 32 旁边的 2 还困着。能救它的 2 就在下面一排。

lesson-forced_move = 滑之前先想想，下一步还有没有安全的方向。
lesson-forced_move-1 = 我合并了两个 4，新的 2 正好填满这一排。现在向左、向右、向上都滑不动了。
lesson-forced_move-2 = 我只好向下滑，角落就丢了。麻烦其实出在前一步。
lesson-forced_move-3 = 新方块可能会再把这一排填满。滑的时候，给这一排留下一对。
lesson-forced_move-3-done = 这一排又满了，不过你还有能合并的。
wrong-forced_move-3-left = 要是空格里来个 2，就什么都合不了，只能向下。
lesson-forced_move-4 = 向上能合并两对。可是之后还剩下什么？
lesson-forced_move-4-done = 满排的下面留着零散的方块，就总有安全的方向。
wrong-forced_move-4-up = 这样第二排只剩一个空格，来个 2 就填满了。那时只能向下。
lesson-forced_move-5 = 三排全满也一样会卡住。把空格留在新方块能找到伴的地方。
lesson-forced_move-5-done = 那里来 2 或者来 4，都有伴。
wrong-forced_move-5-left = 那个空格里来个 2，就没有伴，只能向下。
lesson-forced_move-6 = 两个 32 很诱人。现在合并安全吗？
lesson-forced_move-6-done = 好眼力！不管新方块落在哪里，你都有安全的方向。
wrong-forced_move-6-up = 要是空格里来个 4，两排就卡死了，只能向下。
lesson-forced_move-7 = 你也可能被逼着向右。留一个不会带动 256 的方向。
lesson-forced_move-7-done = 两个 64 还是一对，需要时随时可以向左。
wrong-forced_move-7-left = 要是 8 旁边来个 2，向左、向上都滑不动。向右或向下都会弄乱最上面一排。

lesson-corner_back = 最大的方块跑出来了，先把它送回角落。
lesson-corner_back-1 = 256 跑出来了，好在角落还空着。我马上把它送回去。
lesson-corner_back-2 = 两个 8 和两个 2 都能合并，但角落更要紧。先送 256 回家。
lesson-corner_back-2-done = 趁角落还空着，它回家了。
wrong-corner_back-2-up = 一个 2 滑进了角落，256 回不去了。
lesson-corner_back-3 = 这个角落被占了，不过去另一个角落的路是通的。那就搬个家！
lesson-corner_back-4 = 把 256 送进一个角落。
lesson-corner_back-4-done = 有了新的角落，128 和 64 也在旁边。
wrong-corner_back-4-up = 这个 2 挡住了去空角落的路。
wrong-corner_back-4-down = 256 还是不在角落里。顺着最上面一排看看。
lesson-corner_back-5 = 两个角落都被占了，就把角落里的方块养大。等它和最大的一样大，就在角落里合并。
lesson-corner_back-6 = 角落里是一个 128。准备把它养大。
lesson-corner_back-6-done = 下一步向上，角落里就有 256 了。
wrong-corner_back-6-up = 你合出了 256，可它不在角落里。下面的 128 本来可以去和角落里的合并。
wrong-corner_back-6-right = 这一步帮不上角落的忙。把下面的 128 移到角落下面。
lesson-corner_back-7 = 这里最要紧的是什么？
lesson-corner_back-7-done = 先回角落，别的可以以后再合并。
wrong-corner_back-7-up = 两个 16 合并了，可新方块可能落进角落。那样 512 就回不去了。

idea-all_habits = 融会贯通
lesson-all_habits = 先守角落，再留后路，然后排链子。
lesson-all_habits-1 = 看这些习惯怎样配合。我先锁住一排，在下面合并，再送到链子的末尾。
lesson-all_habits-2 = 角落很安全，那就想想新方块会带来什么。合并两个 2，还要留下一对。
lesson-all_habits-2-done = 有这两个 4，下一步就能安全地滑。
wrong-all_habits-2-left = 那个空格里来个 2，就一对也没有了，只能向下。
lesson-all_habits-3 = 这个局面该用哪个习惯？
lesson-all_habits-3-done = 夺回角落比什么合并都要紧。
wrong-all_habits-3-up = 2 抢走了角落，256 回不去了。
lesson-all_habits-4 = 这个呢？
lesson-all_habits-4-done = 最上面一排锁住了，所以可以放心对齐两个 32。
wrong-all_habits-4-up = 什么也没合并，两个 32 也没对齐。最上面一排锁住了，可以用第三个方向。
lesson-all_habits-5 = 再来一个。
lesson-all_habits-5-done = 你锁住了这一排。
wrong-all_habits-5-left = 两个 2 对齐了，可最上面一排还没锁住。趁现在锁上它。
lesson-all_habits-6 = 现在真正玩一段，合出 256。每一步都慢慢想。
lesson-all_habits-6-done = 合出 256 啦！靠这些习惯，你也能合出 2048。

## The check

lesson-check-twenty48-1 = 滑一下，合出一个 8。
wrong-check-twenty48-1-up = 两个 4 在同一排，要横着滑才能合并。
lesson-check-twenty48-2 = 滑一下，合出一个 16。
wrong-check-twenty48-2-left = 4 挡在那两个 8 中间。一上一下的那一对才能合并。
lesson-check-twenty48-3 = 选更好的方向，合并两个 8。
lesson-check-twenty48-4 = 找出最好的一步。
wrong-check-twenty48-4-left = 两个 8 合并了，可最上面一排还没锁住。向上就能锁住它。
lesson-check-twenty48-5 = 往哪边滑，方块才能保持从大到小？
wrong-check-twenty48-5-left = 8 被拉离了 32，链子断了。
lesson-check-twenty48-6 = 为最大的一次合并做好准备。
wrong-check-twenty48-6-up = 这样只合并了两个 2。向左能对齐两个 16。
lesson-check-twenty48-7 = 找一步不管新方块落在哪里都安全的。
wrong-check-twenty48-7-up = 来个 2 就能填满这一排，那时只能向下。
lesson-check-twenty48-8 = 找出最好的一步。
wrong-check-twenty48-8-up = 2 抢走了角落。向左就能送 512 回家。
