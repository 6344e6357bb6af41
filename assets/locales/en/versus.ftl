versus-how = Take turns adding a drop to a blob, and score every burst that your click sets off. A game ends on a dry board, or after { $turns } turns each. You play the same board twice, so that each side starts once, and the higher total wins.
versus-against = Pick an opponent to start

opponent-greedy = Greedy
opponent-careful = Careful
opponent-master = Master
opponent-friend = A friend
opponent-detail-greedy = Takes what looks best now, with no thought for your reply.
opponent-detail-careful = Weighs each click against your best reply.
opponent-detail-master = Counts the safe clicks, and runs you out of them.
opponent-detail-friend = Two people take turns at this screen.

versus-you = You
versus-player = Player { $number }
versus-game = Game
versus-turns-left = Turns left
versus-bursts = Score
versus-turn = { $who ->
        [you] Your turn
       *[other] { $name }’s turn
    }
versus-half-time = First game: { $home } – { $away }
versus-return = Now the same board, and { $name } starts
versus-won = { $who ->
        [you] You win!
       *[other] { $name } wins!
    }
versus-drawn = A draw
versus-rematch = New match
versus-change = Change opponent
