versus-how = 双方轮流给水珠加一滴水，爆开几颗就得几分。棋盘全干或各走 { $turns } 回合后，一局结束。同一棋盘下两局，双方各先手一次，总分高者获胜。
versus-against = 选择对手，立即开始

opponent-greedy = 贪心鬼
opponent-careful = 小军师
opponent-master = 大师
opponent-friend = 好友
opponent-detail-greedy = 只顾眼前的好处，从不管你怎么接招。
opponent-detail-careful = 每走一步，都先掂量你的最佳应对。
opponent-detail-master = 算尽安全的走法，逼得你无路可走。
opponent-detail-friend = 两人同屏，轮流出手。

versus-you = 你
versus-player = 玩家{ $number }
versus-game = 局数
versus-turns-left = 剩余回合
versus-bursts = 爆开数
versus-turn = { $who ->
        [you] 轮到你了
       *[other] 轮到{ $name }
    }
versus-half-time = 第一局 { $home } : { $away }
versus-return = 同一棋盘再战，{ $name }先手
versus-won = { $who ->
        [you] 你赢了!
       *[other] { $name }获胜!
    }
versus-drawn = 平局
versus-rematch = 再战一场
versus-change = 更换对手
