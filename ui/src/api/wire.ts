// Generated from Rust by `UPDATE=1 cargo test -p adjutant-app --test generated`.

export type Acted = { fired: boolean, rallied: boolean,
/**
 * It started a task.
 */
worked: boolean, moved: boolean, assaulted: boolean, ran?: boolean,
/**
 * It called for support.
 */
called?: boolean,
/**
 * It tried to spot a blind.
 */
looked?: boolean,
/**
 * It went on watch.
 */
watched?: boolean,
/**
 * It took a test to act.
 */
tested?: boolean,
/**
 * It failed that test.
 */
balked?: boolean,
/**
 * It gave first aid, or evacuated wounded.
 */
tended?: boolean, };

export type ActivationSystem = "hand" | "bag" | "cards" | "alternate" | "side";

export type ActivationView = { system: ActivationSystem, draws: Draws, order: FireOrder,
/**
 * For each side, the activations that it has to come in this round, after any open turn. All 0 with a hand.
 */
left: Array<number>,
/**
 * And those of the turns that it has ended.
 */
spent: Array<number>,
/**
 * The unit whose card is up.
 */
unit: UnitId | null,
/**
 * Those still in the deck.
 */
end_cards: number, end_cards_drawn: number, ending_card: number,
/**
 * Units can go on watch.
 */
reaction: boolean, };

/**
 * What is copied into a scenario as it is saved.
 */
export type Addition = { "roster": { roster: number, side: SideId, } } | { "ready": { force: string, side: SideId, } } | { "rule_set": RuleSetId };

export type Address = { address: string,
/**
 * The system's name for the adapter.
 */
adapter: string,
/**
 * No phone can reach it.
 */
local: boolean, };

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
figures?: Array<number>,
/**
 * The unit moved first, and that was not entered.
 */
moved?: boolean,
/**
 * Whatever the players agree to add to the dice to hit.
 */
modifier?: number,
/**
 * The same for the target's saves.
 */
save?: number,
/**
 * The same for the damage, or against armour.
 */
damage?: number,
/**
 * Civilians that are near the target, besides any in its building or its care.
 */
near?: Array<UnitId>, };

/**
 * Where support is called to. A unit stands for the spot where it was at the time.
 */
export type AimPoint = { "unit": UnitId } | { "building": BuildingId } | { "place": string } | { "at": [number, number] };

/**
 * A change that the umpire makes to a turn before it is published.
 */
export type Amendment = { "type": "result", target: UnitId, row: number, } | { "type": "roll", unit: UnitId, face: number, } | { "type": "retreat", unit: UnitId, hex: HallHex, } | { "type": "follow_up", unit: UnitId, follows: boolean, } | { "type": "value", correction: HallCorrection, };

export type Announcement = {
/**
 * From 0, among those to the same audience, so that no gap betrays one to the other side.
 */
number: number, turn: number, text: string,
/**
 * Only this side is told.
 */
side: SideId | null, };

export type Answer = { "type": "shot" } & Preview | { "type": "assault" } & AssaultPreview | { "type": "spot" } & SpotPreview | { "type": "orders", offers: Array<Offer>, errands?: Array<Errand>, } | { "type": "wounded", offers: Array<CareOffer>, } | { "type": "sight" } & SightView | { "type": "reach" } & ReachView | { "type": "route" } & RouteView | { "type": "survey" } & PlanSurvey | { "type": "countryside", plan: Plan, } | { "type": "building" } & Measures | { "type": "recruits", units: Array<UnitSpec>, } | { "type": "rules", rules: Array<Rule>, cards: Array<CardView>, } | { "type": "briefing" } & Briefing | { "type": "hidden", units: Array<string>, };

export type AnyAnswer = Answer | TrackerAnswer | OgreAnswer | HallAnswer;

export type AnyCommand = Command | TrackerCommand | OgreCommand | HallCommand;

export type AnyQuestion = Question | TrackerQuestion | OgreQuestion | HallQuestion;

export type AnyView = View | TrackerView | OgreView | HallView;

export type ArmView = { name: string, sort: WeaponSort,
/**
 * "4/3 D4".
 */
figures: string, left: number, full: number,
/**
 * How many this seat can fire now.
 */
ready: number, can_intercept: boolean, };

export type Arrow = {
/**
 * None is from off the map.
 */
from: HallHex | null, to: HallHex, side: SideId, hostile: boolean,
/**
 * The counters at its ends. A hex can hold several, and one that is afloat is in none.
 */
unit: UnitId | null, target: UnitId | null, };

export type Asking = {
/**
 * For the request `consent`.
 */
number: number, text: string,
/**
 * This seat can say yes or no.
 */
answerable: boolean,
/**
 * This seat asked, and can withdraw.
 */
own: boolean,
/**
 * Only the side that asked is shown this.
 */
declined: boolean, };

export type AssaultPreview = {
/**
 * How many attackers the front, right, back and left allow, where there is a limit.
 */
faces: [number, number, number, number] | null, fight: FightView | null, refusal: string | null,
/**
 * The target gives up, and no die is rolled.
 */
surrenders?: boolean,
/**
 * By the map.
 */
reach?: AssaultReach, };

export type AssaultReach = {
/**
 * Its move, if it has one left, brings it near enough.
 */
within: boolean, distance: string,
/**
 * Those of the target's building that it can get at.
 */
faces: Array<Face>, };

/**
 * Support that a side has on call.
 */
export type AssetId = number;

export type AssetKind = "shells" | "smoke" | "flare" | "lift";

export type AssetView = { id: AssetId, side: SideId, name: string, kind: AssetKind,
/**
 * What it does, and how soon.
 */
effect: string,
/**
 * What the next call needs: "Radio 3+".
 */
radio: string | null,
/**
 * A call made now would come after the last round.
 */
is_too_late: boolean,
/**
 * Its uses.
 */
left: number,
/**
 * This seat's units that may call it now.
 */
callers: Array<UnitId>,
/**
 * Who may, in words.
 */
called_by: string,
/**
 * The units worth offering as its target, while it has callers.
 */
targets: Array<UnitId>, coming: ComingView | null, };

export type Attack = { guns: Array<Gun>, target: OgreTarget,
/**
 * Where the target stands, if that is news.
 */
terrain?: HexTerrain | null,
/**
 * Who shares its hex, apart from those that have its hex number.
 */
beside?: Array<UnitId>,
/**
 * Infantry that defends with it.
 */
group?: Array<UnitId>,
/**
 * It is in range on the board, whatever the hex numbers say.
 */
in_range?: boolean,
/**
 * It is for spillover alone, on all in the hex.
 */
stun?: boolean, };

export type BackupFile = { name: string, base64: string,
/**
 * Each thing by its name.
 */
damaged: Array<string>,
/**
 * The same, for people.
 */
warning: string | null, };

export type BackupOffer = { file: string,
/**
 * The request `recover` would mend the database from it. Otherwise it can be restored in another data folder.
 */
recoverable: boolean, };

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
export type BattleView = { id: number,
/**
 * The number of the log's last line.
 */
line: number, name: string, game: GameKind, seat: Seat,
/**
 * Phones are invited, so it can change at any time.
 */
invited: boolean, step: number, can_undo: boolean, can_redo: boolean,
/**
 * An undo would hide a unit again, and no other seat would be asked.
 */
undo_hides?: boolean, asking: Asking | null, view: AnyView,
/**
 * The latest page. In a hall it is empty, and `log` is asked for.
 */
log: Array<LogEntry>, };

/**
 * What is near a blast, apart from what the hex numbers tell.
 */
export type Blast = { hex?: string | null,
/**
 * Each with its distance in hexes.
 */
units: Array<[UnitId, number]>, features: Array<[Feature, number]>, };

export type Board = {
/**
 * The columns that are set half a hex lower: even on the G and S maps, odd on the orange Ogre map.
 */
lower: Lower,
/**
 * Of one map.
 */
columns: number, rows: number,
/**
 * Needed only if there is more than one.
 */
maps: Array<BoardMap>, };

export type BoardMap = {
/**
 * What comes before its hex numbers, such as “G1”.
 */
name: string,
/**
 * The next G or S map is 22.
 */
east: number, south: number, turned: boolean,
/**
 * If it is folded.
 */
rows: [number, number] | null, };

export type Briefing = { name: string, setting: string, text: string, minutes: number | null, last_round: number, table: Plan | null,
/**
 * "72 in by 48 in".
 */
table_size: string | null,
/**
 * One step: "4 in".
 */
step: string, sides: Array<SideBriefing>, weapons: Array<WeaponView>, village: VillageView, objectives: Array<ObjectiveView>,
/**
 * A sentence or two on each group of civilians, and on each exit.
 */
people?: Array<string>, choices: Choices,
/**
 * Those that can still be chosen.
 */
variants: Array<VariantView>,
/**
 * It can be played with a coach.
 */
has_lessons?: boolean, };

export type Budget = {
/**
 * One also buys three squads.
 */
armour: number,
/**
 * For infantry only.
 */
squads: number,
/**
 * In place of armour units and squads: each unit costs its victory points.
 */
points: number,
/**
 * In place of all those: so many units, whatever they cost.
 */
count: number,
/**
 * Nothing slower may be bought.
 */
moves: number, ogres: boolean, only: Array<string>, except: Array<string>,
/**
 * Ogres that may be bought though the rest may not.
 */
also: Array<string>, most: { [key in string]: number }, };

/**
 * A building's place among the scenario's, followed by those added in play.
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

export type BundledRuleSet = { id: string, name: string,
/**
 * A line on how it plays.
 */
summary: string,
/**
 * What a copy starts from.
 */
draft: RuleSetDraft, };

export type CampaignBattle = {
/**
 * For taking it out.
 */
mark: string, name: string,
/**
 * Null for a draw.
 */
won: boolean | null,
/**
 * When it began, in milliseconds since 1970.
 */
at: number | null,
/**
 * Null for a rest, and for a battle that the first release counted.
 */
enemy: string | null,
/**
 * No battle, but the time of one.
 */
rest: boolean, };

export type CampaignSummary = { id: number, name: string, battles: number,
/**
 * Those that are fit for the next battle.
 */
units: number,
/**
 * Of the battle that was asked about: the side that has its units, and whether the battle counts.
 */
side: SideId | null, counted: boolean,
/**
 * The battle records that side and its units. Otherwise they are a guess, which `match_battle` shows.
 */
certain: boolean, };

export type CampaignUnit = { name: string, quality: Quality,
/**
 * As the rules of its latest battle call it.
 */
quality_name: string, photo: string | null,
/**
 * One for each figure that it began with. A dead one's place is empty.
 */
places: Array<Health>,
/**
 * "6 fit, 1 in hospital".
 */
state: string,
/**
 * "2 battles, 3 dead".
 */
service: string,
/**
 * Its named figures, after how they stand: "In hospital", "Hale and Ortiz".
 */
people: Array<[string, string]>,
/**
 * A battle's name, and what it meant for this unit.
 */
record: Array<[string, string]>,
/**
 * For each line of the record, its place among the campaign's battles.
 */
record_battles: Array<number>, };

export type CampaignView = { units: Array<CampaignUnit>, battles: Array<CampaignBattle>,
/**
 * Those of its latest battle, in words.
 */
rules: Array<string>,
/**
 * Some unit is fit for the next battle.
 */
can_fight: boolean,
/**
 * Some figure or vehicle is missing.
 */
can_rest: boolean, };

export type Card = { name: string,
/**
 * Or the whole of a card that has no effects.
 */
text: string,
/**
 * At 0 it is left out.
 */
copies: number, sides: Array<string>,
/**
 * The units that the player names.
 */
targets: Targets | null, effects: Array<Effect>,
/**
 * What its story asks for, since the solo opponent cannot read that.
 */
solo?: CardTerms, };

/**
 * A special command or event card.
 */
export type CardId = number;

export type CardTerms = {
/**
 * One of its units must be near this. If the card is played on units, they are all those that are near it.
 */
near: string | null,
/**
 * How near that is, or how far the smoke spreads, or how near each other the named units must be.
 */
steps: number | null, in_the_open: boolean,
/**
 * It names a spot that screens one of its squads.
 */
smoke: boolean, };

export type CardView = { id: CardId, name: string, timing: Timing,
/**
 * The scenario's own words.
 */
text: string, effect: string, when: string, };

/**
 * Whether the others are near enough is the players' call.
 */
export type Care = { "type": "aid", patient: UnitId, } | { "type": "evacuate", from: UnitId, to: UnitId | null, } | { "type": "leave" };

export type CareOffer = {
/**
 * "Able: 2 wounded". Offers for the same wounded come together.
 */
heading: string,
/**
 * "First aid".
 */
label: string,
/**
 * What it comes to or, if it is not `allowed`, why.
 */
detail: string, allowed: boolean, command: Command, };

/**
 * All that the editors offer.
 */
export type Catalogue = { standard: RuleSetDraft,
/**
 * Weapons that a roster can take as its own: the armoury's, and those of the player's rule sets.
 */
other_weapons: { [key in string]: Weapon },
/**
 * The id and name of each quality of the rule sets, for a unit that may fight under any of them.
 */
qualities: Array<[string, string]>, templates: Array<UnitSpec>, name_lists: Array<NameList>, effects: Array<EffectKind>,
/**
 * Of a whole scenario.
 */
form: Field, rules_form: Array<Field>, weapon_form: Array<Field>, new_weapon: Weapon, new_card: Card, most_sides: number, most_units: number, most_figures: number, most_mounted: number, most_armour: number, most_copies: number, longest_name: number, };

export type Cell = { centre: [number, number], label: string, water: boolean,
/**
 * A place's name, and its holder's colour.
 */
place: [string, Colour | null] | null,
/**
 * 0 for none, 1 for damage and 2 for ruin.
 */
harm: number,
/**
 * Each counter's label, colour and strength.
 */
counters: Array<[string, Colour, number]>, };

export type ChainStep = { test: ShotTest, die: number,
/**
 * "4+", "4+ or 5+", or the table of its faces.
 */
need: string, by_table: boolean, modifiers: Array<Term>, };

