lobby-add = + Add
lobby-arena = Arena
lobby-change-arena = Change…
lobby-spawns = Up to { $spawns } players
lobby-wins = Wins
lobby-time = Clock
lobby-teams = Teams
lobby-friendly-fire = Friendly fire
lobby-walk-through = Soft bombs
lobby-start = Start
lobby-join = Press a button on a gamepad to join. Choose a portrait, a name or a player to change it.
lobby-one-side = A battle needs two sides. Add a player, or change a team.
lobby-too-many = This arena has room for { $spawns }, but { $seats } seats are taken.
lobby-unplugged = { $device } is not plugged in.

gallery-seats = { $spawns ->
        [0] {""}
        [1] 1
        [2] 2
       *[other] 2–{ $spawns }
    }
gallery-folder = Draw your own in the Lab, or open an arena file. Yours are kept in { $folder }
gallery-folder-or-drop = Draw your own in the Lab, or drop an arena file on this window. Yours are kept in { $folder }

arena-by = By { $author }
arena-own = One of your own.
arena-dropped = “{ $name }” is now the arena for your next battle.
arena-artillery = Arrows feed the mortars, and no corner is out of range.
arena-brawl = Hardly a brick in the way. The fight starts at once.
arena-classic = Steel pillars, four corners, and plenty to dig.
arena-conveyor = Arrows carry bombs round the floor, far from whoever laid them.
arena-crevasse = The ice lanes end in holes. Steer, or slide in.
arena-duel = Small and quick. You meet within a few bombs.
arena-furnace = The arrows lead to a pit that swallows bombs, and careless players.
arena-grand = The classic pillars, with room for everyone.
arena-islands = Flames cross the gaps. You need the bridges.
arena-maze = Long corridors and dead ends, where one bomb can seal you in.
arena-meadow = No pillars to hide behind, so long flames rule.
arena-random = A new symmetric arena every round.
arena-rink = Dig out of the stands and on to fast, open ice.
arena-snowfort = Four start inside the fort, and four outside its moat of ice.

arena-name-artillery = Artillery
arena-name-brawl = Brawl
arena-name-chain = Chain
arena-name-classic = Classic
arena-name-conveyor = Conveyor
arena-name-crevasse = Crevasse
arena-name-demo = Demo
arena-name-duel = Duel
arena-name-furnace = Furnace
arena-name-grand = Grand Garden
arena-name-islands = Islands
arena-name-maze = Hedge Maze
arena-name-meadow = Meadow
arena-name-rink = Ice Rink
arena-name-snowfort = Snow Fort
arena-name-1-1 = First Spark
arena-name-1-2 = The Chase
arena-name-1-3 = Good Boots
arena-name-1-4 = The Toad King
arena-name-2-1 = Thin Ice
arena-name-2-2 = Cold Spirits
arena-name-2-3 = Mind the Gap
arena-name-2-4 = The Frost Wraith
arena-name-3-1 = Assembly Line
arena-name-3-2 = The Pack
arena-name-3-3 = Big Guns
arena-name-3-4 = The Furnace Golem
arena-name-random = Generated
arena-name-lesson = First Steps
lobby-revenge = Revenge
lobby-revenge-about = The dead lob bombs in from the edge, and come back with a kill.
lobby-teams-about = Players of one colour win together.
lobby-friendly-fire-about = A teammate’s flames hurt. Your own always do.
lobby-walk-through-about = Everyone can walk through bombs.
lobby-drawn = Random
lobby-drawn-from = { $arenas ->
        [one] Only one arena is chosen.
       *[other] Each round is in another of { $arenas } arenas.
    }
draw-one = One arena
draw-all = Random: all
draw-few = Random: a few
naming-title = Name
gallery-here = Draw your own in the Lab, or open an arena file. Yours are kept in this browser.
gallery-save = Save as a file
gallery-copy = Copy link
lobby-how = Tap a portrait, a name or a player to change it.
