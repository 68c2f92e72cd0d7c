name: Captain Waddle's Cabin
author: Quote Quest
blurb: A soggy captain, a backwards parrot and a door with no keyhole.
picture: cabin
codes:
  teddy:
    - { name: pickle, backwards: E-L-K-C-I-P }
    - { name: waffle, backwards: E-L-F-F-A-W }
    - { name: button, backwards: N-O-T-T-U-B }
    - { name: turnip, backwards: P-I-N-R-U-T }
    - { name: wobble, backwards: E-L-B-B-O-W }
    - { name: fluffy, backwards: Y-F-F-U-L-F }
    - { name: peanut, backwards: T-U-N-A-E-P }
    - { name: bubble, backwards: E-L-B-B-U-B }
    - { name: noodle, backwards: E-L-D-O-O-N }
    - { name: toffee, backwards: E-E-F-F-O-T }
description: >-
  The ship rocks. SLAM! You are shut in the cabin. You see a door, a chest, a
  hammock, a painting and a parrot. Captain Waddle is the bravest penguin on the
  seven seas. He says so himself. He wears his rubber ring indoors, in case of
  puddles.
things:
  chest: [sea chest, treasure chest, trunk, box]
  hammock: [bed, pillow]
  painting: [picture, portrait, whale]
  cracker: [biscuit]
  key: [gold key]
  keyhole: [key hole, hole, lock]
people:
  captain waddle: [captain, waddle, penguin, rubber ring]
  parrot: [bird, polly]
commands:
  talk to captain waddle: >-
    "Ahoy! Say my teddy's name, and the chest will open. Not that I HAVE a
    teddy! I shall never tell. Only the parrot knows, and she says everything
    backwards."
  examine captain waddle: >-
    His medal says "Nearly Went Paddling". His pyjamas are full of crumbs.
    Somebody has been snacking in the hammock.
  tickle captain waddle: >-
    "Stop! Hee hee! This is mutiny!" His rubber ring squeaks.
  examine door | open door | examine chain: >-
    It is locked, but there is nowhere to put anything in! A thin chain runs
    from the door, along the wall and behind the painting.
  examine chest | open chest:
    - needs: key
      say: The teddy is having his nap. You shut the lid softly.
    - say: >-
        It is shut tight. The lid says, "Say the name of the captain's teddy,
        and I will open."
  examine hammock | sleep in hammock | lie in hammock | take cracker:
    say: Crunch! Under the pillow is a cracker. You put it in your bag. "That's for emergencies!" cries the captain.
    gives: cracker
    again: There is nothing left but crumbs and a book called "How to Stay Dry".
    hint: The parrot looks hungry. Where might a captain hide his midnight snack?
  examine painting | move painting | look behind painting | follow chain:
    say: It shows the captain bravely running away from a whale. Wait! The whale's eye is really a keyhole! You could unlock the door from here.
    learns: where the keyhole is
    hint: Something on the wall is more than it seems. Look at the door, and see where the chain goes.
  examine parrot: She sits back to front on her perch. Her tummy rumbles. She would do anything for a snack.
  talk to parrot:
    - needs: the parrot's clue
      say: >-
        "Kwauqs! {teddy.backwards}!" That is the teddy's name, spelt backwards.
        Start at the last letter.
    - say: >-
        "Hungry am I!" she squawks. "Secret no, snack no!"
  examine cracker:
    - needs: the parrot's clue
      say: It is inside the parrot now. Best to leave it there.
    - needs: cracker
      say: It is as dry as sand and as hard as a plank. Only a beak could love it.
    - say: You have no cracker yet. Follow the crumbs!
  give cracker to parrot | feed parrot | use cracker on parrot:
    needs: cracker
    say: >-
      Crunch! "You thank!" says the parrot. Then she spells out the teddy's
      name. "{teddy.backwards}!" Hmm. She does say everything backwards.
    takes: cracker
    learns: the parrot's clue
    else: She peers at your empty hands. You have nothing to feed her, but you can still talk to her.
    hint: Somebody with a beak would swap a secret for your snack.
  tickle parrot: >-
    "Ah ah ah!" she giggles. Even her laugh is backwards.
  examine key:
    needs: key
    say: It is gold, and shaped like a fish. Its label says, "To unlock the door, find the whale."
    else: You have no key yet. Captains lock up their treasures.
  examine keyhole:
    needs: where the keyhole is
    say: It is right in the whale's eye. Tiny letters say, "Use key on keyhole. Do not poke the whale."
    else: You have not found one yet. Look around the walls.
secrets:
  say {teddy.name}:
    needs: the parrot's clue
    say: >-
      The chest creaks open. Inside is a teddy, hugging a gold key. You take the
      key. "Never seen him before," says the captain, and kisses him good night.
    gives: key
    else: The chest does not trust lucky guesses. Make friends with the parrot first.
    again: The teddy is asleep, and you already have his key.
    hint: Read the parrot's letters from the last to the first. Then say that name.
  eat cracker:
    needs: cracker
    say: You try, but the cracker wins. This is a job for a beak.
    else: You have no cracker to eat.
escape:
  use key on keyhole | unlock door | unlock painting | use key on painting | use key on door | put key in keyhole | turn key | use key | unlock keyhole | open door with key:
    needs: [key, where the keyhole is]
    say: >-
      Click! The whale winks, the chain rattles and the door swings open. "After
      you," says Captain Waddle. "It might be damp." "Hello!" calls the parrot.
      You have escaped!
    else: You need a key, and you need to find where it goes. Keep looking!
    hint: You have a key, and you have seen where it fits. What do you want to unlock? Type it.
