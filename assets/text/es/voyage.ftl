## Setting out on a voyage

voyage = Viaje
title-voyage = Cruza ocho cielos
voyage-about = Cruza el cielo real hasta el Pesebre. Reúne polvo estelar, cumple cada cuota y compra equipo que tuerce las reglas.
voyage-begin = Partir
voyage-making = Trazando los cielos…
voyage-failed = No se pudo preparar el viaje: { $why }
voyage-abandons = Esto pone fin al viaje en curso.
voyage-seed = Semilla: cualquiera
voyage-tier-about = Cuotas de { $first } a { $last }, y { $lives ->
    [one] una vida
   *[other] { $lives } vidas
}. Al ganar se abre el nivel siguiente.
voyage-unlock-skies = Cumple { $count } cuotas en un viaje (llevas { $done })
voyage-unlock-perfect = Vuela { $count } cielos a la perfección (llevas { $done })
voyage-unlock-wins = { $count ->
    [one] Gana un viaje
   *[other] Gana { $count } viajes (llevas { $done })
}
voyage-record = Récord: { $stardust } de polvo · Victorias: { $wins }
voyage-ticket = { $tier } · semilla { $seed }

## Between skies

voyage-sky = Cielo { $sky } de { $skies }
voyage-lives = Vidas
voyage-coins = Monedas
voyage-grass = Pasto para el próximo cielo
voyage-next = A continuación · { $place }
voyage-quota = Cuota: { $quota } de polvo estelar
voyage-twist-here = ¡{ $name } en este cielo! { $what }
voyage-twist-ahead = En el cielo { $sky }: { $name }. { $what }
voyage-how = Cómo se juega
voyage-how-draw = En cada uno de los { $skies } cielos, traza una línea que reúna la cuota de polvo estelar y acabe en una salida, sin repetir estrella. Trazar es gratis. Volar es definitivo.
voyage-how-coins = El polvo que sobra se vuelve monedas. Gástalas entre cielos, en equipo que combine: las cuotas pronto superan a un burro sin nada.
voyage-how-lives = No llegar a la cuota cuesta una vida, y tienes { $lives }.
voyage-how-carry = Empieza cada cielo con las fuerzas repuestas y algo de pasto nuevo. El pasto, las monedas y el equipo se conservan.
voyage-how-proven = Este viaje se puede ganar: un piloto perfecto ya lo ha volado.
voyage-market = Mercado
voyage-cursed = Maldito
voyage-buy = Comprar { $coins }
voyage-swap = Cambiar { $coins }
voyage-too-dear = Cuesta { $coins }
voyage-sold = Comprado
voyage-worn = Ya lo lleva
voyage-sell = Vender
    { $coins }
voyage-restock = Otro género { $coins }
voyage-make-room = Vende uno para hacer sitio
voyage-next-has = Próximo cielo: { $things }
voyage-idle-next = No hace nada en el próximo cielo.
gear-now = { $per } (ahora ×{ $count })
voyage-doomed = Así no gana el próximo cielo: { $best } de { $quota } como mucho.
voyage-remedy = Con esto basta: { $best } de { $quota }
voyage-no-remedy = Aún no basta: { $best } de { $quota }
voyage-enter = Al cielo
voyage-resume = Volver al vuelo
voyage-new = Nuevo viaje
voyage-again = Los mismos cielos

## In a sky

voyage-exit = Salida a
voyage-home = Casa
voyage-kit = Este cielo y su equipo
voyage-back = Volver al mercado
voyage-aim = Traza una línea hasta una salida y reúne { $quota } de polvo estelar por el camino.
voyage-cut-off = Desde aquí no llega a ninguna salida. Retrocede.
voyage-doomed-here = Ninguna línea cumple esta cuota con lo que lleva. Prueba en el mercado, o vuela y pierde una vida.
voyage-not-out = Aún no está en una salida. Traza una línea hasta una.
voyage-no-exit = Esta línea no acaba en una salida, y eso cuesta una vida.
voyage-short = A esta línea le faltan { $count } para la cuota, y eso cuesta una vida.
voyage-last-life = Es su última vida: el viaje terminaría.
voyage-met = { $count ->
    [0] Cuota cumplida, sin que sobre nada.
    [one] Cuota cumplida, y sobra 1 moneda.
   *[other] Cuota cumplida, y sobran { $count } monedas.
} Vuela, o busca una línea mejor: la hay.
voyage-is-best = ¡Perfecto! Ninguna línea reúne más. ¡A volar!
voyage-met-last = Esta línea lo lleva a casa. ¡A volar!
voyage-perfect = ¡Un vuelo perfecto!
voyage-passed = Cuota cumplida
voyage-fell-short = Se quedó corto
voyage-stranded = No llegó a la salida
voyage-life-lost = Pierde una vida
voyage-pay-surplus = Sobre la cuota
voyage-pay-wage = Paga
voyage-pay-perfect = No había línea mejor
voyage-best = Lo mejor posible
voyage-see-best = Ver la mejor línea
voyage-best-was = La línea dorada habría reunido { $best }.
voyage-to-market = Al mercado
voyage-onward = Seguir

## The end

voyage-won = El Pesebre
voyage-won-story = En el corazón de Cáncer hay un pesebre de mil estrellas, y dos burros viejos que llevan a su lado desde antes de que nadie mirase al cielo. Le hacen sitio. { $name } viene de muy lejos, y hay de sobra para tres.
voyage-lost = Basta por hoy
voyage-lost-story = { $name } se sienta en { $place } y de ahí no se mueve. El Pesebre no se va a ir, y mañana los cielos serán otros.
voyage-tally = Polvo estelar: { $stardust } · Cuotas: { $skies } · Perfectos: { $perfect }
voyage-new-record = ¡Nuevo récord!
voyage-unlocked-donkey = Se une otro burro: { $name }
voyage-unlocked-tier = Un nivel más difícil: { $name }
