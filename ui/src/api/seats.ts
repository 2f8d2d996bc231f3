import type { Post, Seat, SideId } from './wire';

export const sideOf = (seat: Seat): SideId | undefined =>
  typeof seat === 'object' && 'side' in seat ? seat.side : undefined;

export const postsOf = (seat: Seat): Post[] =>
  typeof seat === 'object' && 'teams' in seat ? seat.teams : [];
