# Cada clase de problema tiene dos mensajes: qué falla y qué hacer.

problem-and-more = { $problem } (Hay { $count } más de esta clase sin listar.)

unknown-star = Ninguna estrella se llama "{ $name }". { $count ->
        [0] Indica una etiqueta, o # y un id.
       *[other] ¿Quisiste decir { $nearest }?
    }
unknown-id = Ninguna estrella tiene el id "{ $id }".
ambiguous-star = Varias estrellas se llaman "{ $name }". Indica una por su id: { $ids }

## El archivo

problem-missing-file = Ese archivo no existe.
advice-missing-file = Revisa el nombre y la carpeta del archivo.
problem-unreadable-file = No se puede leer el archivo: { $why }
advice-unreadable-file = Comprueba que es un archivo y que tienes permiso para leerlo.
problem-encoding = El archivo no es texto UTF-8.
advice-encoding = Guárdalo de nuevo con la codificación UTF-8.
problem-newer-format = El mapa tiene formatVersion { $version }, y este juego lee hasta la { $newest }.
advice-newer-format = Actualiza Starburro para abrirlo.

## Límites

problem-file-too-large = El archivo ocupa más de { $most } MB.
advice-file-too-large = Quita la sangría o divide el mapa.
problem-too-many-stars = El mapa tiene más de { $most } estrellas.
advice-too-many-stars = Divide el mapa.
problem-too-many-links = El mapa tiene más de { $most } enlaces.
advice-too-many-links = Divide el mapa y no listes un enlace más de dos veces.
problem-too-many-constellations = El mapa tiene más de { $most } constelaciones.
advice-too-many-constellations = Une algunas o divide el mapa.
problem-too-many-entries = Hay más de { $most } elementos en una lista, o claves desconocidas en el archivo.
advice-too-many-entries = Quita algunos o divide el mapa.
problem-too-deep = Hay listas y objetos anidados a más de { $most } niveles.
advice-too-deep = Busca corchetes o llaves que se abren y no se cierran.

## Sintaxis

