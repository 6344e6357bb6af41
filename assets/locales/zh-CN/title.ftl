game-bomber = 炸弹人
game-drops = 十滴水

title-battle = 对战
title-battle-detail = 好友加电脑，最多八人混战。炸砖块，抢道具，活到最后！
title-campaign = 闯关
title-campaign-detail = 十二道关卡，可独闯可结伴。打倒怪物，找到出口。
title-hunt = 追踪怪猎场
title-hunt-detail = 四只追踪怪盯上你了！把它们引向炸弹，一网打尽。

title-classic = 经典
title-classic-detail = 只凭水箱里的十滴水，清空一盘又一盘。连锁越长，补水越多。
title-puzzles = 解谜
title-puzzles-detail = 用最少的步数达成目标：共 72 关，每天还有一道新题。
title-versus = 对决
title-versus-detail = 轮流出手，爆得多者胜。
title-splash = 自由玩：飞溅
title-splash-detail = 水滴一路飞，碰到水才停。爆开所有水珠即获胜。
title-spread = 自由玩：扩散
title-spread-detail = 水滴落进邻格，不论干湿。让标记格全部变干即获胜。

title-demo = 炸弹演示
title-demo-detail = 看炸弹如何接连引爆，用电脑的眼光看清危险。
title-quit = 退出
title-lesson = 新手教学
title-lesson-detail = 走位、放弹、躲好、获胜，一分钟上手。
game-detail-bomber = 放炸弹，挖道具，笑到最后
game-detail-drops = 一滴水，引爆整盘连锁
title-drops-lesson = 新手教学
title-records = 战绩
title-again = 再玩一次：{ $game }
to-modes = 选择玩法
to-records = 查看战绩
