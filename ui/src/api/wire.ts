// Generated from Rust by `UPDATE=1 cargo test -p adjutant-app --test generated`.

export type Acted = { fired: boolean, rallied: boolean,
/**
 * It started a task.
 */
worked: boolean, moved: boolean, assaulted: boolean, };

/**
 * The choices that a shot seldom needs. Left out, each is made for the best.
 */
export type Aim = {
/**
 * What the guns are loaded with.
 */
load?: WeaponId,
/**
 * The face of its building that the unit fires from.
 */
face?: Face,
/**
 * Who fires from it.
 */
figures?: Array<number>, };

export type Answer = { "type": "shot" } & Preview | { "type": "assault" } & AssaultPreview | { "type": "orders", offers: Array<Offer>, } | { "type": "building" } & Measures | { "type": "rules", rules: Array<Rule>, cards: Array<CardView>, } | { "type": "briefing" } & Briefing;

export type AnyAnswer = Answer | TrackerAnswer;

export type AnyCommand = Command | TrackerCommand;

export type AnyQuestion = Question | TrackerQuestion;

export type AnyView = View | TrackerView;

export type AssaultPreview = {
/**
 * How many attackers the front, right, back and left allow, where there is a limit.
 */
faces: [number, number, number, number] | null, fight: FightView | null, refusal: string | null, };

export type Band = { steps: number,
/**
 * Its far end: "12 in".
 */
distance: string,
/**
 * The roll needed by the firer's main weapon or, beyond its reach, the least that any needs: "6+".
 */
need: string,
/**
 * Some of the firer's dice cannot hit.
 */
partial: boolean, };

export type BattleSummary = { id: number, name: string, game: string,
/**
 * "Round 3 of 12", or the result.
 */
status: string, finished: boolean,
/**
 * When it last changed, in milliseconds since 1970.
 */
updated: number, };

/**
 * A battle as one seat sees it.
 */
export type BattleView = { id: number, name: string, game: GameKind, step: number, can_undo: boolean, can_redo: boolean, view: AnyView,
/**
 * The latest page.
 */
log: Array<LogEntry>, };

export type Briefing = { name: string, setting: string, text: string, minutes: number | null, last_round: number, table: Plan | null,
/**
 * "72 in by 48 in".
 */
table_size: string | null,
/**
 * One step: "4 in".
 */
step: string, sides: Array<SideBriefing>, weapons: Array<WeaponView>, village: VillageView, objectives: Array<ObjectiveView>, choices: Choices, };

/**
 * Counts the scenario's buildings, then those added in play.
 */
export type BuildingId = number;

export type BuildingView = { id: BuildingId, model: Model, measures: Measures, protection: number, burning: boolean, gutted: boolean,
/**
 * "Stone, medium cover", "Ruin".
 */
condition: string,
/**
 * Figures, the wounded among them.
 */
inside: number, clocks: Array<ClockView>, };

/**
 * A special command or event card.
 */
export type CardId = number;

export type CardView = { id: CardId, name: string, timing: Timing,
/**
 * The scenario's own words.
 */
text: string, effect: string, when: string, };

export type Chance = { of: string, chance: number, };

export type Change = { "type": "add", model: Model, } | { "type": "edit", building: BuildingId, model: Model, } | { "type": "remove", building: BuildingId, } | { "type": "protection", building: BuildingId, protection: number, } | { "type": "burning", building: BuildingId, burning: boolean, } | { "type": "gutted", building: BuildingId, gutted: boolean, } | { "type": "minutes_left", building: BuildingId, clock: number, minutes: number, } | { "type": "stop_clock", building: BuildingId, clock: number, } | { "type": "rain", rain: boolean, } | { "type": "base", size: string, };

/**
 * The fire checks that are waiting for real dice.
 */
export type Checks = { building: BuildingId, left: number,
/**
 * The next catches on this or less.
 */
percent: number, chance: number, };

/**
 * How the scenario sets what players can change before they start.
 */
export type Choices = { measure: Measure, specials: DrawMode, move_or_fire: boolean, damage_check: boolean, random_casualties: boolean, morale: boolean, simple_buildings: boolean, };

export type ClockView = { id: number, work: Work,
/**
 * "Arson by Able".
 */
label: string,
/**
 * How it will end, as things stand.
 */
outlook: string, minutes: number, minutes_left: number, rounds_left: number,
/**
 * In a firefight, the round in which it ends.
 */
last_round: number | null, };

