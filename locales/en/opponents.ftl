### The ladder of the computer's ten opponents. Their names are in levels.ftl.

# Spoken: the name of the list.
opponents-ladder = The ladder
opponents-level = Level { $number }
# These three are short marks beside a level's name, and must suit all ten.
opponents-beaten = Beaten
opponents-beaten-with-help = Beaten with help
# The one to play next.
opponents-next = Next
