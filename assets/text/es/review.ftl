move-eat = comer
move-no-meal = no comer
move-research = investigar
move-no-research = no investigar
move-both = { $meal }, { $research }
move-hop = ir a { $to }
move-jump = saltar a { $to }
move-finish = terminar

review-fell = En { $star }, { $before } bajó a { $after }.
review-rose = En { $star }, { $before } subió a { $after }.
review-lost-all = En { $star }, de { $before } pasó a no poder terminar.
review-only-move = ¡En { $star } diste con la única forma de conservar el oro!