export type Chance = { of: string, chance: number,
/**
 * What `of` is the word for, if the target is a vehicle.
 */
harm: Harm | null, };

export type Change = { "type": "add", model: Model, } | { "type": "edit", building: BuildingId, model: Model, } | { "type": "remove", building: BuildingId, } | { "type": "protection", building: BuildingId, protection: number, } | { "type": "burning", building: BuildingId, burning: boolean, } | { "type": "gutted", building: BuildingId, gutted: boolean, } | { "type": "minutes_left", building: BuildingId, clock: number, minutes: number, } | { "type": "stop_clock", building: BuildingId, clock: number, } | { "type": "rain", rain: boolean, } | { "type": "base", size: string, };

/**
 * A turn or a round.
 */
export type Chapter = { title: string, summary: string, map: Picture | null, photo: Snapshot | null, passages: Array<Passage>, };

export type Chart = { title: string, note: string,
/**
 * Bars, one group for each label; or else lines, with the labels along the bottom.
 */
bars: boolean, labels: Array<string>,
/**
 * The top of its scale.
 */
most: number, series: Array<Series>, };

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
export type Choices = { measure: Measure, specials: DrawMode, system: ActivationSystem, draws: Draws, move_or_fire: boolean, damage_check: boolean, random_casualties: boolean, morale: boolean, simple_buildings: boolean, };

export type Circle = { at: [number, number], radius: number, };

/**
 * A smart city.
 */
export type City = { hexes: Array<string>, hall: string | null,
/**
 * They are only drawn.
 */
roads: Array<string>, friendly: string, };

export type CityView = { hexes: Array<HexView>, friendly: SideId,
/**
 * Who has the use of City Hall.
 */
run_by: SideId | null, status: string, };

/**
 * They belong to no side, play no cards, and never count as a kill.
 */
export type CivilianSpec = { name: string, figures: number, inside: string | null,
/**
 * For each figure killed or wounded, by the side that did it.
 */
harm: number, escorted_by: Array<string>,
/**
 * For each living figure that is escorted off by an exit.
 */
rescue: number,
/**
 * They start off the table, until a card or an event brings them on.
 */
reserve: boolean, };

export type Class = "infantry" | "gev" | "light" | "heavy" | "superheavy" | "wheeled" | "fixed" | "ogre" | "building" | "dummy";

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

export type CoachAdvice = { "type": "next" } | { "type": "card", card: number, } | { "type": "fire", unit: UnitId, target: UnitId, } | { "type": "move", unit: UnitId, to: [number, number], } | { "type": "rally", unit: UnitId, } | { "type": "special", unit: UnitId | null, } | { "type": "end_turn" } | { "type": "opponent" };

export type CoachDeed = { "type": "next", lesson: number, } | { "type": "leave" };

export type CoachView = {
/**
 * Its place in the scenario.
 */
lesson: number, learnt: number, lessons: number, name: string, text: string,
/**
 * In place of `text` while a shot is being aimed.
 */
aiming: string | null, list: Array<string>,
/**
 * The last thing done was not what the coach advised.
 */
strayed: boolean,
/**
 * None while the coach cannot tell, as with the map put away.
 */
advice: CoachAdvice | null, };

export type Code = "bad_request" | "bad_file" | "not_found" | "refused" | "forbidden" | "too_fast" | "stale" | "not_saved" | "storage" | "internal";

export type Colour = "blue" | "red" | "green" | "amber" | "purple" | "teal" | "grey" | "pink" | "brown";

export type ComingView = { rounds: number,
/**
 * "next round".
 */
when: string,
/**
 * None where this seat may not know it.
 */
target: string | null, };

export type Command = { "type": "play_card", card: number, } | { "type": "draw", drawn: Drawn, } | { "type": "fire", firer: UnitId, target: Target, range: Range, cover?: boolean, aim?: Aim, } | { "type": "move", unit: UnitId, cover?: boolean, run?: boolean, } | { "type": "rally", unit: UnitId, modifier?: number, } | { "type": "watch", unit: UnitId, } | { "type": "test_to_act", unit: UnitId, modifier?: number, } | { "type": "spot", unit: UnitId, blind: UnitId, range: Range, cover?: boolean, } | { "type": "reveal", unit: UnitId, } | { "type": "bring_on", side: SideId, reserve: number, } | { "type": "enter", unit: UnitId, shelter: Shelter, } | { "type": "assault", unit: UnitId, target: UnitId, faces: Array<Face>, modifier?: number, } | { "type": "start_task", unit: UnitId, building: BuildingId, task: Task, } | { "type": "call", unit: UnitId, asset: AssetId, target?: AimPoint, } | { "type": "under", units: Array<UnitId>, buildings: Array<BuildingId>, } | { "type": "land", unit: UnitId, } | { "type": "wounded", unit: UnitId, does: Care, } | { "type": "building", change: Change, } | { "type": "end_turn" } | { "type": "roll", result: RollResult, } | { "type": "modify", by: number, } | { "type": "mark", on: Place, marker: MarkerId, by: number, } | { "type": "note", on: Place, name: string, } | { "type": "play_special", side: SideId, card?: CardId, units: Array<UnitId>, } | { "type": "hold_fire" } | { "type": "move_result", unit: UnitId, from: number, to: number, } | { "type": "casualty", unit: UnitId, dead: boolean, } | { "type": "test_morale", unit: UnitId, modifier?: number, } | { "type": "hold", objective: number, side: SideId | null, } | { "type": "add_unit", side: SideId, unit: UnitSpec, size?: number, } | { "type": "change_side", unit: UnitId, side: SideId, } | { "type": "finish_after_cycle" } | { "type": "concede", side: SideId, } | { "type": "set", setting: Setting, } | { "type": "correct", correction: Correction, } | { "type": "solo", does: SoloDeed, } | { "type": "people", does: PeopleDeed, } | { "type": "layout", change: LayoutChange, } | { "type": "map", does: MapDeed, } | { "type": "coach", does: CoachDeed, };

/**
 * Clockwise.
 */
export type Compass = "north" | "east" | "south" | "west";

export type ConcealedView = {
/**
 * "3 squads of Infantry in 0304".
 */
text: string, squads: number,
/**
 * The most that one hex or vehicle is given at a time.
 */
most: number, placed: boolean,
/**
 * It can be given a hex now.
 */
can_walk: boolean,
/**
 * The vehicles that it can be put on now.
 */
carriers: Array<UnitId>, can_uncover: boolean, };

export type Console = {
/**
 * The button that moves the game on.
 */
next: [string, HallCommand] | null,
/**
 * The teams that could give an order, and have not locked.
 */
waiting: Array<TeamId>, preview: HallTurn | null, amendments: Array<[string, Amendment]>, ending: HallEnding | null, };

export type Correction = { "type": "figure", unit: UnitId, figure: number, health: Health, } | { "type": "fate", unit: UnitId, figure: number, fate: FigureFate | null, } | { "type": "morale", unit: UnitId, morale: Morale, } | { "type": "cover", unit: UnitId, cover: boolean, } | { "type": "inside", unit: UnitId, shelter: Shelter | null, } | { "type": "surrounded", unit: UnitId, surrounded: boolean, } | { "type": "desperate", unit: UnitId, desperate: boolean, } | { "type": "intruder", unit: UnitId, intruder: boolean, } | { "type": "damage", unit: UnitId, damage: Damage, } | { "type": "stop_task", unit: UnitId, } | { "type": "firers", firers: Firers, } | { "type": "on_table", unit: UnitId, on_table: boolean, } | { "type": "acted", unit: UnitId, acted: Acted, } | { "type": "unit_name", unit: UnitId, name: string, } | { "type": "side_name", side: SideId, name: string, } | { "type": "hand", side: SideId, cards: Array<number>, } | { "type": "special", side: SideId, card: CardId | null, } | { "type": "bonus", side: SideId, points: number, } | { "type": "beaten", side: SideId, beaten: boolean, } | { "type": "activations", activations: number, } | { "type": "turn", side: SideId, } | { "type": "round", round: number, } | { "type": "last_round", round: number, } | { "type": "counter", counter: number, value: number, } | { "type": "wounds", unit: UnitId, lost: number, } | { "type": "watch", unit: UnitId, watching: boolean, } | { "type": "flying", unit: UnitId, flying: boolean, } | { "type": "uses", asset: AssetId, left: number, } | { "type": "delay", asset: AssetId, rounds: number | null, } | { "type": "spent", unit: UnitId, spent: boolean, } | { "type": "activations_spent", side: SideId, spent: number, } | { "type": "end_cards", drawn: number, } | { "type": "skip_roll" };

export type Corrections = { counts?: Array<Count>,
/**
 * From a weapon's name in the file to the id of ours, or to null if it is to be left out.
 */
weapons?: { [key in string]: string | null }, units?: Array<UnitCorrection>, };

export type Count = { entry: number,
/**
 * 0 leaves it out.
 */
figures: number, };

export type Counted = "hits" | "saves" | "kills" | "pips" | "successes";

/**
 * A tally that effects and players change, and that formulas read.
 */
export type Counter = { name: string, start: number, };

export type CounterPlace = { unit: UnitId, at: [number, number],
/**
 * It has moved, and nobody has said where to.
 */
dashed: boolean,
/**
 * Where its last move began.
 */
from: [number, number] | null,
/**
 * That move was too long, or had no way through.
 */
marked: boolean, };

export type CounterView = { name: string, value: number, };

export type Cover = "soft" | "medium" | "hard";

export type Custody = { captor?: SideId, escort?: UnitId, departure?: Departure, };

export type Damage = { shaken: boolean, immobilised: boolean, destroyed: boolean, };

export type Declaration = { side: SideId, trigger: string, name: string, text: string,
/**
 * One of these must be named. None if it takes no unit.
 */
units: Array<UnitId> | null, ends_battle: boolean, };

/**
 * How a unit left the table.
 */
export type Departure = {
/**
 * The place of one of the scenario's exits.
 */
exit: number,
/**
 * Its own side, or its escort's.
 */
by: SideId, };

/**
 * What is needed to act for a team.
 */
export type Desk = { may_pass: boolean, may_draft: boolean, may_lock: boolean,
/**
 * What it can pass on.
 */
free: Stock, income: Stock, pieces: Array<[string, HallPiece]>, links: Array<LinkView>,
/**
 * The enemies that it could reconnoitre now.
 */
scouts: Array<UnitId>, sighting: Sighting | null, };

export type DiceGroup = { count: number, label: string, };

/**
 * How a side makes its rolls.
 */
export type DiceMode = "app" | "faces" | "totals";

export type DieMark = "plain" | "miss" | "hit" | "wound" | "kill";

export type Difficulty = "gentle" | "normal" | "hard";

/**
 * How far, as a rule states it: in the game's own steps, or as a length.
 */
export type Distance = number | string;

/**
 * Where a side's special commands come from.
 */
export type DrawMode = "deck" | "table" | "real" | "off";

/**
 * A side's token, a unit's card, or an end card.
 */
export type Drawn = { "side": SideId } | { "unit": UnitId } | "end" | "app";

/**
 * Who draws the tokens or the units' cards.
 */
export type Draws = "app" | "real";

/**
 * Each number is a place in the draft's own list. To detach is to let go of whatever names a thing that is being removed.
 */
export type Edit = { "type": "rename_unit", side: number, unit: number, name: string, } | { "type": "detach_unit", side: number, unit: number, } | { "type": "reserve", side: number, unit: number, reserve: boolean, } | { "type": "rename_building", building: number, name: string, } | { "type": "detach_building", building: number, } | { "type": "rename", list: string, item: number, name: string, } | { "type": "add_night" } | { "type": "attack", attack: boolean, last_round: number, };

/**
 * A roster as it stood. Its units are known by their places only until it is edited.
 */
export type Edition = { id: number,
/**
 * Of its name and its units.
 */
digest: string, };

export type Effect = { "recount": { card: number, counts_as: number, } } | { "aim": number } | { "distract": number } | { "mine": string } | { "move_times": number } | "ambush" | { "arrive": Array<string> } | { "hits": string } | "test_morale" | "steady" | "reveal" | { "heal": number } | { "ignite": string } | { "rain": boolean } | { "add": { counter: string, amount: number, } } | { "mark": { marker: string,
/**
 * Below 0, they come off.
 */
count: number, } } | { "mark_side": { marker: string,
/**
 * Below 0, they come off.
 */
count: number, side: string, } } | { "mark_building": { marker: string,
/**
 * Below 0, they come off.
 */
count: number, building: string, } } | { "mark_table": { marker: string,
/**
 * Below 0, they come off.
 */
count: number, } } | { "roll": string } | { "choose": string } | { "ask": string } | { "only_if": string } | { "pick": { units: string, how: How, } } | { "raise": Raise } | { "hit_building": { among: Array<string>, how: How, hits: string,
/**
 * They batter the walls, and may start a fire.
 */
heavy: boolean, } } | { "change_side": string } | { "set": { counter: string, to: string, } } | { "end": { winner: string | null, } };

/**
 * One of the effects that cards and events are made of.
 */
export type EffectKind = { label: string, example: Effect,
/**
 * It must be a card's only effect.
 */
alone: boolean,
/**
 * Whose units it is usually played on, if the player must name some.
 */
targets: Whose | null,
/**
 * The effects after it act on the units that it names.
 */
names_units: boolean, };

export type EncodingChoice = { name: string,
/**
 * "Central European (windows-1250)".
 */
label: string, };

export type Errand = {
/**
 * "Escort Aid workers".
 */
label: string,
/**
 * What it comes to or, if it is not `allowed`, why.
 */
detail: string, allowed: boolean, command: Command, };

/**
 * `low` to `high` is its 95% interval.
 */
export type Estimate = { value: number, low: number, high: number, };

/**
 * Left out, regulars with rifles fire at regulars in the open, at a middling range.
 */
export type Example = {
/**
 * In steps.
 */
range?: number, cover?: boolean,
/**
 * Its id.
 */
weapon?: string,
/**
 * The ids of their qualities.
 */
firer?: string, target?: string, };

/**
 * A unit that leaves by it is neither out nor in reserve.
 */
