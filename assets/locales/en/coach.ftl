## Hints and previews

hint-area = Somewhere here
hint-cell = Here
hint-which-cell = Which cell?
hint-whole-plan = Whole plan
hint-hide = Hide
preview-on = Preview cascades
preview-off = Stop previews
preview-bursts = { $bursts ->
        [0] No bursts
        [one] 1 burst
       *[other] { $bursts } bursts
    }
preview-tank = { $bursts ->
        [0] No bursts
        [one] 1 burst
       *[other] { $bursts } bursts
    } · tank { $drops }
picture-save = Save a picture
plans-tank-left = Tank
plans-tank = { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    }; { $drops ->
        [one] 1 drop
       *[other] { $drops } drops
    } left
plans-tank-optimal = { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    }; { $drops ->
        [one] 1 drop
       *[other] { $drops } drops
    } left, the most
plans-tank-too-low = This tank cannot clear the board

## The review

review-title = Review
review-last = Review
review-menu = Review the last board
review-click = Click { $number } of { $count }: { $verdict }
review-best = Best
review-best-known = Best known
review-lost-drops = Lost { $drops ->
        [one] 1 drop
       *[other] { $drops } drops
    }
review-lost-clicks = Cost { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    } more
review-left-wet = Left { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    } wet
review-fatal = Lost the board
review-too-late = Too late
review-instead = { $cell } was better: { $ending }
review-yours = You
review-better = Better
review-play-yours = Play yours
review-play-better = Play better
review-drops-left = { $drops ->
        [one] 1 drop
       *[other] { $drops } drops
    } left
review-tank-dry = a dry tank
review-dry-cells = { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    } dry
review-summary =
    You: { $yours }
    The best: { $best }
review-summary-unproven =
    You: { $yours }
    The best known: { $best }

## Solve my board

title-drops-solver = Solve my board
solver-how = Type each cell’s drops, 0 to 4, row after row. Or paste the board.
solver-solve = Solve
solver-thinking = Thinking…
solver-next = Click { $number } of { $count }: row { $row }, column { $column }
solver-edit = Change the board
solver-tank = Tank
solver-no-tank = None
solver-paste = Paste

## A run's seed

seed-menu = This run’s seed…
seed-title = Seed { $seed }
seed-note = Whoever plays this seed gets the same boards, level after level.
seed-copy = Copy its link
seed-field = A friend’s seed
seed-play = Play that seed
seed-not-a-number = A seed is a whole number, such as 204817.
