// Stands in for the DOM that lit would fake on a server, where the element only has to load without an error.
export const HTMLElement: unknown = Object;
export const customElements = undefined;
