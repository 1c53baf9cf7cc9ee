import type { Distribution, LengthChart } from "ladders";
import { drawChart } from "ladders";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../language";
import { Svg } from "./svg";
import { number } from "./words";

const NOTHING: Distribution = [];
/** The library draws no narrower chart. */
const LEAST_WIDTH = 240;

interface Props {
  players: number;
  bars: Distribution;
  curve?: Distribution;
  mean: number | null;
}

/** How long games last, drawn by the library at the width that there is. */
export function Chart({ players, bars, curve = NOTHING, mean }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    setWidth(element.clientWidth);
    return () => observer.disconnect();
  }, []);

  const picture = useMemo(() => {
    if (width === 0 || bars.length === 0) return undefined;
    const unit = t("page-chart-unit", { players });
    const marks: LengthChart["marks"] =
      mean === null ? [] : [[t("page-chart-average", { mean: number(mean, 1) }), mean]];
    return drawChart({ unit, bars, curve, marks, width: Math.max(width, LEAST_WIDTH) });
  }, [players, bars, curve, mean, width]);

  return (
    <div class="chart" ref={holder}>
      {picture && <Svg picture={picture} />}
    </div>
  );
}
