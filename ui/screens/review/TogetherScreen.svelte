<!-- Reviews several games, and shows what one person's mistakes in them have in common. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { GameRef, Reviewee, TaskRequest } from "../../backend/commands";
  import LinkList from "../../controls/LinkList.svelte";
  import Page from "../../controls/Page.svelte";
  import Select from "../../controls/Select.svelte";
  import { counted } from "../../controls/words";
  import { remembered } from "../../services/memory";
  import { whileHidden } from "../../services/visibility";
  import Columns from "../shared/Columns.svelte";
  import CommonMistakes from "./CommonMistakes.svelte";
  import TogetherProgress from "./TogetherProgress.svelte";
  import { keyOf, TogetherState } from "./together.svelte";

  interface Props {
    games: GameRef[];
    onreview: (game: GameRef, ply?: number) => void;
    onlesson: (name: string) => void;
    ontask: (request: TaskRequest, title: string) => void;
    onback: () => void;
  }

  const { games, onreview, onlesson, ontask, onback }: Props = $props();
  const together = remembered("together", () => new TogetherState(games));

  const { findings, habits } = $derived(together);
  const people = $derived(
    (findings?.people ?? []).map((each) => ({ value: keyOf(each), label: nameOf(each.who) })),
  );
  const links = $derived(
    (habits?.games ?? []).map(({ game, title, details, accuracy, mistakes }) => ({
      title,
      detail: [
        accuracy !== null && `${Math.round(accuracy)}% accuracy`,
        mistakes === 0 ? "No mistakes" : counted(mistakes, "mistake"),
        ...details,
      ]
        .filter(Boolean)
        .join(" · "),
      open: () => onreview(game),
    })),
  );

  function nameOf(who: Reviewee): string {
    return who === "you" ? "You" : who === "both-sides" ? "Both sides" : who.named;
  }

  onMount(() => {
    together.resume();
    return () => together.pause();
  });

  $effect(() =>
    whileHidden(() => {
      together.pause();
      return () => together.resume();
    }),
  );
</script>

<Page title="Review together" {onback} wide>
  <TogetherProgress {together} />
  {#if habits && findings?.reviewed}
    <Columns even>
      {#if people.length > 1}
        <Select
          label="Whose mistakes"
          options={people}
          value={keyOf(habits)}
          onchange={(person) => (together.person = person)}
        />
      {/if}
      <CommonMistakes
        {habits}
        {onreview}
        {onlesson}
        onpractise={() => ontask({ kind: "mistake" }, "My mistakes")}
      />
      {#snippet aside()}
        {#if links.length > 0}
          <LinkList title="The games" {links} />
        {/if}
      {/snippet}
    </Columns>
  {/if}
</Page>
