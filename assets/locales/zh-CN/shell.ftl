resume = 继续
to-title = 主菜单
score = 得分
on = 开
off = 关
rows = 行数
columns = 列数
reset = 恢复默认
choose-file = 打开文件…
no-file-dialog = 无法打开文件选择窗口，请安装 xdg-desktop-portal 或 zenity。
seconds = { $seconds } 秒

confirm-title = 要结束这一局吗？
confirm-replace = 这一局还没结束。之后可以在回放里观看，但不能再继续。
confirm-leave = 有外部程序参加的比赛以后不能继续。
confirm-no = 继续玩
confirm-yes = 结束

store-damaged = 无法读取 { $file }（{ $cause }）。原文件已保留为 { $kept }，游戏将新建一份。
store-newer = { $file } 来自更新版本的游戏。该文件将保持原样，本次的改动不会保存。
store-failed = 无法使用 { $file }（{ $cause }）。你可以继续玩，但改动不会保存。
skip-lesson = 跳过
cancel = 取消
done = 完成
