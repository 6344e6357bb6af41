title-bomber-lab = Bomber Lab
title-drops-lab = Drops Lab
open-in-lab = Open in the Lab
to-lab = Back to the Lab
puzzle-own = Your puzzle

lab-lessons = Lessons
lab-close-lesson = Close
lab-open = Open
lab-open-title = Open an arena
lab-save = Save
lab-play = Play it
lab-copy = Copy
lab-new-name = New arena
lab-clear = Clear
lab-again = Show it again
lab-mirror = Mirror
lab-mirror-off = Off
lab-mirror-across = Left and right
lab-mirror-down = Top and bottom
lab-mirror-both = Four ways
lab-world = World
lab-bots = Bots
lab-power = Power
lab-fuse = Fuse

lab-how = Pick a tool and drag over the arena. Right-click erases. Then play it!
lab-how-pad = Pick a tool, move onto the arena, and press A to paint. Then play it!
lab-running = Painting goes back to the start of the timeline.
lab-carried = This is your game as it stood. Let it play on, or edit it into an arena.
lab-too-few = To be played, it needs two spawns, or one spawn and a monster.
lab-doomed = Spawn { $spawn } is doomed: it has nowhere to hide from its own first bomb.
lab-ambushed = Spawn { $spawn } is ambushed: the monster at { $cell } starts within a step of it.
lab-sealed = Spawn { $spawn } is sealed off: it cannot dig its way to spawn { $other }.
lab-drops-click = Click a cell to set off a cascade, then wind it back and forth below.
lab-drops-paint = Click or drag to paint. Right-click dries a cell.

lab-unsaved = Save your changes?
lab-unsaved-note = “{ $name }” has changes that are not saved.
lab-save-first = Save
lab-discard = Don’t save
lab-stay = Keep editing
lab-saved = “{ $name }” is saved.
lab-saved-for-battle = “{ $name }” is saved, and waits for you under Battle.
lab-not-saved = The arena could not be saved: { $cause }

tool-pick = Pick
help-tool-pick = Click two cells for a safe path, or a bot or monster to read its mind.
tool-eraser = Eraser
help-tool-eraser = Leaves bare floor.
tool-chance = Chance brick
help-tool-chance = A brick in three rounds out of four. Here it is always there.
tool-spawn = Spawn
help-tool-spawn = Where a player starts. There can be eight.
tool-bomb = Bomb
help-tool-bomb = Starts already lit. Set its power and fuse below.
tool-click = Try a click
help-tool-click = Adds a drop and runs the cascade. Your board is kept.
tool-mark = Mark
help-tool-mark = With marks, only the marked cells must end dry.
tool-dry = Eraser
help-tool-dry = Dries a cell.
tool-drops = { $drops ->
    [one] 1 drop
   *[other] { $drops } drops
}
help-tool-drops = A cell holds four, and bursts at the fifth.

lab-par-proven = Proven: it cannot be done in fewer clicks.
lab-par-sought = Working it out…
lab-par-between = Too hard to prove, but it lies in this range.
lab-par-unsolved = No answer was found within 50 clicks.
lab-par-never = It cannot be won: of two cells that touch, the last to burst wets the other.

lab-overlays = What to show
overlay-none = None
overlay-blasts = Blast rays
overlay-about-blasts = Where each bomb’s four rays will go, and what will stop them.
overlay-timing = Time to burn
overlay-about-timing = The seconds until each cell burns, with chains counted in.
overlay-path = Safe path
overlay-about-path = Two searches for the shortest way that enters no danger.
overlay-minds = Bot plans
overlay-about-minds = Click a bot or a monster to see where it is going, and why.
overlay-pack = The pack
overlay-about-pack = Hunters share their plans, and pick the ways that leave their prey the least ground.
overlay-waves = Waves
overlay-about-waves = Each number is the wave in which its cell burst. The click itself is wave 0.
overlay-groups = Groups
overlay-about-groups = Flood fill takes the first wet cell that has no label, and spreads a new label to all that touch it.
overlay-plans = Plans
overlay-about-plans = The clicks of two solvers, numbered in order, for the board as you painted it.

legend-spent = Its power ran out
legend-brick = A brick stopped it, and breaks
legend-steel = Steel stopped it
legend-breadth = Breadth-first takes the oldest cell in its queue
legend-astar = A* takes the cell on the shortest estimated route
legend-picked = The one that is picked
legend-route = Its route
legend-expected = Where it expects a rival to go
legend-goal = Its goal
legend-ground = Ground that the prey can reach first
legend-hunter = A hunter’s route, by its number
legend-this-wave = Burst in this wave
legend-earlier-wave = Burst earlier in the cascade
legend-filling = Being labelled now
legend-labelled = One colour for each group
legend-greedy = { $clicks ->
    [0] Greedy: no answer
    [one] Greedy: 1 click
   *[other] Greedy: { $clicks } clicks
}
legend-best = { $clicks ->
    [0] A*: no answer
    [one] A*: 1 click
   *[other] A*: { $clicks } clicks
}

