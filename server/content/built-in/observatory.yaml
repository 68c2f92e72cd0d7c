name: The Midnight Observatory
author: Quote Quest
blurb: Wake the robot, search the stars and name the lost comet.
picture: observatory
codes:
  paint:
    - { first: red, second: yellow, mix: orange }
    - { first: yellow, second: blue, mix: green }
    - { first: blue, second: red, mix: purple }
    - { first: white, second: red, mix: pink }
  animal:
    - { name: rabbit, clue: "long ears, a fluffy tail and a carrot" }
    - { name: elephant, clue: "big flappy ears, two tusks and a trunk" }
    - { name: snail, clue: "a shell on its back and a slow, slimy trail" }
    - { name: spider, clue: eight legs and a web }
    - { name: pig, clue: "a snout, a curly tail and a love of mud" }
    - { name: lion, clue: four paws and a big shaggy mane }
    - { name: zebra, clue: four hooves and stripes all over }
    - { name: camel, clue: four long legs and two humps }
description: >-
  Midnight strikes, and the observatory locks itself. You see a door, a
  telescope, a desk and a grate in the floor. A robot stands very still.
  Professor Hoot is knitting. She knows the names of nine thousand stars, but
  not the one name that would let you out.
things:
  telescope: [comet, sky, stars]
  desk: [table, drawer]
  grate: [drain, grating, bars, floor]
  wool: [string, yarn, thread]
  fishing line: [line, rod, fishing rod]
people:
  professor hoot: [professor, hoot, prof, owl]
  robot: [bleep]
commands:
  talk to professor hoot:
    say: >-
      "The password is my comet's name. It is a colour, then an animal. But
      whooo knows which? My robot helped me paint it. Here, have some wool. It
      helps me think."
    gives: wool
    again: >-
      "I mixed two paints to get the colour. I sat in one, and the robot had the
      other. For the animal, try the telescope. Say the colour first!"
    hint: Somebody here has more knitting than she needs. Have a chat.
  examine professor hoot:
    say: >-
      Her scarf is nine metres long, and she looks ticklish. She turns
      round. There is {paint.first} paint all over her tail! "That's one of my
      two comet paints," she says.
    learns: the first paint
    hint: The professor is a messy painter. Take a good look at her.
  examine door | open door | mix paints: >-
    Its screen says, "Say the comet's name. Word one is the colour that two
    paints make. Word two is the animal in the sky."
  examine telescope | look through telescope | use telescope:
    needs: the roof open
    say: >-
      There is the comet! It is shaped like an animal with {animal.clue}. What
      could it be?
    learns: the animal
    else: You get a wonderful view of the ceiling. The roof is shut, and only the robot can open it.
    hint: The roof is open now. What would help you see far into the sky?
  examine desk | open desk:
    say: Under six cups of cocoa that nobody remembered to drink, you find a magnet. You shake off the teaspoons and put it in your bag.
    gives: magnet
    again: Only cocoa is left. One cup is so old that it has its own moon.
    hint: Professors leave useful things where they work.
  examine grate | open grate:
    - needs: the battery found
      say: There is nothing down there now but fluff.
    - say: >-
        A metal battery glints far below. The bars will not budge, and your arm
        is too short. Could you fish it out?
      learns: where the battery is
      hint: The robot has lost something. Dropped things often roll under the floor.
  examine wool:
    - needs: wool
      say: It is long and strong. You could tie something to the end.
    - needs: the line made
      say: It is part of your fishing line now.
    - say: You have no wool. Who is knitting?
  examine magnet:
    - needs: magnet
      say: It grabs anything metal. If only it could reach further!
    - needs: the line made
      say: It is part of your fishing line now.
    - say: You have no magnet. Try looking where the professor works.
  combine magnet with wool | tie magnet to wool | tie wool to magnet | use wool on magnet | use magnet on wool | combine wool with magnet:
    needs: [magnet, wool]
    say: You tie the magnet to the wool. Now you have a fishing line! "There are no fish in space," says the professor. "I checked."
    takes: [magnet, wool]
    gives: fishing line
    learns: the line made
    else: You need both things in your bag first.
    again: They are already tied together, with your very best knot.
    hint: One thing in your bag is long, and one grabs metal. They would make a good team.
  examine fishing line:
    needs: fishing line
    say: It is useless for fish, but perfect for metal things in deep places.
    else: You have not made one yet.
  use fishing line on grate | use fishing line on battery | fish in grate | get battery | fish out battery:
    needs: [fishing line, where the battery is]
    say: Down, down, down it goes. Clink! You pull up the battery. What a catch!
    gives: battery
    learns: the battery found
    else: First look down the grate. Then you will need something long that grabs metal.
    again: This time you catch nothing but fluff.
    hint: Time to go fishing! Where did you see something glint?
  examine battery:
    - needs: battery
      say: >-
        The label says, "Robot food. Lightning flavour."
    - needs: the robot awake
      say: It is humming away inside the robot.
    - say: You cannot reach it yet. It is somewhere under the floor.
  examine robot:
    - needs: the robot awake
      say: He is wide awake, and dusting his own elbows. He looks ready for a polite talk.
    - say: He stopped at the start of a bow. There is an empty slot in his tummy, where his battery should be.
  give battery to robot | use battery on robot | put battery in robot | fix robot:
    needs: battery
    say: >-
      Bzzzt! The robot wakes up. "Beep! I open the roof, but only for polite
      people. Say the magic word. And do talk to me. I have been bowing since March."
    takes: battery
    learns: the robot awake
    else: You have no battery in your bag.
    hint: Somebody has an empty tummy, and you have just the snack.
  talk to robot:
    needs: the robot awake
    say: >-
      "Beep! My comet paint was {paint.second}. Mix it with the paint that the
      professor sat in. And for roof opening, say the polite word that goes
      with thank you."
    learns: the second paint
    else: He says nothing at all. He has no power.
    hint: The robot helped with the painting. He may remember his colour.
secrets:
  say please | please open roof | open roof please:
    - needs: the roof open
      say: >-
        "Beep! The roof is already open. But what lovely manners."
    - needs: the robot awake
      say: >-
        "Beep! Manners at last!" The robot twirls, and the roof rumbles open. Stars
        shine down on the telescope.
      learns: the roof open
      hint: What do polite people say when they ask for something? Type it.
    - say: That is very polite, but the robot is not awake to hear it.
  open roof | examine roof | ask robot about roof:
    - needs: the roof open
      say: The roof is wide open, and the sky is full of stars.
    - say: The roof is shut. Only the robot can open it, and he likes good manners.
  use magnet on grate | use wool on grate | use magnet on battery: That will not work by itself. You need something long AND something that grabs metal, tied together.
  drink cocoa: You tip up a cup and wait. The cocoa stays where it is. It has lived there for years.
  tickle professor hoot: >-
    "Hoo hoo hoo!" She drops eleven stitches and discovers a new planet.
escape:
  say {paint.mix} {animal.name}:
    needs: [the first paint, the second paint, the animal]
    say: >-
      The door glides open, and the comet loops the loop. "Of course!" cries
      Professor Hoot. "I shall never forget it again. Forget what?" You step out
      under the stars. You have escaped!
    else: >-
      "A good scientist checks," says the door. Find both paints, and look
      through the telescope. Then tell it again.
    hint: Mix the two paints in your head. Say the colour that they make, then the animal that you saw.
