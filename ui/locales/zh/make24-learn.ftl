## 24点各课通用

lesson-task-make24 = 每张牌用一次，算出 { $target }。
wrong-missed = 这样得到 { $made }，我们要的是 { $target }。
wrong-dead_end = 这一步之后，最接近也只能算到 { $made }。

## 第一步

chapter-make24-1 = 第一步

idea-add_cards = 合并两张牌
lesson-add_cards = 两张牌加一加，变成一个新的数。
lesson-add_cards-1 = 每张牌都是一个数。我用加号把 3 和 2 合起来，就得到 5。
lesson-add_cards-2 = 该你来算出 6 了。先点 4，再点 +，再点 2。
lesson-add_cards-2-done = 合起来了！4 加 2 等于 6。
wrong-add_cards-2 = 减号是拿走，所以只剩 2。想变多，要用 +。
lesson-add_cards-3 = 自己来算出 8。
wrong-add_cards-3 = 拿走 3，只剩 2 了。哪个符号能让数变多？
lesson-add_cards-4 = 写着 A 的牌算作 1。所以 6 加 A 等于 7。
lesson-add_cards-5 = 算出 9。别忘了 A 算几！
wrong-add_cards-5 = 这样比 8 少 1。我们要的是比 8 多 1。
lesson-add_cards-6 = 再来一题：算出 10。
wrong-add_cards-6 = 10 比两张牌都大。试试 +。

idea-take_away = 减一减
lesson-take_away = 减号让数变小。
lesson-take_away-1 = 减号就是拿走。从 7 里拿走 3，还剩 4。
lesson-take_away-2 = 算出 3，要先点大的那张。先点 5，再点 −，再点 2。
wrong-take_away-2 = 加号让数变多，7 太多了。改成减吧。
lesson-take_away-3 = 算出 5。
wrong-take_away-3 = 13 太大了。5 比 9 小，所以要减。
lesson-take_away-4 = 算出 6。先点哪一张？
wrong-take_away-4 = 这样得到 10。从 8 里拿走 2 试试。
lesson-take_away-5 = 算出 9。这次是加还是减？
wrong-take_away-5 = 9 比两张牌都大，所以这题要加。
lesson-take_away-6 = 算出 7。
wrong-take_away-6 = 这样得到 13。10 已经太大了，要减。

idea-three_cards = 三张牌
lesson-three_cards = 先合两张，再合最后一张。
lesson-three_cards-1 = 每张牌都要用，而且只用一次。我先把 2 和 3 合成 5，再加上 4。
lesson-three_cards-2 = 算出 10。跟着亮光走：先合两张，再合最后一张。
wrong-three_cards-2 = 一减就凑不够 10 了。把它们都加起来。
lesson-three_cards-3 = 加和减可以一起用。6 加 4 得 10，再拿走 3 就是 7。
lesson-three_cards-4 = 算出 8。先加，再减。
wrong-three_cards-4 = 9 已经多了 1。把 A 减掉。
lesson-three_cards-5 = 用三张牌算出 10。
wrong-three_cards-5 = 全加起来是 14，太多了。2 要减掉。
lesson-three_cards-6 = 用三张牌算出 4。
wrong-three_cards-6 = 9 已经太大了。把两张小牌都从它里面减掉。

idea-times_and_divide = 乘和除
lesson-times_and_divide = 再认识两个符号，算出第一个 24。
lesson-times_and_divide-1 = 乘就是几个几。3 × 4 是 3 个 4，等于 12。
lesson-times_and_divide-2 = 用 2 个 5 算出 10。
wrong-times_and_divide-2 = 加起来只有 7。2 个 5 要用 ×。
lesson-times_and_divide-3 = 除就是平均分：8 分成 2 份，每份是 4。要先点大的那张。
lesson-times_and_divide-4 = 两张牌都要用，算出 3。
wrong-times_and_divide-4 = 拿走 3 还剩 6。试试把 9 平均分成 3 份。
lesson-times_and_divide-5 = 现在来算这个游戏的主角：24。
lesson-times_and_divide-5-done = 你的第一个 24！记住 4 × 6。
wrong-times_and_divide-5 = 加起来只有 10。乘能得到大得多的数。
lesson-times_and_divide-6 = 3 × 8 也是 24。你能先凑出 3 吗？
wrong-times_and_divide-6 = 8 用得太早了。先用两张小牌凑出 3。

