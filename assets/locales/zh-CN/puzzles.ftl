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
puzzle-endless-note = 全新谜题，标准步数已验证。
puzzle-make = 生成谜题
puzzle-making = 正在寻找恰好 { $par } 步解开的棋盘…
puzzle-shared = 好友分享
puzzle-shared-note = 点谜题旁的“复制”就能发给好友。收到的谜题，粘贴到这里即可开玩。
puzzle-paste = 粘贴谜题
puzzle-pasted = 分享题
puzzle-paste-failed = 剪贴板里没有谜题。{ $cause }

puzzle-perfect = 完美!
puzzle-summary = { $clicks } 步 · 标准 { $par } 步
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
