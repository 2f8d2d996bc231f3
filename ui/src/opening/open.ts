import { call, Failed } from '../api/client';
import { fileBody, LARGEST_FILE } from '../api/files';
import type { FileBody, FileKind } from '../api/wire';
import { count, unusedName } from '../parts/names';
import { notices } from '../shell/notices.svelte';
import { arriveAt, goToFile } from '../shell/route.svelte';
import { written } from '../workshop/autosave.svelte';
import { keepers } from '../workshop/keepers';
import { Import } from '../workshop/rosters/importing.svelte';
import type { Offer } from './opening.svelte';

type Of<Kind> = Extract<FileKind, { kind: Kind }>;

/** Goes to where the thing now is, and says what it was. */
async function show(path: string, text: string, bad = false): Promise<undefined> {
  await arriveAt(path);
  notices.show({ text, bad }, bad);
}

function showKept(
  path: string,
  noun: string,
  { name, added }: { name: string; added: boolean },
): Promise<undefined> {
  return show(path, added ? `Added the ${noun} “${name}”.` : `That ${noun} is here already, as “${name}”.`);
}

/** Gives an offer where there is more than one thing to do with the file. */
export async function open(chosen: File): Promise<Offer | undefined> {
  await written();
  const start = await fileBody(chosen, LARGEST_FILE);
  const told = await call('file_kind', { type: 'identify_file', file: start });
  // Photos can make our own files any size.
  const file = told.kind === 'other' || chosen.size <= LARGEST_FILE ? start : await fileBody(chosen);
  switch (told.kind) {
    case 'battle': {
      const { battle } = await call('imported', { type: 'import_battle', file });
      return show(`battle/${battle.id}`, `Added the battle “${battle.name}”.`);
    }
    case 'backup': {
      const { text, damaged } = await call('restored', { type: 'restore', file });
      return show('home', `That was a backup. ${text}`, damaged.length > 0);
    }
    case 'force': {
      const { forces } = await call('forces', { type: 'import_force', file });
      const { name } = forces.reduce((newest, it) => (it.id > newest.id ? it : newest));
      const text = `Added the Ogre force “${name}”. It is under “Your rosters” when a side buys its units.`;
      return void notices.show({ text, bad: false }, true);
    }
    case 'campaign': {
      const kept = await call('kept', { type: 'import_campaign', file });
      return showKept(`campaigns/${kept.id}`, 'campaign', kept);
    }
    case 'rule_set':
      return openRuleSet(file, told);
    case 'scenario':
      return offerScenario(file, told);
    case 'roster':
    case 'other': {
      const { reading } = await Import.begin({ file, file_name: chosen.name }).catch((error: unknown) => {
        const isAStranger = told.kind === 'other' && error instanceof Failed && error.code === 'bad_file';
        throw isAStranger
          ? new Error(`“${chosen.name}” is none of Adjutant’s own files. ${error.message}`)
          : error;
      });
      return show('rosters/import', `That was a roster (${reading.format}).`);
    }
  }
}

function described(noun: string, faults: string[]): string {
  return faults.length > 0
    ? `This is a ${noun} that cannot be played yet. It has ${count(faults.length, 'fault')}:`
    : `This is a ${noun}.`;
}

const UNFINISHED = 'Keep it, to finish here';

async function openRuleSet(file: FileBody, { name, faults }: Of<'rule_set'>): Promise<Offer | undefined> {
  const keep = async (): Promise<undefined> => {
    const kept = await call('kept', { type: 'import_rule_set', file, unfinished: true });
    return showKept(`rules/${kept.id}`, 'rule set', kept);
  };
  if (faults.length === 0) return keep();
  const choices = [{ label: UNFINISHED, run: keep }];
  return { title: name || 'A rule set', text: described('rule set', faults), faults, choices };
}

function offerScenario(file: FileBody, { name, faults, can_keep }: Of<'scenario'>): Offer {
  const keep = async (): Promise<undefined> => {
    const { names, write, versionIn } = keepers.scenarios;
    const taken = await names();
    const stored = await call('scenario', { type: 'import_scenario', file, unfinished: true });
    const draft = { ...stored.draft, name: unusedName(name, taken) };
    if (draft.name !== name) await write(draft, versionIn(stored));
    return showKept(`scenarios/${stored.id}`, 'scenario', { name: draft.name, added: true });
  };
  const choices = [
    ...(faults.length === 0 ? [{ label: 'Play it', run: () => goToFile({ file }) }] : []),
    ...(can_keep
      ? [{ label: faults.length > 0 ? UNFINISHED : 'Keep it among your scenarios', run: keep }]
      : []),
  ];
  return { title: name || 'A scenario', text: described('scenario', faults), faults, choices };
}
