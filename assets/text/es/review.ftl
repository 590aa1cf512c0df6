move-eat = comer
move-no-meal = no comer
move-research = investigar
move-no-research = no investigar
move-both = { $meal }, { $research }
move-hop = ir a { $to }
move-jump = saltar a { $to }
move-finish = terminar

review-fell = En { $star }, lo máximo que aún podías lograr bajó de { $before } a { $after }.
review-rose = En { $star }, el viaje más corto aún posible subió de { $before } a { $after }.
review-lost-all = En { $star } aún podías lograr { $before }, y luego ya no pudo terminar.
review-only-move = ¡En { $star } diste con la única forma de conservar el oro!
review-possible = Lo mejor aún posible
review-your-move = Elegiste: { $move }
review-all-losses = { $count } jugadas perdieron { $total } en total.
review-retry = Repetir desde aquí
review-ask-better = La mejor
review-better = Mejor: { $move }.
review-earlier = Un momento anterior
review-later = Un momento posterior
review-unproven = Este cielo es demasiado grande para repasarlo a tiempo.

spoiler-warning = Si ves algo de la solución, toda medalla nueva de esta misión contará como «con ayuda», aunque vuelvas a empezar.
spoiler-move = ¿Ver una jugada de la solución?
spoiler-in-editor = El editor dibuja la solución de esta misión.
spoiler-accept = Verla
spoiler-decline = Todavía no

hint-gold-possible = Desde aquí el oro sigue siendo posible. Pide otra pista para ver la jugada.
hint-gold-lost = Esta línea ya no puede acabar en oro. Pide otra pista para saber desde cuándo.
hint-gold-unknown = No dio tiempo a saber si el oro sigue siendo posible. Pide otra pista para ver una jugada.
hint-when =
    El oro se perdió { $stops ->
        [0] en la última parada
        [one] una parada atrás
       *[other] { $stops } paradas atrás
    }. Pide otra pista para ver la jugada.
hint-move = En { $star }: { $move }.
hint-no-way = No se conoce forma de terminar desde aquí.

pencil-find-the-way = La misión es dar con el camino. Dibújalo estrella a estrella.
report-idle = Quedarse quieto no gana medallas.
log-no-grass = Faltó pasto para comer en { $star }: perdió el que tenía.
log-no-energy = Faltó energía para investigar { $star }.
search-constellation = constelación