export type Code = "bad_request" | "bad_file" | "not_found" | "refused" | "stale" | "not_saved" | "storage" | "internal";

export type Colour = "blue" | "red" | "green" | "amber" | "purple" | "teal" | "grey" | "pink";

export type Command = { "type": "play_card", card: number, } | { "type": "fire", firer: UnitId, target: Target, range: Range, cover?: boolean, aim?: Aim, } | { "type": "move", unit: UnitId, cover?: boolean, } | { "type": "rally", unit: UnitId, } | { "type": "enter", unit: UnitId, shelter: Shelter, } | { "type": "assault", unit: UnitId, target: UnitId, faces: Array<Face>, } | { "type": "start_task", unit: UnitId, building: BuildingId, task: Task, } | { "type": "building", change: Change, } | { "type": "end_turn" } | { "type": "roll", result: RollResult, } | { "type": "play_special", side: SideId, card?: CardId, units: Array<UnitId>, } | { "type": "hold_fire" } | { "type": "move_result", unit: UnitId, from: number, to: number, } | { "type": "casualty", unit: UnitId, dead: boolean, } | { "type": "test_morale", unit: UnitId, } | { "type": "hold", objective: number, side: SideId | null, } | { "type": "finish_after_cycle" } | { "type": "concede", side: SideId, } | { "type": "set", setting: Setting, } | { "type": "correct", correction: Correction, };

export type Correction = { "type": "figure", unit: UnitId, figure: number, health: Health, } | { "type": "morale", unit: UnitId, morale: Morale, } | { "type": "cover", unit: UnitId, cover: boolean, } | { "type": "inside", unit: UnitId, shelter: Shelter | null, } | { "type": "surrounded", unit: UnitId, surrounded: boolean, } | { "type": "desperate", unit: UnitId, desperate: boolean, } | { "type": "intruder", unit: UnitId, intruder: boolean, } | { "type": "damage", unit: UnitId, damage: Damage, } | { "type": "stop_task", unit: UnitId, } | { "type": "firers", firers: Firers, } | { "type": "on_table", unit: UnitId, on_table: boolean, } | { "type": "acted", unit: UnitId, acted: Acted, } | { "type": "unit_name", unit: UnitId, name: string, } | { "type": "side_name", side: SideId, name: string, } | { "type": "hand", side: SideId, cards: Array<number>, } | { "type": "special", side: SideId, card: CardId | null, } | { "type": "bonus", side: SideId, points: number, } | { "type": "beaten", side: SideId, beaten: boolean, } | { "type": "activations", activations: number, } | { "type": "turn", side: SideId, } | { "type": "round", round: number, } | { "type": "last_round", round: number, } | { "type": "counter", counter: number, value: number, } | { "type": "skip_roll" };

export type CounterView = { name: string, value: number, };

export type Cover = "soft" | "medium" | "hard";

export type Damage = { shaken: boolean, immobilised: boolean, destroyed: boolean, };

export type DiceGroup = { count: number, label: string, };

/**
 * How a side makes its rolls.
 */
export type DiceMode = "app" | "faces" | "totals";

export type DieMark = "plain" | "miss" | "hit" | "wound" | "kill";

/**
 * Where a side's special commands come from.
 */
export type DrawMode = "deck" | "table" | "real" | "off";

export type Face = "front" | "right" | "back" | "left";

export type Failure = { code: Code,
/**
 * For people.
 */
message: string,
/**
 * The rule that refused a command, and its numbers.
 */
refusal?: { rule: string },
/**
 * Every fault of a scenario.
 */
faults?: Array<Located>, };

export type FightView = { attacker: Fighter, defender: Fighter,
/**
 * The chance that both lose as many.
 */
tie: number,
/**
 * A win takes the attacker into a building.
 */
break_in: boolean, };

export type Fighter = { unit: UnitId, dice: number, need: string,
/**
 * How its dice come about.
 */
note: string,
/**
 * The chance that it causes more losses than it takes.
 */
wins: number,
/**
 * Element `k` is the chance that it loses exactly `k` fit figures.
 */
losses: Array<number>, expected_losses: number, };

export type FigureView = { weapon: WeaponId, leader: boolean, sapper: boolean, health: Health, };

export type Figures = { building: BuildingId, inside: number, fire_fighters: number, };

/**
 * A file's bytes go as base64, so that its encoding is worked out here and not by each caller.
 */
export type FileBody = { "text": string } | { "base64": string };

