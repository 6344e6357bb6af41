you = You
go = Go!
sudden-death = Sudden death!
round-number = Round { $number }
monsters-left = { $monsters ->
        [0] No monsters left
        [one] 1 monster left
       *[other] { $monsters } monsters left
    }
legend-move = Move
skip-round = Skip to the result
start-over = Start over
to-lobby = Lobby

goal-battle = { $round }{ $wins ->
        [1] {""}
       *[other] {" "}The first to win { $wins } rounds takes the match.
    }
goal-hunt = Blast every monster. Chasers shy from bombs, so catch them where they cannot step aside.
goal-exit = The monsters are gone. Blast open the glowing exit, and step in.
scenario-note = These bombs go off by themselves. The panel shows when each will, and which cells are about to burn.

character-ember = Ember
character-tide = Tide
character-moss = Moss
character-sunny = Sunny
character-plum = Plum
character-blossom = Blossom
character-frost = Frost
character-soot = Soot
team-name = { $team ->
       *[0] Red team
        [1] Blue team
        [2] Green team
        [3] Gold team
    }
team-name-safe = { $team ->
       *[0] Orange team
        [1] Blue team
        [2] White team
        [3] Purple team
    }

level-idle = Idle
level-random = Random
level-easy = Easy
level-normal = Normal
level-hard = Hard
level-expert = Expert
level-master = Master
level-matching = Match me
temper-balanced = Balanced
temper-brawler = Brawler
temper-collector = Collector
temper-trapper = Trapper
temper-about-balanced = Its temper: a little of everything.
temper-about-brawler = Its temper: it comes straight for you, and bombs at every chance.
temper-about-collector = Its temper: it gathers items first, and fights later.
temper-about-trapper = Its temper: it follows you, and saves its bombs for shutting you in.
panel-search = { $name } considers
search-work = { $positions } positions, { $seconds } s ahead
search-way = { $way ->
    [Up] Up
    [Right] Right
    [Down] Down
    [Left] Left
   *[None] Wait
}
search-bomb = Bomb + { $way }
search-second = Item + { $way }
search-best = best
search-lethal = traps a rival
search-no-better = no better
search-fatal = fatal

monster-wanderer = Wanderer
monster-chaser = Chaser
monster-drifter = Drifter
monster-hunter = Hunter
monster-toad = Toad King
monster-wraith = Frost Wraith
monster-golem = Furnace Golem

item-bomb = Bomb
item-effect-bomb = One more bomb
item-fire = Fire
item-effect-fire = Longer flames
item-speed = Speed
item-effect-speed = Faster feet
item-kick = Kick
item-effect-kick = Walk into a bomb to slide it
item-throw = Throw
item-effect-throw = Toss bombs over walls
item-remote = Remote
item-effect-remote = Bombs wait for your signal
item-pierce = Pierce
item-effect-pierce = Flames go through bricks
item-shield = Shield
item-effect-shield = Survive one hit
item-skull = Skull
item-effect-skull = A curse, passed on by touch
item-line-bomb = Line bomb
item-effect-line-bomb = A whole row at once

curse-slow = Slow
curse-fast = Too fast
curse-reversed = Reversed
curse-no-bombs = No bombs
curse-dropping = Dropping bombs
curse-short-fuse = Short fuse

## Results

result-round = { $winner } wins the round!
result-match = { $winner } wins the match!
result-draw = A draw!
result-cleared = Cleared!
result-lost = Knocked out!
result-time-up = Time’s up!
result-game-over = Game over
result-finished = The last monster has fallen!
result-burned-out = The last flame is out
fate-survived = Survived
fate-own-bomb = Own bomb
fate-bombed = Blown up by { $killer }
fate-stray-bomb = A stray bomb
fate-caught = Caught by the { $monster }
fate-hole = Fell into a hole
fate-steel = Crushed
fate-forfeit = Forfeited
program-forfeits = “{ $command }” forfeits the match: { $reason }
next-round = Next round
rematch = Rematch
watch-again = Watch again

## The analysis panel

panel-freeze = Freeze
panel-step = Step
panel-danger = Danger: burns within a second
panel-later = Burns later
panel-chain = One bomb sets off another
panel-path = Routes, each in its own colour
panel-enemies = Enemies
panel-steps = { $steps ->
        [0] –
        [one] 1 step
       *[other] { $steps } steps
    }
panel-queue = Fuses and chain queue
panel-no-bombs = No bombs on the board.
panel-bomb = { $turn ->
        [0] Bomb
       *[other] Bomb { $turn }
    } · power { $power }
panel-own-fuse = own fuse
panel-lit-by = { $turn ->
        [0] lit by a flame
       *[other] set off by { $turn }
    }
panel-remote = waits for its signal
panel-unknown = end unknown
aim-wait = Waiting
aim-dig = Digging
aim-collect = Collecting
aim-attack = Attacking
aim-dodge = Dodging
aim-trapped = Trapped
aim-trap = Setting a trap
goal-survival = Be the last { $teams ->
        [0] one
       *[1] team
    } standing.
goal-revenge = Be the last { $teams ->
        [0] one
       *[1] team
    } standing. The dead lob bombs in, and come back with a kill.
goal-paint = Your flames paint the floor. The { $teams ->
        [0] player
       *[1] team
    } with the most when time is up wins.
mode-survival = Last one standing
mode-revenge = Revenge
mode-paint = Paint
mode-about-survival = Outlast the others. When time is up, steel closes in.
mode-about-revenge = Outlast the others. The dead lob bombs in, and come back with a kill.
mode-about-paint = Flames paint the floor, and the dead come back. The most floor wins.
revenge-cart = Your revenge
painted-cells = { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }
rewatch = Slow replay
skip-whole-lesson = Skip the lesson
to-podium = To the podium
podium-wins = Rounds
podium-floor = Floor
podium-kills = Kills
podium-deaths = Deaths
podium-own = Own fault
aim-paint = Painting
painted-cells-of-team = { $cells } of the team’s { $team } cells
