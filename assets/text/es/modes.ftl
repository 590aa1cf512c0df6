## The title's tiles

title-campaign = Misiones, una a una
title-endless = Nunca dos iguales
title-daily-flown = Volado
title-daily-begun = En vuelo

## Endless skies

endless = Cielos sin fin
endless-about = Una misión nueva con cada semilla, en varias clases de cielo. Con la semilla, el tamaño y la dificultad, cualquiera obtiene el mismo.
endless-stars = Estrellas
endless-seed = Semilla
endless-shuffle = Otra semilla
endless-play = Crear este cielo
endless-earlier = Tus cielos
endless-tally = Medallas de oro, plata y bronce ganadas sin ayuda
endless-failed = No se pudo crear el cielo: { $why }

## Where flying is final

final-ask = ¿Volar de verdad?
final-scores = Esta línea consigue { $score }.
final-about = En cuanto salga, ningún paso se podrá deshacer.
final-fly = Volar
final-not-yet = Seguir dibujando
final-no-undo = Este vuelo es definitivo: ningún paso se puede deshacer.
final-no-help = En un vuelo definitivo no hay ayuda.
final-no-editor = El editor mostraría la solución del cielo abierto. Vuélalo primero, o abre otro mapa.

## The daily sky

daily = Cielo del día
daily-date = { $weekday }, { $day } de { $month }
daily-month = { $month } de { $year }
daily-earlier = El mes anterior
daily-later = El mes siguiente
daily-once = Hoy todos tienen este cielo. Dibuja cuanto quieras, pero solo cuenta tu primer vuelo.
daily-begun = Te espera donde lo dejaste.
daily-missed = Este día ya pasó, así que ningún vuelo puntúa.
daily-play = Volar el cielo de hoy
daily-go-on = Seguir con el vuelo
daily-practise = Practicar este cielo
daily-result = Resultado del día
daily-score = { $score } de { $gold }
daily-squares = Un cuadro por decisión: el verde no perdió nada, ? un poco, y ?? mucho.
daily-share = Copiar el resultado
daily-streaks = { $now ->
        [0] Aún sin racha
        [one] 1 día seguido
       *[other] { $now } días seguidos
    } · récord { $longest }
ghost-copy = Copiar tu fantasma
ghost-paste = Pega el código de otro fantasma
ghost-ready = Su fantasma está listo. Abre este cielo para verlo volar.
ghost-waiting = Su fantasma aparecerá cuando hayas volado este cielo.
ghost-early = Ese código es de un cielo que aquí aún no ha llegado. Pégalo de nuevo ese día.
ghost-missing = Ahí no hay ningún código de fantasma. Un código empieza por SB1.
ghost-damaged = Ese código está dañado. Pide que te lo copien otra vez.
ghost-other-sky = Ese fantasma voló por otro cielo. Puede que uno de los dos tenga otra versión del juego.
weekday-1 = lunes
weekday-2 = martes
weekday-3 = miércoles
weekday-4 = jueves
weekday-5 = viernes
weekday-6 = sábado
weekday-7 = domingo
month-1 = enero
month-2 = febrero
month-3 = marzo
month-4 = abril
month-5 = mayo
month-6 = junio
month-7 = julio
month-8 = agosto
month-9 = septiembre
month-10 = octubre
month-11 = noviembre
month-12 = diciembre

## The comet

comet-play = Ser el cometa
comet-about = Se cambian los papeles. Él vuela a la perfección, y tú lanzas cometas a los enlaces para estropearle la marca. Tras cada uno vuelve a planear. Un cometa no puede partir el mapa en dos.
comet-spoils = Verás su mejor ruta, así que tus próximas medallas en esta misión contarán como ganadas con ayuda.
comet-count = { $count ->
        [one] Un cometa
       *[other] { $count } cometas
    }
comet-spare = { $count ->
        [0] No quedan cometas
        [one] Queda 1 cometa
       *[other] Quedan { $count } cometas
    }
comet-his-best = Su marca: { $score }
comet-stopped = No llega
comet-aim = Esta es su mejor ruta. Lanza un cometa al enlace que más falta le haga.
comet-harmless = Ni se inmuta: esta ruta también consigue { $free }. Prueba otro enlace, o elige un cometa para quitarlo.
comet-again = Adiós a su { $free }. Busca ahora el punto débil de su nueva ruta.
comet-worse = Adiós a su { $free }, pero puedes hacer más daño. Elige un cometa para quitarlo.
comet-gold = ¡Oro! Ningún cometa podría hacerle más daño, y está demostrado.
comet-cuts = Un cometa ahí partiría el mapa en dos.
comet-closed = Ese enlace ya está cerrado.
comet-more = Más
comet-leave = Listo
