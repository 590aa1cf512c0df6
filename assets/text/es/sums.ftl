## Las cuentas que el juego le ahorra a quien juega

hungry-in = hambre tras perder { $health }
hungry-at-once = hambre con cualquier daño
hungry-beyond = hambre en { $distance } a. l.
within-reach = { $more } más a su alcance
choice-eat = Comer en { $star }
choice-research = Investigar { $star }
choice-not-hungry = Aún no tiene hambre
choice-fatal = Lo mataría
tip-harm = { $goal } Solo viajando no le dará hambre a tiempo. Una investigación que dañe su salud adelanta la comida.
tip-bargains = { $goal } Cuanto más larga la barra de una ficha, más rinde. Haz clic en una encendida para omitirla.
tip-cut-off = Desde aquí ya no alcanza la bandera. Haz clic en una parada anterior y prueba otro camino.
tip-try-chips = Con lo que lleva no alcanza la bandera. Prueba a hacer clic en las fichas apagadas de la línea, o en una parada anterior.
tip-offers = { $goal } Haz clic en una ficha de la línea para aceptar su oferta u omitirla.
tip-meal-shut = Come antes de investigar y llegó con { $arrived } de salud, así que esta comida está cerrada. Tendrá hambre para la siguiente.
tip-starves = Viajar también gasta pasto. Sin pasto y con menos de { $energy } de energía, muere de hambre. Vuelve a una parada anterior u omite una ficha.
short-by = necesita { $amount } más
cause-short = { $cause } ({ $short })
cause-starves = sin pasto y con menos de { $energy } de energía
chip-fatal = Si toma esto: { $fate }
chip-shuts-meal = Quedaría demasiado sano para comer en { $star }. { $fate }
legend-next = Lo que le quedaría si fuera ahora a esa estrella. El tenedor indica que tendría hambre.
legend-struck = En una comida, tenedor tachado: no tiene hambre. Otro icono tachado: eso no le alcanza.
legend-bargain = Cuanto más larga la barra de una ficha, más rinde por su precio.

## El informe

report-review = Repaso
report-details = Detalles
report-gif = GIF
