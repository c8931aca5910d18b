import type { TimeControl } from "../../backend/commands";
import { decimal } from "../../words/formats";
import { t } from "../../words/say";

const TENTHS_UNDER_MS = 10_000;

/** `1:00:00`, `4:58`, and with tenths near the end: `9.4`. It never shows time that is not there. */
export function timeShown(milliseconds: number): string {
  if (milliseconds < TENTHS_UNDER_MS) return decimal(Math.floor(milliseconds / 100) / 10, 1);
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

export function controlSaid({ seconds, increment, moves }: TimeControl): string {
  const time =
    seconds % 60 === 0
      ? t("newgame-minutes", { count: seconds / 60 })
      : t("newgame-seconds", { count: seconds });
  if (increment === 0)
    return moves === null
      ? t("newgame-time-each", { time })
      : t("newgame-time-for-moves", { time, moves });
  const added = t("newgame-seconds", { count: increment });
  return moves === null
    ? t("newgame-time-each-plus", { time, added })
    : t("newgame-time-for-moves-plus", { time, moves, added });
}
