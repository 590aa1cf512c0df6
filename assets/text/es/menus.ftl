tagline = ¿Hasta dónde llega un burro?
continue = Continuar
start-playing = Jugar
campaign = Campaña
sandbox = Juego libre
void-crossing = Cruce del vacío
editor = Editor
quit = Salir
golds = { $won } de { $all } oros
up-next = Siguiente
star-count = { $stars } estrellas

## A map in maps/NAME.json is listed as map-NAME, if there is such a message.

choose-a-sky = Elige un cielo
map-constellations = Tres constelaciones
map-constellations-about = un buen primer viaje
map-real-sky = El cielo real
map-real-sky-about = las 88 constelaciones

## Settings

language = Idioma
ui-scale = Tamaño de la interfaz
ui-scale-capped = En esta ventana cabe hasta el { $percent } %.
reduced-motion = Reducir el movimiento
color-blind = Colores para personas daltónicas
sound = Sonido
volume = Volumen
mute = Silencio
no-sound = Esta copia se compiló sin sonido.

## Saving and exporting

save-failed = No se pudo guardar { $file }: { $reason }
save-unreadable = No se pudo leer { $file } ({ $reason }).
save-set-aside = { $why } El archivo se conserva como { $path }.
save-left-alone = { $why } El archivo queda como está y no se guardará nada encima.
journeys = Viajes guardados
journeys-about = Cada mapa conserva su último viaje.
journey-under-way = { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }, distancia { $distance }
journey-ended = { journey-under-way }, terminado
journey-offer = Tienes un viaje guardado aquí
journey-offer-about = { $about }. Uno nuevo lo sustituye en cuanto el burro se mueve.
journey-begin-anew = Empezar otro
journey-on-old-map = El mapa ha cambiado o ya no está. Este viaje sigue con el mapa tal como era.
journey-map-changed = El mapa ha cambiado desde que se guardó este viaje. El viaje se conserva, y vuelve a abrirse si se restaura el mapa.
journey-gone = Ese viaje guardado no existe.
journey-in-use = Otra ventana está usando ese viaje.
journey-not-discarded = No se pudo descartar el viaje: { $reason }
export = Exportar
export-json = El informe en JSON
export-csv = El informe en CSV
export-png = El mapa como imagen
exported = Guardado { $file }
kept-minutes-ago = { $about } · hace { $count } min
kept-hours-ago = { $about } · hace { $count } horas
kept-days-ago = { $about } · hace { $count } días
kept-resume = Continuar
kept-discard = Descartar
kept-discard-really = ¿Descartarlo para siempre?
