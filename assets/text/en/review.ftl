move-eat = eat
move-no-meal = do not eat
move-research = research
move-no-research = do not research
move-both = { $meal } and { $research }
move-hop = hop to { $to }
move-jump = jump to { $to }
move-finish = finish

review-fell = At { $star }, { $before } fell to { $after }.
review-rose = At { $star }, { $before } grew to { $after }.
review-lost-all = At { $star }, { $before } became no finish at all.
review-only-move = At { $star } you found the only way to keep gold!
