/** As much of `localStorage` as is needed. In Node, pass something that writes to a file. */
export interface DeviceStorage {
  getItem(name: string): string | null;
  setItem(name: string, value: string): void;
}

/** One value in a device's storage, or in memory while the storage fails. */
export class StoredValue<Value> {
  private failing = false;

  constructor(
    private readonly storage: DeviceStorage | undefined,
    private readonly name: string,
    private value: Value,
  ) {}

  /** Whether the value would outlive this program. */
  get durable(): boolean {
    return this.storage !== undefined && !this.failing;
  }

  /** Always from the storage, since another tab may have written. */
  read(): Value {
    try {
      const text = this.durable ? this.storage?.getItem(this.name) : null;
      if (text) this.value = JSON.parse(text) as Value;
    } catch {
      this.failing = true;
    }
    return this.value;
  }

  write(value: Value): void {
    this.value = value;
    try {
      this.storage?.setItem(this.name, JSON.stringify(value));
      this.failing = false;
    } catch {
      this.failing = true;
    }
  }
}
