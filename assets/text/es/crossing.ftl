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

cross-do-scoop = repostar
cross-do-scoop-unknown = repostar (clase desconocida)
cross-do-leave-with = salir con { $tonnes } t como mucho
cross-do-burn-off = quemar todo el combustible menos el de un salto
cross-do-boost = impulso: { $kind }
cross-do-supercharge = sobrecargar: { $kind }

cross-taken-ship = la nave
cross-taken-cargo = su carga
cross-taken-fuel = su combustible
cross-taken-materials = los materiales
cross-taken-start = la salida

cross-boosts = { $count ->
        [0] no necesita ningún impulso
       *[other] necesita { $grade3 } impulsos de grado 3, { $grade2 } de grado 2 y { $grade1 } de grado 1
    }
cross-saving-fill-up = Con el depósito lleno al salir, hay una ruta que { $boosts }.
cross-saving-look-up = Busca { $names } en el mapa galáctico. Si { $count ->
        [one] da
       *[other] dan
    } combustible, hay una ruta que { $boosts }.

cross-cancelled = Cancelado.
cross-file = { $path }: { $fault }
cross-unknown-name = Ningún sistema se llama «{ $name }».{ $count ->
        [0] {""}
       *[other] {" "}Los más parecidos: { $suggestions }.
    }
cross-ambiguous-name = Hay varios sistemas llamados «{ $name }». Da las coordenadas de uno: { $places }
cross-unplaced = EDSM tiene «{ $name }», pero nadie sabe dónde está. Da sus coordenadas, o un sistema cercano.
cross-avoided-end = { $name } es un extremo del cruce, así que no se puede evitar.
cross-empty-corridor = El catálogo no tiene estrellas en este corredor. Revisa las coordenadas o amplía el radio.
cross-bad-end = «{ $text }» no es el nombre de un sistema ni unas x,y,z a menos de 1 000 000 al de Sol.
cross-bad-radius = El radio debe estar entre 0 y 1 000 000 al, o ser «all».
cross-bad-range = El alcance debe estar entre 0.001 y 1 000 000 al.
cross-fumes-below-range = El alcance en reserva ({ $fumes } al) no puede ser menor que el alcance ({ $range } al).
cross-bad-tank = En el depósito deben caber de 1 a { $most } saltos.
cross-bad-fuel = La nave debe salir con combustible para entre 1 y { $tank } saltos, que es lo que cabe en su depósito.
cross-no-range = El equipamiento no nombra ningún motor y solo da el alcance en reserva, así que hace falta --range.
cross-no-range-but-safe = { cross-no-range } Por las masas de la nave, --range { $range } es seguro sin carga.
cross-no-tonnes = La carga, la reserva y el combustible en toneladas son para una nave real: la del diario, o la de un equipamiento que nombre su motor.
cross-range-within-booster = El alcance debe superar los { $booster } al que añade el potenciador de la nave.
cross-bad-ship = Ninguna nave del juego tiene esa masa, ese motor o ese depósito. En el depósito pueden caber hasta { $most } t.
cross-bad-cargo = La carga debe estar entre 0 y 1 000 000 t.
cross-bad-tonnes = La nave debe salir con entre 0 y { $tank } t de combustible, que es lo que cabe en su depósito.
cross-bad-reserve = La reserva debe ser al menos 0, y menor que las { $tank } t del depósito.
cross-bad-neutron-factor = El factor de neutrones debe estar entre 1 y 100.
cross-bad-stock = Da las existencias como impulsos de grado 1, 2 y 3, por ejemplo 10,5,2, o como «unlimited».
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
cross-fault-no-loadout = no hay ningún evento Loadout con un motor o con MaxJumpRange.
cross-fault-swapped = el piloto ha cambiado de nave, y aún no hay un evento Loadout de la nueva. Sube a ella en el juego y vuelve a intentarlo.
cross-fault-no-masses = el equipamiento nombra un motor, pero le falta UnladenMass o FuelCapacity.
cross-fault-unknown-module = no se conocen las constantes de «{ $item }». Da el alcance de la nave en su lugar.
cross-fault-no-journal = esta carpeta no tiene ningún Journal.*.log.
cross-fault-not-a-route = ya existe y no es una ruta, así que no se ha tocado. Elige otro nombre o bórralo.

cross-far-end = La estrella más cercana a esas coordenadas, { $name }, está a { $distance } al de ellas: más de un salto.
cross-no-neutron-matched = { $path } no coincide con ninguna estrella del corredor.
cross-rounded-ids = { $path }: una hoja de cálculo ha redondeado los identificadores, y { $rows ->
        [one] 1 fila no tiene
       *[other] { $rows } filas no tienen
    } otro dato por el que buscar. Usa el archivo tal como se descargó.
