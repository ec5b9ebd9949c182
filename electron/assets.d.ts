/// <reference types="electron-vite/node" />

declare module '*?inline' {
  const dataUrl: string;
  export default dataUrl;
}
