<script lang="ts">
  import PieceArt from "../board/PieceArt.svelte";
  import { setOnBack } from "../controls/back-context";
  import Failure from "../controls/Failure.svelte";
  import type { PlayState } from "../screens/play/state.svelte";
  import { onBack } from "../services/back";
  import { logError, messageOf } from "../services/errors";
  import { t } from "../words/say";
  import Events from "./Events.svelte";
  import NoticeStack from "./NoticeStack.svelte";
  import { navigation } from "./navigation.svelte";
  import Rail from "./Rail.svelte";
  import Screen from "./Screen.svelte";

  const { play }: { play: PlayState } = $props();

  setOnBack(onBack);
</script>

<PieceArt />
<div class="app">
  <main>
    <!-- A screen that fails to draw leaves the others working. -->
    {#key navigation.current}
      <svelte:boundary onerror={logError}>
        <Screen visit={navigation.current} {play} />
        {#snippet failed(error, onretry)}
          <Failure title={t("app-screen-failed")} cause={messageOf(error)} {onretry} />
        {/snippet}
      </svelte:boundary>
    {/key}
  </main>
  <Rail />
</div>
<Events {play} />
<NoticeStack />

<style>
  .app {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
    container-type: size;
  }

  main {
    flex: 1;
    container-type: size;
  }

  /* A small phone with system bars has no room for a board, its words and the tabs. A screen that
     has its own way back does without the tabs. */
  @container (max-height: 630px) and (max-aspect-ratio: 1) {
    main:has(:global([data-needs-height])) + :global(nav) {
      border: 0;
      background: none;
    }

    main:has(:global([data-needs-height])) + :global(nav button) {
      display: none;
    }
  }

  @media (min-aspect-ratio: 6 / 5) {
    .app {
      flex-direction: row-reverse;
      padding-bottom: env(safe-area-inset-bottom);
    }
  }
</style>
