<script lang="ts">
  import { untrack } from "svelte";
  import type { StudyView } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import Switch from "../../controls/Switch.svelte";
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

  const { details, inGames } = untrack(() => view);
  const form = new DetailsForm(details);
  let replace = $state(inGames === "saved");

  async function save(): Promise<void> {
    const then = next;
    if (!(await form.submit((details) => study.save(details, replace)))) return;
    onclose();
    if (then) await study.replace(then);
  }

  function close(): void {
    void form.keep();
    onclose();
  }
</script>

<Sheet title={next ? "Save your study first?" : "Save to Games"} onclose={close}>
  {#if next}
    <p class="muted">The board has work that is not in Games.</p>
  {/if}
  {#if inGames === "played"}
    <p class="muted">
      Your notes are added to the game that you played. If you have changed its main line, this is
      saved as a copy.
    </p>
  {:else if inGames !== "nothing"}
    <div class="whole">
      <Switch
        label={inGames === "saved" ? "Replace what you last saved" : "Replace the original"}
        detail={replace ? "The game in Games is changed" : "It stays, and this is saved as a copy"}
        checked={replace}
        onchange={(on) => (replace = on)}
      />
    </div>
  {/if}
  <DetailsFields {form} wasPlayedHere={inGames === "played"} />
  {#snippet footer()}
    {#if next}
      <button type="button" class="button" onclick={() => study.replace(next)}>Discard</button>
    {/if}
    <button type="button" class="button primary" onclick={save}>Save</button>
  {/snippet}
</Sheet>

<style>
  p,
  .whole {
    grid-column: 1 / -1;
  }
</style>
