## Files that change while the game runs

reload-done = Se ha recargado { $file }.
reload-unwatched = Los cambios en los archivos no se verán hasta volver a abrir el mapa. { $why }
reload-offer = { $file } ha cambiado
reload-offer-journey = Este viaje sigue con el mapa anterior hasta que vuelvas a empezar.
reload-offer-edits = Si lo cargas, tus cambios se conservan en el editor, en «Trabajo sin guardar».
reload-restart = Reiniciar con él ({ -key-Reload })
reload-load = Cargarlo ({ -key-Reload })
reload-later = Ahora no

## The panel of problems

problems-count = { $count ->
    [0] Sin problemas
    [one] 1 problema
    *[other] { $count } problemas
    }
problems-toggle = Problemas ({ -key-Problems })
problems-checking = Revisando el diseño…
problems-refused = { $file } no se puede cargar
problems-refused-about = El último mapa correcto sigue en pantalla. Guarda el archivo de nuevo para reintentarlo.
problems-place = Línea { $line }, columna { $column }
problems-show-star = Mostrar la estrella
problems-more = Y { $count } más, que «starburro check» enumera.
problems-donkey = Empieza con
problems-default = { $value } (por defecto)
problems-defaulted = El mapa no indica «{ $key }».
