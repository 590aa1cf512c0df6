difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
