## What gear does, from its numbers

gear-both = { $first }, { $next }
gear-amount = { $amount }{ "\u00A0" }{ $stock }
gear-none = costs no { $stock }
gear-nothing = no { $stock }
gear-exactly = { $amount } { $stock } instead
gear-needed = { $what } needed
gear-of-traits = { $names }: { $what }
gear-of-donkey = Starts each sky with { $what }
gear-of-meals = Meals: { $what }
gear-of-research = Research: { $what }
gear-of-hazards = Hazards: { $what }
gear-stock-energy = energy
gear-stock-health = health
gear-stock-grass = grass
gear-stock-age = years
gear-stock-deathAge = years to live
gear-stock-time = time
gear-stock-energyPerTime = energy for its time
gear-meal-grass = { $what } to pay
gear-always-eats = Eats however healthy
gear-never-eats = Never eats
gear-eats-below = Eats when health is below { $amount }
gear-hops-cheaper = Hops cost { $percent }% less energy
gear-hops-dearer = Hops cost { $percent }% more energy
gear-hops-hurt = Hops also cost health: { $percent }% of their usual energy
gear-jump-energy = Jumps: { $amount } to the energy multiplier
gear-jump-grass = Jumps: { $amount } to the grass multiplier
gear-rule = { $key }: { $amount }
gear-per = All of that { $each }, up to { $most } times
gear-per-coins = { $count ->
    [one] for each coin held
   *[other] for every { $count } coins held
}
gear-per-grass = { $count ->
    [one] for each kg of grass
   *[other] for every { $count } kg of grass
}
gear-per-skies = { $count ->
    [one] for each sky that it has been worn in
   *[other] for every { $count } skies that it has been worn in
}
gear-per-curses = { $count ->
    [one] for each cursed item worn
   *[other] for every { $count } cursed items worn
}
gear-per-empty-slots = { $count ->
    [one] for each empty slot
   *[other] for every { $count } empty slots
}

## Mistakes in a voyage's files

problem-no-such-place = The real sky has no constellation "{ $key }".
advice-no-such-place = { $count ->
    [0] Name one as "maps/real-sky.json" does.
   *[other] Did you mean "{ $nearest }"?
}
