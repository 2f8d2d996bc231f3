import { call } from '../../api/client';
import type { Corrections, FileBody, Reading, UnitCorrection } from '../../api/wire';
import { attempt, notices } from '../../shell/notices.svelte';
import { recall, remember } from '../../shell/storage';
import { taps } from '../../shell/taps.svelte';

interface Upload {
  file: FileBody;
  file_name?: string;
}

export type Correction = Omit<UnitCorrection, 'entry'>;

interface Amendment extends Correction {
  /** The player has left it out. Its corrections wait, in case it is wanted after all. */
  omitted?: boolean;
  /** The player wants it, though the file seemed to have no unit there. */
  wanted?: boolean;
  /** Its `row` is the player's own work, and not just a guess that was accepted. */
  armedByHand?: boolean;
}

/** All that the player has said about the file. */
interface Choices {
  name?: string;
  encoding?: string;
  sheet?: string;
  /** By entry. */
  units: Record<number, Amendment>;
  /** A weapon's name in the file, and the id of ours that it counts as. */
  weapons: [string, string | null][];
}

function corrections({ units, weapons }: Choices): Corrections {
  return {
    weapons: Object.fromEntries(weapons),
    units: Object.entries(units).map(
      ([entry, { omitted, wanted, name, kind, quality, figures, row, mounted }]) => ({
        entry: Number(entry),
        name,
        kind,
        quality,
        mounted,
        figures: omitted ? 0 : (figures ?? (wanted ? 1 : undefined)),
        row: omitted ? undefined : row,
      }),
    ),
  };
}

function asRequest(
  upload: Upload,
  choices: Choices,
): Upload & Pick<Choices, 'encoding' | 'sheet'> & { corrections: Corrections } {
  return { ...upload, encoding: choices.encoding, sheet: choices.sheet, corrections: corrections(choices) };
}

async function read(upload: Upload, choices: Choices): Promise<Reading> {
  return call('reading', { type: 'read_roster', ...asRequest(upload, choices) });
}

const [UPLOAD, CHOICES] = ['adjutant.import.upload', 'adjutant.import.choices'];

/** For a reload. A file that is too large for the tab's storage is not kept, and must not leave an earlier one there. */
function keep(key: string, value?: Upload | Choices): void {
  remember(key, null, 'sessionStorage');
  if (value) remember(key, value, 'sessionStorage');
}

let current = $state.raw<Import>();

/** A file that has been read and is not yet stored. It outlives its screen, so that Back drops nothing. */
export class Import {
  reading: Reading;
  choices: Choices;
  /** Those that `reading` answers. */
  private answered: Choices;
  private asking = false;

  private constructor(
    readonly upload: Upload,
    choices: Choices,
    reading: Reading,
  ) {
    this.choices = $state.raw(choices);
    this.reading = $state.raw(reading);
    this.answered = choices;
  }

  static get current(): Import | undefined {
    return current;
  }

  static async begin(upload: Upload, choices: Choices = { units: {}, weapons: [] }): Promise<Import> {
    current = new Import(upload, choices, await read(upload, choices));
    keep(UPLOAD, upload);
    keep(CHOICES, choices);
    return current;
  }

  static async resume(): Promise<Import | undefined> {
    if (current) return current;
    const upload = recall<Upload>(UPLOAD, 'sessionStorage');
    return upload && attempt(Import.begin(upload, recall(CHOICES, 'sessionStorage')));
  }

  get name(): string {
    return this.choices.name ?? this.reading.name;
  }

  rename(name: string): void {
    this.choices = { ...this.choices, name };
    keep(CHOICES, this.choices);
  }

  /** Another sheet has other units, so the corrections go. */
  pickSheet(sheet: string): void {
    this.choose({ sheet, units: {}, weapons: [] });
  }

  pickEncoding(encoding: string): void {
    this.choose({ encoding });
  }

  countAs(name: string, weapon: string | null): void {
    this.choose({ weapons: [...this.choices.weapons.filter(([other]) => other !== name), [name, weapon]] });
  }

  /** Each is then remembered as it is shown. */
  acceptWeapons(names: Set<string>): void {
    const shown = this.reading.unknown_weapons.filter(({ name }) => names.has(name));
    const accepted = shown.map(({ name, weapon }) => [name, weapon] as const);
    this.choose({ weapons: Object.entries(Object.fromEntries([...accepted, ...this.choices.weapons])) });
  }

  correct(entry: number, change: Amendment): void {
    const { units } = this.choices;
    this.choose({ units: { ...units, [entry]: { ...units[entry], ...change } } });
  }

  include(entry: number, included: boolean): void {
    const isBack = this.choices.units[entry]?.omitted !== undefined;
    this.correct(entry, included && !isBack ? { wanted: true } : { omitted: !included });
  }

  /** Gives the new roster's id. */
  async store(): Promise<number> {
    const request = { ...asRequest(this.upload, this.choices), name: this.name };
    const { summary } = await call('roster', { type: 'import_roster', ...request });
    this.discard();
    return summary.id;
  }

  /** Gives the way to take it back. */
  discard(): () => Promise<Import> {
    current = undefined;
    [UPLOAD, CHOICES].forEach((key) => keep(key));
    return () => Import.begin(this.upload, this.choices);
  }

  private choose(change: Partial<Choices>): void {
    notices.clear();
    this.choices = { ...this.choices, ...change };
    if (!this.asking) void taps.aside(() => this.readAgain());
  }

  /** Each request carries the whole file, so a rush of taps waits for the one in flight. A refused choice is taken back. */
  private async readAgain(): Promise<void> {
    this.asking = true;
    while (this.answered !== this.choices) {
      const asked = this.choices;
      const reading = await attempt(read(this.upload, asked));
      if (!reading) this.choices = this.answered = { ...this.answered, name: this.choices.name };
      else if (asked === this.choices) [this.reading, this.answered] = [reading, asked];
    }
    this.asking = false;
    if (current === this) keep(CHOICES, this.choices);
  }
}
