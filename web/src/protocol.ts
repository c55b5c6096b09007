// Written by `python -m manaquest.server.typescript`. Do not edit.
// The types are documented in src/manaquest/server/protocol/.

export interface Adventure {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly cover: CardView | null;
  readonly house_rules: ReadonlyArray<HouseRule>;
  readonly alone: Readonly<Record<string, string>>;
}

export interface Advice {
  readonly unread: string;
  readonly wordings: ReadonlyArray<Wording>;
}

export interface AimView {
  readonly text: string;
  readonly done: boolean;
}

export interface Ante {
  readonly card: CardView;
  readonly owner: string;
  readonly near: boolean;
}

export interface AnteBoard {
  readonly kind: "cube-quest";
  readonly cards: ReadonlyArray<Ante>;
  readonly gold: number;
  readonly taker: string;
}

export interface Arriving {
  readonly name: string;
  readonly fellow: string;
}

export interface ArrivingFile {
  readonly name: string;
  readonly kind: string;
  readonly title: string;
  readonly standing: "differs" | "new" | "same";
  readonly yours: string;
}

export interface AskHint {
  readonly kind: "ask_hint";
  readonly prompt: number;
}

export interface AskHost {
  readonly kind: "ask_host";
  readonly wanted: boolean;
}

export interface AttackPrompt {
  readonly kind: "attack";
  readonly id: number;
  readonly seat: number;
  readonly text: string;
  readonly source: number | null;
  readonly quotation: string;
  readonly cancellable: boolean;
  readonly suggestion: Suggestion | null;
  readonly options: Readonly<Record<number, ReadonlyArray<number>>>;
  readonly default: ReadonlyArray<readonly [number, number]>;
  readonly why_not: Readonly<Record<number, string>>;
}

export interface AttemptInfo {
  readonly number: number;
  readonly stage: string;
  readonly party: ReadonlyArray<number>;
  readonly result: "abandoned" | "lost" | "playing" | "won";
  readonly rooms: number;
  readonly turns: number;
  readonly life: number;
  readonly table: string;
}

export interface Attendance {
  readonly table: TableInfo;
  readonly seats: ReadonlyArray<SeatInfo>;
  readonly spectators: ReadonlyArray<Spectator>;
  readonly decks: ReadonlyArray<string>;
  readonly you: string;
  readonly key: string;
  readonly invitation: string;
}

export interface Balancing {
  readonly edits: ReadonlyArray<FormEdit>;
  readonly reached: boolean;
  readonly verdict: string;
}

export interface Banner {
  readonly kind: "banner";
  readonly text: string;
  readonly detail: string;
  readonly tone: "danger" | "place" | "turn";
}

export interface BlockPrompt {
  readonly kind: "block";
  readonly id: number;
  readonly seat: number;
  readonly text: string;
  readonly source: number | null;
  readonly quotation: string;
  readonly cancellable: boolean;
  readonly suggestion: Suggestion | null;
  readonly options: Readonly<Record<number, ReadonlyArray<number>>>;
  readonly default: ReadonlyArray<readonly [number, number]>;
  readonly why_not: Readonly<Record<number, string>>;
}

export type Board = AnteBoard | ChallengeBoard | DuelBoard | DungeonBoard | EncounterBoard | RaidBoard | TerritoryBoard;

export interface BossView {
  readonly state: "beaten" | "present" | "waiting";
  readonly card: CardView | null;
  readonly distance: number | null;
  readonly shielded: boolean;
}

export interface BoutInfo {
  readonly id: number;
  readonly kind: "battle" | "quest" | "showdown";
  readonly round: number;
  readonly players: ReadonlyArray<number>;
  readonly status: "over" | "playing" | "waiting";
  readonly bids: ReadonlyArray<boolean | null>;
  readonly has_ante: boolean;
  readonly antes: ReadonlyArray<string>;
  readonly winner: number | null;
  readonly chooser: number | null;
  readonly called: ReadonlyArray<number>;
  readonly table: string;
  readonly on_paper: boolean;
  readonly quest: string;
}

export interface BuildRequest {
  readonly deck: Decklist;
  readonly size: number;
  readonly collection: ReadonlyArray<Copies> | null;
  readonly query: string;
  readonly colors: string;
  readonly keep: boolean;
}

export interface CampaignChange {
  readonly level: "brutal" | "easy" | "hard" | "nightmare" | "normal" | null;
  readonly master: string | null;
  readonly name: string | null;
}

export interface CampaignInfo {
  readonly id: string;
  readonly title: string;
  readonly status: string;
  readonly played_at: number;
  readonly key: string;
  readonly place: string;
  readonly characters: ReadonlyArray<string>;
}

export interface CampaignList {
  readonly campaigns: ReadonlyArray<CampaignInfo>;
}

export interface CampaignView {
  readonly id: string;
  readonly stamp: string;
  readonly story: StoryInfo;
  readonly level: "brutal" | "easy" | "hard" | "nightmare" | "normal";
  readonly characters: ReadonlyArray<CharacterInfo>;
  readonly attempts: ReadonlyArray<AttemptInfo>;
  readonly fellows: ReadonlyArray<FellowInfo>;
  readonly master: string;
  readonly you: string;
  readonly key: string;
  readonly invitation: string;
}

export interface Cancel {
  readonly kind: "cancel";
  readonly prompt: number;
}

export interface CardFacts {
  readonly name: string;
  readonly card: CardView;
  readonly mana_value: number;
  readonly identity: string;
  readonly types: ReadonlyArray<string>;
  readonly free: boolean;
  readonly can_command: boolean;
}

export interface CardFix {
  readonly card: string;
  readonly giver: number | null;
  readonly taker: number | null;
}

export interface CardSource {
  readonly cube: string;
  readonly deck: string;
  readonly deck_list: string | Decklist;
  readonly sets: ReadonlyArray<string>;
}

