<!-- Shown while any of Today's round is left to do. -->
<script lang="ts">
  import Sun from "@lucide/svelte/icons/sun";
  import { commands } from "../../backend/commands";
  import { currentDate } from "../../services/date.svelte";
  import { t } from "../../words/say";
  import Chip from "./Chip.svelte";

  /** The round is not needed for the first move, so start-up does not wait for it. */
  const DELAY_MS = 300;

  const { onopen }: { onopen: () => void } = $props();

  let left = $state(0);

  $effect(() => {
    currentDate();
    const timer = setTimeout(async () => (left = await commands.stepsLeftToday()), DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if left > 0}
  <Chip label={t("play-today-left", { count: left })} onclick={onopen}
    ><Sun size={15} />{t("play-today")}</Chip
  >
{/if}