problem-syntax = Se esperaba { $wanted }, pero se encontró { $found }.
advice-syntax = Mira si aquí o justo antes falta o sobra una coma, una comilla, un corchete o una llave.
problem-bad-string = Este texto no se cierra en su línea, o tiene una barra inversa o un tabulador que JSON no admite.
advice-bad-string = Ciérralo con una comilla doble recta. Escribe la barra inversa como \\, el tabulador como \t y el salto de línea como \n.
problem-bad-comment = Esto no es un comentario completo.
advice-bad-comment = Un comentario va de // al final de la línea, o de /* a */.
problem-bad-number = JSON no admite un número escrito así.
advice-bad-number = Escríbelo como 12, -3 o 0.5, con punto decimal y sin comas.
problem-bare-word = { $text } no es un valor que JSON admita.
advice-bare-word = Escribe un número con cifras, un texto entre comillas dobles, o true, false o null en minúsculas.
problem-bad-character = El carácter { $text } no puede ir aquí.
advice-bad-character = Quítalo. Las claves y los textos van entre comillas dobles rectas ("), y los comentarios empiezan con //.

syntax-comma = una coma o { $closing }
syntax-key = una clave entre comillas dobles
syntax-colon = el signo de dos puntos
syntax-value = un valor

found-end = el final del archivo
found-object = un objeto
found-list = una lista
found-text = el texto "{ $text }"
found-number = el número { $text }
found-other = `{ $text }`

## Valores

problem-wrong-value = Se esperaba { $wanted }, pero se encontró { $found }.
advice-wrong-value = Escribe aquí { $wanted }.
problem-missing-key = Aquí hace falta un "{ $key }" válido.
advice-missing-key = Pon en "{ $key }" { $wanted }.
problem-negative = { $number } es negativo, y este valor no puede serlo.
advice-negative = Escribe 0 o más. Para quitarle algo al burro, usa healthImpact, onArrive u onCross.
problem-number-too-large = { $number } supera el límite de ±1000000000.
advice-number-too-large = Usa unidades mayores, para que los números sean menores.
problem-vanishing-number = { $number } se redondea a 0, porque los números se guardan en milésimas.
advice-vanishing-number = Escribe 0, o al menos 0.001.
problem-energy-above-100 = La energía del burro es { $number }, pero solo le caben 100, y empieza con eso.
advice-energy-above-100 = Escribe 100 o menos. Para viajes más largos, baja energyPerDistance en "rules".
problem-unknown-color = "{ $text }" no es un color, así que se ignora.
advice-unknown-color = Escríbelo como "#7cc4ff" o [124, 196, 255].
problem-unknown-key = La clave "{ $key }" no se conoce aquí.{ $count ->
        [0] {""}
       *[other] {" "}¿Quisiste decir "{ $nearest }"?
    }
advice-unknown-key = { $count ->
        [0] Quítala, salvo que la lea un complemento.
       *[other] Cámbiala por "{ $nearest }", salvo que la lea un complemento.
    }
problem-repeated-key = "{ $key }" aparece dos veces en un objeto. Se usa la última.
advice-repeated-key = Quita una de las dos.
problem-two-spellings = "{ $key }" se ignora, porque "{ $used }" significa lo mismo y también aparece.
advice-two-spellings = Quita "{ $key }".

wanted-number = un número como 12 o 0.5
wanted-text = un texto entre comillas dobles
wanted-localized = un texto, o textos por idioma como {"{"} "en": "Lyre", "es": "Lira" {"}"}
wanted-boolean = true o false, sin comillas
wanted-list = una lista entre [ ]
wanted-id = el id de una estrella (un entero de 0 a 1000000000, o un texto)
wanted-color = un color como "#7cc4ff" o [124, 196, 255]
wanted-health = Excelente, Buena, Mala, Moribundo, Muerto o un número de 0 a 100
wanted-version = una versión, como 1
wanted-map = un objeto con "constellations"
wanted-constellation = una constelación como {"{"} "name": "Lira", "starts": [ … ] {"}"}
wanted-star = una estrella como {"{"} "id": 1, "coordenates": {"{"} "x": 0, "y": 0 {"}"} {"}"}
wanted-position = una posición como {"{"} "x": 20, "y": 35 {"}"}
wanted-link = un enlace como {"{"} "starId": 2, "distance": 6 {"}"}
wanted-loose-link = un enlace como {"{"} "from": 1, "to": 2, "distance": 6 {"}"}
wanted-effect = un efecto como {"{"} "energy": -5, "grass": 10 {"}"}
wanted-rules = un objeto de reglas como {"{"} "preset": "lifespan" {"}"}
wanted-mission = una misión como {"{"} "title": "Muy lejos", "start": 1, "goal": "distance" {"}"}

## El cielo

problem-not-a-map = Se esperaba un mapa, que es un objeto con "constellations", pero se encontró { $found }.
advice-not-a-map = { advice-no-constellations }
problem-no-constellations = Se esperaba una lista "constellations", pero { $count ->
        [0] no hay ninguna
       *[other] en su lugar hay estas claves: { $keys }
    }.
advice-no-constellations = El mapa más pequeño es {"{"} "constellations": [ {"{"} "starts": [ {"{"} "id": 1, "x": 0, "y": 0 {"}"} ] {"}"} ] {"}"}
problem-no-stars = El mapa no tiene estrellas.
advice-no-stars = En el "starts" de una constelación, pon { wanted-star }.
problem-no-links = El mapa no tiene enlaces, así que el burro no puede viajar.
advice-no-links = En el "linkedTo" de una estrella, pon { wanted-link }.
problem-no-position = La estrella { $star } no tiene una posición con x e y.
advice-no-position = Pon en "coordenates" { wanted-position }.
problem-two-positions = Se ignoran "x" e "y" de esta estrella, porque su "coordenates" da otra posición.
advice-two-positions = Quita una de las dos posiciones.
problem-copies-disagree = Esta copia de la estrella #{ $id } difiere de una anterior en { $keys }. Se usa la anterior.
advice-copies-disagree = Si es la misma estrella, a esta copia le basta su id. Si es otra, dale un id propio.
problem-same-position = { $second } está en la misma posición que { $first }.
advice-same-position = Mueve una, o dales el mismo id si son la misma estrella.
problem-same-label = Las estrellas #{ $first } y #{ $second } se llaman las dos "{ $label }".
advice-same-label = Cambia el nombre de una. Mientras tanto, indícalas con # y su id.
problem-dangling-link = Ninguna estrella tiene el id "{ $id }", así que este enlace se descarta.
advice-dangling-link = Escribe el id exacto de una estrella, no su etiqueta. O añade esa estrella, o quita el enlace.
problem-dangling-jump = Ninguna estrella tiene el id "{ $id }", así que este salto se descarta.
advice-dangling-jump = Escribe el id exacto de una estrella, no su etiqueta. O añade esa estrella, o quítalo de "jumpsTo".
problem-dangling-mission = La misión nombra el id "{ $id }", que ninguna estrella tiene.
advice-dangling-mission = Escribe el id exacto de una estrella, no su etiqueta.
problem-self-link = Este enlace va de { $star } a sí misma, así que se descarta.
advice-self-link = Corrige el id o quita el enlace.
problem-distances-disagree = El enlace entre { $from } y { $to } figura con { $short } y con { $long }. Se usa la distancia menor.
advice-distances-disagree = Un enlace va en ambos sentidos: lístalo una vez, o siempre con la misma distancia.
problem-hazards-disagree = El enlace entre { $from } y { $to } figura con distintos "onCross". Se usa el primero.
advice-hazards-disagree = Un enlace va en ambos sentidos: indica su "onCross" una sola vez.

## Diseños que no pueden funcionar

problem-starts-dead = El burro está muerto antes de salir: { $cause }.
advice-starts-dead = Cambia burroenergiaInicial, estadoSalud, pasto o startAge.
problem-no-hop-survivable = Todos los enlaces son demasiado para el burro: moriría en el primero.
advice-no-hop-survivable = Acorta los enlaces, dale más al empezar o baja los costes en "rules".
problem-idle-jumps = { $star } tiene "jumpsTo", pero solo una hipergigante ofrece un salto.
advice-idle-jumps = Añade "hypergiant": true, o quita "jumpsTo".
problem-deadly-research = Investigar en { $star } cuesta 100 de energía o más, así que siempre mata al burro.
advice-deadly-research = Mantén researchTime × energyPerResearchTime por debajo de 100.
problem-never-hungry = Ninguna comida llegará a dar energía: el burro solo come con la salud por debajo de { $health }, y nunca llega tan enfermo a una que la dé.
advice-never-hungry = Baja estadoSalud, da a alguna investigación un healthImpact negativo, o sube eatBelowHealth en "rules".
problem-mission-ends-at-start = El destino de la misión es su inicio, así que termina antes de empezar.
advice-mission-ends-at-start = Elige otro destino o quítalo. Una misión no entra dos veces en una estrella.
problem-mission-cannot-leave = El burro no puede salir vivo del inicio de la misión.
advice-mission-cannot-leave = Dale a esa estrella un enlace abierto al que pueda sobrevivir, o empieza en otra.
problem-mission-without-research = La misión puntúa la investigación, pero ninguna estrella la tiene.
advice-mission-without-research = Da un researchTime a algunas estrellas, o elige otro objetivo.
problem-mission-unsolvable = La misión no tiene solución. { $why }
advice-mission-unsolvable = Revisa el sentido de los enlaces y lo que piden los rasgos. Luego añade o acorta enlaces, pon comidas en el camino o dale más al burro al empezar.
problem-mission-undecided = No se encontró una solución a la misión en el tiempo dado, aunque puede haberla.
advice-mission-undecided = Compruébala con un --time-limit mayor, o haz la misión más pequeña.

## Edición

problem-edit-no-target = Lo que cambia esta edición no está en el mapa: { $what }.
advice-edit-no-target = Selecciónalo de nuevo.
problem-edit-id-taken = Ya hay una estrella con el id { $what }.
advice-edit-id-taken = Elige otro id.
problem-edit-self-link = Una estrella no puede enlazarse consigo misma.
advice-edit-self-link = Elige dos estrellas distintas.
problem-edit-mission-star = La misión empieza o termina en esta estrella.
advice-edit-mission-star = Cambia antes la misión.
problem-edit-last-constellation = Toda estrella debe estar en una constelación.
advice-edit-last-constellation = Ponla antes en otra.

loss-comments = El archivo tiene comentarios, y al guardar se pierden.
loss-newer-change = El archivo ha cambiado desde que lo abriste, y al guardar se pierde ese cambio.
loss-other-file = Ya existe un archivo con ese nombre, y al guardar se reemplaza.