export type FireResult = "app" | { "faces": Array<number> } | { "typed": string } | { "caught": boolean };

export type Firers = { building: BuildingId, face: Face, figures: number, };

export type Force = { "squads": Squads } | { "roster": number };

export type GameKind = "firefight" | "buildings";

/**
 * Only the colour of the plan.
 */
export type Ground = "grass" | "sand" | "snow" | "paving";

/**
 * What one hit does, or several together.
 */
export type Harm = "nothing" | "shaken" | "immobilised" | "shaken_and_immobilised" | "destroyed";

export type Health = "fit" | "wounded" | "dead";

export type KeptModel = { id: number, model: Model, };

export type Line = { kind: LineKind, side: SideId | null, text: string, dice: Array<ShownDie>, };

export type LineKind = "heading" | "action" | "roll" | "outcome" | "card" | "correction" | "note" | "history";

/**
 * A fault as its author is told of it. A scenario that came from no file has no line.
 */
export type Located = { line: number | null, column: number | null, path: string, message: string, };

/**
 * One action, undo or note.
 */
export type LogEntry = {
/**
 * A side's secret action shares the number of the entry before it.
 */
line: number, at: number, lines: Array<Line>,
/**
 * An action that is not in force now.
 */
undone: boolean, can_rewind: boolean, };

export type Material = "wood" | "sod" | "brick" | "stone" | "mud";

export type Measure = "inches" | "centimetres" | "hexes";

/**
 * What a player would write on a building's label.
 */
export type Measures = { capacity: number,
/**
 * On the front, right, back and left.
 */
firers: [number, number, number, number], attackers: [number, number, number, number], cover: Cover, protection: number, to_hit: number, morale: number, defence_percent: number, shot_fire: number, shell_fire: number, arson_minutes: number, sapper_arson_minutes: number,
/**
 * Its front over its depth, for drawing it.
 */
aspect: number, };

export type Model = { name: string,
/**
 * Its front by its depth: "150 x 100 mm".
 */
size: string,
/**
 * Further rectangles, each joined behind the last along its first length, for an L or a T.
 */
wings: Array<string>, storeys: number, material: Material,
/**
 * On the front, right, back and left.
 */
doors: [number, number, number, number], windows: [number, number, number, number], reinforced_roof: boolean,
/**
 * Loopholed and strengthened.
 */
prepared: boolean,
/**
 * There is water within 100 m.
 */
water: boolean, };

export type Morale = "steady" | "pinned" | "broken" | "routed";

export type MoraleBand = { verdict: Verdict,
/**
 * "up to 60".
 */
faces: string,
/**
 * "holds", "pinned".
 */
outcome: string, };

export type ObjectiveView = { name: string, points: number, holder: SideId | null, };

/**
 * Element `k` of each list is the chance of exactly `k`.
 */
export type Odds = { hits: Array<number>,
/**
 * Fit figures lost, dead or wounded.
 */
casualties: Array<number>, dead: Array<number>, };

export type Offer = { place: Shelter,
/**
 * "Enter".
 */
label: string,
/**
 * What it comes to or, if it is not `allowed`, why.
 */
detail: string, allowed: boolean, command: Command, };

/**
 * Special commands are not here but in their side's own view, where they give nothing away.
 */
export type Options = { prompt: string,
/**
 * Worth a glance, and never in the way.
 */
reminders: Array<string>,
/**
 * Whose move it is.
 */
side: SideId, cards: Array<number>, firers: Array<UnitId>, targets: Array<UnitId>,
/**
 * Empty buildings that artillery can fire at.
 */
building_targets: Array<BuildingId>, assaulters: Array<UnitId>, assault_targets: Array<UnitId>, movers: Array<UnitId>, rallies: Array<UnitId>, end_turn: boolean, hold_fire: boolean,
/**
 * The round with which the battle would end, if the players finished after this cycle.
 */
early_finish: number | null, roll: RollView | null, };

export type Paper = "a4" | "letter";

/**
 * How to lay out the table. Sizes are in steps, so that one plan serves inches, centimetres and hexes.
 */
export type Plan = {
/**
 * West to east.
 */
width: number,
/**
 * North to south.
 */
depth: number, ground: Ground,
/**
 * What to do before the first turn, a sentence or two each.
 */
notes: Array<string>, terrain: Array<Terrain>, };

export type Played = { card: number, activations: number, used: number, };