export interface CardView {
  readonly id: number;
  readonly name: string;
  readonly mana_cost: string;
  readonly type_line: string;
  readonly text: string;
  readonly colors: string;
  readonly keywords: ReadonlyArray<Keyword>;
  readonly unread: ReadonlyArray<string>;
  readonly power: number | null;
  readonly toughness: number | null;
  readonly printed_power: number | null;
  readonly printed_toughness: number | null;
  readonly starred: string;
  readonly health: number | null;
  readonly full_health: number | null;
  readonly loyalty: number | null;
  readonly counters: Readonly<Record<string, number>>;
  readonly damage: number;
  readonly tapped: boolean;
  readonly summoning_sick: boolean;
  readonly token: boolean;
  readonly attached_to: number | null;
  readonly notes: ReadonlyArray<string>;
  readonly other_faces: ReadonlyArray<CardView>;
  readonly picture: string;
}

export interface Catalog {
  readonly formats: ReadonlyArray<FormatInfo>;
  readonly bots: ReadonlyArray<string>;
  readonly problems: ReadonlyArray<string>;
}

export interface ChallengeBoard {
  readonly kind: "challenge";
  readonly style: "horde" | "hydra";
  readonly title: string;
  readonly cards_left: number;
  readonly cards_total: number;
  readonly asleep: number;
  readonly due: number;
  readonly heads: number;
  readonly revealed: ReadonlyArray<CardView>;
  readonly ante: ReadonlyArray<CardView>;
}

export interface ChamberView {
  readonly square: readonly [number, number];
  readonly name: string;
  readonly size: "colossal" | "large" | "medium" | "mini" | "small";
  readonly holds: number | null;
  readonly traverse: number;
  readonly scene: string;
  readonly text: string;
  readonly doors: ReadonlyArray<DoorView>;
  readonly features: ReadonlyArray<FeatureView>;
  readonly enemies: ReadonlyArray<number>;
  readonly lying: ReadonlyArray<number>;
  readonly things: ReadonlyArray<string>;
  readonly unlooted: boolean;
}

export interface Chance {
  readonly page: number;
  readonly label: string;
}

export interface CharacterChange {
  readonly name: string | null;
  readonly owner: string | null;
  readonly by_bot: boolean | null;
  readonly retired: boolean | null;
}

export interface CharacterInfo {
  readonly id: number;
  readonly name: string;
  readonly class_id: string;
  readonly owner: string;
  readonly by_bot: boolean;
  readonly retired: boolean;
  readonly deck: ReadonlyArray<Copies>;
  readonly collection: ReadonlyArray<Copies>;
  readonly fresh: ReadonlyArray<string>;
  readonly rewards: ReadonlyArray<RewardInfo>;
}

export interface ChatLine {
  readonly kind: "chat" | "fault" | "narration" | "notice";
  readonly name: string;
  readonly text: string;
}

export interface ChoosePrompt {
  readonly kind: "choose";
  readonly id: number;
  readonly seat: number;
  readonly text: string;
  readonly source: number | null;
  readonly quotation: string;
  readonly cancellable: boolean;
  readonly suggestion: Suggestion | null;
  readonly options: ReadonlyArray<number>;
  readonly fewest: number;
  readonly most: number;
  readonly none: string;
  readonly harmless: boolean;
  readonly earlier: ReadonlyArray<number>;
  readonly passed_over: ReadonlyArray<number>;
}

export interface ClassInfo {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly colors: string;
  readonly cover: string;
  readonly deck: ReadonlyArray<Copies>;
}

export type ClientMessage = Respond | Cancel | EndTurn | UseTool | Plan | AskHint | Tell | Configure | Concede | Undo | Consent | Proceed | HandOver | AskHost | Say | Point | LookBack | Interject;

export interface ComingBoss {
  readonly card: CardView;
  readonly power: number;
  readonly hit_points: number;
}

export interface CommanderView {
  readonly id: number;
  readonly tax: number;
}

export interface Commission {
  readonly id: string;
  readonly order: EncounterOrder;
  readonly games: number;
  readonly share: number;
  readonly made: MadeEncounter | null;
  readonly error: string;
}

export interface Companion {
  readonly character: number;
  readonly played_by: "bot" | "host" | "owner";
  readonly paper: boolean;
}

export interface Company {
  readonly people: ReadonlyArray<Person>;
  readonly plans: ReadonlyArray<readonly [number, number]>;
  readonly undo: number | null;
  readonly request: UndoRequest | null;
  readonly paused: boolean;
  readonly asks_host: boolean;
  readonly has_report: boolean;
}

export interface Concede {
  readonly kind: "concede";
}

export interface Configure {
  readonly kind: "configure";
  readonly own_stops: ReadonlyArray<string>;
  readonly other_stops: ReadonlyArray<string>;
  readonly full_control: boolean;
  readonly watchful: boolean;
}

export interface ConfirmPrompt {
  readonly kind: "confirm";
  readonly id: number;
  readonly seat: number;
  readonly text: string;
  readonly source: number | null;
  readonly quotation: string;
  readonly cancellable: boolean;
  readonly suggestion: Suggestion | null;
  readonly seen: ReadonlyArray<number>;
  readonly yes: string;
  readonly no: string;
}

export interface Consent {
  readonly kind: "consent";
  readonly agree: boolean;
}

export interface ContentRemark {
  readonly text: string;
  readonly fault: boolean;
  readonly line: number;
  readonly path: ReadonlyArray<string | number>;
}

export interface Copies {
  readonly name: string;
  readonly count: number;
  readonly line: number;
}

export interface Damage {
  readonly kind: "damage";
  readonly target: number;
  readonly amount: number;
}

export interface DeadCard {
  readonly card: CardView;
  readonly reason: string;
}

export interface Death {
  readonly kind: "death";
  readonly target: number;
}

export interface DeckAsDungeon {
  readonly bosses: ReadonlyArray<CardView>;
  readonly dead: ReadonlyArray<DeadCard>;
  readonly assisted: ReadonlyArray<CardView>;
}

