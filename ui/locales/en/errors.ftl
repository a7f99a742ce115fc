error-name_empty = Please type a name.
error-name_too_long = A name can have up to { $limit } characters.
error-name_unprintable = That name has a character that cannot be shown. Please type it again.
error-name_taken = Someone here already has that name. Please pick another.
error-name_held = A deleted profile still has that name. Bring it back, or pick another name.
error-unknown_name = Nobody here has that name. Check the spelling, or make a new profile.
error-profile_deleted = That profile was deleted.
error-password_too_long = A password can have up to { $limit } characters.
error-wrong_password = That is not the right password. Please try again.
error-wrong_recovery_code = That is not the right recovery code. Please check it.
error-no_password_set = That profile has no password. You can just log in.
error-too_many_guesses =
    { $seconds ->
        [one] That was a lot of tries. Please wait one second.
       *[other] That was a lot of tries. Please wait { $seconds } seconds.
    }
error-not_logged_in = Please log in first.
error-needs_profile = A guest cannot do that. Make a profile first.
error-not_now = That cannot be done just now.
error-bad_settings = The game cannot be played with those options.
error-paused = The game is paused.
error-help_not_accepted = Please say yes to help first.
error-not_your_turn = One moment: it is the computer’s turn.
error-cell_out_of_range = Type a number from 1 to { $cells }.
error-cell_taken = Cell { $number } is taken. Pick an empty one.
error-bad_merge = Those two cards cannot be joined that way.
error-disk_full = The disk is full. Make some room, then try again.
error-storage_locked = Another program is using Suan’s saved games. Close it, then try again.
error-storage_read_only = Suan is not allowed to write to its saved games. Ask a grown-up to check the folder, then try again.
error-storage_damaged = The file of saved games is damaged. Close Suan and open it again.
error-storage_newer = These saved games come from a newer Suan. Please update Suan. The file has not been changed.
error-storage_failed = The disk did not answer. Please try again.
error-match_damaged = One saved game could not be read and was put aside. Everything else is safe.
error-unexpected = Suan made a mistake. It is not your fault, and your games are saved.
error-level_locked = Finish the level before this one first.
error-would_help = This is from a game that you are playing
error-card_count = Enter 2 to 7 cards, with a space between them. I counted { $count }.
error-not_a_card = “{ $word }” is not a card. Use whole numbers from 1 to a billion, or A, J, Q and K.
error-cards_too_large = Those numbers are too big to work out exactly. Try smaller ones.
error-bad_target = The number to make must be a whole number, up to { $limit }.
error-bad_card_range = Cards go from 1 to 13, and the lowest must be below the highest.
error-same_name_twice = Two players have the same name. Please change one.
error-not_a_tile = “{ $word }” is not a tile. Tiles are 2, 4, 8, 16 and so on, each double the last.
error-no_move_on_board = Nothing can move on this board. Change a tile or two.
error-no_such_game = That game could not be read, so it cannot be reviewed.
error-bad_board_size = A board is 3 to 19 cells each way. The winning line is at least 3, and must fit on it.
error-bad_move_list = One of those moves cannot be played.
error-no_moves = There are no moves to review yet.
