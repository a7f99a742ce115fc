lesson-of = Lesson: { $idea }
mode-lesson24 = { tab-learn }
mode-lesson2048 = { tab-learn }
mode-lessonrow = { tab-learn }

## The path

star-count =
    { $count ->
        [one] 1 star
       *[other] { $count } stars
    }
levels-range = Levels { $first } to { $last }
levels-done = { $done } of { $all } done
stop-passed = You know this
stop-closed = After the lesson
to-path = See the path
next-stop = Next: { $stop }

## A lesson

page-show = Watch
page-guided = Try it with me
page-alone = Your turn
page-count = Step { $page } of { $pages }
show-me = Show me
watch-again = Watch again
lesson-next = Next
lesson-go-on = Good, keep going.
praise-0 = That’s it!
praise-1 = Well done!
praise-2 = Yes, you have it!
praise-3 = Just right!
remember = Remember
lesson-done = Lesson finished!
lesson-again = Do it again
wrong-another_way = Not that way this time. Look at where the tiles went, and try another.

## The check

take-check = I know this: test me
check-title = Show what you know
check-question = No hints this time
check-any-time = You can take this check again whenever you like.
check-passed-none = Let’s start from the beginning. It will not take long!
check-passed-some =
    { $count ->
        [one] You know the first part, so you can skip it.
       *[other] You know the first { $count } parts, so you can skip them.
    }
check-passed-all = You know it all!
check-opens-make24 = The path goes on from there, and any levels before it are open.
check-opens-twenty48 = { check-opens-make24 }
check-opens-inarow = Stronger opponents at five in a row are open now.

## Home

ask-new = Are these games new to you?
ask-new-text = I can teach you each one, a few minutes at a time.
answer-new = Yes, teach me
answer-played = No, I have played
ask-first-game = Which one would you like to learn first?
ask-first-game-text = The first lesson starts from the very beginning.
ask-check = Show what you know, and skip ahead
ask-check-text = A few questions find your place in each course, and open harder levels and opponents.
next-for-you = { $game }: { $behind } of { $stops } done
next-weak = From your own games of { $game }
next-levels = Put what you have learnt to use, and collect stars.
all-learnt = You have finished every course!
all-learnt-text = Any lesson is there whenever you want it again.
today = Today
today-streak = { $count } days running
mistakes-none = Mistakes from your games come here, to try again.
start-lesson = Learn { $game }
lessons = Lessons
short-level24 = Levels
short-rated24 = Rated
short-race24 = Race
short-find24 = Find all
short-practice24 = Practice
short-level2048 = Levels
short-boardrow = Other boards
short-puzzlerow = Puzzles
learn-first = Learn first:
offer-twenty48 = 3 × 3 and 5 × 5
## Leaving and slips

abandon-lesson24 = You are partway through another lesson. It will start again from its first step.
abandon-lesson2048 = { abandon-lesson24 }
abandon-lessonrow = { abandon-lesson24 }
bigger-card-first = That does not work here. Press the bigger card first.
no-even-share = Those do not share out evenly. Try another sign.