## 四张牌

chapter-make24-2 = 四张牌

lesson-add_them_up = 有时候四张牌加起来正好是 24。
lesson-add_them_up-1 = 真正的 24 点有四张牌，先试试全加起来。这一手正好是 24。
lesson-add_them_up-2 = 全加起来。先加两个 10。
wrong-add_them_up-2 = 两个 10 都没了，剩下的不够。把它们加起来。
lesson-add_them_up-3 = { lesson-task-make24 }
wrong-add_them_up-3 = 这四张牌加起来正好是 24。不用减。
lesson-add_them_up-4 = 花牌也是数：J 是 11，Q 是 12，K 是 13。这四张加起来也是 24。
lesson-add_them_up-5 = 找一找哪两张能凑成 10。凑成 10 就好加了。
wrong-add_them_up-5 = 这是 24，可是 9 和 A 也得用上。试试把四张都加起来。
lesson-add_them_up-6 = { lesson-task-make24 }
wrong-add_them_up-6 = 25 很接近，可是 5 和 9 凑不出 1 来减。试试加法。

lesson-add_and_subtract = 加起来太大，就把一张改成减。
lesson-add_and_subtract-1 = 四张全加是 28，太大了。所以我只加三张，再减去 2。
lesson-add_and_subtract-2 = 全加是 26。把加 A 改成减 A，就少了 2，正好是 24。
lesson-add_and_subtract-3 = 全加又是 26。把其他三张加起来，再减去 A。
wrong-add_and_subtract-3 = 加上 A 就多了 2。它才是要减的那张。
lesson-add_and_subtract-4 = 这四张加起来是 28。该减哪一张？
wrong-add_and_subtract-4 = 这是 24，可是还剩 K 和 A。28 多了 4，所以要减 4 的一半。
lesson-add_and_subtract-5 = 两张大牌相减，能得到一个小的数。两个 10 还差几？
lesson-add_and_subtract-6 = { lesson-task-make24 }
wrong-add_and_subtract-6 = 全加是 30，多了 6。所以 3 要减掉。

lesson-factor_pair = 找一找 3 × 8、4 × 6 或 2 × 12。
lesson-factor_pair-1 = 我看到一张 8，而 3 × 8 是 24。所以我用其他牌凑一个 3。
lesson-factor_pair-2 = 留着 6，用其他牌凑一个 4。
lesson-factor_pair-3 = 两个数也可以都凑出来。两张凑 4，两张凑 6。
lesson-factor_pair-4 = 留一张 8。其他牌要凑出几？
wrong-factor_pair-4 = 两张 8 都用掉了。留一张，用其他牌凑 3。
lesson-factor_pair-5 = 2 × 12 也是一对。你能把两个数都凑出来吗？
wrong-factor_pair-5 = 7 乘几都不是 24。找一找 12 和 2。
lesson-factor_pair-6 = { lesson-task-make24 }
wrong-factor_pair-6 = 这个数乘几都不是 24。先把 7 变成 6。

## 多余的牌和差一点

chapter-make24-3 = 多余的牌和差一点

lesson-times_one = 乘 1 不变，正好用掉一张 A。
lesson-times_one-1 = 三个 8 就是 24，还多一张 A。乘 1 把它用掉，结果不变。
lesson-times_one-2 = 先用三张牌算出 24。再乘 A。
wrong-times_one-2 = 本来是 24，这样就变了。乘 1 才不会变。
lesson-times_one-3 = 这一手多了两张 A。
lesson-times_one-4 = 先把 A 放一边，用其他牌算出 24。
wrong-times_one-4 = 留一张 8，再找一个 3。A 最后再用。
lesson-times_one-5 = 一张 A 有用，另一张是多余的。
wrong-times_one-5 = 36 差得太多，两张 A 补不回来。先把 3 变成 2。

