files-title = Files
files-text = Take a profile to another computer, or open everyone’s scores in a spreadsheet.
export-profile = Save my profile to a file
import-profile = Bring in a profile from a file
export-scores = Save the scores for Excel
profile-file-name = Suan profile { $name }
scores-file-name = Suan scores
one-moment = One moment…
file-failed = That did not work
nothing-changed = Nothing has changed.
exported =
    { $count ->
        [one] The file holds your one game, with its score and your levels. It has no password in it.
       *[other] The file holds your { $count } games, with their scores and your levels. It has no password in it.
    }
export-left-out =
    { $count ->
        [one] One game could not be read, and was left out.
       *[other] { $count } games could not be read, and were left out.
    }
exported-analyses =
    { $count ->
        [one] It also holds your analysis.
       *[other] It also holds your { $count } analyses.
    }
export-analyses-left-out =
    { $count ->
        [one] One analysis could not be read, and was left out.
       *[other] { $count } analyses could not be read, and were left out.
    }
scores-exported = The file has a row for each player in each table, and for each try at a code.
sheet-note = Note
games-played = Games
import-holds =
    { $count ->
        [one] This file holds one of { $name }’s games.
       *[other] This file holds { $count } of { $name }’s games.
    }
import-holds-analyses =
    { $count ->
        [one] It also holds one analysis.
       *[other] It also holds { $count } analyses.
    }
import-clash = Someone here is called { $name } already. Is that the same person?
import-known = { $name } has some of this here already. Only what is new will be added.
password-of = Password of { $name }
import-add = Add to { $name }
import-other-name = If it is someone else, choose another name
import-no-password = The new profile has no password. You can add one in Settings.
import-new = Make a new profile
conflict-title = Two games in progress
conflict-other = The other goes to History, and counts as it stands.
conflict-here = This computer’s: { $game }
conflict-file = The file’s: { $game }
conflict-end = End it, as the other computer did
conflict-confirm = Bring it in
imported-title = The profile of { $name } is ready
imported-added =
    { $count ->
        [one] One game was added.
       *[other] { $count } games were added.
    }
imported-already =
    { $count ->
        [one] One was here already.
       *[other] { $count } were here already.
    }
imported-differing =
    { $count ->
        [one] One game went on differently on the two computers. Both ways are in History, and the better score counts.
       *[other] { $count } games went on differently on the two computers. Both ways are in History, and the better score counts.
    }
imported-analyses-added =
    { $count ->
        [one] One analysis was added or brought up to date.
       *[other] { $count } analyses were added or brought up to date.
    }
imported-analyses-already =
    { $count ->
        [one] One analysis was here already.
       *[other] { $count } analyses were here already.
    }
imported-analyses-differing =
    { $count ->
        [one] One analysis was changed on both computers. Both copies are in History.
       *[other] { $count } analyses were changed on both computers. Both copies of each are in History.
    }
backup-offer = The saved games are missing, but Suan has a good copy of everyone’s games from { $day }.
backup-joins = What has been played since is kept. If two games of one kind are in progress, the longer goes on and the other goes to History.
backup-restore = Bring the games back
backup-decline = No, start afresh
backup-failing = Suan could not make today’s spare copy of the games. { $why }
backup-failing-damaged = Close Suan and open it again, so that it can mend its file.
backup-failing-full = The disk is full.
backup-failing-other = Please ask a grown-up to look at the error log in Settings.
salvaged =
    { $count ->
        [0] The file of saved games was damaged, and Suan has made a new one.
        [one] The file of saved games was damaged. Suan has mended it, and it holds one game.
       *[other] The file of saved games was damaged. Suan has mended it, and it holds { $count } games.
    }
salvaged-whole = Nothing was lost.
salvaged-in-part = Some things could not be saved.
salvage-details = What happened
salvage-read = All right
salvage-backup = What could not be read was taken from the spare copy of { $day }, if it was there.
salvage-kept = The damaged file is kept as { $path }.
lost-profile = { $name }: the profile could not be read, so its games are under this name, with no password.
lost-profile-from-backup = { $name }: the name and password are those of the spare copy.
lost-game = { $game }: its moves are lost.
lost-moves = { $game }: its latest moves are lost.
lost-game-unknown = One game
lost-score-kept = Its score is kept.
lost-since = Other games played since { $day } may be missing. Suan cannot tell how many.
lost-uncounted = Other games may be missing. Suan cannot tell how many.
lost-analysis = { $analysis }: this analysis is lost.
lost-changes = { $analysis }: the latest changes to this analysis are lost.
lost-analyses-uncounted = Some analyses, or their latest changes, may be missing. Suan cannot tell how many.
last-backup = Suan copies everyone’s games each day that it is used. The latest copy is from { $day }.
no-backup = There is no backup yet. If this stays so, look in the error log.

## Classes

file-has-classes =
    { $count ->
        [one] It has 1 class too.
       *[other] It has { $count } classes too.
    }
imported-classes =
    { $count ->
        [one] Its class is on the Class page.
       *[other] Its { $count } classes are on the Class page.
    }
export-class-parts-left-out =
    { $count ->
        [one] One set, report or answer could not be read, and was left out.
       *[other] { $count } sets, reports or answers could not be read, and were left out.
    }
lost-classes-uncounted = Some of the latest classes, sets or pupils’ answers may be missing.
error-file_bad_class = A class or a set in that file cannot be read, so the file has been changed. Please save it again from Suan.
