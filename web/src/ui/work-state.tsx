import { percent } from "ladders";
import { useEffect, useState } from "preact/hooks";
import type { Work } from "../engine/use-work";
import { t } from "../language";
import { Problem } from "./fields";
import { Button } from "./icon";

/** Work that ends sooner than this shows no progress bar. */
const PATIENCE_MS = 400;

function Progress({ work, doing }: Props) {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  return (
    <div class="work">
      <p>
        {doing}… {work.fraction !== undefined && percent(work.fraction, 0)}
        <progress
          aria-label={doing}
          {...(work.fraction === undefined ? {} : { value: work.fraction })}
        />
      </p>
      <Button label={t("page-cancel")} onClick={work.cancel} />
    </div>
  );
}

interface Props {
  work: Work<unknown>;
  doing: string;
}

/** Progress and a way to cancel, or why there is no answer. */
export function WorkState({ work, doing }: Props) {
  if (work.phase === "busy") return <Progress work={work} doing={doing} />;
  if (work.phase !== "cancelled") return <Problem text={work.error} />;
  return (
    <div class="work">
      <p>{t("page-cancelled")}</p>
      <button type={work.retry ? "button" : "submit"} class="button" onClick={work.retry}>
        {t("page-try-again")}
      </button>
    </div>
  );
}