export interface DeckChange {
  readonly revision: number;
  readonly deck: Decklist;
}

export interface DeckChoice {
  readonly deck: string;
  readonly deck_list: string | Decklist;
}

export interface DeckFormat {
  readonly id: string;
  readonly title: string;
  readonly size: number;
  readonly has_commander: boolean;
}

export interface DeckFormats {
  readonly formats: ReadonlyArray<DeckFormat>;
}

export interface DeckProblem {
  readonly text: string;
  readonly cards: ReadonlyArray<string>;
}

export interface DeckShelf {
  readonly stored: ReadonlyArray<DeckSummary>;
  readonly built_in: ReadonlyArray<DeckSummary>;
  readonly may_change: boolean;
}

export interface DeckSummary {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly format: string;
  readonly size: number;
  readonly colors: string;
  readonly cover: CardView | null;
  readonly unknown: number;
  readonly saved_at: number | null;
  readonly fault: string;
}

export interface Decklist {
  readonly title: string;
  readonly format: string;
  readonly main: ReadonlyArray<Copies>;
  readonly sideboard: ReadonlyArray<Copies>;
  readonly commander: ReadonlyArray<Copies>;
  readonly definitions: string;
}

export interface DeedView {
  readonly kind: "combat" | "interact" | "loot" | "move" | "swap";
  readonly label: string;
  readonly side: number | null;
  readonly moves: number;
}

export interface DieRoll {
  readonly kind: "die_roll";
  readonly face: "blank" | "chaos" | "planeswalk";
  readonly caption: string;
}

export interface DividePrompt {
  readonly kind: "divide";
  readonly id: number;
  readonly seat: number;
  readonly text: string;
  readonly source: number | null;
  readonly quotation: string;
  readonly cancellable: boolean;
  readonly suggestion: Suggestion | null;
  readonly options: ReadonlyArray<number>;
  readonly total: number;
  readonly default: ReadonlyArray<number>;
  readonly least: number;
  readonly lethal: ReadonlyArray<number>;
}

export interface DoorView {
  readonly side: number;
  readonly open: boolean;
  readonly one_way: boolean;
  readonly lock: string;
}

export interface DraftChange {
  readonly text: string;
  readonly base: string;
  readonly seen: string;
  readonly edits: ReadonlyArray<FormEdit>;
}

export interface DuelBoard {
  readonly kind: "duel";
}

export interface DungeonBoard {
  readonly kind: "dungeon";
  readonly scene: string;
  readonly special_rules: ReadonlyArray<string>;
  readonly goal: ReadonlyArray<AimView>;
  readonly turns_left: number | null;
  readonly cards_left: number;
  readonly undrawn: ReadonlyArray<string>;
  readonly rooms: ReadonlyArray<ChamberView>;
  readonly explorers: ReadonlyArray<ExplorerView>;
  readonly followed: number;
  readonly bosses: ReadonlyArray<number>;
  readonly venture: VentureView | null;
  readonly turnings: ReadonlyArray<ChamberView>;
}

export interface DungeonCard {
  readonly card: CardView;
  readonly copies: number;
  readonly part: "creature" | "land" | "mini-boss" | "spell";
}

export interface EarlierText {
  readonly replaced: number;
  readonly text: string;
}

export interface EncounterBoard {
  readonly kind: "encounter";
  readonly room: number;
  readonly room_size: number;
  readonly cards_left: number;
  readonly cards_total: number;
  readonly revealed: ReadonlyArray<CardView>;
  readonly traps: ReadonlyArray<TrapView>;
  readonly boss: BossView | null;
  readonly patience: number | null;
}

export interface EncounterOrder {
  readonly theme: string;
  readonly deck: DeckChoice | null;
  readonly boss: string;
  readonly difficulty: "easy" | "hard" | "normal";
  readonly players: number;
  readonly seed: number;
  readonly games: number | null;
}

export interface EndTurn {
  readonly kind: "end_turn";
  readonly prompt: number;
}

export interface Enrolling {
  readonly name: string;
  readonly fellow: string;
  readonly seat: number | null;
}

export interface Errand {
  readonly seat: number;
  readonly text: string;
  readonly fresh: boolean;
}

export type Event = Reveal | Damage | Healing | Death | Banner | DieRoll;

export interface ExplorerView {
  readonly seat: number;
  readonly token: number;
  readonly square: readonly [number, number];
  readonly came_by: number | null;
  readonly progress: number;
  readonly loot: ReadonlyArray<number | null>;
  readonly carried: ReadonlyArray<string>;
  readonly sees: ReadonlyArray<readonly [number, number]>;
}

export interface ExportRequest {
  readonly deck: Decklist;
  readonly kind: "arena" | "cockatrice" | "csv" | "mtgo";
}

export interface FaceReading {
  readonly card: CardView;
  readonly lines: ReadonlyArray<ReadonlyArray<ReadStretch>>;
  readonly doubts: ReadonlyArray<string>;
  readonly advice: ReadonlyArray<Advice> | null;
}

export interface FaceSketch {
  readonly table: Readonly<Record<string, unknown>>;
  readonly text: string;
  readonly type_line: string;
  readonly advise: boolean;
}

export interface FeatureView {
  readonly kind: "boss" | "goal" | "object" | "other";
  readonly name: string;
  readonly text: string;
  readonly spent: boolean;
}

export interface FellowInfo {
  readonly id: string;
  readonly name: string;
  readonly awaited: boolean;
}

export interface FightingBoss {
  readonly id: number;
  readonly hit_points: number;
  readonly most: number;
  readonly share: number;
}

export interface Figure {
  readonly label: string;
  readonly value: string;
}

export interface Filling {
  readonly cards: ReadonlyArray<string>;
}

export interface Forecast {
  readonly pairs: ReadonlyArray<readonly [number, number]>;
  readonly losses: ReadonlyArray<Loss>;
}

