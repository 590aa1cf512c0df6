## Las cuentas que el juego le ahorra a quien juega

hungry-in = hambre en { $health }
hungry-beyond = hambre en { $distance } a. l.
within-reach = { $more } más a su alcance
choice-eat = Comer en { $star }
choice-research = Investigar { $star }
choice-not-hungry = Aún no tiene hambre
choice-fatal = Lo mataría
tip-harm = { $goal } Solo viajando no le dará hambre a tiempo. Una investigación que dañe su salud adelanta la comida.
tip-bargains = { $goal } Cuanto más larga la barra de una ficha, más rinde. Haz clic en una encendida para omitirla.
tip-cut-off = Desde aquí ya no alcanza la bandera. Haz clic en una parada anterior y prueba otro camino.
legend-next = Lo que le quedaría si fuera ahora a esa estrella. El tenedor indica que tendría hambre.
legend-struck = En una comida, tenedor tachado: no tiene hambre. Otro icono tachado: eso no le alcanza.
legend-bargain = Cuanto más larga la barra de una ficha, más rinde por su precio.

## El informe

report-review = Repaso
report-details = Detalles
report-gif = GIF
