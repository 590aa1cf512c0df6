## What gear does, from its numbers

gear-both = { $first }, { $next }
gear-amount = { $amount }{ "\u00A0" }{ $stock }
gear-none = no cuesta { $stock }
gear-nothing = sin { $stock }
gear-exactly = { $amount } { $stock } en su lugar
gear-needed = { $what } como requisito
gear-of-traits = { $names }: { $what }
gear-of-donkey = Empieza cada cielo con { $what }
gear-of-meals = Comidas: { $what }
gear-of-research = Investigación: { $what }
gear-of-hazards = Peligros: { $what }
gear-stock-energy = energía
gear-stock-health = salud
gear-stock-grass = pasto
gear-stock-age = años
gear-stock-deathAge = años de vida
gear-stock-time = tiempo
gear-stock-energyPerTime = energía por tiempo
gear-meal-grass = { $what } de coste
gear-always-eats = Come aunque tenga buena salud
gear-never-eats = No come nunca
gear-eats-below = Come con menos de { $amount } de salud
gear-hops-cheaper = Los tramos cuestan un { $percent }% menos de energía
gear-hops-dearer = Los tramos cuestan un { $percent }% más de energía
gear-hops-hurt = Los tramos también cuestan salud: el { $percent }% de su energía habitual
gear-jump-energy = Saltos: { $amount } al multiplicador de energía
gear-jump-grass = Saltos: { $amount } al multiplicador de pasto
gear-rule = { $key }: { $amount }
gear-per = Todo ello { $each }, hasta { $most } veces
gear-per-coins = { $count ->
    [one] por cada moneda que lleve
   *[other] por cada { $count } monedas que lleve
}
gear-per-grass = { $count ->
    [one] por cada kg de pasto
   *[other] por cada { $count } kg de pasto
}
gear-per-skies = { $count ->
    [one] por cada cielo en que lo haya llevado
   *[other] por cada { $count } cielos en que lo haya llevado
}
gear-per-curses = { $count ->
    [one] por cada objeto maldito que lleve
   *[other] por cada { $count } objetos malditos que lleve
}
gear-per-empty-slots = { $count ->
    [one] por cada hueco libre
   *[other] por cada { $count } huecos libres
}

## Mistakes in a voyage's files

problem-no-such-place = El cielo real no tiene la constelación "{ $key }".
advice-no-such-place = { $count ->
    [0] Nombra una como lo hace "maps/real-sky.json".
   *[other] ¿Querías decir "{ $nearest }"?
}
