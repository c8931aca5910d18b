<!-- Every player in a row. Where the columns do not fit, each row is a few labelled lines. -->
<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import Upload from "@lucide/svelte/icons/upload";
  import type { ClubView, PlayerRow } from "../../backend/commands";
  import { numeral } from "../../words/formats";
  import { type Phrase, say, t } from "../../words/say";
  import Card from "../shared/Card.svelte";
  import { shortDate } from "../shared/days";
  import News from "./News.svelte";
  import Person from "./Person.svelte";
  import { savePaper } from "./papers";
  import Table from "./Table.svelte";

  const { club }: { club: ClubView } = $props();

  const columns: [string, (row: PlayerRow) => string | number | null][] = $derived([
    [
      t("club-lessons-done"),
      (row) => t("club-lessons-of", { done: row.lessonsDone, total: club.lessons }),
    ],
    [t("club-game-rating"), (row) => row.gameRating],
    [t("club-puzzle-rating"), (row) => row.puzzleRating],
    [t("club-games"), (row) => numeral(row.games)],
    [
      t("club-last-played"),
      (row) => (row.lastPlayed === null ? null : shortDate(row.lastPlayed, club.today)),
    ],
    [t("club-costs-most"), (row) => row.costsMost && say(row.costsMost)],
  ]);

  let news: Phrase | undefined = $state.raw();

  async function save(kind: "players" | "players-csv"): Promise<void> {
    news = await savePaper({ kind });
  }
</script>

<Card title={t("club-players")}>
  {#snippet aside()}
    <div class="buttons">
      <button type="button" class="button plain" onclick={() => save("players")}>
        <Printer size={18} />{t("club-print")}
      </button>
      <button type="button" class="button plain" onclick={() => save("players-csv")}>
        <Upload size={18} />{t("club-export")}
      </button>
    </div>
  {/snippet}
  <News text={news} />
  <Table>
    <thead>
      <tr>
        <th scope="col">{t("club-player")}</th>
        {#each columns as [label], index (index)}
          <th scope="col">{label}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each club.players as row (row.profile.id)}
        <tr>
          <th scope="row"><Person of={row.profile} /></th>
          {#each columns as [label, read], index (index)}
            {const value = $derived(read(row))}
            <td class={{ none: value === null }}>
              <span class="muted">{label}</span>{value ?? "–"}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </Table>
  <p class="muted">{t("club-add-players")}</p>
</Card>

<style>
  .buttons {
    display: flex;
    flex-wrap: wrap;
    margin-inline: calc(-1 * var(--space-2));
    color: var(--accent);
  }

  th,
  td {
    padding: 0;
    text-align: left;
  }

  @container (max-width: 43.99rem) {
    thead,
    .none {
      display: none;
    }

    tbody tr {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(5.75rem, 1fr));
      gap: var(--space-2);
      padding-block: var(--space-3);
    }

    /* The figures stay in line under a label of two lines. */
    td {
      display: grid;
      align-content: space-between;
    }

    tbody th,
    td:last-child {
      grid-column: 1 / -1;
    }

    td:nth-last-child(2) {
      white-space: nowrap;
    }

    td span {
      display: block;
      font-size: 0.8125rem;
      overflow-wrap: anywhere;
      white-space: normal;
    }
  }

  @container (min-width: 44rem) {
    th,
    td {
      padding: 6px var(--space-3) 6px 0;
    }

    tbody th {
      width: 24%;
    }

    td:not(:last-child) {
      white-space: nowrap;
    }

    td span {
      display: none;
    }

    .none {
      color: var(--muted);
    }
  }
</style>