export interface FormEdit {
  readonly path: ReadonlyArray<string | number>;
  readonly value: unknown;
  readonly swap: number | null;
}

export interface FormField {
  readonly control: "card" | "cards" | "choice" | "either" | "flag" | "list" | "loose" | "map" | "names" | "number" | "other" | "prose" | "rules" | "table" | "text";
  readonly key: string;
  readonly label: string;
  readonly help: string;
  readonly required: boolean;
  readonly house_rule: boolean;
  readonly default: unknown;
  readonly blank: unknown;
  readonly low: number | null;
  readonly high: number | null;
  readonly choices: ReadonlyArray<string | number>;
  readonly kinds: ReadonlyArray<string>;
  readonly type_line: string;
  readonly parts: ReadonlyArray<FormField>;
}

export interface FormatInfo {
  readonly id: string;
  readonly title: string;
  readonly fewest_seats: number;
  readonly most_seats: number;
  readonly decks: ReadonlyArray<string>;
  readonly adventures: ReadonlyArray<Adventure>;
  readonly master: string;
  readonly blurb: string;
}

export interface Found {
  readonly cards: ReadonlyArray<CardFacts>;
  readonly next: number | null;
  readonly hint: string;
  readonly near: ReadonlyArray<string>;
}

export interface Frame {
  readonly view: View;
  readonly events: ReadonlyArray<Reveal | Damage | Healing | Death | Banner | DieRoll>;
  readonly log: ReadonlyArray<LogEntry>;
  readonly hints: ReadonlyArray<Hint>;
}

export interface Front {
  readonly square: number;
  readonly foe: number;
}

export type GameMessage = Respond | Cancel | EndTurn | UseTool | Plan | AskHint | Tell;

export interface Gift {
  readonly cards: ReadonlyArray<Copies>;
}

export interface GoldFix {
  readonly amount: number;
  readonly note: string;
}

export interface HandOver {
  readonly kind: "hand_over";
  readonly seat: number;
  readonly to_bot: boolean;
}

export interface Healing {
  readonly kind: "healing";
  readonly target: number;
  readonly amount: number;
}

export interface Hint {
  readonly rule: string;
  readonly text: string;
}

export interface Holding {
  readonly seat: number;
  readonly pool: ReadonlyArray<string>;
  readonly sideboard: ReadonlyArray<string>;
  readonly new: ReadonlyArray<string>;
  readonly deck_size: number;
  readonly gap: number;
  readonly spare_gold: number;
  readonly may_rebuild: boolean;
}

export interface HouseRule {
  readonly key: string;
  readonly label: string;
  readonly kind: "choice" | "number" | "switch" | "text";
  readonly default: boolean | number | string | null;
  readonly help: string;
  readonly low: number | null;
  readonly high: number | null;
  readonly choices: ReadonlyArray<string>;
}

export interface Interject {
  readonly kind: "interject";
  readonly page: number;
}

export interface Joining {
  readonly name: string;
  readonly seat: number | null;
  readonly deck: DeckChoice | null;
  readonly paper: boolean;
}

export interface KeyLine {
  readonly path: ReadonlyArray<string | number>;
  readonly line: number;
}

export interface Keys {
  readonly keys: ReadonlyArray<string>;
}

export interface Keyword {
  readonly name: string;
  readonly explanation: string;
}

export interface Landing {
  readonly spell: number;
  readonly square: number;
}

export interface LeagueForecast {
  readonly title: string;
  readonly size: number;
  readonly assisted: number;
  readonly needed: number;
  readonly missing: number;
  readonly repeat: boolean;
  readonly with_assisted: boolean;
  readonly length: LeagueLength;
  readonly evening: LeagueLength;
  readonly whole: LeagueLength;
}

export interface LeagueInfo {
  readonly id: string;
  readonly title: string;
  readonly status: string;
  readonly played_at: number;
  readonly key: string;
  readonly players: ReadonlyArray<string>;
}

export interface LeagueLength {
  readonly rounds: number;
  readonly games: number;
  readonly games_each: number;
}

export interface LeagueList {
  readonly leagues: ReadonlyArray<LeagueInfo>;
}

export interface LeaguePlayer {
  readonly id: number;
  readonly name: string;
  readonly played_by: "bot" | "friend" | "paper" | "you";
  readonly fellow: string;
  readonly doing: string;
  readonly gold: number;
  readonly pool_size: number;
  readonly wares: ReadonlyArray<string>;
  readonly place: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  readonly gold_by_round: ReadonlyArray<number>;
  readonly wins_by_round: ReadonlyArray<number>;
}

export interface LeagueSeat {
  readonly played_by: "bot" | "friend" | "paper" | "you";
  readonly name: string;
}

export interface LeagueTask {
  readonly kind: "build" | "called" | "fill" | "play" | "quest" | "record" | "resume" | "shop";
  readonly seat: number;
  readonly bout: number | null;
  readonly obstacle: string;
}

export interface LeagueView {
  readonly id: string;
  readonly stamp: string;
  readonly title: string;
  readonly status: string;
  readonly phase: "battle" | "building" | "over" | "quests" | "shopping" | "showdown";
  readonly round: number;
  readonly rounds: number | null;
  readonly bid: number;
  readonly players: ReadonlyArray<LeaguePlayer>;
  readonly holdings: ReadonlyArray<Holding>;
  readonly tasks: ReadonlyArray<LeagueTask>;
  readonly bouts: ReadonlyArray<BoutInfo>;
  readonly ties: ReadonlyArray<TieInfo>;
  readonly champion: number | null;
  readonly ledger: ReadonlyArray<LedgerLine>;
  readonly shop: ShopInfo;
  readonly quests: ReadonlyArray<QuestOffer>;
  readonly quest_stake: string;
  readonly cards: Readonly<Record<string, LootCard>>;
  readonly undo: string;
  readonly fellows: ReadonlyArray<FellowInfo>;
  readonly you: string;
  readonly key: string;
  readonly invitation: string;
}

