controls-title = Controls
controls-note = Choose a binding to change it. The left stick always walks too, the wheel always throws or detonates, and Esc always pauses.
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
controls-heading = Controls
