<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import type { RoundRobinId, RoundRobinView } from "../../backend/commands";
  import { type Phrase, t } from "../../words/say";
  import Card from "../shared/Card.svelte";
  import News from "./News.svelte";
  import Person from "./Person.svelte";
  import { savePaper } from "./papers";
  import Table from "./Table.svelte";
  import { entrantAt } from "./words";

  const { id, view }: { id: RoundRobinId; view: RoundRobinView } = $props();

  let news: Phrase | undefined = $state.raw();

  const outcomes = $derived(
    view.rounds.flatMap(({ pairings }) => pairings.map((it) => it.outcome)),
  );
  const headings = $derived([
    [t("club-won"), t("club-won-letter")],
    [t("club-drawn"), t("club-drawn-letter")],
    [t("club-lost"), t("club-lost-letter")],
  ]);
  const hasBegun = $derived(outcomes.some((outcome) => outcome !== "unknown"));

  async function print(): Promise<void> {
    news = await savePaper({ kind: "round-robin", id });
  }
</script>

<Card title={outcomes.includes("unknown") ? t("club-standings") : t("club-final-standings")}>
  {#snippet aside()}
    <button type="button" class="button plain" onclick={print}>
      <Printer size={18} />{t("club-print")}
    </button>
  {/snippet}
  <News text={news} />
  <Table>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">{t("club-place")}</span></th>
        <th scope="col" class="name">{t("club-player")}</th>
        {#each headings as [label, letter], index (index)}
          <th scope="col" class="detail" aria-label={label}>
            <span class="whole">{label}</span><span class="letter">{letter}</span>
          </th>
        {/each}
        <th scope="col">{t("club-points")}</th>
      </tr>
    </thead>
    <tbody>
      {#each view.standings as { place, seat, results, points } (seat)}
        <tr>
          <td class="place">{hasBegun ? place : ""}</td>
          <th scope="row" class="name"><Person of={entrantAt(view, seat)} /></th>
          <td class="detail">{results.wins}</td>
          <td class="detail">{results.draws}</td>
          <td class="detail">{results.losses}</td>
          <td class="points">{points}</td>
        </tr>
      {/each}
    </tbody>
  </Table>
  <p class="muted">
    {t("club-scoring")}
  </p>
</Card>

<style>
  .button.plain {
    margin-inline: calc(-1 * var(--space-2));
    color: var(--accent);
  }

  th,
  td {
    padding: 6px clamp(2px, 3cqw - 5px, var(--space-3));
    text-align: center;
  }

  thead th {
    position: relative;
  }

  .name {
    width: 100%;
    text-align: left;
  }

  .place {
    padding-right: var(--space-1);
    padding-left: 0;
    color: var(--muted);
  }

  .points {
    font-weight: 700;
  }

  @container (min-width: 26rem) {
    .letter {
      display: none;
    }
  }

  @container (max-width: 25.99rem) {
    .whole {
      display: none;
    }
  }

  /* With large text there is room only for the names and the points. */
  @container (max-width: 15.99rem) {
    .detail {
      display: none;
    }
  }
</style>