cross-no-neutron-star = No se conoce ninguna estrella de neutrones en este corredor, así que no se usa ninguna. Los datos de EDSM no traen clases: añade la lista de EDAstro, o usa el volcado de Spansh.
cross-no-white-dwarf = No se conoce ninguna enana blanca en este corredor, así que no se usa ninguna. Los datos de EDSM no traen clases, y el volcado de Spansh sí.
cross-idle-permit = Ningún sistema ni sector restringido se llama «{ $name }», así que ese permiso no abre nada.
cross-range-beyond-ship = Con el depósito lleno la nave solo alcanza { $range } al, y la ruta se atiene a eso.
cross-no-scoop = La nave no tiene colector de combustible, así que debe cruzar con el que lleva al salir.
cross-not-cached = No se puede escribir en la caché, así que la próxima vez tardará lo mismo ({ $why }).

crossing-invitation = Cruza los huecos entre las estrellas
crossing-explanation = Para exploradores de Elite Dangerous: la ruta que gasta menos Jumponium, demostrada. Abre un catálogo{ $drops ->
        [yes] { " " }o suéltalo aquí
       *[no] { "" }
    }, y di el destino.{ $journal ->
        [yes] { " " }Tu nave y la salida vienen del diario del juego.
       *[no] { "" }
    }
crossing-ly = { $distance } al
crossing-trip = Viaje
crossing-route = Ruta
crossing-above = Desde arriba
crossing-side = De lado
crossing-angle-about = Desde arriba o de lado ({ -key-Angle })

crossing-catalogue = Catálogo
crossing-catalogue-about = Un catálogo es un volcado de EDSM o de Spansh, con gzip o sin él, una respuesta guardada de la API o un índice.
crossing-catalogue-in-browser = Un catálogo es un volcado de EDSM o de Spansh, con gzip o sin él, o un índice, de hasta 200 MB. No sale de este dispositivo.
crossing-open = Abrir un catálogo
crossing-edsm = Usar EDSM en línea
crossing-practice = Probar un vacío de práctica
crossing-close = Cerrar este catálogo
crossing-index-about = Con un índice, los nombres se completan al escribir y un corredor se lee al instante.
crossing-build-index = Crear un índice
crossing-end-hint = Un sistema, o x,y,z
crossing-not-ready = Abre antes un catálogo y da los dos extremos.
crossing-ship = Nave
crossing-ship-figures =
    { $range } al, y { $fumes } en reserva
    Depósito: { $fuel } de { $tank } t. Carga: { $cargo } t.
crossing-use-journal = Usar el diario del juego
crossing-journal-file = Elige cualquier archivo Journal de la carpeta del juego
crossing-from-journal = Del diario del juego, mientras vuelas.
crossing-from-loadout = De un equipamiento.
crossing-leave-ship = Planear para otra nave

crossing-range = Alcance de salto
crossing-fuel-group = Combustible
crossing-fumes-range = Alcance en reserva
crossing-tank = Saltos por depósito
crossing-fuel = Al salir
crossing-cargo = Carga
crossing-reserve = Mínimo al llegar
crossing-known-fuel = Repostar solo en clases conocidas
crossing-assume-fuel = Fiarse de las desconocidas
crossing-loadout = Leer un equipamiento
crossing-loadout-read = El equipamiento dio el alcance en reserva. El de salto es una estimación prudente: compáralo con el de tu nave.
crossing-supercharge-group = Supercargas
crossing-neutron = En estrellas de neutrones
crossing-white-dwarf = En enanas blancas
crossing-neutron-factor = Factor de neutrones
crossing-neutron-list = Leer lista de neutrones
crossing-companions = Usar también compañeras
crossing-stock-group = Jumponium
crossing-unlimited = Todo el que haga falta
crossing-boosts = Estos impulsos
crossing-materials = Estos materiales
crossing-logged = Los materiales del diario
crossing-grade1 = Grado 1
crossing-grade2 = Grado 2
crossing-grade3 = Grado 3
crossing-carbon = Carbono
crossing-vanadium = Vanadio
crossing-germanium = Germanio
crossing-cadmium = Cadmio
crossing-niobium = Niobio
crossing-arsenic = Arsénico
crossing-polonium = Polonio
crossing-yttrium = Itrio
crossing-corridor-group = Corredor
crossing-radius = Radio
crossing-widen = Ampliarlo si ayuda
crossing-permits = Tus permisos, separados por comas
crossing-permits-hint = Sol, Achenar, o all
crossing-every-star = Usar todas las estrellas
crossing-avoid-about = Haz clic derecho en una estrella del mapa para evitarla, o para decir si da combustible.
crossing-copy = Copiar su nombre
crossing-start-here = Salir de aquí
crossing-end-here = Llegar aquí
crossing-avoid = Evitarla
crossing-gives-fuel = Da combustible
crossing-gives-none = No da

