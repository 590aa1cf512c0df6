## Lo que falla en un mod o en uno de sus archivos

problem-zip-too-large = El zip es demasiado grande: un mod ocupa como mucho { $most } MB descomprimido, en { $files } archivos.
advice-zip-too-large = Quita lo que el juego no lee, o divide el mod.
problem-zip-escapes = El zip tiene un enlace o una ruta que sale de él: "{ $path }".
advice-zip-escapes = Comprime la carpeta del mod, sin enlaces.
problem-zip-damaged = No se puede descomprimir el zip: { $why }
advice-zip-damaged = Descárgalo otra vez, o comprímelo con el método habitual (Deflate) y sin contraseña.
problem-not-a-mod = No es un zip con algo que el juego lea.
advice-not-a-mod = Un mod tiene un mod.json, un theme.json o carpetas como missions y text.
problem-not-installed = No se puede poner el mod en la carpeta de mods: { $why }
advice-not-installed = Comprueba que puedes escribir en ella.
problem-mod-needs-missing = Necesita el mod "{ $name }", que no está instalado.
advice-mod-needs-missing = Instala ese mod.
problem-mod-needs-off = Necesita el mod "{ $name }", que no está cargado.
advice-mod-needs-off = Activa ese mod, o arréglalo.
problem-mod-needs-version = Necesita "{ $name }" { $wanted }, pero la versión que hay es { $found }.
advice-mod-needs-version = Instala una versión que sirva.
problem-mod-conflict = No puede cargarse junto al mod "{ $name }".
advice-mod-conflict = Desactiva uno de los dos.
problem-mod-circle = Los mods que necesita forman un círculo.
advice-mod-circle = Quita uno de ellos de "needs".
problem-out-of-reach = El archivo no se puede leer, o es un enlace que sale del mod.
advice-out-of-reach = Pon el archivo mismo en el mod.
problem-unread-file = El juego no lee este archivo.
advice-unread-file = { $count ->
        [0] Quítalo, o mira en el manual de mods dónde va cada archivo.
       *[other] Muévelo a "{ $nearest }", o quítalo.
    }
problem-wrong-key = La clave "{ $key }" no se conoce aquí.
advice-wrong-key = { $count ->
        [0] Quítala. “starburro schema” enumera las claves.
       *[other] Cámbiala por "{ $nearest }".
    }
problem-absent-key = Aquí falta la clave "{ $key }".
advice-absent-key = Añádela.
problem-bad-words = Se esperaba un texto, o un objeto de textos por idioma.
advice-bad-words = Escribe "Pera", o { "{" } "en": "Pear", "es": "Pera" { "}" }.
problem-bad-version = Esto no es una versión: { $why }.
advice-bad-version = Una versión tiene tres números, como "1.0.0". Un mod necesita ">=1.2" de otro, o "*".
problem-bad-value = Esto no sirve: { $why }.
advice-bad-value = Cámbialo. “starburro schema” dice qué admite cada clave.
problem-no-mission = Este mapa está entre las misiones, pero no tiene misión.
advice-no-mission = Dale una "mission", o muévelo a la carpeta maps.
problem-no-such-mission = No existe la misión "{ $key }".
advice-no-such-mission = { $count ->
        [0] Guárdala como "missions/{ $key }.json", o quítala de la lista.
       *[other] ¿Querías decir "{ $nearest }"?
    }
problem-not-in-campaign = "{ $key }" no es una misión de esta campaña.
advice-not-in-campaign = { $count ->
        [0] Añádela a "missions".
       *[other] ¿Querías decir "{ $nearest }"?
    }
problem-no-missions = La campaña no tiene misiones, así que no se muestra.
advice-no-missions = Pon aquí los nombres de sus archivos.
problem-listed-twice = "{ $key }" aparece dos veces.
advice-listed-twice = Quita una de las dos.
problem-never-opens = "{ $key }" no se abre nunca, porque lo que espera la espera a ella.
advice-never-opens = Cambia "needs", "after" o el orden.
problem-no-such-picture = No existe "{ $key }", ni un PNG con ese nombre.
advice-no-such-picture = Añade uno, o quita la clave.
problem-unused-picture = Ninguna misión ni final muestra este dibujo.
advice-unused-picture = Ponle el nombre de su misión. Este sería para "missions/{ $key }.json".
problem-bad-image = No se puede usar la imagen: { $why }
advice-bad-image = Guárdala como PNG de { $most } píxeles de lado como mucho.
problem-bad-sound = No se puede usar el sonido: { $why }
advice-bad-sound = Guárdalo como archivo WAV sin comprimir.
problem-bad-font = No se puede usar la fuente: { $why }
advice-bad-font = Usa un archivo TrueType u OpenType.
problem-bad-fluent = Esto no es Fluent: { $why }
advice-bad-fluent = Escribe “clave = palabras”, cierra cada llave y sangra las líneas que sigan.
problem-unknown-message = El juego no tiene el mensaje "{ $key }".
advice-unknown-message = { $count ->
        [0] Quítalo, salvo que lo diga un plugin.
       *[other] Cámbialo por "{ $nearest }".
    }
problem-unknown-variable = El mensaje del juego no tiene la variable "{ $key }".
advice-unknown-variable = { $count ->
        [0] Usa las que tiene el mensaje en inglés.
       *[other] Cámbiala por "{ $nearest }".
    }
problem-no-language = "{ $key }" no es el código de un idioma, así que el juego no lee esta carpeta.
advice-no-language = Llámala como fr, ja o pt-BR.
problem-pack-name = Ningún mapa puede nombrar este paquete de reglas.
advice-pack-name = Nombra su archivo con 40 letras, cifras, - y _ como mucho.
problem-unknown-icon = No existe el icono "{ $key }".
advice-unknown-icon = { $count ->
        [0] Usa uno de los nombres de Phosphor, o añade "art/icons/{ $key }.png" a un mod.
       *[other] ¿Querías decir "{ $nearest }"?
    }
problem-mod-gone = Ningún mod cargado tiene este archivo.
advice-mod-gone = Comprueba su nombre, y que su mod está activado.
problem-wrong-type = Esto no es { $wanted }.
advice-wrong-type = Escribe aquí { $wanted }.
wanted-hex = un color como "#7cc4ff"
wanted-positive = un número entero, 1 o más
wanted-braces = un objeto entre llaves
