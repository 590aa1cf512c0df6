## Gauges

energy = Energía
health = Salud
grass = Pasto
age = Edad
travel-costs = Cada año luz cuesta { $rate }.
travel-is-free = Viajar no cuesta nada.
energy-about = { $travel } Investigar gasta energía, y comer la repone. Con 0, el burro muere.
health-about = { $travel } Solo come mientras su salud está bajo la marca, en { $eat }. Con 0, muere.
grass-about = Kilos para sus comidas. { $travel } Sin pasto, muere de hambre si su energía baja de { $starve }.
age-about = En años. { $travel } { $mortal ->
    [true] Muere de viejo a los { $limit }.
    *[false] Con las reglas de este mapa nunca muere de viejo.
    }

## Bars

menu = Menú
open-map = Abrir un mapa…
about-map = Acerca de este mapa
other-maps = Otros mapas
edit-map = Editar este mapa
settings = Ajustes
title-screen = Pantalla de título
details = Itinerario y detalles ({ -key-Details })
help = Leyenda y teclas ({ -key-Help })
search = Buscar una estrella ({ -key-Search })
play = Seguir ({ -key-Pause })
pause = Pausa ({ -key-Pause })
step = Un paso ({ -key-Step })
undo = Deshacer ({ -key-Undo })
restart = Empezar de nuevo ({ -key-Restart })
speed = Velocidad ({ -key-Speed })
fit = Ver todo el mapa ({ -key-Fit })
log = Bitácora
close = Cerrar
loading = Abriendo { $file }…

## Planning

from = Desde
via = Por
to = Hasta
avoiding = Evitar
remove = Quitar
click-a-star = elige una estrella
anywhere = donde sea
planner-shortest = Más corta
planner-shortest-about = La menor distancia, le pase lo que le pase al burro.
planner-longest = Más larga
planner-longest-about = Lo más lejos posible sin comer, sin saltar y con un amplio margen de seguridad.
planner-expedition = Expedición
planner-expedition-about = Lo mejor que puede lograr con vida.
goal-distance = Llegar más lejos
goal-stars = Visitar más estrellas
goal-research = Investigar más
goal-arrive = Llegar cuanto antes
allow-actions = Comer e investigar
allow-jumps = Saltos
thinking = Pensando…
stop = Parar
best-so-far = Mejor hasta ahora { $value }, cota { $bound }
proven-best = Óptima demostrada
proven-in = Ninguna ruta es mejor. Demostrarlo llevó { $milliseconds } ms.
best-found = La mejor hallada, a menos del { $percent } %
no-route = No hay ruta
try-expedition = Probar Expedición
course-length = Distancia { $distance } · { $stops ->
    [one] 1 parada
    *[other] { $stops } paradas
    }
survives = Llega con vida.
dies-at = Muere en { $star }: { $cause }.
dies-before = Muere camino de { $star }: { $cause }.
go = ¡Arre!
finish = Terminar
choose-destination = Elige una estrella para enviarlo allí, o arrastra desde él y traza tú el camino.

## Acciones

eat = Comer
research = Investigar
no-meal = Aquí no hay nada que comer.
no-research = Aquí no hay nada que investigar.
too-healthy = Muy sano: solo come con menos de { $health }.

## Stars and links

itinerary = Itinerario
itinerary-empty = Aquí aparecerán las paradas del viaje.
so-far = El viaje hasta ahora
visited = visitada
meal = Comida
research-worth = Estudio ({ $time })
on-arrival = Al llegar
on-crossing = Al cruzar
hypergiant-about = Salto: energía ×{ $energy }, pasto ×{ $grass }
jumps-to = { $count ->
    [0] Su salto no alcanza ningún sitio.
    *[other] Solo alcanza { $stars }
    }
nothing-here = Aquí solo hay buenas vistas.
click-to-block = Haz clic para bloquearlo.
click-to-open = Bloqueado. Haz clic para abrirlo.
go-here = Ir aquí
add-waypoint = Pasar por aquí
drop-waypoint = Quitar este punto de paso
avoid = Evitar esta estrella
stop-avoiding = Dejar de evitarla
start-here = Salir de aquí
restart-here = Empezar de nuevo aquí
search-hint = Una estrella o una constelación
search-nothing = Ninguna estrella ni constelación se llama así.

## Decisions

detour = ¡Cometa a la vista!
detour-about = { $star } – { $other } está bloqueado. El rodeo:
detour-none = { $star } – { $other } está bloqueado y no queda ninguna ruta.
detour-take = Tomar la nueva ruta
detour-wait = Esperar aquí
detour-reopen = Reabrir el enlace
jump-offer = ¡Una hipergigante!
jump-choose = Haz clic en una estrella con anillo para saltar a ella.
jump-aimed = ¿Saltar a { $star }?
jump-no-route = Desde { $star } no queda ninguna ruta al destino.
jump-take = Saltar
jump-anyway = Saltar de todos modos
jump-decline = No saltar

## The log and notices

log-opened = { $map }: { $stars } estrellas, { $links } enlaces.
log-restored = El viaje sigue desde { $star }.
log-arrived = Llegó a { $star }.
log-ate = Comió en { $star }.
log-researched = Investigó { $star }.
log-jumped = Saltó desde { $star }.
log-blocked = Un cometa bloquea { $star } – { $other }.
log-unblocked = { $star } – { $other } vuelve a estar abierto.
log-died = Hiaaa… { $cause }.
notice-mission-fixed = En una misión no se pueden cambiar la salida ni los enlaces.
notice-nowhere-to-jump = No queda adónde saltar.

## The report

report-alive = Sano y salvo
report-dead = Un último rebuzno
report-arrived = El viaje termina en { $star }.
report-died-at = Murió en { $star }: { $cause }.
report-died-before = Murió camino de { $star }: { $cause }.
report-stop = Parada
report-retry = Reintentar
report-carry-on = Seguir
total-distance = distancia
total-stars = { $count ->
    [one] estrella
    *[other] estrellas
    }
total-constellations = { $count ->
    [one] constelación
    *[other] constelaciones
    }
total-grass = kg en comidas
total-grass-on-the-way = kg en el camino
total-research = investigación

## Looking inside the planners

distances = Distancia desde aquí a cada estrella ({ -key-Distances })
watch = Ver pensar al planificador ({ -key-Watch })
comets = Cometas que cierran y reabren enlaces ({ -key-Comets })
replay-play = Reproducir o pausar
replay-nothing = Planea una ruta y aquí se repetirá su búsqueda.
replay-settled = Estrella { $count } resuelta: nada llega a { $star } en menos de { $distance }.
replay-improved = Tras { $milliseconds } ms: una ruta de { $value }, y ninguna puede superar { $bound }.
replay-proven = Tras { $milliseconds } ms la ruta alcanza la cota en { $value }: óptima demostrada.
