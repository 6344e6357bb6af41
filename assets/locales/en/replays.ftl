title-replays = Replays
title-continue = Continue
title-continue-game = Continue: { $game }

replays-recent = Recent
replays-unfinished = Unfinished
replays-kept = Kept
replays-none = Nothing here yet.
replays-keep = Keep
replays-release = Stop keeping
replays-note-recent = Your last { $recent } games are saved automatically. Pick one to watch it, or keep it for good.
replays-note-unfinished = The last { $unfinished } games that you left before their end. Older ones move to Recent.
replays-note-kept = These stay until you say otherwise. They are files to share, in { $folder }

replay-name = { $mode } · { $place }
replay-rounds = { $rounds ->
    [one] { $time }
   *[other] { $rounds } rounds, { $time }
}
replay-clicks = { $clicks ->
    [one] 1 click
   *[other] { $clicks } clicks
}

transport-start = To the start
transport-back = One step back
transport-play = Run
transport-pause = Pause
transport-step = One step on
transport-explosion = Next explosion
transport-rest = Skip the cascade
transport-wave = { $click ->
    [0] No clicks yet
   *[other] Click { $click }, wave { $wave }
}
transport-time = { $now } / { $end } s
transport-dots = Blasts and deaths
transport-bars = Bars are waves
replays-note-kept-here = These stay in this browser until you say otherwise. Download one to share it.
replay-not-now = Leave this screen first, then open the replay again.
