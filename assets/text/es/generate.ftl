difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil

problem-bad-sky = No se puede crear ningún cielo de esta clase: { $why }
advice-bad-sky = Sus reglas, su burro y cada "with" deben ser como en un mapa, con un burro que pueda terminar.
problem-dull-sky = Ninguno de los cielos probados de esta clase tiene las decisiones que pide su dificultad.
advice-dull-sky = Dale al burro lo justo para ver unos dos tercios de las estrellas, y pon más elecciones en el camino.
