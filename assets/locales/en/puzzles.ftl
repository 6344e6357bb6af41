chapter-1 = Drizzle
chapter-2 = Puddle
chapter-3 = Brook
chapter-4 = River
chapter-5 = Rapids
chapter-6 = Deluge

puzzle-level = Level { $number }
puzzle-par = Par { $par }
puzzle-daily = Daily
puzzle-daily-detail = { $date } · { $rules } · Par { $par }
puzzle-endless = Endless
puzzle-make = Make a puzzle
puzzle-making = Dealing boards until one takes exactly { $par ->
        [one] one click
       *[other] { $par } clicks
    }…
puzzle-shared = From a friend
puzzle-paste = Paste a puzzle
puzzle-pasted = Shared
puzzle-paste-failed = The clipboard holds no puzzle. { $cause }

puzzle-perfect = Perfect!
puzzle-summary = { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    } · Par { $par } · { $time }
puzzle-stars-note = { $par } earns three stars, and up to { $near } earns two.
puzzle-next-level = Next level
puzzle-another = Another like this
puzzle-all = All puzzles

lesson-burst = The big blob holds four drops. Click it: a fifth drop bursts it.
lesson-fly = A burst sends a droplet each way. Droplets fly over dry cells, and burst the full blobs that they meet.
lesson-corner = A blob of three needs two droplets. One click can still do it all.
lesson-spread = Under Spread, droplets land next door, wet or dry. Only the marked cell must end dry.
lesson-rewet = A burst wets its neighbours again, so the marked cell must burst last.
lesson-par = Some boards take more than one click. Par is the fewest that will do, and earns three stars.
lesson-prime = Do not burst anything yet. Top up the right blob first, and one chain takes everything.
lesson-order = Droplets that leave the board are lost. Work from the inside out.
lesson-catch = Dry cells can be clicked too. A single drop there catches the droplets that would fly by.
puzzle-clicks = { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    }
puzzle-best = Best: { $result }
puzzle-difficulty = Difficulty
difficulty-any = Any
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-unique = One solution
share-result = Share the result
share-copied = It is on the clipboard, with its link.

## The calendar

dailies-title = Daily puzzles
dailies-open = { $days ->
        [0] Calendar
       *[other] Calendar · streak of { $days }
    }
dailies-streak = Streak
dailies-streak-of = { $days ->
        [one] A streak of 1 day
       *[other] { $days } days in a row
    }
dailies-longest = Longest streak
dailies-solved = Solved
dailies-note = A puzzle adds to the streak only on its own day.
weekday = { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## Packs

packs-title = Packs
packs-none = No packs yet. Open or paste one, or make one in the Lab.
packs-note = A pack is a text file or a link, with a title and many boards.
packs-open-file = Open a file
packs-full = There is room for { $most } packs. Remove one, and open the new one again.
pack-title = Pack
pack-untitled = Untitled
pack-place = { $number } of { $count }
pack-play = Play
pack-copy = Share
pack-save = Save
pack-remove = Remove
pack-copied = The pack is on the clipboard.
pack-confirm-remove = The pack leaves your list. Your results on its puzzles are kept.
pack-next = Next puzzle
pack-back = Back to the pack
pack-add = Add to pack
pack-added = In the pack
pack-draft = Your pack
pack-draft-open = Pack of { $count }…
pack-draft-note = The boards are played in this order. Finish the pack to play it, share it or save it.
pack-name = Its title
pack-take-out = Take back to the Lab
pack-finish = Finish
pack-empty = The pack has no boards.
pack-too-long = A pack has at most { $most } boards.
pack-long-title = A pack’s title has at most { $most } characters.
pack-already-met = Board { $number } has nothing to dry.
pack-bad-board = Board { $number }: { $cause }
