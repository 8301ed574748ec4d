import { stored } from '../kit/stored';

export const storedMute = stored({ key: 'roshambo.muted', read: (value) => value === true });

/** Each sound is a run of notes, in hertz. None depends on a weapon, so none gives one away. */
const SOUNDS = {
  tick: { wave: 'triangle', notes: [660], seconds: 0.07 },
  lock: { wave: 'square', notes: [330, 494], seconds: 0.05 },
  reveal: { wave: 'sawtooth', notes: [196, 131, 392], seconds: 0.08 },
  fanfare: { wave: 'square', notes: [392, 523, 659, 784, 659, 784, 1047], seconds: 0.11 },
} satisfies Record<string, { wave: OscillatorType; notes: number[]; seconds: number }>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** Safari lets a context start only within a gesture, and stops it again when the phone is locked. */
function wakeAudio(): void {
  if (storedMute.get() || !navigator.userActivation.isActive) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
}

if (typeof window !== 'undefined') {
  // The click that led to this page may still count.
  wakeAudio();
  for (const gesture of ['click', 'keydown', 'touchend']) addEventListener(gesture, wakeAudio, true);
}

export function playSound(sound: Sound): void {
  // Before a first click or key, browsers hold sounds back and then play them all at once.
  if (storedMute.get() || !navigator.userActivation.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  const { wave, notes, seconds } = SOUNDS[sound];
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * seconds;
    const end = start + seconds * 2;
    const volume = new GainNode(context);
    volume.gain
      .setValueAtTime(wave === 'triangle' ? 0.25 : 0.08, start)
      .exponentialRampToValueAtTime(0.001, end);
    const note = new OscillatorNode(context, { type: wave, frequency });
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(end);
  });
}
