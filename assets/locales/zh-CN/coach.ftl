hint-area = 在这一带
hint-cell = 点这里
hint-which-cell = 哪一格？
hint-whole-plan = 完整解法
hint-hide = 隐藏
preview-on = 预览连锁
preview-off = 停止预览
preview-bursts = 爆开 { $bursts } 次
preview-tank = 爆开 { $bursts } 次 · 水箱 { $drops }
picture-save = 保存图片
plans-tank-left = 水箱
plans-tank = { $clicks } 步，剩 { $drops } 滴
plans-tank-optimal = { $clicks } 步，剩 { $drops } 滴，已是最多
plans-tank-too-low = 水箱里的水不够清空棋盘

review-title = 复盘
review-last = 复盘
review-menu = 复盘上一关
review-click = 第 { $number }/{ $count } 步：{ $verdict }
review-best = 最佳
review-best-known = 已知最佳
review-lost-drops = 损失 { $drops } 滴
review-lost-clicks = 多花 { $clicks } 步
review-left-wet = 少清 { $cells } 格
review-fatal = 错失此关
review-too-late = 为时已晚
review-instead = 点 { $cell } 更好：{ $ending }
review-yours = 你
review-better = 更好
review-play-yours = 看你的
review-play-better = 看更好的
review-drops-left = 剩 { $drops } 滴
review-tank-dry = 水箱耗尽
review-dry-cells = 清空 { $cells } 格
review-summary =
    你：{ $yours }
    最佳：{ $best }
review-summary-unproven =
    你：{ $yours }
    已知最佳：{ $best }

title-drops-solver = 帮我解题
solver-how = 逐行输入每格的水滴数，0 到 4。也可以粘贴棋盘。
solver-solve = 求解
solver-thinking = 思考中…
solver-next = 第 { $number }/{ $count } 步：第 { $row } 行，第 { $column } 列
solver-edit = 修改棋盘
solver-tank = 水箱
solver-no-tank = 不限
solver-paste = 粘贴

seed-menu = 本局种子…
seed-title = 种子 { $seed }
seed-note = 使用同一种子，每一关的棋盘都相同。
seed-copy = 复制链接
seed-field = 好友的种子
seed-play = 玩这个种子
seed-not-a-number = 种子是一个整数，例如 204817。
