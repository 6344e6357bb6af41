you = 你
go = 开战!
sudden-death = 生死时刻!
round-number = 第 { $number } 局
monsters-left = { $monsters ->
        [0] 怪物已清空
       *[other] 还剩 { $monsters } 只怪物
    }
legend-move = 移动
skip-round = 直接看结果
start-over = 重新开始
to-lobby = 大厅

goal-battle = { $round }{ $wins ->
        [1] {""}
       *[other] 先赢 { $wins } 局者赢得比赛。
    }
goal-hunt = 炸光所有怪物。追踪怪会躲炸弹，要把它们堵在无处可躲的地方。
goal-exit = 怪物已清空！炸开发光的出口，走进去吧。
scenario-note = 这些炸弹会自行爆炸。面板会显示每颗何时爆炸，以及哪些格子即将燃烧。

character-ember = 小焰
character-tide = 浪浪
character-moss = 苔苔
character-sunny = 晴晴
character-plum = 梅子
character-blossom = 桃桃
character-frost = 小霜
character-soot = 煤球
team-name = { $team ->
       *[0] 红队
        [1] 蓝队
        [2] 绿队
        [3] 金队
    }
team-name-safe = { $team ->
       *[0] 橙队
        [1] 蓝队
        [2] 白队
        [3] 紫队
    }

level-idle = 发呆
level-random = 随机
level-easy = 简单
level-normal = 普通
level-hard = 困难
level-expert = 专家
level-master = 大师
level-matching = 势均力敌
temper-balanced = 均衡
temper-brawler = 猛攻
temper-collector = 收集
temper-trapper = 围堵
temper-about-balanced = 性格：各方面都兼顾。
temper-about-brawler = 性格：直奔你而来，一有机会就放炸弹。
temper-about-collector = 性格：先收集道具，再开战。
temper-about-trapper = 性格：紧跟着你，留着炸弹把你堵住。
panel-search = { $name }的思考
search-work = { $positions } 个局面，预判 { $seconds } 秒
search-way = { $way ->
    [Up] 向上
    [Right] 向右
    [Down] 向下
    [Left] 向左
   *[None] 等待
}
search-bomb = 炸弹 + { $way }
search-second = 道具 + { $way }
search-best = 最佳
search-lethal = 困住对手
search-no-better = 不会更好
search-fatal = 致命

monster-wanderer = 游荡怪
monster-chaser = 追踪怪
monster-drifter = 飘飘怪
monster-hunter = 猎手怪
monster-toad = 蛤蟆大王
monster-wraith = 寒霜幽灵
monster-golem = 熔炉巨人

item-bomb = 炸弹
item-effect-bomb = 多一颗炸弹
item-fire = 火力
item-effect-fire = 火焰更长
item-speed = 加速
item-effect-speed = 脚下生风
item-kick = 踢弹
item-effect-kick = 撞上炸弹就能踢走
item-throw = 投掷
item-effect-throw = 把炸弹扔过墙
item-remote = 遥控
item-effect-remote = 炸弹听你号令
item-pierce = 穿透
item-effect-pierce = 火焰贯穿砖块
item-shield = 护盾
item-effect-shield = 抵挡一次伤害
item-skull = 骷髅
item-effect-skull = 一碰就传染的诅咒
item-line-bomb = 连环弹
item-effect-line-bomb = 一次放下一排

curse-slow = 龟速
curse-fast = 狂飙
curse-reversed = 方向颠倒
curse-no-bombs = 禁放炸弹
curse-dropping = 狂掉炸弹
curse-short-fuse = 短引线

## Results

result-round = { $winner }拿下本局!
result-match = { $winner }赢得比赛!
result-draw = 平局!
result-cleared = 过关!
result-lost = 被击倒了!
result-time-up = 时间到!
result-game-over = 游戏结束
result-finished = 最后一只怪物倒下了!
result-burned-out = 最后一团火熄灭了
fate-survived = 幸存
fate-own-bomb = 炸到自己
fate-bombed = 被{ $killer }炸飞
fate-stray-bomb = 被流弹炸飞
fate-caught = 被{ $monster }抓住
fate-hole = 掉进深坑
fate-steel = 被压扁
fate-forfeit = 弃权
program-forfeits = “{ $command }”被判弃权：{ $reason }
next-round = 下一局
rematch = 再战
watch-again = 再看一遍

## The analysis panel

panel-freeze = 定格
panel-step = 逐帧
panel-danger = 危险：一秒内起火
panel-later = 稍后起火
panel-chain = 炸弹连锁引爆
panel-path = 路线，按各自的颜色显示
panel-enemies = 敌人
panel-steps = { $steps ->
        [0] 不动
       *[other] { $steps } 步
    }
panel-queue = 引线与连锁顺序
panel-no-bombs = 场上没有炸弹。
panel-bomb = { $turn ->
        [0] 炸弹
       *[other] { $turn } 号炸弹
    } · 火力 { $power }
panel-own-fuse = 自身引线
panel-lit-by = { $turn ->
        [0] 被火焰点燃
       *[other] 由 { $turn } 号引爆
    }
panel-remote = 等待遥控
panel-unknown = 结果未知
aim-wait = 等待
aim-dig = 开路
aim-collect = 捡道具
aim-attack = 进攻
aim-dodge = 躲避
aim-trapped = 被困
aim-trap = 设陷阱
goal-survival = { $teams ->
        [0] 活到最后即获胜。
       *[1] 让己方队伍活到最后。
    }
goal-revenge = { $teams ->
        [0] 活到最后即获胜。
       *[1] 让己方队伍活到最后。
    }出局者可从场边投弹，炸倒对手就能复活。
goal-paint = 火焰会给地面上色。时间到时，占地最多的{ $teams ->
        [0] 玩家
       *[1] 队伍
    }获胜。
mode-survival = 生存
mode-revenge = 复仇
mode-paint = 涂地
mode-about-survival = 活到最后。时间一到，钢块开始收拢。
mode-about-revenge = 活到最后。出局者从场边投弹，炸倒对手就能复活。
mode-about-paint = 火焰给地面上色，倒下还能复活。占地最多者获胜。
revenge-cart = 轮到你复仇
painted-cells = { $cells } 格
rewatch = 慢动作回放
skip-whole-lesson = 跳过教学
to-podium = 登上领奖台
podium-wins = 胜局
podium-floor = 占地
podium-kills = 击败
podium-deaths = 倒下
podium-own = 自爆
aim-paint = 涂地中
painted-cells-of-team = { $cells } 格，全队 { $team } 格