lab-explosion = Bomb { $turn } in { $seconds } s{ $by ->
    [0] {""}
   *[other] , set off by { $by }
}{ $own ->
    [none] {""}
   *[other] {" "}(its own fuse has { $own } s)
}
lab-more = and { $count } more
lab-start = Start
lab-goal = Goal
lab-breadth = Breadth-first
lab-astar = A*
lab-visited = { $cells } visited
lab-pick-start = Click the cell to start from.
lab-pick-goal = Now click the goal.
lab-searching = Searching…
lab-path-found = { $steps ->
    [one] The safe path is 1 step.
   *[other] The safe path is { $steps } steps.
}
lab-no-path = There is no safe path.
lab-no-minds = Nobody is here. Paint a spawn or a monster.
lab-no-hunters = There are no hunters here. Paint two or more, and run it.
lab-way = { $steps ->
    [0] Staying where it is
    [one] Its goal is 1 step away
   *[other] Its goal is { $steps } steps away
}
lab-ground = { $cells ->
    [one] The prey has 1 cell left.
   *[other] The prey has { $cells } cells left.
}
lab-hunter = Hunter { $number }: { $task }
lab-closes-in = { $side ->
    [Up] from above
    [Down] from below
    [Left] from the left
   *[Right] from the right
}, { $steps } to go
lab-bursts = { $bursts ->
    [0] No bursts yet
    [one] 1 burst
   *[other] { $bursts } bursts
}
lab-wave = Wave { $wave }: { $bursts ->
    [one] 1 burst
   *[other] { $bursts } bursts
}
lab-labelled = { $cells } of { $all } cells, { $groups ->
    [one] 1 group
   *[other] { $groups } groups
}

why-person = A person plays this seat, so here it stands still.
why-idle = It is set to do nothing.
why-random = It rolls a die four times a second.
why-asleep = It has not thought yet. Run or step.
why-wait = Waiting: nothing is worth a move just now.
why-dig = Digging: a bomb at its goal would break bricks.
why-collect = Collecting: there is an item that it can reach safely.
why-attack = Attacking: it is closing in to bomb an enemy.
why-trap = Setting a trap: a bomb at its goal would hem a rival in.
why-dodge = Dodging: it is making for a cell that will not burn.
why-trapped = Trapped: every way burns, so it takes the one that burns last.
why-stuck = Standing: it has no step that it dares to take.
why-wander = Wandering: straight on, with a turn now and then.
why-drift = Drifting through bricks, leaning towards the nearest player.
why-chase = Chasing the nearest player by the shortest safe path.
why-hunt = Hunting by a way that its packmates are not taking.
why-stalk = Lying in wait at the brick that a player must break.
why-flee = Fleeing: its cell burns within a second.
why-pace = Pacing: no safe path leads to a player.

lab-lesson-blast = A blast
lab-lesson-blast-about = Four rays, and the three things that stop one.
lab-lesson-blast-text = A bomb sends out four rays, each as long as its power. Steel stops a ray before it, and a brick stops it but breaks. The brick behind that one is safe.
lab-lesson-blast-try = Try: paint a brick in a ray’s way, then run it.

lab-lesson-chain = A chain
lab-lesson-chain-about = How one bomb sets off the next.
lab-lesson-chain-text = A flame cuts the fuse of any bomb in it to a fifth of a second. Only the first of these bombs has a short fuse, but it sets off the rest. On the timeline, a line joins each explosion to the one that set it off.
lab-lesson-chain-try = Try: break the chain with one brick, and watch the timeline change.

lab-lesson-danger = Hidden danger
lab-lesson-danger-about = Danger that only a chain reveals.
lab-lesson-danger-text = The bomb next to the player has five seconds on its fuse, so it looks harmless. But a chain starts in the far corner, and reaches it in about one. That is why the bots play every bomb forward before they trust a cell.
lab-lesson-danger-try = Try: paint steel between two bombs, and watch the times jump.

lab-lesson-path = A safe path
lab-lesson-path-about = Breadth-first search versus A*.
lab-lesson-path-text = The straight way is about to burn, so the path must go round. Breadth-first search spreads evenly in all directions. A* keeps a priority queue and tries first what looks nearest to the goal: it finds as short a path, and visits fewer cells.
lab-lesson-path-try = Try: pick two other cells. When does A* save the most?

lab-lesson-pincer = A pincer
lab-lesson-pincer-about = Why two hunters take different ways.
lab-lesson-pincer-text = Both hunters start nearer to the left way round. But each knows the other’s plan, and counts the ground that the player could still run to. So one takes the long way round, and the player is trapped.
lab-lesson-pincer-try = Try: run it. Then block the right side with steel, and run it again.

lab-lesson-cascade = A cascade
lab-lesson-cascade-about = One click, wave by wave.
lab-lesson-cascade-text = A cell bursts at its fifth drop, and sends a droplet each way. In every wave each droplet moves one cell, so distant blobs burst later. Droplets that arrive together all count: that is how the three-drop blob in the middle bursts.
lab-lesson-cascade-try = Try: click the top left blob, then step back through the waves.

lab-lesson-greedy = Where greedy goes wrong
lab-lesson-greedy-about = The best click now is not the best plan.
lab-lesson-greedy-text = Greedy takes whichever click scores most right now, and bursts full blobs at once. A* looks at whole plans, and here it first spends a click that seems to do nothing, so that one cascade can take the rest.
lab-lesson-greedy-try = Try: click the numbers on the left of the cells, rewind, then those on the right.

lab-lesson-spread = Why Spread never dries
lab-lesson-spread-about = A board that cannot be cleared, and the proof.
lab-lesson-spread-text = Under Spread a burst wets all its neighbours. A cell dries only by bursting, so whichever cell bursts last leaves water next to it. No board of two cells or more can be cleared, which is why Spread’s puzzles mark cells that do not touch.
lab-lesson-spread-try = Try: clear it! Then mark only the middle cell, and look at the par.
lab-short = Lab
why-paint = It is heading for a cell where a bomb would paint the most floor that is not its own.
lab-panel-tools = Tools
lab-panel-overlays = Overlays
lab-how-touch = Pick a tool and drag over the arena. Then play it!
lab-drops-paint-touch = Tap or drag to paint.
