<script lang="ts">
  import { type Activity, commands, type LevelView } from "../../backend/commands";
  import { reveal } from "../../controls/scroll";
  import { currentDate } from "../../services/date.svelte";
  import { explain } from "../../services/errors";
  import { players } from "../../services/players.svelte";
  import { t } from "../../words/say";
  import Card from "../shared/Card.svelte";
  import Ladder from "../shared/Ladder.svelte";
  import Calendar from "./Calendar.svelte";
  import Costs from "./Costs.svelte";
  import Rating from "./Rating.svelte";
  import Record from "./Record.svelte";
  import Today from "./Today.svelte";
  import Who from "./Who.svelte";

  interface Props {
    levels: LevelView[];
    /** Scrolls to Today, if it is out of sight. */
    showsToday: boolean;
    /** Opens a step of Today's round, which leads on to the rest. */
    onround: (first: Activity, rest: Activity[]) => void;
    onlesson: (name: string) => void;
    /** Offers a new game against that level. */
    onlevel: (level: number) => void;
    onclub: () => void;
    onsettings: () => void;
    onplay: () => void;
    onback: () => void;
  }

  const {
    levels,
    showsToday,
    onround,
    onlesson,
    onlevel,
    onclub,
    onsettings,
    onplay,
    onback,
  }: Props = $props();

  /** The record has a line for each of the others. */
  const everyone = $derived(players.all.map(({ id }) => id).join());
</script>

<div class="scroller" data-scroll="page">
  <div class="page">
    <Who {onclub} {onsettings} {onback} />
    {#key `${currentDate()} ${everyone}`}
      {#await Promise.all([
        commands.progress(),
        commands.ladder(),
        commands.mistakeOverview(),
      ]) then [progress, ladder, mistakes]}
        {const beaten = ladder.rungs.filter((rung) => rung.beaten).length}
        <div class="columns">
          <div class="days">
            <div {@attach showsToday && reveal}>
              <Today steps={progress.round} {onround} {onplay} />
            </div>
            <Calendar played={progress.daysPlayed} today={progress.today} />
          </div>
          <div class="results">
            <Rating {progress} {levels} />
            <Record
              rungs={ladder.rungs}
              rivals={progress.rivals}
              friends={progress.friends}
              {levels}
            />
            <Costs ideas={mistakes.costliest} {onlesson} />
          </div>
          <div class="ladder">
            <Card title={t("player-ladder")}>
              {#snippet aside()}
                <span class="muted">
                  {beaten > 0
                    ? t("player-beaten", { count: beaten, total: levels.length })
                    : t("player-none-beaten")}
                </span>
              {/snippet}
              <div class="rungs"><Ladder {levels} {ladder} onchoose={onlevel} /></div>
            </Card>
          </div>
        </div>
      {:catch error}
        <p class="problem" role="alert">{t("player-unread", { cause: explain(error) })}</p>
      {/await}
    {/key}
  </div>
</div>

<style>
  .scroller {
    position: relative;
    height: 100%;
    overflow-y: auto;
  }

  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    max-width: 96rem;
    margin: auto;
    padding: clamp(var(--space-3), 2.5cqmin, var(--space-6))
      clamp(var(--space-3), 2cqw, var(--space-6));
  }

  .columns,
  .columns > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-4);
  }

  .rungs {
    margin-inline: calc(-1 * var(--space-2));
  }

  @container (min-width: 42rem) {
    .columns {
      grid-template-areas: "days ladder" "results results";
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .days {
      grid-area: days;
    }

    .results {
      grid-area: results;
    }

    .ladder {
      grid-area: ladder;
    }
  }

  @container (min-width: 68rem) {
    .columns {
      grid-template-areas: "days results ladder";
      grid-template-columns: minmax(0, 4fr) minmax(0, 5fr) minmax(0, 4.6fr);
    }
  }
</style>
