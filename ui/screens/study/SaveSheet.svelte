<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import { untrack } from "svelte";
  import type { StudyView } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import Switch from "../../controls/Switch.svelte";
  import { t } from "../../words/say";
  import DetailsFields from "./DetailsFields.svelte";
  import { DetailsForm } from "./details-form.svelte";
  import type { Opening } from "./opening";
  import { study } from "./state.svelte";

  interface Props {
    view: StudyView;
    /** What is waiting to take this study's place. */
    next?: Opening;
    onclose: () => void;
  }

  const { view, next, onclose }: Props = $props();

  const { details, inGames, sheet } = untrack(() => view);
  const { mending } = study.tree;
  const form = new DetailsForm(details);
  let replace = $state(inGames === "saved");
  /** Most work that is asked about is thrown away, and needs no form. */
  let showsDetails = $state(untrack(() => !next));

  async function save(forLater: boolean): Promise<void> {
    const then = next;
    if (!(await form.submit((details) => study.save(details, replace, forLater)))) {
      showsDetails = true;
      return;
    }
    onclose();
    if (then) await study.replace(then);
  }

  function close(): void {
    void form.keep();
    onclose();
  }
</script>

<Sheet title={next ? t("study-save-first") : t("study-save")} onclose={close}>
  {#if next}
    <p class="muted">{t("study-save-why")}</p>
  {/if}
  {#if mending}
    <p class="muted">
      {t("study-save-mending")}
    </p>
  {:else if sheet.lost && showsDetails}
    <p class="muted">
      {t("study-save-changed")}
    </p>
  {/if}
  {#if inGames === "played"}
    <p class="muted">
      {t("study-save-played")}
    </p>
  {:else if inGames !== "nothing"}
    <div class="whole">
      <Switch
        label={inGames === "saved" ? t("study-replace-saved") : t("study-replace-original")}
        detail={replace ? t("study-replace-on") : t("study-replace-off")}
        checked={replace}
        onchange={(on) => (replace = on)}
      />
    </div>
  {/if}
  {#if showsDetails}
    <DetailsFields {form} wasPlayedHere={inGames === "played"} />
  {:else}
    <button type="button" class="button plain fold" onclick={() => (showsDetails = true)}>
      {t("study-details")} <ChevronDown size={18} />
    </button>
  {/if}
  {#snippet footer()}
    {#if next}
      <button type="button" class="button" onclick={() => study.replace(next)}>
        {t("study-discard")}
      </button>
    {/if}
    {#if sheet.isBeingEntered && !mending}
      <button type="button" class="button" onclick={() => save(true)}>
        {t("study-finish-later")}
      </button>
    {/if}
    <button type="button" class="button primary" onclick={() => save(false)}>
      {t("common-save")}
    </button>
  {/snippet}
</Sheet>

<style>
  p,
  .whole {
    grid-column: 1 / -1;
  }

  .fold {
    justify-self: start;
    margin-block: calc(-1 * var(--space-2));
    padding: 0;
    color: var(--accent);
  }

  .button:not(.fold) {
    padding-inline: var(--space-1);
  }
</style>