export type Preview = { cover: boolean,
/**
 * What cover adds to the dice. None where a building settles it.
 */
cover_modifier: number | null,
/**
 * What else the guns can be loaded with.
 */
loads: Array<WeaponId>,
/**
 * For a firer behind walls.
 */
windows: Windows | null,
/**
 * Every range at which some die can hit.
 */
bands: Array<Band>,
/**
 * At the range asked about, unless that is refused.
 */
shot: ShotView | null,
/**
 * Why the shot cannot be made at that range, or at any.
 */
refusal: string | null, };

export type Quality = "green" | "regular" | "veteran";

export type Question = { "type": "shot", firer: UnitId, target: Target, cover?: boolean, range?: Range, aim?: Aim, } | { "type": "assault", unit: UnitId, target: UnitId, faces: Array<Face>, } | { "type": "orders", unit: UnitId, } | { "type": "building", model: Model, } | { "type": "rules" } | { "type": "briefing" };

export type QuickSide = { name: string, force: Force, };

/**
 * Steps, or a length as typed.
 */
export type Range = number | string;

export type Reply = { "type": "resume", battle: number | null, } | { "type": "scenarios", scenarios: Array<ScenarioSummary>, } | { "type": "battles", battles: Array<BattleSummary>, deleted: Array<BattleSummary>, } | { "type": "battle" } & BattleView | { "type": "answer", answer: AnyAnswer, } | { "type": "log", entries: Array<LogEntry>, } | { "type": "digest", digest: string, } | { "type": "file" } & SavedFile | { "type": "pdf", name: string, base64: string, } | { "type": "imported", battle: BattleSummary, } | { "type": "rosters", rosters: Array<RosterSummary>, deleted: Array<RosterSummary>, } | { "type": "models", models: Array<KeptModel>, deleted: Array<KeptModel>, } | { "type": "error" } & Failure;

/**
 * Commands, questions and settings stay JSON here, because only the battle knows its game.
 */
export type Request = { "type": "resume" } | { "type": "scenarios" } | { "type": "ask_scenario", source: Source, rules?: object, question: AnyQuestion, } | { "type": "new_battle", source: Source,
/**
 * Laid over the scenario's own `rules`.
 */
rules?: object, settings?: Settings, name?: string,
/**
 * A whole number in quotes, because JavaScript cannot hold 64 bits.
 */
seed?: string, } | { "type": "battles" } | { "type": "open_battle", battle: number, seat?: Seat, } | { "type": "view", battle: number, seat?: Seat, } | { "type": "act", battle: number, seat?: Seat,
/**
 * Makes a resend harmless.
 */
id?: string,
/**
 * The step of the view that this answers.
 */
step?: number, command: AnyCommand, } | { "type": "undo", battle: number, seat?: Seat, id?: string, } | { "type": "redo", battle: number, seat?: Seat, id?: string, } | { "type": "rewind", battle: number, seat?: Seat, id?: string, line: number, } | { "type": "ask", battle: number, seat?: Seat, question: AnyQuestion, } | { "type": "log", battle: number, seat?: Seat, before?: number, } | { "type": "digest", battle: number, } | { "type": "rename_battle", battle: number, name: string, } | { "type": "delete_battle", battle: number, } | { "type": "restore_battle", battle: number, } | { "type": "export_battle", battle: number, } | { "type": "import_battle", file: FileBody, } | { "type": "print_buildings", battle: number, paper: Paper, } | { "type": "models" } | { "type": "save_model", model: Model, } | { "type": "delete_model", model: number, } | { "type": "restore_model", model: number, } | { "type": "rosters" } | { "type": "save_roster", battle: number, side: SideId, name: string, } | { "type": "delete_roster", roster: number, } | { "type": "restore_roster", roster: number, };

export type ResultView = { winners: Array<SideId>, headline: string, reason: string, };

export type RollResult = "app" | { "faces": Array<number> } | { "typed": string } | { "hits": number } | { "losses": { dead: number, wounded: number, } } | { "morale": Verdict } | { "hits_each": Array<number> } | { "harm": Harm } | { "caught": boolean };

export type RollView = {
/**
 * Whose dice they are.
 */
side: SideId, mode: DiceMode, title: string, prompt: string,
/**
 * The id of the rule that applies.
 */
rule: string, count: number, sides: number,
/**
 * The dice, in the order in which their faces are entered.
 */
groups: Array<DiceGroup>,
/**
 * How a morale target is made up.
 */
terms: Array<Term>, shot: ShotView | null,
/**
 * The unit whose fate is being rolled for.
 */
unit: UnitId | null,
/**
 * None where only faces will do.
 */
totals: Totals | null,
/**
 * The other side must not watch.
 */
secret: boolean, };

