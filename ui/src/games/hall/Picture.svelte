<!-- A scenario's picture: a city's skyline, and a fleet offshore. -->
<script lang="ts">
  import Board from '../../board/Board.svelte';
</script>

<Board extent={[-40, -40, 80, 80]}>
  <path fill="#e3c48a" d="M-400-400h800v800h-800z" />
  <path fill="#7fa9bd" d="M-400 14h800v400h-800z" />
  <path
    fill="#20261f"
    d="M-8 14V2h7v-9h8v6h4v-17l3-6 3 6V4h5V-6h9V1h5v-13h10V5h6V-2h12v8h8v-9h9v12h300v5zM-14 14V-4h-12v-2h16v20z"
  />
  <path
    fill="#28588f"
    d="M-36 25h8v-4h3v-4h2v4h5v4h10l-4 6h-22zM4 33h5v-3h7v3h7l-3 4H6zM-84 22h6v-4h8v4h9l-3 5h-18z"
  />
  <circle cx="-24" cy="-22" r="7" fill="#fdfaf0" />
</Board>
