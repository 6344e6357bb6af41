drops-goal-classic = 趁水箱还没见底，爆开所有水珠。每点一次用掉一滴；连锁中每爆开三颗，返还一滴。
drops-goal-dry = { $marks ->
        [none] 用最少的步数，爆开所有水珠。
       *[some] 用最少的步数，让所有标记格同时变干。
    }
drops-goal-most = 扩散规则下，相邻两格无法都变干，所以本局目标无法达成。争取在 { $clicks } 步后留下尽量多的干格吧。
drops-goal-versus = 轮到你时点一颗水珠，爆开几颗就得几分。小心别给对手留机会！

drops-title = { $name } · { $rules }
drops-rules = 规则
rules-splash = 飞溅
rules-spread = 扩散
drops-helped = 已使用辅助
drops-par = 标准
drops-level = 关卡
drops-clicks = 步数
drops-dry = 干格
drops-tank = { $drops ->
       *[other] 剩余水滴
    }
drops-combo = 连爆 ×{ $bursts }
drops-level-cleared = 第 { $level } 关通过!
drops-level-reward = +1 滴

drops-new-board = 新棋盘
drops-copied = 题目已复制到剪贴板。
drops-hint = 提示
drops-no-hint = 求解器也找不到更好的走法了。
drops-step = 单步
drops-auto = 自动求解

drops-how-splash = 水滴飞过干格，融入第一颗水珠。
drops-how-spread = 水滴会落进相邻的格子，不论干湿。

## The analysis panel

drops-values = 估值
drops-plans = 求解器
drops-groups = 连通块
drops-cell = 格子 { $cell }：{ $bursts ->
        [0] 不会爆开
       *[other] 爆开 { $bursts } 颗
    }
drops-no-score = 干格没有评分。
term-cleared = 清空格子
term-drained = 减少水滴
term-centre = 靠近中心
term-critical = 留下满水珠
term-edge = 位于边缘
term-total = 贪心评分
heat-ranking-greedy = 最佳走法
heat-ranking-net = 预计步数
heat-ranking-mcts = 访问占比
heat-note-net = 神经网络会查看每一格再点一次、或点到爆开之后的局面，估计解完全盘共需几步。越少越好。
heat-note-mcts = 模拟结果越好的走法，树搜索访问得越多。每种走法都计在它最先爆开的格子上。
drops-group-count = 湿格共分 { $groups } 块
drops-group-note = 相连的格子编号相同。条形图从大到小列出各块的大小。
drops-group-size = { $cells } 格

solver-greedy = 贪心
solver-net = 神经网络
solver-mcts = MCTS
solver-beam = 束搜索
solver-astar = A*
solver-note-greedy = 总是选贪心评分最高的格子。只看一步，也不考虑标记。
solver-note-net = 只看下一次连锁，由神经网络评估局面。
solver-note-mcts = 快速模拟数千局，让搜索树朝着结果好的方向生长。
solver-note-beam = 每个步数只保留最有希望的局面，再一轮轮扩大范围。
solver-note-astar = 排除所有更好的解。时间足够时，能证明最优。
plans-time = 用时
plans-proven = 已证明
plans-yes = 是
plans-no = 否
plans-ms = { $ms } ms
plans-seconds = { $seconds } 秒
plans-next = 切换
plans-compare = 全部运行
plans-stop = 停止
plans-optimal = { $clicks } 步，已是最少
plans-solved = { $clicks } 步{ $least ->
        [1] ，未证明最少
       *[other] ；至少需要 { $least } 步
    }
plans-partial = { $cells } 格中 { $dry } 格变干

## Dialogs

drops-new-run = 新的一局
drops-menu-undo = 撤销一步
drops-menu-copy = 复制谜题
drops-menu-auto = 自动求解
drops-menu-restart = 重玩本盘
drops-menu-new-board = 新棋盘…
drops-next-board = 下一盘
drops-run-over = 水箱见底了
drops-run-summary = 第 { $level } 关 · { $score } 分 · 最高连爆 ×{ $combo }
drops-won = 全干啦!
drops-won-summary = { $clicks ->
        [1] 一步搞定！
       *[other] 共用 { $clicks } 步。
    }
drops-out-of-clicks = 步数用完了
drops-dry-summary = { $cells } 格中有 { $dry } 格已干。
drops-deal = 生成
drops-own-note = 也可以输入或粘贴自己的棋盘：每格填 0 到 4，各行用 / 隔开，标记格后加 *。
drops-play-own = 就玩这盘

board-error = 第 { $line } 行第 { $column } 列：{ $cause }
board-empty = 棋盘是空的。
board-not-drops = “{ $found }”不是 0 到 4 的数字。
board-stray-mark = * 必须跟在数字后面。
board-rows-or-cells = 这里可能是一行，也可能是几行。请每格写一个数字，行与行之间用 / 隔开。
board-second = 这里可能是第二个棋盘，也可能还是第一个。请只给一个棋盘，中间不要空行。
board-unclosed = 括号还没闭合，文本就结束了。
board-ragged = 这一行有 { $found } 格，第一行却有 { $expected } 格。
board-too-large = 棋盘的行数和列数最多为 { $most }。
drops-best = 最佳：{ $score } 分，第 { $level } 关
plans-not-run = 尚未运行
board-empty-edge = 边上的空行或空列不知是否属于棋盘，请在干格里填 0。
drops-lesson = 教学
first-lesson-burst = 给水珠加水。它最多装四滴，第五滴就会爆开。
first-lesson-chain = 爆开的水珠向四方各溅出一滴，打中满的水珠就会接着爆。来一次连锁吧。
first-lesson-fly = 水滴会飞过干格，碰到水才停。只要一滴就能清空这一盘。
first-lesson-tank = 每一滴都来自水箱；连锁中每爆开三颗，返还一滴。你只有一滴，把它用在连锁上。
first-lesson-again = 水箱空了。先点那一排三颗，就能把水赚回来。
first-lesson-done = 经典模式给你十滴水，看看能清空多少盘。
first-lesson-classic = 开始经典模式
