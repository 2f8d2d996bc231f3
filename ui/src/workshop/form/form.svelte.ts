import { tick, type Component } from 'svelte';
import type { Field, Proviso, Vocabulary, Warning } from '../../api/wire';
import { isNested, type Json } from '../../battle/unchanged';
import { isSame } from '../../parts/options';

export type View = Component<{ place: Place }>;

/** A fold at the top of a form, with the keys at these paths. */
export interface Chapter {
  title: string;
  paths: string[];
  note?: (root: Place) => string | undefined;
  /** Each of its keys keeps a fold of its own. */
  nested?: boolean;
  /** Above its keys. */
  opening?: Component<{ root: Place }>;
}

/** How the items of one list or table differ from any other's. */
export interface ItemParts {
  detail?: (item: Place) => string | undefined;
  emblem?: View;
  /** A control on its line. */
  aside?: View;
  /** The button for another. */
  add?: string;
  /** What a new one starts with. */
  fresh?: Json;
  /** What a new one starts with, given the last. */
  next?: (last: Json) => Json;
  newId?: () => string;
  /** Why it cannot be removed. */
  objection?: (item: Place) => string | undefined;
}

/** What a game adds to the form that its schema gives. A pattern is a path with `*` for an id or a place in a list. */
export interface Parts {
  /** A key that is not named here follows those that are. */
  chapters: (Chapter | string)[];
  /** By pattern: shown in place of the usual control. */
  views?: Record<string, View>;
  /** By the pattern of the list or table. */
  items?: Record<string, ItemParts>;
  /** By pattern: makes a change that reaches other keys. */
  setters?: Record<string, (place: Place, value: unknown) => unknown>;
  /** House rules can be laid beneath it, so a figure that it states is not the same as one left alone. */
  takesHouseRules?: boolean;
  /** Bots can play its scenarios, and so playtest them. */
  hasBots?: boolean;
  /** The standard figures, if the draft has a say in them. */
  standard?: (usual: object) => object;
}

/** Read as they are needed, so they can be getters. */
interface Source {
  field: Field;
  file: object;
  parts: Parts;
  vocabulary: Vocabulary;
  warnings: Warning[];
  /** What a change is measured from. */
  standard?: object;
  /** What cannot be removed, if not the standard. */
  builtIn?: object;
}

export const startsWith = (path: string[], start: string[]): boolean =>
  start.every((key, at) => path[at] === key);

/** One draft and its form. */
export class Form {
  /** While a warning's field is being brought into sight. */
  sought = $state.raw<string[]>();

  constructor(readonly source: Source) {}

  get root(): Place {
    return new Place(this, this.source.field, []);
  }

  namesOf(kind: string): [string, string][] | undefined {
    return this.source.vocabulary.names[kind];
  }

  drop(path: string[]): void {
    const table = valueAt(this.source.file, path.slice(0, -1));
    if (isNested(table)) Reflect.deleteProperty(table, path.at(-1) ?? '');
  }

  /** Opens whatever the field is folded in, and gives it the focus. */
  async show(path: string[]): Promise<void> {
    this.sought = path;
    await tick();
    const within = document.querySelector('dialog[open]') ?? document;
    const pathOf = (element: HTMLElement): string[] => JSON.parse(element.dataset.place ?? '[]') as string[];
    const [nearest] = [...within.querySelectorAll<HTMLElement>('[data-place]')]
      .filter((it) => startsWith(path, pathOf(it)))
      .sort((a, b) => pathOf(b).length - pathOf(a).length);
    const control = ['input, select, textarea', 'button:enabled']
      .map((it) => nearest?.querySelector<HTMLElement>(it))
      .find(Boolean);
    control?.focus({ preventScroll: true });
    (nearest?.querySelector('.notes') ?? nearest)?.scrollIntoView({ block: 'center' });
    this.sought = undefined;
  }
}

function valueAt(value: unknown, path: string[]): unknown {
  return path.reduce((it, key) => (isNested(it) ? it[key] : undefined), value);
}

/** A key or an item of a draft. It holds no value of its own, so it follows an undo. */
export class Place {
  constructor(
    readonly form: Form,
    readonly field: Field,
    readonly path: string[],
    readonly parent?: Place,
  ) {}

  get key(): string {
    return this.path.at(-1) ?? '';
  }