export type ExitSpec = {
/**
 * Such as “The east road”.
 */
name: string, sides: Array<string>, points: number, };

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
faults?: Array<Located>,
/**
 * For the host alone, when the database has failed.
 */
backup?: BackupOffer, };

export type Fate = "destroyed" | "escaped" | "captured" | "removed";

export type Feature = "terrain" | "road" | "stream_bridge" | "river_bridge";

export type Field = { key: string, label: string, hint: string, input: Input,
/**
 * What it is called when it is left empty, if it can be.
 */
none?: string,
/**
 * What it is when a file leaves it out.
 */
usual?: unknown,
/**
 * What it starts as in an editor, if not as usual.
 */
fresh?: unknown,
/**
 * It applies only while one of these holds.
 */
when?: Array<Proviso>,
/**
 * It is seldom wanted.
 */
more?: boolean, };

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

/**
 * What has become of a wounded figure who is no longer with a squad in play.
 */
export type FigureFate = "evacuated" | "left_behind";

/**
 * One figure, or several alike.
 */
export type FigureSpec = { count: number, weapon: string, leader: boolean,
/**
 * An engineer, quicker at arson and loopholing.
 */
sapper: boolean,
/**
 * It can give first aid.
 */
medic?: boolean,
/**
 * For a single figure. The log, the report and a campaign use it.
 */
name?: string | null,
/**
 * Such as radio operator. No rule reads it.
 */
role?: string | null, };

export type FigureView = { weapon: WeaponId, leader: boolean, sapper: boolean, health: Health, medic?: boolean, name?: string, role?: string, fate?: FigureFate, };

export type Figures = { building: BuildingId, inside: number, fire_fighters: number, };

/**
 * A file's bytes go as base64, so that its encoding is worked out here and not by each caller.
 */
export type FileBody = { "text": string } | { "base64": string };

export type FileKind = { "kind": "battle" } | { "kind": "backup" } | { "kind": "roster" } | { "kind": "force" } | { "kind": "campaign" } | { "kind": "rule_set", name: string, faults: Array<string>, } | { "kind": "scenario", name: string, faults: Array<string>,
/**
 * It has a name, and its game an editor, so it can be imported.
 */
can_keep: boolean, } | { "kind": "other" };

export type FireOrder = "fire_then_move" | "move_then_fire" | "either" | "only_one";

export type FireResult = "app" | { "faces": Array<number> } | { "typed": string } | { "caught": boolean };

export type Firers = { building: BuildingId, face: Face, figures: number, };

/**
 * A drone, a flight of jets, a ship's guns or a battery.
 */
export type FiresId = number;

export type Force = { "squads": Squads } | { "roster": number } | { "ready": string } | { "campaign": number };

export type Forms = { rules: Array<Field>, board: Array<Field>, side: Array<Field>, unit: Array<Field>, weapon: Array<Field>,
/**
 * Names the scenario's type, for the generated TypeScript alone.
 */
draft: OgreScenario | null, };

export type GameKind = "firefight" | "buildings" | "ogre" | "plenary";

/**
 * How one game ended.
 */
export type GameResult = {
/**
 * Empty in a draw.
 */
winners: Array<SideId>, rounds: number,
/**
 * For each side, its figures dead or wounded and its vehicles destroyed.
 */
losses: Array<number>, };

export type Gauge = { counter: string, name: string,
/**
 * Whose counter it is, if each side has its own.
 */
side: SideId | null, value: string,
/**
 * What a clock runs to, and how much of that it has run.
 */
of: [string, number] | null,
/**
 * Rounded down, if it can be set by hand.
 */
whole: number | null, };

export type Generated = { seed: string, mission: string, setting: string, trials: Array<PatrolTrial>, trials_left: number,
/**
 * After the first trial: a scenario with the same briefing, to show while the rest are played.
 */
preview: string | null,
/**
 * Once no trial is left.
 */
file: SavedFile | null, };

/**
 * What a phone says until it is seated.
 */
export type Greeting = { "type": "join", code: string,
/**
 * Random, and the same each time, so that asking twice takes one seat.
 */
device: string, seat?: Seat,
/**
 * For the host's list: "iPhone".
 */
name?: string,
/**
 * After the first view, it is to be sent only what has changed.
 */
patches?: boolean, } | { "type": "hello", token: string, patches?: boolean, };

/**
 * Only the colour of the plan.
 */
export type Ground = "grass" | "sand" | "snow" | "paving";

export type Guess = { about: GuessTopic, text: string,
/**
 * The file's name for it, if it is about one of the unknown weapons.
 */
weapon?: string, };

export type GuessTopic = "figures" | "weapons" | "quality" | "kind" | "name" | "points" | "other";

export type GuestSummary = { id: number, seat: Seat, name: string, connected: boolean,
/**
 * Its own code, until a phone has used it.
 */
link: Link | null, };

/**
 * Some of one unit's barrels or squads.
 */
export type Gun = { unit: UnitId,
/**
 * Its place among the unit's `arms`.
 */
weapon: number, count: number, };

export type HallAnswer = { "type": "briefing" } & HallBriefing | { "type": "rules", rules: Array<Rule>, } | { "type": "orders", reach: Array<HallHex>, offers: Array<HallOffer>, } | { "type": "check" } & HallOffer | { "type": "turn" } & HallTurn | { "type": "debrief" } & Report;

export type HallBoard = { units: Array<HallUnitView>, sites: Array<HallSite>, support: [number, number],
/**
 * If the game ended now.
 */
score: [number, number], mobs: Array<HallHex>, };

export type HallBriefing = { name: string, story: string, credit: string,
/**
 * Which figures are not the authors'.
 */
ours: string, sides: Array<[string, Colour]>, most_support: number, reconnaissance_ap: number,
/**
 * Of the map, where a hex's side is 1.
 */
size: [number, number], hexes: Array<HallCell>, teams: Array<HallTeam>, units: Array<HallUnit>, sites: Array<HallPlace>, cards: Array<HallCard>, start: HallBoard, };

export type HallCard = { name: string, text: string, };

export type HallCell = { hex: HallHex, terrain: HallTerrain, centre: [number, number], };

export type HallChoice = { unit: UnitId, text: string, hexes: Array<HallHex>,
/**
 * Empty unless this seat can answer.
 */
options: Array<[string, HallHex | null]>, };

export type HallClock = { "state": "running", ends: number, } | { "state": "paused", left: number, };

export type HallCommand = { "type": "team", team: TeamId, turn?: number | null, does: HallDeed, } | { "type": "choose", unit: UnitId, hex: HallHex | null, } | { "type": "next" } | { "type": "start" } | { "type": "pause" } | { "type": "extend", seconds: number, } | { "type": "resolve" } | { "type": "reopen" } | { "type": "amend", amendment: Amendment, } | { "type": "unamend", place: number, } | { "type": "publish" } | { "type": "correct", correction: HallCorrection, } | { "type": "announce", text: string, side?: SideId | null, } | { "type": "take_down", number: number, side?: SideId | null, } | { "type": "finish", publish?: boolean | null, };

export type HallCorrection = { "type": "strength", unit: UnitId, value: number, } | { "type": "combat", unit: UnitId, value: number, } | { "type": "reliability", unit: UnitId, value: number, } | { "type": "place", unit: UnitId, hex: HallHex | null, } | { "type": "site", site: SiteId, state: SiteState, holder: SideId | null, } | { "type": "support", side: SideId, value: number, } | { "type": "stock", team: TeamId, stock: Stock, } | { "type": "last_turn", value: number, };

export type HallDeed = { "type": "pass", to: TeamId, stock: Stock, } | { "type": "ask", of: TeamId, stock: Stock, } | { "type": "draft", order: HallOrder, } | { "type": "withdraw", order: HallOrder, exact?: boolean | null, } | { "type": "lock", orders?: Array<HallOrder> | null,
/**
 * The drafts that were on the screen. It is stale if they have changed.
 */
seen?: Array<HallOrder> | null, } | { "type": "unlock" } | { "type": "reconnoitre", unit: UnitId, };

export type HallEnding = {
/**
 * What would be lost, and who would win.
 */
warning: string,
/**
 * There is a preview, which `finish` can publish first.
 */
can_publish: boolean, };

/**
 * An order as it stood when the orders closed.
 */
export type HallGiven = { team: TeamId, text: string,
/**
 * Why it was not taken.
 */
rejected: string | null,
/**
 * A defence, a reconnaissance or an order that was not taken stays with its team until the debrief.
 */
private: boolean, };

/**
 * Ordered as A1, A2… B1.
 */
export type HallHex = string;

export type HallLift = "sea" | "air";

export type HallOffer = {
/**
 * The least and the most, if it takes any.
 */
ammo: [number, number] | null,
/**
 * Those in the hand that can go with it, each with the attackers of which it must name one.
 */
cards: Array<[CardId, Array<UnitId>]>, order: HallOrder, text: string, cost: Stock,
/**
 * Why it may not be given.
 */
fault: string | null, arrow: Arrow | null, };

export type HallOrder = { "type": "move", unit: UnitId, hex: HallHex, by_air: boolean, } | { "type": "attack", unit: UnitId, target: UnitId, ammo: number, cards: Array<HallPlayed>, } | { "type": "rebuild", unit: UnitId, } | { "type": "defend", unit: UnitId, ammo: number, cards: Array<HallPlayed>, } | { "type": "fire", fires: FiresId, target: UnitId, cards: Array<HallPlayed>, } | { "type": "repair", site: SiteId, unit: UnitId | null, } | { "type": "inform", lower: boolean, } | { "type": "play", card: CardId, unit: UnitId | null, hex: HallHex | null, };

export type HallOrderView = { order: HallOrder, text: string, cost: Stock,
/**
 * Why it may not be given.
 */
fault: string | null, arrow: Arrow | null, };

export type HallOutcome = { kind: OutcomeKind, side: SideId | null, headline: string, notes: Array<string>, arrows: Array<Arrow>, board: HallBoard,
/**
 * Only in a preview.
 */
levers: Array<Lever>, };

export type HallPhase = "lobby" | "plan" | "orders" | "control" | "choosing" | "results" | "over";

export type HallPiece = { "unit": UnitId } | { "fires": FiresId } | { "card": CardId } | "repair" | "inform";

export type HallPlace = { name: string, hex: HallHex, lands: HallLift | null, };

export type HallPlayed = { card: CardId,
/**
 * The attacker, where a defender's card must name one.
 */
against: UnitId | null, };

export type HallQuestion = { "type": "briefing" } | { "type": "rules" } | { "type": "orders", team: TeamId, piece: HallPiece, hex?: HallHex | null, } | { "type": "check", team: TeamId, order: HallOrder, } | { "type": "turn", turn: number, } | { "type": "debrief" };

export type HallSite = { state: SiteState, holder: SideId | null, };

export type HallTeam = { parent: TeamId | null, depth: number, income: Income, name: string, faction: string, colour: Colour, duty: string,
/**
 * One player can hold only teams that are alike in this. None is neutral.
 */
side: SideId | null, };

export type HallTerrain = "land" | "coast" | "sea";

export type HallTurn = { start: HallBoard, orders: Array<HallGiven>, outcomes: Array<HallOutcome>,
/**
 * In a preview, if the turn would end the game.
 */
verdict: HallVerdict | null, };

export type HallUnit = { label: string, name: string, team: TeamId,
/**
 * At the start.
 */
strength: number, };

export type HallUnitView = {
/**
 * None if it is afloat or removed.
 */
hex: HallHex | null, removed: boolean,
/**
 * Only its own side knows.
 */
strength: number | null, combat: number, reliability: number, };

export type HallVerdict = { winner: SideId | null, headline: string, why: string, };

export type HallView = { turn: number, last_turn: number, phase: HallPhase, prompt: string, clock: HallClock, board: HallBoard,
/**
 * Its own, and those under them.
 */
teams: Array<TeamView>, choice: HallChoice | null,
/**
 * The latest first.
 */
announcements: Array<Announcement>,
/**
 * How many turns `turn` can be asked about.
 */
published: number, verdict: HallVerdict | null,
/**
 * For the umpire alone.
 */
console: Console | null, };

/**
 * What one hit does, or several together.
 */
export type Harm = "nothing" | "shaken" | "immobilised" | "shaken_and_immobilised" | "destroyed";

export type Health = "fit" | "wounded" | "dead";

export type HexTerrain = "clear" | "forest" | "swamp" | "rubble" | "town" | "water" | "crater";

export type HexView = { label: string,
/**
 * Its middle, in columns and in rows.
 */
x: number, y: number, terrain: HexTerrain, damaged: boolean, panic: boolean, pacified: boolean, road: boolean,
/**
 * It had a road, which is gone.
 */
cut_road: boolean, hall: boolean, };

export type HiddenView = {
/**
 * The squads aboard this seat's hidden vehicles, each after its blind.
 */
riders: Array<[UnitId, string]>,
/**
 * This seat's own.
 */
reserves: Array<SecretReserve>,
/**
 * What the first shot from hiding adds to the dice.
 */
first_shot: number, };

/**
 * What a seat knows of a unit that is, or was only, a blind.
 */
export type Hiding = "blind" | "unit" | "dummy" | "unknown" | "removed";

export type Hit = "NE" | "D" | "X";

/**
 * How one is singled out from several.
 */
export type How = "random" | "chosen" | "all";

export type Income = { ap: number, ammo: number, cards: number, };

/**
 * How a force's infantry starts.
 */
export type Infantry = "counters" | "open" | "riding" | "concealed" | "stowed";

export type Input = { "type": "toggle" } | { "type": "number", least: number, most: number, optional: boolean,
/**
 * It need not be whole.
 */
fraction: boolean,
/**
 * It is in steps, and can be a length instead.
 */
distance: boolean, } | { "type": "numbers", least: number, most: number, longest: number, } | { "type": "choice", options: { [key in string]: string }, hints: { [key in string]: string }, } | { "type": "text", longest: number,
/**
 * Such as "name" or "hex". A "story" can quote the scenario's figures, and a "message" can hold formulas.
 */
format: string, } | { "type": "group", fields: Array<Field>, } | { "type": "reference", to: string, also: { [key in string]: string },
/**
 * Any number of them, with spaces between.
 */
several: boolean, } | { "type": "formula", condition: boolean, } | { "type": "list", item: Field, least: number, most: number,
/**
 * Its items have an `id`, which the editor makes up.
 */
ids: boolean,
/**
 * Of each place, if it has a fixed length.
 */
labels: Array<string>, } | { "type": "table", item: Field, most: number, keys: string | null, } | { "type": "either", cases: Array<Field>, } | { "type": "nothing" } | { "type": "changes" };

