# The Mods screen.

mods-none = No mods are installed. A mod is a zip file that adds realms, creatures, powers or a language.
mods-order_help = Where two mods replace the same thing, the later one has its way.
mods-switch = Use this mod
mods-earlier = Earlier
mods-later = Later
mods-remove = Remove
mods-install = Install a mod
mods-play = Play { $realm }
mods-left_out = Left out
mods-has_problems = Has problems
mods-why = Left out: { $cause }
mods-was_left_out = The mod { $name } was left out. See Mods on the title screen.
mods-more_problems =
    { $count ->
        [one] And { $count } more problem.
       *[other] And { $count } more problems.
    }
mods-only_adds = It replaces nothing.
mods-replaces =
    { $count ->
        [one] It replaces { $count } thing: { $names }
       *[other] It replaces { $count } things: { $names }
    }

## Choosing a file

mods-folder_up = Up one folder
mods-folder = Folder
mods-file = Install
mods-no_files = This folder has no zip file.

remove_mod-title = Remove this mod?
remove_mod-words = The game's copy of { $name } will be deleted. Your characters keep its items, which work again if it comes back.
remove_mod-yes = Remove
remove_mod-no = Keep
