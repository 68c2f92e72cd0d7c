name: Hiccup Castle
author: Quote Quest
blurb: Eleven rooms, one lost saying, and someone with enormous hiccups.
picture: cellar
description: >-
  HIC! The whole castle jumps. The front door slams shut, and words tumble off it.
  HIC! The floor tips up, and down you go. Bump!
  Who has such enormous hiccups? And how will you get out in time for tea?

codes:
  riddle:
    - answer: clock
      clue: I wave my hands all day, but I never say hello. I have a face, but I never wash it.
    - answer: comb
      clue: I have lots of teeth, but I never eat. I go for a walk on your head each morning.
    - answer: teapot
      clue: I have a lid for a hat and a long, long nose. When I bow, my nose runs.
    - answer: sponge
      clue: I am full of holes, but I can hold a drink. Give me a hug and I cry.
    - answer: boot
      clue: I have a tongue, but I never talk. I go everywhere on foot, next to my twin.
  password:
    - { word: mango, backwards: OGNAM }
    - { word: lemon, backwards: NOMEL }
    - { word: robot, backwards: TOBOR }
    - { word: rocket, backwards: TEKCOR }
    - { word: planet, backwards: TENALP }
    - { word: magic, backwards: CIGAM }
  gold: 11-25
  silver: 10-20
  spare: 2-5
  total: gold + silver + spare
  saying:
    - whole: Slow and steady wins the race.
      author: Aesop
      gap: Slow and steady ____ ____ ____.
      missing: wins the race
    - whole: If you are too shy to ask, you will lose your way.
      author: Malay proverb
      gap: If you are ____ ____ to ask, you will lose your way.
      missing: too shy
    - whole: The only way to have a friend is to be one.
      author: Ralph Waldo Emerson
      gap: The ____ ____ to have a friend is to be one.
      missing: only way
    - whole: Fear makes the wolf bigger than he is.
      author: German proverb
      gap: Fear makes the ____ ____ than he is.
      missing: wolf bigger
    - whole: Let your best be for your friend.
      author: Kahlil Gibran
      gap: Let ____ ____ be for your friend.
      missing: your best
    - whole: Knowledge is love and light and vision.
      author: Helen Keller
      gap: Knowledge is ____ ____ ____ and vision.
      missing: love and light