export type Invitation = { battle: number, name: string, address: string, addresses: Array<Address>,
/**
 * Null while the door is shut: the invitation is old, or its address has gone.
 */
link: Link | null, host_seat: Seat, seats: Array<SeatChoice>, guests: Array<GuestSummary>,
/**
 * What would be lost if it ended, if anything.
 */
at_stake: string | null, };

export type KeptForce = { id: number, name: string, force: Record<string, number>, };

export type KeptModel = { id: number, model: Model, };

/**
 * Play is waiting for the command `under`.
 */
export type LandingView = { asset: AssetId,
/**
 * "Mortars: 8 in from Mill, towards 4 o’clock".
 */
title: string,
/**
 * How to read the direction, if it has scattered.
 */
clock: string | null,
/**
 * What can be under it. Whoever is inside goes with their building or vehicle.
 */
units: Array<UnitId>, buildings: Array<BuildingId>,
/**
 * What it was aimed at, if it is on target and that has not moved.
 */
likely: AimPoint | null, };

/**
 * A building or an objective that the battle does not have yet.
 */
export type Landmark = { id?: string | null, name: string,
/**
 * A building's, as its model states it. An objective has none.
 */
size?: string | null, };

export type LayoutChange = { "type": "photo", photo: string, width: string, depth: string, } | { "type": "size", width: string, depth: string, } | { "type": "place", unit: UnitId, spot: [number, number] | null, } | { "type": "remove" };

export type LayoutView = { photo: string,
/**
 * Width over depth.
 */
aspect: number, width: string, depth: string,
/**
 * That the size is not the scenario's.
 */
warning: string | null, units: Array<PlacedView>, };

/**
 * A rung of a victory ladder. The first whose condition holds at the end is the result.
 */
export type Level = { name: string, winner: string | null, when: string, text: string, };

/**
 * Something in an outcome that the umpire can change.
 */
export type Lever = { label: string,
/**
 * What happens if it is left alone.
 */
usual: string, options: Array<[string, Amendment]>, };

export type Line = { kind: LineKind, side: SideId | null, text: string, dice: Array<ShownDie>, table?: Array<TableChange>, };

export type LineKind = "heading" | "action" | "roll" | "outcome" | "card" | "correction" | "note" | "history";

export type Link = { url: string,
/**
 * A string for each row, with `#` for a dark module.
 */
qr: Array<string>, };

/**
 * This turn's dealings with another team.
 */
export type LinkView = { team: TeamId, sent: Stock, received: Stock, we_ask: Stock, they_ask: Stock,
/**
 * As much of that as can be passed now.
 */
can_grant: Stock, };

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
 * Where `lines` tell a secret: what a screen that others can see may show in their place.
 */
face_up?: Array<Line>,
/**
 * An action that is not in force now.
 */
undone: boolean, can_rewind: boolean,
/**
 * It showed a hidden unit.
 */
reveals?: boolean, };

export type Lower = "even" | "odd";

export type MapDeed = { "type": "switch", on: boolean, } | { "type": "deploy", side?: SideId, } | { "type": "place", unit: UnitId, at: [number, number], } | { "type": "move", unit: UnitId, to: [number, number], run?: boolean, cover?: boolean, land?: boolean, } | { "type": "site", site: Site, at: [number, number], front?: Compass, } | { "type": "plan", plan: Plan, };

export type MapLanding = { at: [number, number], radius: number,
/**
 * What is under it.
 */
units: Array<UnitId>, buildings: Array<BuildingId>, };

export type MapView = { plan: Plan,
/**
 * One for each of the plan's.
 */
pieces: Array<PieceView>,
/**
 * The centre of each, where the measure is hexes. They are flat-topped, and a step across their flats.
 */
hexes: Array<[number, number]>,
/**
 * Passengers have none.
 */
counters: Array<CounterPlace>,
/**
 * For the units that have no counter yet.
 */
suggested: Array<CounterPlace>,
/**
 * What is on no piece, and asks to be placed.
 */
unsited: Array<Site>, smoke: Array<Circle>,
/**
 * Of the support that is landing, if its place is known.
 */
landing: MapLanding | null, };

/**
 * All the markers of one kind in one place.
 */
export type Mark = { on: Place, marker: MarkerId, count: number,
/**
 * The round at whose end they come off.
 */
until: number | null, };

export type Marker = { label: string, colour: Colour,
/**
 * Shares of the photo's width and height.
 */
at: [number, number], };

/**
 * A kind of marker: those of the rules, and then the notes that the players have made.
 */
export type MarkerId = number;

export type MarkerView = { id: MarkerId, name: string, colour: Colour,
/**
 * In words. Empty for a note.
 */
effect: string,
/**
 * In one place.
 */
most: number,
/**
 * It is meant for the whole table, as night and a flare are.
 */
for_table: boolean, };

export type Market = { force: Record<string, number>, wares: Array<Ware>, purses: Array<Purse>,
/**
 * If the scenario limits them, over all that the side buys.
 */
tokens: Purse | null,
/**
 * The other sides must not see what is bought.
 */
secret: boolean,
/**
 * Why this force cannot be bought.
 */
refusal: string | null, };

export type MatchedSide = { name: string,
/**
 * Null for a draw, and until the end.
 */
won: boolean | null, units: Array<MatchedUnit>, };

export type MatchedUnit = { name: string,
/**
 * "2 dead, 1 wounded".
 */
losses: string, place: number | null, };

/**
 * A battle's sides as a campaign would take them.
 */
export type Matching = {
/**
 * The campaign's side, if any seems to be.
 */
side: SideId | null,
/**
 * The battle records that side and each of its units, so that nothing is guessed.
 */
certain: boolean,
/**
 * The names of the campaign's units, by place.
 */
units: Array<string>, sides: Array<MatchedSide>, };

export type Material = "wood" | "sod" | "brick" | "stone" | "mud";

export type Measure = "inches" | "centimetres" | "hexes";

export type Measurement = { steps: number,
/**
 * "14.3 in".
 */
distance: string,
/**
 * Only the map knows.
 */
sight?: Sight,
/**
 * Those of the firer's building that bear, by the map.
 */
faces?: Array<Face>, };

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

export type MineView = { hex: string, road: boolean, };

export type Mission = { gauges: Array<Gauge>,
/**
 * What this seat can declare now.
 */
declarations: Array<Declaration>,
/**
 * The zones that are drawn, by name.
 */
zones: Array<[string, Array<HexView>]>,
/**
 * The id and name of each mark that can be set by hand.
 */
marks: Array<[string, string]>,
/**
 * What comes of wrecking a town that is given no hex number, if that matters.
 */
hex_warning: string | null, };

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

/**
 * The names that suit one setting.
 */
export type NameList = { setting: string,
/**
 * It goes before a leader's name.
 */
rank: string, names: Array<string>, };

/**
 * A place that scores for whoever holds it at the end.
 */
export type Objective = {
/**
 * For formulas.
 */
id: string | null, name: string, points: number, held_by: string | null, };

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

export type OgreAnswer = { "type": "attack" } & OgrePreview | { "type": "ram" } & OgrePreview | { "type": "orders", offers: Array<OgreOffer>, } | { "type": "market" } & Market | { "type": "rules", rules: Array<Rule>, } | { "type": "briefing" } & OgreBriefing | { "type": "hex", hex: HexView, settled: boolean, } | { "type": "map", hexes: Array<HexView>, } | { "type": "forms" } & Forms;

export type OgreBriefing = { name: string, setting: string, story: string, credit: string, set_up: Array<string>,
/**
 * Each one's name, and where it is.
 */
zones: Array<[string, string]>,
/**
 * Each special rule's name and text, and whether players declare it.
 */
rules: Array<[string, string, boolean]>, rulings: Array<string>,
/**
 * The variants that can still be chosen.
 */
variants: Array<VariantView>,
/**
 * The name and text of each variant that was chosen.
 */
played_with: Array<[string, string]>,
/**
 * Each side's name, its colour and what it has.
 */
sides: Array<[string, Colour, string]>,
/**
 * Each level of victory, and what it takes.
 */
ladder: Array<[string, string]>, city: CityView | null, };

export type OgreChance = { hit: Hit, meaning: string, chance: number, };

export type OgreCommand = { "type": "muster", side: SideId, group?: string | null, force?: { [key in string]: number } | null, } | { "type": "lay_mine", side: SideId, hex: string, road?: boolean, } | { "type": "next" } | { "type": "end_turn" } | { "type": "move", unit: UnitId, hex?: string | null, terrain?: HexTerrain | null, road?: boolean, } | { "type": "mount", unit: UnitId, on: UnitId, } | { "type": "dismount", unit: UnitId, } | { "type": "split", unit: UnitId, } | { "type": "join", unit: UnitId, with: UnitId, } | { "type": "escape", unit: UnitId, } | { "type": "reveal", unit: UnitId, } | { "type": "attack", attack: Attack, face?: number | null, } | { "type": "ram", unit: UnitId, target: UnitId, road?: boolean, } | { "type": "overrun", attackers: Array<UnitId>, defenders: Array<UnitId>, terrain?: HexTerrain | null, road?: boolean, } | { "type": "launch", unit?: UnitId | null, hex?: string | null, } | { "type": "intercept", gun: Gun, flown?: number, hex?: string | null, } | { "type": "blast", blast: Blast, } | { "type": "spring_mine", side: SideId, hex: string, unit: UnitId, road?: boolean, } | { "type": "partisans", cells: number, target: UnitId,
/**
 * The hex of an ambush, if that is not where the target's move ended. The target goes back there.
 */
hex?: string | null, beside?: Array<UnitId>, } | { "type": "calm", hex: string, } | { "type": "pacify", unit: UnitId, } | { "type": "conceal", side: SideId, place: number, squads: number, hex?: string | null, on?: UnitId | null, } | { "type": "uncover", side: SideId, place: number, } | { "type": "declare", side: SideId, trigger: string, unit?: UnitId | null, } | { "type": "answer", value: number, } | { "type": "roll", result: OgreRollResult, } | { "type": "dice", side: SideId, mode: DiceMode, } | { "type": "concede", side: SideId, } | { "type": "finish" } | { "type": "correct", correction: OgreCorrection, };

export type OgreCondition = "fit" | "disabled" | "bogged" | "stuck";

export type OgreCorrection = { "type": "strength", unit: UnitId, strength: number, } | { "type": "weapon", unit: UnitId, weapon: number, left: number, } | { "type": "stores", unit: UnitId, stores: number, } | { "type": "condition", unit: UnitId, condition: OgreCondition, } | { "type": "fate", unit: UnitId, fate: Fate | null, } | { "type": "fired", unit: UnitId, fired: boolean, } | { "type": "place", unit: UnitId, hex: string | null, terrain?: HexTerrain | null, } | { "type": "add", side: SideId, force: { [key in string]: number }, } | { "type": "hex", hex: string, terrain: HexTerrain, damaged: boolean, panic: boolean, } | { "type": "cells", cells: number, } | { "type": "lift_mine", side: SideId, hex: string, } | { "type": "bonus", side: SideId, points: number, } | { "type": "counter", counter: string, side: SideId, value: number, } | { "type": "mark", unit: UnitId, mark: string, on: boolean, } | { "type": "turn", turn: number, side: SideId, phase: Phase, } | { "type": "skip" };

export type OgreOdds = { victim: string,
/**
 * "2-1", or "5+".
 */
column: string,
/**
 * What each face does, 1 first.
 */
faces: Array<Hit>, chances: Array<OgreChance>, };

export type OgreOffer = { label: string, command: OgreCommand, };

export type OgreOutcome = { winners: Array<SideId>, headline: string, reason: string, };

export type OgrePreview = {
/**
 * "4 against 3".
 */
sums: string,
/**
 * The target first, then its riders and any spillover. Empty if the target is hidden.
 */
odds: Array<OgreOdds>, notes: Array<string>,
/**
 * The attack can be made, but the player may not want it as it is.
 */
warning: string | null, refusal: string | null,
/**
 * By the hex numbers. `in_range` overrules it.
 */
out_of_range: boolean, };

export type OgreQuestion = { "type": "attack", attack: Attack, } | { "type": "ram", unit: UnitId, target: UnitId, } | { "type": "orders", unit: UnitId, } | { "type": "market", side: SideId, group?: string | null, force: { [key in string]: number } | null, } | { "type": "rules" } | { "type": "briefing" } | { "type": "hex", hex: string, } | { "type": "map", map?: number, } | { "type": "forms" };

export type OgreRecord = { code: string, type_name: string, is_command_post: boolean, class: Class,
/**
 * "4/2 D3 M3".
 */
figures: string,
/**
 * Squads, treads or structure points.
 */
strength: number, full: number, arms: Array<ArmView>, stores: number, most_stores: number, speed: number,
/**
 * For an Ogre, the most treads at each speed, the slowest first.
 */
bands: Array<number>, };

export type OgreRollResult = "app" | { "faces": Array<number> } | { "typed": string } | { "total": number };

export type OgreRollView = { title: string, mode: DiceMode, dice: number,
/**
 * The least and most total, where one can stand for the faces, and what it counts.
 */
totals: [number, number, string] | null,
/**
 * What each face of an attack's die does.
 */
odds: OgreOdds | null,
/**
 * On a table: what the dice can show, and what each brings.
 */
rows: Array<[string, string]>,
/**
 * The other side must not watch.
 */
secret: boolean, };

/**
 * An Ogre scenario for Adjutant.
 */
