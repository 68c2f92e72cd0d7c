/** What children see of a class. */
export const classText = {
  defaultName: 'Our class',
  youAreIn: (name: string): string => `You're in, ${name}!`,
  waitForTeacher: 'Your teacher will start the game.',
  waitForRound: 'Wait here for the next round.',
  nothingToRemember: 'No sayings to remember yet. You will collect some in Quote Quest!',
  paused: 'Paused',
  eyesUp: 'Eyes on your teacher, please!',
  joining: (name: string): string => `Welcome to ${name}!`,
  notMe: 'I am someone else',
  haveSeatCode: 'I have a seat code',
  seatCode: 'Seat code from your teacher',
  takeSeat: 'Take my seat',
  secondsLeft: (seconds: number): string => `${seconds} s`,
} as const;
