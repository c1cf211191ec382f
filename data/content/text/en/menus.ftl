### What the HUD and the menus say.

loot-sealed = Sealed Remnant  ???
loot-upgrade = Upgrade
hold-holding = Hold for { $seconds } s
hold-final = Almost there: { $seconds } s
# It is given $seconds.
hold-paused = Paused: outside the ring
hold-wave = A wave is coming
hold-closing = The realm closes in { $seconds } s
tag-elite = { $elite } { $name }
tag-dummy = { $damage } damage a second
hud-fraction = { $part } / { $whole }
hud-desire_sleeps = Desires sleep inside a realm.
hud-status-bleed = Bleeding x{ $stacks }
# It is given $stacks.
hud-status-ignite = Burning
# It is given $stacks.
hud-status-chill = Chilled
# It is given $stacks.
hud-status-shock = Shocked
toast-taken = Took { $item }
toast-kept = { $item } is waiting in your stash's overflow.
toast-forfeited = The Remnant was left behind, and is gone with the realm.
toast-leaving = The Remnant will be lost. Press { $camp } again to leave without it.
hud-unsaved = Your progress is not being saved.
hud-quarter_1 = It stirs in its sleep.
hud-quarter_2 = It grows warm. Half way.
hud-quarter_3 = It is close to waking.
timings-line =
    Frame { $frame } ms    Tick { $tick } ms    { $calls ->
        [one] { $calls } draw call
       *[other] { $calls } draw calls
    }    { $triangles ->
        [one] { $triangles } triangle
       *[other] { $triangles } triangles
    }

banner-depth = Level { $level }
banner-realm = The { $era } Realm
banner-level = Level { $level }
banner-points = You have points to spend
banner-felled = has fallen
banner-cleared = The way onward is open

death-title = You have fallen
death-realm = The realm casts you out, wounded. You keep all that you carried.
death-dungeon = You wake by the camp's fire, with all that you carried.

awakening-title = A Remnant wakes
awakening-echo = ECHO
awakening-burden = BURDEN
awakening-hidden = ???
awakening-skip = Reveal all

lesson-move = Walk about, and get your bearings.
lesson-strike = Keep striking to chain your blows.
lesson-heavy = Slow and dear in stamina, but it staggers.
lesson-skill = Each kind of weapon has its own.
lesson-block = Hold it, facing the blow.
lesson-dodge = The red ground is about to be struck. Roll clear.
lesson-flask = Drink to heal. Kills fill it again.
lesson-bag = See what you found, and wear it if it is better.
lesson-sheet = You have attribute points to spend.
lesson-return_to_camp = Your bag is full. The vendor will buy what you do not need.

menu-on = On
menu-off = Off
menu-page = { $page } / { $pages }
menu-percent = { $amount }%
menu-back = Back
menu-close = Close
menu-cancel = Cancel

# Thirteen to a row.
keyboard-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz1234567890-'{ " " }.:[]!?,
keyboard-erase = Erase
keyboard-finish = Done

title-continue = Continue
title-new = New character
title-characters = Characters
title-mods = Mods
title-settings = Settings
title-credits = Credits
title-quit = Quit

characters-byline = { $name }, level { $level }
characters-details =
    Level { $level }   ·   { $place }   ·   { $kills ->
        [one] { $kills } kill
       *[other] { $kills } kills
    }   ·   { $gold } gold
characters-unreadable = Character { $number }
characters-why = This character cannot be played. Choose them to see why.
characters-play = Play
naming-words = By what name will the lost eras know you?
naming-begin = Begin
delete-title = Delete for good?
delete-words =
    { $who } will be gone, with all that they own.
    This cannot be undone.
delete-yes = Delete
delete-no = Keep

pause-title = Paused
pause-resume = Resume
pause-settings = Settings
pause-to_title = Quit to title
pause-quit = Quit to desktop
pause-in_camp = Your progress is saved as you play.
pause-trial = This is a trial run. Nothing in it is saved.
pause-afield = If you quit, you will come back in camp with all that you have earned.
unsaved-title = The game could not save
unsaved-yes = Quit anyway
unsaved-no = Stay