export interface LedgerLine {
  readonly round: number;
  readonly player: number;
  readonly amount: number;
  readonly gold: number;
  readonly text: string;
  readonly bought: boolean;
  readonly bout: number | null;
  readonly cards: ReadonlyArray<string>;
}

export interface LibraryState {
  readonly cards: number;
  readonly has_real_cards: boolean;
  readonly may_sync: boolean;
  readonly progress: SyncProgress | null;
  readonly outcome: string;
  readonly error: string;
}

export interface ListedCard {
  readonly name: string;
  readonly card: CardView;
  readonly why_not: string;
}

export interface LogEntry {
  readonly parts: ReadonlyArray<string | CardView>;
  readonly heading: boolean;
  readonly reason: string;
  readonly rule: string;
}

export interface LookBack {
  readonly kind: "look_back";
  readonly place: number | null;
}

export interface LootCard {
  readonly card: CardView;
  readonly rarity: string;
}

export interface Loss {
  readonly target: number;
  readonly amount: number;
  readonly fatal: boolean;
}

export interface Lure {
  readonly label: string;
  readonly to: readonly [number, number];
}

export interface MadeEncounter {
  readonly title: string;
  readonly blurb: string;
  readonly boss: CardView;
  readonly cards: ReadonlyArray<DungeonCard>;
  readonly rooms: number;
  readonly room_size: number;
  readonly life: number;
  readonly notes: ReadonlyArray<string>;
  readonly wins: number;
  readonly games: number;
  readonly shortfall: string;
}

export interface March {
  readonly square: number;
  readonly label: string;
}

export interface MulliganPrompt {
  readonly kind: "mulligan";
  readonly id: number;
  readonly seat: number;
  readonly text: string;
  readonly source: number | null;
  readonly quotation: string;
  readonly cancellable: boolean;
  readonly suggestion: Suggestion | null;
}

export interface NamePrompt {
  readonly kind: "name";
  readonly id: number;
  readonly seat: number;
  readonly text: string;
  readonly source: number | null;
  readonly quotation: string;
  readonly cancellable: boolean;
  readonly suggestion: Suggestion | null;
  readonly fewest: number;
  readonly most: number;
  readonly usual: number;
  readonly unnamed: "card" | "land" | null;
}

export interface Naming {
  readonly name: string;
}

export interface NewCampaign {
  readonly story: string;
  readonly level: "brutal" | "easy" | "hard" | "nightmare" | "normal";
  readonly characters: ReadonlyArray<NewCharacter>;
  readonly pack_set: string;
  readonly pack_deck: string;
  readonly name: string;
  readonly as_master: boolean;
  readonly seed: number | null;
}

export interface NewCharacter {
  readonly name: string;
  readonly class_id: string;
  readonly played_by: "bot" | "friend" | "you";
}

export interface NewContent {
  readonly kind: string;
  readonly title: string;
  readonly id: string;
  readonly name: string;
  readonly around: boolean;
}

export interface NewLeague {
  readonly seats: ReadonlyArray<LeagueSeat>;
  readonly bot: string;
  readonly source: CardSource;
  readonly house_rules: Readonly<Record<string, boolean | number | string>>;
  readonly title: string;
  readonly seed: number | null;
}

export interface NewSeat {
  readonly played_by: "bot" | "friend" | "you";
  readonly deck: string;
  readonly deck_list: string | Decklist;
  readonly bot: string;
  readonly paper: boolean;
  readonly name: string;
}

export interface NewTable {
  readonly format: string;
  readonly seats: ReadonlyArray<NewSeat>;
  readonly adventure: string;
  readonly house_rules: Readonly<Record<string, boolean | number | string>>;
  readonly master: "bot" | "drawn" | "friend" | "in_turn" | "you";
  readonly master_bot: string;
  readonly name: string;
  readonly seed: number | null;
}

export interface NumberPrompt {
  readonly kind: "number";
  readonly id: number;
  readonly seat: number;
  readonly text: string;
  readonly source: number | null;
  readonly quotation: string;
  readonly cancellable: boolean;
  readonly suggestion: Suggestion | null;
  readonly low: number;
  readonly high: number;
  readonly default: number;
}

export interface OpenFile {
  readonly file: StudioFile;
  readonly text: string;
  readonly base: string;
  readonly seen: string;
  readonly document: unknown;
  readonly lines: ReadonlyArray<KeyLine>;
  readonly remarks: ReadonlyArray<ContentRemark>;
  readonly outside: string;
}

export interface Opening {
  readonly open: boolean;
}

export interface OrderPrompt {
  readonly kind: "order";
  readonly id: number;
  readonly seat: number;
  readonly text: string;
  readonly source: number | null;
  readonly quotation: string;
  readonly cancellable: boolean;
  readonly suggestion: Suggestion | null;
  readonly options: ReadonlyArray<number>;
  readonly labels: ReadonlyArray<string>;
}

export interface PackOrder {
  readonly names: ReadonlyArray<string>;
  readonly title: string;
}

export interface PackSurvey {
  readonly title: string;
  readonly files: ReadonlyArray<ArrivingFile>;
  readonly clashes: ReadonlyArray<string>;
  readonly faults: ReadonlyArray<string>;
}

export interface PaperResult {
  readonly winner: number | null;
  readonly antes: ReadonlyArray<string>;
  readonly bids: ReadonlyArray<boolean>;
}

export interface PaperSeat {
  readonly seat: number;
  readonly cards: ReadonlyArray<ListedCard>;
}

export interface PaperSide {
  readonly seats: ReadonlyArray<PaperSeat>;
  readonly errands: ReadonlyArray<Errand>;
  readonly chances: ReadonlyArray<Chance>;
  readonly tallied: ReadonlyArray<number>;
}

export interface Person {
  readonly name: string;
  readonly you: boolean;
  readonly host: boolean;
  readonly master: boolean;
  readonly seats: ReadonlyArray<number>;
  readonly handed_over: ReadonlyArray<number>;
  readonly connected: boolean;
  readonly waited_for: boolean;
}

