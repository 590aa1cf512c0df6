legend = Leyenda
legend-hypergiant = Una hipergigante. Puede saltar desde ella, y sus comidas curan.
legend-shared = Una estrella que comparten varias constelaciones.
legend-meal = Comida: pasto a cambio de energía, si su salud está bajo la marca.
legend-research = Investigación. Cuesta energía y puede mejorar o dañar su salud.
legend-blocked = Un enlace bloqueado.
legend-hazard = Un peligro en una estrella o un enlace.
legend-gift = Un regalo en una estrella o un enlace.
legend-route = La ruta.
legend-jump = Un salto. No suma distancia.
legend-destination = El destino.
legend-death = Donde muere según el pronóstico.

## Each line is the keys, a bar, and what they do.

keys = Ratón y teclas
key-click = Clic en estrella | Ir allí
key-shift = Mayús+clic | Añadir un punto de paso
key-menu = Clic derecho, M | Salir de aquí, evitar y más
key-link = Clic en enlace | Bloquearlo o abrirlo
key-view = Arrastre, rueda, + −, F | Mover, acercar, verlo todo
key-arrows = Flechas, Intro | Recorrer las estrellas, hacer clic
key-links = L, Intro | Recorrer sus enlaces, hacer clic
key-planners = 1, 2, 3 | Elegir un planificador
key-go = G | Partir, o terminar
key-pause = Espacio, S | Pausa, cambiar la velocidad
key-step = N | Un paso
key-hand = H | Volar a mano
key-actions = E, R, J | Comer, investigar, saltar
key-decide = Y, Esc | Aceptar, rechazar
key-undo = Ctrl+Z, Ctrl+R | Deshacer, empezar de nuevo
key-search = /, Ctrl+O | Buscar una estrella, abrir un mapa
key-details = I, D, W, C | Itinerario, distancias, verlo pensar, cometas
key-tab = Tab, Intro | Recorrer los botones, pulsar uno