export type OgreScenario = {
/**
 * The version of the file format.
 */
format: number,
/**
 * The id of its game.
 */
game: string, name: string,
/**
 * Such as “Normandy, June 1944”.
 */
setting: string,
/**
 * For the list of scenarios.
 */
summary: string, briefing: string, minutes: number | null,
/**
 * What to do before the first turn, a sentence or two each.
 */
set_up: Array<string>,
/**
 * Whose scenario it is, and where it was published.
 */
credit: string,
/**
 * What the scenario settles where its source is silent or unclear.
 */
rulings: Array<string>,
/**
 * Only the first so many of the players’ sides take part.
 */
players: number | null, each_turn_is_numbered: boolean, last_turn: number | null, ends: string | null, board: Board, rules: Record<string, unknown>,
/**
 * Those of Ogres, and any other that is counted apart.
 */
weapons: Record<string, { name: string }>, types: Record<string, { name: string; weapons: Record<string, number> }>,
/**
 * In the order in which they take their turns.
 */
sides: Array<OgreSideSpec>, city: City | null,
/**
 * Besides those for what is destroyed.
 */
score: Array<ScoreTerm>,
/**
 * The first that holds is the result. With none, the highest score wins.
 */
victory: Array<Level>, };

export type OgreScoreLine = { name: string, points: number, };

export type OgreSideSpec = {
/**
 * For formulas.
 */
id: string, name: string, colour: Colour | null, role: SideRole,
/**
 * Such as “Leave by the north edge”.
 */
exit: string | null, infantry: Infantry,
/**
 * What it has without buying.
 */
units: Array<OgreUnitSpec>, budget: Budget,
/**
 * What it buys, unless the player chooses otherwise.
 */
suggested: { [key in string]: number },
/**
 * Its units start face down, but for Ogres and City Hall.
 */
camouflage: boolean, dummies: number, mines: number,
/**
 * An earlier side, in all but its name and colour.
 */
like: string | null,
/**
 * Fired from off the map.
 */
cruise_missiles: number, };

export type OgreSideView = { id: SideId, name: string, colour: Colour,
/**
 * This seat acts for it.
 */
ours: boolean, role: SideRole,
/**
 * The side whose seat its player has.
 */
seat: SideId, dice: DiceMode, mustered: boolean, score: number,
/**
 * The scenario has a score for it.
 */
scored: boolean, score_lines: Array<OgreScoreLine>, bonus: number,
/**
 * Cruise missiles off the map.
 */
missiles: number,
/**
 * The scenario gives it mines, partisans or hidden units.
 */
has_secrets: boolean,
/**
 * The scenario gives it mines.
 */
has_mines: boolean, secrets: Secrets | null,
/**
 * Only those that are known, unless `secrets` are shown.
 */
mines: Array<MineView>, notes: Array<string>,
/**
 * The groups that it buys before the first turn. Empty after that.
 */
reserves: Array<Reserve>, };

export type OgreStage = { waiting: Waiting,
/**
 * Whose step it is.
 */
side: SideId, prompt: string,
/**
 * The id of the rule that applies.
 */
rule: string,
/**
 * What `next` would do, if this seat can send it.
 */
next: string | null, can_end_turn: boolean, can_ambush: boolean, can_launch: boolean, roll: OgreRollView | null, question: QuestionView | null,
/**
 * Where a cruise missile is going, or has exploded.
 */
hex: string | null,
/**
 * What has exploded, as a title.
 */
blast: string | null, };

export type OgreTarget = { "type": "unit", unit: UnitId, } | { "type": "weapon", unit: UnitId, weapon: number, } | { "type": "hex", feature: Feature, hex?: string | null, own_hex?: boolean,
/**
 * A town or forest with no hex number has been damaged before.
 */
damaged?: boolean, };

export type OgreUnitSpec = { type: string,
/**
 * Infantry is counted in squads.
 */
count: number, hex: string | null, terrain: HexTerrain | null,
/**
 * Infantry starts on the vehicles that come with it.
 */
riding: boolean, };

export type OgreUnitView = { id: UnitId, side: SideId, number: number, name: string,
/**
 * With its side's name, if another side has a unit that is called the same.
 */
full_name: string,
/**
 * Face down, to the other sides.
 */
hidden: boolean,
/**
 * None if this seat may not know what it is.
 */
record: OgreRecord | null, hex: string | null, terrain: HexTerrain,
/**
 * "0306 (town)". Empty on clear ground with no number.
 */
place: string, fate: Fate | null, condition: OgreCondition,
/**
 * "Disabled until turn 4", "On GEV-PC 2".
 */
states: Array<string>,
/**
 * The ids of the scenario's marks that it has.
 */
marks: Array<string>, aboard: UnitId | null,
/**
 * The only hexes that it can be placed in, while setting up.
 */
sites: Array<string>, can_move: boolean,
/**
 * It can start an overrun, or ram.
 */
can_close: boolean,
/**
 * It has moved in this phase, and so can be ambushed.
 */
is_moving: boolean,
/**
 * It has fired all that it has, in this turn or round.
 */
has_fired: boolean, in_overrun: boolean, };

export type OgreView = { turn: number, last_turn: number | null, active: SideId, phase: Phase, sides: Array<OgreSideView>, units: Array<OgreUnitView>, city: CityView | null, stage: OgreStage, result: OgreOutcome | null,
/**
 * Moving into an enemy is an overrun, and not a ram.
 */
overruns: boolean, terrain_damage: boolean,
/**
 * An attack can be for spillover alone.
 */
stuns: boolean,
/**
 * The side that a battery is firing at.
 */
under_fire: SideId | null,
/**
 * The order of play.
 */
order: Array<SideId>, mission: Mission, };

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
side: SideId, cards: Array<number>,
/**
 * What a real draw can be, while one is awaited.
 */
draws: Array<Drawn>, firers: Array<UnitId>, targets: Array<UnitId>,
/**
 * Empty buildings that artillery can fire at.
 */
building_targets: Array<BuildingId>, assaulters: Array<UnitId>, assault_targets: Array<UnitId>, movers: Array<UnitId>, rallies: Array<UnitId>,
/**
 * Those that may try to spot a blind, and the blinds.
 */
spotters: Array<UnitId>, spot_targets: Array<UnitId>,
/**
 * Those that can do something for the wounded.
 */
carers: Array<UnitId>, runners: Array<UnitId>,
/**
 * Helicopters that may land.
 */
landers: Array<UnitId>,
/**
 * Those that may go on watch.
 */
watchers: Array<UnitId>,
/**
 * Those whose first order, unless it is a rally, begins with a test to act.
 */
testers: Array<UnitId>,
/**
 * This seat's units that may fire from watch, whoever's move it is.
 */
reactors: Array<UnitId>, reaction_targets: Array<UnitId>, end_turn: boolean, hold_fire: boolean,
/**
 * The round with which the battle would end, if the players finished after this cycle.
 */
early_finish: number | null, roll: RollView | null, };

/**
 * `place` counts the units of that roster or campaign from 0.
 */
export type Origin = { "roster": { from: Edition, place: number, } } | { "campaign": { mark: string, place: number, } };

export type OutcomeKind = "card" | "fires" | "combat" | "move" | "recovery" | "politics";

export type OwnScenario = { id: number, summary: ScenarioSummary,
/**
 * It has no faults.
 */
playable: boolean, };

export type Paper = "a4" | "letter";

export type Passage = { colour: Colour | null, headline: string, lines: Array<string>,
/**
 * A unit, what it now has left, and of how much.
 */
changes: Array<[UnitId, number, number]>,
/**
 * None while the battle has no map.
 */
map?: SceneChange, };

export type PatrolBuildings = "own" | "setting" | "none";

/**
 * The seed decides whatever is left out.
 */
export type PatrolOrder = { seed?: string, mission?: string, setting?: string, force?: Force,
/**
 * Two lengths as typed, with their units.
 */
table?: [string, string], buildings?: PatrolBuildings, rule_set?: RuleSetId,
/**
 * Those of the last reply, or none to begin with. It then plays just one more, so as not to hold up a battle.
 */
trials?: Array<PatrolTrial>, };

/**
 * How the bot with the player's force did in a few games.
 */
export type PatrolTrial = { won: number, drawn: number, lost: number, };

/**
 * The players say that a unit is beside its charge, or at the edge.
 */
export type PeopleDeed = { "type": "escort", unit: UnitId, charge: UnitId, } | { "type": "leave", unit: UnitId, charge: UnitId, } | { "type": "exit", unit: UnitId, exit: number, } | { "type": "set", unit: UnitId, custody: Custody, };

/**
 * It is left out of a battle that has no civilians, exits or prisoners.
 */
export type PeopleView = {
/**
 * The names of the exits.
 */
exits: Array<string>, prisoners: boolean,
/**
 * For each unit that can be escorted, the sides that may do so.
 */
keepers: Array<[UnitId, Array<SideId>]>, };

/**
 * Two forces that are a fair match for each other.
 */
export type Period = { name: string,
/**
 * What a battle between the two is called.
 */
battle: string, forces: [ReadyForce, ReadyForce], };

export type Phase = "set_up" | "recovery" | "movement" | "fire" | "second_move";

export type Phrase = { name: string, arguments: Array<string>, label: string,
/**
 * Words that pick out units follow its arguments.
 */
takes_units: boolean,
/**
 * It is true or false.
 */
is_test: boolean, };

/**
 * A map of flat-topped hexes whose side is 1.
 */
export type Picture = { size: [number, number], cells: Array<Cell>, arrows: Array<Stroke>, };

export type PieceView = { centre: [number, number],
/**
 * Those that it fills.
 */
hexes: Array<[number, number]>, building: BuildingId | null, objective: number | null,
/**
 * Whose zone it is.
 */
side: SideId | null, };

export type Place = { "unit": UnitId } | { "building": BuildingId } | "table";

export type PlacedView = { unit: UnitId, spot: [number, number], has_moved: boolean,
/**
 * For setting the table up again: "12 in from the left, 30 in from the near edge".
 */
place: string, };

/**
 * How to lay out the table. Sizes are in steps, so that one plan serves inches, centimetres and hexes.
 */
export type Plan = { width: number, depth: number, ground: Ground,
/**
 * A sentence or two each.
 */
notes: Array<string>, terrain: Array<Terrain>, };

export type PlanSurvey = {
/**
 * The centre of each, where the measure is hexes.
 */
hexes: Array<[number, number]>,
/**
 * For each piece, the hexes that it fills.
 */
filled: Array<Array<[number, number]>>, sites: Array<SiteSurvey>,
/**
 * Each after its piece's place in the plan.
 */
slips: Array<[number, string]>, };

export type Played = { card: number, activations: number, used: number, };

/**
 * The next games of a playtest. The caller keeps those so far, so stopping is only not asking again.
 */
export type PlaytestBatch = {
/**
 * A firefight's draft. Left out, it is ten squads a side.
 */
draft?: object,
/**
 * A rule set's draft, to try on that scenario.
 */
rule_set?: object,
/**
 * How many more to play on each table.
 */
games: number,
/**
 * As the last reply gave it.
 */
played?: Array<Array<GameResult>>, seed?: string, };

export type PlaytestFigure = { name: string, colour: Colour,
/**
 * One for each table.
 */
estimates: Array<Estimate>, };

export type PlaytestSummary = {
/**
 * On each table.
 */
games: number,
/**
 * The draft and then, if it is compared, the standard rules.
 */
tables: Array<string>,
/**
 * What the games show beyond chance.
 */
findings: Array<string>,
/**
 * The share of the games that each team won, and then that were drawn.
 */
wins: Array<PlaytestFigure>, rounds: PlaytestFigure,
/**
 * The percentage of the games that ended in each round.
 */
endings: Chart,
/**
 * Of each side, in a game.
 */
losses: Array<PlaytestFigure>,
/**
 * How the games were played.
 */
notes: Array<string>, };

/**
 * In hundredths, so that half points add up exactly.
 */
export type Points = number;

export type Post = { team: TeamId, role: TeamRole, };

export type Preview = { cover: boolean,
/**
 * What cover adds to the dice. None where a building settles it.
 */
cover_modifier: number | null,
/**
 * What it adds to the save.
 */
cover_save: number,
/**
 * The target rolls to save, so that a modifier for that counts.
 */
save_modifier: boolean,
/**
 * The same for a roll for damage, or against armour.
 */
damage_modifier: boolean,
/**
 * What moving first would add to the dice, if the firer could say so with the shot.
 */
moved_modifier: number | null,
/**
 * What else the guns can be loaded with.
 */
loads: Array<WeaponId>,
/**
 * The civilians that the shot endangers in any case.
 */
in_the_way?: Array<UnitId>,
/**
 * Those that can be named as near the target.
 */
bystanders?: Array<UnitId>,
/**
 * For a firer behind walls.
 */
windows: Windows | null,
/**
 * Every range at which some die can hit. Unless the number to hit is the range, ranges that come to the same
 * are one band.
 */
bands: Array<Band>,
/**
 * By the map or the table's photo, if both units stand where they were placed on it.
 */
measured: Measurement | null,
/**
 * At the range asked about, unless that is refused.
 */
shot: ShotView | null,
/**
 * Why the shot cannot be made at that range, or at any.
 */
refusal: string | null, };

export type Printout = "cards" | "units" | "buildings" | "ruler" | "reference" | "table_cards";

/**
 * `key` is a path from the field's own table, or after a `/` from the rules. This exists for the generated TypeScript alone.
 */
export type Proviso = { key: string, is?: unknown[], not?: unknown[], and?: Proviso, };

/**
 * What a force takes of one part of a budget.
 */
export type Purse = { name: string, spent: string, of: string,
/**
 * 1 is all of it.
 */
share: number, };

export type Quality = "green" | "regular" | "veteran";

