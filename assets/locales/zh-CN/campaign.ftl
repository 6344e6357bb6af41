campaign-players = 人数：{ $players }

world-garden = 花园
world-glacier = 冰川
world-foundry = 铸造厂

stage-1-1 = 放下炸弹，躲到拐角后等它爆炸。炸光游荡怪，再找出砖块下的出口。
stage-1-2 = 追踪怪会紧追不放，还会躲炸弹。把它们堵在窄道里，就无处可躲了。
stage-1-3 = 你会踢炸弹了！撞上炸弹，让它顺着通道冲向怪物。
stage-1-4 = 蛤蟆大王要炸四次才倒，肚子一鼓就会召来游荡怪。统统消灭吧！
stage-2-1 = 冰上跑得快，不撞到东西可停不下来。
stage-2-2 = 飘飘怪能穿砖，躲哪儿都不保险。它们可不怕炸弹。
stage-2-3 = 深坑拦得住人，拦不住火。你会投掷了：放下炸弹，再按技能键。
stage-2-4 = 寒霜幽灵能穿过砖块。它一发抖就快跑：它要冲过来了！
stage-3-1 = 把炸弹放在箭头上，传送带替你送货上门。
stage-3-2 = 猎手怪跑得快，还从不迷路。现在要按技能键，炸弹才会爆炸。
stage-3-3 = 炮台会把炸弹抛向任何地方，留意红色标记。也要当心骷髅。
stage-3-4 = 熔炉巨人会往你脚下扔炸弹，不过它也会炸伤自己。

stage-monsters = 怪物
stage-time-bonus = 时间奖励
stage-lives = 生命
next-stage = 下一关
try-again = 再试一次
continue = 本关继续
to-map = 地图
campaign-join = 第二个手柄按 { $key } 加入
