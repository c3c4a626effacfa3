customElements.define("lantern-tunnel", class extends HTMLElement {});