export type RosterSummary = { id: number, name: string, units: number, figures: number, };

export type Rule = { id: string, title: string, paragraphs: Array<string>, };

export type SavedFile = {
/**
 * A name to suggest.
 */
name: string, text: string, };

export type ScenarioSummary = { id: string, game: GameKind, name: string, setting: string, summary: string, minutes: number | null, table: Plan | null, };

/**
 * The score of a side and its allies.
 */
export type Score = { sides: Array<SideId>, terms: Array<Term>, total: number, };

export type Seat = "shared" | { "side": SideId };

export type Setting = { "type": "dice", side: SideId, mode: DiceMode, } | { "type": "specials", side: SideId, mode: DrawMode, } | { "type": "measure", measure: Measure, };

/**
 * Chosen for all sides before the first turn.
 */
export type Settings = { dice: DiceMode,
/**
 * Besides the scenario's own.
 */
buildings?: Array<Model>, };

export type Shelter = { "building": BuildingId } | { "vehicle": UnitId };

export type ShotView = { firer: UnitId, target: UnitId | null, steps: number, distance: string, dice: number, die: number, modifiers: Array<Term>, volleys: Array<VolleyView>, odds: Odds, expected_hits: number, expected_casualties: number,
/**
 * The chance of at least one casualty.
 */
any_casualty: number,
/**
 * For a vehicle, each thing that may become of it.
 */
harm: Array<Chance>,
/**
 * For a building, the chances of fire and of ruin.
 */
risks: Array<Chance>,
/**
 * For heavy guns, element `k` is the chance that the building loses exactly `k` protection.
 */
battering: Array<number> | null, };

export type ShownDie = { sides: number, face: number, mark: DieMark,
/**
 * The least that succeeds, where dice of one roll differ in it.
 */
need: number | null, };

export type SideBriefing = {
/**
 * As the plan's zones name it.
 */
id: string, name: string, colour: Colour, orders: string, hand: Array<number>, units: Array<UnitView>, };

/**
 * A side's place in its scenario's list of sides.
 */
export type SideId = number;

export type SideView = { id: SideId, name: string, colour: Colour,
/**
 * The cards that it has yet to play in this cycle.
 */
hand: Array<number>, full_hand: Array<number>,
/**
 * The card on the table, in its own turn.
 */
played: Played | null, dice: DiceMode, specials: DrawMode, special: SpecialView, strength: Strength, bonus: number, beaten: boolean, };

/**
 * Where a battle's scenario comes from.
 */
export type Source = { "scenario": string } | { "file": FileBody } | { "quick": Array<QuickSide> } | "buildings";

export type SpecialOffer = { card: CardView, playable: boolean,
/**
 * The label of the button that plays it.
 */
verb: string,
/**
 * It is played on one to `most` of these, or on none if `most` is 0.
 */
units: Array<UnitId>, most: number, };

export type SpecialView = { "type": "none" } | { "type": "face_down" } | { "type": "face_up", card: CardView, note: string, used: boolean, } | { "type": "in_hand", real: boolean, offers: Array<SpecialOffer>, };

export type Squads = { squads: number,
/**
 * In each squad, the leader among them.
 */
figures: number, quality: Quality,
/**
 * One figure in each squad has a light machine gun.
 */
machine_gun: boolean, tanks: number, carriers: number, };

/**
 * Reserves count from when they enter.
 */
export type Strength = { standing: number, out: number,
/**
 * The side breaks with this many units out.
 */
break_point: number, figures_lost: number, };

/**
 * A unit, or a building with nobody in it.
 */
export type Target = UnitId | { building: BuildingId, };

export type Task = "fire_fighting" | "arson" | "loopholing";

/**
 * One part of a sum that is shown to the players.
 */
export type Term = { label: string, value: number, };

/**
 * A rectangle on the plan.
 */
export type Terrain = { kind: TerrainKind,
/**
 * Its north-west corner: steps from the west edge, then from the north edge.
 */
at: [number, number],
/**
 * Its width and depth in steps.
 */
size: [number, number], label: string,
/**
 * For a zone, the id of the side that deploys there.
 */
side: string | null, };

