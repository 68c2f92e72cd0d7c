name: The Tick-Tock Workshop
author: Quote Quest
blurb: Two clocks, two numbers and one very late clockmaker.
picture: workshop
codes:
  left: 21-49
  right: 13-19
  total: left + right
description: >-
  Tick, tock, CLUNK! The clockmaker's door has shut behind you. You see a
  keypad, a grandfather clock, a cuckoo clock and a toolbox. Madam Tock is
  eating breakfast. She makes the best clocks in town, and she is always late.
  This is last Tuesday's breakfast.
things:
  keypad: [pad, buttons, door, lock]
  grandfather clock: [grandfather, grandpa clock, big clock, tall clock, pendulum]
  cuckoo clock: [cuckoo, bird, small clock, little clock, hatch]
  toolbox: [tool box, box, tools]
  oil: [oil can]
  breakfast: [toast]
people:
  madam tock: [madam, tock, clockmaker, koala, mrs tock]
commands:
  talk to madam tock: >-
    "You're early! Or is it Friday? The door code is a sum, dear. My grandfather
    clock keeps one number, and my cuckoo clock keeps the other. Add them up!"
  examine madam tock: She is a koala with three watches. They say Late, Very Late and Oh Dear.
  examine keypad | use keypad | open door: >-
    It opens the door. A label says, "Find two numbers. Add them up. Enter the
    answer. No jam on the buttons, please."
  examine grandfather clock:
    say: >-
      He is fast asleep in his slippers. Tick, snore. Tock, snore. You peep
      behind his beard and find the number {left}.
    learns: the grandfather's number
    hint: The oldest clock is hiding something. Take a closer look at him.
  wake grandfather clock | talk to grandfather clock | tickle grandfather clock: >-
    "BONG! In my day, we had longer minutes," he grumbles. Then he nods off
    again.
  examine cuckoo clock | open cuckoo clock | talk to cuckoo clock:
    - needs: the cuckoo's number
      say: >-
        The cuckoo is having a lie-down. "I said {right}," she croaks. "Don't
        make me do it again."
    - say: >-
        The little hatch has rusted shut. "Let me out!" squeaks the cuckoo.
        "I know a number! This hatch just needs a drop of something slippery."
  examine toolbox | open toolbox | take oil:
    say: You dig past bent springs and rubber hammers. At the bottom is some oil. You put it in your bag.
    gives: oil
    again: Only springs and hammers are left. Boing!
    hint: One clock is stuck. Where does a clockmaker keep things for mending?
  examine oil:
    needs: oil
    say: >-
      The can says, "For rusty hinges. NOT for toast."
    else: You have no oil yet. It may be with the tools.
  use oil on cuckoo clock | oil cuckoo clock | fix cuckoo clock | use oil:
    - needs: the cuckoo's number
      say: >-
        "No more, I'm sliding off my perch!" says the cuckoo. "My number is
        still {right}."
    - needs: oil
      say: >-
        Drip, drip, POP! Out shoots the cuckoo. She has been saving up all week.
        She shouts "Cuckoo!" {right} times. "That's my number," she pants. "{right}!"
      learns: the cuckoo's number
      hint: Something in your bag is good for rust. Who is stuck?
    - say: You need something slippery first. Try looking among the tools.
  use oil on grandfather clock | oil grandfather clock:
    needs: oil
    say: >-
      "Ooh, that's better," he sighs. "Now do my other knee."
    else: You have nothing to oil him with.
  examine breakfast: It is toast. It is so old that it has started to tick.
  eat breakfast: Clang! You cannot even dent it. Madam Tock sometimes uses it as a hammer.
escape:
  enter {total} in keypad:
    needs: [the grandfather's number, the cuckoo's number]
    say: >-
      Beep! Every clock chimes, and the door flies open. "Happy New Year!" calls
      Madam Tock. It is June. You have escaped, right on time!
    else: The keypad blinks. It does not count lucky guesses! Get a number from each clock first.
    hint: Each clock gave you a number. What do they make together? Type the answer.
