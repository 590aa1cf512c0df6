## El lápiz

hungry = hambre
pencil-no-way = Ningún camino abierto lleva allí desde el final de la línea.
pencil-how-to-jump = Para saltar, traza desde la hipergigante hasta una estrella con anillo violeta.
pencil-dead-by-then = No llega vivo hasta ahí.
pencil-cut = Hay un enlace bloqueado, así que la línea termina antes.
drawn-by-hand = Trazada a mano
no-line = Aún no hay ruta
skip = Al final
skip-about = Haz clic en el cielo para ir al final.
thinking-about = Pensando… «¡Arre!» vuela la mejor hasta ahora, y { -key-Cancel } detiene la búsqueda.
more = Más
planner = Planificador
planners = Planificadores ({ -key-Planners })
solve = Que la trace el planificador

## Las primeras misiones

lesson-draw = { $goal } Arrastra desde su estrella hasta una con anillo, o haz clic en ella.
lesson-onward = Sigue trazando. No se entra dos veces en una estrella, y las apagadas ya no se alcanzan.
lesson-back = Hay una línea mejor. Haz clic en una parada anterior, o arrastra hacia atrás, y prueba otro camino.
lesson-gold = Esta línea gana el oro. ¡En marcha!
lesson-costs = { $goal } Cada estrella con anillo muestra con qué llegaría. Solo come por debajo de { $health } de salud.
lesson-hunger = Cada parada muestra lo que le queda. Con menos de { $health } de salud le da hambre y come donde haya comida.
lesson-meal = Aquí su salud baja de { $health }, así que come: la ficha encendida convierte pasto en energía. Ahora, a la bandera.
lesson-skull = Moriría en la calavera. Haz clic en una parada anterior y busca un camino que le alcance.
lesson-chips = { $goal } La ficha del matraz muestra sus horas y su coste. Cuanto más larga su barra, más rinde.
lesson-research = Una ficha encendida se toma. Haz clic para omitirla y guardar la energía para otra mejor.
lesson-skip = No puede seguir. Haz clic en una ficha cara para omitirla, o en una parada anterior para probar otro camino.
