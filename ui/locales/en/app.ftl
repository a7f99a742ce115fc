app-name = Suan
tagline = Three games for thinking

## Everywhere

back = Back
cancel = Cancel
close = Close
save = Save
saved = Saved
on = On
off = Off
try-again = Try again
failure-title = Something went wrong
not-saved = That could not be saved
nothing-lost = Your game is just as it was.
tab-home = Play
tab-learn = Learn
tab-scores = High scores
tab-classes = Class
tab-settings = Settings
account-menu = Profile: { $name }
shortcuts = Keyboard shortcuts
keys-next-control = Go to the next button
keys-this-list = Show this list

## Profiles

guest = Guest
name = Name
password = Password
password-optional = Password (optional)
password-optional-note = Leave it empty if you do not need one.
password-again = Password again
password-once-more = Please type the password once more.
passwords-differ = The two passwords are not the same. Please type them again.
current-password = Current password
new-password = New password
first-welcome = Hello! What is your name?
who-is-playing = Who is playing?
new-profile = New profile
new-profile-text = A profile keeps your games and scores on this computer.
create-profile = Create profile
make-profile = Make a profile
play-as-guest = Play as a guest
guest-offer = Make a profile to keep your scores
guest-keeps-scores = The games and scores of the guest become yours, and your name goes in the high scores.
guest-games =
    { $count ->
        [one] A guest has played one game here. Was that you?
       *[other] A guest has played { $count } games here. Was that you?
    }
guest-analyses =
    { $count ->
        [one] A guest has saved an analysis here. Was that you?
       *[other] A guest has saved { $count } analyses here. Was that you?
    }
guest-games-mine = Yes, keep them
guest-games-not-mine = No
kept-for = Kept for { $name }.
log-in = Log in
log-out = Log out
forgot-password = Forgot your password?
reset-password = Choose a new password
reset-text = Type the recovery code that you wrote down when you chose your password.
recovery-code = Recovery code
recovery-lost = Lost the code too? A grown-up can type this in a terminal:
name-in-command = "NAME"
recovery-title = Your recovery code
recovery-text = If you forget your password, this code lets you choose a new one. Write it down now: it is shown only once.
recovery-noted = I have written it down
rename = Change name
add-password = Add a password
change-password = Change password
remove-password = Remove password
remove-password-text = Anyone at this computer will be able to open your profile.
delete-profile = Delete profile
delete-title = Delete { $name }?
delete-text = Its games, analyses and scores go with it. You can bring it back from the login screen, until Suan has been used on 30 more days.
deleted-days-left =
    { $days ->
        [one] Deleted, 1 day left
       *[other] Deleted, { $days } days left
    }
restore-title = Bring { $name } back?
restore-text = This profile was deleted. Its games and scores are still here.
restore = Bring it back
unreadable-profiles =
    { $count ->
        [one] One profile could not be read.
       *[other] { $count } profiles could not be read.
    }

## Home

welcome-new = Welcome, { $name }!
welcome-back = Welcome back, { $name }
welcome-guest = Welcome!
play = Play
continue = Continue
modes = Modes
options = Options
start = Start
start-new = Start a new one

## In a game

coach = Coach
hint = Hint
undo = Undo
new-game = New game
keep-going = Keep going
abandon-title = Start again?
undo-title = Undo this move?
help-title = Use help?
help-accept = Yes, use help
placing = That is number { $rank } in the high scores.
placing-helped = You used help, so the high scores have what you had before that: { $points }.
record-own = Your best yet! Number { $rank } in the high scores.
record-table = A new record! Number { $rank } in the high scores.

## High scores

game = Game
rule-set = Rules
rank = Rank
score = Score
best = Best
date = Date
wins = Wins
draws = Draws
losses = Losses
best-streak = Best streak
streak-of = Streak of { $count }
you = You
your-best = Your best
no-scores = No scores yet. Be the first!
unreadable-scores =
    { $count ->
        [one] One score could not be read.
       *[other] { $count } scores could not be read.
    }

## Settings

look-and-sound = Look and sound
language = Language
theme = Colours
sound = Sounds
follow-system = Automatic
theme-light = Light
theme-dark = Dark

## Coaching and levels

next-hint = Next hint
review = Review
thinking = Thinking…
clear = Clear
stars = Stars
stars-earned = Stars: { $count } of 3
stars-difficulty = Difficulty: { $count } of 5
status-stars =
    { $count ->
        [one] One star so far
       *[other] { $count } stars so far
    }
level-number = Level { $level }
level-label = Level { $level }, stars: { $stars } of 3
level-locked = Level { $level }, locked
level-done =
    { $stars ->
        [one] Level done, with one star!
       *[other] Level done, with { $stars } stars!
    }
path-done = You finished the last level!
next-level = Next level
all-levels = All levels
tab-daily = Daily
tab-progress = Progress
tab-history = History
done = Done
zoom = Size
settings-set-aside = The choices of language, colours and sound could not be read, so please choose them again. The old file is kept as { $path }.
show-log = Show the error log
log-title = Error log
log-text = If something went wrong, this can help whoever mends it. It holds no password. The file is { $path }.
log-empty = Nothing has gone wrong.
announce-cards = Cards: { $cards }
announce-tiles = Score { $score }. { $board }
not-yet = Not just yet
continue-last = Continue the last one
