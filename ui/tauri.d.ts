/** The part of Tauri's global API that Suan uses. */
interface Window {
  __TAURI__: {
    core: {
      Channel: new <T>(hear: (message: T) => void) => object;
      invoke<T>(command: string, args?: Record<string, unknown>): Promise<T>;
    };
  };
}
