import { call } from '../../../api/client';
import type { Board, OgreQuestion } from '../../../api/wire';

/** Of the least scenario there can be, since the one being edited may have faults. */
export async function askAbout<Answer>(question: OgreQuestion, board?: Board): Promise<Answer> {
  const side = (id: string): string => `{ id = "${id}", name = "${id}", budget.armour = 1 }`;
  const map = board
    ? `board = { lower = "${board.lower}", columns = ${board.columns}, rows = ${board.rows} }`
    : '';
  const text = `game = "ogre"\nname = "Blank"\nsides = [${side('a')}, ${side('b')}]\n${map}`;
  return (await call('answer', { type: 'ask_scenario', source: { file: { text } }, question }))
    .answer as Answer;
}
