<script lang="ts">
  import { untrack } from "svelte";
  import type { StudyView } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { t } from "../../words/say";
  import DetailsFields from "./DetailsFields.svelte";
  import { DetailsForm } from "./details-form.svelte";
  import { study } from "./state.svelte";

  const { view, onclose }: { view: StudyView; onclose: () => void } = $props();

  const form = new DetailsForm(untrack(() => view.details));

  async function done(): Promise<void> {
    if (await form.submit((details) => study.describe(details))) onclose();
  }

  function close(): void {
    void form.keep();
    onclose();
  }
</script>

<Sheet title={t("study-details")} onclose={close}>
  <DetailsFields {form} wasPlayedHere={view.inGames === "played"} />
  {#snippet footer()}
    <button type="button" class="button primary" onclick={done}>{t("common-done")}</button>
  {/snippet}
</Sheet>
