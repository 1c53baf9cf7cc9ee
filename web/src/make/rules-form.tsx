import type { Board, Rules } from "ladders";
import { counted } from "ladders";
import type { Options } from "../ui/fields";
import { Select, Switch, TextField, wholeNumber } from "../ui/fields";
import type { Editing } from "./edits";
import { withRules } from "./edits";

// The first option of each list is the engine's default.
const DICE: Options<string> = [
  ["d6", "One die"],
  ["2d6", "Two dice"],
  ["3d6", "Three dice"],
  ["d4", "Spinner, 1 to 4"],
  ["d8", "Spinner, 1 to 8"],
  ["d12", "Spinner, 1 to 12"],
];
const OVERSHOOT: Options<string> = [
  ["stay", "Stay where you are"],
  ["win", "Win anyway"],
  ["bounce", "Bounce back"],
];
const AGAIN: Options<string> = [
  ["never", "Never"],
  ["highest", "After the highest roll"],
  ["doubles", "After doubles"],
];
const THIRD: Options<string> = [
  ["free", "Keep rolling"],
  ["stop", "ToldMove, then stop"],
  ["undo", "Lose the whole turn"],
  ["restart", "Go back to the start"],
];

export function rulesNote({ rules = {} }: Board): string {
  const changed = Object.keys(rules).length;
  return changed === 0 ? "Standard" : counted(changed, "change");
}

export function RulesForm({ board, onEdit }: Editing) {
  const { rules = {} } = board;
  const set = (changed: Rules) =>
    onEdit(
      withRules(board, changed.again === "never" ? { ...changed, third: undefined } : changed),
    );
  const setDice = (dice: string) => set({ dice: dice || undefined });
  const choice = (
    label: string,
    rule: "overshoot" | "again" | "third",
    options: Options<string>,
  ) => (
    <Select
      label={label}
      options={options}
      value={rules[rule] ?? options[0]?.[0] ?? ""}
      onChange={(value) => set({ [rule]: value })}
    />
  );
  const { dice = "d6" } = rules;
  const usualDice = DICE.some(([notation]) => notation === dice);
  return (
    <>
      <Select
        label="Dice"
        value={dice}
        options={usualDice ? DICE : [...DICE, [dice, dice]]}
        onChange={setDice}
      />
      {choice("A roll past the last square", "overshoot", OVERSHOOT)}
      {choice("Roll again", "again", AGAIN)}
      {(rules.again || rules.third) && choice("Three of those in a row", "third", THIRD)}
      <div>
        <Switch
          label="Ending a turn on someone sends them to the start"
          value={rules.bump ?? false}
          onChange={(bump) => set({ bump })}
        />
        <Switch
          label="One snake or ladder can lead into another"
          value={rules.chain ?? false}
          onChange={(chain) => set({ chain })}
        />
      </div>
      <div class="pair">
        <TextField
          label="Start square"
          numeric
          hint="Off the board"
          value={rules.start ? String(rules.start) : ""}
          onChange={(text) => set({ start: wholeNumber(text || "0", "the start square") })}
        />
        <TextField
          label="Rolls needed to start"
          hint="Any roll"
          value={rules.enter ?? ""}
          onChange={(text) => set({ enter: text || undefined })}
        />
        <TextField
          label="Other dice"
          hint="2d8, or 1,2,5"
          value={usualDice ? "" : dice}
          onChange={setDice}
        />
        <TextField
          label="Loaded faces"
          hint="1,1,1,1,1,3"
          value={rules.weights ?? ""}
          onChange={(text) => set({ weights: text || undefined })}
        />
      </div>
    </>
  );
}
