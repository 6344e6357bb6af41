help-title = 帮助
help-items = 道具
help-tiles = 地形
help-monsters = 怪物
help-water = 十滴水

help-item-bomb = 可同时多放一颗炸弹，最多八颗。
help-item-fire = 火焰延长一格，最远十格。
help-item-speed = 跑得更快。集满八个，速度翻倍。
help-item-kick = 撞上炸弹，它就一路滑行，直到被挡住。
help-item-throw = 按技能键，把炸弹扔过墙去。
help-item-remote = 按下技能键，你的炸弹才会爆炸。
help-item-pierce = 火焰会烧穿沿途的所有砖块。
help-item-shield = 抵挡一次伤害，随后短暂无敌。
help-item-skull = 被诅咒十秒。碰到谁，就传给谁。
help-item-line-bomb = 站在炸弹上按技能键，把其余炸弹排成一排。

tile-floor = 地面
help-tile-floor = 可以行走，也可以放炸弹。
tile-steel = 钢墙
help-tile-steel = 挡人又挡火，坚不可摧。
tile-brick = 砖块
help-tile-brick = 挡一次火就碎，有的藏着道具。
tile-ice = 冰面
help-tile-ice = 跑得快，松手后还会滑行。
tile-hole = 深坑
help-tile-hole = 吞掉玩家和炸弹，火焰能越过。
tile-arrow = 箭头
help-tile-arrow = 把炸弹送往所指的方向。
tile-mortar = 炮台
help-tile-mortar = 把炸弹射向随机标出的格子。
tile-exit = 出口
help-tile-exit = 藏在砖块下，怪物清空后开启。
tile-warning = 生死时刻
help-tile-warning = 钢墙就要砸下来了，快闪开！

help-monster-wanderer = 埋头直走，偶尔拐弯，不怕炸弹。
help-monster-chaser = 抄最近的安全路线追你，会躲炸弹。
help-monster-drifter = 能穿砖，躲哪儿都不保险。
help-monster-hunter = 速度快，还会分头堵住你的退路。
help-monster-toad = 要炸四次。肚子一鼓就召来游荡怪。
help-monster-wraith = 要炸四次。能穿砖，还会冲刺。
help-monster-golem = 要炸四次。会往你脚下扔炸弹。

water-small = 一滴水
help-water-small = 点任意一格都能加一滴。
water-two = 两滴水
help-water-two = 每加一滴，水珠就长大一圈。
water-three = 三滴水
help-water-three = 再加两滴就会爆开。
water-full = 四滴水
help-water-full = 满了！再加一滴就爆开，格子随之变干。
water-droplet = 水滴
help-water-droplet = 爆开时向四方飞出，落到哪格就加一滴。
water-mark = 标记格
help-water-mark = 棋盘上有标记时，只需让这些格子变干。
water-splash = 飞溅规则
help-water-splash = 水滴飞过干格，直到碰上水珠才停下。
water-spread = 扩散规则
help-water-spread = 水滴落进邻格，不论干湿。
water-tank = 水箱
help-water-tank = 经典模式每点一次用一滴，每连爆三颗返还一滴。

## Said during play

coach-walk = 走到砖块旁边
coach-bomb = 在砖块旁放一颗炸弹
coach-hide = 快离开标出的格子！躲到拐角后面
coach-wait = 安全了，等火焰熄灭吧
coach-item = 捡起道具，让火焰更长
coach-monster = 现在去炸怪物吧，千万别碰到它！
coach-throw = 把脚下的炸弹扔出去
coach-remote = 引爆你的炸弹
coach-line-bomb = 站在炸弹上，把其余的排成一排
coach-drop = 点一颗满水珠，让它爆开
lesson-done = 你已经学会啦!
lesson-battle = 去对战吧
