campaign-players = { $players ->
        [1] Players: 1
       *[other] Players: 2
    }

world-garden = The Garden
world-glacier = The Glacier
world-foundry = The Foundry

stage-1-1 = Lay a bomb, step round a corner, and wait. Blast the wanderers, then find the exit under a brick.
stage-1-2 = Chasers follow you and shy from bombs. Catch them in a corridor, where they cannot step aside.
stage-1-3 = You can kick. Walk into a bomb to send it down a lane at the monsters.
stage-1-4 = The Toad King takes four hits, and calls wanderers when he swells up. Beat them all.
stage-2-1 = Ice is fast, and you slide on until something stops you.
stage-2-2 = Drifters float through bricks, so no pocket is safe. They fear no bomb.
stage-2-3 = Holes stop feet but not flames. You can throw: lay a bomb, then press your second button.
stage-2-4 = The Frost Wraith floats through bricks. When it shudders, run: it is about to dash.
stage-3-1 = Lay a bomb on an arrow, and the line delivers it for you.
stage-3-2 = Hunters are fast and always find the way. Your bombs now wait for your second button.
stage-3-3 = Mortars throw bombs anywhere, so watch for the red mark. Beware of skulls.
stage-3-4 = The Furnace Golem lobs a bomb at your feet. Its own fire hurts it too.

stage-monsters = Monsters
stage-time-bonus = Time bonus
stage-lives = Lives
next-stage = Next stage
try-again = Try again
continue = Continue from here
to-map = Map
campaign-join = A second gamepad joins with { $key }
