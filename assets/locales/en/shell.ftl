back = Back
menu = Menu
paused = Paused
resume = Resume
to-title = Main menu
analysis = Analysis
score = Score
on = On
off = Off
rows = Rows
columns = Columns
reset = Reset to defaults
seconds = { $seconds } s

store-damaged = { $file } could not be read ({ $cause }). It is kept as { $kept }, and the game starts a new one.
store-newer = { $file } is from a newer version of the game. It is left as it is, so changes here will not be saved.
store-failed = { $file } cannot be used ({ $cause }). You can play on, but changes will not be saved.
