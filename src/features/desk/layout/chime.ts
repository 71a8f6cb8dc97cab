import { useEffect, useRef } from 'react';
import { deviceMemory } from '@/entities/desk/device-memory';
import { platform } from '@/lib/platform';

/** Two notes of a counter bell, in hertz. */
const NOTES = [1318.5, 987.8];
const NOTE_GAP_S = 0.16;
const RING_S = 0.9;

let audio: AudioContext | undefined;

export const isMuted = (): boolean => deviceMemory.get('desk-muted') === '1';
export const setMuted = (muted: boolean): void => deviceMemory.set('desk-muted', muted ? '1' : '0');

/** A browser stays silent until the page has been touched once. The app need not, as after a reload. */
export function chime(): void {
  if (isMuted() || !(platform.isElectron || navigator.userActivation.hasBeenActive)) return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  NOTES.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_GAP_S;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + RING_S);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + RING_S);
  });
}

/** Rings whenever `value` grows: a count, or the id of the latest thing. The first reading is only noted. */
export function useChimeOnGrowth(value: number | undefined): void {
  const last = useRef(value);
  useEffect(() => {
    if (value === undefined) return;
    if (last.current !== undefined && value > last.current) chime();
    last.current = value;
  }, [value]);
}
