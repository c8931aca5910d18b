### The computer's ten levels, from the weakest to the strongest.
### A name is one short word, different from the other nine. It also stands for the opponent in the
### coach's sentences, as a person's name would and with no article: "Casual took two pieces".
### A description is one line on how that level plays.

levels-name-1 = Beginner
levels-description-1 = Often leaves a piece for you to take.

levels-name-2 = Learner
levels-description-2 = Now and then overlooks a capture.

levels-name-3 = Casual
levels-description-3 = Gives nothing away, but walks into simple traps.

levels-name-4 = Steady
levels-description-4 = Sees a simple shot coming, but has no plan.

levels-name-5 = Keen
levels-description-5 = Misses longer shots, but finishes a won ending.

levels-name-6 = Club
levels-description-6 = Finds forks and traps, but misjudges quiet positions.

levels-name-7 = Strong
levels-description-7 = Sees most shots coming, and can still be outplanned.

levels-name-8 = Expert
levels-description-8 = Judges positions well, but misses deep combinations.

levels-name-9 = Master
levels-description-9 = Looks far ahead. A draw is a fine result.

levels-name-10 = Champion
levels-description-10 = Full strength, with nothing held back.
