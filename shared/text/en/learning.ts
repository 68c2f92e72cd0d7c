import type { Mastery, Recall, Stage } from '../../learning.ts';
import { plural } from './common.ts';

export const learningText = {
  bonus: 'Bonus round!',
  remember: 'Do you remember?',
  count: (number: number, total: number): string => `${number} of ${total}`,
  skip: 'Skip',
  tasks: {
    tiles: 'Tap the words in order to build the saying.',
    letters: 'Here are the first letters. Type the whole saying.',
    unaided: 'Can you type the whole saying from memory?',
  } satisfies Record<Stage, string>,
  tryAgain: 'Good try! Here is a little more help.',
  tryTilesAgain: 'Nearly! The ticked words are in the right place. Have another go.',
  firstWord: 'Good try! Here is the first word to start you off.',
  nextHasBegun: 'The next game has started. Finish this first, or go there now.',
  yourTurnThere: 'It is your turn in the next game! Finish this first, or go there now.',
  goToGame: 'Go to the game',
  saidBy: (author: string): string => `From: ${author}`,
  yourAnswer: 'Your answer',
  typeHere: 'Type it here',
  wordsLeft: 'Words to use',
  placeAll: 'Use every word first.',
  blank: 'blank',
  check: 'Check',
  moreHelp: 'Help me',
  showMe: 'Show me',
  praise: {
    recalled: 'Wow! All from memory!',
    helped: 'You built it!',
    shown: 'Good effort! Here it is. Say it out loud once.',
  } satisfies Record<Recall, string>,
  whichFits: 'When would this saying help?',
  notThatOne: 'That one fits another saying better. Try again!',
  fits: 'Yes, that is just when it helps!',
  inBook: 'Saved in your quote book',
  next: 'Next saying',
  done: 'Done',
  book: 'Quote book',
  myBook: 'My quote book',
  bookCount: (count: number): string => `${plural(count, 'saying')} collected`,
  emptyBook: 'Play Quote Quest, and every saying that you meet goes in here.',
  mastery: { seen: 'Seen', helped: 'Rebuilt with help', recalled: 'Recalled unaided' } satisfies Record<
    Mastery,
    string
  >,
  stars: { seen: 'Met it', helped: 'Built it', recalled: 'Know it by heart' } satisfies Record<
    Mastery,
    string
  >,
  print: 'Print',
} as const;
