## Getting in

seat-welcome = 加入课堂
room-number = 房间号
room-number-tip = 房间号在老师的屏幕上。
seat-join = 加入
seat-pick-name = 今天玩“{ $set }”。哪个是你的名字？
seat-type-name = 今天玩“{ $set }”。你叫什么名字？
seat-your-name = 你的名字
seat-taken = 已经有人选了
seat-done = 已完成
seat-offline = 正在重新连接……你已经答的题都保存好了。

## Playing

seat-hello = { $name }，你好！
seat-not-me = 这不是我
set-items-make24 = { $count } 道题
set-items-inarow = { $count } 道题
set-items-twenty48 = 一局
seat-time = 限时 { $time }
seat-time-each = 每题 { $time }
seat-how-make24 = 依次点一张牌、一个符号和另一张牌，两张牌就合成一张。也可以直接写算式。
seat-how-twenty48 = 划一下或者按方向键，把相同的方块合起来。大家的方块都一样。
seat-how-inarow = 找出能赢的一手，或者挡住对方的一手。每道题只有一次机会。
seat-wait-for-teacher = 等老师开始就可以答题了。
seat-wait-for-others = 等一等其他同学。
seat-wait-for-next = 下一题马上就来。
seat-skip = 跳过这题
seat-next = 下一题
seat-finish = 完成
seat-stop = 先停一下
seat-next-pupil = 换一位同学
seat-right = 答对了！
seat-right-points = 答对了！得 { $points } 分。
seat-missed = 这题没做出来，没关系。
seat-played = 走不动了。
seat-time-up = 时间到。
seat-one-way = 可以这样算：
seat-the-way = 可以这样下：{ $moves }。
seat-goal-win = 你是{ $side }，请在 { $count } 手内取胜。
seat-goal-defend = 你是{ $side }，请挡住对方。
seat-touch-twice = 在同一个点上点两下落子。
seat-doubted = 看不出这一手能不能赢，请换一手试试，不算错。
seat-well-done = { $name }，做完了！
seat-final-solved = 全部完成！{ $count } 道题里你做对了 { $solved } 道。
seat-final-none = 全部完成！这些题不容易，谢谢你的努力。
seat-final-score = 你得了 { $points } 分，真不错！
seat-points = { $points } 分

## Refusals

error-wrong_room_number = 房间号不对，请再看看老师的屏幕。
error-room_closed = 房间已经关闭，谢谢参加！
error-room_locked = 房间锁上了，请老师解锁。
error-too_many_names = 这个页面选过的名字太多了，请刷新一下。
error-seat_taken = 这个名字已经有人选了。如果是你的名字，请老师把它释放出来。
error-seat_lost = 你的名字在别处打开了，或者老师把它释放了。
error-pupil_removed = 老师已经把这个名字移出了房间。
error-too_many_pupils = 一个班最多 { $limit } 人。
error-too_fast = 操作太快了，请慢一点。
error-set_damaged = 这套题读不出来了，其他的都还在。
