import { otherSeat, type Seat } from '@/lib/seats';

const SEAT_IN_TURN = 2;

/** Each seat's time in a match. It is in shared memory, so that it can be read after the worker has been ended. */
export class TurnTimer {
  private readonly cells: Float64Array;
  private since = performance.now();

  constructor(readonly times = new SharedArrayBuffer(3 * Float64Array.BYTES_PER_ELEMENT)) {
    this.cells = new Float64Array(times);
  }

  turnTo(seat: Seat): void {
    const now = performance.now();
    this.cells[this.seatInTurn] = this.msOf(this.seatInTurn) + now - this.since;
    this.cells[SEAT_IN_TURN] = seat;
    this.since = now;
  }

  /** Who took most of this time. The turn that was cut short is not in the cells. */
  slowerOver(totalMs: number): Seat {
    const waiting = otherSeat(this.seatInTurn);
    return this.msOf(waiting) > totalMs / 2 ? waiting : this.seatInTurn;
  }

  private get seatInTurn(): Seat {
    return this.cells[SEAT_IN_TURN] as Seat;
  }

  private msOf(seat: Seat): number {
    return this.cells[seat] as number;
  }
}
