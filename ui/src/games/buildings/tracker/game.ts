import type { TrackerAnswer, TrackerCommand, TrackerQuestion, TrackerView } from '../../../api/wire';

export interface TrackerGame {
  view: TrackerView;
  command: TrackerCommand;
  question: TrackerQuestion;
  answer: TrackerAnswer;
}
