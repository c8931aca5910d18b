<!-- In place of a screen, or of the whole app, that could not be drawn. -->
<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import { type Phrase, t } from "../words/say";

  const { title, cause, onretry }: { title: string; cause: Phrase; onretry: () => void } = $props();
</script>

<div class="scroller">
  <div class="message" role="alert">
    <span><TriangleAlert size={36} /></span>
    <h1>{title}</h1>
    <p>{t("app-own-fault")}</p>
    <button type="button" class="button primary" onclick={onretry}>{t("common-try-again")}</button>
    <p class="muted path">
      {t("app-for-bug-report", { cause })}
    </p>
  </div>
</div>

<style>
  .scroller {
    display: flex;
    height: min(100vh, 100cqh);
    overflow-y: auto;
  }
  span {
    color: var(--danger);
  }
  h1 {
    font-size: var(--text-large);
  }
</style>