export type Question = { "type": "shot", firer: UnitId, target: Target, cover?: boolean, range?: Range, aim?: Aim, } | { "type": "assault", unit: UnitId, target: UnitId, faces: Array<Face>, modifier?: number, } | { "type": "spot", unit: UnitId, blind: UnitId, cover?: boolean, } | { "type": "orders", unit: UnitId, } | { "type": "wounded", unit: UnitId, } | { "type": "sight", unit: UnitId, } | { "type": "reach", unit: UnitId, } | { "type": "route", unit: UnitId, to: [number, number], run?: boolean, } | { "type": "survey", plan: Plan, more: Array<Landmark>, } | { "type": "countryside", seed: number, more: Array<Landmark>, } | { "type": "building", model: Model, } | { "type": "rules" } | { "type": "recruits" } | { "type": "briefing" } | { "type": "hidden", side: SideId, };

export type QuestionView = { title: string, secret: boolean,
/**
 * None unless this seat can answer.
 */
wants: WantsView | null, };

export type QuickSide = { name: string, force: Force, };

export type Raise = { template: string, side: string,
/**
 * If there are several, one is rolled for.
 */
at: Array<string>,
/**
 * Any more than the template has carry the weapon of its last figure.
 */
size: string | null, count: string | null,
/**
 * They come with hidden units.
 */
dummies: string | null, };

/**
 * Steps, or a length as typed.
 */
export type Range = number | string;

/**
 * Outlines that overlap.
 */
export type ReachView = { walk: Array<Array<[number, number]>>, run: Array<Array<[number, number]>>, };

export type ReadEncoding = {
/**
 * "windows-1250".
 */
name: string,
/**
 * The player has not picked it.
 */
assumed: boolean, choices: Array<EncodingChoice>, };

export type ReadUnit = {
/**
 * Its place among all the entries, for a correction.
 */
entry: number, name: string,
/**
 * A vehicle is 1.
 */
figures: number, quality: Quality,
/**
 * "Hits on 3+, saves on 4+". Empty if the file gives none.
 */
stats: string, points: Points | null, vehicle: VehicleKind | null,
/**
 * Under the file's own names: "7 rifle, 1 Bren".
 */
weapons: string,
/**
 * What was unclear in the file, in sentences.
 */
doubts: Array<string>,
/**
 * One squad, or a unit for each vehicle.
 */
stored: Array<UnitSpec>,
/**
 * The doubts, and what was guessed in arming it.
 */
guesses: Array<Guess>,
/**
 * The file's names of the weapons that nobody in it ends up with.
 */
dropped_weapons: Array<string>, };

export type Reading = { name: string,
/**
 * "BattleScribe".
 */
format: string, points: Points | null, units: Array<ReadUnit>,
/**
 * Entries that seem to be no unit. A count brings one in.
 */
left_out: Array<ReadUnit>, unknown_weapons: Array<UnknownWeapon>,
/**
 * About the file as a whole.
 */
notes: Array<string>,
/**
 * The notes, every entry's doubts, and the weapons that were guessed.
 */
warnings: Array<string>,
/**
 * The notes that no other field carries.
 */
remarks: Array<string>,
/**
 * Every weapon that a unit has or may be given.
 */
weapons: { [key in string]: Weapon },
/**
 * The headings of a sheet's columns that are not read.
 */
dropped_columns: Array<string>,
/**
 * Null for a workbook, and for Unicode unless the player picked an encoding.
 */
encoding: ReadEncoding | null,
/**
 * A workbook's sheets that have units.
 */
sheets: Array<string>, sheet: string | null,
/**
 * Null if the file states none.
 */
total: TotalCheck | null,
/**
 * Why it cannot be imported as it stands.
 */
faults: Array<string>, };

export type ReadyForce = { id: string, name: string,
/**
 * A short name for the side that fields it.
 */
side: string, roster: Roster, };

export type Repeat = "once" | "round" | "cycle" | "whenever";

export type Reply = { "type": "resume", battle: number | null, game: GameKind | null, } | { "type": "scenarios", scenarios: Array<ScenarioSummary>, } | { "type": "lessons", scenarios: Array<ScenarioSummary>,
/**
 * They have been neither played nor dismissed.
 */
leads: boolean,
/**
 * While they lead, the one that has been begun.
 */
battle: number | null, } | { "type": "battles", battles: Array<BattleSummary>, deleted: Array<BattleSummary>, } | { "type": "battle" } & BattleView | { "type": "answer", answer: AnyAnswer, } | { "type": "log", entries: Array<LogEntry>, } | { "type": "digest", digest: string, } | { "type": "file" } & SavedFile | { "type": "pdf", name: string, base64: string, warnings: Array<string>, } | { "type": "backup" } & BackupFile | { "type": "restored" } & Restored | { "type": "recovered", backup: string, set_aside: string, text: string, } | { "type": "imported", battle: BattleSummary, } | { "type": "file_kind" } & FileKind | { "type": "patrol_choices", missions: Array<[string, string]>, settings: Array<[string, string]>, } | { "type": "generated" } & Generated | { "type": "kept", id: number, name: string,
/**
 * False if all that the file holds was here already.
 */
added: boolean, } | { "type": "report", report: Report, } | { "type": "campaigns", campaigns: Array<CampaignSummary>, deleted: Array<CampaignSummary>, } | { "type": "campaign", id: number, name: string, campaign: CampaignView, } | { "type": "matching" } & Matching | { "type": "table_size" } & TableSize | { "type": "forces", forces: Array<KeptForce>, deleted: Array<KeptForce>, } | { "type": "ready_forces", periods: Array<Period>, } | { "type": "rosters", rosters: Array<RosterSummary>, deleted: Array<RosterSummary>, } | { "type": "models", models: Array<KeptModel>, deleted: Array<KeptModel>, } | { "type": "catalogue" } & Catalogue | { "type": "roster", summary: RosterSummary, roster: Roster, revision: string, } | { "type": "reading" } & Reading | { "type": "photo", photo: string, base64: string, } | { "type": "bundled_rule_sets", rule_sets: Array<BundledRuleSet>, } | { "type": "rule_sets", rule_sets: Array<RuleSetSummary>, deleted: Array<RuleSetSummary>, } | { "type": "rule_set", id: number, revision: string, draft: RuleSetDraft, faults: Array<string>, warnings: Array<Warning>, vocabulary: Vocabulary, } | { "type": "worked_shot" } & WorkedShot | { "type": "playtest",
/**
 * The games so far on each table, to send with the next batch.
 */
played: Array<Array<GameResult>>, summary: PlaytestSummary, most_games: number, } | { "type": "figures", figures: Array<[string, number]>, } | { "type": "own_scenarios", scenarios: Array<OwnScenario>, deleted: Array<OwnScenario>, } | { "type": "scenario",
/**
 * Null if it is not stored.
 */
id: number | null, revision: string | null, draft: ScenarioFile, faults: Array<string>, warnings: Array<Warning>, vocabulary: Vocabulary, } | { "type": "form", form: Field,
/**
 * The keys that a game has defaults for.
 */
standard: object, } | { "type": "invitation", invitation: Invitation | null, } | { "type": "table_cards", cards: Array<TableCard>, } | { "type": "lobby", name: string, seats: Array<SeatChoice>, } | { "type": "seated", token: string, } | { "type": "done" } | { "type": "error" } & Failure;

export type Report = { title: string, headline: string, summary: string, charts: Array<Chart>, tables: Array<ReportTable>,
/**
 * As they began, by id. A passage has the changes to them.
 */
units: Array<ReportUnit>, chapters: Array<Chapter>,
/**
 * To put to the players.
 */
questions: Array<string>, };

export type ReportFormat = "html" | "markdown";

export type ReportTable = { title: string, head: Array<string>, rows: Array<Array<string>>, };

export type ReportUnit = { name: string, colour: Colour, left: number,
/**
 * 0 until it is in the battle.
 */
full: number, photo: string | null, };

/**
 * Commands, questions and settings stay JSON here, because only the battle knows its game.
 */
export type Request = { "type": "resume" } | { "type": "scenarios" } | { "type": "lessons" } | { "type": "dismiss_lessons" } | { "type": "ask_scenario", source: Source, rule_set?: RuleSetId, rules?: object,
/**
 * With none given, the scenario still has its variants to choose from.
 */
variants?: Array<string>, question: AnyQuestion, } | { "type": "new_battle", source: Source,
/**
 * Applies wherever the scenario is silent.
 */
rule_set?: RuleSetId,
/**
 * Laid over the scenario's own `rules`.
 */
rules?: object,
/**
 * The ids of the scenario's variants to play.
 */
variants?: Array<string>, settings?: Settings, name?: string,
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
step?: number, command: AnyCommand, } | { "type": "undo", battle: number, seat?: Seat, id?: string,
/**
 * The `line` of the view that this answers.
 */
after?: number, } | { "type": "redo", battle: number, seat?: Seat, id?: string, after?: number, } | { "type": "rewind", battle: number, seat?: Seat, id?: string, after?: number, line: number, } | { "type": "consent", battle: number, seat?: Seat, id?: string, number: number, yes: boolean, } | { "type": "ask", battle: number, seat?: Seat, question: AnyQuestion, } | { "type": "log", battle: number, seat?: Seat, before?: number, } | { "type": "digest", battle: number, } | { "type": "invitation" } | { "type": "invite", battle: number, address?: string, } | { "type": "table_cards", battle: number, } | { "type": "move_invitation", address: string, } | { "type": "revoke_invitation" } | { "type": "sit", seat: Seat, } | { "type": "add_guest", seat: Seat, } | { "type": "free_seat", guest: number, } | { "type": "hand_over", guest: number, } | { "type": "leave" } | { "type": "rename_battle", battle: number, name: string, } | { "type": "delete_battle", battle: number, } | { "type": "restore_battle", battle: number, } | { "type": "export_battle", battle: number, } | { "type": "report", battle: number, seat?: Seat, } | { "type": "export_report", battle: number, seat?: Seat, format?: ReportFormat, } | { "type": "add_table_photo", file: FileBody,
/**
 * Round the table from the ends of its near edge, as shares of the photo's width and height.
 */
corners: [[number, number], [number, number], [number, number], [number, number]],
/**
 * Lengths as typed, with their units.
 */
width: string, depth: string, } | { "type": "table_size", battle: number, size?: [string, string], } | { "type": "campaigns", battle?: number, } | { "type": "campaign", campaign: number, } | { "type": "start_campaign", roster: number, name?: string, } | { "type": "count_battle", campaign: number, battle: number, side?: SideId,
/**
 * For each of the side's units, its place among the campaign's. As `match_battle` has them, if left out.
 */
places?: Array<number | null>, } | { "type": "match_battle", campaign: number, battle: number, } | { "type": "rest_campaign", campaign: number, } | { "type": "rename_campaign", campaign: number, name: string, } | { "type": "take_battle_out", campaign: number, mark: string, } | { "type": "delete_campaign", campaign: number, } | { "type": "restore_campaign", campaign: number, } | { "type": "export_campaign", campaign: number, } | { "type": "import_campaign", file: FileBody, } | { "type": "identify_file", file: FileBody, } | { "type": "import_battle", file: FileBody, } | { "type": "backup" } | { "type": "recover" } | { "type": "restore", file: FileBody, } | { "type": "print_buildings", battle: number, paper: Paper, } | { "type": "print", subject: Subject, printouts: Array<Printout>, paper: Paper, } | { "type": "models" } | { "type": "save_model", model: Model, } | { "type": "delete_model", model: number, } | { "type": "restore_model", model: number, } | { "type": "catalogue" } | { "type": "rosters" } | { "type": "ready_forces" } | { "type": "roster", roster: number, } | { "type": "write_roster", roster?: number,
/**
 * As it was last read or written. If it has another by now, the write is `stale`.
 */
revision?: string, name: string, draft: Roster, } | { "type": "save_roster", battle: number, side: SideId, name: string, } | { "type": "forces" } | { "type": "keep_force", name: string, force: Record<string, number>, } | { "type": "delete_force", force: number, } | { "type": "restore_force", force: number, } | { "type": "export_force", force: number, } | { "type": "import_force", file: FileBody, } | { "type": "delete_roster", roster: number, } | { "type": "restore_roster", roster: number, } | { "type": "read_roster", file: FileBody,
/**
 * Names a roster that has no name of its own.
 */
file_name?: string,
/**
 * Of a text file that is not Unicode: "windows-1250".
 */
encoding?: string,
/**
 * Of a workbook.
 */
sheet?: string, corrections?: Corrections, } | { "type": "import_roster", file: FileBody, file_name?: string, encoding?: string, sheet?: string, name?: string, corrections?: Corrections, } | { "type": "export_roster", roster: number, format: RosterFormat, } | { "type": "add_photo", file: FileBody, } | { "type": "photo", photo: string, } | { "type": "bundled_rule_sets" } | { "type": "rule_sets" } | { "type": "rule_set", rule_set: number, } | { "type": "export_rule_set", rule_set: number, } | { "type": "import_rule_set", file: FileBody,
/**
 * One with faults is stored too.
 */
unfinished?: boolean, } | { "type": "write_rule_set", rule_set?: number, revision?: string, draft: RuleSetDraft, } | { "type": "delete_rule_set", rule_set: number, } | { "type": "restore_rule_set", rule_set: number, } | { "type": "worked_shot", draft: object, example?: Example, } | { "type": "playtest" } & PlaytestBatch | { "type": "fit_morale", rules: object, } | { "type": "patrol_choices" } | { "type": "generate_scenario" } & PatrolOrder | { "type": "own_scenarios" } | { "type": "draft_scenario", source?: Source,
/**
 * Of a blank one.
 */
game?: string, } | { "type": "form", game: string, } | { "type": "vary_scenario", draft: ScenarioFile, variant: string, played?: object, } | { "type": "edit_scenario", draft: ScenarioFile, edit: Edit, } | { "type": "add_to_scenario", draft: ScenarioFile, add: Addition, } | { "type": "write_scenario", scenario?: number, revision?: string, draft: ScenarioFile, add?: Addition, } | { "type": "import_scenario", file: FileBody,
/**
 * One with faults is stored too, as a draft.
 */
unfinished?: boolean, } | { "type": "export_scenario", scenario: number, } | { "type": "export_bundled", scenario: string, } | { "type": "delete_scenario", scenario: number, } | { "type": "restore_scenario", scenario: number, };

/**
 * A group that is bought before the first turn.
 */
export type Reserve = { group: string, name: string, bought: boolean, };

