// Links to a moment of the battle: an address that ends in #round=3&turn=150.

class MomentLinks {
  /** @param {HTMLElement} root @param {Player} player @param {AbortSignal} signal @param {() => void} onArrival */
  constructor(root, player, signal, onArrival) {
    this.player = player;
    this.link = part(root, "a.moment", HTMLAnchorElement);
    this.status = part(root, ".share [role=status]", HTMLElement);
    this.address = part(root, ".share input", HTMLInputElement);
    part(root, ".share", HTMLElement).hidden = false;
    const follow = () => this.followAddress() && onArrival();
    addEventListener("hashchange", follow, { signal });
    document.addEventListener("click", ({ target, defaultPrevented }) => {
      // A link to the present address changes nothing, and so is not announced.
      if (!defaultPrevented && target instanceof Element && target.closest("a")?.href === location.href) follow();
    }, { signal });
    this.link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.copy();
    }, { signal });
  }

  /** Whether the address names a moment. */
  followAddress() {
    const moment = new URLSearchParams(location.hash.slice(1));
    if (!moment.has("round") && !moment.has("turn")) return false;
    const number = (/** @type {string} */ key) => parseInt(moment.get(key) ?? "", 10) || 0;
    this.player.pause();
    this.player.seek(number("round") - 1, number("turn"));
    return true;
  }

  async copy() {
    this.player.pause();
    const { href } = this.link;
    history.replaceState(null, "", href);
    try {
      await navigator.clipboard.writeText(href);
      setText(this.status, "Link copied");
    } catch {
      // A page that came over plain HTTP has no clipboard, but may copy what is selected.
      Object.assign(this.address, { hidden: false, value: href });
      this.address.focus();
      this.address.select();
      setText(this.status, document.execCommand("copy") ? "Link copied" : "Copy this link:");
    }
  }

  show() {
    const moment = `#round=${this.player.round + 1}&turn=${this.player.turn}`;
    if (this.link.hash === moment) return;
    this.link.href = moment;
    this.address.hidden = true;
    setText(this.status, "");
  }
}
