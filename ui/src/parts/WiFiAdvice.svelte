<!-- What to try when a phone cannot reach the host. Both ends show it, since the page may never load. -->
<script lang="ts"></script>

<ul class="stack">
  <li><b>Any phone:</b> join the host’s Wi-Fi, and see that Adjutant is open there.</li>
  <li><b>Android:</b> turn mobile data off. On a Wi-Fi with no internet, it uses that instead.</li>
  <li><b>iPhone or iPad:</b> turn iCloud Private Relay off, or open the link in Chrome or Firefox.</li>
  <li><b>If the host has changed network,</b> scan its new code.</li>
  <li>
    <b>If no phone gets in,</b> the host’s firewall or a public Wi-Fi is in the way. Try a phone’s hotspot.
  </li>
</ul>
