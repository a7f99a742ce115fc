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
scores-exported = The file has a row for each player in each table.
best-score = Best score
games-played = Games
import-holds =
    { $count ->
        [one] This file holds one of { $name }’s games.
       *[other] This file holds { $count } of { $name }’s games.
    }
import-clash = Someone here is called { $name } already. Is that the same person?
import-known = { $name } has some of these games here already. Only what is new will be added.
password-of = Password of { $name }
import-add = Add to { $name }
import-other-name = If it is someone else, choose another name
import-no-password = The new profile has no password. You can add one in Settings.
import-new = Make a new profile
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
backup-offer = Suan has a good copy of everyone’s games from { $day }.
backup-restore = Bring the games back
last-backup = Suan copies everyone’s games each day that it is used. The latest copy is from { $day }.
no-backup = There is no backup yet. If this stays so, look in the error log.