lesson-make_zero = 两张一样的牌可以抵消。
lesson-make_zero-1 = 3 × 8 已经是 24。两个 7 相减得 0，加 0 不变。
lesson-make_zero-2 = 把两个 9 变成 0。再算出 24，加上 0。
wrong-make_zero-2 = 乘 0 就全没了。要加 0。
lesson-make_zero-3 = 哪两张牌自己就能算出 24？
wrong-make_zero-3 = 22 加 2 是 24，可是 Q 就多出来了。让两张 J 相减。
lesson-make_zero-4 = { lesson-task-make24 }
wrong-make_zero-4 = 两张 K 只是挡路的。让它们相减。
lesson-make_zero-5 = { lesson-task-make24 }
wrong-make_zero-5 = 20 还差 4，可是 8 和 3 凑不出 4。让两个 10 相减。

lesson-make_one = 相邻的两个数能凑 1，乘 1 不变。
lesson-make_one-1 = 3 × 8 是 24，还剩 6 和 5。它们相减得 1，乘 1 不变。
lesson-make_one-2 = 用两张大牌凑出 1。再用 4 × 6。
wrong-make_one-2 = 本来是 24，这样就变了。要乘 1。
lesson-make_one-3 = 两张一样的牌相除也得 1。这个 1 正好把 23 补成 24。
lesson-make_one-4 = 先找出能算出 24 的两张。再把另外两张用掉。
wrong-make_one-4 = 15 不好用掉。8 和 7 相邻，能凑出 1。
lesson-make_one-5 = 两张牌就很接近 24。差的那一点用什么补？
wrong-make_one-5 = 这样太大了。Q 加 J 是 23，只差一个 1。

lesson-multiply_then_adjust = 先乘到差不多，再加减补上。
lesson-multiply_then_adjust-1 = 3 × 7 是 21，还差 3。另外两张正好凑出 3。
lesson-multiply_then_adjust-2 = 也可以先超过，再减回来。先算出 30，再减 6。
wrong-multiply_then_adjust-2 = 30 已经太大了。要减去 6。
lesson-multiply_then_adjust-3 = 哪两张牌相乘最接近 24？
wrong-multiply_then_adjust-3 = 10 离 24 太远了。试试 5 × 5。
lesson-multiply_then_adjust-4 = 先乘出一个接近 24 的数，再看差多少。
wrong-multiply_then_adjust-4 = 20 还差 4，可是 7 和 A 凑不出 4。换两张乘乘看。
lesson-multiply_then_adjust-5 = 这一手要先凑一个数，再乘。
wrong-multiply_then_adjust-5 = 15 差得太多，两张 A 补不上。先用它们凑出 2，再把一张牌翻倍。

## 难题

chapter-make24-4 = 难题

lesson-divide_then_adjust = 用除法凑出还差的那个数。
lesson-divide_then_adjust-1 = 10 加 12 是 22，还差 2。另一个 10 除以 5 正好是 2。
lesson-divide_then_adjust-2 = 两张 J 加起来是 22。剩下的用除法凑。
wrong-divide_then_adjust-2 = 这样得到 6，我们要的是 2。试试除法。
lesson-divide_then_adjust-3 = 两张 K 加起来多了一点。
wrong-divide_then_adjust-3 = 剩下的算不出 24 了。把两张 K 加起来。
lesson-divide_then_adjust-4 = 先把大牌加起来，看看还差多少。
wrong-divide_then_adjust-4 = 11 加 10 是 21，还差 3。试试除法。
lesson-divide_then_adjust-5 = { lesson-task-make24 }
wrong-divide_then_adjust-5 = 这是 24，可是 13 和 9 用不掉。找一找能整除的两张。