/**
 * How many of each were added, the deleted ones included, or were brought back from among the deleted.
 */
export type Restored = { battles: number, rosters: number, campaigns: number, rule_sets: number, scenarios: number, models: number,
/**
 * What was left out for being damaged, each by its name.
 */
damaged: Array<string>,
/**
 * The same, for people.
 */
text: string, };

export type ResultView = { winners: Array<SideId>, headline: string, reason: string, };

export type RollResult = "app" | { "faces": Array<number> } | { "typed": string } | { "hits": number } | { "losses": { dead: number, wounded: number, } } | { "morale": Verdict } | { "hits_each": Array<number> } | { "harm": Harm } | { "caught": boolean } | { "choice": number };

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
 * What `Totals::Hits` and `Totals::HitsEach` count.
 */
counts: Counted,
/**
 * What the players have added. None if it takes no modifier.
 */
modifier: number | null,
/**
 * What one plus or minus is worth.
 */
modifier_step: number,
/**
 * The other side must not watch.
 */
secret: boolean,
/**
 * What each roll on a scenario's table brings.
 */
rows?: Array<string>,
/**
 * It has no dice, and is answered by a choice.
 */
question?: ScriptQuestion, };

export type Roster = { units: Array<UnitSpec>,
/**
 * Its own, by id. The standard ones are those of the battle, so house rules apply to them.
 */
weapons: { [key in string]: Weapon }, };

export type RosterFormat = "csv" | "json";

export type RosterSummary = { id: number, name: string, units: number, figures: number, points?: Points, };

export type RouteView = {
/**
 * Empty if there is no way, or if the unit's place is not known.
 */
path: Array<[number, number]>,
/**
 * How much of a move it takes.
 */
distance: string,
/**
 * What the move would be marked for.
 */
mark: string | null, };

export type Rule = { id: string, title: string, paragraphs: Array<string>,
/**
 * Rows that follow the paragraphs. The first has the headings.
 */
table?: Array<Array<string>>, };

/**
 * A rule set on the wire, with every key spelled out. This exists for the generated TypeScript alone.
 */
export type RuleSetDraft = { name: string, rules: Record<string, unknown>, weapons: { [key in string]: Weapon }, cards: { [key in string]: Card }, };

export type RuleSetId = number | string;

export type RuleSetSummary = { id: number, name: string,
/**
 * It has no faults.
 */
playable: boolean, };

export type SavedFile = {
/**
 * A name to suggest.
 */
name: string, text: string, };

/**
 * A firefight scenario for Adjutant.
 */
export type ScenarioFile = {
/**
 * The version of the file format.
 */
format: number,
/**
 * The id of its game.
 */
game: string, name: string,
/**
 * Such as “Normandy, June 1944”.
 */
setting: string,
/**
 * For the list of scenarios.
 */
summary: string, briefing: string, minutes: number | null,
/**
 * The other defends, which makes the usual battle longer.
 */
attack: boolean,
/**
 * For the briefing, and for the live map.
 */
table: Plan | null, rules: Record<string, unknown>, weapons: { [key in string]: Weapon }, cards: { [key in string]: Card },
/**
 * In the order in which they take their turns.
 */
sides: Array<SideSpec>, buildings: Array<Model>, objectives: Array<Objective>,
/**
 * Mortars, smoke, flares or a lift, which a unit calls in place of firing.
 */
support: Record<string, unknown>,
/**
 * Townspeople to keep from harm, or people to rescue.
 */
civilians: Array<CivilianSpec>,
/**
 * The edges or roads by which units can leave the table.
 */
exits: Array<ExitSpec>,
/**
 * A tally that players, cards and events change.
 */
counters: { [key in string]: Counter },
/**
 * To hold a unit back, open it and tick “A reinforcement”.
 */
events: Array<Trigger>,
/**
 * An event can bring on any number of units like these.
 */
templates: { [key in string]: UnitSpec },
/**
 * Points that a side scores by a formula.
 */
score: Array<ScoreTerm>, };

export type ScenarioSummary = { id: string, game: GameKind, name: string, setting: string, summary: string, minutes: number | null, table: Plan | null, };

export type SceneChange = {
/**
 * Only where it differs from the last.
 */
scenery: Scenery | null,
/**
 * In order. One with no counter has left the map.
 */
counters: Array<[UnitId, SceneCounter | null]>, trails: Array<Trail>, };

export type SceneCounter = { at: [number, number], number: number, colour: Colour,
/**
 * "squad", "civilian", "blind", or a kind of vehicle.
 */
kind: string,
/**
 * It has moved, and nobody has said where to.
 */
dashed: boolean, };

export type Scenery = {
/**
 * Its ruins are rubble, and its smoke is among its terrain.
 */
plan: Plan,
/**
 * The centre of each, on a table that has hexes.
 */
hexes: Array<[number, number]>,
/**
 * For each piece, the hexes that it fills.
 */
filled: Array<Array<[number, number]>>,
/**
 * Each objective's place, and its holder's colour.
 */
flags: Array<[[number, number], Colour | null]>, };

/**
 * The score of a side and its allies.
 */
export type Score = { sides: Array<SideId>, terms: Array<Term>, total: number, };

/**
 * Points that a side scores by a formula.
 */
export type ScoreTerm = { name: string, side: string,
/**
 * A game that scores in whole points rounds it down.
 */
points: string, };

export type ScriptQuestion = { text: string, choices: Array<string>,
/**
 * It is about the table, and no side's own choice.
 */
anybody: boolean, };

export type Seat = "shared" | { "side": SideId } | "umpire" | "screen" | { "teams": Array<Post> };

export type SeatChoice = { seat: Seat, name: string, colour: Colour | null,
/**
 * The invitation's own code is enough to take it.
 */
free: boolean, note?: string, };

export type SecretReserve = { side: SideId,
/**
 * For the command `bring_on`.
 */
reserve: number,
/**
 * "Able, 8 figures".
 */
text: string, };

export type Secrets = { cells: number | null, mines_to_lay: number, notes: Array<string>, concealed: Array<ConcealedView>, };

export type Series = { name: string, colour: Colour, values: Array<number>, };

export type Setting = { "type": "dice", side: SideId, mode: DiceMode, } | { "type": "specials", side: SideId, mode: DrawMode, } | { "type": "measure", measure: Measure, } | { "type": "draws", draws: Draws, } | { "type": "solo", side: SideId, temperament: Temperament | null, } | { "type": "difficulty", side: SideId, difficulty: Difficulty, };

/**
 * Chosen for all sides before the first turn.
 */
export type Settings = { dice: DiceMode,
/**
 * As the rules say, if left out.
 */
draws?: Draws,
/**
 * Besides the scenario's own.
 */
buildings?: Array<Model>,
/**
 * For each side that the app commands, its temperament.
 */
solo?: Array<Temperament | null>,
/**
 * For all of those sides.
 */
difficulty?: Difficulty,
/**
 * Whether it is played with the live map.
 */
map?: boolean,
/**
 * A coach gives the scenario's lessons. With no `solo`, the app takes the sides that the scenario offers it.
 */
coach?: boolean,
/**
 * In place of the scenario's. It switches the map on.
 */
plan?: Plan, };

/**
 * One coat of a mask, painted over those before it. Its outlines overlap, and run off the table.
 */
export type Shade = {
/**
 * Otherwise it is seen after all, as a hill is over a wood.
 */
hidden: boolean, outlines: Array<Array<[number, number]>>, };

export type Shelter = { "building": BuildingId } | { "vehicle": UnitId };

export type ShotTest = "hit" | "save" | "damage" | "armour";

export type ShotView = { firer: UnitId, target: UnitId | null, steps: number, distance: string, dice: number, die: number, modifiers: Array<Term>, volleys: Array<VolleyView>,
/**
 * The tests that are rolled, in order.
 */
chain: Array<ChainStep>, odds: Odds, expected_hits: number, expected_casualties: number,
/**
 * The same as the casualties, unless figures have several wounds.
 */
expected_wounds: number,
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
id: string, name: string, colour: Colour, orders: string,
/**
 * What it has on call, in words.
 */
support: Array<string>, hand: Array<number>,
/**
 * The scenario suggests that the app commands it.
 */
solo?: Temperament, units: Array<UnitView>, };

/**
 * A side's place in its scenario's list of sides.
 */
export type SideId = number;

/**
 * Sides that no player sits for come last.
 */
export type SideRole = "player" | "battery" | "scripted";

export type SideSpec = {
/**
 * A short word by which the rest of the file names this side.
 */
id: string, name: string, colour: Colour | null,
/**
 * Sides with the same word here are allies.
 */
team: string | null, hand: Array<number> | null,
/**
 * The players can change this before they start.
 */
solo?: Temperament | null,
/**
 * Where it deploys and what it is to do.
 */
orders: string, units: Array<UnitSpec>,
/**
 * Blinds with nothing under them, which are shuffled in with those of its hidden units.
 */
dummies?: number,
/**
 * For solo play. A side that has these needs no units.
 */
unknown?: Array<UnknownBlinds>, };

export type SideView = { id: SideId, name: string, colour: Colour,
/**
 * The cards that it has yet to play in this cycle.
 */
hand: Array<number>, full_hand: Array<number>,
/**
 * The card on the table, in its own turn.
 */
played: Played | null, dice: DiceMode, specials: DrawMode, special: SpecialView, strength: Strength, bonus: number, beaten: boolean,
/**
 * This seat acts for it.
 */
ours: boolean,
/**
 * The app commands it.
 */
solo: Temperament | null, difficulty?: Difficulty, };

export type Sight = "clear" | "cover" | "blocked";

/**
 * All empty for a unit whose place is not known.
 */
export type SightView = { shade: Array<Shade>,
/**
 * The most steps that it sees, as by night.
 */
horizon: number | null, targets: Array<Sighted>, };

/**
 * An enemy, or a building with nobody in it.
 */
export type Sighted = { target: Target, measured: Measurement,
/**
 * Of a casualty, of harm to a vehicle, or of spotting a blind, if it is seen. None where there is no shot.
 */
chance: number | null,
/**
 * It is within reach of an assault.
 */
assault: boolean, };

export type Sighting = { unit: UnitId, strength: number, stock: Stock, };

export type Site = { "building": BuildingId } | { "objective": number };

/**
 * A piece of a city's infrastructure.
 */
export type SiteId = number;

export type SiteState = "ok" | "damaged" | "destroyed";

export type SiteSurvey = { site: Site, name: string,
/**
 * What a piece's `building` or `objective` says, to be this one.
 */
key: string,
/**
 * Its place in the plan, if it has one.
 */
piece: number | null,
/**
 * In steps, with its front to the south.
 */
size: [number, number], };

/**
 * An order as the map draws it.
 */
export type Sketch = { unit: UnitId,
/**
 * Of its move. Empty if it stays.
 */
path: Array<[number, number]>,
/**
 * Where it fires or looks from, and at.
 */
aim: [[number, number], [number, number]] | null,
/**
 * "Able fires at Baker, then moves 8 in north to the hedge by the Mill."
 */
deed: string,
/**
 * "the hedge by the Mill".
 */
place: string | null,
/**
 * "Covering Pioneers."
 */
reason: string, };

/**
 * The table's photo, with the units where they stood.
 */
export type Snapshot = { photo: string, markers: Array<Marker>, };

export type SoloCandidate = { unit: UnitId,
/**
 * By the table's photo.
 */
measured: string | null,
/**
 * Its steps and their distance, if it was in the last answer or has fired at the unit since.
 */
last_seen_at: [number, string] | null,
/**
 * The same from any earlier answer, after the unit's own moves since.
 */
likely_at: [number, string] | null,
/**
 * Neither has moved since the last answer, so that still holds.
 */
unmoved: boolean,
/**
 * For a unit in a building, the face that is taken to bear unless the answer says otherwise.
 */
face: Face | null, };

/**
 * What the player does for the solo opponent.
 */
export type SoloDeed = { "type": "go" } | { "type": "sees", enemies: Array<SoloSighting>, } | { "type": "near", building?: BuildingId, units?: Array<UnitId>, } | { "type": "forget" } | { "type": "watch" };

export type SoloEnquiry = { prompt: string,
/**
 * The unit that it is about.
 */
unit: UnitId | null,
/**
 * What the answer can name.
 */
buildings: Array<BuildingId>, units: Array<UnitId>,
/**
 * It wants every unit that is near, and not just one.
 */
several: boolean, };

export type SoloQuestion = { unit: UnitId, enemies: Array<SoloCandidate>,
/**
 * Steps, and their far end: "12 in".
 */
bands: Array<[number, string]>,
/**
 * It can harm an enemy's armour, and so wants to hear of that besides the nearest enemy.
 */
hunts_armour: boolean, };

export type SoloSighting = { unit: UnitId,
/**
 * The table's photo gives it, if it is left out.
 */
range?: Range,
/**
 * As last told, if left out.
 */
cover?: boolean,
/**
 * That of the asker's building which bears on it. As last told if left out, or else the one with most windows.
 */
face?: Face, };

export type SoloView = {
/**
 * The latest order of this turn.
 */
order: string | null,
/**
 * The same, where it was given on the map.
 */
sketch: Sketch | null,
/**
 * A unit that was told to end in cover, which the table may not have.
 */
seeks_cover: UnitId | null, question: SoloQuestion | null,
/**
 * A question that `go` answers with no.
 */
enquiry?: SoloEnquiry,
/**
 * The order leaves the table as it is, so there is no need to stop for it.
 */
idle: boolean,
/**
 * The objective that the order makes for, and the label of a button that says it has been taken.
 */
goal?: [number, string],
/**
 * It has answers that it would use without asking again.
 */
remembers: boolean,
/**
 * The label of the button that makes it play on.
 */
next: string, };

/**
 * Where a battle's scenario comes from.
 */
export type Source = { "scenario": string } | { "own": number } | { "file": FileBody } | { "quick": Array<QuickSide> } | "buildings" | { "ogre_board": Board | null };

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

export type SpotBand = { steps: number,
/**
 * Its far end: "12 in".
 */
distance: string,
/**
 * "6+", or "no roll".
 */
need: string, chance: number, };