rooms:
  - name: The Cellar
    picture: cellar
    description: >-
      It smells of pickles down here. You see a barrel, some cheese and a low tunnel.
      Major Mouse marches up and down. He is the whole castle army.
    things:
      barrel: [pickles, keg]
      tunnel: [hole]
    people:
      major mouse: [major, mouse, soldier]
    commands:
      talk to major mouse: >-
        "Halt! I mean, hello! I am far too brave to go in that tunnel. You go.
        Hands and knees, soldier, like a baby! That is an order. Please."
      examine major mouse: He has six badges. He gave them all to himself.
      examine tunnel: It is too low to walk through. You would have to crawl.
      examine barrel: HIC! All the pickles hop up, look around and plop back in.
      examine cheese | eat cheese: It is full of tiny bites. "The enemy did that," says Major Mouse, with his mouth full.
      ask major mouse about hiccups: >-
        "They come from deep in the castle. Find out who it is! I shall stay here and guard the cheese."
    onward:
      crawl:
        say: You crawl into the tunnel. "Left knee, right knee!" shouts Major Mouse. Soon you hear a drip, drip, drip.
        hint: The tunnel is very low. How does a baby get about?

  - name: The Wishing Well
    picture: well
    description: >-
      You pop out at the bottom of the well. A rope hangs down from high above.
      Some coins shine in the water. Lady Plop, the wishing frog, sits in a bucket.
    things:
      rope: [knots]
      coins: [money, water]
      bucket: [pail]
    people:
      lady plop: [lady, plop, frog]
    commands:
      talk to lady plop: >-
        "You wish to go up, darling? Ta-da! I grant you one rope. Yes, it was there before.
        Now go up it like a monkey."
      examine lady plop: She has a crown and a wand. The wand is a wet twig.
      examine rope: It has big knots for your hands and feet. It looks easy to climb.
      examine bucket: It leaks. "It is not a bucket," sniffs Lady Plop. "It is a throne with a fountain."
      examine coins: Each coin has a wish on it. One says, "I wish I had a friend. HIC." It is still warm.
      make wish | wish: You wish for a pony. Lady Plop waves her wand. "There! A very small pony, with a shell." It is a snail.
    onward:
      climb:
        say: Up you climb, knot by knot. "Another wish come true!" calls Lady Plop. At the top, you smell baking.
        hint: That rope goes all the way up. What would a monkey do?

  - name: The Kitchen
    picture: kitchen
    description: >-
      What a mess! Chef Truffle is stirring a pot with his elbow. White dust puffs out of a sack.
      Some buns cool on the table. The only way on is a shiny chute, and its lid is shut.
    things:
      sack: [flour, dust]
      pot: [soup, pan]
      chute: [lid, hatch]
      spoon: [ladle]
    people:
      chef truffle: [chef, truffle, pig, cook]
    commands:
      talk to chef truffle:
        - needs: bun
          say: >-
            "The chute is open! Sit down and go WHEE, like at the playground. And save that bun for someone sad."
        - say: >-
            "Disaster! One big HIC, and my spoon flew away. It landed with a puff.
            Bring it back, and I will swap you a bun and open the chute."
      examine chef truffle: He has soup on his elbow, soup on his hat and a pea in one ear.
      examine pot: It is pea soup, with a hint of elbow.
      examine buns | take bun | eat bun:
        - needs: bun
          say: Your bun is big enough for two. You keep it safe for later.
        - say: Big, sticky honey buns. "Not free!" cries Chef Truffle. "But I do like a swap."
      examine chute: It is smooth and steep, and perfect to slide down. Only the chef can open the lid.
      examine sack | search sack:
        say: You dig in the flour. ACHOO! You pull out a wooden spoon.
        gives: spoon
        again: Just flour. You already look like a snowman.
        hint: The chef has lost something. Where is that white dust coming from?
      give spoon to chef truffle | swap spoon for bun | trade spoon with chef truffle:
        needs: spoon
        say: >-
          "Spoony! My baby!" He kisses it, hands you a bun and opens the chute.
          "Save that bun for someone sad. Now sit down and go WHEE!"
        takes: spoon
        gives: bun
        else: You have no spoon yet. Something went puff in that sack.
        again: He has his spoon. He is singing to it.
        hint: Who would be very happy to see that spoon?
    onward:
      slide:
        needs: bun
        say: WHEEEE! You slide round and round, and land on a heap of cushions. "Shh!" says someone.
        else: The lid is shut. Help Chef Truffle, and he will open it.
        hint: The chute is open. What do you do on one at the playground?

  - name: The Riddle Room
    picture: riddle
    description: >-
      Professor Hoot blocks the way. She loves to say "Shh!" very loudly. A big book lies open beside her.
      Along the wall you see a clock, a comb, a teapot, a sponge and a boot.
    things:
      book: [riddle, page]
      boot: [shoe]
      teapot: [pot, kettle]
    people:
      professor hoot: [professor, hoot, owl]
    commands:
      talk to professor hoot | ask professor hoot about riddle:
        say: >-
          "SHH! Say the answer, and you may pass. It is in this room. {riddle.clue} What am I?"
        learns: riddle heard
        hint: You need the riddle first. Who might know it?
      examine book:
        say: >-
          The riddle of the day! "{riddle.clue} What am I?" Look around the room, then say the answer.
        learns: riddle heard
        hint: You need the riddle first. Where might it be written down?
      examine professor hoot: She has read every book in the castle. She has also sat on most of them.
      examine clock: Two hands go round its dusty face. It goes tick, tock, HIC.
      examine comb: It has a long row of teeth. There is a feather stuck in them.
      examine teapot: It has a little lid and a long spout. Tip it, and tea runs out.
      examine sponge: It is full of holes. You squeeze it, and it drips on your toes.
      examine boot: Its tongue flops out under the laces. The other one has gone for a walk.
    escape:
      say {riddle.answer}:
        needs: riddle heard
        say: >-
          "CORRECT! Shh! Your prize is the wise saying from our front door. You will need it."
          She reads it out. "{saying.whole}" ({saying.author})
        else: >-
          "SHH! You have not heard the riddle yet. Do look in my book, dear."
        hint: The answer is one of the five things along the wall. Examine them, then say the one that fits.

  - name: The Music Room
    picture: music
    description: >-
      Maestro Bamboo waves his arms at nobody. His band has run away from the hiccups.
      They left a harp, a bell, a drum and a song. A red curtain hides the way on.
    things:
      song: [music, sheet, tune]
      curtain: [drapes]
    people:
      maestro bamboo: [maestro, bamboo, panda, conductor]
    commands:
      talk to maestro bamboo:
        - needs: song played
          say: >-
            "Bravo! But nobody WALKS out of my room. Wiggle! Twirl! Move your feet to the music!"
        - say: >-
            "At last, a band! Rather a small one. Read my song, then play its three sounds in order.
            The curtain only opens for good music."
      examine maestro bamboo: He is beating time with a stick of bamboo. It gets shorter whenever he is hungry.
      examine song | read song:
        say: >-
          "First the thunder, boom, boom, boom. Next the rain on silver strings.
          Last the sun lights up the room. Ding-a-ling, the morning rings!"
        learns: song read
        hint: A good band reads the music first.
      examine curtain:
        - needs: song played
          say: It is wide open. A notice says, "No walking. Please dance."
        - say: It will not budge. A notice says, "Play the song, then dance through."
      play harp | pluck harp | strum harp | use harp:
        - needs: song played
          say: Plink! The song is done, and your feet want to move.
        - needs: thunder played
          say: Plink, plink, plink go the strings, like rain. "Yes, YES!" cries the Maestro. "One more!"
          takes: thunder played
          learns: rain played
          hint: The thunder is done. What has strings?
        - say: Plink! "No, no, my poor ears! It is not time for rain. Start the song again!"
          takes: rain played
      ring bell | play bell | use bell:
        - needs: song played
          say: Ding! The song is done, and your feet want to move.
        - needs: rain played
          say: Ding-a-ling! The curtain swishes open. The Maestro sobs with joy. "Now go! But no walking. Wiggle! Twirl!"
          takes: rain played
          learns: song played
          hint: The song ends with a ding-a-ling.
        - say: Ding! "No, no, too soon! That comes last. Start the song again!"
          takes: thunder played
      bang drum | play drum | hit drum | beat drum | use drum:
        - needs: song played
          say: Boom! The song is done, and your feet want to move.
        - needs: song read
          say: BOOM, BOOM, BOOM! "Such thunder! That is how the song starts. What comes second?"
          takes: rain played
          learns: thunder played
          hint: The song starts with thunder. What goes boom?
        - say: Bonk. "Stop, stop! You have not even looked at my song!"
      examine harp: Its silver strings sound like falling rain.
      examine bell: It is as round and gold as the sun.
      examine drum: It rumbles like thunder, or like the Maestro before lunch.
    onward:
      dance:
        needs: song played
        say: You dance past the curtain and down the steps. Cha, cha, cha! HIC! All the lamps blow out.
        else: Lovely moves! But the curtain stays shut until you play the song.
        hint: What do your feet do at a party?

  - name: The Glow Cave
    picture: cave
    description: >-
      Boris Bat hangs here, the only bat who does not like the dark. Some baby bats snore above a narrow path.
      Some moss glows on the rocks. An empty jar sits nearby.
    things:
      baby bats: [babies]
      jar: [pot, bottle]
      lantern: [lamp, light]
    people:
      boris bat: [boris]
    commands:
      talk to boris bat:
        - needs: lantern
          say: >-
            "Ooh, I can see my feet! Now go softly, on the very tips of your toes. The babies are asleep."
        - say: >-
            "I am not scared. I just like to see what I am bumping into.
            Could you put something that glows in something made of glass?"
      examine boris bat: He is upside down. From where he hangs, so are you.
      examine baby bats: Three tiny snores. It took Boris nine stories to get them to sleep. You had better tiptoe.
      examine path:
        - needs: lantern
          say: Your lantern shows the way. It goes right under the baby bats, so tiptoe.
        - say: It is too dark to see where it goes. You need a light.
      examine moss | take moss:
        say: It is soft and green, and it glows a little. You take some moss. Glass would make it shine brighter.
        gives: moss
        again: You leave the rest to grow.
        hint: Something in this cave is glowing.
      examine jar | take jar:
        say: It is clear glass, with a handle. It once held moth jam. You take the jar.
        gives: jar
        again: There was only one jar, and you took it.
        hint: You need something to carry a glow in.
      use moss on jar | put moss in jar | combine moss with jar | fill jar with moss | make lantern:
        needs: [moss, jar]
        say: The jar shines bright green. You have made a lantern! "Lovely," whispers Boris. "Now go softly, on the tips of your toes."
        takes: [moss, jar]
        gives: lantern
        else: Good idea! Pick up the moss and the jar first.
        again: Your lantern is already shining.
        hint: You have two things. Could one go inside the other?
      examine lantern:
        needs: lantern
        say: It glows like a happy pea.
        else: You have not made one yet.
    onward:
      tiptoe:
        needs: lantern
        say: You hold up the lantern and tiptoe along the path. Not one baby wakes. Ahead, you hear water.
        else: Bump! It is too dark. You need to make a light.
        hint: Do not wake the babies! How do you walk very quietly?

  - name: The Wobbly Lake
    picture: lake
    description: >-
      Every HIC makes the lake wobble. Captain Waddle stands by a sign, well away from the wet.
      A boat bobs beside some reeds. So does a bathtub, with an arrow on it pointing BACK the way you came.
    things:
      boat: [ship]
      bathtub: [bath, tub, arrow]
      reeds: [grass, plants]
      sign: [notice]
      oars: [paddles]
    people:
      captain waddle: [captain, waddle, penguin]
    commands:
      talk to captain waddle: >-
        "Ahoy! Forty years a captain, and never once wet! Take my boat. The oars fell in the reeds.
        Do not ride the bathtub. It only goes backwards."
      examine captain waddle: He is a penguin in a rubber ring. Just in case.
      examine sign: >-
        "Boat: row across the lake. Bathtub: floats BACK to the cave. Captain: keep dry."
      examine boat | get in boat:
        - needs: oars
          say: It is a fine little boat, and you have the oars. Time to row!
        - say: It has no sail and no engine. You could row it, if you had oars.
      examine bathtub: It is full of bubbles and looks great fun. But it will float you back to the cave.
      examine reeds | search reeds | take oars:
        say: You find two oars in the reeds. Captain Waddle hums a song about going gently down the stream.
        gives: oars
        again: Only a duck is left. It wants to be alone.
        hint: The boat is missing something. What could be hiding in those tall plants?
      ride bathtub | get in bathtub | use bathtub:
        say: Glug, glug, WHOOSH! The bathtub floats you all the way back to the cave. You still have your things, and you are very clean.
        back: The Glow Cave
    onward:
      row:
        needs: oars
        say: You row across. "Mind the wet bits!" calls the Captain. You leave the oars and lantern in the boat. The hiccups are louder here.
        takes: [oars, lantern]
        else: The boat just spins. You need oars. Have you looked in the reeds?
        hint: You have a boat and two oars. What do you do with them?

  - name: The Mirror Hall
    picture: mirrors
    description: >-
      Sir Dandy is smiling at himself. He has been busy with this since Monday.
      Beside him, a tall mirror is all steamed up. You see a cloth, a list and a locked gate.
    things:
      mirror: [glass, steam]
      cloth: [rag, duster, towel]
      list: [paper, note]
      gate: [door, lock]
    people:
      sir dandy: [sir, dandy, tiger]
    commands:
      talk to sir dandy: >-
        "Yes, I AM handsome. Oh, the password? It is on the tall mirror. But that last hiccup turned it back to front.
        Luckily, I look good both ways."
      examine sir dandy: He has combed every stripe. Twice.
      examine gate: It opens when you say the password. Warm steam puffs through it. HIC!
      examine list: >-
        "Passwords I like: melon, lemon, mango, magic, robot, rabbit, rocket, pocket, planet, ME."
        One of these must be right.
      examine cloth | take cloth:
        say: You take the cloth. "That is my best nose polisher," says Sir Dandy. "Do bring it back."
        gives: cloth
        again: It is soft, and just right for mirrors and noses.
        hint: You need something soft to clear that steam.
      examine mirror | read mirror:
        - needs: mirror wiped
          say: It says {password.backwards}. Read it from the last letter to the first, then say the word.
        - say: There are letters under the steam. You need to wipe it with something.
      wipe mirror with cloth | use cloth on mirror | wipe mirror | clean mirror | rub mirror:
        - needs: mirror wiped
          say: It is already shining. It says {password.backwards}, which is back to front.
        - needs: cloth
          say: Squeak, squeak! The mirror says {password.backwards}. It is back to front! Turn it round and say it. Sir Dandy grabs his cloth back.
          takes: cloth
          learns: mirror wiped
          hint: What could that cloth make clean?
        - say: >-
            "Not with your sleeve!" gasps Sir Dandy. "Take the cloth."
    escape:
      say {password.word}:
        needs: mirror wiped
        say: The gate swings open. "Do say if you meet anyone as lovely as me," calls Sir Dandy. You follow the steam. HIC! It is very close now.
        else: >-
          "No guessing!" says Sir Dandy. "Wipe the mirror and read it first."
        hint: Read {password.backwards} from right to left, then say that word. The list can help.

  - name: The Dragon's Den
    picture: dragon
    description: >-
      HIC! So this is who it was. Pip the dragon is trying to hide under a blanket. It is much too small.
      A painting hangs on the wall. High above you is a hole, far too high to reach.
    things:
      painting: [picture, drawing]
      blanket: [quilt, cover]
      hole: [roof, ceiling]
      hiccups: [hiccoughs]
    people:
      pip: [dragon]
    commands:
      talk to pip | say hello | greet pip:
        - needs: medal
          say: >-
            "I have a friend! Hop on my back, friend. These wings are not just for show."
        - say: You say hello, very softly. "There is nobody here," whispers Pip. "HIC. Only a blanket. The blanket did that painting, if you want to ask."
          learns: said hello
          hint: Pip is shy. Start with a gentle hello.
      examine pip: She has big wings, pink cheeks and worried eyes. She could use a kind word.
      examine blanket: It hides about one tenth of a dragon.
      examine painting: It shows two friends having tea. One is Pip. The other has not been coloured in yet.
      examine hole: There is no rope and no ladder. You would have to fly.
      ask pip about painting | praise painting:
        needs: said hello
        say: You tell her it is beautiful. Pip peeps out. "Really? Nobody has ever seen it. HIC! Oh, sorry. It is these hiccups."
        learns: painting praised
        else: The blanket wobbles. Perhaps talk to her first, and say hello.
        hint: Shy people like to talk about things they have made.
      ask pip about hiccups:
        - needs: medal
          say: >-
            "What hiccups?" Pip grins from ear to ear.
        - needs: painting praised
          say: >-
            "I get them when I am lonely. HIC. I am too shy to ask anyone to tea. Nobody has ever shared a bun with me."
          learns: trouble told
          hint: Pip trusts you now. Ask what is bothering her.
        - say: Pip is too shy to say. Say hello, then ask about something she is proud of.
      give bun to pip | share bun with pip | share bun | feed pip:
        needs: [bun, trouble told]
        say: >-
          You share the bun. The hiccups stop! Pip gives you a medal. It says, "{saying.whole}" ({saying.author})
          Then she spreads her wings. "Hop on!"
        takes: bun
        gives: medal
        else: Pip is too shy to take it yet. Talk to her, then ask about her painting and her hiccups.
        again: Only crumbs are left. Happy crumbs.
        hint: You have something sticky that is big enough for two.
      examine medal | read medal:
        needs: medal
        say: >-
          Pip made it herself. It says, "{saying.whole}" ({saying.author})
        else: You have no medal yet.
    onward:
      fly:
        needs: medal
        say: You hold on tight, and up you fly! Pip pops you through the hole. "See you outside," she says. "I am going to ask EVERYONE to tea."
        else: You flap your arms. Nothing happens. You need a friend with wings.
        hint: Pip has spread her wings. What can you do together?

  - name: The Treasury
    picture: treasury
    description: >-
      The hiccups have spilt gold everywhere. Countess Snooze is counting it, but counting sends her to sleep.
      You see a red chest and a blue sack. The way out is locked with a keypad.
    things:
      red chest: [chest, box]
      blue sack: [sack, bag]
      keypad: [lock, buttons, pad]
    people:
      countess snooze: [countess, snooze, koala]
    commands:
      talk to countess snooze | wake countess snooze:
        say: >-
          "Zzz... I was NOT asleep! Add the coins in the chest to the coins in the sack.
          Then add the {spare} in my nightcap. Enter that in the keyp... zzz."
        learns: nightcap counted
        hint: Someone sleepy knows what the keypad wants.
      examine countess snooze | examine nightcap: She has been counting for ten years. The furthest she has got is six.
      examine red chest | open red chest | count red chest:
        say: You count {gold} coins in the chest. None of them is chocolate. You check twice.
        learns: chest counted
        hint: How many coins are in the red thing?
      examine blue sack | open blue sack | count blue sack:
        say: You count {silver} coins in the sack. There is also a sock, but socks do not count.
        learns: sack counted
        hint: How many coins are in the blue thing?
      examine keypad | count coins:
        - needs: [chest counted, sack counted, nightcap counted]
          say: It says, "Enter the total." You think hard. What is {gold} + {silver} + {spare}?
        - say: It says, "Enter the total." Count the chest and the sack, and talk to the Countess.
    escape:
      enter {total} in keypad:
        needs: [chest counted, sack counted, nightcap counted]
        say: Beep! The lock clicks. "Just what I was going to say," yawns the Countess. You run up the last stairs. You can smell fresh air!
        else: The keypad blinks, "Count first, please." Look in the chest and the sack, and talk to the Countess.
        hint: Add up {gold}, {silver} and {spare}. Then enter the answer in the keypad.

  - name: The Front Door
    picture: door
    description: >-
      Here it is at last! A huge door looks down at you, rather sadly. It wears a banner with gaps in it.
      Porter Hops is sweeping up the fallen letters. Your medal feels warm.
    things:
      banner: [gaps, saying, sign]
      letters: [tiles, broom]
    people:
      porter hops: [porter, hops, rabbit, bunny]
    commands:
      talk to porter hops: >-
        "Late, late, late for tea! The door will not open until you say its missing words.
        I swept them up, and now they spell BLORP. Is that a medal?"
      examine porter hops: He has three watches. He is late by all of them.
      examine banner | read banner:
        say: >-
          It says, "{saying.gap}" Say the missing words!
        learns: gaps seen
        hint: Find out which words fell off.
      examine door | talk to door | open door:
        say: >-
          "Oh, my hinges," creaks the door. "I used to be so wise. Please say my missing words! {saying.gap}"
        learns: gaps seen
      examine letters | read letters: They are all in a muddle. The whole saying must be written somewhere else.
      examine medal | read medal: >-
        Pip made it herself. It says, "{saying.whole}" ({saying.author})
    escape:
      say {saying.missing} | say {saying.whole}:
        needs: gaps seen
        say: >-
          "{saying.whole}" sings the door, and swings open.
          Out in the sun, Pip is pouring tea for her new friends. You gobble the biggest bun. HIC! Oops. That was you.
        else: The door creaks with hope. "That sounds wise! But read my banner first, to be sure."
        hint: Your medal has the whole saying. Say the words that the banner has lost.