lesson-common_factor = 一组一组地数。
lesson-common_factor-1 = 24 是 6 个 4。4 × 4 是 4 个 4，再加上两个 4 就够了。
lesson-common_factor-2 = 24 是 4 个 6。先算 5 个 6，再减去一个 6。
wrong-common_factor-2 = 这是 6 个 6。减去一个 6 才剩 4 个。
lesson-common_factor-3 = 24 是 8 个 3。用 7 能得到几个 3？
wrong-common_factor-3 = 两张 3 都用掉了。先算 7 个 3，再加一个。
lesson-common_factor-4 = 24 是 2 个 12，可是四张牌都得用上。
wrong-common_factor-4 = 这是 24，可是 3 和 A 用不掉。试试 3 个 12 减去一个。
lesson-common_factor-5 = 24 是 12 个 2。
wrong-common_factor-5 = 12 只需要一个 2，可是还剩两个。先算 10 个 2，再把其余的加上。

lesson-big_numbers = 先远远超过 24，再回来。
lesson-big_numbers-1 = 别怕大数。10 个 8 减去 7 个 8，就是 3 个 8。
lesson-big_numbers-2 = 先算 10 个 12 和 8 个 12。再相减。
wrong-big_numbers-2 = 这是 24，可是 10 和 8 用不掉。让它们各乘一个 12。
lesson-big_numbers-3 = 5 和 3 相差 2，而 24 是 2 个 12。
wrong-big_numbers-3 = 2 是对的，可是会多出一个 12。先让它们各乘一个 12。
lesson-big_numbers-4 = 24 是 3 个 8。哪两张牌相差 3？
wrong-big_numbers-4 = 3 是对的，可是会多出一个 8。先乘出两个大数。
lesson-big_numbers-5 = { lesson-task-make24 }
wrong-big_numbers-5 = 4 是对的，可是会多出一个 6。先乘出两个大数。

lesson-divide_down = 先凑出 48、72 或 96，再除。
lesson-divide_down-1 = 48 ÷ 2 是 24。所以我留着 2，用其他牌凑出 48。
lesson-divide_down-2 = 留一张 4。凑出 24 的 4 倍，也就是 96。
wrong-divide_down-2 = 20 加 4 是 24，可是多出一张 4。往大了凑。
lesson-divide_down-3 = 留着 5。24 的 5 倍是多少？
wrong-divide_down-3 = 22 还差 2，可是 5 和 A 凑不出 2。目标是 120。
lesson-divide_down-4 = 留着 4，目标是 96。
wrong-divide_down-4 = 96 是 12 个 8。先算 13 个 8，再减去一个。
lesson-divide_down-5 = 你打算除以哪一张？
wrong-divide_down-5 = 这是 24，可是 6 和 J 用不掉。留着 6，目标是 144。

lesson-fractions = 中间用上分数，最难的题也能解。
lesson-fractions-1 = 1 ÷ 5 是分数：把 1 平均分成 5 份，取一份。我从 5 里减去它，再乘 5。
lesson-fractions-2 = 3 × 7 还差 3。先给 3 加上七分之三，再乘 7。
wrong-fractions-2 = 21 加 3 是 24，可是多出一张 7。先除以这张 7。
lesson-fractions-3 = 4 × 7 多了 4。用同样的办法。
wrong-fractions-3 = 28 减 4 是 24，可是多出一张 7。先算 4 ÷ 7。
lesson-fractions-4 = 除以三分之一，就是乘 3。所以我留一张 8，再凑出三分之一。
lesson-fractions-5 = 留着 6，凑出四分之一。
wrong-fractions-5 = 这是 24，可是 3 和 A 用不掉。先算出四分之三。

## 小测验

lesson-check-make24-1 = { lesson-task-make24 }
lesson-check-make24-2 = { lesson-task-make24 }
lesson-check-make24-3 = { lesson-task-make24 }
lesson-check-make24-4 = { lesson-task-make24 }
lesson-check-make24-5 = { lesson-task-make24 }
lesson-check-make24-6 = { lesson-task-make24 }
lesson-check-make24-7 = { lesson-task-make24 }
lesson-check-make24-8 = { lesson-task-make24 }
