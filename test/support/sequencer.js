import Sequencer from '@jest/test-sequencer';

const LONGEST = /(malformed|outages|demo|starting|troubled-nights|tablero)\.\w+\.ts$/;

/** In a fresh clone Jest knows no durations, and could leave one worker alone with a long file at the end. */
export default class LongestFirst extends (Sequencer.default ?? Sequencer) {
  async sort(tests) {
    const isLong = ({ path }) => Number(LONGEST.test(path));
    return (await super.sort(tests)).toSorted((one, other) => isLong(other) - isLong(one));
  }
}
