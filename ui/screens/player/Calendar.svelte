<!-- A month, with a piece on each day that was played. A missed day is only a day. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Day } from "../../backend/commands";
  import { t } from "../../words/say";
  import Card from "../shared/Card.svelte";
  import { dateOf, monthStart, weeksOf, written } from "../shared/days";

  /** A week from Monday, 5 January 1970, for the names of its days. */
  const WEEK: Day[] = [4, 5, 6, 7, 8, 9, 10];

  const { played, today }: { played: Day[]; today: Day } = $props();

  let month = $derived(monthStart(today));

  const inMonth = $derived(played.filter((day) => monthStart(day) === month));
  /** Empty months are passed over, so that one day under a wrong clock is one tap away. */
  const earlier = $derived(played.findLast((day) => day < month));
  const later = $derived([...played, today].find((day) => day >= monthStart(month, 1)));
  const name = $derived(written(month, { month: "long", year: "numeric" }));

  function show(day: Day | undefined): void {
    if (day !== undefined) month = monthStart(day);
  }
</script>

<Card title={t("player-days-played")}>
  {#snippet aside()}
    <span class="muted">
      {played.length > 0 ? t("player-days-in-all", { count: played.length }) : t("player-no-days")}
    </span>
  {/snippet}
  <div class="month" data-repeats>
    <button
      type="button"
      class="button plain"
      aria-label={t("player-earlier-month")}
      disabled={earlier === undefined}
      onclick={() => show(earlier)}
    >
      <ChevronLeft size={20} />
    </button>
    <strong aria-live="polite">{name}</strong>
    <button
      type="button"
      class="button plain"
      aria-label={t("player-later-month")}
      disabled={later === undefined}
      onclick={() => show(later)}
    >
      <ChevronRight size={20} />
    </button>
  </div>
  <table aria-label={t("player-days-in-month", { month: name, count: inMonth.length })}>
    <thead>
      <tr>
        {#each WEEK as day (day)}
          <th scope="col" abbr={written(day, { weekday: "long" })}>
            {written(day, { weekday: "narrow" })}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each weeksOf(month) as week}
        <tr>
          {#each week as day}
            <td>
              {#if day !== undefined}
                {const isPlayed = $derived(inMonth.includes(day))}
                <span
                  class={["day", { played: isPlayed, coming: day > today }]}
                  aria-current={day === today ? "date" : undefined}
                >
                  {dateOf(day).getUTCDate()}
                  {#if isPlayed}
                    <span class="unseen">{t("player-day-played")}</span>
                  {/if}
                </span>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Card>

<style>
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block: calc(-1 * var(--space-3));
    text-align: center;
  }

  strong {
    font-weight: 600;
  }

  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
    /* Seven to a row, so they can grow only so far. */
    font-size: min(var(--text-small), 6cqw);
  }

  th {
    padding-bottom: var(--space-1);
    color: var(--muted);
    font-weight: 600;
  }

  td {
    padding: 3px 0;
  }

  .day {
    position: relative;
    display: grid;
    place-items: center;
    width: min(2.3em, 12cqw);
    aspect-ratio: 1;
    margin: auto;
    border-radius: 50%;
  }

  .coming {
    color: var(--muted);
  }

  [aria-current] {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
    font-weight: 700;
  }

  /* A red man, in either theme. */
  .played {
    background: #b02e24;
    box-shadow:
      inset 0 1px 0 rgb(255 255 255 / 35%),
      inset 0 0 0 3px #b02e24,
      inset 0 0 0 4px rgb(48 0 0 / 30%),
      0 2px 0 #6f1a14;
    color: #fffaf0;
    font-weight: 700;
  }
</style>
