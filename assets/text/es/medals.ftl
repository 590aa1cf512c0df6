medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro

unfinished-died = El burro no sobrevivió: { $cause }.
unfinished-not-at-destination = El viaje debe terminar en el destino.
