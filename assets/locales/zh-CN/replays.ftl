title-replays = 回放
title-continue = 继续
title-continue-game = 继续：{ $game }

replays-recent = 最近
replays-unfinished = 未完成
replays-kept = 已收藏
replays-none = 这里还没有记录。
replays-keep = 收藏
replays-release = 取消收藏
replays-note-recent = 最近 { $recent } 局会自动留在这里。选一局观看，或永久收藏。
replays-note-unfinished = 最近中途离开的 { $unfinished } 局。更早的会移到“最近”。
replays-note-kept = 收藏的回放会一直保留，文件可以分享，位于 { $folder }

replay-name = { $mode } · { $place }
replay-rounds = { $rounds ->
    [1] { $time }
   *[other] { $rounds } 局，{ $time }
}
replay-clicks = { $clicks } 步

transport-start = 回到开头
transport-back = 后退一步
transport-play = 运行
transport-pause = 暂停
transport-step = 前进一步
transport-explosion = 下一次爆炸
transport-rest = 跳过这次连锁
transport-wave = { $click ->
    [0] 尚未点击
   *[other] 第 { $click } 步，第 { $wave } 波
}
transport-time = { $now } / { $end } 秒
transport-dots = 爆炸与倒下
transport-bars = 竖条是波次
replays-note-kept-here = 这些回放会一直保存在此浏览器中。下载后即可分享。
replay-not-now = 请先离开此画面，再打开回放。
