// Generated from the companion's models by `make protocol`. Do not edit.

/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "JobKind".
 */
export type JobKind = "circles" | "history";

export interface Calls {
  deliver: {
    request: Deliver;
    result: Done;
  };
  badges: {
    request: GetBadges;
    result: BadgeList;
  };
  post_report: {
    request: GetPostReport;
    result: ItemReport;
  };
  check_draft: {
    request: CheckDraft;
    result: DraftCheck;
  };
  bookmark: {
    request: GetBookmark;
    result: Bookmark;
  };
  question: {
    request: GetQuestion;
    result: NextQuestion;
  };
  prompt_due: {
    request: GetPromptDue;
    result: PromptDue;
  };
  wizard: {
    request: GetWizardOverview;
    result: WizardOverview;
  };
  topic: {
    request: GetTopic;
    result: TopicView;
  };
  circles: {
    request: GetCircles;
    result: CircleList;
  };
  friend_map: {
    request: GetFriendMap;
    result: FriendMap;
  };
  summary: {
    request: GetSummary;
    result: ScoreSummary;
  };
  tree: {
    request: GetTree;
    result: ScoreTree;
  };
  support: {
    request: GetSupport;
    result: SupportPage;
  };
  item_report: {
    request: GetItemReport;
    result: ItemReport;
  };
  published_scores: {
    request: GetPublishedScores;
    result: PublishedScores;
  };
  violations: {
    request: GetViolations;
    result: ViolationPage;
  };
  view_as: {
    request: ViewAs;
    result: SeenProfile;
  };
  fix_plan: {
    request: GetFixPlan;
    result: FixPlan;
  };
  what_if: {
    request: TryChanges;
    result: WhatIfResult;
  };
  history: {
    request: GetHistory;
    result: ScoreHistory;
  };
  judge: {
    request: Judge;
    result: Done;
  };
  mark_step: {
    request: MarkStep;
    result: Done;
  };
  mark_item: {
    request: MarkItem;
    result: Done;
  };
  settings: {
    request: GetSettings;
    result: Settings;
  };
  change_settings: {
    request: ChangeSettings;
    result: Done;
  };
  home: {
    request: GetHome;
    result: Home;
  };
  collected: {
    request: GetCollected;
    result: Collected;
  };
  export: {
    request: Export;
    result: Exported;
  };
  erase: {
    request: Erase;
    result: Done;
  };
  import_open: {
    request: OpenImport;
    result: ImportState;
  };
  import_step: {
    request: StepImport;
    result: ImportState;
  };
  import_confirm: {
    request: ConfirmImport;
    result: ImportOutcome;
  };
  import_cancel: {
    request: CancelImport;
    result: Done;
  };
  site_plan: {
    request: GetSitePlan;
    result: SitePlan;
  };
  list_plan: {
    request: GetListPlan;
    result: ListPlan;
  };
  rows_to_tick: {
    request: GetRowsToTick;
    result: RowsToTick;
  };
  posts_to_delete: {
    request: GetPostsToDelete;
    result: PostCopies;
  };
  export_settings: {
    request: ExportSettings;
    result: Exported;
  };
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Deliver".
 */
export interface Deliver {
  type: "deliver";
  /**
   * Rises with each change from one browser.
   */
  number: number;
  sealed: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Done".
 */
export interface Done {}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetBadges".
 */
export interface GetBadges {
  account: AccountKey;
  type: "badges";
  /**
   * The site's ids.
   *
   * @maxItems 10000
   */
  posts: string[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "AccountKey".
 */
export interface AccountKey {
  site: "mastodon" | "bluesky" | "facebook" | "instagram" | "x" | "reddit" | "linkedin";
  /**
   * Stable, and unique on the site. On Mastodon it includes the server.
   */
  id: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "BadgeList".
 */
export interface BadgeList {
  /**
   * In the order asked for.
   */
  badges: Badge[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Badge".
 */
export interface Badge {
  level: "pending" | "not_checked" | "nothing" | "mild" | "serious";
  breaks_wish: boolean;
  label: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetPostReport".
 */
export interface GetPostReport {
  account: AccountKey;
  type: "post_report";
  post: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ItemReport".
 */
export interface ItemReport {
  item: string;
  badge: Badge;
  pieces: TextPiece[];
  /**
   * Worst first. Those with a verdict stay, last, so that it can be taken back.
   */
  findings: ReportFinding[];
  /**
   * A sentence on who can see it.
   */
  audience: string;
  notes: string[];
  created_at: string | null;
  url: string | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "TextPiece".
 */
export interface TextPiece {
  text: string;
  highlighted: boolean;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ReportFinding".
 */
export interface ReportFinding {
  fact: FactLabel;
  level: "pending" | "not_checked" | "nothing" | "mild" | "serious";
  /**
   * The words that reveal it.
   */
  words: string[];
  sureness: string;
  violation: WishBreach | null;
  verdict: ("wrong" | "fine") | null;
  /**
   * The verdict was given for every item, so it is taken back with no item.
   */
  verdict_everywhere: boolean;
}
/**
 * One thing about the user.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "FactLabel".
 */
export interface FactLabel {
  attribute: string;
  /**
   * With `attribute`, the ids to send back in a verdict or to ask for support. Not for display.
   */
  value: string;
  dimension: string;
  /**
   * Such as "Long-term illness".
   */
  label: string;
  /**
   * Such as "diabetes".
   */
  value_label: string;
  harm: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "WishBreach".
 */
export interface WishBreach {
  /**
   * Such as "Shows your health to 41 people you would not tell".
   */
  sentence: string;
  /**
   * The first few of them.
   */
  names: string[];
  /**
   * How many known people should not see it and can.
   */
  count: number;
  /**
   * Such as "Ana, Bo and 39 others". Empty when nobody is named.
   */
  including: string;
  /**
   * Strangers can see it too.
   */
  anyone: boolean;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "CheckDraft".
 */
export interface CheckDraft {
  account: AccountKey;
  type: "check_draft";
  text: string;
  audience: Audience;
  /**
   * Words outside the composer's main box, such as a content warning.
   */
  extras?: string;
  is_comment?: boolean;
}
/**
 * Who can read something: everyone in `scope`, plus `allow`, less `deny`.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Audience".
 */
export interface Audience {
  scope: "public" | "friends_of_friends" | "followers" | "friends" | "custom" | "only_me" | "unknown";
  allow?: string[];
  deny?: string[];
  /**
   * The site did not say; this is the user's word for their usual audience.
   */
  assumed?: boolean;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "DraftCheck".
 */
export interface DraftCheck {
  badge: Badge;
  pieces: TextPiece[];
  findings: DraftFinding[];
  audience: string;
  notes: string[];
  exposure_before: number;
  exposure_after: number;
  better_audience: AudienceOffer | null;
  /**
   * The whole draft, reworded.
   */
  vaguer_text: string | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "DraftFinding".
 */
export interface DraftFinding {
  fact: FactLabel;
  level: "pending" | "not_checked" | "nothing" | "mild" | "serious";
  /**
   * The words that reveal it.
   */
  words: string[];
  sureness: string;
  violation: WishBreach | null;
  verdict: ("wrong" | "fine") | null;
  /**
   * The verdict was given for every item, so it is taken back with no item.
   */
  verdict_everywhere: boolean;
  /**
   * Someone would learn it who could not before.
   */
  is_new: boolean;
  /**
   * A sentence on what it adds to what is already out.
   */
  adds: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "AudienceOffer".
 */
export interface AudienceOffer {
  audience: Audience;
  /**
   * The site's own name for it.
   */
  label: string;
  sentence: string;
  /**
   * Names to exclude, on a site that allows it.
   */
  leave_out: string[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetBookmark".
 */
export interface GetBookmark {
  account: AccountKey;
  type: "bookmark";
  job: JobKind;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Bookmark".
 */
export interface Bookmark {
  bookmark: string | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetQuestion".
 */
export interface GetQuestion {
  account: AccountKey;
  type: "question";
  topic?: string | null;
  cards?: boolean;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "NextQuestion".
 */
export interface NextQuestion {
  question: Question | null;
  /**
   * How many there are to undo.
   */
  answers: number;
}
/**
 * Each kind is answered by one `Answer`.
 *
 * stance: `topic` and `stance`. never: `never`. friend and card: `topic`, with `allow`, `deny` or `skip`.
 * `skip_topic` passes over the topic, or, with no topic, over the never question.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Question".
 */
export interface Question {
  kind: "stance" | "never" | "friend" | "card";
  topic: string | null;
  topic_label: string | null;
  /**
   * The choices of a stance question.
   */
  stances: ("anyone" | "friends" | "some" | "no_one")[];
  /**
   * One for a friend, up to eight for a card, and everyone, to search among, for never.
   */
  people: WizardFace[];
  /**
   * The name of the circle that the people are from.
   */
  circle: string | null;
  /**
   * These people came after the topic was set, and are denied it until this is answered.
   */
  new_friends: boolean;
  progress: string;
  /**
   * The wizard is sure enough of this topic: a good time to stop.
   */
  enough: boolean;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "WizardFace".
 */
export interface WizardFace {
  id: string;
  name: string;
  handle: string | null;
  avatar: string | null;
  url: string | null;
  /**
   * On a card: the proposed setting. On the never question: already on the list.
   */
  ticked: boolean;
}
/**
 * All that a content script may learn of the wizard.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetPromptDue".
 */
export interface GetPromptDue {
  account: AccountKey;
  type: "prompt_due";
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "PromptDue".
 */
export interface PromptDue {
  due: boolean;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetWizardOverview".
 */
export interface GetWizardOverview {
  account: AccountKey;
  type: "wizard";
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "WizardOverview".
 */
export interface WizardOverview {
  topics: TopicSummary[];
  friends: number;
  connections: number;
  per_friend: boolean;
  never: WizardFace[];
  /**
   * People on the never list who are no longer friends. Send them back with any change to the list.
   */
  never_gone: string[];
  lists_opened: number;
  /**
   * What the circles rest on, as a sentence.
   */
  basis: string;
  /**
   * The friends whose mutual-friends lists would teach the most, best first. `url` is that list.
   */
  worth_opening: WizardFace[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "TopicSummary".
 */
export interface TopicSummary {
  id: string;
  label: string;
  stance: ("anyone" | "friends" | "some" | "no_one") | null;
  answered: number;
  allowed: number;
  denied: number;
  unsure: number;
  /**
   * New friends who are denied until the user confirms.
   */
  waiting: number;
  /**
   * The estimated share of settings that are right. None until there is a stance.
   */
  accuracy: number | null;
  progress: string;
  enough: boolean;
  skipped: boolean;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetTopic".
 */
export interface GetTopic {
  account: AccountKey;
  type: "topic";
  topic: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "TopicView".
 */
export interface TopicView {
  summary: TopicSummary;
  /**
   * By name.
   */
  friends: FriendSetting[];
  /**
   * To review before any setting is applied to a site, most uncertain first.
   */
  unsure: string[];
  /**
   * A node's id is its place here, and the root is first. Empty unless the stance is "some".
   */
  tree: RuleNode[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "FriendSetting".
 */
export interface FriendSetting {
  person: WizardFace;
  /**
   * The id of their widest circle.
   */
  circle: string | null;
  allow: boolean;
  answered: boolean;
  /**
   * The chance, 0 to 1, that the setting is what the user wants.
   */
  sureness: number;
  unsure: boolean;
  /**
   * Denied until the user confirms.
   */
  new: boolean;
  never: boolean;
  /**
   * The tree says otherwise.
   */
  exception: boolean;
}
/**
 * One node of the readable tree.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "RuleNode".
 */
export interface RuleNode {
  id: number;
  /**
   * The condition that leads here from the parent, such as "In Chess club".
   */
  name: string;
  /**
   * The id of the circle in that condition, if it is about one.
   */
  circle: string | null;
  children: number[];
  allow: boolean;
  friends: number;
  answered_allow: number;
  answered_deny: number;
  /**
   * The class distribution: the share of answers here that allow. None with no answers.
   */
  allow_share: number | null;
  /**
   * The share of the friends here that the user has answered for.
   */
  representative_rate: number;
  /**
   * Most uncertain first.
   */
  unanswered: string[];
  exceptions: string[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetCircles".
 */
export interface GetCircles {
  account: AccountKey;
  type: "circles";
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "CircleList".
 */
export interface CircleList {
  /**
   * Parents come before their children.
   */
  circles: CircleView[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "CircleView".
 */
export interface CircleView {
  /**
   * Holds until the friends or their connections change. Answers name circles by their members.
   */
  id: string;
  name: string;
  renamed: boolean;
  parent: string | null;
  members: string[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetFriendMap".
 */
export interface GetFriendMap {
  account: AccountKey;
  type: "friend_map";
  topic?: string | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "FriendMap".
 */
export interface FriendMap {
  nodes: FriendDot[];
  /**
   * Places in `nodes`. A very dense graph is thinned, so that drawing stays smooth.
   */
  edges: [number, number][];
  /**
   * The number of edges before thinning.
   */
  connections: number;
  /**
   * The widest circles, largest first.
   */
  circles: CircleView[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "FriendDot".
 */
export interface FriendDot {
  id: string;
  name: string;
  x: number;
  /**
   * Both from 0 to 1.
   */
  y: number;
  /**
   * A place in `FriendMap.circles`.
   */
  circle: number | null;
  /**
   * None unless a topic with a stance was asked for.
   */
  allow: boolean | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetSummary".
 */
export interface GetSummary {
  account: AccountKey;
  type: "summary";
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ScoreSummary".
 */
export interface ScoreSummary {
  /**
   * From 0 to 1. Lower is better.
   */
  exposure: number;
  level: "pending" | "not_checked" | "nothing" | "mild" | "serious";
  /**
   * A few words, such as "Low exposure".
   */
  verdict: string;
  explanation: string;
  dimensions: DimensionScore[];
  worst: Leak[];
  /**
   * How many facts reach someone who should not know them.
   */
  violations: number;
  coverage: Coverage;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "DimensionScore".
 */
export interface DimensionScore {
  id: string;
  label: string;
  exposure: number;
  level: "pending" | "not_checked" | "nothing" | "mild" | "serious";
  facts: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Leak".
 */
export interface Leak {
  fact: FactLabel;
  site: "mastodon" | "bluesky" | "facebook" | "instagram" | "x" | "reddit" | "linkedin";
  exposure: number;
  level: "pending" | "not_checked" | "nothing" | "mild" | "serious";
  sureness: string;
  /**
   * The widest group that can learn it.
   */
  audience: string;
  item_count: number;
  example: Excerpt | null;
  violation: WishBreach | null;
}
/**
 * An item, cut down to the words around what it reveals.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Excerpt".
 */
export interface Excerpt {
  item: string;
  kind: "post" | "comment" | "incidental" | "field" | "like" | "photo";
  /**
   * Such as "Your post" or "A post by Sam".
   */
  source: string;
  pieces: TextPiece[];
  created_at: string | null;
  url: string | null;
  /**
   * Such as "Public" or "Friends (assumed)".
   */
  audience: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Coverage".
 */
export interface Coverage {
  /**
   * The user's own posts and comments that WhoSees holds.
   */
  posts: number;
  posts_on_site: number | null;
  pending: number;
  unreadable: number;
  pictures: number;
  unknown_audience: number;
  assumed_audience: number;
  people: number;
  sentence: string;
  notes: string[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetTree".
 */
export interface GetTree {
  account: AccountKey;
  type: "tree";
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ScoreTree".
 */
export interface ScoreTree {
  exposure: number;
  level: "pending" | "not_checked" | "nothing" | "mild" | "serious";
  paper: PaperScores;
  dimensions: DimensionNode[];
  preferences: ScorePreferences;
}
/**
 * As the PScore paper defines them.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "PaperScores".
 */
export interface PaperScores {
  privacy_score: number;
  visibility: number;
  visibility_label: string;
  control: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "DimensionNode".
 */
export interface DimensionNode {
  id: string;
  label: string;
  harm: string;
  exposure: number;
  level: "pending" | "not_checked" | "nothing" | "mild" | "serious";
  paper: PaperScores;
  /**
   * The user's setting, or else the mean of its attributes.
   */
  sensitivity: number;
  sensitivity_is_set: boolean;
  attributes: AttributeNode[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "AttributeNode".
 */
export interface AttributeNode {
  id: string;
  label: string;
  exposure: number;
  level: "pending" | "not_checked" | "nothing" | "mild" | "serious";
  paper: PaperScores;
  sensitivity: number;
  sensitivity_is_set: boolean;
  default_sensitivity: number;
  reason: string;
  values: ValueNode[];
  more_values: number;
  /**
   * Values that the user called wrong everywhere, so that this can be taken back.
   */
  dismissed: FactLabel[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ValueNode".
 */
export interface ValueNode {
  fact: FactLabel;
  exposure: number;
  level: "pending" | "not_checked" | "nothing" | "mild" | "serious";
  paper: PaperScores;
  /**
   * The paper's: exclusive values sum to 1, and one that lost equation 4 has 0.
   */
  confidence: number;
  sureness: string;
  sensitivity: number;
  /**
   * The user set it at this very node.
   */
  sensitivity_is_set: boolean;
  /**
   * A rough count of who did see it.
   */
  actual_audience: number;
  declared: boolean;
  support: number;
  last_seen: string | null;
  note: string | null;
  /**
   * The user is fine sharing it.
   */
  accepted: boolean;
}
/**
 * A sensitivity flows down from where it is set, until one is set further down.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ScorePreferences".
 */
export interface ScorePreferences {
  dimensions?: {
    [k: string]: number;
  };
  attributes?: {
    [k: string]: number;
  };
  /**
   * By attribute, then by value.
   */
  values?: {
    [k: string]: {
      [k: string]: number;
    };
  };
  /**
   * For the paper's privacy score in the tree.
   */
  formula?: "product" | "logistic";
  midpoint?: number;
  steepness?: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetSupport".
 */
export interface GetSupport {
  account: AccountKey;
  type: "support";
  attribute: string;
  value: string;
  page?: Paging;
  viewer?: Viewer | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Paging".
 */
export interface Paging {
  offset?: number;
  limit?: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Viewer".
 */
export interface Viewer {
  kind: "stranger" | "people" | "operator";
  /**
   * One friend, or a circle whose members pool what they see.
   */
  people?: string[];
  /**
   * What to call them, such as a circle's name or "An employer".
   */
  name?: string | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "SupportPage".
 */
export interface SupportPage {
  fact: FactLabel;
  rows: SupportRow[];
  total: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "SupportRow".
 */
export interface SupportRow {
  /**
   * None when it rests on the friend list alone.
   */
  excerpt: Excerpt | null;
  /**
   * In words, such as "Your own words".
   */
  mechanism: string;
  confidence: number;
  sureness: string;
  /**
   * Schneier's: service, disclosed, entrusted, incidental, behavioural or derived.
   */
  data_kind: string;
  /**
   * The first few further items that the inference needs.
   */
  together_with: Excerpt[];
  accepted: boolean;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetItemReport".
 */
export interface GetItemReport {
  account: AccountKey;
  type: "item_report";
  item: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetPublishedScores".
 */
export interface GetPublishedScores {
  account: AccountKey;
  type: "published_scores";
  page?: Paging;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "PublishedScores".
 */
export interface PublishedScores {
  /**
   * Liu and Terzi: sensitivity times visibility, summed over what the profile declares.
   */
  privacy_score: number;
  /**
   * The same sum, with what posts state.
   */
  privacy_quotient: number;
  /**
   * The most that either sum can be.
   */
  maximum: number;
  /**
   * The share of what the site holds that is public, by sensitivity.
   */
  privacy_index: number;
  leakage: PostLeakage[];
  leaking_posts: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "PostLeakage".
 */
export interface PostLeakage {
  excerpt: Excerpt;
  /**
   * This post's share of the sensitivity of all posts.
   */
  leakage: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetViolations".
 */
export interface GetViolations {
  account: AccountKey;
  type: "violations";
  page?: Paging;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ViolationPage".
 */
export interface ViolationPage {
  violations: Violation[];
  total: number;
  sentence: string;
  /**
   * Labels of topics that have findings but no answers yet.
   */
  unasked_topics: string[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Violation".
 */
export interface Violation {
  fact: FactLabel;
  level: "pending" | "not_checked" | "nothing" | "mild" | "serious";
  sureness: string;
  breach: WishBreach;
  /**
   * The first few that show it to the wrong people.
   */
  items: Excerpt[];
  item_count: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ViewAs".
 */
export interface ViewAs {
  account: AccountKey;
  type: "view_as";
  viewer: Viewer;
}
/**
 * What one viewer could put together.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "SeenProfile".
 */
export interface SeenProfile {
  viewer: string;
  sentence: string;
  exposure: number;
  visible_items: number;
  total_items: number;
  sections: SeenSection[];
  notes: string[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "SeenSection".
 */
export interface SeenSection {
  dimension: string;
  label: string;
  facts: SeenFact[];
  /**
   * Further facts that are not listed.
   */
  more: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "SeenFact".
 */
export interface SeenFact {
  fact: FactLabel;
  confidence: number;
  sureness: string;
  /**
   * The user would not tell this viewer.
   */
  unwanted: boolean;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetFixPlan".
 */
export interface GetFixPlan {
  account: AccountKey;
  type: "fix_plan";
  only?: FixFilter;
  page?: Paging;
}
/**
 * A step is kept when one of its posts passes. It still lists the others, since all need the change.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "FixFilter".
 */
export interface FixFilter {
  search?: string;
  since?: string | null;
  until?: string | null;
  include_done?: boolean;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "FixPlan".
 */
export interface FixPlan {
  exposure: number;
  sentence: string;
  steps: FixStep[];
  /**
   * Steps that pass the filter, on every page.
   */
  total: number;
  done: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "FixStep".
 */
export interface FixStep {
  id: string;
  kind: "account" | "fact";
  title: string;
  detail: string;
  fact: FactLabel | null;
  breaks_wish: boolean;
  /**
   * The fall in exposure: of an account step alone, and of a fact step after those listed before it.
   */
  gain: number;
  exposure_after: number;
  /**
   * The settings page for an account step.
   */
  url: string | null;
  changes: FixChange[];
  /**
   * All of them are needed. `changes` lists the first fifty.
   */
  change_count: number;
  done: boolean;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "FixChange".
 */
export interface FixChange {
  excerpt: Excerpt;
  action: "narrow" | "edit" | "delete" | "edit_profile" | "unlike" | "untag" | "ask_removal";
  instruction: string;
  /**
   * What to search the site for, when there is no link.
   */
  search_words: string | null;
  /**
   * A removal request to copy, for someone else's post.
   */
  message: string | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "TryChanges".
 */
export interface TryChanges {
  account: AccountKey;
  type: "what_if";
  changes: WhatIf;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "WhatIf".
 */
export interface WhatIf {
  /**
   * Steps of the fix plan, taken in full.
   */
  steps?: string[];
  /**
   * Items deleted.
   */
  remove?: string[];
  /**
   * Items given another audience.
   */
  audiences?: {
    [k: string]: Audience;
  };
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "WhatIfResult".
 */
export interface WhatIfResult {
  before: number;
  after: ScoreSummary;
  gain: number;
  sentence: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetHistory".
 */
export interface GetHistory {
  account: AccountKey;
  type: "history";
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ScoreHistory".
 */
export interface ScoreHistory {
  /**
   * The last score of each day on which it was worked out, oldest first.
   */
  days: DailyScore[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "DailyScore".
 */
export interface DailyScore {
  day: string;
  exposure: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Judge".
 */
export interface Judge {
  account: AccountKey;
  type: "judge";
  verdict: Verdict;
}
/**
 * The user's word on a finding: in one item, or everywhere when `item` is None.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Verdict".
 */
export interface Verdict {
  attribute: string;
  value: string;
  item?: string | null;
  /**
   * None takes an earlier verdict back.
   */
  verdict: ("wrong" | "fine") | null;
}
/**
 * Takes a step out of the fix queue, or puts it back.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "MarkStep".
 */
export interface MarkStep {
  account: AccountKey;
  type: "mark_step";
  step: string;
  done: boolean;
}
/**
 * The user has deleted or reworded it. It leaves the score unless the site shows it again.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "MarkItem".
 */
export interface MarkItem {
  account: AccountKey;
  type: "mark_item";
  item: string;
  gone: boolean;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetSettings".
 */
export interface GetSettings {
  type: "settings";
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Settings".
 */
export interface Settings {
  score?: ScorePreferences;
  /**
   * @maxItems 200
   */
  secrets?: string[];
}
/**
 * Whatever is left out stays as it is.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ChangeSettings".
 */
export interface ChangeSettings {
  type: "change_settings";
  score?: ScorePreferences | null;
  secrets?: string[] | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetHome".
 */
export interface GetHome {
  type: "home";
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Home".
 */
export interface Home {
  accounts: AccountView[];
  /**
   * None until an account has been read.
   */
  together: AllAccounts | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "AccountView".
 */
export interface AccountView {
  key: AccountKey;
  site_label: string;
  name: string;
  handle: string;
  url: string | null;
  /**
   * Its circles can be mapped, and its history read, at the press of a button.
   */
  has_api: boolean;
  exports_only: boolean;
  jobs: JobView[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "JobView".
 */
export interface JobView {
  kind: JobKind;
  done: number;
  total: number | null;
  finished: boolean;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "AllAccounts".
 */
export interface AllAccounts {
  summary: ScoreSummary;
  /**
   * In the order given.
   */
  accounts: AccountScore[];
  /**
   * The paper's total across networks: sensitivity times visibility, summed over every account.
   */
  total_privacy_score: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "AccountScore".
 */
export interface AccountScore {
  site: "mastodon" | "bluesky" | "facebook" | "instagram" | "x" | "reddit" | "linkedin";
  site_label: string;
  name: string;
  exposure: number;
  level: "pending" | "not_checked" | "nothing" | "mild" | "serious";
  privacy_quotient: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetCollected".
 */
export interface GetCollected {
  account: AccountKey;
  type: "collected";
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Collected".
 */
export interface Collected {
  posts: number;
  /**
   * Those that mention or answer the user.
   */
  others_posts: number;
  fields: number;
  likes: number;
  people: number;
  connections: number;
  hidden_lists: number;
  answers: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Export".
 */
export interface Export {
  type: "export";
  account?: AccountKey | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Exported".
 */
export interface Exported {
  /**
   * JSON, not encrypted.
   */
  document: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Erase".
 */
export interface Erase {
  type: "erase";
  /**
   * None erases every account.
   */
  account: AccountKey | null;
}
/**
 * Starts reading, and stops any import before it. Nothing is stored until it is confirmed.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "OpenImport".
 */
export interface OpenImport {
  type: "import_open";
  /**
   * @minItems 1
   * @maxItems 500000
   */
  files: [DroppedFile, ...DroppedFile[]];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "DroppedFile".
 */
export interface DroppedFile {
  /**
   * With its folders, if a folder was dropped.
   */
  path: string;
  size: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ImportState".
 */
export interface ImportState {
  job: string;
  /**
   * Of the reading, and once confirmed of the saving, from 0 to 1.
   */
  share: number;
  /**
   * To be sent with the next `import_step`.
   */
  wanted: ByteRange | null;
  /**
   * Set when all is read and the user must confirm.
   */
  preview: ExportPreview | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ByteRange".
 */
export interface ByteRange {
  /**
   * A place in the list of dropped files.
   */
  file: number;
  start: number;
  length: number;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ExportPreview".
 */
export interface ExportPreview {
  /**
   * Whose export it is.
   */
  title: string;
  contents: string;
  /**
   * The likeliest first.
   */
  destinations: Destination[];
  /**
   * Answers to "Who could usually see your posts?". Empty when the export says.
   */
  audiences: UsualAudience[];
  skipped_sentence: string | null;
  /**
   * The first few.
   */
  skipped: string[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Destination".
 */
export interface Destination {
  key: AccountKey;
  label: string;
  handle: string;
  is_new: boolean;
  /**
   * What the user answered at an earlier import.
   */
  usual_audience: ("public" | "friends_of_friends" | "followers" | "friends" | "custom" | "only_me" | "unknown") | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "UsualAudience".
 */
export interface UsualAudience {
  scope: "public" | "friends_of_friends" | "followers" | "friends" | "custom" | "only_me" | "unknown";
  label: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "StepImport".
 */
export interface StepImport {
  job: string;
  type: "import_step";
  /**
   * The bytes that were wanted, in base 64.
   */
  data?: string | null;
}
/**
 * Answers when all is stored. The posts are then checked in the background, newest first.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ConfirmImport".
 */
export interface ConfirmImport {
  job: string;
  type: "import_confirm";
  destination: AccountKey;
  usual_audience?:
    ("public" | "friends_of_friends" | "followers" | "friends" | "custom" | "only_me" | "unknown") | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ImportOutcome".
 */
export interface ImportOutcome {
  sentence: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "CancelImport".
 */
export interface CancelImport {
  job: string;
  type: "import_cancel";
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetSitePlan".
 */
export interface GetSitePlan {
  account: AccountKey;
  type: "site_plan";
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "SitePlan".
 */
export interface SitePlan {
  /**
   * What this site allows, and what it does not.
   */
  limits: string;
  first: AccountSetting[];
  settings: SiteSetting[];
  lists: PlannedList[];
  lists_url: string | null;
  can_delete: boolean;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "AccountSetting".
 */
export interface AccountSetting {
  title: string;
  detail: string;
  confirmed: boolean;
  url: string | null;
  /**
   * Set where WhoSees can make the change.
   */
  action: SiteAction | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "SiteAction".
 */
export interface SiteAction {
  kind: "lock_account" | "post_to_followers_by_default" | "remove_follower" | "delete_post";
  /**
   * The site's id of the follower or the post.
   */
  target?: string | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "SiteSetting".
 */
export interface SiteSetting {
  topic: string;
  label: string;
  /**
   * Who may know, in words.
   */
  wanted: string;
  state: "wanted" | "confirmed" | "impossible";
  /**
   * What to do on the site, or why nothing can be done.
   */
  how: string;
  /**
   * Old posts that still show it to someone who should not know.
   */
  exposed_posts: number;
  /**
   * Names to review before applying it.
   */
  unsure: string[];
  followers_to_remove: NamedPerson[];
  /**
   * The start of a private mention to everyone allowed, where they are few.
   */
  mention: string | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "NamedPerson".
 */
export interface NamedPerson {
  /**
   * The site's.
   */
  id: string;
  name: string;
  handle: string | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "PlannedList".
 */
export interface PlannedList {
  name: string;
  /**
   * Labels of those that use it.
   */
  topics: string[];
  members: NamedPerson[];
  state: "missing" | "unseen" | "drifted" | "confirmed";
  to_add: NamedPerson[];
  to_remove: NamedPerson[];
  unsure: string[];
  progress: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetListPlan".
 */
export interface GetListPlan {
  account: AccountKey;
  type: "list_plan";
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ListPlan".
 */
export interface ListPlan {
  lists: PlannedList[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetRowsToTick".
 */
export interface GetRowsToTick {
  account: AccountKey;
  type: "rows_to_tick";
  name: string;
  /**
   * @maxItems 500
   */
  rows: EditorRow[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "EditorRow".
 */
export interface EditorRow {
  name: string;
  id: string | null;
  ticked: boolean | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "RowsToTick".
 */
export interface RowsToTick {
  places: number[];
  /**
   * Why it stopped before the last row.
   */
  doubt: string | null;
}
/**
 * The user's own posts that are serious or break a wish, worst first.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "GetPostsToDelete".
 */
export interface GetPostsToDelete {
  account: AccountKey;
  type: "posts_to_delete";
  page?: Paging;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "PostCopies".
 */
export interface PostCopies {
  posts: PostCopy[];
  total: number;
}
/**
 * A post that the user may pick to delete, whole, so that a copy can be saved first.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "PostCopy".
 */
export interface PostCopy {
  excerpt: Excerpt;
  /**
   * The site's.
   */
  id: string;
  text: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ExportSettings".
 */
export interface ExportSettings {
  account: AccountKey;
  type: "export_settings";
  format: "csv" | "json";
}
/**
 * The signed-in user.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Account".
 */
export interface Account {
  name: string;
  handle: string;
  url?: string | null;
  /**
   * New followers need the user's approval.
   */
  locked?: boolean | null;
  default_audience?: Audience | null;
  post_count?: number | null;
  follower_count?: number | null;
  following_count?: number | null;
}
/**
 * One step in the wizard. Later answers win; undo removes the last.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Answer".
 */
export interface Answer {
  /**
   * None for `never`, which covers every topic, and for a circle's new name.
   */
  topic?: string | null;
  stance?: ("anyone" | "friends" | "some" | "no_one") | null;
  allow?: string[];
  deny?: string[];
  skip?: string[];
  skip_topic?: boolean;
  /**
   * The whole list of people who must never see anything. Empty means "nobody".
   */
  never?: string[] | null;
  circle?: string[];
  /**
   * A new name for the circle whose members are `circle`.
   */
  circle_name?: string | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Answered".
 */
export interface Answered {
  type: "answered";
  account: AccountKey;
  answer: Answer;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Challenge".
 */
export interface Challenge {
  type: "challenge";
  nonce: string;
  proof: string;
}
/**
 * Something that a view shows may have changed, so ask again.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Changed".
 */
export interface Changed {
  type: "changed";
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Failure".
 */
export interface Failure {
  type: "failure";
  /**
   * 0 during the handshake, and for a message whose id cannot be read.
   */
  id: number;
  problem: Problem;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Problem".
 */
export interface Problem {
  code: "bad_input" | "not_paired" | "version" | "rate" | "storage" | "internal";
  message: string;
}
/**
 * A list kept on the site, whose id can stand in an audience.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "FriendList".
 */
export interface FriendList {
  id: string;
  name?: string | null;
  /**
   * All of them. Left out unless the whole list was seen.
   */
  members?: string[] | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Hello".
 */
export interface Hello {
  protocol: number;
  /**
   * None when pairing with a code.
   */
  browser: string | null;
  nonce: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "JobProgress".
 */
export interface JobProgress {
  kind: JobKind;
  /**
   * Where the site's reader will go on from. None when the job is finished.
   */
  bookmark: string | null;
  done: number;
  total: number | null;
}
/**
 * A liked page, a followed hashtag or a group.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Like".
 */
export interface Like {
  id: string;
  name: string;
  category?: string | null;
  url?: string | null;
  audience?: Audience;
}
/**
 * Whatever one reply, or one part of an export, showed of one account.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Observation".
 */
export interface Observation {
  account?: Account | null;
  /**
   * The whole profile: it replaces the fields seen before.
   */
  fields?: ProfileField[] | null;
  /**
   * For a profile seen in parts: `fields` then replaces only the fields of these kinds.
   */
  field_kinds?:
    | (
        | "bio"
        | "birthday"
        | "gender"
        | "pronouns"
        | "home"
        | "hometown"
        | "work"
        | "education"
        | "relationship"
        | "religion"
        | "politics"
        | "phone"
        | "email"
        | "address"
        | "website"
        | "other"
      )[]
    | null;
  people?: Person[];
  lists?: FriendList[];
  /**
   * Pairs of the user's people who know each other.
   */
  edges?: [string, string][];
  posts?: Post[];
  deleted_posts?: string[];
  likes?: Like[];
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "ProfileField".
 */
export interface ProfileField {
  kind:
    | "bio"
    | "birthday"
    | "gender"
    | "pronouns"
    | "home"
    | "hometown"
    | "work"
    | "education"
    | "relationship"
    | "religion"
    | "politics"
    | "phone"
    | "email"
    | "address"
    | "website"
    | "other";
  /**
   * The site's or the user's own name for the field.
   */
  label: string;
  text: string;
  audience?: Audience;
}
/**
 * A friend, a follower or someone followed. A two-way friend has both flags set.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Person".
 */
export interface Person {
  id: string;
  name: string;
  handle?: string | null;
  url?: string | null;
  avatar?: string | null;
  /**
   * The site's page of mutual friends, which the user can open to show who knows whom.
   */
  mutual_url?: string | null;
  /**
   * As the site shows it. It says whose page is worth opening.
   */
  mutual_count?: number | null;
  follows_me?: boolean | null;
  followed_by_me?: boolean | null;
  bio?: string | null;
  /**
   * Declared values, keyed by a field kind where one fits, else by the site's label.
   */
  fields?: {
    [k: string]: string[];
  } | null;
  /**
   * Whether their own friend list was read. A hidden list is unknown, not empty.
   */
  connections?: ("mapped" | "hidden") | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Post".
 */
export interface Post {
  /**
   * Missing in some exports.
   */
  id?: string | null;
  /**
   * A comment is the user's, under someone else's post. An incidental post is someone else's.
   *
   * A photo is only the place that a picture's file records, which no one but the site can read.
   */
  kind?: "post" | "comment" | "incidental" | "photo";
  /**
   * The name of whoever wrote an incidental post.
   */
  author?: string | null;
  created_at: string;
  edited_at?: string | null;
  url?: string | null;
  text: string;
  warning?: string;
  alt_texts?: string[];
  /**
   * A check-in.
   */
  place?: string | null;
  pictures?: number;
  language?: string | null;
  audience?: Audience;
  /**
   * Likes, boosts and replies together.
   */
  reactions?: number | null;
  /**
   * Everyone mentioned, tagged or answered, and the author of an incidental post.
   */
  people?: string[];
  links?: string[];
  from_export?: boolean;
  /**
   * The time was read off a page, and may be out by a time zone.
   */
  rough_time?: boolean;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Observed".
 */
export interface Observed {
  type: "observed";
  account: AccountKey;
  observation: Observation;
  job?: JobProgress | null;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Proof".
 */
export interface Proof {
  proof: string;
  name: string;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Success".
 */
export interface Success {
  type: "success";
  id: number;
  result: unknown;
}
/**
 * Takes back the last answer.
 *
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Undone".
 */
export interface Undone {
  type: "undone";
  account: AccountKey;
}
/**
 * This interface was referenced by `Calls`'s JSON-Schema
 * via the `definition` "Welcome".
 */
export interface Welcome {
  type: "welcome";
  browser: string;
  queue_key: string;
}

export const PROTOCOL = 1;