  get pattern(): string {
    const step = this.parent?.isCollection ? '*' : this.key;
    return this.parent?.parent ? `${this.parent.pattern}.${step}` : step;
  }

  get isCollection(): boolean {
    return this.field.input.type === 'list' || this.field.input.type === 'table';
  }

  get value(): unknown {
    return valueAt(this.form.source.file, this.path) ?? this.field.usual ?? null;
  }

  set value(value: unknown) {
    const table = valueAt(this.form.source.file, this.path.slice(0, -1));
    if (isNested(table)) table[this.key] = value;
    else if (this.parent) this.parent.value = { [this.key]: value };
  }

  /** As a player changes it. */
  change(value: unknown): unknown {
    const setter = this.form.source.parts.setters?.[this.pattern];
    return setter ? setter(this, value) : (this.value = value);
  }

  /** Undefined if there is none to go back to. */
  get standard(): unknown {
    if (!this.parent) return this.form.source.standard;
    const around = this.parent.standard;
    if (!Array.isArray(around) || this.parent.field.input.type !== 'list') return valueAt(around, [this.key]);
    const id = valueAt(this.value, ['id']);
    return id ? (around as Json[]).find((it) => it.id === id) : undefined;
  }

  get isBuiltIn(): boolean {
    const { builtIn, standard } = this.form.source;
    return this.parent?.field.input.type === 'table' && valueAt(builtIn ?? standard, this.path) !== undefined;
  }

  /** The keys of a group, the items of a list or a table, or what a case has to say. */
  get children(): Place[] {
    const { input } = this.field;
    const child = (field: Field, key = field.key): Place =>
      new Place(this.form, field, [...this.path, key], this);
    if (input.type === 'group') return input.fields.map((field) => child(field));
    if (input.type === 'list' || input.type === 'table')
      return isNested(this.value) ? Object.keys(this.value).map((key) => child(input.item, key)) : [];
    const inner = this.case?.input;
    return inner?.type === 'group' ? inner.fields.map((field) => child(field)) : [];
  }

  /** Which of several things it is. */
  get case(): Field | undefined {
    const key = isNested(this.value) ? Object.keys(this.value)[0] : this.value;
    return this.field.input.type === 'either'
      ? this.field.input.cases.find((it) => it.key === key)
      : undefined;
  }

  at(path: string): Place | undefined {
    const step = (place: Place | undefined, key: string): Place | undefined =>
      place?.children.find((it) => it.key === key);
    return path.split('.').reduce(step, this);
  }

  /** Its own, and those of all that is in it. */
  get warnings(): Warning[] {
    return this.form.source.warnings.filter(({ path }) => startsWith(path, this.path));
  }

  get isSought(): boolean {
    return !!this.form.sought && startsWith(this.form.sought, this.path);
  }

  /** A field that is wrong is shown whatever else is so, or it could not be mended. */
  get applies(): boolean {
    const holds = this.field.when?.some((it) => this.holds(it)) ?? true;
    return (holds && canName(this.form, this.field)) || this.warnings.length > 0;
  }

  /** A roster has no rules, so whatever depends on them may apply. */
  private holds({ key, is, not, and }: Proviso): boolean {
    const from = key.startsWith('/') ? this.form.root.at('rules') : this.parent;
    const place = from?.at(key.replace(/^\//, ''));
    const isAmong = (values: unknown[]): boolean => values.some((it) => isSame(it, place?.value));
    return (!place || (is ? isAmong(is) : !isAmong(not ?? []))) && (!and || this.holds(and));
  }
}

/** False if it refers to something that this kind of draft never has, as a rule set has no sides. */
export function canName(form: Form, { input }: Field): boolean {
  if (input.type === 'list') return canName(form, input.item);
  return input.type !== 'reference' || !!form.namesOf(input.to);
}

export const noWords: Vocabulary = { names: {}, queries: [], figures: [], readings: {} };

export const fieldsIn = ({ input }: Field): Field[] =>
  input.type === 'group' ? input.fields : 'item' in input ? fieldsIn(input.item) : [];

/** The form for a part of a scenario. */
export function onlyKeys(form: Field, keys: string[]): Field {
  const fields = fieldsIn(form).filter(({ key }) => keys.includes(key));
  return { ...form, input: { type: 'group', fields } };
}
