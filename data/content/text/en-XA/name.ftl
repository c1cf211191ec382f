# The game makes this language from English, a third longer and with accents, to try layouts with.

language-name = Stretched English
