cause-health = Salud agotada
cause-energy = Energía agotada
cause-starvation = Inanición (sin pasto)
cause-old-age = Vejez

health-excellent = Excelente
health-good = Buena
health-bad = Mala
health-dying = Moribundo
health-dead = Muerto

refusal-dead = El burro ha muerto.
refusal-no-link = Ningún enlace lleva allí.
refusal-blocked = Ese enlace está bloqueado.
refusal-action-closed = Una estrella ofrece comida, investigación y salto una vez, en ese orden, en la primera llegada. La de salida no ofrece nada.
refusal-too-healthy = El burro está demasiado sano para comer.
refusal-not-hypergiant = Solo una hipergigante ofrece un salto.
refusal-already-visited = El burro ya ha estado allí.
refusal-out-of-jump-reach = El salto de esta hipergigante no alcanza esa estrella.
refusal-wrong-start = El plan no empieza donde está el burro.
refusal-ends-with-jump = Un plan no puede terminar con un salto.

obstacle-starts-dead = El burro está muerto antes de salir: { $cause }.
obstacle-margin = El margen de seguridad de «Más larga» prohíbe todo tramo desde aquí: la energía, la salud y el pasto deben superarlo. «Expedición» usa los costes reales.
obstacle-unreachable = Ningún enlace abierto lleva al destino por estrellas en las que pueda entrar.
obstacle-too-far = El burro no puede llegar vivo al destino con las reglas de este planificador.
obstacle-waypoints = El burro no puede recorrer los puntos de paso en su orden, vivo y sin entrar dos veces en una estrella. Quita uno, o usa «Más corta», que sí puede repetir estrellas.
obstacle-needs-destination = Este planificador necesita un destino.
obstacle-out-of-time = La búsqueda se detuvo antes de encontrar una ruta.
