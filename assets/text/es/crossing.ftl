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
cross-avoided-end = { $name } es un extremo del cruce, así que no se puede evitar.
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

crossing-invitation = Cruza los huecos entre las estrellas
crossing-explanation = Para exploradores de Elite Dangerous: la ruta que gasta menos Jumponium, demostrada. Abre un catálogo o suéltalo aquí, di los dos extremos y el alcance de tu nave.
crossing-ly = { $distance } al
crossing-trip = Viaje
crossing-route = Ruta
crossing-above = Desde arriba
crossing-side = De lado

crossing-catalogue = Catálogo
crossing-catalogue-about = Un catálogo es un volcado de EDSM o de Spansh, con gzip o sin él, una respuesta guardada de la API o un índice.
crossing-open = Abrir un catálogo
crossing-edsm = Usar EDSM en línea
crossing-practice = Probar un vacío de práctica
crossing-close = Cerrar este catálogo
crossing-index-about = Con un índice, los nombres se completan al escribir y un corredor se lee al instante.
crossing-build-index = Crear un índice
crossing-end-hint = Un sistema, o x,y,z
crossing-not-ready = Abre antes un catálogo y da los dos extremos.

crossing-range = Alcance de salto
crossing-fuel-group = Combustible
crossing-fumes-range = Alcance en reserva
crossing-tank = Saltos por depósito
crossing-fuel = Al salir
crossing-known-fuel = Repostar solo en clases conocidas
crossing-loadout = Leer un equipamiento
crossing-loadout-read = El equipamiento dio el alcance en reserva. El de salto es una estimación prudente: compáralo con el de tu nave.
crossing-supercharge-group = Supercargas
crossing-neutron = En estrellas de neutrones
crossing-white-dwarf = En enanas blancas
crossing-neutron-factor = Factor de neutrones
crossing-neutron-list = Leer lista de neutrones
crossing-stock-group = Jumponium
crossing-unlimited = Todo el que haga falta
crossing-boosts = Estos impulsos
crossing-materials = Estos materiales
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
crossing-every-star = Usar todas las estrellas
crossing-avoid-about = Haz clic derecho en una estrella del mapa para evitarla.
crossing-copy = Copiar su nombre
crossing-start-here = Salir de aquí
crossing-end-here = Llegar aquí
crossing-avoid = Evitarla

crossing-proven = La mejor entre { $stars } estrellas
crossing-traded = Una alternativa sin rival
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
crossing-no-route = No hay ruta entre estas { $stars } estrellas
crossing-nearest = La nave llega como mucho a { $name }, a { $distance } al del destino.
crossing-least-range = El menor alcance con el que se cruza es de { $range } al.
crossing-least-fumes = En reserva tendría que llegar a { $range } al.
crossing-no-range = Ningún alcance basta: la nave se queda sin combustible.
crossing-try-range = Probar ese alcance

crossing-jumps = Saltos
crossing-click-to-copy = Haz clic en un sistema para copiar su nombre.
crossing-copied = Copiado: { $name }
crossing-stop = { $distance } al, { $kind }. Combustible al salir: { $fuel }.
crossing-burn-fuel = Antes de este salto, quema todo el combustible menos el suyo.
crossing-assumed = Reposta aquí. Se desconoce la clase de la estrella, y la ruta supone que da combustible.
crossing-jump-of = { $jump } de { $jumps }: { $name }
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
crossing-watch-about = El método de la «corriente eléctrica», junto al exacto (W)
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
