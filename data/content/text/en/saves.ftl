### What the game says about saves and settings.

saves-default_name = Wanderer
saves-bad_name =
    { $longest ->
        [one] A name is one line of at most { $longest } letter.
       *[other] A name is one line of at most { $longest } letters.
    }
saves-missing = There is no saved character in { $folder }.
saves-in_use = Another running copy of the game is playing this character. Close it first.
saves-newer = This character was saved by a newer game, with format version { $version }, and this one reads up to { $ours }. Update the game to play them. { $file } is untouched.
saves-damaged = Every save of this character is damaged, and all are left as they are. The newest is { $file }: { $cause }.
saves-fell_back = A save was damaged ({ $cause }), so the newest good backup was loaded. The damaged one is kept as { $file }.
saves-cannot_read = The game cannot read { $file }: { $cause }.
saves-cannot_write = The game cannot write { $file }: { $cause }. Earlier saves are whole.
saves-mended = Saving works again, and your progress is safe.
saves-broken_settings = Your settings cannot be read, so the defaults are in use. { $place }: { $cause }. The file is kept as { $kept }.
