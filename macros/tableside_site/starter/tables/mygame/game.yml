title: My game
about: A small example. Change these files, or add your own beside them.
at_hand: [travel, storms]
