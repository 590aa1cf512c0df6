## The pencil

hungry = hungry
pencil-no-way = No open way leads there from the end of the line.
pencil-how-to-jump = To jump, draw from the hypergiant to a star with a violet ring.
pencil-dead-by-then = The donkey does not live to get there.
pencil-cut = A link is blocked, so the line ends before it.
drawn-by-hand = Drawn by hand
no-line = No route yet
skip = Skip
skip-about = Click the sky to skip to the end.
thinking-about = Thinking… Go flies the best so far, and { -key-Cancel } stops the search.
more = More
planner = Planner
planners = Planners ({ -key-Planners })
solve = Let the planner draw it

## The first missions

lesson-draw = { $goal } Drag from his star to a ringed one, or just click it.
lesson-onward = Keep drawing. No star may be entered twice, and a dim one is out of reach.
lesson-back = There is a better line. Click an earlier stop, or drag back, and try another way.
lesson-gold = This line earns gold. Send him off!
lesson-costs = { $goal } Each ringed star shows what he would have left there. He eats only below { $health } health.
lesson-hunger = Each stop shows what he has left. Below { $health } health he gets hungry, and will eat at a star with a meal.
lesson-meal = His health is below { $health } here, so he eats: the lit chip turns grass into energy. Now on to the flag.
lesson-skull = He would die at the skull. Click an earlier stop, and find a way that he can afford.
lesson-chips = { $goal } A flask's chip shows its hours and their cost. The longer its bar, the better the bargain.
lesson-research = A lit chip is taken. Click it to skip it, and save the energy for a better one.
lesson-skip = He can go no farther. Click a dear chip to skip it, or an earlier stop to try another way.
