import { expect, test } from 'vitest';
import { launch } from '../support/process.ts';
import { openSchool } from '../support/school.ts';

test('a wait for a snapshot that fails names its check, its line and how the screen stands', async () => {
  const [aina] = await (await openSchool()).seatPair();
  await expect(aina.until(({ view }) => view.result, 10)).rejects.toMatchObject({
    message: expect.stringMatching(/^Waited 0.01 s for .*view\.result\nThe player in \w+ is connected/),
    stack: expect.stringContaining('waiting.test.ts'),
  });
  const unanswered = aina.guess('k');
  aina.close();
  await expect(unanswered).rejects.toThrow(/^Waited for an answer to move .*"letter":"k".*disconnected/);
});

test('a wait for a process to print fails with what it printed instead', async () => {
  const { printed } = launch(['-p', '6 * 7'], { command: [process.execPath] });
  await expect(printed(/ready/)).rejects.toThrow('ended before it printed /ready/\nIt printed: 42');
});
