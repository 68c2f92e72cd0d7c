/** How many of these replies there are for each refusal's reason, and as `ok`. */
export function outcomesOf(replies: readonly { reason?: string }[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { reason = 'ok' } of replies) counts[reason] = (counts[reason] ?? 0) + 1;
  return counts;
}
