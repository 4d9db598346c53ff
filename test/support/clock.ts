/** Stands still until a test moves it. Give it to `startServer`; jobs that fall due run within a second. */
export class TestClock {
  private time: number;

  constructor(start = '2027-01-01T12:00:00Z') {
    this.set(start);
  }

  now() {
    return new Date(this.time);
  }

  set(time: string) {
    this.time = Date.parse(time);
  }

  advance(seconds: number) {
    this.time += seconds * 1000;
  }
}
