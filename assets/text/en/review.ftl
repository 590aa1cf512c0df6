move-eat = eat
move-no-meal = do not eat
move-research = research
move-no-research = do not research
move-both = { $meal } and { $research }
move-hop = hop to { $to }
move-jump = jump to { $to }
move-finish = finish

review-fell = At { $star } the best you could still score fell from { $before } to { $after }.
review-rose = At { $star } the shortest trip still possible grew from { $before } to { $after }.
review-lost-all = At { $star } you could still score { $before }, and then he could not finish.
review-only-move = At { $star } you found the only way to keep gold!
review-possible = The best still possible
review-your-move = You chose: { $move }
review-all-losses = { $count } moves lost { $total } in all.
review-retry = Retry from here
review-ask-better = Better move
review-better = Better: { $move }.
review-earlier = An earlier moment
review-later = A later moment
review-unproven = This sky is too large to review in the time.

spoiler-warning = Once you have seen any of the solution, every new medal in this mission counts as assisted, even after a restart.
spoiler-move = Show a move of the solution?
spoiler-in-editor = The editor draws this mission's solution.
spoiler-accept = Show it
spoiler-decline = Not yet

hint-gold-possible = Gold is still possible from here. Ask again for the move.
hint-gold-lost = This line can no longer end in gold. Ask again to learn since when.
hint-gold-unknown = There was no time to tell whether gold is still possible. Ask again for a move.
hint-when =
    Gold was lost { $stops ->
        [0] at the last stop
        [one] one stop back
       *[other] { $stops } stops back
    }. Ask again for the move.
hint-move = At { $star }: { $move }.
hint-no-way = No way to finish from here is known.

pencil-find-the-way = Finding the way there is the mission. Draw it star by star.
report-idle = A medal takes more than standing still.
log-no-grass = Too little grass for the meal at { $star }: he lost what he had.
log-no-energy = Too little energy to research { $star }.
search-constellation = constellation
