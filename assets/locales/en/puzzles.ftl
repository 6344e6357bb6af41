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
puzzle-endless-note = A new puzzle, with its par proven.
puzzle-make = Make a puzzle
puzzle-making = Dealing boards until one takes exactly { $par ->
        [one] one click
       *[other] { $par } clicks
    }…
puzzle-shared = From a friend
puzzle-shared-note = Press Copy in any puzzle to share it. Paste one here to play it.
puzzle-paste = Paste a puzzle
puzzle-pasted = Shared
puzzle-paste-failed = The clipboard holds no puzzle. { $cause }

puzzle-perfect = Perfect!
puzzle-summary = { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    } · Par { $par }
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
