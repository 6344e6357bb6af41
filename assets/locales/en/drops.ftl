drops-goal-classic = Burst every blob before the tank runs dry. A click costs a drop; every third burst of a chain earns one back.
drops-goal-dry = { $marks ->
        [none] Burst every blob, in as few clicks as you can.
       *[some] Leave all the marked cells dry at once, in as few clicks as you can.
    }
drops-goal-most = Under Spread, two cells that touch can never both be dried, so this goal cannot be met. Leave as many dry as you can after { $clicks } clicks.
drops-goal-versus = Click a blob on your turn, and score every burst that it sets off. Take care what you leave behind.

drops-title = { $name } · { $rules }
drops-rules = Rules
rules-splash = Splash
rules-spread = Spread
drops-helped = Played with help
drops-par = Par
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

drops-new-board = New board
drops-copied = The puzzle is on the clipboard.
drops-hint = Hint
drops-no-hint = The solver finds nothing better than this.
drops-step = Step
drops-auto = Auto-solve

drops-how-splash = Droplets fly over dry cells and join the first blob that they meet.
drops-how-spread = Droplets land in the next cell, whether it is wet or dry.

## The analysis panel

drops-values = Values
drops-plans = Solvers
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
heat-ranking-greedy = Best clicks
heat-ranking-net = Clicks expected
heat-ranking-mcts = Share of visits
heat-note-net = A neural network looks at the board after each cell’s next click and next burst, and says how many clicks the whole solution will take. Fewer is better.
heat-note-mcts = The tree search spends its visits where play-outs have gone well. Each move counts for the cell that it bursts first.
drops-group-count = { $groups ->
        [one] 1 group
       *[other] { $groups } groups
    } of wet cells
drops-group-note = Cells that touch share a label. The bars show the groups’ sizes, largest first.
drops-group-size = { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }

solver-greedy = Greedy
solver-net = Network
solver-mcts = MCTS
solver-beam = Beam
solver-astar = A*
solver-note-greedy = Always takes the highest greedy score. It looks one click ahead and knows nothing of marks.
solver-note-net = Looks one cascade ahead, and lets a neural network judge the board.
solver-note-mcts = Plays thousands of quick games, and grows a tree towards those that went well.
solver-note-beam = Keeps the most promising boards for each number of clicks, in ever wider passes.
solver-note-astar = Rules out every better answer. Given the time, it proves the best.
plans-time = Time
plans-proven = Proven
plans-yes = yes
plans-no = no
plans-ms = { $ms } ms
plans-seconds = { $seconds } s
plans-next = Next
plans-compare = Run all
plans-stop = Stop
plans-optimal = { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    }, the fewest
plans-solved = { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    }{ $least ->
        [1] , not proven
       *[other] ; at least { $least } needed
    }
plans-partial = Leaves { $dry } of { $cells } cells dry

## Dialogs

drops-new-run = New run
drops-menu-undo = Undo the last click
drops-menu-copy = Copy the puzzle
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
drops-deal = Deal
drops-own-note = Or type or paste a board of your own: digits from 0 to 4, with “/” between rows and “*” after a marked cell.
drops-play-own = Play this board

board-error = Line { $line }, column { $column }: { $cause }
board-empty = The board is empty.
board-not-drops = “{ $found }” is not a digit from 0 to 4.
board-stray-mark = a * must follow a digit.
board-rows-or-cells = this could be one row or several. Write one digit for each cell, and / between rows.
board-second = this could be a second board or more of the first. Give one board, with no empty line in it.
board-unclosed = the text ends before its brackets are closed.
board-ragged = this row has { $found } cells, but the first has { $expected }.
board-too-large = a board has at most { $most } rows and columns.
drops-best = Best: { $score } points, level { $level }
plans-not-run = not run yet
board-empty-edge = an empty row or column at the edge may or may not be part of the board. Write 0 in the dry cells.
drops-lesson = Lesson
first-lesson-burst = Add drops to the blob. It holds four, and the fifth bursts it.
first-lesson-chain = A burst sends a droplet each way, and those burst the full blobs that they hit. Start a chain.
first-lesson-fly = Droplets fly over dry cells until they meet water. One drop clears this board.
first-lesson-tank = Each drop comes out of your tank, and every third burst of a chain puts one back. You have one: spend it on the chain.
first-lesson-again = The tank is dry. Start with the row of three, which earns the drop back.
first-lesson-done = In Classic you have ten drops, and board after board to clear.
first-lesson-classic = Play Classic
