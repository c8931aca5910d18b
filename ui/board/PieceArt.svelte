<script lang="ts">
  // The drawings that every Piece refers to. Shading is plain light and shade over a colour.
</script>

<svg aria-hidden="true">
  <defs>
    <radialGradient id="piece-shadow">
      <stop offset="0.76" stop-opacity="0.5" />
      <stop offset="1" stop-opacity="0" />
    </radialGradient>
    <radialGradient id="piece-sheen" cx="0.36" cy="0.24" r="0.9">
      <stop offset="0" stop-color="#fff" stop-opacity="0.26" />
      <stop offset="0.5" stop-color="#fff" stop-opacity="0" />
      <stop offset="0.5" stop-color="#301800" stop-opacity="0" />
      <stop offset="1" stop-color="#301800" stop-opacity="0.22" />
    </radialGradient>
    <linearGradient id="piece-rise" x1="0.3" y1="0" x2="0.7" y2="1">
      <stop offset="0" stop-color="#fff" stop-opacity="0.55" />
      <stop offset="0.5" stop-color="#fff" stop-opacity="0.04" />
      <stop offset="0.5" stop-color="#301800" stop-opacity="0.04" />
      <stop offset="1" stop-color="#301800" stop-opacity="0.36" />
    </linearGradient>
    <linearGradient id="piece-fall" href="#piece-rise" x1="0.7" y1="1" x2="0.3" y2="0" />

    <g id="piece-disc">
      <path
        fill="var(--side)"
        stroke="var(--rim)"
        stroke-width="2"
        d="M-38 0v6a38 37 0 0 0 76 0v-6z"
      />
      <ellipse fill="var(--face)" stroke="var(--rim)" stroke-width="1.6" rx="38" ry="37" />
      <g transform="scale(1 0.974)" fill="none">
        <circle r="37.4" fill="url(#piece-sheen)" />
        <circle r="36" stroke="url(#piece-rise)" stroke-width="2.2" />
        <circle r="28" fill="#301800" fill-opacity="0.07" />
        <circle r="28.5" stroke="url(#piece-fall)" stroke-width="2.8" />
      </g>
    </g>

    <g id="piece-man">
      <circle cx="51" cy="55" r="46" fill="url(#piece-shadow)" />
      <use href="#piece-disc" x="50" y="47" />
      <g transform="translate(50 47) scale(1 0.974)" fill="none">
        <circle r="20.5" stroke="url(#piece-rise)" stroke-width="2.2" />
        <circle r="16" stroke="url(#piece-fall)" stroke-width="2.2" />
        <circle r="8" stroke="url(#piece-rise)" stroke-width="2.2" />
      </g>
    </g>

    <g id="piece-king">
      <circle cx="51" cy="58" r="46" fill="url(#piece-shadow)" />
      <use href="#piece-disc" x="50" y="52" />
      <use href="#piece-disc" x="50" y="41" />
    </g>

    <g
      id="piece-crown"
      fill="var(--crown)"
      stroke="var(--crown)"
      stroke-width="1.6"
      stroke-linejoin="round"
      transform="translate(50 40)"
    >
      <path d="M-15 8l-4-17 11 8 8-14 8 14 11-8-4 17zM-15 12.5h30v2.5h-30z" />
      <circle cx="-19" cy="-10" r="2" />
      <circle cy="-16" r="2" />
      <circle cx="19" cy="-10" r="2" />
    </g>
  </defs>
</svg>

<style>
  /* Gradients inside `display: none` are not painted. */
  svg {
    position: absolute;
    width: 0;
    height: 0;
  }
</style>