export type SpotPreview = { cover: boolean, cover_modifier: number, die: number,
/**
 * Every range at which it can be spotted.
 */
bands: Array<SpotBand>,
/**
 * By the map, or the table's photo.
 */
measured: Measurement | null, };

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
 * One of a unit's numbers: "Save", "4+".
 */
export type StatView = { label: string, value: string, };

export type Stock = { ap: number, ammo: number, cards: Array<CardId>, };

/**
 * Reserves count from when they enter. Losses count wherever the unit is. Blinds do not count.
 */
export type Strength = { standing: number, out: number,
/**
 * The side breaks with this many units out.
 */
break_point: number, figures_lost: number, };

export type Stroke = { from: [number, number], to: [number, number], colour: Colour, dashed: boolean, };

/**
 * What printouts are made for.
 */
export type Subject = { "battle": number } | { "scenario": { source: Source, rule_set?: RuleSetId, rules?: object, variants?: Array<string>, } } | { "roster": number } | { "rule_set": number };

export type TableCard = { team: TeamCard, url: string,
/**
 * A string for each row, with `#` for a dark module.
 */
qr: Array<string>, };

/**
 * Something that the players must do to the models, or know before they touch them.
 */
export type TableChange = {
/**
 * The screen draws it, and puts together what one action does to it.
 */
unit: UnitId | null,
/**
 * The places in that unit of the figures to pick out.
 */
figures: Array<number>,
/**
 * Whom or what it befalls.
 */
title: string,
/**
 * A few words, to be read from across the table: "Take off 2."
 */
text: string,
/**
 * What there is no room for in those.
 */
note: string | null, };

export type TableSize = { width: string, depth: string,
/**
 * The scenario's width and depth, if these are not its own either way round.
 */
planned: [string, string] | null, };

/**
 * A unit, or a building with nobody in it.
 */
export type Target = UnitId | { building: BuildingId, };

export type Targets = { whose: Whose, most: number, };

export type Task = "fire_fighting" | "arson" | "loopholing";

/**
 * What is on a team's table.
 */
export type TeamCard = { name: string, faction: string, colour: Colour, duty: string,
/**
 * One player can hold only teams that are alike in this. None is neutral.
 */
side: SideId | null, };

/**
 * A team of players who share their orders.
 */
export type TeamId = number;

export type TeamRole = "commander" | "support" | "operations";

export type TeamView = { id: TeamId, stock: Stock, orders: Array<HallOrderView>,
/**
 * Of all its orders, and how much of that it lacks.
 */
cost: Stock, short: Stock, locked: boolean,
/**
 * None for a team that the seat only oversees.
 */
desk: Desk | null, };

export type Temperament = "cautious" | "steady" | "bold";

/**
 * One part of a sum that is shown to the players.
 */
export type Term = { label: string, value: number, };

/**
 * A rectangle, an outline or a line on the plan.
 */
export type Terrain = { kind: TerrainKind, at?: [number, number] | null, size?: [number, number] | null,
/**
 * In place of a corner and a size. A hedge or a wall runs along them, as does anything with a width.
 */
points?: Array<[number, number]>, width?: number | null, label: string, side?: string | null, building?: string | null, front?: Compass | null, objective?: string | null, };

export type TerrainKind = "zone" | "wood" | "field" | "hill" | "water" | "road" | "hedge" | "wall" | "rubble" | "building" | "objective" | "smoke";

/**
 * When and how a card is played, which follows from its effects.
 */
export type Timing = "recount" | "aim" | "distract" | "mine" | "move" | "ambush" | "event";

export type Total = { label: string, result: RollResult, };

export type TotalCheck = { stated: Points,
/**
 * What the units that are kept come to.
 */
counted: Points, };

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
 * A move, or a line of fire.
 */
export type Trail = { from: [number, number], to: [number, number], colour: Colour, shot: boolean, };

/**
 * Something that happens when its condition holds.
 */
export type Trigger = { name: string, text: string, when: string, effects: Array<Effect>, repeat?: Repeat, times?: number | null,
/**
 * It rolls and chooses, and any harm that is done counts as its doing.
 */
side?: string | null, };

export type UnitCorrection = { entry: number, name?: string,
/**
 * Men, or vehicles. 0 leaves it out.
 */
figures?: number, quality?: Quality, kind?: UnitKind,
/**
 * A squad's figures, in place of those that are worked out from the file.
 */
row?: Array<FigureSpec>,
/**
 * The ids of a vehicle's weapons, in place of the file's.
 */
mounted?: Array<string>, };

/**
 * Counts through all sides' units, in the scenario's order.
 */
export type UnitId = number;

export type UnitKind = "squad" | "truck" | "carrier" | "tank" | "helicopter";

export type UnitSpec = { name: string, quality: Quality,
/**
 * One of the rules’ own qualities. Under rules that have no such, its standard quality counts.
 */
own_quality?: string | null, stats?: UnitStats | null,
/**
 * The colour of its marker on the table.
 */
colour: Colour | null,
/**
 * A unit has figures or is a vehicle.
 */
figures: Array<FigureSpec>, vehicle: VehicleSpec | null,
/**
 * A building, or one of its own side’s vehicles.
 */
inside: string | null,
/**
 * It dare not surrender.
 */
desperate: boolean,
/**
 * It starts in cover.
 */
cover: boolean,
/**
 * It starts off the table, until a card or an event brings it on.
 */
reserve: boolean,
/**
 * Its enemies see only a numbered blind. In reserve, they see nothing of it.
 */
hidden?: boolean,
/**
 * Words by which events and formulas can name several units at once.
 */
tags?: Array<string>,
/**
 * What it costs in the players' own army lists. No rule reads it.
 */
points: Points | null,
/**
 * It is kept on the device.
 */
photo: string | null,
/**
 * The roster or campaign that it was copied from. The app writes this.
 */
origin?: Origin | null, };

/**
 * Each that is given overrules the unit's quality, where the rules read it.
 */
export type UnitStats = { hit?: number | null, save?: number | null, damage?: number | null, morale?: number | null, wounds?: number | null, move?: Distance | null, };

export type UnitView = { id: UnitId, side: SideId, number: number,
/**
 * As it was given, which another unit may share.
 */
name: string,
/**
 * What to show: its name, and what tells it from any twin.
 */
label: string, colour: Colour, quality: Quality,
/**
 * As these rules call its quality.
 */
quality_name: string,
/**
 * Those that these rules read, beyond the standard ones.
 */
stats: Array<StatView>,
/**
 * For the request `photo`.
 */
photo: string | null, figures: Array<FigureView>, fit: number, morale: Morale, vehicle: VehicleView | null, inside: Shelter | null,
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
contested: boolean, surrounded: boolean, desperate: boolean, civilian?: boolean, custody?: Custody, cover: boolean, on_table: boolean, out: boolean,
/**
 * In this turn or, where there are no hands, this round.
 */
acted: Acted,
/**
 * Where there are no hands: it has had its go in this round.
 */
spent: boolean, watching: boolean,
/**
 * If its figures have several.
 */
wounds: WoundsView | null,
/**
 * How far it may move: "8 in".
 */
allowance: string,
/**
 * How far it may run, if anybody may.
 */
run: string | null,
/**
 * What its morale asks of that move.
 */
restriction: string | null,
/**
 * The cards that lie face up on it.
 */
cards: Array<string>, hidden?: Hiding, };

/**
 * Blinds that nobody knows, each rolled for when it is revealed.
 */
export type UnknownBlinds = {
/**
 * The first unit that its row brings on, at no named place, is under the blind. With none, it is a dummy.
 */
table: string, count: number, };

export type UnknownWeapon = { name: string,
/**
 * The id of ours that it is taken for. Null if it is left out.
 */
weapon: string | null,
/**
 * The player chose that in an earlier import.
 */
remembered: boolean,
/**
 * It is in the word lists, and so is no guess.
 */
recognised: boolean, };

export type VariantView = { id: string, name: string, text: string,
/**
 * Only one of a set is played.
 */
set: string | null,
/**
 * It is what is played if none of its set is chosen.
 */
is_usual: boolean,
/**
 * The screen that starts a battle chooses it at first.
 */
ticked: boolean, };

export type VehicleKind = "truck" | "carrier" | "tank" | "helicopter";

export type VehicleSpec = { kind: VehicleKind,
/**
 * That of its kind, if left out.
 */
armour: number | null, weapons: Array<string>,
/**
 * A helicopter otherwise starts in the air.
 */
landed?: boolean, };

export type VehicleView = { kind: VehicleKind, armour: number, weapons: Array<WeaponId>, damage: Damage, flying: boolean, };

export type Verdict = "passed" | "failed" | "failed_badly";

export type View = { round: number, last_round: number, active: SideId, measure: Measure,
/**
 * Whether the battle is played with morale.
 */
morale: boolean,
/**
 * What one plus or minus is worth on the morale dice.
 */
morale_step: number,
/**
 * Whether the wounded can be evacuated or left behind.
 */
evacuation: boolean, activation: ActivationView,
/**
 * The kinds of marker, by id.
 */
markers: Array<MarkerView>,
/**
 * Where they lie.
 */
marks: Array<Mark>, sides: Array<SideView>,
/**
 * If there are civilians, their units have this as their side.
 */
civilians?: SideView, people?: PeopleView, units: Array<UnitView>, weapons: Array<WeaponView>, village: VillageView,
/**
 * Who has fired from which face in this turn.
 */
firers: Array<Firers>, objectives: Array<ObjectiveView>, support: Array<AssetView>, landing: LandingView | null, counters: Array<CounterView>,
/**
 * What secret tables have brought the sides whose secrets this seat sees, if the scenario has any.
 */
secret_results?: Array<[SideId, string]>, scores: Array<Score>, result: ResultView | null, options: Options, solo: SoloView | null,
/**
 * The label of a button, while the solo opponent could be told that its units on watch see an enemy.
 */
solo_watch: string | null, layout: LayoutView | null,
/**
 * Only while the live map is on.
 */
map?: MapView,
/**
 * Only in a battle that has hidden units.
 */
hidden?: HiddenView,
/**
 * Only while a lesson is due, and for a seat that plays the coached side.
 */
coach?: CoachView, };

export type VillageView = { base: string, rain: boolean, simple: boolean, buildings: Array<BuildingView>, };

export type Vocabulary = { names: Record<string, [string, string][]>,
/**
 * All that its formulas can ask.
 */
queries: Array<Phrase>,
/**
 * What its stories can quote, and where each is.
 */
figures: Array<[string, string]>,
/**
 * Each of its formulas in words, and each story with its figures.
 */
readings: { [key in string]: string }, };

export type VolleyView = { weapon: string, icon: WeaponIcon, figures: number, dice: number,
/**
 * The weapon's own modifier and notes: "+2", "ignores cover".
 */
note: string,
/**
 * "6+", or why these dice are not rolled.
 */
need: string, rolls: boolean, };

export type Waiting = "set_up" | "calming" | "moves" | "attacks" | "partisans" | "interception" | "blast" | "roll" | "question" | "nothing";

export type WantsView = { "type": "number", least: number, most: number, start: number, } | { "type": "choice", options: Array<[number, string]>, } | { "type": "force", group: string, };

export type Ware = { id: string, name: string, class: Class, figures: string,
/**
 * None if this side cannot buy it.
 */
price: string | null, };

export type Warning = {
/**
 * Keys and places in lists, from the top of the draft.
 */
path: Array<string>,
/**
 * The same, as the editor names it.
 */
place: string,
/**
 * It reads on from the place and a colon.
 */
text: string,
/**
 * It is a fault: the scenario cannot be played until it is mended.
 */
blocks: boolean,
/**
 * The form has no such key, so all that can be done is to drop it.
 */
is_stray: boolean, };

export type Weapon = { name: string, icon: WeaponIcon,
/**
 * For each figure that carries one.
 */
dice: number, modifier: number, hit?: number | null, save?: number | null, damage?: number | null,
/**
 * In steps.
 */
range: number | null,
/**
 * Its bearer falls only after the plain riflemen.
 */
special: boolean, ignores_cover: boolean,
/**
 * At 0 it cannot harm armour.
 */
penetration: number,
/**
 * In place of its penetration.
 */
pierce?: number | null,
/**
 * Its hits can set a building alight.
 */
artillery: boolean,
/**
 * A gun of 8 lb or more: its hits come off a building's protection.
 */
heavy: boolean,
/**
 * It fires shell, which starts more fires than solid shot.
 */
shell: boolean,
/**
 * Such as canister.
 */
loads: Array<string>, };

export type WeaponIcon = "rifle" | "musket" | "smg" | "lmg" | "hmg" | "sniper" | "rocket" | "mortar" | "gun" | "blade";

/**
 * A kind of weapon.
 */
export type WeaponId = number;

export type WeaponSort = "own" | "battery" | "antipersonnel" | "missile" | "rack" | "one_shot" | "cruise";

export type WeaponView = { name: string, icon: WeaponIcon, };

export type Whose = "own" | "enemy" | "any";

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

export type WorkedShot = { title: string,
/**
 * Each roll in a sentence, and then what they come to.
 */
steps: Array<string>, shot: ShotView | null, bands: Array<Band>,
/**
 * Why there is no shot at that range.
 */
refusal: string | null, };

export type WoundsView = { each: number, lost: number,
/**
 * The place of the figure that has lost them.
 */
figure: number | null, };

/** The most of each, or the longest. */
export const limits = {
  "name": 80,
  "file": 20971520,
  "photo": 104857600,
  "points": 1000000000.0,
  "formula": 300,
  "plan": {
    "shortest": 4,
    "longest": 100,
    "points": 60,
    "label": 40
  },
  "ogre": {
    "counter": 9999,
    "units": 600,
    "count": 255
  },
  "hall": {
    "announcement": 300,
    "stock": 9999,
    "cards": 200
  }
};

/** As they are given out where none is named. */
export const coloursInTurn: Colour[] = ["blue","red","green","amber","purple","teal","grey","pink"];

/** A spot on the table's photo is in this many parts of its width and depth. */
export const ACROSS = 10000;
