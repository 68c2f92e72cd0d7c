export const canSpeak = 'speechSynthesis' in window;

/** The first call must come straight from a tap, or an iPad stays silent. */
export function speak(text: string, onNoVoice: () => void): void {
  hush();
  let failed = false;
  const voices = speechSynthesis.getVoices().filter(({ lang }) => lang.startsWith('en'));
  // A voice on the device needs no network. With no list at all, the browser picks.
  const voice = voices.find(({ localService }) => localService) ?? voices[0];
  // Chrome stops part of the way through a long utterance, so each sentence has its own.
  for (const sentence of text.match(/[^.!?\n]+[.!?"”]*/g) ?? []) {
    const utterance = Object.assign(
      new SpeechSynthesisUtterance(sentence),
      { lang: 'en-GB', rate: 0.95 },
      voice && { voice },
    );
    utterance.onerror = ({ error }) => {
      if (error === 'interrupted' || error === 'canceled' || failed) return;
      failed = true;
      onNoVoice();
    };
    speechSynthesis.speak(utterance);
  }
}

export function hush(): void {
  if (canSpeak) speechSynthesis.cancel();
}

addEventListener('pagehide', hush);