export interface PickPrompt {
  readonly kind: "pick";
  readonly id: number;
  readonly seat: number;
  readonly text: string;
  readonly source: number | null;
  readonly quotation: string;
  readonly cancellable: boolean;
  readonly suggestion: Suggestion | null;
  readonly labels: ReadonlyArray<string>;
  readonly fewest: number;
  readonly most: number;
}

export interface Picking {
  readonly card: string;
}

export interface Pictures {
  readonly addresses: Readonly<Record<string, string>>;
}

export interface Plan {
  readonly kind: "plan";
  readonly prompt: number;
  readonly pairs: ReadonlyArray<readonly [number, number]>;
}

export interface Play {
  readonly kind: "activate" | "cast" | "land" | "mana" | "special";
  readonly label: string;
  readonly card: number | null;
  readonly plain: boolean;
  readonly detail: string;
}

export interface PlayerView {
  readonly seat: number;
  readonly name: string;
  readonly played_by: "bot" | "friend" | "you";
  readonly life: number | null;
  readonly poison: number;
  readonly mana: string;
  readonly library_size: number;
  readonly hand_size: number;
  readonly hand: ReadonlyArray<number>;
  readonly battlefield: ReadonlyArray<number>;
  readonly graveyard: ReadonlyArray<number>;
  readonly exile: ReadonlyArray<number>;
  readonly command: ReadonlyArray<number>;
  readonly phased_out: ReadonlyArray<number>;
  readonly library: ReadonlyArray<number>;
  readonly known_on_top: number;
  readonly counters: Readonly<Record<string, number>>;
  readonly titles: ReadonlyArray<string>;
  readonly lost: boolean;
  readonly active: boolean;
  readonly on_paper: boolean;
}

export interface Point {
  readonly kind: "point";
  readonly target: number;
}

export interface Pointer {
  readonly name: string;
  readonly target: number;
}

export interface PreRaid {
  readonly turn: number;
  readonly turns: number;
}

export interface PrintOrder {
  readonly kind: string;
  readonly format: string;
  readonly id: string;
  readonly text: string;
  readonly players: number | null;
  readonly house_rules: Readonly<Record<string, boolean | number | string>>;
  readonly paper: "a4" | "letter";
  readonly ink_saving: boolean;
  readonly proxies: boolean;
  readonly left_out: ReadonlyArray<"cards" | "pull-list" | "rules" | "sheet">;
}

export interface PrintedPart {
  readonly part: "cards" | "pull-list" | "rules" | "sheet";
  readonly description: string;
}

export interface Printout {
  readonly title: string;
  readonly path: string;
  readonly players: number | null;
  readonly party_sizes: ReadonlyArray<number>;
  readonly master: string;
  readonly parts: ReadonlyArray<PrintedPart>;
  readonly has_real_cards: boolean;
}

export interface PriorityPrompt {
  readonly kind: "priority";
  readonly id: number;
  readonly seat: number;
  readonly text: string;
  readonly source: number | null;
  readonly quotation: string;
  readonly cancellable: boolean;
  readonly suggestion: Suggestion | null;
  readonly pass_label: string;
  readonly plays: ReadonlyArray<Play>;
  readonly why_not: Readonly<Record<number, string>>;
  readonly can_end_turn: boolean;
  readonly can_attack: boolean;
  readonly ready: boolean;
}

export interface Problem {
  readonly error: string;
}

export interface Proceed {
  readonly kind: "proceed";
}

export type Prompt = PriorityPrompt | MulliganPrompt | AttackPrompt | BlockPrompt | ChoosePrompt | PickPrompt | ConfirmPrompt | NumberPrompt | OrderPrompt | DividePrompt | ReminderPrompt | NamePrompt;

export interface Purchase {
  readonly turn: number;
  readonly offer: ShopOffer | null;
  readonly warned: boolean;
}

export interface QuestChoice {
  readonly challenge: string;
  readonly reward: "cards" | "gold";
}

export interface QuestOffer {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly reward: number;
}

export interface RaidBoard {
  readonly kind: "raid";
  readonly dm: number;
  readonly fights: number;
  readonly beaten: ReadonlyArray<string>;
  readonly bosses: ReadonlyArray<FightingBoss>;
  readonly encounters: ReadonlyArray<number>;
  readonly coming: ReadonlyArray<ComingBoss>;
  readonly pre_raid: PreRaid | null;
  readonly raiders: ReadonlyArray<RaiderView>;
  readonly most_eliminations: number;
  readonly truce: boolean;
}

export interface RaiderView {
  readonly seat: number;
  readonly eliminations: number;
  readonly gone: boolean;
}

export interface Reach {
  readonly urls: ReadonlyArray<string>;
  readonly fixed: boolean;
}

export interface ReadDeck {
  readonly deck: Decklist;
  readonly notes: ReadonlyArray<string>;
}

export interface ReadStretch {
  readonly text: string;
  readonly reading: "followed" | "read" | "stumble" | "unread";
}

export interface Readiness {
  readonly seat: number;
  readonly pays: boolean;
}

export interface Realm {
  readonly seat: number;
  readonly initial: string;
  readonly edge: "east" | "north" | "south" | "west";
  readonly commanders: ReadonlyArray<CommanderView>;
}

export interface Refusal {
  readonly kind: "refusal";
  readonly text: string;
  readonly gone: boolean;
}

export interface ReminderPrompt {
  readonly kind: "reminder";
  readonly id: number;
  readonly seat: number;
  readonly text: string;
  readonly source: number | null;
  readonly quotation: string;
  readonly cancellable: boolean;
  readonly suggestion: Suggestion | null;
  readonly unread: string;
  readonly for_bot: boolean;
}

export interface Replay {
  readonly place: number;
  readonly last: number;
}

