import type { Board, Rules } from "ladders";
import { describe, hasSeveralDice, sentence } from "ladders";
import { t } from "../language";
import type { Options } from "../ui/fields";
import { Select, Switch, TextField, wholeNumber } from "../ui/fields";
import type { Editing } from "./edits";
import { withRules } from "./edits";

/** Stands for a list of rolls. */
const LISTED = "listed";
const USUAL_QUIZ = "0.8";

// The first option of each list is the engine's default.
const diceOptions = (): Options<string> => [
  ["d6", t("page-one-die")],
  ["2d6", t("page-two-dice")],
  ["3d6", t("page-three-dice")],
  ["d4", t("page-spinner", { sides: 4 })],
  ["d8", t("page-spinner", { sides: 8 })],
  ["d12", t("page-spinner", { sides: 12 })],
  ["d3 or d6", t("page-small-or-ordinary")],
];
const numberOptions = (): Options<string> => [
  ["", t("page-pick-total")],
  ["die", t("page-pick-die")],
  ["die,sum", t("page-pick-die-or-sum")],
];
const isOfNumbers = (word: string) => word === "die" || word === "sum";
const overshootOptions = (): Options<string> => [
  ["stay", t("page-stay-where-you-are")],
  ["win", t("page-win-anyway")],
  ["bounce", t("page-bounce-back")],
];
const againOptions = (): Options<string> => [
  ["never", t("page-never")],
  ["highest", t("page-after-the-highest-roll")],
  ["doubles", t("page-again-doubles")],
  [LISTED, t("page-after-certain-rolls")],
];
const thirdOptions = (): Options<string> => [
  ["free", t("page-keep-rolling")],
  ["stop", t("page-move-then-stop")],
  ["undo", t("page-lose-the-whole-turn")],
  ["restart", t("page-go-back-to-the")],
];

export function rulesNote({ rules = {} }: Board): string {
  const changed = Object.keys(rules).length;
  return changed === 0 ? t("page-standard") : t("page-count-changes", { count: changed });
}

/** Each rule that is not the usual one, in the words of the form. */
export function rulesInBrief({ rules = {} }: Board): string[] {
  const words = (options: Options<string>, value: string) =>
    options.find(([option]) => option === value)?.[1] ?? value;
  const said = (rule: string, value: unknown) =>
    t("page-rule-in-brief", { rule, value: String(value) });
  const { dice, weights, overshoot, again, third, bump, chain, start, enter, entry, goal } = rules;
  return [
    dice && said(t("page-dice"), words(diceOptions(), dice)),
    weights && said(t("page-weights"), weights),
    rules.choose?.includes("die") &&
      words(numberOptions(), String(rules.choose.filter(isOfNumbers))),
    rules.choose?.includes("direction") && t("page-pick-direction"),
    rules.choose?.includes("ladder") && t("page-pick-ladder"),
    overshoot && said(t("page-overshoot"), words(overshootOptions(), overshoot)),
    again && said(t("page-again"), words(againOptions(), String(again))),
    third && said(t("page-third"), words(thirdOptions(), third)),
    bump && t("page-bump"),
    chain && t("page-chain"),
    start && said(t("page-start-square"), start),
    goal && said(t("page-winning-square"), goal),
    rules.quiz && t("page-quiz"),
    enter && said(t("page-enter"), enter),
    entry && said(t("page-entry"), entry),
  ].filter((rule) => typeof rule === "string");
}

export function RulesInForce({ board }: { board: Board }) {
  const rules = rulesInBrief(board).map(sentence).join(" ");
  return <p class="small quiet rules-in-force">{rules || t("page-standard-rules-one-die")}</p>;
}

/** It is offered only for a board that has something to ask. */
export function QuizSwitch({ board, onEdit }: Editing) {
  const isOn = board.rules?.quiz !== undefined;
  return isOn || board.labels ? (
    <Switch
      label={t("page-quiz")}
      value={isOn}
      onChange={(on) => onEdit(withRules(board, { quiz: on ? USUAL_QUIZ : undefined }))}
    />
  ) : null;
}

function quizChance(text: string): string {
  const percent = wholeNumber(text.replace(/ *%$/, ""), t("page-right-answers"));
  if (percent < 1 || percent > 100) throw new Error(t("page-1-to-100"));
  return `${percent}%`;
}

