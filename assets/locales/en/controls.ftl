controls-title = Controls
controls-note = Choose a binding to change it. The left stick always moves too, and the arrows, Enter and Esc always work the menus.
controls-prompt = Press { $scheme ->
        [mouse] a mouse button
        [pad] a gamepad button
       *[key] a key
    } for “{ $action }”
controls-cancel = Esc cancels, or wait { $seconds } s
controls-conflict = { $input } does two things: “{ $first }” and “{ $second }”.

scheme-keys-left = Left keys
scheme-keys-right = Right keys
scheme-mouse = Mouse
scheme-pad = Gamepads
device-pad = Pad { $number }
pad-unplugged = { $device } was unplugged. Plug it in again to carry on with it.

action-up = Up
action-left = Left
action-down = Down
action-right = Right
action-walk-to = Walk to the pointer
action-bomb = Bomb
action-second = Throw, detonate
action-pause = Pause
action-panel = Analysis panel

## A key or button with no message here goes by its own name.

key-escape = Esc
key-space = Space
key-numpadenter = Keypad Enter
key-arrowup = ↑
key-arrowleft = ←
key-arrowdown = ↓
key-arrowright = →
key-shiftleft = Left Shift
key-shiftright = Right Shift
key-controlleft = Left Ctrl
key-controlright = Right Ctrl
key-altleft = Left Alt
key-altright = Right Alt
mouse-left = Left click
mouse-right = Right click
mouse-middle = Middle click
mouse-other = Button { $number }
pad-stick = Stick or D-pad
pad-dpadup = D-pad ↑
pad-dpadleft = D-pad ←
pad-dpaddown = D-pad ↓
pad-dpadright = D-pad →
pad-south = A / South
pad-east = B / East
pad-west = X / West
pad-north = Y / North
pad-lefttrigger = Left bumper
pad-righttrigger = Right bumper
pad-lefttrigger2 = Left trigger
pad-righttrigger2 = Right trigger

## Short names of gamepad buttons, for the corner of a button.

cap-south = A
cap-east = B
cap-west = X
cap-north = Y
cap-lefttrigger = LB
cap-righttrigger = RB
cap-lefttrigger2 = LT
cap-righttrigger2 = RT
cap-rightthumb = RS
controls-bomber = Bomber
controls-drops = Ten Drops
controls-analysis = Analysis
controls-general = General
action-rewatch = Slow replay
action-join = Join in
action-cursor-up = Up
action-cursor-left = Left
action-cursor-down = Down
action-cursor-right = Right
action-drop = Add a drop
action-undo = Undo
action-redo = Redo
action-restart = Restart
action-hint = Hint
action-copy = Copy the puzzle
action-new-board = New board
action-step = Solver’s next click
action-auto-solve = Auto-solve
action-values = Values
action-groups = Groups
action-plans = Solvers
action-next-page = Next page
action-next-solver = Next solver
action-run-all = Run all, or stop
action-freeze = Freeze or run
action-step-on = One step on
action-save = Save in the Lab
action-full-screen = Full screen
pad-rightthumb = Right stick
pad-leftthumb = Left stick
pad-joined = { $device } joins as { $name }.
pad-may-join = { $device }: press { $key } to join in