export interface ReportRow {
  readonly label: string;
  readonly cells: ReadonlyArray<string>;
  readonly bar: number | null;
  readonly span: readonly [number, number] | null;
}

export interface ReportSection {
  readonly title: string;
  readonly rows: ReadonlyArray<ReportRow>;
  readonly columns: ReadonlyArray<string>;
  readonly note: string;
}

export interface Respond {
  readonly kind: "respond";
  readonly prompt: number;
  readonly picks: ReadonlyArray<number>;
  readonly pairs: ReadonlyArray<readonly [number, number]>;
}

export interface Reveal {
  readonly kind: "reveal";
  readonly card: CardView;
  readonly caption: string;
}

export interface Review {
  readonly cards: Readonly<Record<string, CardFacts>>;
  readonly more: boolean;
  readonly unknown: ReadonlyArray<UnknownName>;
  readonly problems: ReadonlyArray<DeckProblem>;
  readonly lands: ReadonlyArray<Copies>;
  readonly has_real_cards: boolean;
}

export interface ReviewRequest {
  readonly deck: Decklist;
  readonly collection: ReadonlyArray<Copies> | null;
  readonly least: number | null;
  readonly known: ReadonlyArray<string>;
}

export interface RewardInfo {
  readonly kind: "cards" | "choice" | "equipment" | "gift" | "pack";
  readonly title: string;
  readonly stage: string;
  readonly opened: boolean;
  readonly cards: ReadonlyArray<string>;
}

export interface RouteView {
  readonly path: ReadonlyArray<readonly [number, number]>;
  readonly side: number;
  readonly moves: number;
}

export interface Rule {
  readonly id: string;
  readonly text: string;
}

export interface RuleSection {
  readonly title: string;
  readonly rules: ReadonlyArray<Rule>;
}

export interface Rulebook {
  readonly title: string;
  readonly brief: ReadonlyArray<string>;
  readonly introduction: string;
  readonly sections: ReadonlyArray<RuleSection>;
}

export interface SaveOrder {
  readonly seen: string;
  readonly over: string | null;
}

export interface SavedDeck {
  readonly id: string;
  readonly revision: number;
  readonly deck: Decklist;
}

export interface SavedEncounter {
  readonly adventure: string;
}

export interface Say {
  readonly kind: "say";
  readonly text: string;
  readonly narration: boolean;
}

export interface Score {
  readonly rank: number;
  readonly name: string;
  readonly seat: number;
  readonly turn: number;
  readonly points: number;
  readonly gained: number;
  readonly conceded: number;
}

export interface ScoreTable {
  readonly game: number;
  readonly scores: ReadonlyArray<Score>;
}

export interface SearchRequest {
  readonly query: string;
  readonly filters: string;
  readonly format: string;
  readonly within: ReadonlyArray<string> | null;
  readonly fresh: ReadonlyArray<string>;
  readonly definitions: string;
  readonly start: number;
}

export interface SeatInfo {
  readonly number: number;
  readonly role: string;
  readonly person: string;
  readonly name: string;
  readonly deck: string;
  readonly free: boolean;
}

export interface SeatOffer {
  readonly free: boolean;
}

export type ServerMessage = Update | Refusal;

export type Setting = boolean | number | string;

export interface SettingOut {
  readonly stage: string;
  readonly party: ReadonlyArray<Companion>;
}

export interface ShopInfo {
  readonly stack: number;
  readonly offers: ReadonlyArray<ShopOffer>;
  readonly order: ReadonlyArray<number>;
  readonly shopper: number | null;
  readonly out_of_play: ReadonlyArray<string>;
}

export interface ShopOffer {
  readonly kind: "bundle" | "emblem" | "hero" | "shop";
  readonly price: number;
  readonly name: string;
  readonly size: number;
}

export interface SideView {
  readonly name: string;
  readonly players: ReadonlyArray<PlayerView>;
  readonly near: boolean;
  readonly active: boolean;
  readonly shares_life: boolean;
}

export interface Spectator {
  readonly person: string;
  readonly name: string;
}

export interface SquareView {
  readonly name: string;
  readonly land: number;
  readonly holder: number | null;
  readonly lair: boolean;
}

export interface StackEntry {
  readonly id: number;
  readonly controller: number;
  readonly is_ability: boolean;
  readonly source: number | null;
  readonly targets: ReadonlyArray<number>;
}

export interface StageInfo {
  readonly id: string;
  readonly title: string;
  readonly place: string;
  readonly depth: number;
  readonly next: ReadonlyArray<string>;
  readonly state: "cleared" | "later" | "missed" | "open";
  readonly scene: string;
  readonly victory: string;
  readonly boss: string;
  readonly least_deck: number;
  readonly packs: ReadonlyArray<string>;
  readonly spoils: ReadonlyArray<Copies>;
  readonly choice: ReadonlyArray<string>;
}

export interface Status {
  readonly tables_stored: number;
  readonly tables_in_memory: number;
  readonly sockets: number;
}

export interface Stories {
  readonly stories: ReadonlyArray<readonly [string, StoryInfo]>;
  readonly problems: ReadonlyArray<string>;
}

export interface StoryInfo {
  readonly title: string;
  readonly blurb: string;
  readonly prologue: string;
  readonly epilogue: string;
  readonly stages: ReadonlyArray<StageInfo>;
  readonly classes: ReadonlyArray<ClassInfo>;
  readonly cards: Readonly<Record<string, LootCard>>;
}

export interface StudioFile {
  readonly name: string;
  readonly kind: string;
  readonly id: string;
  readonly title: string;
  readonly standing: "deleted" | "draft" | "outdated" | "saved";
}

export interface StudioKind {
  readonly kind: string;
  readonly form: FormField;
  readonly names: ReadonlyArray<string>;
  readonly format: string;
  readonly borrower: string;
  readonly players: ReadonlyArray<number>;
  readonly usual_players: number;
  readonly usual_games: number;
  readonly levers: ReadonlyArray<string>;
}

