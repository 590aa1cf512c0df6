## Enlaces

link-unknown = Este enlace no nombra nada que el juego tenga.
link-damaged = Este enlace está dañado. Quizá llegó cortado: pídelo otra vez.
link-too-large = Este mapa es demasiado grande para un enlace. Envía su archivo.
link-early = El día de este cielo aún no ha llegado donde estás.
link-ghost = El fantasma de un amigo volará aquí cuando hayas hecho tu vuelo.
link-copied = El enlace está copiado.
link-copy-map = Copiar un enlace a este mapa
link-copy-voyage = Copiar un enlace a este viaje
voyage-parked = Tu viaje sin terminar te espera en «{ journeys }», en la pantalla de inicio.

## Todo el progreso en un archivo

progress = Tu progreso
progress-about = Un solo archivo lleva medallas, viajes y mods a otro dispositivo. Importar añade a lo que hay aquí.
progress-export = Exportar
progress-import = Importar
progress-exported = Tu progreso está en { $file }.
progress-imported = Ese progreso se ha añadido al tuyo.
progress-not-exported = Tu progreso no se exportó. { $why }
progress-not-imported = Ese archivo no se importó. { $why }
progress-foreign = No es un archivo de progreso de Starburro.
progress-fault = { $why }

## El navegador

storage-forbidden = Este navegador no deja que el juego guarde nada, así que el progreso dura solo hasta que salgas. Puedes exportarlo en Ajustes.
storage-failed = El navegador no guardó tu progreso ({ $why }). Puedes seguir jugando y exportarlo en Ajustes.
picked-too-large = { $why } pasa de 200 MB, lo máximo que el juego abre en un navegador.
picked-unreadable = No se puede leer ese archivo: { $why }
worker-failed = No se pudo hacer una búsqueda: { $why }
