controls-title = 按键设置
controls-note = 选中一项即可改键。左摇杆始终可以移动；方向键、Enter 和 Esc 始终用于菜单。
controls-prompt = 请为“{ $action }”按下{ $scheme ->
        [mouse] 鼠标按键
        [pad] 手柄按键
       *[key] 新按键
    }
controls-cancel = 按 Esc 或等 { $seconds } 秒取消
controls-conflict = { $input } 同时用于“{ $first }”和“{ $second }”。

scheme-keys-left = 键盘左区
scheme-keys-right = 键盘右区
scheme-mouse = 鼠标
scheme-pad = 手柄
device-pad = 手柄{ $number }
pad-unplugged = { $device } 已断开，重新连接即可继续使用。

action-up = 上
action-left = 左
action-down = 下
action-right = 右
action-walk-to = 走向指针
action-bomb = 炸弹
action-second = 技能：投掷、引爆
action-pause = 暂停
action-panel = 分析面板

## A key or button with no message here goes by its own name.

key-escape = Esc
key-space = 空格
key-numpadenter = 小键盘 Enter
key-arrowup = ↑
key-arrowleft = ←
key-arrowdown = ↓
key-arrowright = →
key-shiftleft = 左 Shift
key-shiftright = 右 Shift
key-controlleft = 左 Ctrl
key-controlright = 右 Ctrl
key-altleft = 左 Alt
key-altright = 右 Alt
mouse-left = 鼠标左键
mouse-right = 鼠标右键
mouse-middle = 鼠标中键
mouse-other = 鼠标键 { $number }
pad-stick = 摇杆或十字键
pad-dpadup = 十字键↑
pad-dpadleft = 十字键←
pad-dpaddown = 十字键↓
pad-dpadright = 十字键→
pad-south = A 键
pad-east = B 键
pad-west = X 键
pad-north = Y 键
pad-lefttrigger = LB
pad-righttrigger = RB
pad-lefttrigger2 = LT
pad-righttrigger2 = RT

cap-south = A
cap-east = B
cap-west = X
cap-north = Y
cap-lefttrigger = LB
cap-righttrigger = RB
cap-lefttrigger2 = LT
cap-righttrigger2 = RT
cap-rightthumb = RS
controls-bomber = 炸弹人
controls-drops = 十滴水
controls-analysis = 分析
controls-general = 通用
action-rewatch = 慢动作回放
action-join = 加入游戏
action-cursor-up = 上
action-cursor-left = 左
action-cursor-down = 下
action-cursor-right = 右
action-drop = 加一滴水
action-undo = 撤销
action-redo = 重做
action-restart = 重来
action-hint = 提示
action-copy = 复制题目
action-new-board = 新棋盘
action-step = 求解器走一步
action-auto-solve = 自动求解
action-values = 估值
action-groups = 连通块
action-plans = 求解器
action-next-page = 下一页
action-next-solver = 下一个求解器
action-run-all = 全部运行或停止
action-freeze = 定格或运行
action-step-on = 前进一步
action-save = 在实验室保存
action-full-screen = 全屏
pad-rightthumb = 右摇杆按键
pad-leftthumb = 左摇杆按键
pad-joined = { $device } 以{ $name }的身份加入。
pad-may-join = { $device }：按 { $key } 加入
