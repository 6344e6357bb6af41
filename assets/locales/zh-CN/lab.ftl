title-bomber-lab = 炸弹实验室
title-drops-lab = 水滴实验室
open-in-lab = 在实验室打开
to-lab = 返回实验室
puzzle-own = 自制谜题

lab-lessons = 小课堂
lab-close-lesson = 关闭
lab-open = 打开
lab-open-title = 打开场地
lab-save = 保存
lab-play = 试玩
lab-copy = 复制
lab-new-name = 新场地
lab-clear = 清空
lab-again = 再演示一遍
lab-mirror = 对称
lab-mirror-off = 关
lab-mirror-across = 左右
lab-mirror-down = 上下
lab-mirror-both = 四角
lab-world = 主题
lab-bots = 电脑
lab-power = 火力
lab-fuse = 引线

lab-how = 选个工具，在场地上拖动即可绘制，右键擦除。画好就试玩吧！
lab-how-pad = 选个工具，移到场地上按 A 键绘制。画好就试玩吧！
lab-running = 一旦绘制，时间轴就会回到开头。
lab-carried = 这就是刚才的局面。可以接着运行，也可以动笔把它改成场地。
lab-too-few = 要能试玩，需要两个出生点，或一个出生点加一只怪物。
lab-doomed = { $spawn } 号出生点必死：躲不开自己放的第一颗炸弹。
lab-ambushed = { $spawn } 号出生点有埋伏：{ $cell } 处的怪物离它不超过一步。
lab-sealed = { $spawn } 号出生点被封死：无法挖到 { $other } 号出生点。
lab-drops-click = 点一格引发连锁，再用下方的时间轴来回查看。
lab-drops-paint = 点击或拖动即可绘制，右键擦干一格。

lab-unsaved = 保存修改吗？
lab-unsaved-note = “{ $name }”有未保存的修改。
lab-save-first = 保存
lab-discard = 不保存
lab-stay = 继续编辑
lab-saved = “{ $name }”已保存。
lab-saved-for-battle = “{ $name }”已保存，在“对战”里就能玩到。
lab-not-saved = 场地保存失败：{ $cause }

tool-pick = 选取
help-tool-pick = 点两格查看安全路线，或点电脑角色、怪物看它在想什么。
tool-eraser = 橡皮
help-tool-eraser = 擦成空地。
tool-chance = 随机砖块
help-tool-chance = 对战时四分之三的概率是砖块，在这里总是出现。
tool-spawn = 出生点
help-tool-spawn = 玩家的起点，最多八个。
tool-bomb = 炸弹
help-tool-bomb = 开局就点燃。火力和引线在下方设置。
tool-click = 点一下试试
help-tool-click = 加一滴水并演示连锁，不会改动你的棋盘。
tool-mark = 标记
help-tool-mark = 有标记时，只需让标记格变干。
tool-dry = 橡皮
help-tool-dry = 把格子擦干。
tool-drops = { $drops } 滴水
help-tool-drops = 一格最多四滴，第五滴就会爆开。

lab-par-proven = 已证明：不可能用更少的步数。
lab-par-sought = 正在计算…
lab-par-between = 难以证明，但一定在这个范围内。
lab-par-unsolved = 50 步之内没有找到解。
lab-par-never = 无解：相邻两格中，后爆的那格总会弄湿另一格。

lab-overlays = 显示内容
overlay-none = 不显示
overlay-blasts = 爆炸射线
overlay-about-blasts = 每颗炸弹的四道火焰会烧到哪里，又被什么挡住。
overlay-timing = 起火时间
overlay-about-timing = 每一格还有几秒起火，连锁引爆也算在内。
overlay-path = 安全路线
overlay-about-path = 两种搜索同时寻找避开危险的最短路线。
overlay-minds = 电脑思路
overlay-about-minds = 点选电脑角色或怪物，看它要去哪里、为什么。
overlay-pack = 围猎
overlay-about-pack = 猎手怪互通计划，各自选择让猎物退路最少的路线。
overlay-waves = 波次
overlay-about-waves = 数字表示这一格在第几波爆开，点击本身是第 0 波。
overlay-groups = 连通块
overlay-about-groups = 洪水填充找到第一个没有编号的湿格，把新编号传给所有与它相连的格子。
overlay-plans = 解法
overlay-about-plans = 两种求解器对你所画棋盘的解法，按点击顺序编号。

