lobby-add = + 添加
lobby-arena = 场地
lobby-change-arena = 更换…
lobby-spawns = 最多 { $spawns } 人
lobby-wins = 获胜局数
lobby-time = 每局时间
lobby-teams = 组队
lobby-friendly-fire = 队友误伤
lobby-walk-through = 穿过炸弹
lobby-start = 开始
lobby-join = 按下手柄按键即可加入。选择头像、名字或玩家即可更换。
lobby-one-side = 对战至少要有两方。请添加玩家或调整队伍。
lobby-too-many = 这个场地只能容纳 { $spawns } 人，现在却有 { $seats } 人。
lobby-unplugged = { $device } 未连接。

gallery-seats = { $spawns ->
        [0] {""}
        [1] 1
        [2] 2
       *[other] 2–{ $spawns }
    }
gallery-folder = 可以在实验室里自己画，或打开场地文件。自制场地存放在 { $folder }
gallery-folder-or-drop = 可以在实验室里自己画，或把场地文件拖进窗口。自制场地存放在 { $folder }

arena-by = 作者：{ $author }
arena-own = 你的自制场地。
arena-dropped = 下一场对战将在“{ $name }”进行。
arena-artillery = 箭头为炮台送弹，哪个角落都在射程之内。
arena-brawl = 几乎没有砖块挡路，开局就开打。
arena-classic = 钢柱林立，各据一角，砖块炸个够。
arena-conveyor = 箭头带着炸弹满场跑，一送就是老远。
arena-crevasse = 冰道尽头是深坑，不转弯就掉下去。
arena-duel = 场地小，节奏快，炸几下就碰面。
arena-furnace = 箭头通向深坑，专吞炸弹和冒失鬼。
arena-grand = 经典钢柱布局，人再多也装得下。
arena-islands = 火焰能越过缺口，你可得走桥。
arena-maze = 处处长廊和死路，一颗炸弹就能堵死你。
arena-meadow = 没有柱子可躲，谁火力强谁称王。
arena-random = 每局都是全新的对称场地。
arena-rink = 从看台炸出一条路，冲上开阔的冰场。
arena-snowfort = 四人守在堡内，四人隔着冰河攻城。

arena-name-artillery = 炮火阵地
arena-name-brawl = 乱斗
arena-name-chain = 连环爆
arena-name-classic = 经典
arena-name-conveyor = 传送带
arena-name-crevasse = 冰裂谷
arena-name-demo = 演示
arena-name-duel = 单挑
arena-name-furnace = 熔炉
arena-name-grand = 大花园
arena-name-islands = 群岛
arena-name-maze = 树篱迷宫
arena-name-meadow = 草地
arena-name-rink = 溜冰场
arena-name-snowfort = 冰雪堡垒
arena-name-1-1 = 火花初现
arena-name-1-2 = 你追我赶
arena-name-1-3 = 临门一脚
arena-name-1-4 = 蛤蟆大王
arena-name-2-1 = 如履薄冰
arena-name-2-2 = 寒夜游魂
arena-name-2-3 = 小心脚下
arena-name-2-4 = 寒霜幽灵
arena-name-3-1 = 流水线
arena-name-3-2 = 群起围猎
arena-name-3-3 = 重炮轰鸣
arena-name-3-4 = 熔炉巨人
arena-name-random = 自动生成
arena-name-lesson = 初试身手
lobby-revenge = 复仇
lobby-revenge-about = 出局者从场边投弹，炸倒对手就能复活。
lobby-teams-about = 同色的玩家并肩获胜。
lobby-friendly-fire-about = 队友的火焰也会伤人。自己的火焰始终会。
lobby-walk-through-about = 所有人都能穿过炸弹。
lobby-drawn = 随机场地
lobby-drawn-from = 每局从 { $arenas } 个场地中抽取一个。
draw-one = 固定场地
draw-all = 从全部随机
draw-few = 从所选随机
naming-title = 名字
gallery-here = 在实验室里自己画，或打开场地文件。你的场地保存在此浏览器中。
gallery-save = 存为文件
gallery-copy = 复制链接
lobby-how = 点按头像、名字或玩家即可更改。