settings-picture = Picture
settings-sound = Sound
settings-fights = Fights
settings-comfort = Comfort
settings-keys = Keys
settings-keys_help = Choose an action, then press its new key. Keys are bound by their place, on any layout.
settings-pad = Gamepad
settings-pad_help = The left stick moves and the right stick aims. With it at rest, you strike at the nearest enemy.
settings-window = Window
settings-window_help = Borderless covers the desktop. Fullscreen takes the monitor at the resolution below.
settings-resolution = Resolution
settings-resolution_help = The size of the window, or of the screen in fullscreen.
settings-vsync = Vertical sync
settings-vsync_help = Stops the picture from tearing.
settings-frame_cap = Frame limit
settings-frame_cap_help = The most frames drawn each second. A lower limit spares the battery and the fans.
settings-no_cap = None
settings-quality = Quality
settings-quality_help = Shadows, lamps and glow. Automatic steps down while frames are slow.
settings-render_scale = Render scale
settings-render_scale_help = Draws the world smaller, and so faster. Words and panels stay sharp.
settings-master = Everything
settings-master_help = The loudness of the whole game.
settings-effects = Effects
settings-effects_help = Blows, warnings, loot and menus.
settings-ambience = Ambience
settings-ambience_help = Wind, fire and the sounds of each place.
settings-music = Music
settings-music_help = It rises with the waves of a realm.
settings-brightness = Brightness
settings-brightness_help = Of the world. Words and panels stay as they are.
settings-warnings = Colour of warnings
settings-warnings_help = Of the ground that is about to be struck.
warning_colour-red = Red
warning_colour-yellow = Yellow
warning_colour-magenta = Magenta
warning_colour-white = White
settings-own_effects = Your effects
settings-own_effects_help = How strongly your own blows and powers are drawn.
settings-allies_effects = Allies' effects
settings-allies_effects_help = How strongly those of the other heroes are drawn.
settings-toggles = Toggle held actions
settings-toggles_help = One press begins blocking or showing details, and the next ends it.
settings-language = Language
settings-language_help = A mod can add another.
settings-interface_scale = Interface scale
settings-interface_scale_help = Above 100% the HUD grows, and panels stay as large as fits the screen.
settings-shake = Screen shake
settings-shake_help = How far the camera is jolted by a blow.
settings-flash = Flashes
settings-flash_help = How brightly the screen and enemies flash.
settings-damage_numbers = Damage numbers
settings-damage_numbers_help = A number rises from every hit.
settings-teaching = Teaching prompts
settings-teaching_help = Each control is shown when it is first needed, until you have used it.
settings-teach_again = Teach me again
settings-taught_again = Each prompt will come again when it is needed.
settings-reset = Restore defaults
reset-title = Restore defaults?
reset-words = Every setting and every binding goes back to how it began.
reset-yes = Restore
reset-no = Keep mine

keep_window-title = Keep this window?
keep_window-words = The old one comes back in { $seconds } s.
keep_window-yes = Keep
keep_window-no = Go back
window-windowed = Windowed
window-borderless = Borderless
window-fullscreen = Fullscreen
quality-auto = Automatic
quality-lowest = Lowest
quality-low = Low
quality-medium = Medium
quality-high = High
rebinding-keys = Press a key or a mouse button
rebinding-pad = Press a button on the gamepad
rebinding-swaps = If another action has it, the two change places.
rebinding-fixed = That key cannot be moved. Choose another.

ending-title = The Ash Settles
ending-verses =
    The Regent's crown goes dark, and for the first time the wind is clean.
    The lost eras are still lost. But some of each is awake now, and walks with you.
    Far below the ashes, something older turns in its sleep.
ending-deeds = The deeds of { $name }
ending-level = Level
ending-kills = Enemies slain
ending-realms = Realms held
ending-awakened = Remnants woken
ending-deaths = Falls
ending-onward = Continue
ending-descent = The Descent is open on the world map.
# One to a line: a role, a colon and a space, and who filled it.
credits-parts =
    Design, code, art and sound: The Remnant Realms contributors
    Engine: Fyrox, and the Rust crates named in the licence notices
    Tools: Blender, NumPy and Pillow
    Typefaces: Libertinus Serif and Lato
credits-thanks = Thank you for playing.

action-move = Move
action-up = Move up
action-left = Move left
action-down = Move down
action-right = Move right
action-strike = Strike
action-heavy = Heavy attack
action-skill = Skill
action-block = Block
action-dodge = Dodge
action-flask = Flask
action-interact = Use
action-bag = Bag
action-sheet = Character
action-map = Map
action-return_to_camp = Return to camp
action-zoom_in = Zoom in
action-zoom_out = Zoom out

# A key that is not named here goes by its standard code, such as F5 or Tab.
button-MouseLeft = Left click
button-MouseRight = Right click
button-MouseMiddle = Middle click
button-MouseBack = Mouse back
button-MouseForward = Mouse forward
button-Drag = Drag
button-ShiftLeft = Shift
button-ShiftRight = Right Shift
button-ControlLeft = Ctrl
button-ControlRight = Right Ctrl
button-AltLeft = Alt
button-AltRight = Right Alt
button-CapsLock = Caps Lock
button-Space = Space
button-Escape = Esc
button-Enter = Enter
button-Delete = Del
button-ArrowUp = Up
button-ArrowDown = Down
button-ArrowLeft = Left
button-ArrowRight = Right
button-Equal = =
button-Minus = -
button-Comma = ,
button-Period = .
button-Slash = /
button-Semicolon = ;
button-Quote = '
button-BracketLeft = [
button-BracketRight = ]
button-PadMove = Left stick
button-PadSouth = A
button-PadEast = B
button-PadWest = X
button-PadNorth = Y
button-PadLeftBumper = LB
button-PadRightBumper = RB
button-PadLeftTrigger = LT
button-PadRightTrigger = RT
button-PadSelect = Select
button-PadStart = Start
button-PadLeftStick = L3
button-PadRightStick = R3
button-PadUp = Pad up
button-PadDown = Pad down
button-PadLeft = Pad left
button-PadRight = Pad right
