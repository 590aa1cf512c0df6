difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard

problem-bad-sky = No sky of this kind can be made: { $why }
advice-bad-sky = Its rules, its donkey and each "with" must be as a map has them, with a donkey who can finish.
problem-dull-sky = None of the skies of this kind that were tried has the decisions that its difficulty asks for.
advice-dull-sky = Give the donkey enough to see about two thirds of the stars, and put more choices on the way.