legend-spent = 火力用尽
legend-brick = 被砖块挡住，砖块碎裂
legend-steel = 被钢墙挡住
legend-breadth = 广度优先：先入队的先访问
legend-astar = A*：预计总路程最短的先访问
legend-picked = 选中的对象
legend-route = 它的路线
legend-expected = 它预计对手会走的路
legend-goal = 它的目标
legend-ground = 猎物能抢先到达的地方
legend-hunter = 各猎手怪的路线，按编号区分
legend-this-wave = 这一波爆开
legend-earlier-wave = 此前已经爆开
legend-filling = 正在编号
legend-labelled = 每个连通块一种颜色
legend-greedy = { $clicks ->
    [0] 贪心：没有解
   *[other] 贪心：{ $clicks } 步
}
legend-best = { $clicks ->
    [0] A*：没有解
   *[other] A*：{ $clicks } 步
}

lab-explosion = { $turn } 号：{ $seconds } 秒后{ $by ->
    [0] {""}
   *[other] ，由 { $by } 号引爆
}{ $own ->
    [none] {""}
   *[other] （自身引线还有 { $own } 秒）
}
lab-more = 还有 { $count } 颗
lab-start = 起点
lab-goal = 终点
lab-breadth = 广度优先
lab-astar = A*
lab-visited = 已访问 { $cells } 格
lab-pick-start = 请点选起点。
lab-pick-goal = 再点选终点。
lab-searching = 搜索中…
lab-path-found = 安全路线共 { $steps } 步。
lab-no-path = 没有安全路线。
lab-no-minds = 场上没有人。请画一个出生点或怪物。
lab-no-hunters = 场上没有猎手怪。请画上两只以上再运行。
lab-way = { $steps ->
    [0] 留在原地
   *[other] 距目标 { $steps } 步
}
lab-ground = 猎物还剩 { $cells } 格退路。
lab-hunter = { $number } 号：{ $task }
lab-closes-in = { $side ->
    [Up] 从上方
    [Down] 从下方
    [Left] 从左侧
   *[Right] 从右侧
}包抄，还有 { $steps } 步
lab-bursts = { $bursts ->
    [0] 还没有爆开
   *[other] 共爆开 { $bursts } 次
}
lab-wave = 第 { $wave } 波：爆开 { $bursts } 次
lab-labelled = { $cells } / { $all } 格，{ $groups } 个连通块

why-person = 这是玩家的座位，所以在这里站着不动。
why-idle = 它被设定为什么也不做。
why-random = 它每秒掷四次骰子决定行动。
why-asleep = 它还没开始思考，请运行或前进一步。
why-wait = 等待：眼下没有值得去做的事。
why-dig = 开路：在目标处放炸弹能炸开砖块。
why-collect = 捡道具：有个道具可以安全地拿到。
why-attack = 进攻：正在逼近，准备炸敌人。
why-trap = 设陷阱：在目标处放炸弹能困住对手。
why-dodge = 躲避：正赶往不会起火的格子。
why-trapped = 被困：条条路都会起火，只好选最晚起火的。
why-stuck = 不动：没有敢走的路。
why-wander = 游荡：一直往前，偶尔转弯。
why-drift = 飘荡：穿过砖块，偏向最近的玩家。
why-chase = 追踪：沿最短的安全路线追最近的玩家。
why-hunt = 围猎：走一条同伴没走的路。
why-stalk = 埋伏：守在玩家必须炸开的砖块旁。
why-flee = 逃跑：脚下一秒内就会起火。
why-pace = 徘徊：没有通向玩家的安全路线。

