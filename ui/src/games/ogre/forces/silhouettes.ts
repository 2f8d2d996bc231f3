import type { Class } from '../../../api/wire';

/** Side views on a 48 by 24 grid. */
export const silhouettes: Record<Class, string> = {
  ogre: 'M1 18l4-4h38l4 4-3 5H4zM8 13l3-4h10l1-5h1V1h2v3h1l1 5h7l3 4zM35 8h12v1.5H36zM1 9h9v1.5H1zM27 4h3v4h-3z',
  superheavy: 'M2 18l3-3h38l3 3-3 5H5zM10 14l4-7h16l4 7zM31 7h16v1.6H31zM32 10.5h15v1.6H32z',
  heavy: 'M5 18l3-3h30l4 3-3 5H8zM13 14l3-6h12l3 6zM29 9.5h17v2H29z',
  light: 'M9 19l3-3h23l3 3-3 4H12zM17 15l2-4h9l2 4zM26 11l13-6 .8 1.7L28 13z',
  gev: 'M4 22l3-5h32l6 5zM8 16l-3-8h5l5 5h14l7 3zM20 12l2-3h5l2 3zM28 9.5h11V11H28z',
  wheeled: 'M6 8h22v10H6zM29 11h7l5 4v3H29zM13 17a3 3 0 100 6 3 3 0 000-6zM34 17a3 3 0 100 6 3 3 0 000-6z',
  fixed: 'M8 23l5-5h20l5 5zM16 17a7 7 0 0114 0zM24 11L42 1l1.2 2L27 13.5z',
  infantry: 'M22 1h5v5h-5zM19 7h10l1 2h9v2H29l-1 4 3 8h-4l-3-7-3 7h-4l3-9z',
  building: 'M8 23V11h9V4h14v9h9v10H27v-6h-6v6z',
  dummy: 'M14 4h20v18H14zM17 7v12h14V7z',
};
