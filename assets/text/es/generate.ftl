difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil

endless-title = Cielo { $seed }
endless-briefing-stars = Ningún burro ha estado aquí antes. Visita todas las estrellas que puedas y termina con vida. No basta con ir siempre a la más cercana.
endless-briefing-distance = Nadie ha medido aún este cielo. Llega lo más lejos que puedas y termina con vida. No basta con ir siempre a la estrella más cercana.
endless-briefing-research = La ciencia no sabe nada de estas estrellas. Investiga todo lo que puedas y termina con vida. No basta con ir siempre a la más cercana.
