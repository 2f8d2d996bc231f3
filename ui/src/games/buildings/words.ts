import type { ClockView, Face, Material } from '../../api/wire';
import { count } from '../../parts/names';

export const faces: Record<Face, string> = { front: 'Front', right: 'Right', back: 'Back', left: 'Left' };
/** In the order of every list of four. */
export const faceOrder: Face[] = ['front', 'right', 'back', 'left'];

export const materials: Record<Material, string> = {
  wood: 'Wood',
  sod: 'Sod',
  brick: 'Brick',
  stone: 'Stone',
  mud: 'Mud',
};

export function timeLeft({ minutes_left, rounds_left }: ClockView): string {
  return `${minutes_left} min, ${count(rounds_left, 'round')}`;
}
