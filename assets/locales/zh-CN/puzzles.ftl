chapter-1 = 细雨
chapter-2 = 水洼
chapter-3 = 小溪
chapter-4 = 江河
chapter-5 = 激流
chapter-6 = 洪流

puzzle-level = 第 { $number } 关
puzzle-par = 标准 { $par }
puzzle-daily = 每日一题
puzzle-daily-detail = { $date } · { $rules } · 标准 { $par } 步
puzzle-endless = 无尽
puzzle-make = 生成谜题
puzzle-making = 正在寻找恰好 { $par } 步解开的棋盘…
puzzle-shared = 好友分享
puzzle-paste = 粘贴谜题
puzzle-pasted = 分享题
puzzle-paste-failed = 剪贴板里没有谜题。{ $cause }

puzzle-perfect = 完美!
puzzle-summary = { $clicks } 步 · 标准 { $par } 步 · { $time }
puzzle-stars-note = { $par } 步得三星，{ $near } 步以内得两星。
puzzle-next-level = 下一关
puzzle-another = 再来一题
puzzle-all = 全部谜题

lesson-burst = 大水珠里有四滴水。点它一下，第五滴就会让它爆开！
lesson-fly = 水珠爆开时向四方各溅出一滴。水滴会飞过干格，撞上满水珠就让它也爆开。
lesson-corner = 三滴的水珠还差两滴才爆开，不过照样能一步搞定。
lesson-spread = 扩散规则下，水滴落进邻格，不论干湿。只要最后标记格是干的就行。
lesson-rewet = 爆开会再次打湿邻格，所以标记格要最后爆开。
lesson-par = 有些棋盘一步解不开。标准步数就是所需的最少步数，达到就得三星。
lesson-prime = 先别急着爆开。找准一颗水珠加满，再用一次连锁清空全场。
lesson-order = 飞出棋盘的水滴就浪费了。从里往外下手吧。
lesson-catch = 干格也能点。在那里放一滴水，就能接住路过的水滴。
puzzle-clicks = { $clicks } 步
puzzle-best = 最佳：{ $result }
puzzle-difficulty = 难度
difficulty-any = 不限
difficulty-easy = 简单
difficulty-medium = 中等
difficulty-hard = 困难
difficulty-unique = 唯一解
share-result = 分享成绩
share-copied = 已连同链接复制到剪贴板。

dailies-title = 每日一题
dailies-open = { $days ->
        [0] 日历
       *[other] 日历 · 连续 { $days } 天
    }
dailies-streak = 连续天数
dailies-streak-of = 已连续 { $days } 天
dailies-longest = 最长连续
dailies-solved = 已解开
dailies-note = 当天解开的题才计入连续天数。
weekday = { $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
month = { $year } 年 { $month } 月

packs-title = 题集
packs-none = 还没有题集。可以打开、粘贴，或在实验室里制作。
packs-note = 题集是一个文本文件或链接，包含标题和多个棋盘。
packs-open-file = 打开文件
packs-full = 最多保存 { $most } 个题集。请先移除一个，再打开新的。
pack-title = 题集
pack-untitled = 未命名
pack-place = 第 { $number }/{ $count } 题
pack-play = 开始
pack-copy = 分享
pack-save = 保存
pack-remove = 移除
pack-copied = 题集已复制到剪贴板。
pack-confirm-remove = 题集将从列表中移除，各题的成绩仍会保留。
pack-next = 下一题
pack-back = 返回题集
pack-add = 加入题集
pack-added = 已加入
pack-draft = 你的题集
pack-draft-open = 题集 { $count } 题…
pack-draft-note = 棋盘按此顺序进行。完成后即可游玩、分享或保存。
pack-name = 标题
pack-take-out = 取回实验室
pack-finish = 完成
pack-empty = 题集里没有棋盘。
pack-too-long = 题集最多有 { $most } 个棋盘。
pack-long-title = 题集的标题最多 { $most } 个字。
pack-already-met = 第 { $number } 个棋盘没有需要清空的格子。
pack-bad-board = 第 { $number } 个棋盘：{ $cause }
