/** Answers the harness's questions over IPC, and ends this process if the harness has gone. */
export function answer(handlers) {
  process.on('disconnect', () => process.exit(1));
  process.on('message', async ({ id, question, details }) => {
    process.send({ id, reply: await handlers[question](details) });
  });
}