export type TerrainKind = "zone" | "wood" | "field" | "hill" | "water" | "road" | "hedge" | "wall" | "rubble" | "building" | "objective";

/**
 * When and how a card is played, which follows from its effects.
 */
export type Timing = "recount" | "aim" | "distract" | "mine" | "move" | "ambush" | "event";

export type Total = { label: string, result: RollResult, };

export type Totals = { "type": "hits", least: number, most: number, } | { "type": "losses", hits: number, } | { "type": "morale", bands: Array<MoraleBand>, } | { "type": "hits_each", kinds: Array<DiceGroup>, } | { "type": "one_of", outcomes: Array<Total>, };

export type TrackerAnswer = { "type": "building" } & Measures | { "type": "hit", chance: number, } | { "type": "rules", rules: Array<Rule>, };

export type TrackerCommand = { "type": "building", change: Change, } | { "type": "hit", building: BuildingId, hits: number, heavy: boolean, shell: boolean, } | { "type": "roll", result: FireResult, } | { "type": "start", building: BuildingId, work: Work, } | { "type": "count", figures: Figures, } | { "type": "advance", minutes?: number, } | { "type": "set_time", minutes: number, } | { "type": "dice", mode: DiceMode, };

export type TrackerQuestion = { "type": "building", model: Model, } | { "type": "hit", building: BuildingId, hits: number, shell: boolean, } | { "type": "rules" };

export type TrackerTask = { building: BuildingId, work: Work, minutes: number, };

export type TrackerView = { village: VillageView, minutes: number, round_minutes: number, dice: DiceMode, figures: Array<Figures>,
/**
 * The work that can be started now.
 */
tasks: Array<TrackerTask>, checks: Checks | null, reminders: Array<string>, };

/**
 * Counts through all sides' units, in the scenario's order.
 */
export type UnitId = number;

export type UnitView = { id: UnitId, side: SideId, number: number, name: string, colour: Colour, quality: Quality, figures: Array<FigureView>, fit: number, morale: Morale, vehicle: VehicleView | null, inside: Shelter | null,
/**
 * It has broken into a building that the enemy still holds.
 */
intruder: boolean, task: Work | null,
/**
 * What an order would cost it, if it is at a task.
 */
warning: string | null,
/**
 * Both sides are in its building.
 */
contested: boolean, surrounded: boolean, desperate: boolean, cover: boolean, on_table: boolean, out: boolean,
/**
 * In this turn.
 */
acted: Acted,
/**
 * How far it may move: "8 in".
 */
allowance: string,
/**
 * What its morale asks of that move.
 */
restriction: string | null,
/**
 * The cards that lie face up on it.
 */
cards: Array<string>, };

export type VehicleKind = "truck" | "carrier" | "tank";

export type VehicleView = { kind: VehicleKind, armour: number, weapons: Array<WeaponId>, damage: Damage, };

export type Verdict = "passed" | "failed" | "failed_badly";

export type View = { round: number, last_round: number, active: SideId, measure: Measure,
/**
 * Whether the battle is played with morale.
 */
morale: boolean, sides: Array<SideView>, units: Array<UnitView>, weapons: Array<WeaponView>, village: VillageView,
/**
 * Who has fired from which face in this turn.
 */
firers: Array<Firers>, objectives: Array<ObjectiveView>, counters: Array<CounterView>, scores: Array<Score>, result: ResultView | null, options: Options, };

export type VillageView = { base: string, rain: boolean, simple: boolean, buildings: Array<BuildingView>, };

export type VolleyView = { weapon: string, icon: WeaponIcon, figures: number, dice: number,
/**
 * The weapon's own modifier and notes: "+2", "ignores cover".
 */
note: string,
/**
 * "6+", or why these dice are not rolled.
 */
need: string, rolls: boolean, };

export type WeaponIcon = "rifle" | "musket" | "smg" | "lmg" | "hmg" | "sniper" | "rocket" | "mortar" | "gun";

/**
 * A kind of weapon.
 */
export type WeaponId = number;

export type WeaponView = { name: string, icon: WeaponIcon, };

export type Windows = {
/**
 * How many more can fire in this turn from the front, right, back and left.
 */
room: [number, number, number, number], face: Face,
/**
 * The figures that could fire, and those that will.
 */
able: Array<number>, firing: Array<number>, };

export type Work = { "type": "burning" } | { "type": "fire_fighting" } | { "type": "arson", sapper: boolean, } | { "type": "loopholing", sapper: boolean, };
