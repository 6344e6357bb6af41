resume = Resume
to-title = Main menu
score = Score
on = On
off = Off
rows = Rows
columns = Columns
reset = Reset to defaults
choose-file = Open a file…
no-file-dialog = No dialog for choosing a file could be opened. Install xdg-desktop-portal or zenity.
seconds = { $seconds } s

confirm-title = End this game?
confirm-replace = It is not over. You could still watch it in Replays, but not go on with it.
confirm-leave = A match with a program in a seat cannot be continued later.
confirm-no = Keep playing
confirm-yes = End it

store-damaged = { $file } could not be read ({ $cause }). It is kept as { $kept }, and the game starts a new one.
store-newer = { $file } is from a newer version of the game. It is left as it is, so changes here will not be saved.
store-failed = { $file } cannot be used ({ $cause }). You can play on, but changes will not be saved.
skip-lesson = Skip
cancel = Cancel
done = Done
