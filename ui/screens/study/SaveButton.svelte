<script lang="ts">
  import Save from "@lucide/svelte/icons/save";
  import { t } from "../../words/say";
  import { study } from "./state.svelte";
</script>

<button
  type="button"
  class={["button plain", { unsaved: study.view?.unsaved }]}
  aria-label={t("study-save")}
  title={t("study-save")}
  onclick={() => (study.form = "save")}
>
  <Save size={20} />
</button>

<style>
  .unsaved {
    color: var(--accent);
  }
</style>
