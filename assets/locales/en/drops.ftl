drops-goal-classic = Burst every blob before the tank runs dry. A click costs a drop; every third burst of a chain earns one back.
drops-goal-dry = { $marks ->
        [none] Burst every blob, in as few clicks as you can.
       *[some] Leave all the marked cells dry at once, in as few clicks as you can.
    }
drops-goal-most = Under Spread, two cells that touch can never both be dried, so this goal cannot be met. Leave as many dry as you can after { $clicks } clicks.

drops-level = Level
drops-clicks = Clicks
drops-dry = Dry
drops-tank = { $drops ->
        [one] drop left
       *[other] drops left
    }
drops-combo = Combo ×{ $bursts }
drops-level-cleared = Level { $level } cleared!
drops-level-reward = +1 drop

drops-undo = Undo
drops-redo = Redo
drops-restart = Restart
drops-new-board = New board
drops-hint = Hint
drops-step = Step
drops-auto = Auto-solve

drops-how = How it works
drops-how-burst = A click adds one drop. A fifth drop bursts the blob, and a droplet flies each way.
drops-how-splash = Droplets fly over dry cells and join the first blob that they meet.
drops-how-spread = Droplets land in the next cell, whether it is wet or dry.
drops-keys-move = Choose a cell
drops-keys-drop = Add a drop

## The analysis panel

drops-scores = Scores
drops-groups = Groups
drops-cell = Cell { $cell }: { $bursts ->
        [0] no bursts
        [one] 1 burst
       *[other] { $bursts } bursts
    }
drops-no-score = A dry cell has no score.
term-cleared = Cells cleared
term-drained = Drops drained
term-centre = Near the centre
term-critical = Fours left behind
term-edge = On the edge
term-total = Greedy score
drops-ranking = Best clicks
drops-group-count = { $groups ->
        [one] 1 group
       *[other] { $groups } groups
    } of wet cells
drops-group-note = Cells that touch share a label. The bars show the groups’ sizes, largest first.
drops-group-size = { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }

## Dialogs

drops-new-run = New run
drops-menu-undo = Undo the last click
drops-menu-redo = Redo
drops-menu-hint = Show a hint
drops-menu-auto = Auto-solve
drops-menu-restart = Restart this board
drops-menu-new-board = New board…
drops-next-board = Next board
drops-run-over = The tank is dry
drops-run-summary = Level { $level } · { $score } points · best combo ×{ $combo }
drops-won = All dry!
drops-won-summary = { $clicks ->
        [one] In a single click.
       *[other] In { $clicks } clicks.
    }
drops-out-of-clicks = Out of clicks
drops-dry-summary = { $dry } of { $cells } cells are dry.
drops-rows = Rows
drops-columns = Columns
drops-deal = Deal
drops-own-note = Or type or paste a board of your own: digits from 0 to 4, a / between rows, and a * after a marked cell.
drops-play-own = Play this board

board-error = Line { $line }, column { $column }: { $cause }
board-empty = The board is empty.
board-not-drops = “{ $found }” is not a digit from 0 to 4.
board-stray-mark = a * must follow a digit.
board-ragged = this row has { $found } cells, but the first has { $expected }.
board-too-large = a board has at most { $most } rows and columns.
