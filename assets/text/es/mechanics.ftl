refusal-one-way = Ese enlace va en el otro sentido.
refusal-needs = Al burro le falta lo que eso exige.
refusal-no-offer = Esa estrella no hace tal oferta.
refusal-same-galaxy = Un salto debe caer en otra galaxia.
move-offer = aceptar { $name }
move-no-offer = rechazar { $name }

preset-missing = No hay reglas llamadas "{ $name }". Las que hay son { $known }.
preset-circle = Las reglas "{ $name }" se basan en sí mismas.
preset-broken = Las reglas "{ $name }" tienen un fallo en la línea { $line } de rules/{ $name }.json. { $why }

did-you-mean = { $count ->
        [0] {""}
       *[other] {" "}¿Querías decir "{ $nearest }"?
    }
wanted-object = un objeto entre {"{"} {"}"}
wanted-counter = un contador como {"{"} "start": 0, "most": 20 {"}"}
wanted-trait = un rasgo como {"{"} "effect": {"{"} "coins": -3 {"}"} {"}"}
wanted-offer = una oferta como {"{"} "effect": {"{"} "grass": -5, "coins": 2 {"}"} {"}"}
wanted-gear = un objeto como {"{"} "meals": {"{"} "energy": {"{"} "add": 5 {"}"} {"}"} {"}"}
wanted-adjustment = un cambio como {"{"} "add": 5 {"}"}, {"{"} "times": 2 {"}"} o {"{"} "set": 0 {"}"}
wanted-donkey = un burro como {"{"} "pasto": 20 {"}"}

problem-bad-preset = { $why }
advice-bad-preset = Corrige el paquete de reglas, o nombra otro de la carpeta rules del juego o de un mod activado. Una orden recibe un mod con --mod.
problem-reserved-name = Un contador no puede llamarse "{ $name }".
advice-reserved-name = Elige un nombre que no tenga ningún recurso ni objetivo.
problem-too-many-counters = Hay más de { $most } contadores, contando los de las reglas de base.
advice-too-many-counters = Quita uno, o haz que dos mecánicas compartan contador.
problem-start-above-most = Este contador empieza por encima de su máximo, { $most }.
advice-start-above-most = Baja "start" o sube "most".
problem-not-a-count = Un contador admite números enteros hasta { $most }, y no { $number }.
advice-not-a-count = Escribe un número entero, o usa el pasto para cantidades con decimales.
problem-unknown-stock = "{ $name }" no es un recurso ni un contador.{ did-you-mean }
advice-unknown-stock = Escribe uno de { $known }, o añádelo a "counters" en las reglas.
problem-unknown-trait = Ningún rasgo se llama "{ $name }".{ did-you-mean }
advice-unknown-trait = Defínelo en "traits", en las reglas. Si lo define un paquete de reglas, quizá falte en ellas el "preset" que lo nombra.
problem-unknown-goal = "{ $name }" no es un objetivo ni un contador.{ did-you-mean }
advice-unknown-goal = Escribe uno de { $known }.
problem-too-many-offers = Los rasgos de una estrella hacen como mucho { $most } ofertas.
advice-too-many-offers = Pasa este rasgo a otra estrella.
problem-offer-on-link = Este rasgo tiene una oferta, que solo puede hacer una estrella.
advice-offer-on-link = Ponlo en una estrella, o dale al enlace un rasgo sin oferta.
problem-traits-disagree = El enlace de { $from } a { $to } aparece con rasgos distintos, así que cuenta la primera mención.
advice-traits-disagree = Escribe sus rasgos una sola vez. Valen en los dos sentidos.
problem-idle-gear = Este equipo cambia "{ $name }", que el mapa no tiene.{ did-you-mean }
advice-idle-gear = Aquí puede cambiar: { $known }.
problem-unsigned-life = Se ignora "lifeTimeImpact", porque en unos mapas son años de vida ganados y en otros años de edad. ¿Qué significa aquí?
advice-unsigned-life = Cámbialo a "lifeYearsGained" si un número positivo le alarga la vida, o a "ageImpact" si lo envejece.
problem-only-a-donkey = Este archivo contiene un burro y ninguna estrella.
advice-only-a-donkey = Pásalo a una orden con --donkey, junto a un mapa.
problem-no-donkey = Este archivo no tiene ninguna de las claves del burro.
advice-no-donkey = Dale "burroenergiaInicial", "estadoSalud", "pasto", "startAge" o "deathAge".
problem-suits-course = Con las reglas de este mapa, { $what ->
        [meals] el burro nunca está tan enfermo como para comer
       *[age] "deathAge" nunca importa
    }. Quizá se escribió para las reglas "course".
advice-suits-course = Elige esas reglas en el modo libre, pasa --rules course, o añade "rules": {"{"} "preset": "course" {"}"}.
problem-mission-without-gains = La misión puntúa un contador que nada en el mapa cambia.
advice-mission-without-gains = Pon en una estrella o un enlace un rasgo cuyo efecto u oferta cambie ese contador.
