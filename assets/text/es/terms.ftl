## Contadores, rasgos y ofertas en el juego

goal-counter = Reunir el máximo de { $name }
objective-counter = Termina con el máximo de: { $name }.
progress-counter = { $name }: { $score }
counter-about = { $name }: lleva { $most } como mucho. { $about }
terms-amount = { $name } ×{ $amount }
terms-resource = { $amount } de { $name }
terms-needs = Pide { $what }.
terms-takes = Quita { $what }.
terms-gives = Da { $what }.
terms-offer = Si quiere: { $terms }
choice-lacks = No le alcanza: { $name }
pencil-lacks = No le alcanza. Hace falta { $what }.
pencil-shut = La línea se detiene antes de { $star }. Para llegar hace falta { $what }.
stops-at-gate = Se detiene ante una puerta
log-offer = { $name } en { $star }. { $terms }
log-on-the-way = El camino a { $star }: { $terms }
does-offer = Tomar o dejar la oferta 1, 2, 3
legend-offer = Una ficha de borde naranja es una oferta. Haz clic para tomarla o dejarla.
legend-needs = ≥ marca lo que debe llevar para pasar, y conserva. Una ficha roja le está cerrada por ahora.
legend-one-way = Este enlace solo va en el sentido de sus flechas.

## Juegos de reglas

rules-in-force = Reglas
own-rules = Las del mapa
rules-after-saving = Guarda tus cambios para elegir otras reglas.
rules-classic = Clásicas
rules-classic-about = Viajar cuesta energía, salud y pasto.
rules-lifespan = Vida entera
rules-lifespan-about = Viajar solo cuesta años, y muere de viejo.
rules-course = Del curso
rules-course-about = El burro de la práctica universitaria. Come e investiga por su cuenta, y muere de viejo.
try-course = Jugar con las reglas del curso
try-course-about = Este mapa parece escrito para la práctica universitaria. Con sus propias reglas, las comidas o la edad nunca importan.
life-left = Vida restante
meal-at-best = Comida, con la mejor salud
pencil-unasked = Con estas reglas come e investiga por su cuenta.
energy-about-unasked = { $travel } Investigar gasta energía. Come al llegar por debajo de la marca, en { $eat }. Con 0 muere.
health-about-unasked = { $travel } Cuanto mejor es, más energía da un kilo de pasto. Con 0 muere.
grass-about-unasked = Kilos para sus comidas. { $travel }
