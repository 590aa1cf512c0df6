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
review-lost-all = En { $star }, aún era posible { $before }, y luego ya no pudo terminar.
review-only-move = ¡En { $star } diste con la única forma de conservar el oro!
review-possible = Lo mejor aún posible, parada a parada
review-your-move = Tu jugada: { $move }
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

hint-gold-possible = El oro sigue siendo posible desde el final de tu línea.
hint-gold-lost = Tu línea ya no puede acabar en oro.
hint-gold-unknown = No dio tiempo a saber si el oro sigue siendo posible.
hint-ask-when = ¿Desde cuándo?
hint-ask-move = La jugada
hint-when =
    { $stops ->
        [0] El oro se perdió en la última parada de tu línea.
        [one] El oro se perdió una parada antes del final de tu línea.
       *[other] El oro se perdió { $stops } paradas antes del final de tu línea.
    }
hint-move = En { $star }: { $move }.
hint-no-way = No se conoce forma de terminar desde aquí.

report-idle = Quedarse quieto no gana medallas.
log-no-grass = Faltó pasto para comer en { $star }: perdió el que tenía.
log-no-energy = Faltó energía para investigar { $star }.
search-constellation = constelación