export interface StudioShelf {
  readonly folder: string;
  readonly own: ReadonlyArray<StudioFile>;
  readonly built_in: ReadonlyArray<StudioFile>;
}

export interface Suggestion {
  readonly picks: ReadonlyArray<number>;
  readonly pairs: ReadonlyArray<readonly [number, number]>;
  readonly label: string;
  readonly reason: string;
}

export interface Summary {
  readonly result: "draw" | "loss" | "watched" | "win";
  readonly text: string;
  readonly figures: ReadonlyArray<Figure>;
  readonly loot: ReadonlyArray<CardView>;
}

export interface SyncProgress {
  readonly stage: "downloading" | "reading" | "starting" | "waiting";
  readonly done: number;
  readonly total: number | null;
}

export interface SyncRequest {
  readonly source: "mtgjson" | "scryfall";
}

export interface TableInfo {
  readonly id: string;
  readonly format: string;
  readonly title: string;
  readonly players: ReadonlyArray<string>;
  readonly status: string;
  readonly finished: boolean;
  readonly played_at: number;
  readonly waiting: boolean;
  readonly series: string;
  readonly competition: ScoreTable | null;
}

export interface TableList {
  readonly tables: ReadonlyArray<TableInfo>;
}

export interface Tell {
  readonly kind: "tell";
  readonly prompt: number;
  readonly seat: number;
  readonly names: ReadonlyArray<string>;
  readonly unnamed: number;
}

export interface TerritoryBoard {
  readonly kind: "territory";
  readonly squares: ReadonlyArray<SquareView>;
  readonly troops: ReadonlyArray<TroopView>;
  readonly landings: ReadonlyArray<Landing>;
  readonly realms: ReadonlyArray<Realm>;
  readonly unseen: Readonly<Record<string, number>>;
}

export interface TieInfo {
  readonly stage: number;
  readonly players: ReadonlyArray<number>;
  readonly wins: ReadonlyArray<number>;
  readonly winner: number | null;
}

export interface TrapView {
  readonly name: string;
  readonly text: string;
  readonly lasting: boolean;
}

export interface Trial {
  readonly order: TrialOrder;
  readonly seen: string;
  readonly progress: string;
  readonly share: number | null;
  readonly report: TrialReport | null;
  readonly balancing: Balancing | null;
  readonly error: string;
}

export interface TrialOrder {
  readonly players: number;
  readonly games: number;
  readonly seed: number;
  readonly win_rate: number | null;
}

export interface TrialReport {
  readonly heading: string;
  readonly sections: ReadonlyArray<ReportSection>;
  readonly games: ReadonlyArray<WatchableGame>;
}

export interface TroopView {
  readonly id: number;
  readonly seat: number;
  readonly square: number | null;
  readonly defender: boolean;
  readonly spent: boolean;
  readonly marches: ReadonlyArray<March>;
  readonly fronts: ReadonlyArray<Front>;
  readonly blockers: ReadonlyArray<number>;
  readonly no_march: string;
  readonly no_attack: string;
}

export interface TryOut {
  readonly players: number;
}

export interface Undo {
  readonly kind: "undo";
  readonly mark: number;
}

export interface UndoRequest {
  readonly text: string;
  readonly yours: boolean;
  readonly asks_you: boolean;
}

export interface UnknownName {
  readonly name: string;
  readonly near: ReadonlyArray<string>;
}

export interface Update {
  readonly kind: "update";
  readonly table: TableInfo;
  readonly frames: ReadonlyArray<Frame>;
  readonly log_start: number;
  readonly prompt: PriorityPrompt | MulliganPrompt | AttackPrompt | BlockPrompt | ChoosePrompt | PickPrompt | ConfirmPrompt | NumberPrompt | OrderPrompt | DividePrompt | ReminderPrompt | NamePrompt | null;
  readonly forecast: Forecast | null;
  readonly advice: Suggestion | null;
  readonly summary: Summary | null;
  readonly company: Company;
  readonly fresh: boolean;
  readonly earlier_chat: ReadonlyArray<ChatLine>;
  readonly chat: ReadonlyArray<ChatLine>;
  readonly pointers: ReadonlyArray<Pointer>;
  readonly replay: Replay | null;
  readonly paper: PaperSide | null;
}

export interface UseTool {
  readonly kind: "use_tool";
  readonly prompt: number;
  readonly tool: string;
  readonly subjects: ReadonlyArray<number>;
  readonly amount: number;
  readonly other: number;
  readonly word: string;
  readonly until: "end_of_turn" | "forever";
}

export interface VentureView {
  readonly seat: number;
  readonly actions_left: number;
  readonly extra_moves: number;
  readonly deeds: ReadonlyArray<DeedView>;
  readonly obvious: string;
  readonly why_not: Readonly<Record<string, string>>;
  readonly routes: ReadonlyArray<RouteView>;
  readonly lure: Lure | null;
}

export interface View {
  readonly turn: number;
  readonly step: string;
  readonly sides: ReadonlyArray<SideView>;
  readonly cards: Readonly<Record<number, CardView>>;
  readonly board: AnteBoard | ChallengeBoard | DuelBoard | DungeonBoard | EncounterBoard | RaidBoard | TerritoryBoard;
  readonly stack: ReadonlyArray<StackEntry>;
  readonly attacks: ReadonlyArray<readonly [number, number]>;
  readonly blocks: ReadonlyArray<readonly [number, number]>;
  readonly daylight: string;
  readonly ahead: ReadonlyArray<CardView>;
}

export interface Visit {
  readonly host: boolean;
  readonly door: number | null;
}

export interface WatchableGame {
  readonly seed: number;
  readonly result: string;
  readonly turns: number;
}

export interface Wording {
  readonly phrase: string;
  readonly text: string;
}

export interface Workbench {
  readonly deck: Decklist;
  readonly collection: ReadonlyArray<Copies>;
  readonly fresh: ReadonlyArray<string>;
  readonly least: number;
}
