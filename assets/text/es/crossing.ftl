cross-kind-start = salida
cross-kind-plain = normal
cross-kind-grade1 = grado 1
cross-kind-grade2 = grado 2
cross-kind-grade3 = grado 3
cross-kind-neutron = neutrones
cross-kind-white-dwarf = enana blanca

cross-step-starting = Empezando
cross-step-names = Buscando los nombres
cross-step-spellings = Buscando nombres parecidos
cross-step-corridor = Reuniendo las estrellas del corredor
cross-step-download = Descargando el corredor
cross-step-waiting = Esperando al servidor
cross-step-neutrons = Leyendo las estrellas de neutrones
cross-step-sorting = Ordenando el catálogo
cross-step-writing = Escribiendo el índice
cross-step-planning = Planificando
cross-step-alternatives = Buscando alternativas

cross-cancelled = Cancelado.
cross-file = { $path }: { $fault }
cross-unknown-name = Ningún sistema se llama «{ $name }».{ $count ->
        [0] {""}
       *[other] {" "}Los más parecidos: { $suggestions }.
    }
cross-ambiguous-name = Hay varios sistemas llamados «{ $name }». Da las coordenadas de uno: { $places }
cross-avoided-end = { $name } es un extremo de la travesía, así que no se puede evitar.
cross-empty-corridor = El catálogo no tiene estrellas en este corredor. Revisa las coordenadas o amplía el radio.
cross-bad-end = «{ $text }» no es el nombre de un sistema ni unas x,y,z a menos de 1 000 000 al de Sol.
cross-bad-radius = El radio debe estar entre 0 y 1 000 000 al, o ser «all».
cross-bad-range = El alcance debe estar entre 0.001 y 1 000 000 al.
cross-fumes-below-range = El alcance en reserva ({ $fumes } al) no puede ser menor que el alcance ({ $range } al).
cross-bad-tank = En el depósito deben caber de 1 a { $most } saltos.
cross-bad-fuel = La nave debe salir con combustible para entre 1 y { $tank } saltos, que es lo que cabe en su depósito.
cross-bad-neutron-factor = El factor de neutrones debe estar entre 1 y 100.
cross-bad-stock = Da las existencias como impulsos de grado 1, 2 y 3, por ejemplo 10,5,2.
cross-bad-material = «{ $item }» debería ser un material y su cantidad, como carbon=12. Cada uno de estos puede aparecer una vez: { $materials }.
cross-bad-url = «{ $url }» no es una dirección http:// ni https://.
cross-too-many-cubes = Es demasiado para descargarlo de EDSM. Da un radio menor que «all» o que el actual, o usa un volcado.
cross-server = { $url } no dio una respuesta útil ({ $why }). Lo descargado se conserva, y el próximo intento sigue desde ahí.

cross-fault-io = { $why }
cross-fault-not-a-file = no es un archivo normal.
cross-fault-not-a-catalogue = no es una lista JSON de sistemas, con gzip o sin él, ni un índice en buen estado.
cross-fault-cut-short = los datos están cortados y falta parte de la galaxia. Descárgalos de nuevo.
cross-fault-entry = línea { $line }: { $why }
cross-fault-damaged = el índice está dañado o cortado. Créalo de nuevo con `starburro index`.
cross-fault-version = el índice tiene la versión { $version } del formato, que este programa no lee. Créalo de nuevo con `starburro index`.
cross-fault-not-an-index = ya existe y no es un índice, así que no se ha tocado. Elige otro nombre o bórralo.
cross-fault-already-an-index = ya es un índice. Da primero el volcado y luego el índice que escribir.
cross-fault-no-id-column = no hay columna «ID64 SystemAddress» ni «EDSM System ID».
cross-fault-bad-id = línea { $line }: «{ $cell }» no es un identificador. Las hojas de cálculo redondean los largos; usa el archivo tal como se descargó.
cross-fault-no-loadout = no hay ningún evento Loadout con MaxJumpRange.

cross-far-end = La estrella más cercana a esas coordenadas, { $name }, está a { $distance } al de ellas: más de un salto.
cross-no-neutron-matched = { $path } no coincide con ninguna estrella del corredor.
cross-not-cached = No se puede escribir en la caché, así que la próxima vez tardará lo mismo ({ $why }).
