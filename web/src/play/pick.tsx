import type { Choice, DrawnBoard, ToldPick } from "ladders";
import type { ComponentChildren } from "preact";
import { t } from "../language";
import { at, placeOf } from "../ui/board-view";
import { Button } from "../ui/icon";
import { useIsNew } from "../ui/tap-shield";
import { useLetters } from "../ui/use-keys";
import { DecisionCard } from "./decision-card";

interface Props {
  pick: ToldPick;
  showsHint: boolean;
  onPick(choice: Choice): void;
}

/** The options of a pick, in place of the dice. Its children are what was thrown. */
export function PickCard({
  pick,
  showsHint,
  onPick,
  onHint,
  children,
}: Props & { onHint(): void; children?: ComponentChildren }) {
  useLetters({ t: onHint });
  const hasSquares = pick.options.some(([{ square }]) => square !== null);
  return (
    <DecisionCard class="question pick" label={pick.question}>
      <div class="row">
        {children}
        <h2 class="grow">{pick.question}</h2>
        <Button look="plain" label={t("page-hint")} onClick={onHint} />
      </div>
      <div class="options">
        {pick.options.map(([{ choice }, words], index) => (
          <Button
            key={words}
            look={showsHint && index === pick.best ? "primary" : undefined}
            label={words}
            onClick={() => onPick(choice)}
          />
        ))}
      </div>
      <p class="small quiet" aria-live="polite">
        {showsHint ? pick.hint : hasSquares && t("page-tap-square")}
      </p>
    </DecisionCard>
  );
}

/** The squares that a pick can lead to. The card has the same options for the keyboard. */
export function Targets({ picture, pick, showsHint, onPick }: Props & { picture: DrawnBoard }) {
  const isNew = useIsNew();
  return (
    <div class="targets" aria-hidden="true">
      {pick.options.map(([{ choice, square }, words], index) =>
        square === null ? null : (
          <button
            key={words}
            type="button"
            tabIndex={-1}
            class={showsHint && index === pick.best ? "target best" : "target"}
            data-square={square}
            style={at(picture, placeOf(picture, square))}
            onClick={() => isNew || onPick(choice)}
          />
        ),
      )}
    </div>
  );
}
