game-bomber = Bomber
game-drops = Ten Drops

title-battle = Battle
title-battle-detail = Up to eight friends and bots. Dig, grab items, and be the last one standing.
title-campaign = Campaign
title-campaign-detail = Twelve stages, alone or with a friend. Beat the monsters, then find the exit.
title-hunt = Chaser hunt
title-hunt-detail = Four chasers are after you. Lure them on to your bombs to clear the arena.

title-classic = Classic
title-classic-detail = Clear board after board on a tank of ten drops. Long chains fill it up again.
title-puzzles = Puzzles
title-puzzles-detail = Meet the goal in the fewest clicks: 72 levels, and a new puzzle every day.
title-versus = Versus
title-versus-detail = Take turns with a friend or the computer. The most bursts win.
title-splash = Free play: Splash
title-splash-detail = Droplets fly on until they hit water. Burst every blob to win.
title-spread = Free play: Spread
title-spread-detail = Droplets land in the next cell, wet or dry. Dry all the marked cells to win.

title-demo = Bomb demo
title-demo-detail = Watch one bomb set off the next, and see the danger as the bots do.
title-quit = Quit
title-lesson = Learn to play
title-lesson-detail = Walk, bomb, hide and win, in under a minute.
game-detail-bomber = Lay bombs, dig for items, outlast them all
game-detail-drops = One drop, and the whole board bursts
title-drops-lesson = Learn to play
title-records = Records
title-again = Play again: { $game }
to-modes = Ways to play
to-records = Your records