lab-lesson-blast = 一次爆炸
lab-lesson-blast-about = 四道火焰，三种停下的原因。
lab-lesson-blast-text = 炸弹向四个方向喷出火焰，长度等于火力。钢墙会把火焰挡在前面；砖块也能挡住，但自己会碎，它身后的砖块则安然无恙。
lab-lesson-blast-try = 试试：在火焰的去路上画一块砖，再运行。

lab-lesson-chain = 连锁引爆
lab-lesson-chain-about = 一颗炸弹如何引爆下一颗。
lab-lesson-chain-text = 火焰碰到炸弹，会把它的引线缩短到五分之一秒。这里只有第一颗快到时间，却会一颗接一颗全部炸开。时间轴上，每次爆炸都与引爆它的那一次相连。
lab-lesson-chain-try = 试试：用一块砖打断连锁，看时间轴怎么变。

lab-lesson-danger = 隐藏的危险
lab-lesson-danger-about = 只有算上连锁才看得出的危险。
lab-lesson-danger-text = 玩家身旁的炸弹还有五秒，看似无害。可是远处角落的连锁大约一秒就会传到这里。所以电脑总要把所有炸弹推演一遍，才能确定一格是否安全。
lab-lesson-danger-try = 试试：在两颗炸弹之间画上钢墙，看时间怎么跳变。

lab-lesson-path = 安全路线
lab-lesson-path-about = 广度优先搜索对比 A*。
lab-lesson-path-text = 直路马上就要起火，只能绕行。广度优先搜索向四面均匀扩散；A* 用优先队列，优先尝试看起来离终点最近的格子，路线同样短，访问的格子却更少。
lab-lesson-path-try = 试试：另选两格。什么时候 A* 省得最多？

lab-lesson-pincer = 两面夹击
lab-lesson-pincer-about = 两只猎手怪为什么分头走。
lab-lesson-pincer-text = 两只猎手怪的起点都离左边的路更近。但它们知道彼此的计划，还会计算玩家剩下多少退路。于是一只绕了远路，玩家就无处可逃了。
lab-lesson-pincer-try = 试试：先运行一遍，再用钢墙堵住右侧，重新运行。

lab-lesson-cascade = 一次连锁
lab-lesson-cascade-about = 一次点击，逐波来看。
lab-lesson-cascade-text = 格子满五滴就会爆开，向四面各射出一滴水。每一波，水滴都前进一格，所以越远的水珠爆得越晚。同时到达的水滴都算数，中间那颗三滴的就是这样爆开的。
lab-lesson-cascade-try = 试试：点左上角的水珠，再一步步倒回去看。

lab-lesson-greedy = 贪心的失误
lab-lesson-greedy-about = 眼前最好的一步，未必是最好的解法。
lab-lesson-greedy-text = 贪心总是选眼下得分最高的一步，见到满的水珠就点。A* 考虑的是整套解法：这里它先花一步看似无用的铺垫，让一次连锁收走其余的水。
lab-lesson-greedy-try = 试试：先按格子左侧的编号点一遍，回到开头，再按右侧的编号点一遍。

lab-lesson-spread = 扩散为何清不空
lab-lesson-spread-about = 一个无法清空的棋盘，以及证明。
lab-lesson-spread-text = 在扩散规则下，爆开会弄湿所有邻格。格子只有爆开才会变干，所以最后爆的那格总会在旁边留下水。两格以上的棋盘都无法清空，因此扩散谜题只标记互不相邻的格子。
lab-lesson-spread-try = 试试：清空它！再只标记中间一格，看看标准步数。
lab-short = 实验
why-paint = 它正前往能把最多地面涂成己方颜色的格子。
lab-panel-tools = 工具
lab-panel-overlays = 显示
lab-how-touch = 选一个工具，在场地上拖动，然后试玩！
lab-drops-paint-touch = 轻点或拖动来绘制。
