<!-- Reviews several games, and shows what one person's mistakes in them have in common. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { GameRef, Reviewee, TaskRequest } from "../../backend/commands";
  import LinkList from "../../controls/LinkList.svelte";
  import Page from "../../controls/Page.svelte";
  import Select from "../../controls/Select.svelte";
  import { remembered } from "../../services/memory";
  import { whileHidden } from "../../services/visibility";
  import { percent } from "../../words/formats";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import Columns from "../shared/Columns.svelte";
  import CommonMistakes from "./CommonMistakes.svelte";
  import TogetherProgress from "./TogetherProgress.svelte";
  import { keyOf, TogetherState } from "./together.svelte";

  interface Props {
    games: GameRef[];
    onreview: (game: GameRef, ply?: number) => void;
    onlesson: (name: string) => void;
    ontask: (request: TaskRequest, title: Phrase) => void;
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
      title: say(title),
      detail: [
        accuracy !== null && t("review-game-accuracy", { percent: percent(accuracy / 100) }),
        mistakes === 0
          ? t("review-game-no-mistakes")
          : t("review-game-mistakes", { count: mistakes }),
        ...details.map(say),
      ]
        .filter(Boolean)
        .join(" · "),
      open: () => onreview(game),
    })),
  );

  function nameOf(who: Reviewee): string {
    return who === "you"
      ? t("review-whose-you")
      : who === "both-sides"
        ? t("review-whose-both")
        : say(who.named);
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

<Page title={t("review-together")} {onback} wide>
  <TogetherProgress {together} />
  {#if habits && findings?.reviewed}
    <Columns even>
      {#if people.length > 1}
        <Select
          label={t("review-whose")}
          options={people}
          value={keyOf(habits)}
          onchange={(person) => (together.person = person)}
        />
      {/if}
      <CommonMistakes
        {habits}
        {onreview}
        {onlesson}
        onpractise={() => ontask({ kind: "mistake" }, phrase("review-my-mistakes"))}
      />
      {#snippet aside()}
        {#if links.length > 0}
          <LinkList title={t("review-games")} {links} />
        {/if}
      {/snippet}
    </Columns>
  {/if}
</Page>
