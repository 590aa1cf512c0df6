tagline = ¿Hasta dónde llega un burro?
continue = Continuar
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
endless = Cielos sin fin
endless-about = Una misión nueva con cada semilla.
endless-stars = Estrellas
endless-seed = Semilla
endless-play = Crear este cielo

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
save-map-changed = El mapa ha cambiado desde que se guardó el viaje.
save-set-aside = { $why } El archivo se conserva como { $path }.
save-left-alone = { $why } El archivo queda como está y no se guardará nada encima.
export = Exportar
export-json = El informe en JSON
export-csv = El informe en CSV
export-png = El mapa como imagen
exported = Guardado { $file }