export function RulesForm({ board, onEdit }: Editing) {
  const { rules = {} } = board;
  const set = (changed: Rules) => onEdit(withRules(board, changed));
  const { choose = [] } = rules;
  const moves = choose.filter((word) => !isOfNumbers(word));
  const setDice = (dice: string) =>
    set({ dice: dice || undefined, choose: hasSeveralDice(dice) ? choose : moves });
  const setNumbers = (list: string) => {
    if (!list) return set({ choose: moves });
    // There must be two dice to pick from.
    set({ choose: [...list.split(","), ...moves], dice: hasSeveralDice(dice) ? dice : "2d6" });
  };
  const mayPick = (label: string, word: string) => (
    <Switch
      label={label}
      value={choose.includes(word)}
      onChange={(on) =>
        set({ choose: on ? [...choose, word] : choose.filter((other) => other !== word) })
      }
    />
  );
  const setAgain = (again: string) => {
    if (again === "never") set({ again, third: undefined });
    else set({ again: again === LISTED ? String(describe(board).sets[0]?.totals.at(-1)) : again });
  };
  const choice = (label: string, rule: "overshoot" | "third", options: Options<string>) => (
    <Select
      label={label}
      options={options}
      value={rules[rule] ?? options[0]?.[0] ?? ""}
      onChange={(value) => set({ [rule]: value })}
    />
  );
  const square = (label: string, rule: "start" | "goal" | "entry", hint: string) => (
    <TextField
      label={label}
      numeric
      hint={hint}
      value={rules[rule] ? String(rules[rule]) : ""}
      onChange={(text) => set({ [rule]: text ? wholeNumber(text, label) : undefined })}
    />
  );
  const { dice = "d6" } = rules;
  const again = String(rules.again ?? "never");
  const usualDice = diceOptions().some(([notation]) => notation === dice);
  const isListed = /^\d/.test(again);
  return (
    <>
      <Select
        label={t("page-dice")}
        value={dice}
        options={usualDice ? diceOptions() : [...diceOptions(), [dice, dice]]}
        onChange={setDice}
      />
      <Select
        label={t("page-pick")}
        options={numberOptions()}
        value={String(choose.filter(isOfNumbers))}
        onChange={setNumbers}
      />
      {choice(t("page-overshoot"), "overshoot", overshootOptions())}
      <Select
        label={t("page-again")}
        options={againOptions()}
        value={isListed ? LISTED : again}
        onChange={setAgain}
      />
      {isListed && (
        <TextField
          label={t("page-again-rolls")}
          hint="1,5,6"
          value={again}
          onChange={(text) => setAgain(text || "never")}
        />
      )}
      {(rules.again || rules.third) && choice(t("page-third"), "third", thirdOptions())}
      <div>
        <Switch
          label={t("page-bump")}
          value={rules.bump ?? false}
          onChange={(bump) => set({ bump })}
        />
        <Switch
          label={t("page-chain")}
          value={rules.chain ?? false}
          onChange={(chain) => set({ chain })}
        />
        {mayPick(t("page-pick-direction"), "direction")}
        {mayPick(t("page-pick-ladder"), "ladder")}
        <QuizSwitch board={board} onEdit={onEdit} />
      </div>
      {rules.quiz && (
        <TextField
          label={t("page-right-answers")}
          numeric
          value={String(Number((Number(rules.quiz) * 100).toPrecision(12)))}
          onChange={(text) => set({ quiz: quizChance(text) })}
        />
      )}
      <div class="pair">
        {square(t("page-start-square"), "start", t("page-off-the-board"))}
        {square(t("page-winning-square"), "goal", String(board.squares))}
        {rules.goal && (
          <p class="small quiet wide">
            {rules.overshoot === "win"
              ? t("page-reach-or-pass", { goal: rules.goal })
              : t("page-hit-exactly", { goal: rules.goal })}
          </p>
        )}
        <TextField
          label={t("page-enter")}
          hint={t("page-any-roll")}
          value={String(rules.enter ?? "")}
          onChange={(enter) => set(enter ? { enter } : { enter: undefined, entry: undefined })}
        />
        {square(t("page-entry"), "entry", t("page-as-rolled"))}
        <TextField
          label={t("page-other-dice")}
          hint={t("page-dice-hint")}
          value={usualDice ? "" : dice}
          onChange={setDice}
        />
        <TextField
          label={t("page-weights")}
          hint="1,1,1,1,1,3"
          value={String(rules.weights ?? "")}
          onChange={(text) => set({ weights: text || undefined })}
        />
      </div>
    </>
  );
}
