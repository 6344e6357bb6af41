help-title = Help
help-items = Items
help-tiles = Tiles
help-monsters = Monsters
help-water = Ten Drops

help-item-bomb = Lay one more bomb at a time, up to eight.
help-item-fire = Your flames reach one cell further, up to ten.
help-item-speed = Walk faster. Eight of them double your speed.
help-item-kick = Walk into a bomb, and it slides until something stops it.
help-item-throw = Your second button throws a bomb over the walls.
help-item-remote = Your bombs wait until you press your second button.
help-item-pierce = Your flames burn through every brick in their way.
help-item-shield = Survive one hit, and then be safe for a moment.
help-item-skull = A curse for ten seconds. Touch someone to pass it on.
help-item-line-bomb = On a bomb, your second button lays all your others in a row.

tile-floor = Floor
help-tile-floor = Open to feet and bombs.
tile-steel = Steel
help-tile-steel = Stops feet and flames, and never breaks.
tile-brick = Brick
help-tile-brick = Stops a flame and breaks. Some hide an item.
tile-ice = Ice
help-tile-ice = Fast, and you slide on when you let go.
tile-hole = Hole
help-tile-hole = Swallows players and bombs. Flames cross it.
tile-arrow = Arrow
help-tile-arrow = Carries a bomb the way that it points.
tile-mortar = Mortar
help-tile-mortar = Fires a bomb to a random cell, which it marks first.
tile-exit = Exit
help-tile-exit = Hides under a brick, and opens when the monsters are gone.
tile-warning = Sudden death
help-tile-warning = Steel is about to land here. Get out.

help-monster-wanderer = Walks straight on, turns now and then, and fears no bomb.
help-monster-chaser = Takes the shortest safe way to you, and shies from bombs.
help-monster-drifter = Floats through bricks, so no pocket is safe.
help-monster-hunter = Fast. A pack splits up to close your exits.
help-monster-toad = Takes four hits, and calls wanderers when he swells up.
help-monster-wraith = Takes four hits. Floats through bricks, and dashes.
help-monster-golem = Takes four hits, and lobs bombs at your feet.

water-small = One drop
help-water-small = A click adds a drop to any cell, a dry one too.
water-two = Two drops
help-water-two = A blob grows with each drop that it takes.
water-three = Three drops
help-water-three = Two more drops will burst it.
water-full = Four drops
help-water-full = Full. The next drop bursts it, and leaves the cell dry.
water-droplet = Droplet
help-water-droplet = A burst sends one each way. Each adds a drop where it lands.
water-mark = Marked cell
help-water-mark = If a board has marks, only those cells must end dry.
water-splash = Splash rules
help-water-splash = Droplets fly over dry cells to the first blob.
water-spread = Spread rules
help-water-spread = Droplets land in the next cell, wet or dry.
water-tank = The tank
help-water-tank = In Classic a click costs a drop, and every third burst earns one.

## Said during play

coach-walk = Walk up to the brick
coach-bomb = Lay a bomb beside the brick
coach-hide = Get off the marked cells! Hide round a corner
coach-wait = Safe. Wait until the flames are out
coach-item = Pick up the item for longer flames
coach-monster = Now catch the monster in a blast. Do not touch it!
coach-throw = Throw the bomb that you stand on
coach-remote = Set off your bombs
coach-line-bomb = Stand on a bomb to lay the rest in a row
coach-drop = Click a full blob to burst it
lesson-done = Now you know how!
lesson-battle = On to a battle
