keys = Ratón y teclas
change-keys = Cambiar las teclas
keys-in-play = Al jugar
keys-click = Haz clic en una tecla para cambiarla.
keys-press = Pulsa la tecla nueva. Esc deja la anterior.
keys-taken = { $key } ya se usa ({ $does }). Pulsa otra.
keys-reset = Restaurar las teclas habituales

## A key with no key-name-NAME goes by its own name. Any message can name the key of an action, as
## the player has it, with a term such as { -key-Undo }.

key-name-Shift = Mayús
key-name-Option = Opción
key-name-Space = Espacio
key-name-Enter = Intro
key-name-Escape = Esc
key-name-Delete = Supr
key-name-Backspace = Retroceso
key-name-Home = Inicio
key-name-End = Fin
key-name-PageUp = Re Pág
key-name-PageDown = Av Pág

## What the keys of a line of the help do. The message that ends in -by comes before those keys.

does-waypoint = Añadir un punto de paso
does-waypoint-by = Mayús+clic
does-go-to = Trazar hasta ella, o volver a ella
does-go-to-by = Clic o arrastre a estrella
does-chip = Tomar u omitir comida, investigación, salto
does-chip-by = Clic en ficha
does-erase = Quitar la última parada o punto de paso
does-star-menu = Salir de aquí, evitar y más
does-star-menu-by = Clic derecho
does-block = Bloquearlo o abrirlo
does-block-by = Clic en enlace
does-tools = Elegir y mover, añadir estrellas, trazar enlaces
does-add-star = Añadir una estrella. La tecla la enlaza con la elegida
does-add-star-by = Doble clic
does-add-link = Enlazar dos estrellas
does-add-link-by = Mayús+arrastrar desde una estrella
does-view = Acercar, alejar, verlo todo
does-view-by = Arrastre, rueda
does-cursor = Recorrer las estrellas
does-choose = Recorrer sus enlaces, elegir
does-nudge = Mover la selección; con Mayús, poco a poco
does-delete = Eliminar la selección
does-tabs = Mapa, burro, reglas, misión, selección, rasgos
does-planners = Abrir los planificadores, elegir uno
does-go = Partir, adelantar o terminar; pausa
does-hint = Una pista, en una misión
does-step = Un paso, cambiar la velocidad
does-accept = Aceptar un desvío o un salto
does-cancel = Rechazar, parar, volver
does-undo = Deshacer
does-redo = Rehacer
does-restart = Empezar de nuevo
does-details = Itinerario, distancias, cometas
does-watch = Ver la búsqueda
does-angle = Desde arriba o de lado
does-copy-next = Copiar el nombre del próximo sistema
does-search = Buscar una estrella, ver las teclas
does-problems = Ver los problemas, cargar un mapa cambiado
does-save = Guardar, guardar como
does-new = Mapa nuevo
does-open = Abrir un archivo
does-edit = Editar el mapa
does-play = Jugar el mapa
does-buttons = Recorrer los botones, desplazar una lista
does-buttons-by = Tab, Re Pág, Av Pág