crossing-proven = La mejor { $among }
crossing-unproven = Sin demostrar: la mejor hasta ahora { $among }
crossing-traded = Una alternativa sin rival
crossing-look-up = Consultar estrellas puede ayudar
crossing-fill-up = Llenar el depósito ayudaría
crossing-headline = { $jumps } { $jumps ->
        [one] salto
       *[other] saltos
    }, { $distance } al
crossing-fumes = en reserva
crossing-kind-on-fumes = { $kind }, en reserva
crossing-save-csv = Guardar como CSV para seguir la ruta
crossing-saved = Guardado { $path }
crossing-way-out = La ida
crossing-way-back = La vuelta
crossing-no-way-back = No hay vuelta. Esta ruta usa supercargas, y la nave no puede volver con el combustible y los impulsos que le quedan.
crossing-way-back-unknown = La vuelta no se ha comprobado.
crossing-no-route = No hay ruta { $among }
crossing-unknown = La búsqueda se detuvo antes de tener una ruta { $among }
crossing-among = entre { $stars } estrellas en un radio de { $radius } al
crossing-among-all = entre las { $stars } estrellas
crossing-nearest = La nave llega como mucho a { $name }, a { $distance } al del destino.
crossing-least-range = El menor alcance con el que se cruza es de { $range } al.
crossing-enough-range = Un alcance de { $range } al bastaría. Se acabó el tiempo antes de hallar el mínimo.
crossing-lighter = La nave tiene ese alcance con { $tonnes } t menos de carga.
crossing-least-fumes = En reserva tendría que llegar a { $range } al.
crossing-no-range = Ningún alcance basta: la nave se queda sin combustible.
crossing-try-range = Probar ese alcance

crossing-jumps = Saltos
crossing-click-to-copy = Haz clic en un sistema para copiar su nombre.
crossing-copied = Copiado: { $name }
crossing-stop = { $distance } al, { $kind }. Combustible al salir: { $fuel }.
crossing-assumed = Reposta aquí. Se desconoce la clase de la estrella, y la ruta supone que da combustible.
crossing-jump-of = { $jump } de { $jumps }: { $name }
crossing-next = Ahora: salto { $jump } de { $jumps }
crossing-first = Antes de saltar:
crossing-copy-next = Copiar su nombre ({ -key-CopyNext })
crossing-arrived = Has llegado.
crossing-replanned = La ruta ya no sirve para tu nave o para donde estás, así que se planea de nuevo.
crossing-trade-offs = Alternativas
crossing-every-trade-off = Todas las rutas a las que ninguna gana en todo esto: { $count }. Haz clic en una para volarla.
crossing-some-trade-offs = Encontradas en el tiempo dado: { $count }. Puede haber más. Haz clic en una para volarla.
crossing-column-g3 = G3
crossing-column-g2 = G2
crossing-column-g1 = G1
crossing-column-fumes = Reserva
crossing-column-jumps = Saltos
crossing-column-ly = al

crossing-watch = Ver las sondas
crossing-watch-about = El método de la «corriente eléctrica», junto al exacto ({ -key-Watch })
crossing-probing = Las sondas están saliendo…
crossing-probes = Las sondas
crossing-probes-about = En cada oleada, cada estrella con sonda envía una a cada estrella vacía a su alcance. Si una oleada no envía ninguna, la siguiente usa un impulso mayor. Ninguna estrella se llena dos veces, así que pueden no dar con la mejor ruta.
crossing-wave = Oleada { $wave }, { $level }: { $probes ->
        [0] atascada
        [one] 1 sonda
       *[other] { $probes } sondas
    }
crossing-probes-arrived = Las sondas han llegado.
crossing-probes-lost = Las sondas no pueden seguir.
crossing-their-route = Su ruta: fina y blanca
crossing-exact-route = La ruta exacta: en color
crossing-none = Ninguna
crossing-probes-tie = Esta vez las sondas dieron con la mejor ruta.
crossing-probes-worse = La ruta exacta es mejor.
