name: The Topsy-Turvy Bakery
author: Quote Quest
blurb: The door wants a password, but somebody has eaten it.
picture: bakery
codes:
  word: [jelly, mango, lemon, apple, banana, cherry, muffin, butter, honey, pancake, melon, carrot]
description: >-
  Click! The bakery has locked itself, with you inside. At least it smells
  lovely. You see a gingerbread door, a huge cake, an oven and a shelf.
  Baker Bao is looking for his hat. It is on his head.
things:
  door: [gingerbread door, gingerbread]
  cake: [huge cake, icing]
  oven: [stove, cooker]
  shelf: [shelves, jars, jam]
  teapot: [pot, tea pot]
  paw prints: [prints, pawprints, footprints]
people:
  baker bao: [baker, bao, panda]
  pip: [mouse]
commands:
  talk to baker bao: >-
    "The door opens if you say the password. I forget things, so I wrote it on
    the cake. Nothing ever happens to cake! Now, where IS my hat?"
  examine baker bao | examine hat: He is a panda in a tall hat. The white parts may be flour. Nobody knows.
  ask baker bao about hat | take hat | point at hat: >-
    You point. "On my HEAD? What a silly place to leave it!" He pats it
    happily. Then he starts looking for his apron.
  examine door: >-
    It has no handle, just two sugar ears. "Say the password," it mumbles.
    "And no nibbling."
  examine cake | read cake: Oh no! Somebody has licked the password off! Tiny paw prints lead away through the icing.
  eat cake | lick cake | taste cake: You try one crumb. Then you try nine more, just to be sure. Yes, it is cake.
  examine oven | open oven: Baker Bao is baking his socks. The buns must be in the washing machine again.
  examine shelf: The jars say JAM, MORE JAM and EMERGENCY JAM. Next to them, the teapot has hiccups.
  examine paw prints | follow paw prints: They go down the cake, up the wall and into the teapot. The teapot says, "Hic!"
  examine teapot | open teapot | lift lid: You lift the lid. Inside sits Pip, a very round mouse. She looks as if she wants to talk.
  examine pip: She has icing on her nose, her ears and her tail. She is trying to look like a tea bag.
  talk to pip: >-
    "I never touched that cake! Hic! And it did NOT have the word {word} on it.
    And it was NOT yummy. So don't say {word} to the door. Hic!"
  eat door | nibble door | bite door | lick door: >-
    "Ow!" says the door. "Do I nibble YOU?"
  open door | talk to door | knock on door: >-
    "Password first," says the door. "I am one tough cookie."
escape:
  say {word}: >-
    "That's the one!" The door swings open, and you skip out into the sun.
    Baker Bao gives you a bag of warm socks for the way home. You have escaped!
