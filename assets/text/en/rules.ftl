cause-health = Health depleted
cause-energy = Energy depleted
cause-starvation = Starvation (no grass)
cause-old-age = Old age

health-excellent = Excellent
health-good = Good
health-bad = Bad
health-dying = Dying
health-dead = Dead

refusal-dead = The donkey is dead.
refusal-no-link = No link leads there.
refusal-blocked = That link is blocked.
refusal-action-closed = A star offers a meal, research and a jump once, in that order, on the first arrival. The start offers none.
refusal-too-healthy = The donkey is too healthy to eat.
refusal-not-hypergiant = Only a hypergiant offers a jump.
refusal-already-visited = The donkey has already been there.
refusal-out-of-jump-reach = This hypergiant's jump does not reach that star.
refusal-wrong-start = The plan does not begin where the donkey stands.
refusal-ends-with-jump = A plan cannot end with a jump.

obstacle-starts-dead = The donkey is dead before he sets out: { $cause }.
obstacle-margin = Longest's safety margin forbids every hop from here: energy, health and grass must each exceed it. Expedition plans with the real costs instead.
obstacle-unreachable = No open links lead to the destination through stars that he may enter.
obstacle-too-far = The donkey cannot reach the destination alive under this planner's rules.
obstacle-waypoints = The donkey cannot pass the waypoints in their order, alive and with no star entered twice. Remove one, or ask Shortest, which may enter a star again.
obstacle-needs-destination = This planner needs a destination.
obstacle-out-of-time = The search was stopped before it found a route.
