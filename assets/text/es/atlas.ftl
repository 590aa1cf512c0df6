atlas = Atlas
atlas-inked = De la misión { $number }
atlas-assisted = Misión { $number }, con ayuda
atlas-blank = Pide oro en la misión { $number }
atlas-next = El dibujo siguiente
atlas-previous = El dibujo anterior
atlas-play = Volar esta misión
golds-and-assisted = { $golds }, y { $assisted } con ayuda

ending = Final
ending-title = Por fin en casa
ending-complete = Ha dibujado el cielo entero, paso a paso, y esta noche todos los dibujos salen a recibirlo. La zanahoria valió la pena. Gracias por volar con él.
ending-unfinished = Tomó el camino largo, y la zanahoria valió la pena. Gracias por volar con él. Sobre su establo quedan estrellas que aún son solo estrellas: el oro mostrará lo que son.
ending-atlas = Abrir el atlas

music = Música

export-gif = El viaje como GIF animado
gif-saving = Dibujando la animación…
gif-cancel = Cancelar
gif-totals = { $stars ->
        [one] 1 estrella
       *[other] { $stars } estrellas
    }, distancia { $distance }
