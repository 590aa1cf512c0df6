language-name = Español
mods = Mods
mods-about = Un mod posterior prevalece sobre uno anterior.{ $drops ->
        [yes] { " " }Suelta un zip en la ventana para instalarlo.
       *[no] { "" }
    }
mods-none = Todavía no hay mods.
mods-install = Instalar un zip…
mods-copy-folder = Copiar la ruta de la carpeta de mods
mods-installed = { $name } instalado.
mods-refused = No se ha instalado { $file }.
mods-not-switched = No se puede guardar la elección. { $why }
mods-by = de { $author }
mods-needs = necesita { $names }
mods-built-in = incluido
mods-given = indicado con --mod
mods-superseded = Se usa otra versión en su lugar.
mods-not-loaded = Sin cargar
mods-dismiss = Ahora no
mods-show = Todos los mods
mission-locked = Tras “{ $mission }”
mission-locked-about = Gana antes una medalla en “{ $mission }”.
mission-broken = No carga
